// Counts text that a player could not read: cut off, outside the safe area, over other text, or not in the font.
import { clip, SAFE_BOTTOM, SAFE_LEFT, SAFE_RIGHT, SAFE_TOP } from './screen.ts';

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

export function noteText(x: number, y: number, width: number, height: number): void {
  if (!textAudit.enabled) return;
  if (textAudit.faults === 0) {
    textAudit.x = x;
    textAudit.y = y;
  }
  const right = x + width;
  const bottom = y + height;
  if (x < Math.max(SAFE_LEFT, clip.left) || right > Math.min(SAFE_RIGHT, clip.right)) noteTextFault();
  if (y < Math.max(SAFE_TOP, clip.top) || bottom > Math.min(SAFE_BOTTOM, clip.bottom)) noteTextFault();
  for (let i = 0; i < used; i += 4) {
    if (x <= boxes[i + 2] && right >= boxes[i] && y < boxes[i + 3] && bottom > boxes[i + 1]) noteTextFault();
  }
  if (used === boxes.length) return;
  boxes[used++] = x;
  boxes[used++] = y;
  boxes[used++] = right;
  boxes[used++] = bottom;
}
