// The hard CPU's real search, as the race calls it. This is in the subset.
import { CPU as VACUUM_CPU } from '../../src/core/games/horror-vacui/cpu/index.ts';
import { RULES as VACUUM } from '../../src/core/games/horror-vacui/rules.ts';
import { CPU as STORM_CPU } from '../../src/core/games/storm-clouds/cpu/index.ts';
import { RULES as STORM } from '../../src/core/games/storm-clouds/rules/index.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { frozen, type Frozen } from '../../src/core/machine/whole-values.ts';
import type { Action } from '../../src/core/rules/actions.ts';
import { CHANCE, MAX_OPTIONS, randomAction, type Rules } from '../../src/core/rules/rules.ts';
import { newSearch } from '../../src/core/search/search.ts';
import { type Cpu, Level } from '../../src/core/search/task.ts';

const TRIALS = 24;

interface Course {
  /** For each trial, the actions that lead to its position. */
  readonly records: readonly Int32Array[];
  readonly decide: (trial: number) => Action;
  readonly work: () => number;
}

/** Positions from all stages of games between normal CPUs. */
function course<State extends object>(rules: Rules<State>, cpu: Cpu<State>, stride: number): Course {
  const search = newSearch(rules, cpu);
  const choose = (state: Frozen<State>, level: Level, seed: number): Action => {
    search.begin(state, level, seed, 0, null);
    while (search.step() === NONE);
    return search.step();
  };
  const positions = range(TRIALS).map(() => rules.create());
  const records = positions.map((position, trial) => {
    const [state, random, actions] = [frozen(position), { counter: trial }, [] as Action[]];
    rules.start(position, new Int32Array(MAX_OPTIONS));
    while (actions.length < ((trial * 5 + 6) % 12) * stride || rules.toAct(state) === CHANCE) {
      const action =
        rules.toAct(state) === CHANCE ? randomAction(rules, state, random) : choose(state, Level.Normal, trial);
      rules.apply(position, action);
      actions.push(action);
    }
    return Int32Array.from(actions);
  });
  return { records, decide: (trial) => choose(frozen(positions[trial]), Level.Hard, trial), work: () => search.work() };
}

const COURSES = [course(VACUUM, VACUUM_CPU, 2), course(STORM, STORM_CPU, 4)];

export const trials = (): number => TRIALS;
export const record = (game: number, trial: number): Int32Array => COURSES[game].records[trial];
export const decide = (game: number, trial: number): number => COURSES[game].decide(trial);
export const work = (game: number): number => COURSES[game].work();
