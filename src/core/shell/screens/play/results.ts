// Who won and why, and what to do next.
import { NAME_WIDTH } from '../../../kit/names.ts';
import { addSpot } from '../../../kit/spots.ts';
import { drawButton, drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREYS } from '../../../machine/palette.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { SELECT, sound } from '../../../machine/sounds.ts';
import { playEffect, playMusic } from '../../../machine/synth.ts';
import { LINE_HEIGHT, print, printLarge, printWithin, printWrapped, rowsOf } from '../../../machine/text.ts';
import { NOBODY } from '../../../rules/rules.ts';
import { members } from '../../household/household.ts';
import { soleWinner } from '../../household/outcome.ts';
import { lookIn } from '../../household/people.ts';
import { current, outcome } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { whyNot } from '../../occasions/wishes.ts';
import { requestRecord } from '../../saves/storage.ts';
import { replayFrom } from '../../session/flow.ts';
import { hasOverflowed, table, updateView } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawFace } from '../../ui/faces.ts';
import { interrupt, showSign } from '../../ui/guard.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, moveCursor, pushScreen, type Screen } from '../../ui/stack.ts';
import { showToast } from '../../ui/toast.ts';
import { openCoach } from '../coach/coach.ts';
import { askToRestart } from './leaving.ts';
import { drawDealCode } from './play-drawing.ts';

export enum Item {
  Rematch,
  Watch,
  Record,
  Shelf,
  Coach,
}

const LABELS: readonly string[] = ['', 'Watch again', 'Save record', 'Shelf', 'Coach'];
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

function sayVerdict(): Line {
  current.occasion.sayVerdict();
  return current.isNewBest ? say`\n*★ A new best score!*` : line;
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

function layout(sheet: Sheet): void {
  const y = top() + height() - 20;
  let x = SAFE_LEFT + 5;
  for (const item of ORDER) x += addSpot(sheet.spots, item, x, y, WIDTHS[item], 15).width + 2;
  addPrompt(sheet, Key.Two, 'Choose');
  addPrompt(
    sheet,
    Key.B,
    table.game.view.hasBoards && table.game.referee.seats() > 1 ? 'See the boards' : 'See the board',
  );
  addPrompt(sheet, Key.Plus, 'Title');
  if (whyNot(Wish.Restart) === '') addPrompt(sheet, Key.Minus, 'Again');
}

function choose(item: Item): void {
  playEffect(SELECT);
  if (item === Item.Rematch) current.occasion.next();
  else if (item === Item.Shelf) goTo('shelf');
  else if (hasOverflowed()) showToast(say`This game was too long to keep, so it cannot be gone over or written.`);
  else if (item === Item.Record) requestRecord(table.game.referee, table.match);
  else if (item === Item.Coach) openCoach();
  else {
    replayFrom(0);
    goTo('play');
  }
}

function update(): void {
  moveCursor(RESULTS, false);
  updateView();
  age = Math.min(age + 1, GRACE_FRAMES);
  if (age < GRACE_FRAMES && wasPressed(Key.B | Key.Plus | Key.Minus)) showSign();
  else if (closeOnBack()) return;
  else if (wasPressed(Key.Plus)) goTo('title');
  else if (wasPressed(Key.Minus)) askToRestart();
  else if (wasPressed(CONFIRM)) choose(RESULTS.cursor);
}

function drawHeadline(canvas: Canvas, y: number): void {
  const game = table.game;
  const { winners } = outcome;
  const { isMet } = current.occasion;
  if (isMet !== null)
    printLarge(canvas, say`${isMet() ? 'Solved!' : 'Not this time'}`, CENTRE, y, 2, isMet() ? GOLDS : GREYS);
  else if (outcome.isCutShort && countBits(winners) > 1) printLarge(canvas, say`Resigned`, CENTRE, y, 2, GREYS);
  else if (game.referee.seats() === 1)
    printLarge(canvas, say`You scored ${game.referee.score(0)}`, CENTRE, y, 2, GOLDS);
  else if (countBits(winners) > 1) printLarge(canvas, say`It is a tie`, CENTRE, y, 2, GOLDS);
  else
    printLarge(
      canvas,
      say`${game.seatNames[lowestBit(winners)]} wins!`,
      CENTRE,
      y,
      2,
      game.seatRamps[lowestBit(winners)],
    );
}

function drawTallies(canvas: Canvas, y: number): void {
  const game = table.game;
  const seats = game.referee.seats();
  const width = Math.min(NAME_WIDTH + 4, ((SAFE_WIDTH - LABEL_WIDTH - 10) / seats) | 0);
  const left = CENTRE - ((LABEL_WIDTH + width * seats) >> 1);
  for (let seat = 0; seat < seats; seat++) {
    const x = left + LABEL_WIDTH + seat * width;
    fillRounded(canvas, x, y - 2, width - 1, 11, game.seatRamps[seat].dark);
    printWithin(
      canvas,
      say`${(width > NAME_WIDTH ? game.seatNames : game.briefNames)[seat]}`,
      x,
      y,
      width - 1,
      Colour.White,
    );
  }
  let rowY = y + 14;
  for (const tally of game.tallies) {
    if (tally.value(0) === NONE) continue;
    print(canvas, say`${tally.label}`, left, rowY, Colour.Mist);
    for (let seat = 0; seat < seats; seat++) {
      const colour = seats > 1 && hasBit(outcome.winners, seat) ? Colour.Yellow : Colour.White;
      printWithin(canvas, say`${tally.value(seat)}`, left + LABEL_WIDTH + seat * width, rowY, width, colour);
    }
    rowY += ROW_HEIGHT;
  }
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const y = top();
  drawWindow(canvas, SAFE_LEFT, y, SAFE_WIDTH, height(), Colour.Gold);
  drawHeadline(canvas, y + 7);
  const winner = soleWinner(outcome);
  if (winner !== NOBODY) drawFace(canvas, lookIn(members, table.match.setup, winner), SAFE_LEFT + 8, y + 4, 2);
  drawDealCode(canvas, CENTRE, y + height() - 31);
  drawTallies(canvas, y + 31);
  printWrapped(
    canvas,
    sayVerdict(),
    SAFE_LEFT + 8,
    y + 50 + talliesHeight(),
    VERDICT_WIDTH,
    VERDICT_ROWS,
    Colour.White,
  );
  for (let i = 0; i < LABELS.length; i++)
    drawButton(
      canvas,
      say`${ORDER[i] === Item.Rematch ? current.occasion.nextLabel() : LABELS[ORDER[i]]}`,
      sheet.spots.all[i],
      true,
      RESULTS.cursor === ORDER[i],
    );
}

const RESULTS: Screen = { name: 'results', overlay: true, layout, update, draw, cursor: Item.Rematch };

export function openResults(): void {
  age = 0;
  interrupt();
  playMusic(GAME_OVER);
  pushScreen(RESULTS, Item.Rematch);
}
