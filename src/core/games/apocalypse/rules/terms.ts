// The rule sets of Apocalypse, by the choice of edition.

export interface Terms {
  /** The troops that come with each of the first harvesters, so that setting up next door wins nothing. */
  readonly guards: number;
  /** The first harvesters keep away from rivals', or whoever starts could summon a host and raze them all. */
  readonly keepsApart: boolean;
  /** For who sets up first, and again for who starts. Without them, the second of two players is paid for the wait. */
  readonly drawsLots: boolean;
  /** On its turn a seat gains a soul for each point that it is behind. */
  readonly hasVengeance: boolean;
  /** Until then a beaten avatar that has no home stays where it is. */
  readonly safeRounds: number;
  /** Troops on a shrine score when their owner rolls its number. Nothing is built there. */
  readonly hasShrines: boolean;
  /** The souls that a fallen building gives back to its owner. */
  readonly refund: number;
  /** A player with no harvester pays nothing for one. */
  readonly hasFreeHarvester: boolean;
  /** These three are by the number of players, from two. Where portals are few, losing one early decides the game. */
  readonly closingRolls: Int8Array;
  /** Two players have many shrines each and few buildings within reach, and a crowd the reverse. */
  readonly buildingPoints: Int8Array;
  readonly shrinePoints: Int8Array;
  /** Ten points end the game only when everyone has had as many turns. */
  readonly finishesRound: boolean;
}

const CLASSIC: Terms = {
  guards: 0,
  keepsApart: false,
  drawsLots: false,
  hasVengeance: false,
  safeRounds: 0,
  hasShrines: false,
  refund: 0,
  hasFreeHarvester: false,
  closingRolls: Int8Array.of(10, 8, 7, 7),
  buildingPoints: Int8Array.of(1, 1, 1, 1),
  shrinePoints: Int8Array.of(0, 0, 0, 0),
  finishesRound: false,
};

export const TERMS: readonly Terms[] = [
  CLASSIC,
  { ...CLASSIC, guards: 3, drawsLots: true, hasVengeance: true, safeRounds: 8 },
  {
    ...CLASSIC,
    guards: 3,
    keepsApart: true,
    drawsLots: true,
    hasShrines: true,
    refund: 3,
    hasFreeHarvester: true,
    closingRolls: Int8Array.of(10, 10, 10, 10),
    buildingPoints: Int8Array.of(2, 1, 1, 1),
    shrinePoints: Int8Array.of(1, 1, 2, 2),
    finishesRound: true,
  },
];
