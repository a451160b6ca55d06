// What each step of head start is worth, from measured play. `make head-starts` writes the tables.
import { clamp } from '../machine/numbers.ts';
import { sectionsOf } from '../machine/sections.ts';
import { editionIndex, type Option } from '../rules/rules.ts';

/** The rating from one CPU level to the next. */
export const LEVEL_GAP = 300;

function logOdds(percent: number): number {
  const share = clamp(percent, 1, 99);
  return Math.log(share / (100 - share));
}

/** More is never worse, so steps that were measured out of order or level are pooled, and a line is drawn through the pools. */
function rising(values: readonly number[]): number[] {
  const pools: { steps: number; size: number; sum: number }[] = [];
  for (const [step, value] of values.entries()) {
    const pool = { steps: step, size: 1, sum: value };
    for (let last; (last = pools.at(-1)) && last.sum / last.size >= pool.sum / pool.size; pools.pop())
      Object.assign(pool, { steps: pool.steps + last.steps, size: pool.size + last.size, sum: pool.sum + last.sum });
    pools.push(pool);
  }
  const points = pools.map(({ steps, size, sum }) => [steps / size, sum / size]);
  return values.map((_, step) => {
    const before = clamp(
      points.findLastIndex(([at]) => at <= step),
      0,
      points.length - 2,
    );
    const [[x0, y0], [x1, y1]] = points.slice(before);
    return y0 + ((y1 - y0) * (step - x0)) / (x1 - x0);
  });
}

/** A line gives normal's share against hard with each step, from none. A step that evens them is worth LEVEL_GAP. Build time only. */
export function parseWorths(text: string): Int16Array[] {
  return sectionsOf(text).map(({ lines: [shares] }) => {
    const odds = rising(shares.split(' ').map((share) => logOdds(Number(share))));
    return Int16Array.from(odds, (value) => Math.round(LEVEL_GAP * (1 - value / odds[0])));
  });
}

/** The option that each of a game's tables is for one choice of: its edition, or else its first. */
export function gaugeOf(options: readonly Option[]): number {
  return Math.max(editionIndex(options), 0);
}

/** The step whose worth is nearest to a gap in rating. */
export function stepFor(worths: Int16Array, gap: number): number {
  let best = 0;
  for (let step = 1; step < worths.length; step++)
    if (Math.abs(worths[step] - gap) < Math.abs(worths[best] - gap)) best = step;
  return best;
}
