// Continue: the chosen game's match in progress, or a list of them if it has several.
import type { Canvas } from '../../../machine/canvas.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { ownerOf, spareMatch } from '../../archive/matches.ts';
import { resume } from '../../occasions/current.ts';
import { nthInProgress } from '../../occasions/list.ts';
import { table } from '../../session/table.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  drawHeading,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  relabel,
  updateMenu,
} from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';

/** A match's spot is its place in the list. */
export const MORE = 100;

const A_PAGE = 8;

let first = 0;

function sayHowItGoesOn(): Line {
  return say`Go on from ${spareMatch.hasFaulted ? 'the move before the program went wrong' : 'exactly where you left off'}.`;
}

export function sayContinueHelp(): Line {
  if (nthInProgress(table.index, 1) !== null) return say`Several games are in progress. Choose one to go on with.`;
  nthInProgress(table.index, 0)?.describe(table.index, spareMatch);
  say`.\n`;
  return sayHowItGoesOn();
}

function resumeNth(nth: number): void {
  const occasion = nthInProgress(table.index, nth);
  if (occasion !== null) resume(occasion, ownerOf(spareMatch.setup));
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 125, 44, 250);
  for (let nth = first; nth < first + A_PAGE; nth++) {
    const occasion = nthInProgress(table.index, nth);
    if (occasion === null) break;
    addCommand(sheet, nth, '', '');
    occasion.describe(table.index, spareMatch);
    relabel(sheet, line);
  }
  if (nthInProgress(table.index, A_PAGE) !== null) addCommand(sheet, MORE, 'More', 'The other games in progress.');
  addMenuPrompts(sheet, 'Back');
}

function update(): void {
  const chosen = updateMenu(IN_PROGRESS) !== 0;
  if (closeOnBack() || !chosen) return;
  if (IN_PROGRESS.cursor !== MORE) resumeNth(IN_PROGRESS.cursor);
  else first = nthInProgress(table.index, first + A_PAGE) === null ? 0 : first + A_PAGE;
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'In progress');
  drawMenu(canvas, sheet, IN_PROGRESS);
  if (nthInProgress(table.index, IN_PROGRESS.cursor) === null) drawMenuHelp(canvas, sheet, IN_PROGRESS);
  else drawHelp(canvas, sayHowItGoesOn());
}

const IN_PROGRESS: Screen = { name: 'in-progress', overlay: false, layout, update, draw, cursor: 0 };

export function continueGame(): void {
  first = 0;
  if (nthInProgress(table.index, 1) === null) resumeNth(0);
  else pushScreen(IN_PROGRESS, 0);
}
