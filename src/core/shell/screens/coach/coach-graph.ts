// The coach's graph: each seat's chance as a band of its colour, or for someone alone the score to expect.
import { drawBadge } from '../../../kit/badges.ts';
import { middleY, type Spot } from '../../../kit/spots.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { between, clamp, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { drawLine, fillRect } from '../../../machine/screen.ts';
import { chanceAt, chart } from '../../../search/chart.ts';
import { CERTAIN, SOLO_POINT } from '../../../search/judge.ts';
import { review } from '../../../search/review.ts';
import { table } from '../../session/table.ts';

/** The number of actions that a column stands for. */
export function countAt(spot: Spot, x: number): number {
  return between(0, chart.count, x - spot.x, spot.width - 1);
}

function columnOf(spot: Spot, count: number): number {
  return between(spot.x, spot.x + spot.width - 1, count, Math.max(chart.count, 1));
}

function drawScores(canvas: Canvas, spot: Spot, charted: number): void {
  let [least, most] = [chart.opening[0] - SOLO_POINT * 2, chart.opening[0] + SOLO_POINT * 2];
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
    for (let seat = 0; seat < chart.seats; seat++) {
      sum += chanceAt(countAt(spot, x), seat);
      const top =
        seat === chart.seats - 1 ? spot.y : spot.y + spot.height - ((sum * spot.height + (CERTAIN >> 1)) >> 16);
      fillRect(canvas, x, top, 1, foot - top, table.game.seatRamps[seat].mid);
      foot = top;
    }
  }
}

/** `cursor` is a number of actions, or NONE. The costliest decisions are marked. */
export function drawGraph(canvas: Canvas, spot: Spot, cursor: number): void {
  const charted = chart.done === 0 ? spot.x : columnOf(spot, chart.done) + Number(chart.done === chart.count);
  fillRect(canvas, spot.x, spot.y, spot.width, spot.height, Colour.Dusk);
  if (chart.seats === 1) drawScores(canvas, spot, charted);
  else drawChances(canvas, spot, charted);
  if (chart.seats === 2) drawLine(canvas, spot.x, middleY(spot), spot.x + spot.width - 1, middleY(spot), 2, Colour.Ink);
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
