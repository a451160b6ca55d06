import { GAMES } from '../../../games/list.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { print, printCentred, printRight, printWrapped } from '../../../machine/text.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawHeading } from '../../ui/menu.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen, translateClick } from '../../ui/stack.ts';

function layout(sheet: Sheet): void {
  addPrompt(sheet, Key.B, 'Close');
}

function update(): void {
  translateClick(true);
  if (!closeOnBack() && wasPressed(CONFIRM)) popScreen();
}

function draw(canvas: Canvas): void {
  drawHeading(canvas, 'Credits');
  printCentred(canvas, say`The games were designed by`, CENTRE, 40, Colour.Sky);
  let y = 56;
  for (const game of GAMES) {
    printRight(canvas, say`*${game.title}*`, 124, y, Colour.White);
    print(canvas, say`${game.designer}`, 134, y, Colour.White);
    y += 12;
  }
  say`This is an unofficial edition. Its art, music, text and house rules are its own, under the MIT licence.\n`;
  say`It is written in TypeScript and turned into C with ts2c. On the Wii it runs on libogc and GRRLIB.`;
  printWrapped(canvas, say``, 28, y + 12, 264, 6, Colour.Mist);
}

const CREDITS: Screen = { name: 'credits', overlay: false, layout, update, draw, cursor: 0 };

export function openCredits(): void {
  pushScreen(CREDITS, 0);
}
