// The sky and the farms beneath it, from a bright morning to the height of the storm; and the winner's weather.
import { type Canvas, MOST_WIDTH, MOST_WING } from '../../../machine/canvas.ts';
import { NONE, wave } from '../../../machine/numbers.ts';
import { Colour, type Hue, type Ramp, type Recolouring, UNCHANGED, veil } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawLine, fillRect, fillSky, shadeRect } from '../../../machine/screen.ts';
import { range } from '../../../machine/sections.ts';
import { drawCentred, drawThrough, type Sprite, TINT } from '../../../machine/sprites.ts';
import {
  DUSK,
  FLAME,
  GOLD,
  GRASS,
  ICE,
  LEAF,
  RED,
  SAND,
  SKY,
  STONE,
  STORM,
  TEAL,
  VIOLET,
  WHEAT,
  WOOD,
} from '../../../paint/hues.ts';
import { chance, fading, glowing, lit, noise, toneOf } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import { below, box, joined, oval, polygon, puffs, stroke, within } from '../../../paint/shapes.ts';

const LAND_TOP = 140;
const DEPTH = 100;
export const STAGES = 5;
const [MILL_X, MILL_Y] = [30, 156];

const FIELDS: [Hue, number][] = [
  [GRASS, 3],
  [WHEAT, 6],
  [GRASS, 4],
  [LEAF, 5],
  [WHEAT, 5],
  [SAND, 3],
];

function hill(p: Painting, top: number, seed: number, width: number): void {
  const skyline = (x: number): number => top + noise(x, 0, 70, seed) * 8;
  p.fill(below(skyline, 0, 0, MOST_WIDTH, DEPTH), ({ x, y, depth, column, row }) => {
    const across = (x + (x - MOST_WIDTH / 2) * -depth * 0.012 + seed * 17) / width;
    const [colours, level] = FIELDS[Math.floor(chance(Math.floor(across), seed) * FIELDS.length)];
    if (depth < 1.4 || across % 1 < 0.04) return LEAF[3];
    const isFurrow =
      Math.floor(across) % 2 === 0 ? Math.floor(depth) % 3 === 0 : (column + row * 2) % 6 === 0 && y > 40;
    return toneOf(colours, level - Number(isFurrow));
  });
  for (let tree = 0; tree < 15; tree++) {
    const [x, size] = [chance(tree, seed) * MOST_WIDTH, 1.6 + top / 20];
    p.solid(
      joined([oval(x, skyline(x) - size * 0.7, size), oval(x + size, skyline(x) - size * 0.3, size * 0.7)]),
      LEAF,
      4,
    );
  }
}

function barn(p: Painting, x: number, y: number): void {
  p.solid(box(x + 15, y - 20, 7, 20, 3), STONE, 6, 3);
  p.edged(polygon([x - 4, y, x - 4, y - 11, x + 6, y - 18, x + 16, y - 11, x + 16, y]), RED[4], RED[1]);
  p.fill(stroke(2, [x - 5, y - 10, x + 6, y - 18, x + 17, y - 10]), Colour.White);
  p.edged(box(x + 3, y - 8, 6, 8), RED[1], Colour.White);
}

const LAND = paint(MOST_WIDTH, DEPTH, (p) => {
  p.fill(
    below((x) => 18 + noise(x, 0, 46, 7) * 11 + noise(x, 0, 12, 3) * 2, 0, 0, MOST_WIDTH, 50),
    fading([SKY[5], TEAL[5], TEAL[6]], -0.6, 2),
  );
  hill(p, 30, 1, 30);
  p.solid(polygon([78, 16, 86, 16, 89, 42, 75, 42]), SAND, 6, 4);
  p.solid(polygon([76, 17, 82, 9, 88, 17]), RED, 3, 2);
  p.fill(box(80, 35, 4, 7), WOOD[2]);
  hill(p, 44, 2, 46);
  barn(p, 318, 54);
  hill(p, 64, 3, 70);
  for (const [x, y] of [
    [24, 54],
    [40, 58],
    [108, 56],
    [292, 57],
    [384, 54],
    [398, 59],
  ]) {
    p.edged(oval(x, y, 3.6, 2.4), Colour.White, STONE[3]);
    p.fill(joined([oval(x + 3.6, y - 0.6, 1.5), box(x - 2, y + 2, 1, 2), box(x + 1, y + 2, 1, 2)]), STONE[1]);
  }
});

const CLOUDS: readonly Sprite[] = ['14,22,9 28,14,12 44,18,10 56,23,7', '10,24,6 20,18,8 33,21,7'].map((discs) =>
  paint(66, 28, (p) => p.fill(within(puffs(discs), box(0, 0, 66, 27)), lit(TINT.slice(1, 4), 1.3, 8, 1.8))),
);
const SUN = paint(56, 56, (p) => {
  p.fill(oval(28, 28, 24), SKY[7]);
  p.fill(oval(28, 28, 19), SKY[9]);
  p.edged(oval(28, 28, 15), glowing(GOLD, 6, 7, 5), GOLD[5]);
});

