// A picture for each event.
import { TROOPERS } from '../../../kit/war/soldiers.ts';
import { Colour, type Hue, rampOf } from '../../../machine/palette.ts';
import { range } from '../../../machine/sections.ts';
import type { Sprite } from '../../../machine/sprites.ts';
import {
  DUSK,
  FLAME,
  GOLD,
  GRASS,
  ICE,
  NIGHT,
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
import { fading, glowing, lit } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import {
  below,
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
  without,
} from '../../../paint/shapes.ts';
import { AVATARS, harvester, IMPS, portal, shrine, SOUL_SHAPE } from './things.ts';

const [ACROSS, DOWN] = [48, 36];
const IMP_RAMP = rampOf(RED, 4);
const IMP_TINT = [RED[0], IMP_RAMP.dark, IMP_RAMP.mid, IMP_RAMP.light, RED[7]];

const both = (shape: Shape): Shape => paired(shape, ACROSS / 2);
const thing = (p: Painting, design: (p: Painting) => void, x: number, y: number, size = 1): void =>
  p.stamp(paint(24, 24, design, p.scale * size), x, y);
const imp = (p: Painting, x: number, y: number): void => p.stamp((p.scale > 1 ? IMPS : TROOPERS)[0][1], x, y, IMP_TINT);
const avatar = (p: Painting, seat: number, x: number, y: number): void =>
  p.stamp(AVATARS[seat][Number(p.scale > 1)], x, y);
const soul = (p: Painting, x: number, y: number, size = 0.5): void =>
  p.edged(moved(SOUL_SHAPE, x - 12 * size, y - 12 * size, size), glowing(TEAL, 5, 7.4, 2), TEAL[0]);
const crown = (p: Painting, x: number, y: number): void =>
  p.solid(moved(polygon('1,9 0,0 4,4 7,-1 10,4 14,0 13,9'), x - 7, y - 4), GOLD, 5.6, 2);

function die(p: Painting, x: number, y: number, face: number, size = 13): void {
  const step = size * 0.27;
  p.solid(box(x - size / 2, y - size / 2, size, size, 2), STONE, 7, 1.5);
  const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][face];
  for (const pip of pips)
    p.fill(oval(x + ((pip % 3) - 1) * step, y + (Math.floor(pip / 3) - 1) * step, size * 0.11), RED[1]);
}

function circling(p: Painting, colours: Hue): void {
  p.solid(
    joined([without(rim(oval(24, 18, 15), 3.4), box(0, 18, 24, 20)), polygon('4,17 17,17 10.5,26')]),
    colours,
    6,
    1.5,
  );
}

