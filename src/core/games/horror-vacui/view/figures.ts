// Water and Earth in person, at each temperature, and the small things that pass between cards.
import { Colour, type Hue } from '../../../machine/palette.ts';
import type { Sprite } from '../../../machine/sprites.ts';
import { BRICK, FLAME, GOLD, GRASS, ICE, LEAF, RED, ROSE, SAND, SEA, VIOLET, WOOD } from '../../../paint/hues.ts';
import { glowing, lit } from '../../../paint/inks.ts';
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
  turned,
  within,
} from '../../../paint/shapes.ts';
import { Card, WATER } from '../rules.ts';

const DROP = joined([oval(18, 24, 10.5, 10), polygon('18.5,4.5 25,18 11,18')], 4);
const CLOD = joined([box(6, 14, 24, 20, 7), oval(18, 29, 13, 5)], 2);
const both = (shape: Shape): Shape => paired(shape, 18);

/** `ink` is for a Hot face, which may be charred. */
function face(p: Painting, card: Card, beat: number, y: number, ink: Colour): void {
  if (card === Card.Hot) {
    p.fill(both(stroke(1.5, `11.5,${y - 2} 15,${y} 11.5,${y + 2}`)), ink);
    p.fill(oval(18, y + 5, 2.6, 2 + beat * 0.6), ink);
    p.fill(oval(18, y + 6.4, 1.7, 1.3), ROSE[5]);
  } else if (card === Card.Cold) {
    p.fill(both(box(11.5, y - 0.5, 4, 2)), SEA[0]);
    p.fill(stroke(1.1, `14,${y + 5} 16,${y + 4} 18,${y + 5.4} 20,${y + 4} 22,${y + 5}`), SEA[0]);
  } else {
    p.fill(both(beat === 0 ? oval(13.6, y, 1.7, 2.6) : box(11.8, y, 3.6, 1.3)), Colour.Ink);
    if (beat === 0) for (const x of [13, 22]) p.dot(x, y - 1.4, Colour.White);
    p.fill(stroke(1.2, curve(`15.3,${y + 3.6} 18,${y + 6} 20.7,${y + 3.6}`)), Colour.Ink);
    p.fill(both(oval(10.6, y + 3.6, 1.7, 1.1)), ROSE[5]);
  }
}

const TONGUES = [
  '1,35 0.5,19 4,23 4,8 10,15 13,2 18,9 24,1 26,14 32,7 32,22 35.5,18 35,35',
  '1,35 0.5,15 5,21 6,5 11,13 15,1 19,8 22,3 27,13 30,4 31.5,21 35.5,14 35,35',
];

function fire(p: Painting, shape: Shape, reach: number): void {
  p.edged(shape, glowing(FLAME, 3, 7, reach), FLAME[1]);
}

/** `beat` is 0 or 1: a flicker, a glint, or a blink. */
function figure(p: Painting, owner: number, card: Card, beat: number): void {
  const isWater = owner === WATER;
  const body = isWater ? DROP : CLOD;
  const [colours, level] = isWater ? [SEA, 5.6] : card === Card.Hot ? [BRICK, 1.4] : [WOOD, 4.4];
  if (card === Card.Hot)
    p.edged(polygon(TONGUES[beat]), isWater ? glowing(FLAME, 3, 7, 4.5) : glowing(FLAME, 1, 5, 5), FLAME[0]);
  if (card === Card.Cold) p.edged(box(3.5, 6, 29, 29, 3), lit(ICE, isWater ? 5 : 3.4, 3), ICE[0]);
  if (!isWater && card === Card.Normal)
    p.solid(
      joined([
        stroke(1.6, '18,14 18,8'),
        turned(oval(13.5, 6.5, 4.5, 2.3), 20, 14, 7),
        turned(oval(23, 5, 5, 2.5), -25, 23, 5),
      ]),
      LEAF,
      5.4,
      2,
    );
  p.edged(body, lit(colours, card === Card.Cold && isWater ? 4 : level, 7), colours[0]);
  if (isWater) p.fill(stroke(1.6, curve('15.5,12.5 12.5,16 11,20')), Colour.White);
  else if (card === Card.Hot)
    p.fill(joined([stroke(1.2, '12,14 14,17 12.5,19'), stroke(1.2, '23,14 22,17 25,19')]), FLAME[6]);
  else
    p.solid(
      joined([within(moved(CLOD, 0, -1), box(0, 0, 36, 17)), puffs('9,17,2.6 14.5,17.4,2 21,17,2.6 27,17.4,2.4')]),
      card === Card.Cold ? ICE : GRASS,
      card === Card.Cold ? 7 : 4,
      2,
    );
  face(p, card, beat, 24, isWater ? Colour.Ink : FLAME[7]);
  if (card !== Card.Cold) return;
  p.fill(
    joined([
      puffs('5,5,3 11,4,3.2 25,4,3.2 31,5,3'),
      box(4, 1.6, 28, 3.4),
      polygon('3,6 8,6 5.5,15'),
      polygon('28,6 33,6 30.5,13'),
    ]),
    Colour.White,
  );
  p.fill(beat === 0 ? stroke(1.2, '27,33 32,28') : star(30, 29, 4, 4.5, 1.2), Colour.White);
}

