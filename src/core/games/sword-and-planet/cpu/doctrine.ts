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
  /** The cost of marching to where another leader stands, since only one can attack from there. */
  readonly crowding: number;
  /** What a skirmish is worth beyond its odds, for sparing the troops; and a rival's city, beyond a free one. */
  readonly skirmish: number;
  readonly spite: number;
  /** How much of an event's worth it believes in, in eighths. */
  readonly events: number;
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
  crowding: 0,
  skirmish: 0,
  spite: 0,
  events: 8,
  thrift: 9,
  draws: Int8Array.of(6, 3, 2, 1),
};

/** Where cards bring troops there are enough for many small armies, which take more cities. */
const SPREAD: Doctrine = {
  leaders: 6,
  tactics: 9,
  villain: 18,
  courtingTurns: 0,
  army: 3,
  sharing: 10,
  repulse: 4,
  crowding: 55,
  skirmish: 20,
  spite: 40,
  events: 3,
  thrift: 1,
  draws: Int8Array.of(5, 4, 3, 1),
};

/** By Level. */
const DOCTRINES: readonly Doctrine[] = [
  { ...MASSED, leaders: 0 },
  { ...MASSED, leaders: 1, courtingTurns: 0 },
  { ...MASSED, leaders: 2 },
  MASSED,
];

export function doctrineOf(state: Position, level: Level): Doctrine {
  return level >= Level.Normal && termsOf(state).hasEscorts ? SPREAD : DOCTRINES[level];
}
