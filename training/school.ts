// One game's rules, CPU and networks, as the training program calls them. This is in the subset.
import { NONE } from '../src/core/machine/numbers.ts';
import { type Random, reseed } from '../src/core/machine/random.ts';
import { frozen } from '../src/core/machine/whole-values.ts';
import type { Action } from '../src/core/rules/actions.ts';
import { newReferee } from '../src/core/rules/referee.ts';
import { CHOICES, type Rules, type Seat } from '../src/core/rules/rules.ts';
import { listRows, seeNothing } from '../src/core/search/inputs.ts';
import { type Senses, spokesman } from '../src/core/search/judge.ts';
import { newSearch } from '../src/core/search/search.ts';
import { type Cpu, Level } from '../src/core/search/task.ts';

export interface School {
  readonly choices: Int32Array;
  readonly start: () => void;
  readonly apply: (action: Action) => void;
  readonly seats: () => number;
  readonly toAct: () => Seat;
  readonly winners: () => number;
  readonly roll: (seed: number, chances: number) => Action;
  /** With `work` at NONE the level thinks as it does in play. */
  readonly decide: (level: Level, seed: number, stream: number, work: number) => Action;
  /** How many frames the last decision would have taken. */
  readonly slices: () => number;
  /** Takes in the position, and returns the only seat to describe, or NONE for all. */
  readonly survey: () => Seat;
  readonly describe: (seat: Seat) => number;
  readonly outcome: (seat: Seat) => number;
  readonly network: (seat: Seat) => number;
  readonly stage: () => number;
  /** To be called once the weights have been changed. */
  readonly revise: () => void;
}

export function newSchool<State extends object>(rules: Rules<State>, cpu: Cpu<State>, senses: Senses<State>): School {
  const position = rules.create();
  const state = frozen(position);
  const referee = newReferee(rules, position);
  const search = newSearch(rules, cpu);
  const choices = new Int32Array(CHOICES);
  const dice: Random = { counter: 0 };
  let slices = 0;
  return {
    choices,
    start: () => referee.start(choices),
    apply: referee.apply,
    seats: referee.seats,
    toAct: referee.toAct,
    winners: referee.winners,
    roll(seed, chances) {
      reseed(dice, seed, chances);
      return referee.randomAction(dice);
    },
    decide(level, seed, stream, work) {
      search.begin(state, level, seed, stream, null);
      if (work !== NONE) search.allow(work);
      for (slices = 1; search.step() === NONE;) slices++;
      return search.step();
    },
    slices: () => slices,
    survey() {
      senses.survey?.(state);
      return spokesman(rules, senses, state);
    },
    describe(seat) {
      seeNothing();
      const sure = senses.describe(state, seat);
      listRows();
      return sure;
    },
    outcome: (seat) => senses.outcome(state, seat),
    network: (seat) => senses.networkOf(state, seat),
    stage: () => senses.stageOf(state),
    revise() {
      senses.networks.revision++;
    },
  };
}
