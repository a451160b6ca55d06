// The field that a park stands in, from the morning of its first turn to the lit evening of its last.
import { drawStars } from '../../../kit/widgets.ts';
import { type Canvas, HEIGHT, MOST_WIDTH, MOST_WING } from '../../../machine/canvas.ts';
import { eased, wave } from '../../../machine/numbers.ts';
import {
  Colour,
  type Hue,
  recolouring,
  type Recolouring,
  SEAT_RAMPS,
  stepped,
  UNCHANGED,
} from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { fillRect, fillSky, plot } from '../../../machine/screen.ts';
import { drawCentredThrough, drawThrough } from '../../../machine/sprites.ts';
import { DUSK, GOLD, GRASS, LEAF, NIGHT, RED, ROSE, SAND, SEA, SKY, TEAL, WOOD } from '../../../paint/hues.ts';
import { chance, lit, noise, toneOf } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { below, box, oval, polygon, puffs, stroke, within } from '../../../paint/shapes.ts';
import { HORIZON } from './places.ts';

/** An hour is two turns. */
export const DUSK_HOUR = 4;

const SKIES: readonly Hue[] = [
  [SKY[5], SKY[6], SKY[7], SKY[8], ROSE[7], GOLD[7]],
  SKY.slice(4, 10),
  SKY.slice(3, 9),
  [SKY[3], SKY[5], SKY[7], SAND[6], GOLD[6]],
  DUSK.slice(1),
  [NIGHT[2], NIGHT[3], NIGHT[4], SEA[1], DUSK[1], DUSK[2]],
];
/** Grass turns to the cooler greens, and all else steps down its own hue. */
function twilight(depth: number): Recolouring {
  const darker = stepped(-depth);
  return recolouring((colour) =>
    GRASS.includes(colour) ? toneOf(depth > 1 ? TEAL : LEAF, GRASS.indexOf(colour) + 2 - depth) : darker[colour],
  );
}

/** By hour, what its light does to the ground. */
export const LIGHTS: readonly Recolouring[] = [UNCHANGED, UNCHANGED, UNCHANGED, UNCHANGED, twilight(1), twilight(2)];

const SKYLINE = paint(MOST_WIDTH, 34, (p) => {
  const track = (x: number): number => 15 + Math.sin(x / 13) * 6 + Math.sin(x / 31) * 5;
  p.fill(
    below((x) => 18 + noise(x, 0, 50, 2) * 7, 0, 0, MOST_WIDTH, 34),
    TEAL[5],
  );
  for (const from of [8, 176]) {
    for (let x = from; x < from + 76; x += 4) p.fill(box(x, track(x), 1, 30), SKY[9]);
    for (let x = from; x < from + 76; x++) p.fill(oval(x, track(x), 1), RED[5]);
  }
  for (let x = 0; x < MOST_WIDTH; x += 9)
    p.solid(oval(x + chance(x) * 5, 28 - chance(x, 1) * 3, 5 + chance(x, 2) * 2.5), LEAF, 4.4);
  for (let x = 0; x < MOST_WIDTH; x += 5) p.fill(polygon([x, 34, x, 28, x + 1.5, 26, x + 3, 28, x + 3, 34]), SAND[7]);
  p.fill(box(0, 30, MOST_WIDTH, 1), SAND[5]);
});
const CLOUD = paint(40, 14, (p) =>
  p.fill(
    within(puffs('8,11,6 18,7,7 29,10,6 35,13,4'), box(0, 0, 40, 13)),
    lit([SKY[8], SKY[9], Colour.White], 1.8, 4),
  ),
);
export const BUSH = paint(16, 18, (p) => {
  p.fill(stroke(2, '8,11 8,17'), WOOD[2]);
  p.solid(puffs('8,5.5,4.4 5,9,3.8 11,9,3.8'), LEAF, 4.4, 3);
});
const FLOWERS = [GRASS[4], GRASS[2], GRASS[4], Colour.White, GRASS[2], GOLD[6], GRASS[4], ROSE[6]];

/** Grass and flowers, down from `top`. */
export function paintLawn(canvas: Canvas, top: number, hour: number): void {
  const light = LIGHTS[hour];
  fillRect(canvas, canvas.left, top, canvas.right - canvas.left, HEIGHT, light[GRASS[3]]);
  for (let tuft = 0; tuft < 420; tuft++) {
    const [x, y] = [scatter(tuft, 0, MOST_WIDTH) - MOST_WING, top + 2 + scatter(tuft, 1, HEIGHT - HORIZON)];
    fillRect(canvas, x, y, tuft % 2 === 0 ? 2 : 1, 1, light[FLOWERS[tuft % FLOWERS.length]]);
    plot(canvas, x + 1, y + 1, light[GRASS[2]]);
  }
}

function paintField(canvas: Canvas, hour: number): void {
  fillSky(canvas, 0, HORIZON, SKIES[hour]);
  paintLawn(canvas, HORIZON, hour);
  drawThrough(canvas, SKYLINE, -MOST_WING, HORIZON - 31, LIGHTS[hour]);
}

function drawFirework(canvas: Canvas, rocket: number, clock: number): void {
  const [age, burst] = [(clock + rocket * 23) % 70, (Math.floor((clock + rocket * 23) / 70) * 3 + rocket) & 1023];
  const [x, y] = [scatter(burst, 0, 300) - 30, 14 + scatter(burst, 1, 40)];
  const ramp = SEAT_RAMPS[burst % SEAT_RAMPS.length];
  for (let spark = 0; spark < 32 && age < 44; spark++) {
    const reach = eased(2, spark % 2 === 0 ? 26 : 16, age, 36);
    fillRect(
      canvas,
      x + wave(spark * 2, reach),
      y + wave(spark * 2 + 16, reach) + (age >> 3),
      age < 30 ? 2 : 1,
      age < 30 ? 2 : 1,
      age < 8 ? Colour.White : ramp.light,
    );
  }
}

export function drawFireworks(canvas: Canvas, clock: number): void {
  for (let rocket = 0; rocket < 3; rocket++) drawFirework(canvas, rocket, clock);
}

export function drawField(canvas: Canvas, hour: number, clock: number): void {
  drawScenery(canvas, 'fairground', hour, () => paintField(canvas, hour));
  if (hour > DUSK_HOUR) drawStars(canvas, 36, 22, clock);
  for (let cloud = 0; cloud < 3 && hour < DUSK_HOUR; cloud++)
    drawCentredThrough(
      canvas,
      CLOUD,
      (((clock >> 4) + cloud * 151) % (MOST_WIDTH + 40)) - MOST_WING - 20,
      7 + cloud * 5,
      LIGHTS[hour],
    );
}
