// A position of its own, on which a finished game is played again and judged.
import { NONE } from '../machine/numbers.ts';
import { frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { startGame } from '../rules/head-starts.ts';
import { CHANCE, type Rules, type Seat, weightOf } from '../rules/rules.ts';
import type { Analysis } from './analysis.ts';
import { forecast } from './judge.ts';
import type { Search } from './search.ts';
import { type Cpu, Level } from './task.ts';

export interface Reviewer {
  /** The work that fits in one frame on a Wii, and the most that a decision is given. */
  readonly slice: () => number;
  readonly fullWork: number;
  readonly start: (choices: Int32Array) => void;
  readonly seats: () => number;
  readonly toAct: () => Seat;
  readonly list: (actions: Int32Array) => number;
  readonly weight: (action: Action) => number;
  readonly apply: (action: Action) => void;
  /** The chances after an action, which is not kept; or with NONE, as things stand. Returns the work done. */
  readonly forecast: (action: Action, chances: Int32Array) => number;
  readonly beginThinking: (stream: number, work: number, analysis: Analysis) => void;
  readonly think: () => Action;
  readonly work: () => number;
}

/** It borrows the search, so the table must not be thinking meanwhile. Build time only. */
export function newReviewer<State extends object>(
  rules: Rules<State>,
  cpu: Cpu<State>,
  search: Search<State>,
): Reviewer {
  const { copy } = wholeValues(rules.create());
  const [position, next] = [rules.create(), rules.create()];
  /** Seats that play side by side can be compared only when all have come equally far, which is on either side of a roll. */
  const comparable = rules.create();
  const blank = frozen(rules.create());
  const state = frozen(position);
  return {
    slice: () => cpu.judge.slice(state),
    fullWork: cpu.plans[Level.Master - Level.Easy].work,
    start(choices) {
      copy(position, blank);
      startGame(rules, position, choices);
      copy(comparable, state);
    },
    seats: () => rules.seats(state),
    toAct: () => rules.toAct(state),
    list: (actions) => rules.list(state, actions, 0),
    weight: (action) => weightOf(rules, state, action),
    apply(action) {
      const wasChance = rules.toAct(state) === CHANCE;
      rules.apply(position, action);
      const isMidRound = !wasChance && rules.toAct(state) >= 0;
      if (!isMidRound || rules.seats(state) === 1 || !cpu.judge.isApart(state)) copy(comparable, state);
    },
    forecast(action, chances) {
      if (action === NONE) return forecast(rules, cpu.judge, frozen(comparable), chances);
      copy(next, state);
      rules.apply(next, action);
      return forecast(rules, cpu.judge, frozen(next), chances);
    },
    beginThinking(stream, work, analysis) {
      search.begin(state, Level.Master, 0, stream, analysis);
      search.allow(work);
    },
    think: () => search.step(),
    work: () => search.work(),
  };
}
