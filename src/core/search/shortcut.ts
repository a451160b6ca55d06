// What a game may add to a lookahead: a quicker walk of the lower part of the tree, which knows the game's shape.
// It must count the same work and find the same values as the general walk, so that it never changes a choice.
import type { Frozen } from '../machine/whole-values.ts';
import { MAX_VALUE } from './task.ts';

export const INFINITE = MAX_VALUE * 2;
/** In place of a value. */
export const UNFINISHED = INFINITE + 1;

/** How one pass of a lookahead is getting on. */
export interface Progress {
  /** Actions tried since the decision began. */
  work: number;
  /** Whether any line was cut short by depth. If none was, looking deeper would show nothing new. */
  truncated: boolean;
}

/** Its values are for the seat whose turn it is in the position that it was given. */
export interface Shortcut<State> {
  /** At the start of a decision. Returns how many of the last decisions of a line it will take, or 0 for none. */
  readonly begin: (root: Frozen<State>) => number;
  /** Takes an unfinished position, just after a turn has passed, with `depth` decisions still to look at. */
  readonly enter: (state: Frozen<State>, depth: number, alpha: number, beta: number) => void;
  /** The value of that position, or UNFINISHED to be called again. It may run past `pause` by a part of a slice. */
  readonly resume: (pause: number) => number;
}

/** Runs at build time, once for each search. */
export type ShortcutMaker<State> = (progress: Progress) => Shortcut<State>;

export function noShortcut<State>(): Shortcut<State> {
  return { begin: () => 0, enter() {}, resume: () => 0 };
}
