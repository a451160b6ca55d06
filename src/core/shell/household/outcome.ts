// How a game came out: all that counting it needs.
import { countBits, lowestBit } from '../../machine/numbers.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../rules/rules.ts';

export interface Outcome {
  game: number;
  variant: number;
  edition: number;
  seats: number;
  /** By seat: PERSON or a Level; a named player's place, or GUEST; and how many seats finished ahead. */
  readonly players: Int32Array;
  readonly places: Int32Array;
  readonly ranks: Int32Array;
  readonly scores: Int32Array;
  /** By seat, what its head start is worth in rating. */
  readonly edges: Int32Array;
  hasHeadStart: boolean;
  /** Seats, as bits. */
  winners: number;
  helped: number;
  resigned: number;
  /** It was not played to its end, so those who did not resign are not placed among themselves. */
  isCutShort: boolean;
}

export function newOutcome(): Outcome {
  const bySeat = (): Int32Array => new Int32Array(MAX_SEATS);
  return {
    game: 0,
    variant: 0,
    edition: 0,
    seats: 0,
    players: bySeat(),
    places: bySeat(),
    ranks: bySeat(),
    scores: bySeat(),
    edges: bySeat(),
    hasHeadStart: false,
    winners: 0,
    helped: 0,
    resigned: 0,
    isCutShort: false,
  };
}

/** 1 if the first seat finished ahead of the second, -1 if behind, and otherwise 0. */
export function compareSeats({ ranks }: Frozen<Outcome>, first: Seat, second: Seat): number {
  return Math.sign(ranks[second] - ranks[first]);
}

/** NOBODY after a tie. Someone alone has won. */
export function soleWinner({ winners }: Frozen<Outcome>): Seat {
  return countBits(winners) === 1 ? lowestBit(winners) : NOBODY;
}
