// How a Horror Vacui card looks.
import spritesText from '../../../../../assets/horror-vacui/sprites.txt';
import type { Canvas } from '../../../machine/canvas.ts';
import { BLUES, BROWNS, Colour, GREENS, GREYS, PURPLES, type Ramp } from '../../../machine/palette.ts';
import { fillRect, fillRounded, outline } from '../../../machine/screen.ts';
import { drawCentred, drawSprite, drawStretched, type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import { Card, WATER } from '../rules.ts';

export const sprite = spriteSheet(spritesText);

export const SEAT_RAMPS: readonly Ramp[] = [BLUES, BROWNS];
export const HEAT: Ramp = { dark: Colour.Red, mid: Colour.Orange, light: Colour.Yellow };
export const FROST: Ramp = { dark: Colour.Blue, mid: Colour.Sky, light: Colour.Ice };
export const CARD_RAMPS: readonly Ramp[] = [GREENS, HEAT, FROST, FROST, HEAT];
export const CARD_NAMES: readonly string[] = ['Normal', 'Hot', 'Cold', 'Ice Age', 'Inferno'];

const TEMPERATURES = ['normal', 'hot', 'cold'];
export const BADGES: readonly Sprite[] = TEMPERATURES.map(sprite);
export const EMBLEMS: readonly (readonly Sprite[])[] = ['water', 'earth'].map((owner) =>
  [...TEMPERATURES.map((temperature) => `${owner}-${temperature}`), 'ice-age', 'inferno'].map(sprite),
);
const VACUUM = sprite('vacuum');
export const REMOVED = sprite('removed');

function drawFrame(
  canvas: Canvas,
  left: number,
  top: number,
  width: number,
  height: number,
  border: Ramp,
  ground: Colour,
): void {
  fillRounded(canvas, left + 1, top + 1, width, height, Colour.Ink);
  fillRounded(canvas, left, top, width, height, border.mid);
  fillRect(canvas, left + 1, top, width - 2, 1, border.light);
  fillRect(canvas, left + 1, top + height - 1, width - 2, 1, border.dark);
  fillRounded(canvas, left + 3, top + 3, width - 6, height - 6, ground);
}

/** Flames rise from a Hot card's foot, and icicles hang from a Cold card's head. */
function drawFringe(
  canvas: Canvas,
  card: Card,
  left: number,
  top: number,
  width: number,
  height: number,
  clock: number,
): void {
  for (let x = 3; x < width - 4; x += 3) {
    const length = 1 + ((x * 5 + (card === Card.Hot ? clock >> 3 : 0)) & 3);
    if (card === Card.Hot) fillRect(canvas, left + x, top + height - 3 - length, 2, length, Colour.Orange);
    else fillRect(canvas, left + x, top + 3, 2, length, Colour.Ice);
  }
}

/** Centred on `x` and `y`. `shown` is the width that it has while it turns over. */
export function drawCard(
  canvas: Canvas,
  owner: number,
  card: Card,
  x: number,
  y: number,
  width: number,
  shown: number,
  clock: number,
): void {
  const height = width + 4;
  const left = x - (shown >> 1);
  const top = y - (height >> 1);
  if (shown < 3) return;
  drawFrame(canvas, left, top, shown, height, CARD_RAMPS[card], owner === WATER ? Colour.Navy : Colour.Umber);
  const emblem = EMBLEMS[owner][card];
  if (shown < width) {
    drawStretched(canvas, emblem, x, y + 1, ((emblem.width * shown) / width) | 0, emblem.height, GREYS);
    return;
  }
  if (card === Card.Hot || card === Card.Cold) drawFringe(canvas, card, left, top, width, height, clock);
  drawCentred(canvas, emblem, x, y + 1, GREYS);
  if (card < BADGES.length) drawSprite(canvas, BADGES[card], left, top);
}

export function drawCardBack(canvas: Canvas, x: number, y: number, width: number, shown: number): void {
  if (shown < 3) return;
  drawFrame(canvas, x - (shown >> 1), y - ((width + 4) >> 1), shown, width + 4, PURPLES, Colour.Plum);
  drawStretched(canvas, VACUUM, x, y, ((VACUUM.width * shown) / width) | 0, VACUUM.height, GREYS);
}

export function drawEmptyCell(canvas: Canvas, x: number, y: number, width: number, border: Colour): void {
  fillRounded(canvas, x - (width >> 1), y - ((width + 4) >> 1), width, width + 4, Colour.Ink);
  outline(canvas, x - (width >> 1), y - ((width + 4) >> 1), width, width + 4, border);
}
