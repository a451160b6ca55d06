// How a card looks. Its ground and its figure say whose it is, and its border how warm it is.
import { type Canvas, clipped } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { BLUES, Colour, type Ramp, rampOf } from '../../../machine/palette.ts';
import { fillRect, fillRounded } from '../../../machine/screen.ts';
import { lookUp } from '../../../machine/sections.ts';
import { drawCentred, drawStretched, type Sprite } from '../../../machine/sprites.ts';
import { FLAME, GOLD, ICE, LEAF, SAND, SEA, SKY, VIOLET, WOOD } from '../../../paint/hues.ts';
import { Card } from '../rules.ts';
import { BADGES, FIGURES, SIGNS, VACUUM } from './figures.ts';

export const SEAT_RAMPS: readonly Ramp[] = [BLUES, { dark: WOOD[3], mid: GOLD[4], light: SAND[6] }];
export const HEAT = rampOf(FLAME, 4);
export const FROST: Ramp = { dark: SKY[2], mid: SKY[5], light: ICE[6] };
export const LIFE: Ramp = { dark: LEAF[3], mid: LEAF[5], light: LEAF[7] };
export const CARD_RAMPS: readonly Ramp[] = [LIFE, HEAT, FROST, FROST, HEAT];
export const CARD_NAMES: readonly string[] = ['Normal', 'Hot', 'Cold', 'Ice Age', 'Inferno'];
const BACK = rampOf(VIOLET, 4);
/** By owner: sea and sand. */
const GROUNDS: readonly Ramp[] = [
  { dark: SEA[0], mid: SEA[1], light: SEA[2] },
  { dark: SAND[3], mid: SAND[5], light: SAND[6] },
];
const NIGHT_GROUND: Ramp = { dark: VIOLET[0], mid: VIOLET[1], light: VIOLET[2] };

/** For the rule pages. */
export const sprite = lookUp<Sprite>('sprite', [
  ...['normal', 'hot', 'cold'].flatMap((name, card): [string, Sprite][] => [
    [name, SIGNS[card]],
    [`water-${name}`, FIGURES[0][0][card][0]],
    [`earth-${name}`, FIGURES[0][1][card][0]],
  ]),
  ['ice-age', FIGURES[0][0][Card.IceAge][0]],
  ['inferno', FIGURES[0][0][Card.Inferno][0]],
]);

/** The lowest that a card can be with the larger figure on it. */
const TALL = 42;

function drawBlank(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  border: Ramp,
  ground: Ramp,
): void {
  const [left, top] = [x - (width >> 1), y - (height >> 1)];
  fillRounded(canvas, left, top, width, height + 1, Colour.Ink);
  fillRounded(canvas, left + 1, top + 1, width - 2, height - 2, border.mid);
  fillRect(canvas, left + 2, top + 1, width - 4, 1, border.light);
  fillRect(canvas, left + 1, top + 2, 1, height - 4, border.light);
  fillRect(canvas, left + 2, top + height - 2, width - 4, 1, border.dark);
  if (width < 10 || height < 14) return;
  fillRounded(canvas, left + 4, top + 4, width - 8, height - 8, ground.mid);
  fillRect(canvas, left + 4, top + height - 13, width - 8, 8, ground.light);
  fillRect(canvas, left + 5, top + height - 5, width - 10, 1, ground.dark);
  fillRect(canvas, left + 5, top + 4, width - 10, 1, ground.dark);
}

/** Centred. `clock` flickers, blinks and bobs its figure. */
export function drawCard(
  canvas: Canvas,
  owner: number,
  card: Card,
  x: number,
  y: number,
  width: number,
  height: number,
  clock: number,
): void {
  const beat = card === Card.Hot || card === Card.Inferno ? (clock >> 3) & 1 : Number(clock % 200 > 190);
  const bob = card === Card.Normal && wave(clock >> 1, 8) > 3 ? 1 : 0;
  drawBlank(canvas, x, y, width, height, CARD_RAMPS[card], card < Card.IceAge ? GROUNDS[owner] : NIGHT_GROUND);
  clipped(canvas, x - (width >> 1) + 2, y - (height >> 1) + 2, width - 4, height - 4, () =>
    drawCentred(canvas, FIGURES[Number(height >= TALL)][owner][card][beat], x, y + Number(height >= TALL) - bob),
  );
  if (card < BADGES.length) drawCentred(canvas, BADGES[card], x - (width >> 1) + 5, y - (height >> 1) + 5);
}

/** A card of a size, squeezed to `across` by `down` as it turns over, lands or melts. */
export function drawSqueezed(
  canvas: Canvas,
  owner: number,
  card: Card,
  x: number,
  y: number,
  width: number,
  height: number,
  across: number,
  down: number,
): void {
  const figure = FIGURES[Number(height >= TALL)][owner][card][0];
  if (across < 4 || down < 6) return;
  drawBlank(canvas, x, y, across, down, CARD_RAMPS[card], card < Card.IceAge ? GROUNDS[owner] : NIGHT_GROUND);
  drawStretched(
    canvas,
    figure,
    x,
    y,
    Math.floor((figure.width * across) / width),
    Math.floor((figure.height * down) / height),
  );
}

export function drawCardBack(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  across: number,
): void {
  if (across < 4) return;
  drawBlank(canvas, x, y, across, height, BACK, NIGHT_GROUND);
  drawStretched(canvas, VACUUM, x, y, Math.floor((VACUUM.width * across) / width), VACUUM.height);
}
