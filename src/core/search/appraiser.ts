// What a position at the end of a line is worth to each seat, for the master's search: from the judge, or from memory.
import { clamp, NONE } from '../machine/numbers.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { MAX_SEATS, NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { CERTAIN, forecast, type Judge, shareOut, SOLO_SCALE } from './judge.ts';
import { newMemory } from './memory.ts';
import type { Task } from './task.ts';

/** The most actions in a line. */
export const MAX_HEIGHT = 24;
/** When a game is as good as decided, a lead still counts for up to this, so that play stays sensible. */
const MOST_FOR_A_LEAD = 900;
/** What it takes to make and score a finished game. */
const ENDING_CYCLES = 3500;

export interface Appraiser<State> {
  /** `only` is the one seat whose worth can change, or NONE. `unitCycles` is for a judge that gives no estimates. */
  readonly begin: (only: Seat, unitCycles: number) => void;
  /** Writes each seat's value, and adds to the task's work. Returns the cycles that it took. */
  readonly appraise: (state: Frozen<State>, actor: Seat, height: number, values: Int32Array) => number;
}

/** Build time only. */
export function newAppraiser<State>(rules: Rules<State>, judge: Judge<State>, task: Task<State>): Appraiser<State> {
  const worths = new Int32Array(MAX_SEATS);
  const memory = newMemory();
  let seats = 0;
  let only = NONE;
  let unitCycles = 0;

  /** A score is weighed as keenly everywhere as at the root, or a seat that trails would play for time. */
  function valueWorths(state: Frozen<State>, actor: Seat, height: number, values: Int32Array): void {
    const isDecided = !judge.isTally && actor === NOBODY;
    const gauge = judge.isTally ? task.root : state;
    if (isDecided) forecast(rules, judge, state, values);
    else shareOut(worths, seats, task.comparison === null ? judge.keenness(gauge) : judge.sureness(gauge), values);
    let total = 0;
    for (let seat = 0; seat < seats; seat++) total += worths[seat];
    for (let seat = 0; seat < seats; seat++) {
      if (!isDecided)
        values[seat] += clamp(Math.trunc((worths[seat] * seats - total) / 32), -MOST_FOR_A_LEAD, MOST_FOR_A_LEAD);
      else values[seat] += Math.sign(values[seat] * 2 - CERTAIN) * (MOST_FOR_A_LEAD + MAX_HEIGHT - height);
    }
  }

  function judgeAfresh(state: Frozen<State>, actor: Seat, height: number, values: Int32Array): number {
    const work = judge.assess(state, worths, only);
    task.work += work;
    if (seats === 1) values[0] = worths[0] * SOLO_SCALE;
    else valueWorths(state, actor, height, values);
    if (judge.cycles === null) return work * unitCycles;
    return actor === NOBODY ? ENDING_CYCLES : judge.cycles(state);
  }

  return {
    begin(seat, cycles) {
      seats = rules.seats(task.root);
      only = seat;
      unitCycles = cycles;
      if (only !== NONE) task.work += judge.assess(task.root, worths, NONE);
      if (judge.naming !== null) memory.forget(judge.naming.write(task.root, memory.key), seats);
    },
    appraise(state, actor, height, values) {
      // What a finished game is worth depends on how soon it comes, so that is not remembered.
      if (judge.naming === null || actor === NOBODY) return judgeAfresh(state, actor, height, values);
      judge.naming.write(state, memory.key);
      const before = task.work;
      task.work += memory.recall(values);
      if (task.work > before) return judge.naming.cycles(state);
      const cycles = judgeAfresh(state, actor, height, values);
      memory.remember(values, task.work - before);
      return cycles;
    },
  };
}
