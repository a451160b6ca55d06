// The pieces: five avatars, their troops, and what they build and fight for.
import spritesText from '../../../../../assets/apocalypse/sprites.txt';
import { paintSoldiers } from '../../../kit/war/soldiers.ts';
import { BLAZES, PERIL } from '../../../kit/war/signs.ts';
import { Colour } from '../../../machine/palette.ts';
import { lookUp } from '../../../machine/sections.ts';
import { type Sprite, spriteSheet, TINT } from '../../../machine/sprites.ts';
import {
  FLAME,
  GOLD,
  GRASS,
  ICE,
  NIGHT,
  RED,
  SAND,
  SEA,
  STONE,
  TEAL,
  VIOLET,
  WHEAT,
  WOOD,
} from '../../../paint/hues.ts';
import { glowing, lit } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import {
  box,
  curve,
  joined,
  oval,
  paired,
  polygon,
  puffs,
  type Shape,
  star,
  stroke,
  within,
} from '../../../paint/shapes.ts';

const both = (shape: Shape): Shape => paired(shape, 18);

function eyes(p: Painting, y: number, socket: Colour, glow: Colour): void {
  p.fill(both(oval(13, y, 3.6, 3)), socket);
  p.fill(both(oval(13.4, y, 1.7)), glow);
}

/** By seat. Each is 36 square. */
const AVATAR_DESIGNS: ((p: Painting) => void)[] = [
  (p) => {
    p.solid(both(oval(8, 35, 8, 6)), RED, 3);
    p.solid(both(polygon('10,15 3,11 1.5,2 6,7 12,9')), SAND, 6, 2);
    p.solid(joined([oval(18, 17, 11, 11), polygon('7,17 29,17 26,31 18,34 10,31')]), RED, 4, 4);
    p.fill(joined([both(polygon('9,15.5 18,18 18,22 10,20.5')), box(16, 19, 4, 12)]), RED[0]);
    p.fill(both(polygon('11,17.4 15.5,19 12,20')), GOLD[7]);
    p.solid(polygon('16,14 15.5,4 18,1 20.5,4 20,14'), GOLD, 5, 1.5);
  },
  (p) => {
    p.solid(joined([oval(18, 20, 12, 11), puffs('7,31,4.5 14,33,4 22,33,4 29,31,4.5')], 3), SEA, 4, 5);
    p.solid(joined([polygon('6,15 3,4 10,8 12,1.5 18,7 24,1.5 26,8 33,4 30,15 18,11')], 1), ICE, 5.5, 2);
    eyes(p, 19, SEA[0], ICE[7]);
    p.fill(stroke(1.8, curve('11,28 14,25 18,28 22,25 25,28')), SEA[0]);
  },
  (p) => {
    p.solid(oval(18, 36, 14, 8), GRASS, 2);
    p.solid(oval(18, 19, 11, 11), GRASS, 4.6, 4);
    p.solid(joined([box(10, 2, 16, 9, 2), oval(18, 11, 16, 2.6)]), GRASS, 1.4, 2);
    p.fill(box(10, 7, 16, 2), GRASS[6]);
    eyes(p, 18, GRASS[0], GRASS[7]);
    p.solid(polygon('13.5,22 18,19 22.5,22 20,30 18,35 16,30'), SAND, 6, 2);
  },
  (p) => {
    p.solid(joined([polygon('18,1 29,10 33,36 3,36 7,10')], 2), GOLD, 3.6, 4);
    p.fill(oval(18, 21, 10, 13), GOLD[0]);
    p.solid(joined([oval(18, 17, 8.5, 7), oval(18, 26, 5, 7)], 2), WHEAT, 7, 3);
    eyes(p, 18, WOOD[0], GOLD[6]);
    p.fill(oval(18, 27, 2.6, 4), WOOD[0]);
    p.fill(both(polygon('16,24 17.5,24 17,26.5')), Colour.White);
  },
  (p) => {
    p.solid(joined([oval(18, 18, 14, 15), oval(18, 37, 16, 9), polygon('12,6 21,0.5 25,7')], 3), VIOLET, 3.4, 4);
    p.fill(oval(18, 20, 11, 12), VIOLET[0]);
    p.solid(joined([oval(18, 18, 9.5, 8), box(12.5, 22, 11, 8.5, 2)], 2), STONE, 7, 3);
    eyes(p, 18.5, NIGHT[0], VIOLET[6]);
    p.fill(polygon('18,21 19.6,24.4 16.4,24.4'), NIGHT[0]);
    if (p.scale > 0.5) for (const x of [15, 17.5, 20]) p.fill(box(x, 26.5, 1, 4), STONE[2]);
  },
];

