// Why a match is played. Nothing outside this folder asks which occasion is in hand: it asks the occasion.
import type { Frozen } from '../../machine/whole-values.ts';
import type { Slot } from '../archive/matches.ts';
import type { Outcome } from '../household/outcome.ts';
import type { Match } from '../session/match.ts';
import { sayUsualVerdict } from './words.ts';

export enum Wish {
  Hint,
  Undo,
  Restart,
  Resign,
  CallOff,
  /** To see the deal's code. */
  Code,
}

export interface Occasion {
  /** As a fault's record has it. */
  readonly key: string;
  /** Where its match is kept while that is in progress. */
  readonly slot: Slot | null;
  /** Its matches are offered under a game's Continue. */
  readonly isShelved: boolean;
  /** It moves ratings, so that leaving it has a price. */
  readonly isRated: boolean;
  /** It follows the game's tutorial. */
  readonly isGuided: boolean;
  /** Only a move since which nothing new has been seen may be taken back. */
  readonly isStrict: boolean;
  /** It is only watched, and any press ends it. */
  readonly isShow: boolean;
  /** Without results, `next` follows at once. */
  readonly hasResults: boolean;
  /** Adds to a match that has its set-up and seed. `number` is what `propose` was given. */
  readonly begin: (match: Match, number: number) => void;
  /** Says in a few words which match this is, and whose. It need not be on the table. */
  readonly describe: (game: number, match: Match) => void;
  /** For the match on the table. '' allows it. */
  readonly whyNot: (wish: Wish) => string;
  /** Says what the match asks of its player, if that is more than the rules do. */
  readonly sayGoal: (() => void) | null;
  /** Says what its player is told of the chance to come. It may say nothing. */
  readonly sayAhead: () => void;
  /** Counts a match that has ended. It need not be on the table. */
  readonly settle: (outcome: Frozen<Outcome>, match: Match) => void;
  /** For the results, where the occasion has its own idea of winning: whether that was done. */
  readonly isMet: (() => boolean) | null;
  /** Says why the match on the table came out as it did. */
  readonly sayVerdict: () => void;
  /** Proposes the same again, in the middle of a match or after it. */
  readonly again: () => void;
  /** The first choice on the results. */
  readonly nextLabel: () => string;
  readonly next: () => void;
}

/** An occasion gives only what is particular to it. Build time only. */
export function defineOccasion(own: Partial<Occasion> & Pick<Occasion, 'key'>): Occasion {
  const nothing = (): void => {};
  return {
    slot: null,
    isShelved: !!own.slot,
    isRated: false,
    isGuided: false,
    isStrict: false,
    isShow: false,
    hasResults: true,
    begin: nothing,
    describe: nothing,
    whyNot: () => '',
    sayGoal: null,
    sayAhead: nothing,
    settle: nothing,
    isMet: null,
    sayVerdict: sayUsualVerdict,
    again: nothing,
    nextLabel: () => 'Rematch',
    next: own.again ?? nothing,
    ...own,
  };
}
