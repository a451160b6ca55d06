// The arrow that points to a spot, and the remotes' pointer.
import spritesText from '../../../../assets/sprites.txt';
import { findSpot, isButton, middleX, middleY, type Spot, spotAt } from '../../kit/spots.ts';
import { TABLE_BOTTOM } from '../../kit/view.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { outline, SAFE_TOP } from '../../machine/screen.ts';
import { drawCentred, type Sprite, spriteSheet } from '../../machine/sprites.ts';
import { hasText } from '../../machine/text-audit.ts';
import { mirrored } from '../../paint/painting.ts';
import type { Sheet } from './sheet.ts';
import { idleTime, isBlinkOn } from './time.ts';

const sprite = spriteSheet(spritesText);
export const POINTER = sprite('pointer');
const ARROW_SIZE = 9;
/** Those that stand above a spot, at its left, at its right and below it. */
const ARROWS: readonly Sprite[] = [
  sprite('arrow'),
  sprite('side-arrow'),
  mirrored(sprite('side-arrow')),
  sprite('up-arrow'),
];
const ACROSS = Int8Array.of(0, -1, 1, 0);
const DOWN = Int8Array.of(-1, 0, 0, 1);

function arrowX(target: Spot, side: number, gap: number): number {
  return middleX(target) + ACROSS[side] * ((target.width >> 1) + gap);
}

function arrowY(target: Spot, side: number, gap: number): number {
  return middleY(target) + DOWN[side] * ((target.height >> 1) + gap);
}

/** What speaks against a side: most of all text, and then seeming to belong to another button. */
function faultOf(canvas: Canvas, sheet: Sheet, target: Spot, side: number, gap: number): number {
  const [x, y] = [arrowX(target, side, gap), arrowY(target, side, gap)];
  const other = findSpot(sheet.spots, spotAt(sheet.spots, x, y));
  const isHidden = y < SAFE_TOP || y > TABLE_BOTTOM - 4 || x < canvas.left + 8 || x > canvas.right - 8;
  const reach = (ARROW_SIZE >> 1) + 1;
  return (
    Number(isHidden) * 4 +
    Number(hasText(canvas, x - reach, y - reach, reach * 2, reach * 2)) * 2 +
    Number(other !== null && other !== target && isButton(other))
  );
}

/** Call it after all that is printed on the board. */
export function drawGuide(canvas: Canvas, sheet: Sheet, target: Spot): void {
  const gap = isButton(target) ? 5 : 1;
  let side = 0;
  for (let other = 1; other < ARROWS.length; other++)
    if (faultOf(canvas, sheet, target, other, gap) < faultOf(canvas, sheet, target, side, gap)) side = other;
  const sway = wave(idleTime() * 2, 1);
  if (isBlinkOn()) outline(canvas, target.x - 1, target.y - 1, target.width + 2, target.height + 2, Colour.Yellow);
  drawCentred(canvas, ARROWS[side], arrowX(target, side, gap + sway), arrowY(target, side, gap + sway));
}
