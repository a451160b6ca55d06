// A head start for each seat of the game being set up.
import { spots } from '../../kit/spots.ts';
import { say } from '../../machine/line.ts';
import { NONE, wrap } from '../../machine/numbers.ts';
import { CENTRE } from '../../machine/screen.ts';
import { headStartOf } from '../../rules/head-starts.ts';
import { MAX_OPTIONS, MAX_SEATS } from '../../rules/rules.ts';
import { drawFace, lookIn, sayWhoFully } from '../family/people.ts';
import { settledRating, SETTLING_GAMES, suggestedStep, takeSuggestions } from '../family/ratings.ts';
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
} from '../menu.ts';
import { profile } from '../saves/profile.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../stack.ts';
import { table } from '../table/table.ts';

export const SUGGEST = MAX_SEATS;
export const DONE = SUGGEST + 1;

function stepName(step: number): string {
  return step === 0 ? 'None' : table.game.referee.headStarts[step - 1];
}

function hasSuggestions(): boolean {
  const seats = table.game.referee.seats();
  for (let seat = 0; seat < seats; seat++)
    if (suggestedStep(table.game, table.shelf.setup, seats, seat) > 0) return true;
  return false;
}

function layout(): void {
  const { setup } = table.shelf;
  beginMenu(CENTRE - 90, 48, 180);
  for (let seat = 0; seat < table.game.referee.seats(); seat++) {
    addChoice(seat, '', stepName(headStartOf(setup.choices, seat)), '');
    relabel(sayWhoFully(setup, seat));
  }
  addCommand(
    SUGGEST,
    'Use the suggestions',
    hasSuggestions()
      ? 'They come from the ratings, and from what each step is worth between CPUs.'
      : 'There are none for this table. They need two ratings that are far enough apart.',
  );
  if (!hasSuggestions()) disableRow();
  addCommand(DONE, 'Done', 'A game with a head start sets no best score.');
  addMenuPrompts('Done');
}

function update(): void {
  const step = updateMenu(HEAD_STARTS);
  const { game, shelf } = table;
  const row = HEAD_STARTS.cursor;
  if (closeOnBack() || step === 0) return;
  profile.changed = true;
  if (row === DONE) popScreen();
  else if (row === SUGGEST) takeSuggestions(game, shelf.setup, game.referee.seats());
  else
    shelf.setup.choices[MAX_OPTIONS + row] = wrap(
      headStartOf(shelf.setup.choices, row) + step,
      game.referee.headStarts.length + 1,
    );
}

function draw(): void {
  const { game, shelf } = table;
  const seat = HEAD_STARTS.cursor;
  drawHeading('Head start');
  drawMenu(HEAD_STARTS);
  for (let row = 0; row < game.referee.seats(); row++)
    drawFace(lookIn(shelf.setup, row), spots[row].x - 14, spots[row].y + 1);
  if (seat >= SUGGEST) drawMenuHelp(HEAD_STARTS);
  else if (settledRating(shelf.setup, seat) !== NONE)
    drawHelp(say`Suggested: *${stepName(suggestedStep(game, shelf.setup, game.referee.seats(), seat))}*.`);
  else
    drawHelp(
      say`A suggestion comes once a named player has finished ${SETTLING_GAMES} games against CPUs or named players, with no hint or undo.`,
    );
}

const HEAD_STARTS: Screen = { name: 'head-starts', overlay: false, layout, update, draw, cursor: 0 };

export function openHeadStarts(): void {
  pushScreen(HEAD_STARTS, hasSuggestions() ? SUGGEST : 0);
}
