// The dead world that the cards are laid on. Water's Normal cards flood its basins, and Earth's turn its highlands green.
import { drawStars } from '../../../kit/widgets.ts';
import { type Canvas, HEIGHT, MOST_WIDTH, MOST_WING } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { Colour, type Hue } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { drawLine, fillRect, fillSky } from '../../../machine/screen.ts';
import { range } from '../../../machine/sections.ts';
import { CLEAR, drawCentred, drawStanding, drawThrough } from '../../../machine/sprites.ts';
import {
  DUSK,
  DUST,
  GOLD,
  GRASS,
  ICE,
  LEAF,
  NIGHT,
  ROSE,
  SEA,
  SKY,
  STONE,
  TEAL,
  VIOLET,
  WOOD,
} from '../../../paint/hues.ts';
import { chance, ditherAt, lit, noise } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { below, box, oval, puffs, rim, stroke, turned, within } from '../../../paint/shapes.ts';

const GROUND_TOP = 88;
const DEPTH = HEIGHT - GROUND_TOP;
/** The most cards that either side's part of the world takes. */
const MOST_LIFE = 9;
/** A dot of the ground is a light from 0 to 7, plus 8 for each card that it waits for, plus this if it is in a basin. */
const BASIN = 128;

const horizon = (x: number): number => 26 + (x - MOST_WIDTH / 2) ** 2 / 2600;
const peaks = (x: number): number =>
  horizon(x) - Math.max(24 - Math.abs(noise(x, 0, 30, 4)) * 52 + noise(x, 0, 7, 5) * 3, 0) * (0.35 + x / 650);

/** Negative in a basin, which most of the left is. The land is seen from low down, so it is flattened. */
function heightAt(x: number, y: number): number {
  const far = Math.sqrt(Math.max(y - horizon(x), 0) + 3) * 30;
  return noise(x, far, 64, 1) * 0.75 + noise(x, far, 21, 2) * 0.22 + (x - MOST_WIDTH / 2) / 190;
}

const CRATERS = range(26).map((i) => {
  const [x, near] = [chance(i, 1) * MOST_WIDTH, chance(i, 2)];
  return { x, y: horizon(x) + 6 + near * near * 110, radius: 4 + near * (5 + chance(i, 3) * 12) };
});

function craterLight(x: number, y: number): number {
  for (const crater of CRATERS) {
    if (Math.abs(x - crater.x) > crater.radius * 1.3) continue;
    const out = Math.hypot(x - crater.x, (y - crater.y) * 2.6) / crater.radius;
    if (out < 1)
      return Math.hypot(x - crater.x - crater.radius * 0.2, (y - crater.y) * 2.6 - crater.radius * 0.45) >
        crater.radius * 0.9
        ? -2
        : -0.7;
    if (out < 1.28) return 1.2;
  }
  return 0;
}

/** The cards that it takes to reach a point. Each side's life starts at its own edge, where the cards do not hide it. */
function waitAt(x: number, y: number, isBasin: boolean): number {
  const away = Math.hypot((isBasin ? x - 85 : MOST_WIDTH - 85 - x) * 0.62, (y - 100) * 1.25);
  return Math.max(1, Math.min(Math.floor(away / 21 + noise(x, y * 2.4, 16, 3) * 0.6 + 0.4), MOST_LIFE));
}

const GROUND = paint(MOST_WIDTH, DEPTH, (p) =>
  p.fill(below(peaks, 0, 0, MOST_WIDTH, DEPTH), (dab) => {
    const { x, y, depth } = dab;
    const isPeak = y < horizon(x);
    const height = isPeak ? 1 : heightAt(x, y);
    const slope = isPeak
      ? Math.sign(peaks(x + depth * 0.4 - 1) - peaks(x + depth * 0.4 + 1)) * 0.9 - 0.6
      : craterLight(x, y) + noise(x, y * 5, 22, 6) * 0.55;
    const bank = Math.abs(height) < 0.035 ? Math.sign(height) * 1.4 : height < 0 ? -0.4 : 0;
    const light = Math.round((depth < 1.2 ? 6 : 4.5 - y / 110 + slope + bank) + ditherAt(dab) * 0.45);
    return Math.max(0, Math.min(light, 7)) + waitAt(x, y, height < 0) * 8 + (height < 0 ? BASIN : 0);
  }),
);

