// The arrow that points to a spot, and the remotes' pointer.
import spritesText from '../../../../assets/sprites.txt';
import { findSpot, isButton, middleX, middleY, Shape, type Spot, spotAt } from '../../kit/spots.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { outline } from '../../machine/screen.ts';
import { drawSprite, spriteSheet } from '../../machine/sprites.ts';
import type { Sheet } from './sheet.ts';
import { isBlinkOn, time } from './time.ts';

const sprite = spriteSheet(spritesText);
export const POINTER = sprite('pointer');
const ARROW = sprite('arrow');
const SIDE_ARROW = sprite('side-arrow');

/** Whether an arrow at this point would seem to belong to another button. */
function isCrowded(sheet: Sheet, x: number, y: number): boolean {
  return findSpot(sheet.spots, spotAt(sheet.spots, x, y))?.shape === Shape.Box;
}

export function drawGuide(canvas: Canvas, sheet: Sheet, target: Spot): void {
  const sway = time.calm ? 0 : wave(time.clock * 2, 2);
  if (isBlinkOn()) outline(canvas, target.x - 1, target.y - 1, target.width + 2, target.height + 2, Colour.Yellow);
  if (!isButton(target)) drawSprite(canvas, ARROW, middleX(target) - 4, Math.max(middleY(target) - 14, 6) + sway);
  else if (!isCrowded(sheet, target.x - 5, middleY(target)))
    drawSprite(canvas, SIDE_ARROW, target.x - 9 + sway, middleY(target) - 4);
  else if (!isCrowded(sheet, middleX(target), target.y - 5))
    drawSprite(canvas, ARROW, middleX(target) - 4, target.y - 8 + sway);
  else drawSprite(canvas, SIDE_ARROW, target.x + (sway >> 1), middleY(target) - 4);
}
