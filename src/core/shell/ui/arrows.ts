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
import { paint } from '../../paint/painting.ts';
import { moved, polygon, turned } from '../../paint/shapes.ts';
import type { Sheet } from './sheet.ts';
import { idleTime, isBlinkOn } from './time.ts';

export const POINTER = spriteSheet(spritesText)('pointer');
const REACH = 6;
const SHAPE = polygon('4.5,1 8.5,1 8.5,6 12.5,6 6.5,12.5 0.5,6 4.5,6');
/** Those that stand above a spot, at its left, at its right and below it. */
const ARROWS: readonly Sprite[] = [0, -90, 90, 180].map((angle) =>
  paint(15, 15, (p) => {
    p.fill(turned(moved(SHAPE, 1, 1), angle, 7.5, 7.5), Colour.Yellow);
    p.outline(Colour.Ink);
  }),
);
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
  return (
    Number(isHidden) * 4 +
    Number(hasText(canvas, x - REACH, y - REACH, REACH * 2, REACH * 2)) * 2 +
    Number(other !== null && other !== target && isButton(other))
  );
}

/** Call it after all that is printed on the board. */
export function drawGuide(canvas: Canvas, sheet: Sheet, target: Spot): void {
  const gap = isButton(target) ? 7 : 3;
  let side = 0;
  for (let other = 1; other < ARROWS.length; other++)
    if (faultOf(canvas, sheet, target, other, gap) < faultOf(canvas, sheet, target, side, gap)) side = other;
  const sway = wave(idleTime() * 2, 1);
  if (isBlinkOn()) outline(canvas, target.x - 1, target.y - 1, target.width + 2, target.height + 2, Colour.Yellow);
  drawCentred(canvas, ARROWS[side], arrowX(target, side, gap + sway), arrowY(target, side, gap + sway));
}
