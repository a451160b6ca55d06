// Who won and why, and what to do next.
import { type Challenge, isMet } from '../../kit/challenges.ts';
import { NAME_WIDTH } from '../../kit/names.ts';
import { addSpot, spots } from '../../kit/spots.ts';
import { drawButton, drawWindow } from '../../kit/widgets.ts';
import { CONFIRM, Key } from '../../machine/input.ts';
import { line, type Line, say } from '../../machine/line.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { Colour, GOLDS, GREYS } from '../../machine/palette.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../machine/screen.ts';
import { SELECT, sound } from '../../machine/sounds.ts';
import { playEffect, playMusic } from '../../machine/synth.ts';
import { LINE_HEIGHT, print, printLarge, printWithin, printWrapped, rowsOf } from '../../machine/text.ts';
import { wasPressed } from '../controls.ts';
import { cup } from '../family/cup.ts';
import { drawFace, lookIn } from '../family/people.ts';
import { interrupt, showSign } from '../guard.ts';
import { goTo } from '../navigation.ts';
import { addPrompt } from '../prompts.ts';
import { requestRecord } from '../saves/storage.ts';
import { closeOnBack, moveCursor, pushScreen, type Screen } from '../stack.ts';
import { sitDown } from '../table/flow.ts';
import { challengeInHand, hasOverflowed, Mode, table } from '../table/table.ts';
import { showToast } from '../toast.ts';
import { sayGoal } from './challenges.ts';
import { openCoach } from './coach.ts';
import { drawDealCode } from './play-drawing.ts';
import { askToRestart } from './restarting.ts';

export enum Item {
  Rematch,
  Watch,
  Record,
  Shelf,
  Coach,
}

const LABELS: readonly string[] = ['Rematch', 'Watch again', 'Save record', 'Shelf', 'Coach'];
const ORDER: readonly Item[] = [Item.Rematch, Item.Coach, Item.Watch, Item.Record, Item.Shelf];
const WIDTHS = Int8Array.of(56, 66, 66, 38, 44);
const GAME_OVER = sound('game-over');
const LABEL_WIDTH = 68;
const ROW_HEIGHT = 11;
const VERDICT_ROWS = 6;
const VERDICT_WIDTH = SAFE_WIDTH - 16;
/** Back and the shortcuts wait this many frames, in case someone was still pressing to skip the last move. */
const GRACE_FRAMES = 30;

let age = 0;

function sayShortfall({ seat, target }: Challenge): Line {
  const { referee, seatNames } = table.game;
  if (target !== NONE) return say`\nYou scored ${referee.score(seat)}, which is ${target - referee.score(seat)} short.`;
  if (hasBit(referee.winners(), seat)) say`\nIt is a tie, and that is no win. `;
  else if (countBits(referee.winners()) > 1) say`\nYour rivals share the win. `;
  else say`\n${seatNames[lowestBit(referee.winners())]} wins. `;
  table.game.verdict();
  return line;
}

function sayVerdict(): Line {
  const challenge = challengeInHand();
  if (challenge !== undefined) {
    say`${table.match.challenge}. ${challenge.name}: `;
    sayGoal(challenge);
    return hasSolved() ? line : sayShortfall(challenge);
  }
  table.game.verdict();
  return table.newBest ? say`\n*★ A new best score!*` : line;
}

function talliesHeight(): number {
  return table.game.tallies.reduce((sum, tally) => sum + (tally.value(0) === NONE ? 0 : ROW_HEIGHT), 0);
}

function height(): number {
  const rows = rowsOf(sayVerdict(), VERDICT_WIDTH);
  line.length = 0;
  return 86 + talliesHeight() + rows * LINE_HEIGHT;
}

function top(): number {
  return 112 - (height() >> 1);
}

function hasSolved(): boolean {
  const challenge = challengeInHand();
  return challenge !== undefined && isMet(challenge, table.game.referee);
}

function labelOf(item: Item): string {
  if (item !== Item.Rematch) return LABELS[item];
  if (table.match === cup.match) return 'Standings';
  return table.match.challenge === 0 ? LABELS[item] : hasSolved() ? 'Next' : 'Try again';
}

function layout(): void {
  const y = top() + height() - 20;
  let x = SAFE_LEFT + 5;
  for (const item of ORDER) x += addSpot(item, x, y, WIDTHS[item], 15).width + 2;
  addPrompt(Key.Two, 'Choose');
  addPrompt(Key.B, table.game.view.hasBoards && table.game.referee.seats() > 1 ? 'See the boards' : 'See the board');
  addPrompt(Key.Plus, 'Title');
  if (table.match !== cup.match) addPrompt(Key.Minus, table.match.challenge > 0 ? 'Again' : 'Rematch');
}

