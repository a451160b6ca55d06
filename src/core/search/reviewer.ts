// A position of its own, on which the coach plays games and lines through, with the position's type hidden.
import { NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import { type Frozen, frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { startGame } from '../rules/head-starts.ts';
import { type Rules, type Seat, weightOf } from '../rules/rules.ts';
import type { Comparison } from './comparison.ts';
import { forecast } from './judge.ts';
import type { Search } from './search.ts';
import type { Cpu, Level } from './task.ts';

/** The positions that a reviewer can keep to come back to. */
export enum Kept {
  /** Where a review has come to. */
  Walk,
  /** The decision that advice is about. */
  Root,
  Count,
}

export interface Reviewer {
  readonly hasSecrets: boolean;
  /** Its endgame, if it has one, goes by the score. */
  readonly solvesForScore: boolean;
  /** The work that fits in one frame on a Wii. */
  readonly slice: () => number;
  readonly start: (choices: Int32Array) => void;
  readonly keep: (place: Kept) => void;
  readonly recall: (place: Kept) => void;
  readonly seats: () => number;
  readonly toAct: () => Seat;
  /** Whether the seats play side by side, and cannot touch one another. */
  readonly isApart: () => boolean;
  readonly list: (actions: Int32Array) => number;
  readonly weight: (action: Action) => number;
  readonly apply: (action: Action) => void;
  /** The chances after an action, which is not kept; or with NONE, as things stand. Returns the work done. */
  readonly forecast: (action: Action, chances: Int32Array) => number;
  /** A hint depends on the position alone, so that the coach and the next hint can find it again. */
  readonly beginHint: (level: Level) => void;
  /** The rest are those of `Search`. */
  readonly beginThinking: (level: Level, seed: number, stream: number) => void;
  readonly beginObvious: () => void;
  readonly beginWithout: (action: Action) => void;
  readonly beginComparing: (comparison: Comparison, guess: number) => void;
  readonly think: () => Action;
  readonly depth: () => number;
  readonly exactly: (action: Action) => number;
}

/** It plays on `position`. It borrows the search, so the table must not be thinking meanwhile. Build time only. */
export function newReviewer<State extends object>(
  rules: Rules<State>,
  cpu: Cpu<State>,
  search: Search<State>,
  position: State,
): Reviewer {
  const { copy } = wholeValues(rules.create());
  const next = rules.create();
  const kept = range(Kept.Count).map(() => rules.create());
  const blank = frozen(rules.create());
  const state: Frozen<State> = frozen(position);
  return {
    hasSecrets: rules.disguise !== null,
    solvesForScore: cpu.endgame?.isForScore ?? false,
    slice: () => cpu.judge.slice(state),
    start(choices) {
      copy(position, blank);
      startGame(rules, position, choices);
    },
    keep: (place) => copy(kept[place], state),
    recall: (place) => copy(position, frozen(kept[place])),
    seats: () => rules.seats(state),
    toAct: () => rules.toAct(state),
    isApart: () => cpu.judge.isApart(state),
    list: (actions) => rules.list(state, actions, 0),
    weight: (action) => weightOf(rules, state, action),
    apply: (action) => rules.apply(position, action),
    forecast(action, chances) {
      copy(next, state);
      if (action !== NONE) rules.apply(next, action);
      return forecast(rules, cpu.judge, frozen(next), chances);
    },
    beginHint: (level) => search.begin(state, level, 0, 0, null),
    beginThinking: (level, seed, stream) => search.begin(state, level, seed, stream, null),
    beginObvious: () => search.beginObvious(state),
    beginWithout: (action) => search.beginWithout(state, action),
    beginComparing: (comparison, guess) => search.beginComparing(state, comparison, guess),
    think: () => search.step(),
    depth: () => search.depth(),
    exactly: (action) => search.exactly(action),
  };
}
