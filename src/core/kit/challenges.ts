// Reads a game's puzzles or scenarios. docs/assets.md describes the file.
import { NONE } from '../machine/numbers.ts';
import { sectionsOf } from '../machine/sections.ts';
import { frozen } from '../machine/whole-values.ts';
import { startGame } from '../rules/head-starts.ts';
import { readAction, readChoices, wordsOf } from '../rules/reading.ts';
import type { Referee } from '../rules/referee.ts';
import { CHANCE, type Rules, type Seat } from '../rules/rules.ts';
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
  /** Of a puzzle: the per cent of tries by weaker CPUs that failed. A scenario has NONE. */
  readonly fails: number;
  /** No score is higher than the target. */
  readonly isProvedBest: boolean;
  /** What chance will do from the start on, in words, where the player is told. */
  readonly ahead: readonly string[];
  /** Chance's actions before the start. */
  readonly chancesBefore: number;
  /** In a puzzle that is to be won: from the start on, every line that does so against the CPU. */
  readonly wins: readonly Int32Array[];
}

/** Build time only. */
export function parseChallenges<State>(text: string, rules: Rules<State>): Challenge[] {
  return sectionsOf(text).map(
    ({ header, lines: [story, terms, options, opening, solution, ahead = '-', ...others] }) => {
      const match = /^seat=(\d) target=(\d+|win) seed=(\d+) rivals=(normal|hard)(?: fails=(\d+))?( best)?$/.exec(terms);
      if (!match || !solution)
        throw new Error(`the challenge "${header}" needs a story, its terms, options, an opening and a solution`);
      const [before, after, ...more] = [opening, solution, ...others].map((actions) =>
        actions.split(';').map((action) => readAction(rules, wordsOf(action))),
      );
      const choices = readChoices(rules, wordsOf(options));
      const state = rules.create();
      startGame(rules, state, choices);
      const chances = before.filter((action) => {
        const isChance = rules.toAct(frozen(state)) === CHANCE;
        rules.apply(state, action);
        return isChance;
      });
      return {
        name: header,
        story,
        choices,
        seat: Number(match[1]),
        target: match[2] === 'win' ? NONE : Number(match[2]),
        seed: Number(match[3]),
        rivals: match[4] === 'hard' ? Level.Hard : Level.Normal,
        solution: Int32Array.from([...before, ...after]),
        start: before.length,
        fails: Number(match[5] ?? NONE),
        isProvedBest: !!match[6],
        ahead: ahead === '-' ? [] : ahead.split(', '),
        chancesBefore: chances.length,
        wins: [after, ...more].map((line) => Int32Array.from(line)),
      };
    },
  );
}

/** Whether the finished game that the referee holds meets the goal. A tie is no win. */
export function isMet({ seat, target }: Challenge, referee: Referee): boolean {
  return target === NONE ? referee.winners() === 1 << seat : referee.score(seat) >= target;
}

/** How many of a game's actions can be judged by the odds: all, unless it is a puzzle whose player was told what was to come. */
export function unforetold(
  challenges: readonly Challenge[],
  choices: Int32Array,
  actions: Int32Array,
  count: number,
): number {
  const puzzle = challenges.find(
    ({ ahead, start, solution, choices: own }) =>
      ahead.length > 0 &&
      start <= count &&
      own.every((choice, i) => choice === choices[i]) &&
      solution.every((action, i) => i >= start || action === actions[i]),
  );
  return puzzle?.start ?? count;
}

export const GRADES: readonly string[] = ['Easy', 'Medium', 'Hard', 'Fiendish'];
/** By grade, the least per cent of weaker CPUs' tries that fail. */
const LEAST_FAILS = Int8Array.of(0, 45, 70, 95);

export function gradeOf(fails: number): number {
  return LEAST_FAILS.findLastIndex((least) => fails >= least);
}
