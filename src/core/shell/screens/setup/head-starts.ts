// A head start for each seat of the game being set up.
import { drawFace } from '../../../kit/faces/portrait.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { NONE, wrap } from '../../../machine/numbers.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { headStartOf } from '../../../rules/head-starts.ts';
import { MAX_OPTIONS, MAX_SEATS } from '../../../rules/rules.ts';
import { settledRating, SETTLING_GAMES, suggestedStep, takeSuggestions } from '../../household/head-starts.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { lookIn, sayWhoFully } from '../../household/people.ts';
import { seatsOf, type Setup } from '../../household/setup.ts';
import { table } from '../../session/table.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawHeading,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  relabel,
  updateMenu,
} from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';

export const SUGGEST = MAX_SEATS;
export const DONE = SUGGEST + 1;

export function ownSetup(): Setup {
  return household.shelves[table.index].setup;
}

function seats(): number {
  return seatsOf(table.index, ownSetup());
}

function stepName(step: number): string {
  return step === 0 ? 'None' : table.game.referee.headStarts[step - 1];
}

function hasSuggestions(): boolean {
  for (let seat = 0; seat < seats(); seat++) if (suggestedStep(members, table.index, ownSetup(), seat) > 0) return true;
  return false;
}

function layout(sheet: Sheet): void {
  const setup = ownSetup();
  beginMenu(sheet, CENTRE - 90, 48, 180);
  for (let seat = 0; seat < seats(); seat++) {
    addChoice(sheet, seat, '', stepName(headStartOf(setup.choices, seat)), '');
    relabel(sheet, sayWhoFully(members, setup, seat));
  }
  addCommand(
    sheet,
    SUGGEST,
    'Use the suggestions',
    hasSuggestions()
      ? 'They come from the ratings, and from what each step is worth between CPUs.'
      : 'There are none for this table. They need two ratings that are far enough apart.',
  );
  if (!hasSuggestions()) disableRow(sheet);
  addCommand(sheet, DONE, 'Done', 'A game with a head start sets no best score.');
  addMenuPrompts(sheet, 'Done');
}

function update(): void {
  const step = updateMenu(HEAD_STARTS);
  const row = HEAD_STARTS.cursor;
  if (closeOnBack() || step === 0) return;
  noteChange();
  if (row === DONE) popScreen();
  else if (row === SUGGEST) takeSuggestions(members, table.index, ownSetup());
  else
    ownSetup().choices[MAX_OPTIONS + row] = wrap(
      headStartOf(ownSetup().choices, row) + step,
      table.game.referee.headStarts.length + 1,
    );
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const seat = HEAD_STARTS.cursor;
  drawHeading(canvas, 'Head start');
  drawMenu(canvas, sheet, HEAD_STARTS);
  for (let row = 0; row < seats(); row++)
    drawFace(canvas, lookIn(members, ownSetup(), row), sheet.spots.all[row].x - 14, sheet.spots.all[row].y + 1);
  if (seat >= SUGGEST) drawMenuHelp(canvas, sheet, HEAD_STARTS);
  else if (settledRating(members, ownSetup(), seat) !== NONE)
    drawHelp(canvas, say`Suggested: *${stepName(suggestedStep(members, table.index, ownSetup(), seat))}*.`);
  else
    drawHelp(
      canvas,
      say`A suggestion comes once a named player has finished ${SETTLING_GAMES} games against CPUs or named players.`,
    );
}

const HEAD_STARTS: Screen = { name: 'head-starts', overlay: false, layout, update, draw, cursor: 0 };

export function openHeadStarts(): void {
  pushScreen(HEAD_STARTS, hasSuggestions() ? SUGGEST : 0);
}