/** By stage, and then for each seat's weather. */
const SKIES: readonly Hue[] = [
  SKY.slice(3, 10),
  [SKY[2], SKY[3], SKY[4], SKY[5], SKY[6], SKY[7], STORM[9]],
  [STORM[4], STORM[5], STORM[6], STORM[7], STORM[8], STORM[9], SAND[7]],
  [STORM[3], STORM[4], STORM[5], STORM[6], STORM[7], STORM[8], WHEAT[7]],
  [STORM[2], STORM[3], STORM[4], STORM[5], STORM[6], STORM[7], DUSK[7]],
  SKY.slice(0, 7),
  FLAME.slice(2),
  [TEAL[3], TEAL[4], TEAL[5], GRASS[5], GRASS[6], GRASS[7]],
  SAND.slice(1),
  VIOLET.slice(3),
  [TEAL[2], TEAL[3], TEAL[4], TEAL[5], ICE[4], ICE[6]],
];
/** By stage. */
const GLOOMS: readonly Recolouring[] = [
  UNCHANGED,
  UNCHANGED,
  ...[0.2, 0.36, 0.5].map((share) => veil(0x26304f, share)),
];
const CLOUD_RAMPS: readonly Ramp[] = [
  { dark: SKY[8], mid: SKY[9], light: Colour.White },
  ...[8, 7, 5, 3].map((level) => ({ dark: STORM[level - 1], mid: STORM[level], light: STORM[level + 1] })),
];
const MIST = veil(0xffffff, 0.45);
const LEAVES = [GRASS[6], LEAF[3], GOLD[5]];

export enum Weather {
  Rain,
  Heat,
  Gale,
  Dust,
  Fog,
  Hail,
}

/** `weather` is the winner's, or NONE. */
export function paintFarmland(canvas: Canvas, stage: number, weather: number, sunX: number): void {
  const gloom = GLOOMS[weather === NONE ? stage : 0];
  fillSky(canvas, 0, LAND_TOP + 34, SKIES[weather === NONE ? stage : STAGES + weather]);
  if (weather === NONE ? stage < 2 : weather === Weather.Heat) drawCentred(canvas, SUN, sunX, 26);
  for (let cloud = 0; cloud < (weather === NONE ? 4 + stage * 4 : 3); cloud++)
    drawCentred(
      canvas,
      CLOUDS[cloud & 1],
      ((cloud * 157 + 20) % MOST_WIDTH) - MOST_WING,
      cloud < 4 ? 128 - cloud * 9 : scatter(cloud, 1, 70) - 4,
      CLOUD_RAMPS[weather === NONE ? stage : 0],
    );
  drawThrough(canvas, LAND, -MOST_WING, LAND_TOP, gloom);
}

const SAILS = Int8Array.from(range(4), (sail) => sail * 16);

function drawWindmill(canvas: Canvas, angle: number): void {
  for (const sail of SAILS) {
    const [across, down] = [wave(angle + sail, 13), wave(angle + sail + 16, 13)];
    for (let slat = 1; slat <= 2; slat++)
      drawLine(
        canvas,
        MILL_X + (across >> 2),
        MILL_Y + (down >> 2),
        MILL_X + wave(angle + sail + slat, 13),
        MILL_Y + wave(angle + sail + slat + 16, 13),
        0,
        Colour.White,
      );
    drawLine(canvas, MILL_X, MILL_Y, MILL_X + across, MILL_Y + down, 0, WOOD[1]);
  }
}

function drawBirds(canvas: Canvas, clock: number): void {
  for (let bird = 0; bird < 3; bird++) {
    const [x, y] = [
      (((clock >> 2) + bird * 11 + 70) % MOST_WIDTH) - MOST_WING,
      44 + bird * 5 + wave((clock >> 2) + bird * 9, 3),
    ];
    const tip = y - 1 + (((clock >> 4) + bird) & 1) * 2 - 1;
    drawLine(canvas, x - 3, tip, x, y, 0, STORM[2]);
    drawLine(canvas, x + 3, tip, x, y, 0, STORM[2]);
  }
}

/** So many drops, leaves, grains, wisps or stones of a weather. */
export function drawWeather(canvas: Canvas, weather: Weather, count: number, clock: number): void {
  for (let i = 0; i < count; i++) {
    const [x, y] = [scatter(i, 1, MOST_WIDTH), scatter(i, 0, 220)];
    const fallen = (y + clock * (3 + (i & 1))) % 220;
    const blown = ((x + clock * (3 + (i % 3))) % MOST_WIDTH) - MOST_WING;
    if (weather === Weather.Rain)
      fillRect(canvas, ((x + (fallen >> 2)) % MOST_WIDTH) - MOST_WING, fallen, 1, 5, ICE[4]);
    else if (weather === Weather.Hail) fillRect(canvas, x - MOST_WING, fallen, 2 + (i & 1), 2 + (i & 1), Colour.White);
    else if (weather === Weather.Heat)
      fillRect(canvas, x - MOST_WING + wave(clock + i * 9, 3), 219 - ((y + (clock >> 1)) % 220), 2, 2, GOLD[7]);
    else if (weather === Weather.Gale)
      fillRect(canvas, blown, y + wave(clock * 2 + i * 7, 6), 4, 2, LEAVES[i % LEAVES.length]);
    else if (weather === Weather.Dust)
      fillRect(canvas, blown, y + wave(clock + i * 7, 3), 2 + (i % 4) * 2, 1, SAND[2 + (i % 3) * 2]);
    else if (i % 6 === 0) shadeRect(canvas, ((x + (clock >> 1)) % (MOST_WIDTH + 90)) - MOST_WING - 90, y, 90, 5, MIST);
  }
}

/** What moves in the scenery. The wind gets up as the storm comes. */
export function drawLife(canvas: Canvas, stage: number, clock: number): void {
  drawWindmill(canvas, (clock * (1 + stage)) >> 3);
  if (stage < 2) drawBirds(canvas, clock);
  else drawWeather(canvas, Weather.Rain, (stage - 1) * 22, clock);
}
