// How a level of the CPU wages war. Worths are as in campaign.ts.
import { Level } from '../../../search/task.ts';
import { type Position, termsOf } from '../rules/state.ts';

export interface Doctrine {
  /** How many leaders it wants, and the worth of a point of tactics in one. */
  readonly leaders: number;
  readonly tactics: number;
  readonly villain: number;
  /** It hires courtiers in this many of the first turns. */
  readonly courtingTurns: number;
  /** It would rather not recruit an army beyond this size. */
  readonly army: number;
  /** The cost of each troop that is taken from leaders who have yet to set out, and that of a failed attack. */
  readonly sharing: number;
  readonly repulse: number;
  /** The cost of drawing a city of its own down to its last space. */
  readonly thrift: number;
  /** By turn, where cards bring troops. An army comes first, and then the cards to move it. */
  readonly draws: Int8Array;
}

const MASSED: Doctrine = {
  leaders: 3,
  tactics: 4,
  villain: 24,
  courtingTurns: 5,
  army: 8,
  sharing: 0,
  repulse: 24,
  thrift: 9,
  draws: Int8Array.of(6, 3, 2, 1),
};

/** Where cards bring troops there are enough for many small armies, which take more cities. */
const SPREAD: Doctrine = {
  leaders: 5,
  tactics: 9,
  villain: 10,
  courtingTurns: 0,
  army: 4,
  sharing: 7,
  repulse: 4,
  thrift: 1,
  draws: Int8Array.of(5, 4, 2, 1),
};

/** By Level. */
const DOCTRINES: readonly Doctrine[] = [
  { ...MASSED, leaders: 0 },
  { ...MASSED, leaders: 1, courtingTurns: 0 },
  { ...MASSED, leaders: 2 },
  MASSED,
];

export function doctrineOf(state: Position, level: Level): Doctrine {
  return level === Level.Hard && termsOf(state).hasEscorts ? SPREAD : DOCTRINES[level];
}