/** By seat, and then from the map's size to the largest. */
export const AVATARS: readonly (readonly Sprite[])[] = AVATAR_DESIGNS.map((design) =>
  [0.39, 0.61, 1].map((scale) => paint(36, 36, design, scale)),
);

export const IMPS = paintSoldiers((p) => {
  p.fill(paired(polygon('4,7 2.5,1.2 7,4.5'), 9), SAND[7]);
  p.edged(oval(9, 8.2, 5, 4.4), lit(TINT, 2, 2, 1), TINT[0]);
  for (const x of [8, 11]) p.fill(box(x, 7, 2, 2), Colour.Yellow);
  p.fill(box(8, 10, 4, 1), TINT[0]);
});

export const SOUL_SHAPE = joined([oval(12, 15, 6.5), polygon('12,1.5 17.5,12 6.5,12')], 2);

/** Each is 24 square. */
export function harvester(p: Painting): void {
  p.edged(joined([oval(12, 9, 5.5, 4), polygon('12,1.5 16.5,8 7.5,8')], 2), glowing(TEAL, 5, 7.4, 3), TEAL[0]);
  p.edged(joined([oval(12, 15.5, 9, 6), paired(box(5, 19, 3, 3), 12)]), lit(STONE, 3.4, 4), Colour.Ink);
  p.fill(box(2.5, 10, 19, 3, 1), STONE[6]);
}

export function portal(p: Painting): void {
  p.edged(oval(12, 12, 8, 10), lit(STONE, 6, 2), Colour.Ink);
  p.fill(oval(12, 12, 5.6, 7.6), glowing(VIOLET, 5, -1, 4.5));
  if (p.scale > 0.6) p.fill(stroke(1, curve('12,12 15,11 12,7 8,12 11,17')), VIOLET[7]);
}

export function shrine(p: Painting): void {
  const temple = joined([polygon('12,2 22,9.5 2,9.5'), box(4, 9, 16, 11), box(2, 19, 20, 3)]);
  p.edged(temple, lit(GOLD, 6, 2), Colour.Ink);
  p.fill(within(temple, paired(box(6.6, 11, 3.8, 8), 12)), GOLD[1]);
  if (p.scale > 0.6) p.fill(star(12, 6.6, 4, 2.6, 1), Colour.White);
}

const small = spriteSheet(spritesText);

/** For the map, and for close up. */
export const HARVESTERS: readonly Sprite[] = [small('harvester'), paint(24, 24, harvester)];
export const PORTALS: readonly Sprite[] = [small('portal'), paint(24, 24, portal)];
export const SHRINE_SIZES: readonly Sprite[] = [0.55, 1].map((scale) => paint(24, 24, shrine, scale));
export const SOUL = paint(24, 24, (p) => p.edged(SOUL_SHAPE, glowing(TEAL, 5, 7.4, 4), TEAL[0]), 0.42);
export const BARRED = paint(9, 9, (p) => p.edged(paired(stroke(1.5, '2,2 7,7'), 4.5), FLAME[4], Colour.Ink));
export const MORE = paint(11, 11, (p) => p.edged(joined([box(4, 1, 3, 9), box(1, 4, 9, 3)]), TINT[3], Colour.Ink));

/** For the rule pages. */
export const sprite = lookUp<Sprite>('sprite', [
  ['harvester', HARVESTERS[1]],
  ['portal', PORTALS[1]],
  ['shrine', SHRINE_SIZES[1]],
  ['avatar', AVATARS[0][1]],
  ['peril', PERIL],
  ['blaze', BLAZES[0]],
]);
