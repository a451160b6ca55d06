// The winner's moment: a ribbon that rises at the foot of the board once the score has been counted.
import { drawConfetti } from '../../../kit/cues/confetti.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { drawCrown } from '../../../kit/plates.ts';
import { drawSlab } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { line, say } from '../../../machine/line.ts';
import { eased, falling, hasBit, wave } from '../../../machine/numbers.ts';
import { Colour, GOLDS, PURPLES, type Ramp, SHADOW } from '../../../machine/palette.ts';
import { CENTRE, fillDisc, fillRect } from '../../../machine/screen.ts';
import { largeWidthOf, printFloating } from '../../../machine/text.ts';
import { NOBODY } from '../../../rules/rules.ts';
import { soleWinner } from '../../household/outcome.ts';
import { outcome } from '../../occasions/current.ts';
import { Cause, lineOf } from '../../session/company.ts';
import { scene, table } from '../../session/table.ts';
import { idleTime, time } from '../../ui/time.ts';
import { sayHeadline } from './score-sheet.ts';

export const BANNER_FRAMES = 200;
export const OVATION_FRAMES = 600;
const SLIDE_FRAMES = 12;
const HEIGHT = 24;
const TAIL = 14;

/** What a CPU that has won says, or else the first that has lost. It says nothing if there is none. */
export function sayLastWord(): void {
  for (let seat = 0; seat < outcome.seats && line.length === 0; seat++) {
    const remark = lineOf(seat, seat === soleWinner(outcome) ? Cause.Won : Cause.Lost);
    const speaks =
      seat === soleWinner(outcome) ||
      (!hasBit(outcome.winners, seat) &&
        (soleWinner(outcome) === NOBODY || lineOf(soleWinner(outcome), Cause.Won) === ''));
    if (speaks && remark !== '') say`${table.game.seatNames[seat]}: "${remark}"`;
  }
}

function drawRibbon(canvas: Canvas, left: number, top: number, width: number, ramp: Ramp): void {
  for (let row = 0; row < HEIGHT - 6; row++) {
    const notch = 7 - Math.min(Math.abs(row * 2 + 7 - HEIGHT) >> 1, 7);
    fillRect(canvas, left - TAIL + notch - 1, top + 5 + row, width + (TAIL - notch + 1) * 2, 2, Colour.Ink);
    fillRect(canvas, left - TAIL + notch, top + 5 + row, width + (TAIL - notch) * 2, 1, SHADOW[ramp.mid]);
  }
  drawSlab(canvas, left, top, width, HEIGHT, ramp, Colour.Ink);
}

function drawBanner(canvas: Canvas, top: number): void {
  const winner = outcome.seats === 1 ? 0 : soleWinner(outcome);
  const ramp = winner === NOBODY ? PURPLES : table.game.seatRamps[winner];
  const face = winner === NOBODY ? 0 : 44;
  sayHeadline();
  const width = largeWidthOf(line, 2) + 14 + face;
  const left = CENTRE - (width >> 1);
  drawRibbon(canvas, left, top, width, ramp);
  printFloating(canvas, line, CENTRE + (face >> 1), top + 4, 2, GOLDS);
  if (winner === NOBODY) return;
  const y = top - 18 - Math.max(wave(idleTime() * 3, 3), 0);
  fillDisc(canvas, left + 24, top + 1, 23, Colour.Ink);
  fillDisc(canvas, left + 24, top + 1, 22, Colour.Yellow);
  fillDisc(canvas, left + 24, top + 1, 20, Colour.White);
  drawFace(canvas, scene.looks[winner], left + 6, y, 3, Mood.Glad, ramp.mid);
  if (outcome.seats > 1) drawCrown(canvas, left + 24, y + 5, 3);
}

/** It rises from behind the row `foot`, which is drawn after it. */
export function drawOvation(canvas: Canvas, age: number, foot: number): void {
  const sunk = eased(56, 0, age, SLIDE_FRAMES) + falling(0, 56, age - BANNER_FRAMES + SLIDE_FRAMES, SLIDE_FRAMES);
  if (!time.calm && age < OVATION_FRAMES) drawConfetti(canvas, age, 1);
  if (age < BANNER_FRAMES) drawBanner(canvas, foot - HEIGHT + (time.calm ? 0 : sunk));
}
