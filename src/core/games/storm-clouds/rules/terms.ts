// The rule sets of Storm Clouds, by the choice of edition.

export interface Terms {
  /** A hex that a stone leaves is spent, as the middle is from the start. So the sky never settles, and a turn may surround its own stones. */
  readonly spendsHexes: boolean;
  /** With three or more, for who starts. */
  readonly drawsLots: boolean;
  /** By the number of players from two, how many more hexes chance spends, if there is room. The large board has two more. */
  readonly gaps: Int8Array;
  /** Players choose their edges, from the last to move. */
  readonly choosesEdges: boolean;
}

export const TERMS: readonly Terms[] = [
  { spendsHexes: false, drawsLots: false, gaps: new Int8Array(5), choosesEdges: false },
  { spendsHexes: true, drawsLots: true, gaps: new Int8Array(5), choosesEdges: false },
  { spendsHexes: true, drawsLots: true, gaps: Int8Array.of(3, 5, 5, 3, 1), choosesEdges: true },
];
