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

/** A line gives normal's share against hard with each step, from none. A step that evens them is worth LEVEL_GAP. Build time only. */
export function parseWorths(text: string): Int16Array[] {
  return sectionsOf(text).map(({ lines: [shares] }) => {
    const odds = shares.split(' ').map((share) => logOdds(Number(share)));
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
