// The arrow that points to a spot, and the remotes' pointer.
import spritesText from '../../../../assets/sprites.txt';
import { blink, scene } from '../../kit/scene.ts';
import { findSpot, isButton, middleX, middleY, Shape, type Spot, spotAt } from '../../kit/spots.ts';
import { wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { outline } from '../../machine/screen.ts';
import { drawSprite, spriteSheet } from '../../machine/sprites.ts';

const sprite = spriteSheet(spritesText);
export const POINTER = sprite('pointer');
const ARROW = sprite('arrow');
const SIDE_ARROW = sprite('side-arrow');

/** Whether an arrow at this point would seem to belong to another button. */
function isCrowded(x: number, y: number): boolean {
  return findSpot(spotAt(x, y))?.shape === Shape.Box;
}

export function drawGuide(target: Spot): void {
  const sway = scene.calm ? 0 : wave(scene.clock * 2, 2);
  if (blink()) outline(target.x - 1, target.y - 1, target.width + 2, target.height + 2, Colour.Yellow);
  if (!isButton(target)) drawSprite(ARROW, middleX(target) - 4, Math.max(middleY(target) - 14, 6) + sway);
  else if (!isCrowded(target.x - 5, middleY(target))) drawSprite(SIDE_ARROW, target.x - 9 + sway, middleY(target) - 4);
  else if (!isCrowded(middleX(target), target.y - 5)) drawSprite(ARROW, middleX(target) - 4, target.y - 8 + sway);
  else drawSprite(SIDE_ARROW, target.x + (sway >> 1), middleY(target) - 4);
}
