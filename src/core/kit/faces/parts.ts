// The parts that faces are made of, each painted at three sizes. A design is 36 across.
import facesText from '../../../../assets/faces.txt';
import { Colour } from '../../machine/palette.ts';
import { range } from '../../machine/sections.ts';
import { type Sprite, spriteSheet, TINT } from '../../machine/sprites.ts';
import { GOLD, LEAF, RED, ROSE, SAND, STONE, TEAL } from '../../paint/hues.ts';
import { lit } from '../../paint/inks.ts';
import { type Layer, mirrored, paint, type Painting, trimmed } from '../../paint/painting.ts';
import {
  box,
  curve,
  joined,
  oval,
  paired,
  polygon,
  puffs,
  rim,
  type Shape,
  star,
  stroke,
  within,
  without,
} from '../../paint/shapes.ts';

export const SIZE = 36;
const SCALES = [1 / 3, 2 / 3, 1];

/** By size, from the smallest. */
export type Layers = readonly Layer[];
export type Design = (p: Painting) => void;

export const layers = (design: Design): Layers => SCALES.map((scale) => trimmed(paint(SIZE, SIZE, design, scale)));
const both = (shape: Shape): Shape => paired(shape, SIZE / 2);
const nothing: Design = () => {};

/** At the smallest size an edge inside the face would be a third of a feature. */
function mass(p: Painting, shape: Shape, level = 2, bevel = 6): void {
  if (p.scale < 0.5) p.fill(shape, TINT[level]);
  else p.edged(shape, lit(TINT, level, bevel, 1.5), TINT[0]);
}

function person(head: Shape): Design {
  return (p) => {
    p.fill(box(14, 26, 8, 7, 2), TINT[2]);
    mass(p, both(oval(7.4, 20, 1.7, 2.4)));
    mass(p, head, 2, 4);
    // In a smaller face a nose would run into the mouth.
    if (p.scale === 1) p.fill(box(17, 22, 2.2, 1.3), TINT[1]);
  };
}

function snout(p: Painting, down: number): void {
  p.fill(oval(18, 25, 6.5, down), TINT[4]);
  p.fill(oval(18, 22, 2.2, 1.4), Colour.Ink);
}

const HEAD_DESIGNS: Design[] = [
  person(oval(18, 18.5, 11, 11)),
  person(joined([oval(18, 16.5, 10.5, 9.5), oval(18, 22, 8, 8)], 2)),
  person(box(7.5, 7.5, 21, 22, 7.5)),
  (p) => {
    mass(p, both(polygon('6,2 16,9 6,16')));
    p.fill(both(polygon('8,6 12,9 8,12')), ROSE[5]);
    mass(p, oval(18, 19.5, 13, 10.5));
    p.fill(oval(18, 25, 6, 4), TINT[4]);
    p.fill(polygon('16,21 20,21 18,24'), ROSE[4]);
    p.fill(joined([both(stroke(1, '1.5,21.5 7,22.5')), both(stroke(1, '2,26 7,24.5'))]), Colour.White);
    p.fill(joined([stroke(1.4, '18,10 18,13'), both(stroke(1.2, '14.5,10.5 15,12.5'))]), TINT[1]);
  },
  (p) => {
    mass(p, oval(18, 18.5, 11, 11));
    snout(p, 5);
    mass(p, both(stroke(6, '8,10 5,14 4.5,21')), 1);
  },
  (p) => {
    mass(p, joined([oval(18, 19, 13, 11.5), both(polygon('4,3 14,9 6,15'))]));
    p.fill(both(oval(12.5, 18, 5.5, 6)), TINT[4]);
    p.edged(polygon('16,20 20,20 18,24'), GOLD[5], GOLD[2]);
  },
  (p) => {
    mass(p, both(oval(8, 9, 4.5)));
    p.fill(both(oval(8, 9, 2.2)), TINT[4]);
    mass(p, oval(18, 19, 12.5, 11));
    snout(p, 4.6);
  },
  (p) => {
    mass(p, joined([oval(18, 23, 14.5, 7.5), both(oval(12, 16.5, 5.5, 6.5))], 2));
    p.fill(within(oval(18, 30, 11, 5), oval(18, 23, 14, 7)), TINT[4]);
  },
  (p) => mass(p, joined([oval(18, 16, 12, 12), box(6, 16, 24, 16), puffs('9,32,3 15,32,3 21,32,3 27,32,3')]), 3),
];
export const HEADS: readonly Layers[] = HEAD_DESIGNS.map(layers);

