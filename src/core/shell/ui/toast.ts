// A notice that shows for a few seconds over any screen, and asks for nothing.
import { drawWindow } from '../../kit/widgets.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { keepLine, type Line, newLine, sayLine } from '../../machine/line.ts';
import { Colour } from '../../machine/palette.ts';
import { SAFE_LEFT, SAFE_TOP, SAFE_WIDTH } from '../../machine/screen.ts';
import { LINE_HEIGHT, printWrapped, rowsOf } from '../../machine/text.ts';

const FRAMES = 300;
const TEXT_WIDTH = SAFE_WIDTH - 16;

export const toastText = newLine(128);
let framesLeft = 0;

export function showToast(_text: Line): void {
  keepLine(toastText);
  framesLeft = FRAMES;
}

export function updateToast(): void {
  if (framesLeft > 0 && --framesLeft === 0) toastText.length = 0;
}

export function drawToast(canvas: Canvas): void {
  if (toastText.length === 0) return;
  drawWindow(canvas, SAFE_LEFT, SAFE_TOP, SAFE_WIDTH, rowsOf(toastText, TEXT_WIDTH) * LINE_HEIGHT + 8, Colour.Orange);
  printWrapped(canvas, sayLine(toastText), SAFE_LEFT + 8, SAFE_TOP + 5, TEXT_WIDTH, 2, Colour.White);
}
