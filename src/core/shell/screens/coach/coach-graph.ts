// The coach's graph: each seat's chance as a band of its colour, or for someone alone the score to expect.
import { drawBadge } from '../../../kit/badges.ts';
import { middleY, type Spot } from '../../../kit/spots.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { between, clamp, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { drawLine, fillRect } from '../../../machine/screen.ts';
import { CERTAIN, SOLO_POINT } from '../../../search/judge.ts';
import { chanceAt, chartedCount, review } from '../../../search/review.ts';
import { table } from '../../session/table.ts';

/** The number of actions that a column stands for. */
export function countAt(spot: Spot, x: number): number {
  return between(0, review.count, x - spot.x, spot.width - 1);
}

function columnOf(spot: Spot, count: number): number {
  return between(spot.x, spot.x + spot.width - 1, count, Math.max(review.count, 1));
}

/** A chance in per cent, or a score in points. */
export function sayAmount(value: number): void {
  if (review.seats > 1) say`${Math.trunc((value * 100 + Math.sign(value) * (CERTAIN >> 1)) / CERTAIN)}%`;
  else say`${Math.trunc((value + Math.sign(value) * (SOLO_POINT >> 1)) / SOLO_POINT)}`;
}

/** A cost is never shown as nothing. */
export function sayCost(cost: number): void {
  sayAmount(Math.max(cost, review.seats > 1 ? Math.ceil(CERTAIN / 100) : SOLO_POINT));
}

function drawScores(canvas: Canvas, spot: Spot, charted: number): void {
  let [least, most] = [review.opening[0] - SOLO_POINT * 2, review.opening[0] + SOLO_POINT * 2];
  for (let x = spot.x; x < charted; x++) {
    least = Math.min(least, chanceAt(countAt(spot, x), 0) - SOLO_POINT);
    most = Math.max(most, chanceAt(countAt(spot, x), 0));
  }
  for (let x = spot.x; x < charted; x++) {
    const height = between(1, spot.height, chanceAt(countAt(spot, x), 0) - least, most - least);
    fillRect(canvas, x, spot.y + spot.height - height, 1, height, table.game.seatRamps[0].mid);
  }
}

function drawChances(canvas: Canvas, spot: Spot, charted: number): void {
  for (let x = spot.x; x < charted; x++) {
    let [sum, foot] = [0, spot.y + spot.height];
    for (let seat = 0; seat < review.seats; seat++) {
      sum += chanceAt(countAt(spot, x), seat);
      const top =
        seat === review.seats - 1 ? spot.y : spot.y + spot.height - ((sum * spot.height + (CERTAIN >> 1)) >> 16);
      fillRect(canvas, x, top, 1, foot - top, table.game.seatRamps[seat].mid);
      foot = top;
    }
  }
}

/** `cursor` is a number of actions, or NONE. The costliest decisions are marked. */
export function drawGraph(canvas: Canvas, spot: Spot, cursor: number): void {
  const charted =
    chartedCount() === 0 ? spot.x : columnOf(spot, chartedCount()) + Number(chartedCount() === review.count);
  fillRect(canvas, spot.x, spot.y, spot.width, spot.height, Colour.Dusk);
  if (review.seats === 1) drawScores(canvas, spot, charted);
  else drawChances(canvas, spot, charted);
  if (review.seats === 2)
    drawLine(canvas, spot.x, middleY(spot), spot.x + spot.width - 1, middleY(spot), 2, Colour.Ink);
  for (let i = review.blunderCount - 1; i >= 0; i--)
    drawBadge(
      canvas,
      0,
      i + 1,
      clamp(columnOf(spot, review.blunders[i].at), spot.x + 5, spot.x + spot.width - 6),
      spot.y + 5,
      Colour.Yellow,
    );
  if (cursor === NONE) return;
  fillRect(canvas, columnOf(spot, cursor) - 1, spot.y - 1, 3, spot.height + 2, Colour.Ink);
  fillRect(canvas, columnOf(spot, cursor), spot.y - 1, 1, spot.height + 2, Colour.White);
}