const CROWN = oval(18, 16, 12, 11);
/** Hair that ends at a fringe, which runs from the left temple to the right. */
const fringe = (path: string): Shape => within(CROWN, polygon(`0,0 0,19 ${path} 36,19 36,0`));
const PARTED = fringe('8,19 10,14 18,9.5 26,14 28,19');
const shine = (p: Painting): void => p.over(stroke(1.2, curve('10,10 13,7.5 17,7')), TINT[4]);

function hair(front: Shape, back?: Shape): [Design, Design] {
  return [
    (p) => {
      mass(p, front, 2, 3);
      shine(p);
    },
    back ? (p) => mass(p, back, 2, 3) : nothing,
  ];
}

const beads = (x: number, lean: number, count: number, top: number, radius: number): Shape =>
  joined(range(count).map((i) => oval(x + i * lean, top + i * radius * 1.5, radius)));

const HAIRS: [Design, Design][] = [
  hair(fringe('7,18 9,17 10,12 26,12 27,17 29,18')),
  hair(joined([fringe('8,18 10,12 13,10 20,13 27,14 28,18'), oval(21, 8, 8, 4)], 2)),
  hair(fringe('8,20 9,13.5 27,13.5 28,20'), box(4, 8, 28, 21, 7)),
  hair(PARTED, box(4.5, 7, 27, 33, 9)),
  hair(joined([PARTED, both(beads(6, -0.4, 4, 22, 2.5))])),
  hair(
    joined([fringe('7,17 10,12 26,12 29,17'), puffs('10,10,3 15,9,3.2 21,9,3.2 26,10,3')]),
    puffs('18,14,12 6,18,4.5 6,11,4.6 11,6,4.6 18,5,4.4 25,6,4.6 30,11,4.6 30,18,4.5'),
  ),
  hair(
    joined([
      fringe('8,16 11,12 25,12 28,16'),
      both(beads(7.5, -0.3, 6, 12, 1.9)),
      puffs('11,9,2.4 15.5,7.5,2.4 20.5,7.5,2.4 25,9,2.4'),
    ]),
    joined([both(beads(5, -0.5, 8, 9, 2)), both(beads(9.5, -0.2, 3, 25, 1.9))]),
  ),
  hair(PARTED, oval(18, 5, 5.5, 4.2)),
  hair(fringe('8,18 9,14 22,10.5 27,14 28,18'), stroke(6, curve('25,6 33,6 31.5,25'))),
  hair(polygon('7,18 4,9 9,9 9,2.5 14,6 18,1.2 21,6 27,2.5 27,9 32,9 29,18 26,12.5 22,13.5 18,11.5 14,13.5 10,12.5')),
  hair(without(joined([oval(18, 18, 13.5, 13.5), oval(18, 32, 11, 5)], 3), oval(18, 20, 9.6, 9.8))),
  [nothing, nothing],
];
export const FRONT_HAIR: readonly Layers[] = HAIRS.map(([front]) => layers(front));
export const BACK_HAIR: readonly Layers[] = HAIRS.map(([, back]) => layers(back));

export const SHIRT = layers((p) => {
  mass(p, oval(18, 38, 14, 8));
  p.fill(stroke(1.2, '13,31 18,33.5 23,31'), TINT[4]);
});

export interface Extra {
  readonly layers: Layers;
  /** It has the hair's colour, and lies under the mouth. Otherwise it has the shirt's, and lies over all. */
  readonly isHair: boolean;
}

const extra = (design: Design, isHair = false): Extra => ({ layers: layers(design), isHair });

export const EXTRAS: readonly Extra[] = [
  extra(nothing),
  extra((p) =>
    p.fill(
      joined([both(rim(box(8.7, 13.7, 8.6, 8.6, 3), p.scale < 0.5 ? 1.3 : 1 / p.scale)), box(17, 17, 2, 1.2)]),
      TINT[1],
    ),
  ),
  extra(
    (p) => mass(p, without(without(oval(18, 22, 11, 11), box(0, 0, 36, 22.5)), oval(18, 26, 5.4, 3.4)), 2, 3),
    true,
  ),
  extra((p) => p.fill(both(stroke(2, curve('17,23.5 13,23 11,25.5'))), TINT[1]), true),
  extra((p) => p.scale > 0.5 && [9, 11, 13, 22, 24, 26].forEach((x, i) => p.dot(x, 22 + (i % 2) * 1.4, Colour.Brown))),
  extra((p) => {
    mass(p, within(oval(18, 13, 12, 10), box(0, 0, 36, 12)));
    mass(p, box(6, 10.5, 28, 2.6, 1.3), 3);
  }),
  extra((p) => {
    mass(p, paired(polygon('26,7 20,2.5 20,11'), 26), 2, 2);
    mass(p, oval(26, 7, 1.8), 3);
  }),
  extra((p) => p.fill(both(rim(oval(6.5, 25, 2.4), 1.4)), GOLD[6])),
];

