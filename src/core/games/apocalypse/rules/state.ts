// A position in Apocalypse, and the plain questions that can be asked of it.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import type { Frozen, FrozenNumbers } from '../../../machine/whole-values.ts';
import type { Seat } from '../../../rules/rules.ts';
import { DECK, Event } from './events.ts';
import { type Terms, TERMS } from './terms.ts';
import { CONTINENT, NUMBER, SHRINES, ZONES } from './world.ts';

export const MOST_PLAYERS = 5;
/** A troop that can move has made none, one or two moves, and is summoned or not. */
export const RANKS = 6;

/** Spawning has no choice and no dice, so it follows the harvest at once. */
export enum Phase {
  FirstHarvesters,
  FirstPortal,
  Home,
  Resource,
  Build,
  Move,
  Battle,
  Strike,
  Duel,
  Closing,
  Event,
  Over,
  Lots,
}

export interface State {
  players: number;
  conquest: boolean;
  /** Which of TERMS. */
  edition: number;
  phase: Phase;
  /** The side whose turn it is, whoever decides for it. */
  turn: Seat;
  round: number;
  turnsThisRound: number;
  /** The seats still in, as bits. */
  standing: number;
  /** A card of DECK, or NONE; and the turns until it lapses. */
  event: number;
  eventTurns: number;
  /** The first of two rolls that belong together, or 0. */
  firstRoll: number;
  /** Where the battle is, and the other side in a battle or a duel. */
  zone: number;
  foe: number;
  /** What the avatar has done this turn. */
  travelled: boolean;
  duelled: boolean;
  attempted: boolean;
  beaten: number;
  readonly souls: Int16Array;
  readonly points: Int16Array;
  /** Of the points, those from shrines. */
  readonly desecrations: Int16Array;
  /** A zone or NONE for each seat. */
  readonly avatars: Int8Array;
  readonly homes: Int8Array;
  /** An owner or NONE for each zone. */
  readonly harvesters: Int8Array;
  readonly portals: Int8Array;
  /** At `seat * ZONES + zone`. Those of the side in turn include its summoned ones. */
  readonly troops: Int16Array;
  readonly summoned: Int16Array;
  /** At `zone * RANKS + moves * 2 + summoned`, during the Move phase. */
  readonly ranks: Int16Array;
  readonly discards: Uint8Array;
}

export type Position = Frozen<State>;

export function create(): State {
  return {
    players: 2,
    conquest: false,
    edition: 0,
    phase: Phase.FirstHarvesters,
    turn: 0,
    round: 0,
    turnsThisRound: 0,
    standing: 0,
    event: NONE,
    eventTurns: 0,
    firstRoll: 0,
    zone: NONE,
    foe: NONE,
    travelled: false,
    duelled: false,
    attempted: false,
    beaten: NONE,
    souls: new Int16Array(MOST_PLAYERS),
    points: new Int16Array(MOST_PLAYERS),
    desecrations: new Int16Array(MOST_PLAYERS),
    avatars: new Int8Array(MOST_PLAYERS).fill(NONE),
    homes: new Int8Array(MOST_PLAYERS).fill(NONE),
    harvesters: new Int8Array(ZONES).fill(NONE),
    portals: new Int8Array(ZONES).fill(NONE),
    troops: new Int16Array(MOST_PLAYERS * ZONES),
    summoned: new Int16Array(ZONES),
    ranks: new Int16Array(ZONES * RANKS),
    discards: new Uint8Array(DECK.length),
  };
}

export function termsOf(state: Position): Terms {
  return TERMS[state.edition];
}

export function isShrine(state: Position, zone: number): boolean {
  return SHRINES[NUMBER[zone] - 1] === zone && termsOf(state).hasShrines;
}

const SET_UP = bitsOf(Phase.FirstHarvesters, Phase.FirstPortal, Phase.Home);

export function isSettingUp(state: Position): boolean {
  return hasBit(SET_UP, state.phase);
}

export type Owners = FrozenNumbers<Int8Array>;

export function inForce(state: Position, event: Event): boolean {
  return state.event !== NONE && DECK[state.event].event === event;
}

export function inForceAt(state: Position, event: Event, zone: number): boolean {
  return inForce(state, event) && DECK[state.event].continent === CONTINENT[zone];
}

export function troopsOf(state: Position, seat: Seat, zone: number): number {
  return state.troops[seat * ZONES + zone];
}

/** The other seat with troops in a zone, or NONE. Battles are fought out, so there is never more than one. */
export function enemyIn(state: Position, zone: number, seat: Seat): number {
  for (let other = 0; other < state.players; other++)
    if (other !== seat && troopsOf(state, other, zone) > 0) return other;
  return NONE;
}

export function isEnemy(state: Position, owner: number): boolean {
  return owner !== NONE && owner !== state.turn;
}

export function countOwned(owners: Owners, seat: Seat): number {
  let count = 0;
  for (let zone = 0; zone < ZONES; zone++) if (owners[zone] === seat) count++;
  return count;
}

/** The next seat still in, counting up (`step` 1) or down (-1). */
export function seatAfter(state: Position, seat: Seat, step: number): number {
  let next = (seat + step + state.players) % state.players;
  while (!hasBit(state.standing, next)) next = (next + step + state.players) % state.players;
  return next;
}

/** Who makes the choices for the side in turn. */
export function decider(state: Position): Seat {
  return inForce(state, Event.Possession) ? seatAfter(state, state.turn, -1) : state.turn;
}