function choose(item: Item): void {
  playEffect(SELECT);
  if (item === Item.Rematch && table.match === cup.match) goTo('cup');
  else if (item === Item.Rematch && !hasSolved()) askToRestart();
  else if (item === Item.Rematch || item === Item.Shelf) {
    goTo('shelf');
    if (item === Item.Rematch) goTo('challenges');
  } else if (hasOverflowed()) showToast(say`This game was too long to keep, so it cannot be gone over or written.`);
  else if (item === Item.Record) requestRecord(table.game.referee, table.match);
  else if (item === Item.Coach) openCoach();
  else {
    sitDown(table.match, Mode.Review, 0);
    goTo('play');
  }
}

function update(): void {
  moveCursor(RESULTS, false);
  table.game.view.update();
  age = Math.min(age + 1, GRACE_FRAMES);
  if (age < GRACE_FRAMES && wasPressed(Key.B | Key.Plus | Key.Minus)) showSign();
  else if (closeOnBack()) return;
  else if (wasPressed(Key.Plus)) goTo('title');
  else if (wasPressed(Key.Minus)) askToRestart();
  else if (wasPressed(CONFIRM)) choose(RESULTS.cursor);
}

function drawHeadline(y: number): void {
  const game = table.game;
  const winners = game.referee.winners();
  if (table.match.challenge > 0)
    printLarge(say`${hasSolved() ? 'Solved!' : 'Not this time'}`, CENTRE, y, 2, hasSolved() ? GOLDS : GREYS);
  else if (game.referee.seats() === 1) printLarge(say`You scored ${game.referee.score(0)}`, CENTRE, y, 2, GOLDS);
  else if (countBits(winners) > 1) printLarge(say`It is a tie`, CENTRE, y, 2, GOLDS);
  else printLarge(say`${game.seatNames[lowestBit(winners)]} wins!`, CENTRE, y, 2, game.seatRamps[lowestBit(winners)]);
}

function drawTallies(y: number): void {
  const game = table.game;
  const seats = game.referee.seats();
  const width = Math.min(NAME_WIDTH + 4, ((SAFE_WIDTH - LABEL_WIDTH - 10) / seats) | 0);
  const left = CENTRE - ((LABEL_WIDTH + width * seats) >> 1);
  for (let seat = 0; seat < seats; seat++) {
    const x = left + LABEL_WIDTH + seat * width;
    fillRounded(x, y - 2, width - 1, 11, game.seatRamps[seat].dark);
    printWithin(say`${(width > NAME_WIDTH ? game.seatNames : game.briefNames)[seat]}`, x, y, width - 1, Colour.White);
  }
  let rowY = y + 14;
  for (const tally of game.tallies) {
    if (tally.value(0) === NONE) continue;
    print(say`${tally.label}`, left, rowY, Colour.Mist);
    for (let seat = 0; seat < seats; seat++) {
      const colour = seats > 1 && hasBit(game.referee.winners(), seat) ? Colour.Yellow : Colour.White;
      printWithin(say`${tally.value(seat)}`, left + LABEL_WIDTH + seat * width, rowY, width, colour);
    }
    rowY += ROW_HEIGHT;
  }
}

function draw(): void {
  const y = top();
  drawWindow(SAFE_LEFT, y, SAFE_WIDTH, height(), Colour.Gold);
  drawHeadline(y + 7);
  const winners = table.game.referee.winners();
  if (countBits(winners) === 1) drawFace(lookIn(table.match.setup, lowestBit(winners)), SAFE_LEFT + 8, y + 4, 2);
  drawDealCode(CENTRE, y + height() - 31);
  drawTallies(y + 31);
  printWrapped(sayVerdict(), SAFE_LEFT + 8, y + 50 + talliesHeight(), VERDICT_WIDTH, VERDICT_ROWS, Colour.White);
  for (let i = 0; i < LABELS.length; i++)
    drawButton(say`${labelOf(ORDER[i])}`, spots[i], true, RESULTS.cursor === ORDER[i]);
}

const RESULTS: Screen = { name: 'results', overlay: true, layout, update, draw, cursor: Item.Rematch };

export function openResults(): void {
  age = 0;
  interrupt();
  playMusic(GAME_OVER);
  pushScreen(RESULTS, Item.Rematch);
}
