// Reads a game's puzzles or scenarios. docs/assets.md describes the file.
import { NONE } from '../machine/numbers.ts';
import { sectionsOf } from '../machine/sections.ts';
import { readAction, readChoices, wordsOf } from '../rules/reading.ts';
import type { Referee } from '../rules/referee.ts';
import type { Rulebook, Seat } from '../rules/rules.ts';
import { Level } from '../search/task.ts';

export interface Challenge {
  readonly name: string;
  readonly story: string;
  readonly choices: Int32Array;
  readonly seat: Seat;
  /** The score to reach, or NONE to win. */
  readonly target: number;
  /** It fixes the dice, and the choices of the CPU that plays the other seats. */
  readonly seed: number;
  readonly rivals: Level;
  /** A whole game that meets the goal. The challenge begins after the first `start` actions. */
  readonly solution: Int32Array;
  readonly start: number;
}

/** Build time only. */
export function parseChallenges(text: string, rules: Rulebook): Challenge[] {
  return sectionsOf(text).map(({ header, lines: [story, terms, options, opening, solution] }) => {
    const match = /^seat=(\d) target=(\d+|win) seed=(\d+) rivals=(normal|hard)$/.exec(terms);
    if (!match || !solution)
      throw new Error(`the challenge "${header}" needs a story, its terms, options, an opening and a solution`);
    const [before, after] = [opening, solution].map((actions) =>
      actions.split(';').map((action) => readAction(rules, wordsOf(action))),
    );
    return {
      name: header,
      story,
      choices: readChoices(rules, wordsOf(options)),
      seat: Number(match[1]),
      target: match[2] === 'win' ? NONE : Number(match[2]),
      seed: Number(match[3]),
      rivals: match[4] === 'hard' ? Level.Hard : Level.Normal,
      solution: Int32Array.from([...before, ...after]),
      start: before.length,
    };
  });
}

/** Whether the finished game that the referee holds meets the goal. A tie is no win. */
export function isMet({ seat, target }: Challenge, referee: Referee): boolean {
  return target === NONE ? referee.winners() === 1 << seat : referee.score(seat) >= target;
}
