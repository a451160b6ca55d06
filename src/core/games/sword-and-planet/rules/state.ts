// A position in Sword and Planet, and the plain things that can be asked of it or done to it.
import { NONE } from '../../../machine/numbers.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { CARDS } from './cards.ts';
import { CAST, CHARACTERS } from './cast.ts';
import { type Terms, TERMS } from './terms.ts';
import { CITIES, Kind, MAP, SPACES } from './world.ts';

/** Besides a seat, or NONE, these may hold a space. */
export const BARBARIANS = MAX_SEATS;
export const FREE = MAX_SEATS + 1;

export const LARGEST_ARMY = 30;
export const HIGHEST_WALL = 3;

export enum Phase {
  Capitals,
  Generals,
  Take,
  Deal,
  Initiative,
  Resources,
  /** The barbarians choose a route, and roll to raze an empty fortress. */
  Route,
  Raze,
  Actions,
  /** An activated leader may march; may attack; and the defender may contest, roll, and name the stance. */
  March,
  Declare,
  Contest,
  Check,
  Counter,
  Combat,
  Over,
}

export enum Stance {
  Raid,
  Skirmish,
  Pitched,
  Siege,
}

/** Fastest first. */
export const STANCES: readonly Stance[] = [Stance.Raid, Stance.Skirmish, Stance.Pitched, Stance.Siege];

export enum Ending {
  None,
  Guardian,
  Lead,
  Ruin,
  Deck,
}

export interface State {
  players: number;
  /** Initiative goes by action cards. */
  byActions: boolean;
  /** Which of TERMS. */
  edition: number;
  /** From 1, or NONE. */
  lastTurn: number;
  /** The glory that the trailing player made up after the last turn. */
  defiance: number;
  phase: Phase;
  /** From 0. */
  round: number;
  turn: Seat;
  ending: Ending;
  /** The seats that have passed in this phase, as bits. */
  passed: number;
  eventPlayed: boolean;
  /** Resource cards still to be dealt to the seat in turn. */
  owed: number;
  /** The leader who is activated or fighting, and the card whose face it was activated by, or NONE. */
  leader: number;
  boon: number;
  /** The first of two rolls that belong together, or NONE. */
  firstRoll: number;
  /** The barbarians in the north, and whether they have a leader. */
  gathered: number;
  led: boolean;
  /** Their route or NONE, how far along it they are, and the movement points that they have left. */
  route: number;
  routeStep: number;
  hordePoints: number;
  hordebreaker: number;

  /** By seat. Places in the order of initiative count from 0. */
  readonly places: Int8Array;
  readonly rolls: Int8Array;
  readonly gold: Int16Array;
  readonly glory: Int16Array;

  /** How many of each card there are. Decks have no order: chance picks each card as it is drawn. */
  readonly hands: Int8Array;
  readonly deck: Int8Array;
  readonly hold: Int8Array;
  /** The waste heap, and the used action cards. */
  readonly spent: Int8Array;

  /** By space. A mark is 1 for victorious and -1 for vanquished. */
  readonly holders: Int8Array;
  readonly troops: Int8Array;
  readonly tracks: Int8Array;
  readonly walls: Int8Array;
  readonly marks: Int8Array;

  /** By character: a seat or NONE, and a space or NONE. */
  readonly masters: Int8Array;
  readonly posts: Int8Array;
  /** Its declared attack: the space or NONE, the stance, where its march began, the card behind it, and surprise. */
  readonly targets: Int8Array;
  readonly stances: Int8Array;
  readonly origins: Int8Array;
  readonly boons: Int8Array;
  readonly surprises: Uint8Array;
}

export type Position = Frozen<State>;

