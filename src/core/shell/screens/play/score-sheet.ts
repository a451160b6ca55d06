// The whole result, as a table in a window.
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { NAME_WIDTH } from '../../../kit/names.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREYS, type Ramp } from '../../../machine/palette.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { LINE_HEIGHT, print, printLarge, printWithin, printWrapped, rowsOf } from '../../../machine/text.ts';
import { NOBODY } from '../../../rules/rules.ts';
import { soleWinner } from '../../household/outcome.ts';
import { current, outcome } from '../../occasions/current.ts';
import { scene, table } from '../../session/table.ts';
import { drawDealCode } from './play-drawing.ts';

const LABEL_WIDTH = 68;
const ROW_HEIGHT = 11;
const VERDICT_ROWS = 6;
const VERDICT_WIDTH = SAFE_WIDTH - 16;

export function sayVerdict(): Line {
  current.occasion.sayVerdict();
  return current.isNewBest ? say`\n*★ A new best score!*` : line;
}

/** Returns its colours. */
export function sayHeadline(): Ramp {
  const { referee, seatNames, seatRamps } = table.game;
  const { isMet } = current.occasion;
  const isShared = countBits(outcome.winners) > 1;
  if (isMet !== null) say`${isMet() ? 'Solved!' : 'Not this time'}`;
  else if (outcome.isCutShort && isShared) say`Resigned`;
  else if (referee.seats() === 1) say`You scored ${referee.score(0)}`;
  else if (isShared) say`It is a tie`;
  else {
    say`${seatNames[lowestBit(outcome.winners)]} wins!`;
    return seatRamps[lowestBit(outcome.winners)];
  }
  return (isMet === null ? outcome.isCutShort : !isMet()) ? GREYS : GOLDS;
}

function talliesHeight(): number {
  return table.game.tallies.reduce((sum, tally) => sum + (tally.value(0) === NONE ? 0 : ROW_HEIGHT), 0);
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

/** It lies in the middle of the rows above `bottom`. */
export function drawScoreSheet(canvas: Canvas, bottom: number): void {
  const height = 62 + talliesHeight() + rowsOf(sayVerdict(), VERDICT_WIDTH) * LINE_HEIGHT;
  const y = (bottom + 8 - height) >> 1;
  const winner = soleWinner(outcome);
  line.length = 0;
  drawWindow(canvas, SAFE_LEFT, y, SAFE_WIDTH, height, Colour.Gold);
  const ramp = sayHeadline();
  printLarge(canvas, line, CENTRE, y + 7, 2, ramp);
  if (winner !== NOBODY)
    drawFace(canvas, scene.looks[winner], SAFE_LEFT + 8, y + 3, 2, Mood.Glad, table.game.seatRamps[winner].mid);
  drawDealCode(canvas, CENTRE, y + height - 11);
  drawTallies(canvas, y + 31);
  printWrapped(
    canvas,
    sayVerdict(),
    SAFE_LEFT + 8,
    y + 48 + talliesHeight(),
    VERDICT_WIDTH,
    VERDICT_ROWS,
    Colour.White,
  );
}
