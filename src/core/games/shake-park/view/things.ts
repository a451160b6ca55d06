// The rides, the goods and the people of a park. What is tinted takes its owner's colour, or a shirt's.
import spritesText from '../../../../../assets/shake-park/sprites.txt';
import { Colour, type Hue } from '../../../machine/palette.ts';
import { lookUp, range } from '../../../machine/sections.ts';
import { type Sprite, spriteSheet, TINT } from '../../../machine/sprites.ts';
import { FLAME, GOLD, LEAF, RED, ROSE, SAND, SEA, SKIN, STONE, VIOLET, WHEAT, WOOD } from '../../../paint/hues.ts';
import { type Ink, lit } from '../../../paint/inks.ts';
import { paint, type Painting } from '../../../paint/painting.ts';
import { box, curve, joined, oval, paired, polygon, puffs, rim, star, stroke, turned } from '../../../paint/shapes.ts';
import { Site } from '../rules/state.ts';

const SCALES = [0.54, 1];
const TURN = Math.PI * 2;
export const PHASES = 8;
export const WHEEL_RADIUS = 18;
/** Above the ground. */
export const HUB_HEIGHT = 25;

/** Stripes that fan out from a point. */
function stripes(x: number, y: number, width: number, phase: number): Ink {
  return (dab) => {
    const isTinted = Math.floor((dab.x - x) / (dab.y - y) / width + phase + 100) % 2 === 0;
    return isTinted ? TINT[dab.x > x + 7 ? 1 : 2] : dab.x > x + 7 ? STONE[6] : Colour.White;
  };
}

function stall(p: Painting, phase: number): void {
  const sway = Math.sin((phase * TURN) / PHASES) * 1.2;
  p.edged(box(10, 28, 24, 10), WOOD[1], WOOD[0]);
  p.solid(oval(22, 34, 3.2), SKIN, 7);
  p.fill(paired(box(20, 33, 1.2, 1.2), 22), Colour.Ink);
  p.fill(paired(box(9, 28, 2, 10), 22), SAND[6]);
  p.solid(box(8, 37, 28, 9, 1), WOOD, 5, 2);
  p.fill(star(22, 41.8, 5, 3.6, 1.6), GOLD[6]);
  p.edged(
    joined([
      polygon('11,20 33,20 38,28 6,28'),
      puffs('8.5,28,2.4 14,28,2.6 19.3,28,2.6 24.7,28,2.6 30,28,2.6 35.5,28,2.4'),
    ]),
    stripes(22, -8, 0.15, 0),
    TINT[0],
  );
  p.solid(turned(polygon('19,15 25,15 22,23'), sway * 6, 22, 22), SAND, 4);
  p.solid(oval(22 + sway, 13, 3.8), ROSE, 6);
}

function horse(p: Painting, x: number, y: number): void {
  p.fill(box(x - 0.5, 24, 1.1, 16), GOLD[6]);
  p.edged(
    joined([
      oval(x, y, 3.4, 1.9),
      stroke(2, [x + 2, y - 1, x + 3, y - 3.6, x + 4.6, y - 3]),
      paired(stroke(1, [x - 2, y, x - 3, y + 3.6]), x),
    ]),
    Colour.White,
    VIOLET[0],
  );
  p.fill(box(x - 1, y - 2, 2, 2), RED[4]);
}

function carousel(p: Painting, phase: number): void {
  p.edged(box(6, 24, 32, 17), VIOLET[1], VIOLET[0]);
  p.fill(box(18, 24, 8, 17), lit(GOLD, 3, 4));
  p.solid(box(3, 40, 38, 6, 2.5), TINT, 2, 2);
  p.fill(box(5, 40, 34, 1.6), GOLD[6]);
  for (let i = 0; i < 3; i++) {
    const angle = ((i + phase / PHASES) / 3 - 0.5) * Math.PI * 0.9;
    horse(p, 21 + Math.sin(angle) * 14, 34.5 + Math.sin(angle * 4) * 1.4);
  }
  p.fill(box(21.5, 4, 1.2, 8), WOOD[1]);
  p.fill(polygon([22.5, 3.6, 28, 5.4 + (phase % 4 < 2 ? 1 : 0), 22.5, 8]), GOLD[6]);
  p.edged(polygon('22,10 30,17 41,22 3,22 14,17'), stripes(22, 8, 0.42, (phase * -2) / PHASES), TINT[0]);
  p.solid(joined([box(2.5, 21.5, 39, 3), ...range(8).map((i) => oval(5 + i * 4.86, 24.4, 2.2))]), GOLD, 5, 1.5);
}

function wheel(p: Painting, phase: number): void {
  const hub = 47 - HUB_HEIGHT;
  const ends = range(8).map((i) =>
    [Math.sin, Math.cos].map((part) => part(((i + (phase * 2) / PHASES) * TURN) / 8) * WHEEL_RADIUS),
  );
  p.edged(rim(oval(22, hub, WHEEL_RADIUS + 0.8), 1.7), Colour.White, STONE[1]);
  p.fill(rim(oval(22, hub, 10), 1 / p.scale), STONE[5]);
  for (const [x, y] of ends) p.fill(stroke(1 / p.scale, [22, hub, 22 + x, hub - y]), Colour.White);
  p.solid(paired(stroke(2.2, [22, hub, 12, 44]), 22), TINT, 2, 1);
  p.solid(box(8, 43, 28, 3.2, 1), STONE, 4, 1);
  p.solid(oval(22, hub, 3), GOLD, 5);
  for (const [i, [x, y]] of ends.entries()) {
    p.edged(box(19 + x, hub - y - 1.5, 6, 5.6, 2), i % 2 === 0 ? TINT[2] : GOLD[5], Colour.Ink);
    p.fill(box(20 + x, hub - y - 0.4, 4, 1.5), Colour.White);
  }
}