export function create(): State {
  return {
    players: 2,
    byActions: false,
    edition: 0,
    lastTurn: NONE,
    defiance: 0,
    phase: Phase.Capitals,
    round: 0,
    turn: 0,
    ending: Ending.None,
    passed: 0,
    eventPlayed: false,
    owed: 0,
    leader: NONE,
    boon: NONE,
    firstRoll: NONE,
    gathered: 0,
    led: false,
    route: NONE,
    routeStep: 0,
    hordePoints: 0,
    hordebreaker: NONE,
    places: Int8Array.from({ length: MAX_SEATS }, (_, seat) => seat),
    rolls: new Int8Array(MAX_SEATS),
    gold: new Int16Array(MAX_SEATS),
    glory: new Int16Array(MAX_SEATS),
    hands: new Int8Array(MAX_SEATS * CARDS),
    deck: new Int8Array(CARDS),
    hold: new Int8Array(CARDS),
    spent: new Int8Array(CARDS),
    holders: new Int8Array(SPACES).fill(NONE),
    troops: new Int8Array(SPACES),
    tracks: Int8Array.from(MAP, ({ track }) => track),
    walls: Int8Array.from(MAP, ({ walls }) => walls),
    marks: new Int8Array(SPACES),
    masters: new Int8Array(CHARACTERS).fill(NONE),
    posts: new Int8Array(CHARACTERS).fill(NONE),
    targets: new Int8Array(CHARACTERS).fill(NONE),
    stances: new Int8Array(CHARACTERS),
    origins: new Int8Array(CHARACTERS).fill(NONE),
    boons: new Int8Array(CHARACTERS).fill(NONE),
    surprises: new Uint8Array(CHARACTERS),
  };
}

export function termsOf(state: Position): Terms {
  return TERMS[state.edition];
}

export function isSeat(holder: number): boolean {
  return holder >= 0 && holder < BARBARIANS;
}

/** One that still stands. */
export function isCity(state: Position, space: number): boolean {
  return state.tracks[space] > 0 && MAP[space].kind !== Kind.Fortress;
}

export function countCities(state: Position, holder: number): number {
  return CITIES.reduce((count, city) => count + Number(isCity(state, city) && state.holders[city] === holder), 0);
}

export function countStanding(state: Position): number {
  return CITIES.reduce((count, city) => count + Number(isCity(state, city)), 0);
}

/** The seat's city with the most troops, where new leaders report; or NONE. */
export function headquartersOf(state: Position, seat: Seat): number {
  let best = NONE;
  for (const city of CITIES)
    if (
      isCity(state, city) &&
      state.holders[city] === seat &&
      (best === NONE || state.troops[city] > state.troops[best])
    )
      best = city;
  return best;
}

/** The best tactician in a space, or NONE. */
export function commanderAt(state: Position, space: number): number {
  let best = NONE;
  for (let who = 0; who < CHARACTERS; who++)
    if (state.posts[who] === space && (best === NONE || CAST[who].tactics > CAST[best].tactics)) best = who;
  return best;
}

export function tacticsOf(who: number): number {
  return who === NONE ? 0 : CAST[who].tactics;
}

export function addTroops(state: State, space: number, count: number): void {
  state.troops[space] = Math.min(state.troops[space] + count, LARGEST_ARMY);
}

/** Call when troops or leaders have left. A city stays with its player; anywhere else is held only by being there. */
export function release(state: State, space: number): void {
  if (state.troops[space] === 0) state.marks[space] = 0;
  if (state.troops[space] > 0 || commanderAt(state, space) !== NONE || MAP[space].kind === Kind.Guardian) return;
  if (!isCity(state, space)) state.holders[space] = NONE;
  else if (state.holders[space] === BARBARIANS) state.holders[space] = FREE;
}

/** Below the last space of its track a city is gone for good, and a free garrison with it. */
export function dropTrack(state: State, space: number): void {
  if (state.tracks[space] === 0) return;
  state.tracks[space]--;
  if (state.tracks[space] > 0) return;
  state.walls[space] = 0;
  if (state.holders[space] === FREE) state.troops[space] = 0;
  release(state, space);
}

/** The seat that alone has the most of something, and has some; or NONE. */
export function soleLeader(state: Position, amountOf: (seat: Seat) => number): number {
  let leader = NONE;
  let most = 0;
  for (let seat = 0; seat < state.players; seat++) {
    const amount = amountOf(seat);
    if (amount >= most) leader = amount > most ? seat : NONE;
    most = Math.max(most, amount);
  }
  return leader;
}

export function gloryOf(state: Position, seat: Seat): number {
  return state.glory[seat];
}

export function mostGlorious(state: Position): Seat {
  return soleLeader(state, (seat) => gloryOf(state, seat));
}

export function isFlood(state: Position): boolean {
  return termsOf(state).hasFloods && state.round % 2 === 0;
}

/** What the gold from cards and cities is multiplied by. */
export function richness(state: Position): number {
  return isFlood(state) ? 2 : 1;
}
