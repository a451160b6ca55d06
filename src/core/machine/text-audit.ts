// Knows where text is, and counts any that a player could not read: cut off, outside the safe area, over other text, or not in the font.
import { type Canvas, display } from './canvas.ts';
import { SAFE_BOTTOM, SAFE_LEFT, SAFE_RIGHT, SAFE_TOP } from './screen.ts';

interface TextAudit {
  /** Only tests turn this on. */
  enabled: boolean;
  faults: number;
  /** The top left of the latest text that was noted when a fault was found. */
  x: number;
  y: number;
}

export const textAudit: TextAudit = { enabled: false, faults: 0, x: 0, y: 0 };

/** Left, top, right and bottom of each row of text on the top layer. */
const boxes = new Int16Array(4 * 256);
let used = 0;

/** Call on covering the picture, or part of it: text from here on may lie over earlier text. */
export function beginTextLayer(): void {
  used = 0;
}

export function noteTextFault(): void {
  if (textAudit.enabled) textAudit.faults++;
}

/** Whether a part of the canvas has text on it, or just beside it. */
export function hasText(canvas: Canvas, left: number, top: number, width: number, height: number): boolean {
  const [x, y] = [canvas.x + left, canvas.y + top];
  for (let i = 0; i < used; i += 4)
    if (x <= boxes[i + 2] && x + width >= boxes[i] && y < boxes[i + 3] && y + height > boxes[i + 1]) return true;
  return false;
}

function audit(canvas: Canvas, left: number, top: number, width: number, height: number): void {
  const [x, y] = [canvas.x + left - display.wing, canvas.y + top];
  if (textAudit.faults === 0) [textAudit.x, textAudit.y] = [x, y];
  if (left < canvas.left || left + width > canvas.right || top < canvas.top || top + height > canvas.bottom)
    noteTextFault();
  if (x < SAFE_LEFT - display.room || x + width > SAFE_RIGHT + display.room || y < SAFE_TOP || y + height > SAFE_BOTTOM)
    noteTextFault();
  if (hasText(canvas, left, top, width, height)) noteTextFault();
}

export function noteText(canvas: Canvas, left: number, top: number, width: number, height: number): void {
  if (textAudit.enabled) audit(canvas, left, top, width, height);
  if (used === boxes.length) return;
  boxes[used++] = canvas.x + left;
  boxes[used++] = canvas.y + top;
  boxes[used++] = canvas.x + left + width;
  boxes[used++] = canvas.y + top + height;
}
