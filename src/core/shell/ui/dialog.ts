// A window that tells something, or asks before it is done.
import { drawWindow } from '../../kit/widgets.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { Key } from '../../machine/input.ts';
import { keepLine, type Line, newLine, sayLine } from '../../machine/line.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { LINE_HEIGHT, printWrapped, rowsOf } from '../../machine/text.ts';
import { interrupt } from './guard.ts';
import { addCommand, addMenuPrompts, beginMenu, drawMenu, ROW_PITCH, updateMenu } from './menu.ts';
import { addPrompt } from './prompts.ts';
import type { Sheet } from './sheet.ts';
import { closeOnBack, isShowing, popScreen, pushScreen, type Screen, topScreen } from './stack.ts';

enum Answer {
  Yes,
  No,
}

const TEXT_WIDTH = 200;
const TOP = 62;

export const dialogText = newLine(400);
let yesLabel = '';
let onYes: (() => void) | null = null;

function menuTop(): number {
  return TOP + 14 + rowsOf(dialogText, TEXT_WIDTH) * LINE_HEIGHT;
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 60, menuTop(), 120);
  addCommand(sheet, Answer.Yes, yesLabel, '');
  if (onYes === null) {
    addPrompt(sheet, Key.Two, yesLabel);
    return;
  }
  addCommand(sheet, Answer.No, 'Cancel', '');
  addMenuPrompts(sheet, 'Cancel');
}

function update(): void {
  const chosen = updateMenu(DIALOG) !== 0;
  if (closeOnBack() || !chosen) return;
  popScreen();
  if (DIALOG.cursor === Answer.Yes && onYes !== null) onYes();
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawWindow(canvas, CENTRE - 110, TOP, 220, menuTop() - TOP + (onYes === null ? 1 : 2) * ROW_PITCH + 6, Colour.Yellow);
  printWrapped(canvas, sayLine(dialogText), CENTRE - (TEXT_WIDTH >> 1), TOP + 9, TEXT_WIDTH, 9, Colour.White);
  drawMenu(canvas, sheet, DIALOG);
}

const DIALOG: Screen = { name: 'dialog', overlay: true, layout, update, draw, cursor: Answer.Yes };

/** Cancel is under the cursor, wherever the pointer rests, so that a second press by accident does no harm. */
export function ask(question: Line, yes: string, action: (() => void) | null): void {
  if (isShowing(DIALOG)) {
    question.length = 0;
    return;
  }
  keepLine(dialogText);
  yesLabel = yes;
  onYes = action;
  interrupt();
  pushScreen(DIALOG, action === null ? Answer.Yes : Answer.No);
}

export function tell(message: Line): void {
  ask(message, 'OK', null);
}

/** Closes a message that is no longer true. */
export function withdraw(): void {
  if (topScreen() === DIALOG) popScreen();
}
