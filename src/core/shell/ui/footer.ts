// The band that messages are printed on, just above the prompts.
import { type Canvas, display } from '../../machine/canvas.ts';
import { DARK } from '../../machine/palette.ts';
import { fillRect, SAFE_LEFT, SAFE_WIDTH, shadeRows } from '../../machine/screen.ts';
import { LINE_HEIGHT } from '../../machine/text.ts';
import { NIGHT } from '../../paint/hues.ts';
import { PROMPTS_TOP } from './prompts.ts';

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

/** The scenery shows through it, unless there may be text beneath. */
export function drawFooter(canvas: Canvas, top: number, isOpaque: boolean): void {
  if (isOpaque) fillRect(canvas, canvas.left, top, canvas.right - canvas.left, canvas.height - top, NIGHT[3]);
  else shadeRows(canvas, top, PROMPTS_TOP - top, DARK);
}
