// A picture for each card.
import { Colour, type Hue } from '../../../machine/palette.ts';
import { lookUp, range } from '../../../machine/sections.ts';
import type { Sprite } from '../../../machine/sprites.ts';
import {
  BRICK,
  COPPER,
  DUSK,
  FLAME,
  GOLD,
  GRASS,
  ICE,
  LEAF,
  NIGHT,
  RED,
  SAND,
  SEA,
  SKY,
  STONE,
  STORM,
  TEAL,
  VIOLET,
  WOOD,
} from '../../../paint/hues.ts';
import { fading, glowing, lit } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import {
  box,
  curve,
  joined,
  moved,
  oval,
  paired,
  polygon,
  puffs,
  rim,
  type Shape,
  star,
  stroke,
  within,
} from '../../../paint/shapes.ts';
import { FACES } from '../rules/cards.ts';
import { DROP } from './things.ts';

const SIZE = 24;
type Design = (p: Painting) => void;

const both = (shape: Shape): Shape => paired(shape, SIZE / 2);
const coins = (p: Painting, discs: string): void =>
  discs.split(' ').forEach((disc) => p.solid(puffs(disc), GOLD, 5.8, 2));
const WALL = joined([box(3, 10, 18, 11), ...[3, 10, 17].map((x) => box(x, 6, 4, 5))]);
const CRACK = stroke(1.6, '13,5 10,11 14,15 10,22');

export function ship(p: Painting, sail: Hue, level: number): void {
  p.solid(polygon('11,2 20,12 11,12'), sail, level, 2);
  p.solid(polygon('9,5 9,12 3,12'), sail, level, 2);
  p.solid(polygon('1.5,13.5 22.5,13.5 18,19 6,19'), WOOD, 5, 2);
}

function savage(p: Painting, x: number, y: number, size: number): void {
  p.solid(oval(x, y, size), GRASS, 4, 2);
  p.fill(paired(oval(x - size * 0.4, y - size * 0.15, size * 0.22), x), RED[3]);
  p.fill(
    paired(polygon([x - size * 0.6, y + size, x - size * 0.7, y + size * 0.1, x - size * 0.2, y + size * 0.7]), x),
    Colour.White,
  );
}

function skull(p: Painting, x: number, y: number, size: number, colours: Hue): void {
  p.solid(moved(joined([oval(0, 0, 7, 6.4), box(-4, 3, 8, 6, 1)]), x, y, size), colours, 6.6, 2);
  p.fill(moved(joined([paired(oval(-3, 0.4, 2.1), 0), polygon('0,2.6 1.4,5.4 -1.4,5.4')]), x, y, size), Colour.Ink);
}

function flag(p: Painting, colours: Hue, level: number): void {
  p.solid(box(5, 2, 1.6, 21), WOOD, 6, 1);
  p.solid(polygon('7,3 14,2 22,4 18,8 22,13 14,11 7,12'), colours, level, 2);
}

