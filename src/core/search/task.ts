// What a game tells the CPU players, and the decision that one of them is working on.
import type { Random } from '../machine/random.ts';
import type { Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import type { Rules, Seat } from '../rules/rules.ts';
import type { Analysis } from './analysis.ts';
import type { Comparison } from './comparison.ts';
import type { Judge } from './judge.ts';
import type { Endgame } from './solver.ts';

export enum Level {
  Random,
  Easy,
  Normal,
  Hard,
  Master,
}

/** The limits of one level's thought. */
export interface Effort {
  /** How far to look: decisions for a lookahead, and actions for rollouts. */
  readonly depth: number;
  /** The work allowed for one decision. A unit is one action tried or rated. */
  readonly work: number;
  /** Up to this much is added at random to each action's value, which makes for human-looking mistakes. */
  readonly noise: number;
}

/** A way of choosing among `task.actions`. */
export interface Method {
  readonly begin: (effort: Effort) => void;
  /** Does about `cpu.slice` of work and returns an action, or NONE to be called again. */
  readonly resume: (effort: Effort) => Action;
}

export interface Plan<State> extends Effort {
  /** Makes the method, with the room that it works in, at build time. */
  readonly method: (rules: Rules<State>, cpu: Cpu<State>, task: Task<State>) => Method;
  /** Work that it may do in this position beyond `work`. */
  readonly overtime?: (state: Frozen<State>) => number;
}

/** A game's rules of thumb. */
export interface Rater<State> {
  /** Takes in a position, once, before its actions are rated. It may leave some knowledge to the higher levels. */
  readonly survey: (state: Frozen<State>, level: Level) => void;
  /** How good a legal action looks to the seat to act. */
  readonly rate: (state: Frozen<State>, action: Action) => number;
  /** The work that a survey and applying an action come to, against one for a rating. */
  readonly overhead: number;
}

export interface Cpu<State> {
  /** How good a position is for a seat, within ±MAX_VALUE. */
  readonly evaluate: (state: Frozen<State>, seat: Seat) => number;
  /** The work that fits in one frame on a Wii. Rating needs only one frame, and ignores it. */
  readonly slice: number;
  /** Easy, normal, hard and master. */
  readonly plans: readonly Plan<State>[];
  /** What not even a beginner would do. Easy keeps clear of it, where there is anything else. */
  readonly isFolly?: (state: Frozen<State>, action: Action) => boolean;
  /** How the master and the coach see a position. */
  readonly judge: Judge<State>;
  /**
   * The master's order of equal actions, and its guess at what it cannot see, go by the position alone. Where those decide
   * what it looks at, it would otherwise disagree with its own hints. Only a whim then varies its play.
   */
  readonly isSteady?: boolean;
  /** Where the master can work the ending out, it chooses only among the actions that are exactly best. */
  readonly endgame?: Endgame<State>;
}

export const MAX_VALUE = 30000;

export interface Task<State> {
  seat: Seat;
  level: Level;
  /** The position, as that seat may know it. */
  readonly root: Frozen<State>;
  /** The legal actions, shuffled so that equal ones are chosen evenly. */
  readonly actions: Int32Array;
  count: number;
  /** None of them has been left out. */
  isWhole: boolean;
  work: number;
  readonly random: Random;
  /** Where values are wanted. It starts with each action judged by where it leads at once, for a method to better. */
  analysis: Analysis | null;
  /** The master is to weigh these two actions, in place of choosing. */
  comparison: Comparison | null;
  /** The decisions that the master's last whole pass looked ahead. */
  depth: number;
}
