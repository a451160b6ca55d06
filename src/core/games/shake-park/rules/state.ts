// A position in Shake Park, its prices, and what its chits and leftovers are worth.
import { lowestBit } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { squareNeighbours } from '../../../rules/routes.ts';
import type { Seat } from '../../../rules/rules.ts';
import { Busy, type Terms, TERMS } from './terms.ts';

const MOST_PLAYERS = 4;
export const SITES = 9;
export const TURNS = 12;
export const SEASONS = 3;
export const SEASON_TURNS = TURNS / SEASONS;
export const NEIGHBOURS: readonly Int8Array[] = squareNeighbours(3, 3);

export enum Resource {
  Wood,
  Metal,
  Money,
}

export const RESOURCES = 3;

export enum Phase {
  Deal,
  Shake,
  Buy,
  Over,
  Lots,
}

/** What stands on a site. */
export enum Site {
  Open,
  Minor,
  Medium,
  Major,
  Defunct,
}

/** Rule 3. */
export const ROAD_WOOD = 1;
export const ROAD_METAL = 2;
export const TRADE_PRICE = 2;
export const PUBLICITY_PRICE = 5;
export const PUBLICITY_CUSTOMERS = 2;

interface Attraction {
  readonly wood: number;
  readonly metal: number;
  /** The customers that it draws for each point of its site's chit. */
  readonly draws: number;
}

const NOTHING: Attraction = { wood: 0, metal: 0, draws: 0 };
/** By Site. */
export const ATTRACTIONS: readonly Attraction[] = [
  NOTHING,
  { wood: 2, metal: 1, draws: 1 },
  { wood: 3, metal: 2, draws: 2 },
  { wood: 4, metal: 3, draws: 3 },
  NOTHING,
];

export interface Park {
  /** The customers that publicity brought. */
  advertised: number;
  /** Those of a head start. */
  goodwill: number;
  /** Those who came back to its attractions on later turns. */
  regulars: number;
  /** The sites on the network, as bits. */
  network: number;
  /** Those whose road is not finished until the next turn. */
  roadworks: number;
  /** The attractions that the last shake made busy. */
  busy: number;
  /** The buttons, as bits, of which it must now nudge one. */
  nudges: number;
  readonly chits: Int8Array;
  readonly stock: Int8Array;
  readonly sites: Int8Array;
  /** The customers that each site drew. */
  readonly crowds: Int8Array;
  /** For each site that a road added to the network, one more than the site that the road came from. */
  readonly roads: Int8Array;
}

export interface State {
  players: number;
  tight: boolean;
  /** Which of TERMS. */
  edition: number;
  phase: Phase;
  /** From 0. */
  round: number;
  turn: Seat;
  /** The seat that buys first in this round. */
  first: Seat;
  /** Names the three rows of chits that every park has. */
  rows: number;
  /** For each site, how far its chit has shrunk because parks have opened there. */
  readonly poached: Int8Array;
  /** At `round * RESOURCES + resource`, what the shake paid. */
  readonly shakes: Int8Array;
  readonly parks: readonly Park[];
}

export type Position = Frozen<State>;

export function create(): State {
  return {
    players: 1,
    tight: false,
    edition: 0,
    phase: Phase.Deal,
    round: 0,
    turn: 0,
    first: 0,
    rows: 0,
    poached: new Int8Array(SITES),
    shakes: new Int8Array(TURNS * RESOURCES),
    parks: range(MOST_PLAYERS).map(() => ({
      advertised: 0,
      goodwill: 0,
      regulars: 0,
      network: 0,
      roadworks: 0,
      busy: 0,
      nudges: 0,
      chits: new Int8Array(SITES),
      stock: new Int8Array(RESOURCES),
      sites: new Int8Array(SITES),
      crowds: new Int8Array(SITES),
      roads: new Int8Array(SITES),
    })),
  };
}

export function termsOf(state: Position): Terms {
  return TERMS[state.edition];
}

export function isRace(state: Position): boolean {
  return termsOf(state).sharesCrowds && state.players > 1;
}

export function season(state: Position): number {
  return (state.round / SEASON_TURNS) | 0;
}

/** In the tight game a chit loses one with each season. */
export function chitIn(state: Position, seat: Seat, when: number, site: number): number {
  return Math.max(state.parks[seat].chits[site] - state.poached[site] - (state.tight ? when : 0), 0);
}

export function chitAt(state: Position, seat: Seat, site: number): number {
  return chitIn(state, seat, season(state), site);
}

/** The customers that an attraction would draw if the seat in turn opened it now. */
export function crowdAt(state: Position, size: Site, site: number): number {
  return chitAt(state, state.turn, site) * ATTRACTIONS[size].draws;
}

/** By Resource: the attractions that are busy when that button pays 2. */
const BUSY_WITH: readonly Site[] = [Site.Minor, Site.Medium, Site.Major];

export function hasBusyTurns(state: Position): boolean {
  return termsOf(state).busy !== Busy.Never;
}

/** The button that makes an attraction busy. */
export function buttonOf(state: Position, size: Site, site: number): Resource {
  return termsOf(state).busy === Busy.ByRow ? Math.trunc(site / RESOURCES) : BUSY_WITH.indexOf(size);
}

/** The sites, as bits, whose attractions are busy when a button pays 2. */
export function busyWith(state: Position, park: Frozen<Park>, resource: Resource): number {
  let sites = 0;
  for (const [site, size] of park.sites.entries())
    if (ATTRACTIONS[size].draws > 0 && buttonOf(state, size, site) === resource) sites |= 1 << site;
  return sites;
}

export const BUSY_CUSTOMERS = 2;

/** What a busy attraction draws on a site with this chit. */
export function regularsFor(state: Position, chit: number): number {
  return termsOf(state).busy === Busy.ByRow ? chit : BUSY_CUSTOMERS;
}

/** What all of a park's draw, when that button pays 2. */
export function busyCrowd(state: Position, seat: Seat, resource: Resource): number {
  let crowd = 0;
  for (let left = busyWith(state, state.parks[seat], resource); left !== 0; left &= left - 1)
    crowd += regularsFor(state, chitAt(state, seat, lowestBit(left)));
  return crowd;
}

export function stockOf({ stock }: Frozen<Park>): number {
  return stock[Resource.Wood] + stock[Resource.Metal] + stock[Resource.Money];
}

/** Rule 5, for that many resources. The tight game pays nothing for them. */
export function leftoverCustomers(state: Position, resources: number): number {
  return state.tight ? 0 : ((resources / 5) | 0) * 2;
}

export function leftovers(state: Position, seat: Seat): number {
  return leftoverCustomers(state, stockOf(state.parks[seat]));
}
