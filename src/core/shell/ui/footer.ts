// The band that messages are printed on, just above the prompts.
import { type Canvas, display } from '../../machine/canvas.ts';
import { DARK } from '../../machine/palette.ts';
import { fillRect, SAFE_LEFT, SAFE_WIDTH, shadeRows } from '../../machine/screen.ts';
import { LINE_HEIGHT } from '../../machine/text.ts';
import { NIGHT } from '../../paint/hues.ts';
import { PROMPTS_TOP } from './prompts.ts';

/** Two are the rule. A reason that names places on a map may need a third. */
export const MOST_ROWS = 3;

export function footerLeft(): number {
  return SAFE_LEFT - display.room;
}

export function footerWidth(): number {
  return SAFE_WIDTH + display.room * 2;
}

/** Where the first of so many rows is printed. */
export function footerY(rows: number): number {
  return PROMPTS_TOP + 1 - rows * LINE_HEIGHT;
}

/** Where the band for so many rows begins. */
export function footerTop(rows: number): number {
  return footerY(rows) - 4 + Math.min(rows, 2);
}

/** The scenery shows through it, unless there may be text beneath. */
export function drawFooter(canvas: Canvas, top: number, isOpaque: boolean): void {
  if (isOpaque) fillRect(canvas, canvas.left, top, canvas.right - canvas.left, canvas.height - top, NIGHT[3]);
  else shadeRows(canvas, top, PROMPTS_TOP - top, DARK);
}
