// The questions that come before a game in progress is resigned, called off or thrown away.
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { countBits, lowestBit } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { LINE_HEIGHT, printWrapped, rowsOf } from '../../../machine/text.ts';
import { NOBODY, type Seat } from '../../../rules/rules.ts';
import { ownerOf, spareMatch } from '../../archive/matches.ts';
import { members } from '../../household/household.ts';
import { GUEST, placeIn } from '../../household/members.ts';
import { sayWho } from '../../household/people.ts';
import { NUMBERED } from '../../household/setup.ts';
import { close, current, isAtStake } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { depart, departure, makeWay } from '../../occasions/proposals.ts';
import { whyNot } from '../../occasions/wishes.ts';
import { goesOnWithout, resign } from '../../session/flow.ts';
import { type Match, peopleLeft } from '../../session/match.ts';
import { scene, table } from '../../session/table.ts';
import { ask, tell } from '../../ui/dialog.ts';
import { interrupt } from '../../ui/guard.ts';
import { addCommand, addMenuPrompts, beginMenu, drawMenu, relabel, ROW_PITCH, updateMenu } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';

/** A seat's spot is its number. */
export enum Item {
  CallOff = 100,
  Stay,
}

const TOP = 40;
const TEXT_WIDTH = 204;

const question = {
  /** It is about the game on the table, which goes on if it can. Otherwise it is about `departure`. */
  isResigning: false,
  /** As bits: the people in the game, and those who have yet to agree to call it off. */
  people: 0,
  unasked: 0,
  loser: NOBODY,
};

function matchInQuestion(): Match {
  return question.isResigning ? table.match : spareMatch;
}

function sayPerson(seat: Seat): Line {
  const { setup } = matchInQuestion();
  const isGuest = placeIn(members, setup, seat) === GUEST && setup.tags[seat] < NUMBERED;
  return isGuest ? say`${table.game.sideNames[seat]}` : sayWho(members, setup, seat);
}

function toShelf(): void {
  goTo('shelf');
}

function throwAway(): void {
  depart(0);
}

function lose(): void {
  if (!question.isResigning) depart(1 << question.loser);
  else {
    resign(question.loser);
    goTo('play');
  }
}

function askToLose(seat: Seat): void {
  question.loser = seat;
  sayPerson(seat);
  say`, do you resign? It counts as a loss`;
  ask(say`${question.isResigning && goesOnWithout(seat) ? ', and a CPU plays on in your seat' : ''}.`, 'Resign', lose);
}

function askNextToAgree(): void {
  if (question.unasked !== 0) {
    sayPerson(lowestBit(question.unasked));
    question.unasked &= question.unasked - 1;
    ask(say`, do you agree to call this game off? Nobody wins it.`, 'I agree', askNextToAgree);
    return;
  }
  if (question.isResigning) {
    close(current.occasion, table.match, false);
    toShelf();
  } else depart(0);
}

function sayGame(): Line {
  if (departure.isOnTable) return say`This game`;
  say`A game of ${table.game.title} is in progress (`;
  departure.occasion.describe(table.index, spareMatch);
  return say`). It`;
}

function sayQuestion(): Line {
  if (question.isResigning) return say`Who resigns?`;
  sayGame();
  return say` is rated, so whoever leaves it loses${whyNotCallOff() === '' ? ', unless all agree to call it off' : ''}.`;
}

function whyNotCallOff(): string {
  return (question.isResigning ? current.occasion : departure.occasion).whyNot(Wish.CallOff);
}

function menuTop(): number {
  const rows = rowsOf(sayQuestion(), TEXT_WIDTH);
  line.length = 0;
  return TOP + 12 + rows * LINE_HEIGHT;
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 70, menuTop(), 140, ROW_PITCH - 1);
  for (let left = question.people; left !== 0; left &= left - 1) {
    addCommand(sheet, lowestBit(left), '', '');
    sayPerson(lowestBit(left));
    relabel(sheet, say` resigns`);
  }
  if (whyNotCallOff() === '') addCommand(sheet, Item.CallOff, 'Call it off', '');
  addCommand(sheet, Item.Stay, 'Cancel', '');
  addMenuPrompts(sheet, 'Cancel');
}

function update(): void {
  const chosen = updateMenu(LEAVING) !== 0;
  if (closeOnBack() || !chosen) return;
  popScreen();
  question.unasked = question.people;
  if (LEAVING.cursor === Item.CallOff) askNextToAgree();
  else if (LEAVING.cursor !== Item.Stay) askToLose(LEAVING.cursor);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const last = sheet.spots.all[sheet.spots.count - 1];
  drawWindow(canvas, CENTRE - 110, TOP, 220, last.y + last.height + 6 - TOP, Colour.Yellow);
  printWrapped(canvas, sayQuestion(), CENTRE - (TEXT_WIDTH >> 1), TOP + 7, TEXT_WIDTH, 5, Colour.White);
  drawMenu(canvas, sheet, LEAVING);
}

const LEAVING: Screen = { name: 'leaving', overlay: true, layout, update, draw, cursor: Item.Stay };

function askWho(): void {
  interrupt();
  pushScreen(LEAVING, Item.Stay);
}

/** For `departure`. A CPU never agrees to call a game off, so someone alone against CPUs can only lose it. */
export function openLeaving(): void {
  question.isResigning = false;
  question.people = peopleLeft(table.index, spareMatch);
  question.loser = lowestBit(question.people);
  if (!isAtStake(departure.occasion, spareMatch) || question.people === 0) {
    sayGame();
    ask(say` will be lost. Throw it away?`, departure.label, throwAway);
  } else if (countBits(question.people) > 1) askWho();
  else {
    sayGame();
    say` is rated, so leaving it is a loss for `;
    sayPerson(question.loser);
    ask(say`. Leave it?`, departure.label, lose);
  }
}

export function askToResign(): void {
  question.isResigning = true;
  question.people = scene.people;
  if (whyNot(Wish.Resign) !== '') makeWay(current.occasion, ownerOf(table.match.setup), 'Give up', toShelf);
  else if (countBits(scene.people) > 1) askWho();
  else askToLose(lowestBit(scene.people));
}

export function askToRestart(): void {
  if (whyNot(Wish.Restart) === '') current.occasion.again();
  else tell(say`${whyNot(Wish.Restart)}`);
}
