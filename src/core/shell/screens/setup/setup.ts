// A game's options, and who plays each seat.
import { GAMES } from '../../../games/list.ts';
import { findSpot } from '../../../kit/spots.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { hasBit, NONE, wrap } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, fillRounded } from '../../../machine/screen.ts';
import { printRight } from '../../../machine/text.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import { hasHeadStart, headStartOf } from '../../../rules/head-starts.ts';
import { MAX_OPTIONS, MAX_SEATS, NOBODY, type Option, renewChoices, type Seat } from '../../../rules/rules.ts';
import { LONG_CODE, newDeal, readCode, Reading, sayCode, SHORT_CODE } from '../../household/codes.ts';
import { recallHeadStarts, rememberHeadStarts, suggestedStep } from '../../household/head-starts.ts';
import { members, noteChange } from '../../household/household.ts';
import { lookIn, sayWho, stepSeat, unseatDoubles } from '../../household/people.ts';
import { copySetup, newSetup, peopleIn, PERSON, seatsOf } from '../../household/setup.ts';
import { CODED } from '../../occasions/coded.ts';
import { FREE } from '../../occasions/free.ts';
import { propose } from '../../occasions/proposals.ts';
import { freshSeed } from '../../session/flow.ts';
import { table } from '../../session/table.ts';
import { sayController } from '../../ui/controls.ts';
import { ask } from '../../ui/dialog.ts';
import { drawFace } from '../../ui/faces.ts';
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
} from '../../ui/menu.ts';
import { forgetControllers, portToDeal } from '../../ui/seating.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { complain, openKeyboard, typed } from '../common/keyboard.ts';
import { addSeatRow } from '../common/seat-row.ts';
import { openHeadStarts, ownSetup } from './head-starts.ts';

export const FIRST_SEAT = MAX_OPTIONS;
export const START = FIRST_SEAT + MAX_SEATS;
export const HEAD_STARTS = START + 1;
export const CODE = START + 2;

/** More rows than this must close up. */
const ROOMY_ROWS = 10;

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
  const { referee, sideNames } = table.game;
  const seats = seatsOf(table.index, shown);
  const pitch = referee.options.length + seats < ROOMY_ROWS ? ROW_PITCH : ROW_PITCH - 1;
  beginMenu(sheet, CENTRE - 90, referee.options.length > 2 ? 38 : 48, 180, pitch);
  for (const [i, { label, choices }] of referee.options.entries())
    addChoice(sheet, i, label, choices[shown.choices[i]].label, choices[shown.choices[i]].help);
  for (let seat = 0; seat < seats; seat++) addSeatRow(sheet, FIRST_SEAT + seat, sideNames[seat], shown, seat);
  if (referee.headStarts.length === 0) addCommand(sheet, HEAD_STARTS, 'Head start', 'This game has no head starts.');
  else if (seats === 1) addCommand(sheet, HEAD_STARTS, 'Head start', 'A head start is for a game against others.');
  else addCommand(sheet, HEAD_STARTS, 'Head start', 'Let a beginner start some steps ahead.');
  placeCommand(sheet, 0, 58);
  if (seats === 1 || referee.headStarts.length === 0) disableRow(sheet);
  addCommand(sheet, START, 'Start', 'Change any row above, or begin.');
  placeCommand(sheet, 61, 58);
  if (codes[table.index].isHeld) addCommand(sheet, CODE, '*Drop code*', 'Play a new deal after all.');
  else addCommand(sheet, CODE, 'Deal code', "Type the code of someone else's game, to play the same deal.");
  placeCommand(sheet, 122, 58);
  addMenuPrompts(sheet, 'Back');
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

function update(): void {
  const { isHeld } = codes[table.index];
  rememberHeadStarts(members, table.index, ownSetup());
  settle(NOBODY);
  const step = updateMenu(SETUP);
  const row = SETUP.cursor;
  if (closeOnBack() || step === 0) return;
  if (isHeld && (row < FIRST_SEAT || row === HEAD_STARTS))
    ask(say`That is a part of the code's deal. Drop the code, so that it can be changed?`, 'Drop the code', dropCode);
  else if (row < START) change(row, step);
  else if (row === HEAD_STARTS) openHeadStarts();
  else if (row === START) start();
  else if (isHeld) dropCode();
  else openKeyboard(line, 'Deal code', true, takeCode);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, table.game.title);
  drawMenu(canvas, sheet, SETUP);
  if (SETUP.cursor === START && sayStartHelp().length > 0) drawHelp(canvas, line);
  else drawMenuHelp(canvas, sheet, SETUP);
  const people = peopleIn(table.index, shown);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const spot = findSpot(sheet.spots, FIRST_SEAT + seat);
    if (spot === null) continue;
    fillRounded(canvas, spot.x - 12, spot.y + 2, 9, 9, table.game.seatRamps[seat].mid);
    drawFace(canvas, lookIn(members, shown, seat), spot.x + spot.width + 2, spot.y + 1);
    const step = headStartOf(shown.choices, seat);
    if (step > 0) printRight(canvas, say`+${step}`, spot.x - 15, spot.y + 3, Colour.Lime);
    if (!hasBit(people, seat) || portToDeal(seat, people) === NONE) continue;
    sayController(portToDeal(seat, people));
    printRight(canvas, line, 304, spot.y + 3, Colour.Sky);
  }
}

const SETUP: Screen = { name: 'setup', overlay: false, layout, update, draw, cursor: START };

export function openSetup(): void {
  rememberHeadStarts(members, table.index, ownSetup());
  settle(NOBODY);
  pushScreen(SETUP, START);
}

/** When the console starts. */
export function forgetCodes(): void {
  for (const code of codes) code.isHeld = false;
}
