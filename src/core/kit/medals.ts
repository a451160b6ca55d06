// Medals and percentiles, from the scores of measured CPU play. `make medals` writes the tables.
import { add, type Line, words } from '../machine/line.ts';
import { sectionsOf } from '../machine/sections.ts';
import type { Frozen } from '../machine/whole-values.ts';
import type { Rules } from '../rules/rules.ts';

export interface Yardstick {
  /** The median scores of the hard, normal and easy CPU, which earn gold, silver and bronze. */
  readonly medals: Int16Array;
  /** For each score, the percentage of all those games that scored less. */
  readonly percentiles: Uint8Array;
}

const MEDALS: readonly string[] = ['①', '②', '③', ''];
const MEDAL_NAMES: readonly string[] = ['Gold', 'Silver', 'Bronze'];

/** A section for each yardstick. A line is a level, then `score:games` for each score that it made. */
export function parseYardsticks(text: string): Yardstick[] {
  return sectionsOf(text).map(({ lines }) => {
    const levels = ['hard', 'normal', 'easy', 'master'].map((level) =>
      lines
        .map((line) => line.split(' '))
        .flatMap(([name, ...counts]) => (name === level ? counts.map((count) => count.split(':').map(Number)) : []))
        .flatMap(([score, games]) => Array<number>(games).fill(score)),
    );
    const all = levels.flat();
    return {
      medals: Int16Array.from(levels.slice(0, MEDAL_NAMES.length), (scores) => scores[scores.length >> 1]),
      percentiles: Uint8Array.from({ length: Math.max(...all) + 2 }, (_, score) =>
        Math.floor((100 * all.filter((other) => other < score).length) / all.length),
      ),
    };
  });
}

/** 0 for gold, and 3 for none. */
export function medalOf(yardstick: Yardstick, score: number): number {
  let medal = 0;
  while (medal < yardstick.medals.length && score < yardstick.medals[medal]) medal++;
  return medal;
}

export function percentileOf(yardstick: Yardstick, score: number): number {
  return yardstick.percentiles[Math.min(score, yardstick.percentiles.length - 1)];
}

export function sayMedal(text: Line, yardstick: Yardstick, score: number): void {
  const medal = medalOf(yardstick, score);
  if (medal < MEDAL_NAMES.length) add(text, words`${MEDALS[medal]} *${MEDAL_NAMES[medal]} medal!* `);
  add(text, words`That beats ${percentileOf(yardstick, score)}% of CPU games.\n`);
}

export function sayMedals<State>(
  text: Line,
  yardstick: Yardstick,
  rules: Rules<State>,
  state: Frozen<NoInfer<State>>,
  seatNames: readonly string[],
): void {
  if (rules.seats(state) === 1) sayMedal(text, yardstick, rules.score(state, 0));
  else {
    add(text, words`Medals, and the share of CPU games beaten:\n`);
    for (let seat = 0; seat < rules.seats(state); seat++) {
      const score = rules.score(state, seat);
      add(
        text,
        words`${seat > 0 ? ', ' : ''}${seatNames[seat]} ${MEDALS[medalOf(yardstick, score)]}${percentileOf(yardstick, score)}%`,
      );
    }
    add(text, words`.\n`);
  }
  add(text, words`Gold takes ${yardstick.medals[0]}, silver ${yardstick.medals[1]} and bronze ${yardstick.medals[2]}.`);
}

/** The JSON fields of a finished game. */
export function medalFields(yardstick: Yardstick, scores: readonly number[]): Record<string, unknown> {
  return {
    medals: scores.map((score) => MEDAL_NAMES[medalOf(yardstick, score)]?.toLowerCase() ?? null),
    percentiles: scores.map((score) => percentileOf(yardstick, score)),
  };
}
