// What a game tells the CPU players, and the decision that one of them is working on.
import type { Random } from '../machine/random.ts';
import { MAX_ACTIONS, MAX_STATE_WORDS, type Rules } from './rules.ts';

export enum Level {
  Random,
  Easy,
  Normal,
  Hard,
}

/** A way of choosing among `task.actions`. */
export interface Method {
  /** The rules hold the position to decide. */
  readonly begin: (rules: Rules, cpu: Cpu, plan: Plan) => void;
  /** Does about `cpu.slice` of work and returns an action, or NONE to be called again. It may leave any position loaded. */
  readonly resume: (rules: Rules, cpu: Cpu, plan: Plan) => number;
}

export interface Plan {
  readonly method: Method;
  /** How far to look: decisions for LOOKAHEAD, and actions for ROLLOUTS. */
  readonly depth: number;
  /** The work allowed for one decision. A unit is one action tried or rated. */
  readonly work: number;
  /** Up to this much is added at random to each action's value, which makes for human-looking mistakes. */
  readonly noise: number;
}

/** A game's rules of thumb. */
export interface Rater {
  /** Takes in the position, once, before its actions are rated. */
  readonly survey: () => void;
  /** How good a legal action looks to the seat to act. It leaves the position as it was. */
  readonly rate: (action: number) => number;
  /** The work that a survey and applying an action come to, against one for a rating. */
  readonly overhead: number;
}

export interface Cpu {
  /** How good the position is for a seat, within ±MAX_VALUE. */
  readonly evaluate: (seat: number) => number;
  /** Null if no plan needs one. */
  readonly rater: Rater | null;
  /** The work that fits in one frame on a Wii. RATING needs only one frame, and ignores it. */
  readonly slice: number;
  /** Easy, normal and hard. */
  readonly plans: readonly Plan[];
}

export const MAX_VALUE = 30000;

interface Task {
  seat: number;
  /** Rules of thumb may leave some of their knowledge to the higher levels. */
  level: Level;
  /** The position, as that seat may know it. */
  readonly root: Int32Array;
  /** Where a method may keep a position from one slice to the next. */
  readonly paused: Int32Array;
  /** The legal actions, shuffled so that equal ones are chosen evenly. */
  readonly actions: Int32Array;
  count: number;
  work: number;
  readonly random: Random;
}

export const task: Task = {
  seat: 0,
  level: Level.Random,
  root: new Int32Array(MAX_STATE_WORDS),
  paused: new Int32Array(MAX_STATE_WORDS),
  actions: new Int32Array(MAX_ACTIONS),
  count: 0,
  work: 0,
  random: { counter: 0 },
};
