// A game's options, and who plays each seat.
import { GAMES } from '../../games/list.ts';
import { scene } from '../../kit/scene.ts';
import { findSpot } from '../../kit/spots.ts';
import { type Line, line, say } from '../../machine/line.ts';
import { NONE, wrap } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE, fillRounded } from '../../machine/screen.ts';
import { printRight } from '../../machine/text.ts';
import { hasHeadStart, headStartOf } from '../../rules/head-starts.ts';
import { choiceOf, MAX_OPTIONS, MAX_SEATS } from '../../rules/rules.ts';
import { sayController } from '../controls.ts';
import { CODE_LENGTH, deal, readCode } from '../family/deals.ts';
import { drawFace, lookIn, sayWho, stepSeat, unseatDoubles } from '../family/people.ts';
import { suggestedStep } from '../family/ratings.ts';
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
  placeCommand,
  ROW_PITCH,
  updateMenu,
} from '../menu.ts';
import { goTo } from '../navigation.ts';
import { profile } from '../saves/profile.ts';
import { portToDeal, seatControllers } from '../seating.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../stack.ts';
import { freshSeed, startMatch } from '../table/flow.ts';
import { PERSON } from '../table/match.ts';
import { Mode, table } from '../table/table.ts';
import { openHeadStarts } from './head-starts.ts';
import { complain, openKeyboard, typed } from './keyboard.ts';
import { askToReplace } from './restarting.ts';
import { addSeatRow } from './seat-row.ts';

export const FIRST_SEAT = MAX_OPTIONS;
export const START = FIRST_SEAT + MAX_SEATS;
export const HEAD_STARTS = START + 1;
export const CODE = START + 2;

/** More rows than this must close up. */
const ROOMY_ROWS = 10;

function layout(): void {
  const referee = table.game.referee;
  const setup = table.shelf.setup;
  referee.start(setup.choices);
  trimHeadStarts();
  const pitch = referee.options.length + referee.seats() < ROOMY_ROWS ? ROW_PITCH : ROW_PITCH - 1;
  beginMenu(CENTRE - 90, referee.options.length > 2 ? 38 : 48, 180, pitch);
  for (let i = 0; i < referee.options.length; i++) {
    const choice = referee.options[i].choices[setup.choices[i]];
    addChoice(i, referee.options[i].label, choice.label, choice.help);
  }
  unseatDoubles(setup, referee.seats());
  for (let seat = 0; seat < referee.seats(); seat++)
    addSeatRow(FIRST_SEAT + seat, table.game.sideNames[seat], setup, seat);
  addCommand(HEAD_STARTS, 'Head start', 'Let a beginner start some steps ahead.');
  placeCommand(0, 58);
  if (referee.seats() === 1 || referee.headStarts.length === 0) disableRow();
  addCommand(START, 'Start', 'Change any row above, or begin.');
  placeCommand(61, 58);
  addCommand(CODE, 'Deal code', "Type the code of someone else's game, to play the same deal.");
  placeCommand(122, 58);
  addMenuPrompts('Back');
}

/** The seed of a code that has been typed, or NONE. */
let coded = NONE;

function start(): void {
  const { match, setup } = table.shelf;
  startMatch(match, setup, Mode.Play, coded === NONE ? freshSeed() : coded);
  // Whoever has a code may know its dice.
  match.helped = coded !== NONE;
  seatControllers(scene.people, true);
  goTo('play');
}

function takeCode(): void {
  if (!readCode(typed)) complain(say`That is not a code. Check each of its ${CODE_LENGTH} characters.`);
  else if (deal.game !== table.index) complain(say`That is a code for ${GAMES[deal.game].title}.`);
  else {
    const { options } = table.game.referee;
    for (const option of options.keys()) table.shelf.setup.choices[option] = choiceOf(options, deal.variant, option);
    coded = deal.seed;
    SETUP.cursor = START;
    popScreen();
  }
}

/** Seats that have left the game keep no head start, and nor does someone alone. */
function trimHeadStarts(): void {
  const seats = table.game.referee.seats();
  table.shelf.setup.choices.fill(0, MAX_OPTIONS + (seats > 1 ? seats : 0));
}

function sayStartHelp(): Line {
  const { game, shelf } = table;
  if (coded !== NONE)
    return say`${game.luck === undefined ? 'The options are' : 'The luck will be'} as in the game of that code. Such a game sets no best score.`;
  for (let seat = 0; seat < game.referee.seats() && !hasHeadStart(shelf.setup.choices); seat++) {
    const step = suggestedStep(game, shelf.setup, game.referee.seats(), seat);
    if (step === 0 || shelf.setup.players[seat] !== PERSON) continue;
    say`For an even game, give `;
    sayWho(shelf.setup, seat);
    return say` a head start of *${game.referee.headStarts[step - 1]}*.`;
  }
  return line;
}

function update(): void {
  const step = updateMenu(SETUP);
  const row = SETUP.cursor;
  const setup = table.shelf.setup;
  if (closeOnBack() || step === 0) return;
  profile.changed = true;
  if (row < FIRST_SEAT) {
    setup.choices[row] = wrap(setup.choices[row] + step, table.game.referee.options[row].choices.length);
    coded = NONE;
  } else if (row < START) stepSeat(setup, table.game.referee.seats(), row - FIRST_SEAT, step);
  else if (row === HEAD_STARTS) openHeadStarts();
  else if (row === CODE) openKeyboard(line, 'Deal code', true, takeCode);
  else if (table.shelf.match.inProgress) askToReplace('Start a new game', start);
  else start();
}

function draw(): void {
  drawHeading(table.game.title);
  drawMenu(SETUP);
  if (SETUP.cursor === START && sayStartHelp().length > 0) drawHelp(line);
  else if (SETUP.cursor === HEAD_STARTS && table.game.referee.seats() === 1)
    drawHelp(say`A head start is for a game against others.`);
  else drawMenuHelp(SETUP);
  const players = table.shelf.setup.players;
  let people = 0;
  for (let seat = 0; seat < table.game.referee.seats(); seat++) if (players[seat] === PERSON) people |= 1 << seat;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const spot = findSpot(FIRST_SEAT + seat);
    if (spot === null) continue;
    fillRounded(spot.x - 12, spot.y + 2, 9, 9, table.game.seatRamps[seat].mid);
    drawFace(lookIn(table.shelf.setup, seat), spot.x + spot.width + 2, spot.y + 1);
    const step = headStartOf(table.shelf.setup.choices, seat);
    if (step > 0) printRight(say`+${step}`, spot.x - 15, spot.y + 3, Colour.Lime);
    if (players[seat] !== PERSON || portToDeal(seat, people) === NONE) continue;
    sayController(portToDeal(seat, people));
    printRight(say``, 304, spot.y + 3, Colour.Sky);
  }
}

const SETUP: Screen = { name: 'setup', overlay: false, layout, update, draw, cursor: START };

export function openSetup(): void {
  coded = NONE;
  pushScreen(SETUP, START);
}
