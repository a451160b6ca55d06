// How much surer, or less sure, a run of forecasts should have been.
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