const DESIGNS = new Map([
  [Site.Minor, stall],
  [Site.Medium, carousel],
  [Site.Major, wheel],
]);

/** By size, Site and phase. All stand on their lowest row. */
export const RIDES: readonly (readonly (readonly Sprite[])[])[] = SCALES.map((scale) =>
  range(Site.Major + 1).map((site) =>
    range(DESIGNS.has(site) ? PHASES : 0).map((phase) => paint(44, 47, (p) => DESIGNS.get(site)?.(p, phase), scale)),
  ),
);

const sizes = (across: number, down: number, design: (p: Painting) => void, scales = SCALES): Sprite[] =>
  scales.map((scale) => paint(across, down, design, scale));

export const WEEDS = sizes(36, 28, (p) => {
  for (const x of [5, 12, 26, 31]) p.solid(star(x, 22 + (x % 3), 5, 5, 2), WHEAT, 3, 1);
  p.solid(paired(stroke(4, '8,5 28,21'), 18), WOOD, 4, 1.5);
});
export const CONE = sizes(12, 14, (p) => {
  p.solid(joined([polygon('6,1 9.5,12 2.5,12'), box(1, 11, 10, 2)]), FLAME, 4, 2);
  p.over(box(3.5, 6, 5, 2), Colour.White);
});

const BUTTON_HUES: [Hue, number][] = [
  [WOOD, 5],
  [STONE, 6.4],
  [LEAF, 5],
];

const GOOD_DESIGNS: ((p: Painting) => void)[] = [
  (p) => {
    p.solid(box(1.5, 4, 13, 8, 2), WOOD, 4, 3);
    p.edged(oval(11.5, 8, 3, 3.8), SAND[6], WOOD[1]);
    p.dot(11.5, 8, WOOD[4]);
  },
  (p) => {
    p.solid(polygon('4,4.5 12,4.5 14.6,12 1.4,12'), STONE, 5.4, 2);
    p.fill(box(4.5, 4.5, 7, 2.4), Colour.White);
  },
  (p) => {
    p.solid(oval(8, 8, 6), GOLD, 5.4, 2);
    p.fill(box(7, 5, 2, 6), GOLD[3]);
  },
];

/** By Resource, and then by size. */
export const GOODS: readonly (readonly Sprite[])[] = GOOD_DESIGNS.map((design) => sizes(16, 16, design, [0.66, 1]));
/** The buttons in the box. Each bears its good. */
export const BUTTONS: readonly (readonly Sprite[])[] = BUTTON_HUES.map(([colours, level], resource) =>
  [0, 1].map((size) =>
    paint(
      22,
      22,
      (p) => {
        p.solid(oval(11, 11, 10), colours, level, 2.5);
        p.stamp(GOODS[resource][size], 11, 11);
      },
      [0.6, 1][size],
    ),
  ),
);

const BALLOONS = sizes(24, 26, (p) => {
  for (const [x, y, colours] of [
    [6.5, 9, RED],
    [17.5, 9, SEA],
    [12, 6.5, GOLD],
  ] as [number, number, Hue][]) {
    p.fill(stroke(1 / p.scale, curve([x, y, x, y + 9, 12, 25])), STONE[2]);
    p.solid(oval(x, y, 4.6, 5.4), colours, 5);
  }
});
const ROAD = sizes(24, 26, (p) => {
  p.edged(polygon('8,3 16,3 22.5,23 1.5,23'), STONE[3], Colour.Ink);
  p.fill(joined([box(11.4, 4, 1.4, 3), box(11, 9.5, 2, 4), box(10.8, 16, 2.6, 6)]), Colour.White);
});

/** By Shop, up to its last tile, and then by size. */
export const WARES: readonly (readonly Sprite[])[] = [
  ...[...DESIGNS.values()].map((design) => [0.34, 0.6].map((scale) => paint(44, 47, (p) => design(p, 0), scale))),
  ROAD,
  GOODS[0],
  GOODS[1],
  BALLOONS,
];

const walker = spriteSheet(spritesText);
/** Skin, and then hair. */
const CUSTOMERS = [
  [SKIN[9], WOOD[3]],
  [SKIN[6], STONE[0]],
  [SKIN[10], GOLD[5]],
  [SKIN[8], STONE[1]],
  [SKIN[10], FLAME[3]],
  [SKIN[5], WOOD[1]],
];

/** By size, person and step. */
export const PEOPLE: readonly (readonly (readonly Sprite[])[])[] = ['small', 'large'].map((size) =>
  CUSTOMERS.map(([skin, hair]) =>
    ['standing', 'walking'].map((step) => {
      const { width, height, dots } = walker(`${size}-${step}`);
      return {
        width,
        height,
        dots: dots.map((dot) => (dot === Colour.Sand ? skin : dot === Colour.Brown ? hair : dot)),
      };
    }),
  ),
);

/** For the rule pages. */
export const sprite = lookUp<Sprite>('sprite', [
  ['minor', WARES[0][1]],
  ['medium', WARES[1][1]],
  ['major', WARES[2][1]],
  ['defunct', WEEDS[1]],
]);