const GIANT = paint(96, 56, (p) => {
  const rings = turned(rim(oval(48, 28, 45, 10), 3.6), -14, 48, 28);
  p.fill(rings, DUSK[5]);
  p.fill(oval(48, 28, 23), lit(DUSK, 4, 23, 3.4));
  for (const y of [17, 25, 37])
    p.over(within(turned(box(20, y, 60, (y % 4) + 1.5), -14, 48, 28), oval(47, 27, 21)), ({ under }) =>
      Math.max(under - 1, DUSK[0]),
    );
  p.fill(within(rings, turned(box(0, 28, 96, 30), -14, 48, 28)), DUSK[7]);
});
const MOON = paint(26, 26, (p) => {
  p.fill(oval(13, 13, 12), lit(STONE, 5.4, 12, 3));
  p.over(puffs('9,9,2.5 16,15,3 9,17,1.6 17,7,1.3'), ({ under }) => under - 1);
});
const NEBULA = paint(220, 70, (p) =>
  p.fill(box(0, 0, 220, 70), (dab) => {
    const { x, y } = dab;
    const density =
      1.2 -
      Math.hypot((x - 110) / 105, (y - 35 - (110 - x) * 0.16) / 19) +
      noise(x, y * 1.6, 17, 8) * 0.4 +
      ditherAt(dab) * 0.3;
    return density < 0.3
      ? CLEAR
      : [NIGHT[4], NIGHT[5], VIOLET[2], ROSE[1]][Math.min(Math.floor((density - 0.3) * 4), 3)];
  }),
);
const TREES = [0.55, 0.8, 1.1].map((scale) =>
  paint(
    20,
    24,
    (p) => {
      p.solid(stroke(3, '10,14 10,22'), WOOD, 3);
      p.solid(puffs('10,7,5.5 6,12,4.6 14,12,4.6'), LEAF, 4.4, 4);
      p.dot(12, 9, GOLD[6]);
      p.dot(6, 12, ROSE[6]);
    },
    scale,
  ),
);
/** From the back to the front: across, down, and the cards that each waits for. */
const GROVE = range(60)
  .map((i) => [Math.floor(200 + chance(i, 5) * 224), 38 + i * 1.9].map(Math.floor))
  .filter(
    ([x, y]) => y > horizon(x) + 3 && heightAt(x, y) > 0.12 && chance(x, y) < 0.6 && (y < 74 || x < 300 || x > 396),
  )
  .map(([x, y]) => ({
    x: x - MOST_WING,
    y: y + GROUND_TOP,
    size: Math.min(Math.floor((y - 30) / 36), 2),
    wait: waitAt(x, y, false) + 1,
  }));
const GLINTS = range(90)
  .map((i) => [chance(i, 7) * 260, 34 + chance(i, 8) * 110].map(Math.floor))
  .filter(([x, y]) => y > horizon(x) + 2 && heightAt(x, y) < -0.1)
  .map(([x, y]) => ({ x: x - MOST_WING, y: y + GROUND_TOP, wait: waitAt(x, y, true) }));

/** As the world comes to life, it gains an air. */
const SKIES: readonly Hue[] = [
  [NIGHT[1], NIGHT[2], NIGHT[3], NIGHT[4], NIGHT[5], NIGHT[6], NIGHT[7]],
  [NIGHT[2], NIGHT[3], NIGHT[4], NIGHT[5], DUSK[1], DUSK[2], DUSK[3], DUSK[4]],
  [NIGHT[3], NIGHT[4], NIGHT[5], DUSK[1], DUSK[2], DUSK[3], DUSK[4], DUSK[5], DUSK[6]],
  [NIGHT[4], SEA[1], SKY[0], SKY[1], SKY[2], SKY[3], SKY[4], SKY[6], TEAL[7]],
];

const colours = new Uint8Array(256);

function paintWorld(canvas: Canvas, sea: number, meadow: number): void {
  fillSky(canvas, 0, 140, SKIES[Math.min((sea + meadow + 1) >> 2, SKIES.length - 1)]);
  if (sea + meadow < 11) drawCentred(canvas, NEBULA, 130, 42);
  drawCentred(canvas, GIANT, 206, 52);
  drawCentred(canvas, MOON, 96, 30);
  for (let dot = 0; dot < CLEAR; dot++) {
    const [light, wait] = [dot & 7, (dot % BASIN) >> 3];
    if (dot < BASIN) colours[dot] = wait <= meadow ? GRASS[Math.max(light - 1, 0)] : DUST[light];
    else colours[dot] = wait <= sea ? SEA[2 + ((light + 1) >> 1)] : DUST[light];
  }
  drawThrough(canvas, GROUND, -MOST_WING, GROUND_TOP, colours);
  for (const { x, y, size, wait } of GROVE) if (wait <= meadow) drawStanding(canvas, TREES[size], x, y);
}

function drawComet(canvas: Canvas, clock: number): void {
  const age = clock % 420;
  const [x, y] = [scatter(Math.floor(clock / 420) & 1023, 0, 300) + age * 5 - 100, age * 2 - 20];
  if (age > 44) return;
  drawLine(canvas, x - 20, y - 8, x, y, 0, VIOLET[5]);
  drawLine(canvas, x - 5, y - 2, x, y, 0, Colour.White);
}

/** `sea` and `meadow` are the two sides' Normal cards. */
export function drawWorld(canvas: Canvas, sea: number, meadow: number, clock: number): void {
  drawScenery(canvas, 'vacuum', sea * 32 + meadow, () => paintWorld(canvas, sea, meadow));
  drawStars(canvas, 46, 22 + Math.max(66 - (sea + meadow) * 4, 0), clock);
  drawComet(canvas, clock);
  for (const { x, y, wait } of GLINTS)
    if (wait <= sea)
      fillRect(canvas, x + wave((clock >> 1) + x * 5, 2), y, 3 + wave((clock >> 1) + y * 7, 3), 1, ICE[6]);
}
