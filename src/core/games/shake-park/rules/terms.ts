// The rule sets of Shake Park, by the choice of edition.

/** What an attraction draws after it has opened. */
export enum Busy {
  Never,
  /** Two customers, whenever the button for its size pays 2. */
  BySize,
  /** Its chit, whenever the button for its row pays 2. */
  ByRow,
}

export enum Tiebreak {
  None,
  BiggestCrowd,
  MostLeft,
}

export interface Terms {
  readonly busy: Busy;
  /** A road is finished on the next turn. */
  readonly hasRoadworks: boolean;
  /** An opening shrinks that chit for the others. So lots decide who buys first, and that passes on. */
  readonly sharesCrowds: boolean;
  /** Each park has the same rows of chits, shuffled. */
  readonly dealsEach: boolean;
  /** After the shake, each player makes one button that paid 1 pay them 2. */
  readonly hasNudges: boolean;
  readonly tiebreak: Tiebreak;
  /** A medal goes by the share of what the deal allowed, and not by the score. */
  readonly isMedalForShare: boolean;
}

export const TERMS: readonly Terms[] = [
  {
    busy: Busy.Never,
    hasRoadworks: false,
    sharesCrowds: false,
    dealsEach: false,
    hasNudges: false,
    tiebreak: Tiebreak.None,
    isMedalForShare: false,
  },
  {
    busy: Busy.BySize,
    hasRoadworks: true,
    sharesCrowds: true,
    dealsEach: false,
    hasNudges: false,
    tiebreak: Tiebreak.BiggestCrowd,
    isMedalForShare: true,
  },
  {
    busy: Busy.ByRow,
    hasRoadworks: true,
    sharesCrowds: false,
    dealsEach: true,
    hasNudges: true,
    tiebreak: Tiebreak.MostLeft,
    isMedalForShare: false,
  },
];
