// The Move phase.
import { NONE } from '../../machine/numbers.ts';
import { LEGAL } from '../../search/rules.ts';
import { DECK, Event } from './events.ts';
import { enemyIn, inForce, inForceAt, RANKS, state, troopsOf, type State } from './state.ts';
import { CONTINENT, distance, ZONES } from './world.ts';

/** A move names up to 30 troops, and from a larger army this count, which means all that can go. */
export const ALL = 31;

export function formRanks(): void {
  state.ranks.fill(0);
  for (let zone = 0; zone < ZONES; zone++) {
    state.ranks[zone * RANKS] = troopsOf(state.turn, zone) - state.summoned[zone];
    state.ranks[zone * RANKS + 1] = state.summoned[zone];
  }
}

function movableRanks(position: State): number {
  return position.event !== NONE && DECK[position.event].event === Event.DoubleMarch ? 4 : 2;
}

/** The troops in a zone that have a move left. */
export function readyAt(position: State, zone: number): number {
  let ready = 0;
  for (let rank = movableRanks(position) - 1; rank >= 0; rank--) ready += position.ranks[zone * RANKS + rank];
  return ready;
}

/** Troops that have met an enemy's go no further. */
export function readyIn(zone: number): number {
  const ready = readyAt(state, zone);
  return ready > 0 && enemyIn(zone, state.turn) === NONE ? ready : 0;
}

export function borderRefusal(from: number, to: number): string {
  if (distance(from, to) !== 1) return 'Troops go to a zone that borders theirs, by land or by a sea lane.';
  if (CONTINENT[from] !== CONTINENT[to])
    return inForceAt(Event.NoEntry, to) ? 'The event keeps troops out of that continent.' : LEGAL;
  return inForceAt(Event.NoMarching, to) ? 'The event stops troops from moving within that continent.' : LEGAL;
}

export function troopsMeant(from: number, count: number): number {
  return count === ALL ? readyIn(from) : count;
}

export function marchRefusal(from: number, to: number, count: number): string {
  if (troopsOf(state.turn, from) === 0) return 'You have no troops there.';
  if (readyIn(from) === 0) return 'Those troops have made their move.';
  if (count === ALL && readyIn(from) < ALL) return 'Up to 30 troops are given by their number.';
  return count > readyIn(from) ? 'Not that many troops there can still move.' : borderRefusal(from, to);
}

/** Those that have moved already go first, and the summoned before the rest. */
export function march(from: number, to: number, count: number): void {
  let left = count;
  for (let rank = movableRanks(state) - 1; rank >= 0; rank--) {
    const going = Math.min(left, state.ranks[from * RANKS + rank]);
    left -= going;
    state.ranks[from * RANKS + rank] -= going;
    state.ranks[to * RANKS + rank + 2] += going;
    state.summoned[from] -= going * (rank & 1);
    state.summoned[to] += going * (rank & 1);
  }
  state.troops[state.turn * ZONES + from] -= count;
  state.troops[state.turn * ZONES + to] += count;
}

export function fareTo(zone: number): number {
  if (inForce(Event.FreeTravel)) return 0;
  return CONTINENT[zone] === CONTINENT[state.avatars[state.turn]] ? 1 : 2;
}

export function travelRefusal(zone: number): string {
  if (state.travelled) return 'The avatar travels once a turn.';
  if (state.souls[state.turn] < fareTo(zone))
    return 'The avatar travels for 1 soul within its continent, and 2 to another.';
  if (zone === state.avatars[state.turn]) return 'The avatar is there already.';
  const abroad = CONTINENT[zone] !== CONTINENT[state.avatars[state.turn]];
  return abroad && inForce(Event.AvatarsChained) ? 'The event keeps avatars on their continent.' : LEGAL;
}

export function travel(zone: number): void {
  state.souls[state.turn] -= fareTo(zone);
  state.avatars[state.turn] = zone;
  state.travelled = true;
}
