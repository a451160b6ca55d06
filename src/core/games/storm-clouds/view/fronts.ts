// The six kinds of weather, each a cloud with a figure of its own, and the marks that go on them.
import { unaliased } from '../../../machine/line.ts';
import { Colour, type Hue } from '../../../machine/palette.ts';
import { lookUp } from '../../../machine/sections.ts';
import { type Sprite, TINT } from '../../../machine/sprites.ts';
import { GOLD, GRASS, RED, SEA, SKY, STONE, TEAL, VIOLET } from '../../../paint/hues.ts';
import { lit } from '../../../paint/inks.ts';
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
  type Shape,
  star,
  stroke,
} from '../../../paint/shapes.ts';
import { SEAT_NAMES } from './places.ts';

const HEX = polygon('5.5,1 10,3.5 10,8.5 5.5,11 1,8.5 1,3.5');
const SCALES = [0.8, 1];
const CLOUD = joined([puffs('13,11.5,8 22,13,6.4 6.6,19,5.6 25.6,20,5.4'), box(4, 14, 24, 12.6, 5)]);

/** By seat: its hue, the level of its cloud, and its figure. */
const KINDS: [Hue, number, Shape][] = [
  [SEA, 3, joined([oval(16, 18.5, 6.4, 6), polygon('16,5.5 20.6,15 11.4,15')], 2)],
  [RED, 4, joined([star(16, 16.5, 8, 9.6, 6.2), oval(16, 16.5, 7)])],
  [
    GRASS,
    6,
    joined([
      oval(18, 16.5, 7, 6.4),
      stroke(2, '5.5,13.5 12,13.5'),
      stroke(2, '4.5,17.5 12,17.5'),
      stroke(2, '7,21.5 14,21.5'),
    ]),
  ],
  [GOLD, 3.6, joined([oval(16, 12, 9, 3.2), polygon('8,12 24,12 19,21 14,27 14,21')], 1)],
  [VIOLET, 4.8, joined([box(10, 8.5, 14, 3, 1.5), box(7, 12.6, 18, 8, 3), box(8, 21.8, 13, 3, 1.5)])],
  [TEAL, 5.6, box(9.5, 10, 13, 13.5, 1)],
];

export enum Look {
  Calm,
  Afraid,
  /** By lightning. */
  Struck,
}

function front(p: Painting, seat: number, look: Look): void {
  const [own, level, figure] = KINDS[seat];
  const colours = look === Look.Struck ? STONE : own;
  const y = seat === 0 ? 18 : seat === 3 ? 14.5 : 16;
  p.edged(CLOUD, lit(colours, look === Look.Struck ? 4 : level, 5, 2), colours[0]);
  // Pale clouds have dark figures, which parts sides that colour blindness would join.
  const isPale = level > 5 && look !== Look.Struck;
  const ink = isPale ? Colour.White : Colour.Ink;
  p.edged(
    figure,
    isPale ? lit(colours, 0.6, 2, 1.4) : lit([colours[6], colours[7], Colour.White], 1.3, 2, 1.4),
    colours[Number(!isPale)],
  );
  if (look === Look.Struck)
    p.fill(paired(paired(stroke(1.1, `11.8,${y - 1.4} 14.6,${y + 1.4}`), 13.2), 16), Colour.Ink);
  else p.fill(paired(box(12.4, y - 1.5, 1.9, 2.2), 16), ink);
  p.fill(
    look === Look.Calm ? stroke(1.1, curve([13.6, y + 2.6, 16, y + 4.8, 18.4, y + 2.6])) : oval(16, y + 3.6, 1.5, 1.6),
    isPale ? ink : colours[1],
  );
}

/** By size, seat and Look. */
export const FRONTS: readonly (readonly (readonly Sprite[])[])[] = SCALES.map((scale) =>
  KINDS.map((_, seat) =>
    [Look.Calm, Look.Afraid, Look.Struck].map((look) => paint(32, 32, (p) => front(p, seat, look), scale)),
  ),
);
/** By seat, for a small plate. */
export const EMBLEMS: readonly Sprite[] = KINDS.map(([colours, level, figure]) =>
  paint(32, 32, (p) => p.edged(figure, colours[level > 5 ? 6 : 7], Colour.Ink), 0.6),
);
/** By seat, the colours of the neck between two clouds: its edge, and its body. */
export const NECKS: readonly Hue[] = KINDS.map(([colours, level]) => [colours[0], colours[Math.round(level)]]);
export const UNCLAIMED: readonly Sprite[] = SCALES.map((scale) =>
  paint(32, 32, (p) => p.solid(CLOUD, STONE, 6.4, 5), scale),
);

export const PUFF = paint(9, 7, (p) =>
  p.edged(puffs('4.5,3.2,2.2 2.8,4.2,1.7 6.2,4.2,1.7'), lit(TINT, 3.2, 2, 1), Colour.Ink),
);
export const BOLT = paint(16, 22, (p) =>
  p.edged(polygon('7,1.5 14,1.5 10,8.5 14.5,8.5 4,20.5 6.5,12 2,12'), lit(GOLD, 6.4, 1.5), Colour.Ink),
);
export const CROSS = paint(20, 20, (p) => {
  p.fill(paired(stroke(3.4, '4,4 16,16'), 10), RED[3]);
  p.outline(Colour.White);
  p.outline(Colour.Ink);
});
export const DANGER = paint(13, 13, (p) => {
  p.edged(oval(6.5, 6.5, 5.4), Colour.White, Colour.Ink);
  p.fill(joined([box(5, 2.4, 3, 5), box(5, 8.4, 3, 2)]), RED[3]);
});
/** By seat: the tint of the hexes that are its room, and a sign for those. */
export const TINTS = [SKY[7], RED[7], GRASS[7], GOLD[5], VIOLET[6], TEAL[6]];
export const ROOMS: readonly Sprite[] = TINTS.map((tint) =>
  paint(22, 21, (p) => {
    for (const [x, y] of [
      [5.5, 0],
      [0.5, 8.5],
      [10.5, 8.5],
    ])
      p.edged(moved(HEX, x, y), tint, Colour.Ink);
  }),
);
export const SKY_ICON = paint(11, 12, (p) => p.edged(HEX, lit(SKY, 8, 2), Colour.Ink));

/** For the rule pages. */
export const sprite = lookUp<Sprite>('sprite', [
  ...SEAT_NAMES.map((name, seat): [string, Sprite] => [unaliased(name).toLowerCase(), FRONTS[0][seat][Look.Calm]]),
  ['danger', DANGER],
  ['bolt', BOLT],
  ['cross', CROSS],
]);
