// A seat at the table: its face in its colours, a mark while it is to play, and a crown while it leads.
import type { Canvas } from '../machine/canvas.ts';
import { wave } from '../machine/numbers.ts';
import { Colour, GLOW, type Ramp, SHADOW } from '../machine/palette.ts';
import { fillRect, fillRounded, outline } from '../machine/screen.ts';
import { drawStanding } from '../machine/sprites.ts';
import { GOLD, RED } from '../paint/hues.ts';
import { lit } from '../paint/inks.ts';
import { paint } from '../paint/painting.ts';
import { box, polygon } from '../paint/shapes.ts';
import { NOBODY, type Seat } from '../rules/rules.ts';
import { drawFace, FACE_SIZE, Mood } from './faces/portrait.ts';
import { idle, isEnding, type Scene } from './scene.ts';

const CROWNS = [0.6, 0.8, 1].map((scale) =>
  paint(
    21,
    14,
    (p) => {
      p.fill(polygon('3,12 1.6,2.5 6.6,6.5 10.5,1.2 14.4,6.5 19.4,2.5 18,12'), lit(GOLD, 5.6, 2));
      p.over(box(0, 10, 21, 2), GOLD[4]);
      p.fill(box(9.4, 7, 2.4, 2.4), RED[4]);
      p.outline(Colour.Ink);
    },
    scale,
  ),
);

/** The one seat with the greatest value, or NOBODY. One that plays alone leads nobody. */
export function leaderOf(seats: number, valueOf: (seat: Seat) => number): Seat {
  let [leader, most] = [0, valueOf(0)];
  for (let seat = 1; seat < seats; seat++) {
    const value = valueOf(seat);
    if (value >= most) [leader, most] = [value > most ? seat : NOBODY, value];
  }
  return seats > 1 ? leader : NOBODY;
}

export function drawCrown(canvas: Canvas, x: number, foot: number, size: number): void {
  drawStanding(canvas, CROWNS[size - 1], x, foot);
}

/** The seat that is to play has a bright plate with a white rim, and the others are dark. */
export function drawPlate(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
  isActive: boolean,
): void {
  const edge = Number(isActive) * 2;
  fillRounded(canvas, x - 1 - edge, y - 1 - edge, width + 2 + edge * 2, height + 2 + edge * 2, Colour.Ink);
  if (isActive) fillRounded(canvas, x - 2, y - 2, width + 4, height + 4, Colour.White);
  fillRounded(canvas, x, y, width, height, isActive ? ramp.dark : SHADOW[ramp.dark]);
  outline(canvas, x, y, width, height, ramp.mid);
}

/** `x` and `y` are its top left. */
export function drawSitter(
  canvas: Canvas,
  scene: Scene,
  seat: Seat,
  x: number,
  y: number,
  size: number,
  ramp: Ramp,
  leads: boolean,
): void {
  const across = size * FACE_SIZE;
  const mood: Mood = scene.moods[seat];
  fillRounded(canvas, x, y, across, across, GLOW[ramp.light]);
  fillRect(canvas, x, y + (across >> 1), across, (across >> 1) - 1, ramp.light);
  drawFace(
    canvas,
    scene.looks[seat],
    x,
    y - (mood === Mood.Glad ? Math.max(wave(idle(scene) * 4, size), 0) >> 1 : 0),
    size,
    mood,
    ramp.mid,
  );
  if (leads && !isEnding(scene)) drawCrown(canvas, x + (across >> 1), y + 2 + size, size);
}

/** A white wedge that nods towards the seat that is to play. Its tip is at `x`, and `way` is 1 if it points right. */
export function drawTurnMark(canvas: Canvas, scene: Scene, x: number, y: number, way: number): void {
  const tip = x - way * (1 + wave(idle(scene) * 2, 1));
  for (let step = 0; step < 8; step++) fillRect(canvas, tip - way * step, y - step, 1, step * 2 + 1, Colour.Ink);
  for (let step = 1; step < 7; step++) fillRect(canvas, tip - way * step, y - step + 1, 1, step * 2 - 1, Colour.White);
}