/** By a card's name: its sky, and what is in it. The six rains share one. */
const DESIGNS: Record<string, [Hue, Design]> = {
  Tribute: [DUSK, (p) => coins(p, '8,14,5.4 16,11,5.4')],
  Caravan: [
    SKY,
    (p) => {
      p.solid(
        joined(
          [
            oval(10, 12, 6.4, 4),
            puffs('8,8,2.6 13,8.4,2.4'),
            stroke(2.4, '15,12 19,10 19,5 21.5,5'),
            stroke(1.6, '6,14 5,21'),
            stroke(1.6, '14,14 15,21'),
          ],
          1,
        ),
        COPPER,
        4.6,
        2,
      );
      coins(p, '10,12,3');
    },
  ],
  'Radium Lode': [
    NIGHT,
    (p) =>
      ['3,21 2,11 7,8 10,21', '14,21 17,8 22,10 21,21', '8,22 8,7 12,1.5 16,7 16,22'].forEach((crystal) =>
        p.solid(polygon(crystal), LEAF, 6, 3),
      ),
  ],
  'Tomb Hoard': [
    VIOLET,
    (p) => {
      p.solid(box(3, 3, 18, 9, 3), WOOD, 3, 2);
      coins(p, '7,11,3 17,11,3 12,9.4,3.2');
      p.solid(box(3, 12, 18, 9, 1), WOOD, 5, 2);
      p.solid(box(10.5, 13, 3, 4), GOLD, 6, 1);
    },
  ],
  Rains: [
    STORM,
    (p) => {
      p.solid(puffs('7,8,4 13,6,5 18,9,3.6 11,9,3.6'), ICE, 6, 3);
      for (const x of [1, 7.5, 14]) p.solid(moved(DROP, x, 13 + (x === 7.5 ? 2 : 0), 0.75), SEA, 6, 1);
    },
  ],
  Muster: [
    RED,
    (p) =>
      [
        [6, 9],
        [18, 9],
        [12, 16],
      ].forEach(([x, y]) => savage(p, x, y, 5)),
  ],
  Warlord: [
    RED,
    (p) => {
      p.solid(both(polygon('7,11 2,8 1.5,1.5 5,5.5 10,7')), SAND, 6.4, 2);
      savage(p, 12, 14, 7.6);
    },
  ],
  Plague: [GRASS, (p) => skull(p, 12, 10.5, 1.15, SAND)],
  Revolt: [
    NIGHT,
    (p) => {
      p.solid(stroke(2.6, '12,22 12,13'), WOOD, 5, 1);
      p.edged(moved(DROP, 3.2, 0, 1.6), glowing(FLAME, 3, 7.4, 4), RED[0]);
    },
  ],
  Drought: [
    FLAME,
    (p) => {
      p.solid(star(12, 9, 10, 8.6, 5.4), GOLD, 6.6, 2);
      p.fill(
        joined([stroke(1, '3,19 7,21 5,24'), stroke(1, '13,19 12,22 17,24'), stroke(1, '21,19 18,21')]),
        Colour.Ink,
      );
    },
  ],
  Quake: [
    DUSK,
    (p) => {
      p.solid(polygon('2,22 1,7 8,5 11,10 8,15 11,22'), SAND, 5, 2);
      p.solid(polygon('14,22 12,15 15,10 14,4 22,7 21,22'), SAND, 4, 2);
    },
  ],
  'Forced March': [
    DUSK,
    (p) => {
      p.solid(joined([box(9, 3, 7, 15, 1), box(9, 14, 13, 6, 3)]), WOOD, 5, 2);
      for (const y of [7, 12, 17]) p.fill(stroke(1.2, [1.5, y, 6, y]), Colour.White);
    },
  ],
  'Sky-ship': [SKY, (p) => ship(p, STONE, 7)],
  Pathfinders: [
    TEAL,
    (p) => {
      p.solid(oval(12, 12, 9.4), SAND, 6.4, 2);
      p.fill(star(12, 12, 4, 9, 2.6), NIGHT[4]);
      p.fill(polygon('12,3 14.4,12 9.6,12'), RED[4]);
    },
  ],
  Ambush: [
    NIGHT,
    (p) => {
      p.solid(puffs('6,17,5.4 13,12,8 19,18,4.6'), LEAF, 2.6, 3);
      p.fill(paired(polygon('7.5,10 12,12.4 8.5,14'), 13), GOLD[7]);
    },
  ],
  'Siege Engines': [
    DUSK,
    (p) => {
      p.solid(joined([box(3, 16, 18, 2.6), stroke(2, '17,16 6,7'), stroke(2, '14,16 14,9')]), WOOD, 5.4, 1);
      p.solid(puffs('6,20,2.6 18,20,2.6 5.5,5,3.2'), STONE, 5, 2);
    },
  ],
  'Radium Rifles': [
    NIGHT,
    (p) => {
      p.solid(polygon('1.5,19 8,14 10,17 4,22.5'), WOOD, 5, 1);
      p.solid(stroke(2.6, '8,15.5 17,8'), STONE, 6, 1);
      p.fill(star(19, 6, 6, 5.4, 2.2), LEAF[7]);
    },
  ],
  Levy: [
    SKY,
    (p) =>
      [7, 17].forEach((x) => {
        p.solid(box(x - 4, 14, 8, 10, 2), SEA, 3, 2);
        p.solid(oval(x, 11, 3.6), COPPER, 5.4, 2);
        p.solid(within(oval(x, 10, 4.2, 5), box(0, 0, 24, 10)), STONE, 6, 2);
      }),
  ],
  Earthworks: [
    SKY,
    (p) => {
      p.solid(WALL, SAND, 5, 2);
      p.fill(joined([box(11, 11, 2.4, 8), box(8.2, 13.8, 8, 2.4)]), LEAF[3]);
    },
  ],
  Rally: [DUSK, (p) => flag(p, GOLD, 5.6)],
  Truce: [SKY, (p) => flag(p, STONE, 7.4)],
  Sappers: [
    NIGHT,
    (p) => {
      p.solid(WALL, SAND, 4, 2);
      p.over(CRACK, Colour.Ink);
      p.edged(star(12, 18, 7, 6, 3), glowing(FLAME, 4, 7.4, 2), RED[1]);
    },
  ],
  Bribery: [
    TEAL,
    (p) => {
      p.solid(joined([oval(11, 15, 7.4, 6.4), polygon('7,3 15,3 11,11')], 1), WOOD, 5, 3);
      p.fill(box(8, 7.4, 6, 1.6), RED[4]);
      coins(p, '18,18,3.8');
    },
  ],
  Intrigue: [
    VIOLET,
    (p) => {
      p.solid(box(2.5, 6, 19, 13, 1), SAND, 7, 1);
      p.fill(stroke(1, '3,7 12,14 21,7'), SAND[2]);
      p.solid(oval(12, 14, 3), RED, 4, 2);
    },
  ],
  'Sky Pirates': [
    DUSK,
    (p) => {
      ship(p, NIGHT, 2);
      p.fill(oval(14, 9, 1.8), Colour.White);
    },
  ],
  'Poisoned Wells': [
    NIGHT,
    (p) => {
      skull(p, 12, 7, 0.7, GRASS);
      p.solid(box(3, 15, 18, 7, 1), STONE, 4, 2);
      p.fill(oval(12, 15.4, 7.4, 1.8), GRASS[6]);
    },
  ],
  'Arena Games': [
    RED,
    (p) =>
      p.solid(
        joined([
          within(oval(12, 4, 6, 11), box(0, 4, 24, 20)),
          both(rim(oval(5.4, 8, 3.4), 1.4)),
          box(11, 13, 2, 6),
          box(7, 18.5, 10, 3),
        ]),
        GOLD,
        5.6,
        2,
      ),
  ],
  'Envoy North': [
    ICE,
    (p) => {
      savage(p, 9, 10, 6.4);
      p.solid(stroke(3.6, curve('11,20 18,18 20,11')), SAND, 7, 2);
    },
  ],
};

const picturesOf = lookUp<readonly Sprite[]>(
  'picture',
  Object.entries(DESIGNS).map(([name, [sky, design]]) => [
    name,
    range(2).map((size) =>
      paint(
        SIZE,
        SIZE,
        (p) => {
          p.fill(box(0, 0, SIZE, SIZE), fading(sky, sky.length * 0.25, sky.length * 0.65));
          p.fill(oval(14, 28, 24, 9), lit(BRICK, 4.6, 2));
          design(p);
        },
        1 + size * 0.5,
      ),
    ),
  ]),
);

/** By card; and then for the hand, and for close up. */
export const PICTURES: readonly (readonly Sprite[])[] = FACES.map(({ name }) =>
  picturesOf(name.replace(/^\w+ Rains$/, 'Rains')),
);
