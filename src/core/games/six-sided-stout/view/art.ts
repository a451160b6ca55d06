// How the diamond grid and its ingredients look.
import spritesText from '../../../../../assets/six-sided-stout/sprites.txt';
import { wave } from '../../../machine/numbers.ts';
import { Colour, GREYS } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { fillRect } from '../../../machine/screen.ts';
import { drawCentred, spriteSheet, type Sprite } from '../../../machine/sprites.ts';
import { SIDE, type Stuff } from '../rules/beer.ts';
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

export function fillDiamond(x: number, y: number, half: number, colour: Colour): void {
  for (let row = 1 - half; row < half; row++) {
    const reach = half - 1 - Math.abs(row);
    fillRect(x - reach, y + row, reach * 2 + 1, 1, colour);
  }
}

export function drawIngredient(stuff: Stuff, x: number, y: number, half: number): void {
  fillDiamond(x, y, half, GROUNDS[stuff]);
  drawCentred(ICONS[stuff], x, y, GREYS);
}

export function drawWater(clock: number): void {
  fillDiamond(MIDDLE_X, MIDDLE_Y, HALF * 2 - 1, Colour.Blue);
  fillDiamond(MIDDLE_X, MIDDLE_Y, HALF * 2 - 4, Colour.Navy);
  drawCentred(DROP, MIDDLE_X, MIDDLE_Y - 1 + wave(clock, 1), GREYS);
}

/** One cell of water. */
export function drawPool(x: number, y: number, clock: number): void {
  fillDiamond(x, y, HALF, Colour.Blue);
  for (let ripple = -1; ripple <= 1; ripple++)
    fillRect(x - 3 + wave(clock + ripple * 20, 2), y + ripple * 4, 7, 1, Colour.Sky);
}

export function drawBubbles(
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
    fillRect(left + scatter(bubble, 1, width - 1), top + height - 1 - risen, size, size, Colour.Brown);
  }
}
