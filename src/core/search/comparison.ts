// Two actions that the master is to search side by side, and what it finds between them.
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';

export interface Comparison {
  better: Action;
  other: Action;
  /** Both are searched at least this many decisions deep, unless that would take several times a hint's work. */
  depth: number;
  /** Once the gap is less than this, there is no more to find out. */
  noise: number;
  /** The least by which `better` led at any depth from there on, and its worth then. */
  gap: number;
  worth: number;
  /** The difference in worth there. It is below 0 if `other` led. */
  lead: number;
  /** What the master adds at random to its own choices here. */
  whim: number;
}

export function newComparison(): Comparison {
  return { better: NONE, other: NONE, depth: 0, noise: 0, gap: NONE, worth: NONE, lead: 0, whim: 0 };
}
