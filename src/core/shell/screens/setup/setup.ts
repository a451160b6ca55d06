// A game's options, and who plays each seat.
import { GAMES } from '../../../games/list.ts';
import { findSpot } from '../../../kit/spots.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { wrap } from '../../../machine/numbers.ts';
import { GOLDS } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { printLarge } from '../../../machine/text.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import { hasHeadStart } from '../../../rules/head-starts.ts';
import { MAX_OPTIONS, MAX_SEATS, NOBODY, type Option, renewChoices, type Seat } from '../../../rules/rules.ts';
import { LONG_CODE, newDeal, readCode, Reading, sayCode, SHORT_CODE } from '../../household/codes.ts';
import { recallHeadStarts, rememberHeadStarts, suggestedStep } from '../../household/head-starts.ts';
import { members, noteChange } from '../../household/household.ts';
import { sayWho, stepSeat, unseatDoubles } from '../../household/people.ts';
import { copySetup, newSetup, PERSON, seatsOf } from '../../household/setup.ts';
import { CODED } from '../../occasions/coded.ts';
import { FREE } from '../../occasions/free.ts';
import { propose } from '../../occasions/proposals.ts';
import { freshSeed } from '../../session/flow.ts';
import { table } from '../../session/table.ts';
import { currentPad, wasPressed } from '../../ui/controls.ts';
import { ask } from '../../ui/dialog.ts';
import { endGuard } from '../../ui/guard.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginColumn,
  beginMenu,
  disableRow,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  placeCommand,
  updateMenu,
} from '../../ui/menu.ts';
import { addPrompt } from '../../ui/prompts.ts';
import { forgetControllers } from '../../ui/seating.ts';
import { front, type Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { openToJoiners, updateJoining } from '../common/joining.ts';
import { complain, openKeyboard, typed } from '../common/keyboard.ts';
import { SEAT_HELP } from '../common/seat-row.ts';
import { openHeadStarts, ownSetup } from './head-starts.ts';
import { addSeats, drawRoom, drawSeat, stepsBackAt } from './seats.ts';

export const FIRST_SEAT = MAX_OPTIONS;
export const START = FIRST_SEAT + MAX_SEATS;
export const HEAD_STARTS = START + 1;
export const CODE = START + 2;

/** By game: the deal of a code that has been typed, until it is played or dropped. */
const codes = GAMES.map(() => ({ isHeld: false, deal: newDeal() }));
const { copy: copyDeal } = wholeValues(newDeal());
const typedDeal = newDeal();
/** The shelf's set-up, with the choices of any code. */
const shown = newSetup();

/** Call it after any change. `changed` is a seat that has changed hands, or NOBODY. */
function settle(changed: Seat): void {
  const { isHeld, deal } = codes[table.index];
  const setup = ownSetup();
  shown.choices.set(isHeld ? deal.choices : setup.choices);
  unseatDoubles(members, setup, seatsOf(table.index, shown));
  recallHeadStarts(members, table.index, setup, changed);
  copySetup(shown, setup);
  if (isHeld) shown.choices.set(deal.choices);
}

function layout(sheet: Sheet): void {
  const { referee } = table.game;
  const seats = seatsOf(table.index, shown);
  beginMenu(sheet, CENTRE - 90, 112, 180);
  if (referee.headStarts.length === 0) addCommand(sheet, HEAD_STARTS, 'Head start', 'This game has no head starts.');
  else if (seats === 1) addCommand(sheet, HEAD_STARTS, 'Head start', 'A head start is for a game against others.');
  else addCommand(sheet, HEAD_STARTS, 'Head start', 'Let a beginner start some steps ahead.');
  placeCommand(sheet, 0, 58);
  if (seats === 1 || referee.headStarts.length === 0) disableRow(sheet);
  addCommand(sheet, START, 'Start', 'Change who plays or how, or begin.');
  placeCommand(sheet, 61, 58);
  if (codes[table.index].isHeld) addCommand(sheet, CODE, '*Drop code*', 'Play a new deal after all.');
  else addCommand(sheet, CODE, 'Deal code', "Type the code of someone else's game, to play the same deal.");
  placeCommand(sheet, 122, 58);
  beginColumn(sheet, CENTRE - 90, 132);
  for (const [i, { label, choices }] of referee.options.entries())
    addChoice(sheet, i, label, choices[shown.choices[i]].label, choices[shown.choices[i]].help);
  addSeats(sheet.spots, FIRST_SEAT, seats);
  if (!isSeat(SETUP.cursor)) addMenuPrompts(sheet, 'Back');
  else {
    addPrompt(sheet, Key.Two, 'Next player');
    addPrompt(sheet, Key.Minus, 'Previous');
    addPrompt(sheet, Key.B, 'Back');
  }
  if (!isSeat(SETUP.cursor)) addPrompt(sheet, Key.Plus, 'Join, next face');
}

function isSeat(spot: number): boolean {
  return spot >= FIRST_SEAT && spot < START;
}

/** As `updateMenu`, for the seat under the cursor. */
function seatStep(): number {
  const spot = findSpot(front.spots, SETUP.cursor);
  if (spot === null || !wasPressed(CONFIRM | Key.Minus)) return 0;
  playEffect(TICK);
  endGuard();
  return wasPressed(Key.Minus) || (currentPad().pointing && stepsBackAt(spot, currentPad().pointerX)) ? -1 : 1;
}

function useCodeUp(): void {
  codes[table.index].isHeld = false;
}

function start(): void {
  const code = codes[table.index];
  const [occasion, seed] = [code.isHeld ? CODED : FREE, code.isHeld ? code.deal.seed : freshSeed()];
  forgetControllers();
  propose(occasion, shown, seed, 0, useCodeUp);
}

function takeCode(): void {
  const reading = readCode(typed, typedDeal);
  if (reading === Reading.Newer) complain(say`That code is from a newer version of this game.`);
  else if (reading === Reading.Mistyped)
    complain(say`That is not a code. Check each character: there are ${SHORT_CODE}, or ${LONG_CODE}.`);
  else if (typedDeal.game !== table.index) complain(say`That is a code for ${GAMES[typedDeal.game].title}.`);
  else {
    codes[table.index].isHeld = true;
    copyDeal(codes[table.index].deal, typedDeal);
    SETUP.cursor = START;
    popScreen();
  }
}

/** Its options stay. */
function dropCode(): void {
  codes[table.index].isHeld = false;
  for (let i = 0; i < MAX_OPTIONS; i++) ownSetup().choices[i] = shown.choices[i];
  renewChoices(table.game.referee.options, ownSetup().choices);
  settle(NOBODY);
}

function sayStartHelp(): Line {
  const { game, index } = table;
  if (codes[index].isHeld) {
    say`The deal is that of `;
    sayCode(index, shown.choices, codes[index].deal.seed);
    return say`. Such a game is not rated, and sets no best score.`;
  }
  for (let seat = 0; seat < seatsOf(index, shown) && !hasHeadStart(shown.choices); seat++) {
    const step = suggestedStep(members, index, shown, seat);
    if (step === 0 || shown.players[seat] !== PERSON) continue;
    say`For an even game, give `;
    sayWho(members, shown, seat);
    return say` a head start of *${game.referee.headStarts[step - 1]}*.`;
  }
  return line;
}

function nextChoice({ choices }: Option, choice: number, step: number): number {
  do choice = wrap(choice + step, choices.length);
  while (choices[choice].isRetired === true);
  return choice;
}

function change(row: number, step: number): void {
  const setup = ownSetup();
  noteChange();
  if (row < FIRST_SEAT) setup.choices[row] = nextChoice(table.game.referee.options[row], setup.choices[row], step);
  else stepSeat(members, setup, seatsOf(table.index, shown), row - FIRST_SEAT, step);
  settle(row < FIRST_SEAT ? NOBODY : row - FIRST_SEAT);
}

function takeJoiners(isHeld: boolean): void {
  const { options } = table.game.referee;
  const [setup, seats] = [ownSetup(), seatsOf(table.index, shown)];
  const hasRoom =
    options.length > 0 && options[0].key === 'players' && setup.choices[0] < options[0].choices.length - 1;
  const joined = updateJoining(setup, seats, hasRoom && !isHeld);
  if (joined === seats) setup.choices[0]++;
  if (joined !== NOBODY) settle(joined);
}

function update(): void {
  const { isHeld } = codes[table.index];
  rememberHeadStarts(members, table.index, ownSetup());
  settle(NOBODY);
  takeJoiners(isHeld);
  const chosen = updateMenu(SETUP);
  const row = SETUP.cursor;
  const step = isSeat(row) ? seatStep() : chosen;
  if (closeOnBack() || step === 0) return;
  if (isHeld && (row < FIRST_SEAT || row === HEAD_STARTS))
    ask(say`That is a part of the code's deal. Drop the code, so that it can be changed?`, 'Drop the code', dropCode);
  else if (row < START) change(row, step);
  else if (row === HEAD_STARTS) openHeadStarts();
  else if (row === START) start();
  else if (isHeld) dropCode();
  else openKeyboard(line, 'Deal code', true, takeCode);
}

function saySeatHelp(seat: Seat): Line {
  say`*${table.game.sideNames[seat]}:* `;
  sayWho(members, shown, seat);
  return say`. ${SEAT_HELP[shown.players[seat]]}`;
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawRoom(canvas);
  printLarge(canvas, say`${table.game.title}`, CENTRE, 14, 2, GOLDS);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const spot = findSpot(sheet.spots, FIRST_SEAT + seat);
    if (spot !== null) drawSeat(canvas, spot, shown, seat, spot.id === SETUP.cursor);
  }
  drawMenu(canvas, sheet, SETUP);
  if (isSeat(SETUP.cursor)) drawHelp(canvas, saySeatHelp(SETUP.cursor - FIRST_SEAT));
  else if (SETUP.cursor === START && sayStartHelp().length > 0) drawHelp(canvas, line);
  else drawMenuHelp(canvas, sheet, SETUP);
}

const SETUP: Screen = { name: 'setup', overlay: false, layout, update, draw, cursor: START };

export function openSetup(): void {
  rememberHeadStarts(members, table.index, ownSetup());
  settle(NOBODY);
  openToJoiners();
  pushScreen(SETUP, START);
}

/** When the console starts. */
export function forgetCodes(): void {
  for (const code of codes) code.isHeld = false;
}
