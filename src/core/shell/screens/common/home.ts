// The Home menu, over any screen.
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Key } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { printLarge } from '../../../machine/text.ts';
import { canSave, saveNow } from '../../saves/storage.ts';
import { hasOverflowed, table } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { addCommand, addMenuPrompts, beginMenu, drawMenu, drawMenuHelp, updateMenu } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';

enum Item {
  Quit,
  Title,
  Resume,
}

interface Home {
  /** The program is to save and end. */
  leaving: boolean;
}

export const home: Home = { leaving: false };

export function leave(): void {
  if (home.leaving) return;
  home.leaving = true;
  saveNow();
}

function quittingHelp(): string {
  if (home.leaving) return 'Saving…';
  if (!canSave()) return 'Leave. Nothing can be saved, so games in progress will be lost.';
  return hasOverflowed() && table.match.inProgress
    ? 'Leave. The game on the table is too long to save in full.'
    : 'Save everything, and leave.';
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 60, 90, 120);
  addCommand(sheet, Item.Quit, 'Quit', quittingHelp());
  addCommand(sheet, Item.Title, 'Title screen', 'Games in progress are kept.');
  addCommand(sheet, Item.Resume, 'Resume', 'Close this menu.');
  addMenuPrompts(sheet, 'Resume');
  addPrompt(sheet, Key.Home, 'Quit');
}

function update(): void {
  const chosen = updateMenu(HOME) !== 0;
  if (closeOnBack()) return;
  if (wasPressed(Key.Home) || (chosen && HOME.cursor === Item.Quit)) leave();
  else if (chosen && HOME.cursor === Item.Title) goTo('title');
  else if (chosen) popScreen();
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawWindow(canvas, CENTRE - 70, 62, 140, 79, Colour.Sky);
  printLarge(canvas, say`Home`, CENTRE, 69, 2, GOLDS);
  drawMenu(canvas, sheet, HOME);
  drawMenuHelp(canvas, sheet, HOME);
}

const HOME: Screen = { name: 'home', overlay: true, layout, update, draw, cursor: Item.Quit };

export function openHome(): void {
  pushScreen(HOME, Item.Quit);
}
