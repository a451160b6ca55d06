// The winner's moment: a banner that crosses the board once the score has been counted.
import { drawConfetti } from '../../../kit/cues/confetti.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { drawCrown } from '../../../kit/plates.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { line, say } from '../../../machine/line.ts';
import { eased, falling, hasBit, wave } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE, fillDisc, fillRect } from '../../../machine/screen.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { largeWidthOf, printCentred, printFloating } from '../../../machine/text.ts';
import { NOBODY, type Seat } from '../../../rules/rules.ts';
import { soleWinner } from '../../household/outcome.ts';
import { outcome } from '../../occasions/current.ts';
import { Cause, lineOf } from '../../session/company.ts';
import { scene, table } from '../../session/table.ts';
import { idleTime, time } from '../../ui/time.ts';
import { sayHeadline } from './score-sheet.ts';

export const BANNER_FRAMES = 170;
export const OVATION_FRAMES = 600;
const SLIDE_FRAMES = 14;
const [TOP, HEIGHT] = [122, 50];

/** A CPU that has won, or else the first that has lost. */
function speaker(): Seat {
  const winner = soleWinner(outcome);
  if (winner !== NOBODY && lineOf(winner, Cause.Won) !== '') return winner;
  for (let seat = 0; seat < outcome.seats; seat++)
    if (!hasBit(outcome.winners, seat) && lineOf(seat, Cause.Lost) !== '') return seat;
  return NOBODY;
}

function drawBanner(canvas: Canvas, x: number): void {
  const winner = outcome.seats === 1 ? 0 : soleWinner(outcome);
  const ramp = sayHeadline();
  const width = largeWidthOf(line, 2) + (winner === NOBODY ? 0 : 50);
  const [left, across] = [x - (width >> 1), canvas.right - canvas.left];
  const edge = canvas.left + x - CENTRE;
  fillRect(canvas, edge, TOP - 3, across, HEIGHT + 6, Colour.Ink);
  fillRect(canvas, edge, TOP - 2, across, HEIGHT + 4, Colour.Yellow);
  fillRect(canvas, edge, TOP, across, HEIGHT, ramp.dark);
  printFloating(canvas, line, winner === NOBODY ? x : x + 25, TOP + 12, 2, GOLDS);
  if (winner !== NOBODY) {
    const top = TOP - 8 - Math.max(wave(idleTime() * 3, 4), 0);
    fillDisc(canvas, left + 18, TOP + 9, 24, Colour.Yellow);
    fillDisc(canvas, left + 18, TOP + 9, 22, Colour.White);
    drawFace(canvas, scene.looks[winner], left, top, 3, Mood.Glad, ramp.mid);
    if (outcome.seats > 1) drawCrown(canvas, left + 18, top + 5, 3);
  }
  const seat = speaker();
  if (seat === NOBODY || x !== CENTRE) return;
  if (seat === winner) say`"${lineOf(seat, Cause.Won)}"`;
  else say`${table.game.briefNames[seat]}: "${lineOf(seat, Cause.Lost)}"`;
  beginTextLayer();
  printCentred(canvas, line, x, TOP + 38, Colour.White);
}

export function drawOvation(canvas: Canvas, age: number): void {
  const across = time.calm ? 0 : canvas.right - canvas.left;
  const offset =
    eased(0 - across, 0, age, SLIDE_FRAMES) + falling(0, across, age - BANNER_FRAMES + SLIDE_FRAMES, SLIDE_FRAMES);
  if (age < BANNER_FRAMES) drawBanner(canvas, CENTRE + offset);
  if (!time.calm && age < OVATION_FRAMES) drawConfetti(canvas, age, 1);
}
