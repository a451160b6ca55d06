// The ingredients, their sacks, the experts and the judges.
import { lookNamed } from '../../../kit/faces/looks.ts';
import { Colour, type Hue } from '../../../machine/palette.ts';
import { lookUp, range } from '../../../machine/sections.ts';
import type { Sprite } from '../../../machine/sprites.ts';
import { DUST, FLAME, GOLD, LEAF, RED, ROSE, SEA, STONE, WHEAT, WOOD } from '../../../paint/hues.ts';
import { glowing, lit } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import { box, joined, moved, oval, paired, polygon, type Shape, stroke, turned } from '../../../paint/shapes.ts';
import { MALTS } from '../rules/beer.ts';
import { STUFF_NAMES } from '../rules/verbs.ts';

type Design = (p: Painting) => void;

function grain(p: Painting, x: number, y: number, angle: number, colours: Hue, level: number): void {
  p.solid(turned(oval(x, y, 2.9, 5), angle, x, y), colours, level, 2.5);
  p.fill(turned(stroke(0.9, [x, y - 3, x, y + 3]), angle, x, y), colours[Math.floor(level) - 2]);
}

/** By Stuff, in a square of 28: a cone, buds, an ear, two grains, and three dark beans. */
const DESIGNS: Design[] = [
  (p) => {
    for (const [y, width] of [
      [18.5, 3],
      [15, 5.2],
      [11, 6.2],
    ])
      p.solid(paired(turned(oval(14 - width / 2, y, width / 2 + 0.6, 3.6), -14, 14, y), 14), LEAF, 6, 2.5);
    p.solid(oval(14, 10, 2.6, 4), LEAF, 6.6, 2);
  },
  (p) => {
    for (const [x, y, radius] of [
      [18, 10.5, 3],
      [12, 14.5, 5],
      [18, 18, 2.6],
    ])
      p.solid(oval(x, y, radius), ROSE, 2.8);
  },
  (p) =>
    p.edged(
      joined([
        oval(14, 8, 1.7, 2.8),
        stroke(1.2, '14,10 14,23'),
        ...[11.4, 16.4].map((y) => paired(turned(oval(11.2, y, 1.7, 3), -38, 11.2, y), 14)),
      ]),
      lit(GOLD, 5.4, 1.6),
      WOOD[2],
    ),
  (p) => {
    grain(p, 10.6, 14, 16, GOLD, 5.4);
    grain(p, 17.4, 14, 16, GOLD, 5.4);
  },
  (p) => {
    for (const [x, y] of [
      [14, 10],
      [10, 16],
      [18, 16],
    ])
      p.edged(oval(x, y, 3.1), lit(WOOD, 4.2, 3), WOOD[6]);
  },
];
/** By Stuff, the hue and level of its tile. */
const GROUNDS: [Hue, number][] = [
  [LEAF, 2],
  [ROSE, 7],
  [WHEAT, 7],
  [FLAME, 3.4],
  [WOOD, 1.6],
];

const diamond = (reach: number): Shape => polygon([14, 14 - reach, 14 + reach, 14, 14, 14 + reach, 14 - reach, 14]);
const sizes = (design: Design, scales = [0.5, 1]): Sprite[] => scales.map((scale) => paint(28, 28, design, scale));

/** All are by size last. A tile fills a cell. */
export const TILES: readonly (readonly Sprite[])[] = DESIGNS.map((design, stuff) =>
  sizes((p) => {
    p.fill(diamond(14.4), lit(GROUNDS[stuff][0], GROUNDS[stuff][1], 2.2));
    design(p);
  }),
);
export const ICONS: readonly (readonly Sprite[])[] = DESIGNS.map((design) => sizes(design, [0.6, 1]));
export const EMPTY_CELLS = sizes((p) => p.fill(diamond(14.4), lit(DUST, 3.4, 2.2, -2)));
export const OPEN_CELLS = sizes((p) => p.fill(diamond(14.4), lit(STONE, 7, 2, 1.4)));
/** By phase, and then by size. */
export const POOLS: readonly (readonly Sprite[])[] = range(4).map((phase) =>
  [7 / 15, 1].map((scale) =>
    paint(
      30,
      30,
      (p) =>
        p.fill(moved(diamond(15.6), 1, 1), ({ x, y }) => {
          const crest = (y + Math.sin((x / 15 + phase / 4) * Math.PI * 2) * 1.3 + 30) % 7.5;
          return crest < 1 ? SEA[6] : crest < 2.4 ? SEA[5] : SEA[4];
        }),
      scale,
    ),
  ),
);

/** By the place of the malt in MALTS. */
export const SACKS: readonly (readonly Sprite[])[] = MALTS.map((stuff) =>
  [0.55, 0.9].map((scale, size) =>
    paint(
      24,
      27,
      (p) => {
        const [colours, level] = GROUNDS[stuff];
        p.solid(polygon('7,1.5 17,1.5 14,7 10,7'), colours, level + 0.6, 2);
        p.edged(joined([box(2, 10, 20, 15.5, 6), oval(12, 11, 7, 5)], 2), lit(colours, level, 4, 1.6), WOOD[0]);
        if (size > 0) p.stamp(ICONS[stuff][0], 12, 16.5);
      },
      scale,
    ),
  ),
);

export const FLAMES = [0.6, 1].map((scale) =>
  paint(
    12,
    16,
    (p) =>
      p.edged(joined([oval(6, 11, 4.4, 4), polygon('2,10 3,4 5,7 7,1 10,10')], 1), glowing(FLAME, 4, 7, 3), FLAME[1]),
    scale,
  ),
);
export const HEARTS: readonly Sprite[] = [0.7, 1.7].map((scale) =>
  paint(
    11,
    10,
    (p) => p.edged(joined([paired(oval(3.4, 3.4, 2.7), 5.5), polygon('1,4.6 10,4.6 5.5,9.3')]), RED[3], Colour.White),
    scale,
  ),
);
/** A die on its way round. */
export const TUMBLERS: readonly (readonly Sprite[])[] = [20, 45, 70].map((angle) =>
  sizes((p) => {
    p.edged(turned(box(5, 5, 18, 18, 3), angle, 14, 14), lit(STONE, 7, 3), Colour.Ink);
    for (const pip of angle === 45 ? [9.5, 14, 18.5] : [9.5, 18.5])
      p.fill(turned(oval(pip, pip, 1.9), angle * 2, 14, 14), Colour.Ink);
  }),
);

/** By good, and then the wild one. */
export const EXPERTS = Int32Array.from(
  [
    'Square 5 Crop Ginger Calm Beard Yellow',
    'Round 2 Locs Black Bright Cap Green',
    'Oval 4 Bun Silver Small Glasses Purple',
    'Owl 4 None Blue Bright Bow Red',
  ],
  lookNamed,
);
/** By good. */
export const JUDGES = Int32Array.from(
  [
    'Square 6 None Silver Calm Moustache Yellow',
    'Oval 1 Curls Black Lashes Earrings Green',
    'Round 4 Bob Brown Small Glasses Purple',
  ],
  lookNamed,
);

/** For the rule pages. */
export const sprite = lookUp<Sprite>(
  'sprite',
  STUFF_NAMES.map((name, stuff) => [name, TILES[stuff][1]]),
);
