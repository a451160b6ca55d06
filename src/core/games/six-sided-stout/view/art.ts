// How the diamond grid and its ingredients look.
import spritesText from '../../../../../assets/six-sided-stout/sprites.txt';
import type { Canvas } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { Colour, GREYS } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { fillRect } from '../../../machine/screen.ts';
import { drawCentred, type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import { SIDE, Stuff } from '../rules/beer.ts';
import { STUFF_NAMES } from '../rules/verbs.ts';

export const sprite = spriteSheet(spritesText);
export const ICONS: readonly Sprite[] = STUFF_NAMES.map(sprite);
const DROP = sprite('water');
const GROUNDS: readonly Colour[] = [Colour.Forest, Colour.Plum, Colour.Gold, Colour.Orange, Colour.Tan];

export const HALF = 15;
const MIDDLE_X = 106;
const MIDDLE_Y = 101;

/** a1 is at the top, and the columns run down to the right. */
export function cellX(cell: number): number {
  return MIDDLE_X + ((cell % SIDE) - ((cell / SIDE) | 0)) * HALF;
}

export function cellY(cell: number): number {
  return MIDDLE_Y + ((cell % SIDE) + ((cell / SIDE) | 0) - SIDE + 1) * HALF;
}

export function fillDiamond(canvas: Canvas, x: number, y: number, half: number, colour: Colour): void {
  for (let row = 1 - half; row < half; row++) {
    const reach = half - 1 - Math.abs(row);
    fillRect(canvas, x - reach, y + row, reach * 2 + 1, 1, colour);
  }
}

export function drawIngredient(canvas: Canvas, stuff: Stuff, x: number, y: number, half: number): void {
  fillDiamond(canvas, x, y, half, GROUNDS[stuff]);
  drawCentred(canvas, ICONS[stuff], x, y, GREYS);
}

export function drawWater(canvas: Canvas, clock: number): void {
  fillDiamond(canvas, MIDDLE_X, MIDDLE_Y, HALF * 2 - 1, Colour.Blue);
  fillDiamond(canvas, MIDDLE_X, MIDDLE_Y, HALF * 2 - 4, Colour.Navy);
  drawCentred(canvas, DROP, MIDDLE_X, MIDDLE_Y - 1 + wave(clock, 1), GREYS);
}

/** One cell of water. */
export function drawPool(canvas: Canvas, x: number, y: number, clock: number): void {
  fillDiamond(canvas, x, y, HALF, Colour.Blue);
  for (let ripple = -1; ripple <= 1; ripple++)
    fillRect(canvas, x - 3 + wave(clock + ripple * 20, 2), y + ripple * 4, 7, 1, Colour.Sky);
}

export function drawBubbles(
  canvas: Canvas,
  left: number,
  top: number,
  width: number,
  height: number,
  count: number,
  clock: number,
): void {
  for (let bubble = 0; bubble < count; bubble++) {
    const risen = (scatter(bubble, 0, height) + ((clock * (1 + (bubble % 3))) >> 3)) % height;
    const size = 1 + (bubble & 1);
    fillRect(canvas, left + scatter(bubble, 1, width - 1), top + height - 1 - risen, size, size, Colour.Brown);
  }
}
