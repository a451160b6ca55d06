// Turning the pages of a screen that is only read.
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { wrap } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { CARD } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { printCentred } from '../../../machine/text.ts';
import { wasPressed } from '../../ui/controls.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, type Screen, translateClick } from '../../ui/stack.ts';

export function addPagerPrompts(sheet: Sheet): void {
  addPrompt(sheet, Key.Left, 'Previous');
  addPrompt(sheet, Key.Two, 'Next');
  addPrompt(sheet, Key.B, 'Close');
}

/** The screen's cursor is its page. Confirming on the last one closes it. */
export function turnPages(screen: Screen, count: number): void {
  translateClick(true);
  if (closeOnBack() || !wasPressed(CONFIRM | Key.Left | Key.Right)) return;
  playEffect(CARD);
  if (wasPressed(CONFIRM) && screen.cursor >= count - 1) popScreen();
  else screen.cursor = wrap(screen.cursor + (wasPressed(Key.Left) ? -1 : 1), count);
}

export function drawPageNumber(canvas: Canvas, screen: Screen, count: number): void {
  printCentred(canvas, say`${screen.cursor + 1} of ${count}`, CENTRE, 205, Colour.Grey);
}