/** By Event, from 1: the sky's hue, the land's, and what is in it. */
const DESIGNS: [Hue, Hue, (p: Painting) => void][] = [
  [
    VIOLET,
    STONE,
    (p) => {
      thing(p, portal, 14, 18, 1.3);
      imp(p, 29, 25);
      imp(p, 40, 25);
    },
  ],
  [
    TEAL,
    WHEAT,
    (p) => {
      thing(p, harvester, 24, 22);
      for (const [x, y] of [
        [8, 10],
        [8, 23],
        [40, 10],
        [40, 23],
      ])
        soul(p, x, y);
    },
  ],
  [
    DUSK,
    STONE,
    (p) => {
      circling(p, GOLD);
      thing(p, harvester, 21, 15, 0.6);
      thing(p, portal, 29, 22, 0.6);
    },
  ],
  [
    NIGHT,
    STORM,
    (p) => {
      p.solid(both(polygon('22,14 12,5 1,8 3,22 7,18 11,24 15,19 22,25')), VIOLET, 4, 3);
      avatar(p, 4, 24, 17);
    },
  ],
  [
    SKY,
    GRASS,
    (p) => {
      p.fill(polygon('19,0 29,0 42,36 6,36'), fading(GOLD, 7, 5.4));
      soul(p, 17, 26);
      soul(p, 30, 18);
      soul(p, 22, 8);
    },
  ],
  [
    GRASS,
    WOOD,
    (p) => {
      imp(p, 17, 21);
      imp(p, 32, 23);
      p.solid(joined([oval(24, 33, 26, 8), puffs('7,24,2.4 41,23,2')]), WOOD, 3.4, 3);
    },
  ],
  [
    SKY,
    GRASS,
    (p) => {
      p.fill(star(24, 17, 12, 20, 12), GOLD[7]);
      thing(p, shrine, 24, 20);
      p.solid(rim(oval(24, 5, 8, 3), 1.6), GOLD, 5);
    },
  ],
  [
    NIGHT,
    GRASS,
    (p) => {
      p.solid(oval(36, 11, 8), SAND, 7);
      imp(p, 24, 23);
      for (const x of [3, 10]) p.solid(moved(polygon('0,0 3,0 8,6 3,12 0,12 5,6'), x - 1, 16), GOLD, 6, 1);
    },
  ],
  [
    STORM,
    STONE,
    (p) => {
      avatar(p, 0, 24, 15);
      for (const i of range(7)) p.solid(rim(oval(3 + i * 7, 28 - Math.abs(i - 3) * 3, 4.6, 3), 1.7), STONE, 6, 1);
    },
  ],
  [
    DUSK,
    WHEAT,
    (p) => {
      crown(p, 24, 26);
      for (const [x, y] of [
        [7, 20],
        [15, 9],
        [33, 9],
        [41, 20],
      ])
        soul(p, x, y);
    },
  ],
  [
    FLAME,
    WHEAT,
    (p) => {
      p.solid(star(24, 18, 11, 16, 11), FLAME, 3, 3);
      p.solid(joined([oval(24, 19, 9), both(oval(17, 11, 3))]), GOLD, 6);
      p.fill(
        joined([both(oval(20, 17, 1.4)), polygon('21,20 27,20 24,24'), stroke(1, '21,25.5 24,24 27,25.5')]),
        WOOD[0],
      );
    },
  ],
  [
    RED,
    FLAME,
    (p) => {
      for (const x of [9, 24, 39]) imp(p, x, 14);
      for (const x of [3, 17, 31, 45]) imp(p, x, 27);
    },
  ],
  [
    NIGHT,
    STONE,
    (p) => {
      for (const i of [0, 4, 1, 3, 2])
        p.edged(moved(SOUL_SHAPE, -12 + i * 10, 2 + (i % 2) * 5, 1.4), glowing(FLAME, 3, 7.4, 7), RED[0]);
    },
  ],
  [
    RED,
    STONE,
    (p) => {
      p.solid(both(polygon('15,14 8,9 7,1 13,7 20,9')), SAND, 6, 2);
      die(p, 24, 20, 6, 20);
    },
  ],
  [
    VIOLET,
    STORM,
    (p) => {
      p.fill(both(stroke(1, '12,5 17,24')), STONE[7]);
      p.fill(stroke(1, '24,5 24,16'), STONE[7]);
      p.solid(box(9, 3, 30, 3, 1), WOOD, 5, 1);
      avatar(p, 1, 24, 24);
    },
  ],
  [
    SKY,
    WHEAT,
    (p) => {
      p.solid(without(oval(24, 21, 13, 11), box(0, 0, 48, 22)), WOOD, 5, 3);
      soul(p, 24, 15);
      soul(p, 10, 8);
      soul(p, 38, 8);
    },
  ],
  [
    DUSK,
    WHEAT,
    (p) => {
      p.solid(star(24, 18, 10, 10, 7), GOLD, 6, 3);
      circling(p, ICE);
    },
  ],
  [
    NIGHT,
    STORM,
    (p) => {
      p.solid(oval(13, 9, 7), SAND, 7);
      p.solid(oval(35, 9, 7), ICE, 5);
      die(p, 14, 26, 3);
      die(p, 34, 26, 5);
    },
  ],
  [
    TEAL,
    STONE,
    (p) => {
      for (const i of range(3)) die(p, 9 + i * 15, 22 - (i % 2) * 8, 2 + i * 2);
    },
  ],
  [
    DUSK,
    STONE,
    (p) => {
      p.fill(stroke(2, curve('4,8 24,-4 44,8')), GOLD[6]);
      for (const i of range(3)) die(p, 9 + i * 15, 15 + (i % 2) * 8, 1 + i * 2);
    },
  ],
];

/** By Event, from 1; and then for the map's corner, and for the card. */
export const OMENS: readonly (readonly Sprite[])[] = DESIGNS.map(([sky, land, design], event) =>
  [0.71, 1.125].map((scale) =>
    paint(
      ACROSS,
      DOWN,
      (p) => {
        p.fill(box(0, 0, ACROSS, DOWN), fading(sky, sky.length * 0.2, sky.length * 0.72));
        p.fill(
          below((x) => 29 + Math.sin(x / 8 + event) * 2, 0, 24, ACROSS, DOWN),
          lit(land, 2.4, 2),
        );
        design(p);
        p.fill(rim(box(0, 0, ACROSS, DOWN), 1 / scale), Colour.Ink);
      },
      scale,
    ),
  ),
);