export const HEADPHONES = layers((p) => {
  p.fill(stroke(2.2, curve('5,16 18,-2 31,16')), TINT[1]);
  mass(p, both(box(2, 14, 5.5, 10, 2.4)), 3, 2);
});

/** By level, from the guest: a pawn, a seedling, a robot, a rock and a stargazer. */
const CHARACTER_DESIGNS: Design[] = [
  (p) => {
    mass(p, joined([oval(18, 39, 13, 8), box(13, 26, 10, 8)], 3));
    mass(p, box(8, 28.5, 20, 3.5, 1.7), 3);
    p.solid(oval(18, 18, 11.5), STONE, 7, 5);
    mass(p, within(oval(18, 17, 12.3), box(0, 0, 36, 11.5)));
    mass(p, oval(18, 4, 2.6), 3);
  },
  (p) => {
    p.solid(joined([stroke(1.6, '18,10 18,6'), oval(12.5, 4.5, 5, 2.4), oval(23, 3.6, 4.6, 2.4)]), LEAF, 5, 2);
    mass(p, both(oval(5, 29, 3.5, 2.5)));
    mass(p, joined([oval(18, 23, 13.5, 12), oval(18, 12, 4)], 5), 2, 7);
    p.fill(both(oval(9, 23.5, 2.4, 1.5)), ROSE[5]);
  },
  (p) => {
    p.solid(stroke(1.4, '18,8 18,3'), STONE, 5);
    p.solid(oval(18, 3.2, 2.2), RED, 5);
    p.solid(joined([box(1.5, 15, 33, 8, 1.5), box(14, 28, 8, 6)]), STONE, 4, 2);
    mass(p, box(6, 33, 24, 6, 2));
    mass(p, box(5, 8, 26, 23.5, 4), 2, 3);
    p.edged(box(8, 13, 20, 16, 2.5), TEAL[7], TINT[0]);
    for (const x of [8, 27]) p.dot(x, 10, TINT[4]);
  },
  (p) => {
    mass(p, polygon('0,37 2,28 9,26 27,26 34,28 36,37'), 1, 3);
    mass(p, polygon('5,13 9,5 14,6.5 20,1.5 24,6 29,6 31.5,14 30,27 24,32 12,32 6,27'), 2, 3.5);
    p.fill(polygon('10,6.5 14,8 20,3 18,11 8,12'), TINT[3]);
    p.fill(both(stroke(2.2, '9,13 16,14.6')), TINT[0]);
    p.fill(stroke(0.9, '25,7 23.5,9.5 26,11'), TINT[0]);
  },
  (p) => {
    mass(p, oval(18, 38, 15, 9));
    p.solid(joined([oval(18, 20, 12, 9), polygon('7,22 29,22 18,37')], 2), STONE, 7, 3);
    p.fill(joined([oval(18, 18.5, 9.5, 5), oval(18, 25.6, 4.8, 2.8)]), lit(SAND, 5, 2, 1));
    p.fill(both(stroke(1.8, curve('17,23 13,22.5 11,26'))), Colour.White);
    mass(p, joined([polygon('9,11 19,1 27,1.5 23,4 27,11'), oval(18, 11.5, 16, 2.5)]), 2, 3);
    p.fill(star(18, 7.5, 4, 3.6, 1.3), GOLD[6]);
  },
];
export const CHARACTERS: readonly Layers[] = CHARACTER_DESIGNS.map(layers);

const drawn = spriteSheet(facesText);
const sizesOf = (name: string): Sprite[] => [`${name}-3`, `${name}-2`, name].map(drawn);

/** The four kinds at rest, and then one for each mood after the first. Each is by size. */
export const LEFT_EYES: readonly (readonly Sprite[])[] = 'bright lashes calm small musing beaming startled downcast'
  .split(' ')
  .map(sizesOf);
export const RIGHT_EYES: readonly (readonly Sprite[])[] = LEFT_EYES.map((sizes) => sizes.map(mirrored));
/** By mood, and then by size. */
export const MOUTHS: readonly (readonly Sprite[])[] = 'smile pursed grin gasp frown'.split(' ').map(sizesOf);
