// How much surer, or less sure, a run of forecasts should have been.
import { range } from '../src/core/machine/sections.ts';
import { SPANS } from '../src/core/search/curves.ts';
import type { Forecast } from './forecasts.ts';

const [LEAST, MOST] = [1 / 8, 8];
/** A chance that was rounded to nothing is taken to be this. */
const SLIGHTEST = 1e-5;

/** Above 0 where a greater temper would have foretold the winners better. */
function slope(forecasts: readonly Forecast[], temper: number): number {
  let sum = 0;
  for (const { rated, won } of forecasts) {
    const logs = rated.map((chance) => Math.log(Math.max(chance, SLIGHTEST)));
    const odds = logs.map((log) => Math.exp(log * temper));
    const total = odds.reduce((a, b) => a + b);
    sum += logs.reduce((part, log, seat) => part + (won[seat] - odds[seat] / total) * log, 0);
  }
  return sum;
}

/** The power to raise each chance to that makes the results likeliest. It is 1 if every forecast was even. */
export function likeliestTemper(forecasts: readonly Forecast[]): number {
  let [low, high] = [LEAST, MOST];
  while (high / low > 1.001) {
    const middle = Math.sqrt(low * high);
    const lean = slope(forecasts, middle);
    if (Math.abs(lean) < 1e-6) return middle;
    [low, high] = lean > 0 ? [middle, high] : [low, middle];
  }
  return low;
}

const ROUNDS = 12;
/** Each knot is drawn towards where it began, as if by this part of all the forecasts. */
const PRIOR = 1 / 300;

/** The knots, from 0 to 1, at which the chances that are given near each come to the wins that came. They never fall. */
export function honestCurve(forecasts: readonly Forecast[]): number[] {
  const pulls = (chance: number): [number, number][] => {
    const span = Math.min(Math.floor(chance * SPANS), SPANS - 1);
    return [
      [span, span + 1 - chance * SPANS],
      [span + 1, chance * SPANS - span],
    ];
  };
  let knots = range(SPANS + 1).map((knot) => knot / SPANS);
  for (let round = 0; round < ROUNDS; round++) {
    const [wins, given] = [0, 1].map(() => knots.map(() => forecasts.length * PRIOR));
    for (const { rated, won } of forecasts) {
      const bent = rated.map((chance) => pulls(chance).reduce((sum, [knot, pull]) => sum + knots[knot] * pull, 0));
      const total = bent.reduce((a, b) => a + b);
      for (const [seat, chance] of rated.entries()) {
        for (const [knot, pull] of pulls(chance)) {
          wins[knot] += won[seat] * pull;
          given[knot] += (bent[seat] / total) * pull;
        }
      }
    }
    knots = knots.map((knot, i) => (knot * wins[i]) / given[i]).map((_, i, all) => Math.max(...all.slice(0, i + 1)));
  }
  return knots.map((knot) => knot / knots[SPANS]);
}
