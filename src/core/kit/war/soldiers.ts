// Troops as figures, and their march across a map.
import spritesText from '../../../../assets/sprites.txt';
import type { Canvas } from '../../machine/canvas.ts';
import { between } from '../../machine/numbers.ts';
import { Colour, type Ramp } from '../../machine/palette.ts';
import { drawStanding, type Sprite, spriteSheet, TINT } from '../../machine/sprites.ts';
import { STONE, WOOD } from '../../paint/hues.ts';
import { lit } from '../../paint/inks.ts';
import { mirrored, paint, type Painting } from '../../paint/painting.ts';
import { box, joined, polygon, stroke } from '../../paint/shapes.ts';
import { drawBadge } from '../badges.ts';
import { addCue, type Cue, type Timeline } from '../timeline.ts';

/** By facing, from the right, and then by step. */
export type Soldiers = readonly (readonly Sprite[])[];

const bothWays = (steps: Sprite[]): Soldiers => [steps, steps.map(mirrored)];

/** For a map. */
export const TROOPERS = bothWays(['trooper', 'trooper-striding'].map(spriteSheet(spritesText)));

/** For close up. `head` paints one about 9, 8. Build time only. */
export function paintSoldiers(head: (p: Painting) => void): Soldiers {
  const soldier = (isStriding: boolean): Sprite =>
    paint(22, 25, (p) => {
      const legs = isStriding ? ['8,18 5,22.5', '10,18 12.5,22.5'] : ['7,18 7,22.5', '11,18 11,22.5'];
      p.fill(joined(legs.map((leg) => stroke(2.2, leg))), TINT[1]);
      p.fill(box(5, 12, 8, 7.5, 2), lit(TINT, 2, 2, 1));
      p.fill(box(5, 17, 8, 1), Colour.Ink);
      head(p);
      p.fill(stroke(1, isStriding ? '7,18.5 18,13' : '17.5,23 17.5,6'), WOOD[6]);
      p.fill(polygon(isStriding ? '21,11.4 16.4,11.8 18,14.8' : '17.5,1 15.6,6.5 19.4,6.5'), STONE[7]);
      p.fill(stroke(2, isStriding ? '9,14.5 13,15.5' : '11,14 17,15'), TINT[3]);
      p.outline(Colour.Ink);
    });
  return bothWays([false, true].map(soldier));
}

const SIDES = 8;
const FILE_FRAMES = 2;

/** Up to three figures go in file, under their number. */
function drawMarch(canvas: Canvas, { x, y, toX, toY, frames, amount, ramp, sprite }: Cue, age: number): void {
  const troops = Math.floor(amount / SIDES);
  const steps = frames - FILE_FRAMES;
  for (let figure = Math.min(troops, 3) - 1; figure >= 0; figure--) {
    const step = age - figure * FILE_FRAMES;
    drawStanding(
      canvas,
      TROOPERS[Number(toX < x)][((age >> 2) + figure) & 1],
      between(x, toX, step, steps),
      between(y, toY, step, steps) + 5 - (figure & 1),
      ramp,
    );
  }
  const [atX, atY] = [between(x, toX, age, steps), between(y, toY, age, steps)];
  if (sprite !== null) drawStanding(canvas, sprite, atX + (toX < x ? -6 : 6), atY + 6, ramp);
  if (troops > 0) drawBadge(canvas, amount % SIDES, troops, atX, atY - 11, ramp.mid);
}

/** The caller says where it goes. The cue's sprite may be a leader. */
export function cueMarch(
  timeline: Timeline,
  start: number,
  frames: number,
  x: number,
  y: number,
  troops: number,
  side: number,
  ramp: Ramp,
): Cue {
  const cue = addCue(timeline, drawMarch, start, frames, x, y);
  [cue.amount, cue.ramp, cue.sprite] = [troops * SIDES + side, ramp, null];
  return cue;
}