const flake = (x: number, reach: number, width: number): Shape => {
  const arm = stroke(width, [x, x - reach, x, x + reach]);
  const barbs = paired(stroke(width * 0.75, [x - reach * 0.28, x - reach * 0.9, x, x - reach * 0.6]), x);
  return joined(
    [0, 60, 120, 180, 240, 300].map((angle) => turned(reach > 8 ? joined([arm, barbs]) : arm, angle, x, x)),
  );
};
const flame = (lean: number): Shape =>
  joined([oval(18, 25, 11, 9.5), polygon(`7,24 8,10 13,15 ${18 + lean},1.5 23,13 28,8 29,24`)], 2);

function event(p: Painting, card: Card, beat: number): void {
  if (card === Card.IceAge) p.solid(flake(18, 15, 3), ICE, 6.4 + beat * 0.5, 1.5);
  else {
    fire(p, flame(beat * 4 - 2), 7);
    p.fill(both(polygon('11,21 16.5,24 12,26')), FLAME[0]);
    p.fill(polygon('13,28 15.5,29.5 18,28 20.5,29.5 23,28 21,32 15,32'), FLAME[0]);
  }
}

function figuresAt(scale: number): Sprite[][][] {
  const beats = (design: (p: Painting, beat: number) => void): Sprite[] =>
    [0, 1].map((beat) => paint(36, 36, (p) => design(p, beat), scale));
  const events = [Card.IceAge, Card.Inferno].map((card) => beats((p, beat) => event(p, card, beat)));
  return [0, 1].map((owner) => [
    ...[Card.Normal, Card.Hot, Card.Cold].map((card) => beats((p, beat) => figure(p, owner, card, beat))),
    ...events,
  ]);
}

/** By size from the smaller, owner, Card and beat. */
export const FIGURES: readonly (readonly (readonly (readonly Sprite[])[])[])[] = [figuresAt(0.76), figuresAt(0.95)];

/** By Card: a gem, a flame and a snowflake. */
function signsAt(scale: number): Sprite[] {
  const designs: ((p: Painting) => void)[] = [
    (p) => {
      p.fill(polygon('18,3 33,15 18,34 3,15'), LEAF[4]);
      p.fill(polygon('18,3 18,34 3,15'), LEAF[6]);
      p.fill(polygon('18,3 26,15 10,15'), LEAF[7]);
    },
    (p) => p.fill(moved(flame(0), 1.5, 2, 0.9), glowing(FLAME, 3.6, 7, 7)),
    (p) =>
      p.fill(joined([0, 60, 120].map((angle) => turned(stroke(4.2, '18,4.5 18,31.5'), angle, 18, 18))), Colour.White),
  ];
  return designs.map((design, card) =>
    paint(
      36,
      36,
      (p) => {
        design(p);
        p.outline([LEAF[0], FLAME[0], SEA[1]][card]);
      },
      scale,
    ),
  );
}

export const BADGES: readonly Sprite[] = signsAt(11 / 36);
export const SIGNS: readonly Sprite[] = signsAt(17 / 36);
export const REMOVED = paint(17, 17, (p) => p.edged(paired(stroke(3.4, '3.5,3.5 13.5,13.5'), 8.5), RED[4], Colour.Ink));
/** By owner: all its cards, which break a tie. */
export const STACKS: readonly Sprite[] = [SEA[2], SAND[5]].map((ground, owner) =>
  paint(17, 14, (p) => {
    for (const x of [1, 4, 7]) p.edged(box(x, 1, 9, 12, 1), ground, Colour.White);
    p.fill(moved(owner === WATER ? DROP : CLOD, 7.2, 1.6, 0.24), owner === WATER ? SEA[6] : WOOD[3]);
  }),
);

const halo = (p: Painting, colours: Hue, radius: number): void =>
  p.fill(turned(rim(oval(14, 14, radius, radius * 0.55), 1.4), -30, 14, 14), colours[6]);
export const VACUUM = paint(28, 28, (p) => {
  halo(p, VIOLET, 13);
  p.edged(oval(14, 14, 6), Colour.Ink, GOLD[6]);
});
