// The rule sets of Six Sided Stout, by the choice of edition.
import { bitsOf } from '../../../machine/numbers.ts';

export interface Terms {
  /** Chance deals a water and the judges' favourite, and a yeast scores by its own contact with the water. */
  readonly hasDeal: boolean;
  /** By good, how many times over it scores as the favourite. Where brewers have different ones, these make them about equal. */
  readonly favours: Int8Array;
  /** Each brewer has a deal of its own. */
  readonly dealsEach: boolean;
  /** The turns, as bits from 0, after which a brewer keeps what its beer scores then. */
  readonly tastings: number;
}

export const TERMS: readonly Terms[] = [
  { hasDeal: false, favours: Int8Array.of(1, 1, 1), dealsEach: false, tastings: 0 },
  { hasDeal: true, favours: Int8Array.of(3, 3, 3), dealsEach: false, tastings: 0 },
  { hasDeal: true, favours: Int8Array.of(3, 2, 4), dealsEach: true, tastings: bitsOf(3, 6) },
];
