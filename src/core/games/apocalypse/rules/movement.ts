// The Move phase.
import { NONE } from '../../../machine/numbers.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { Event } from './events.ts';
import { enemyIn, inForce, inForceAt, RANKS, troopsOf, type Position, type State } from './state.ts';
import { ALL } from './verbs.ts';
import { CONTINENT, distance, ZONES } from './world.ts';

export function formRanks(state: State): void {
  state.ranks.fill(0);
  for (let zone = 0; zone < ZONES; zone++) {
    state.ranks[zone * RANKS] = troopsOf(state, state.turn, zone) - state.summoned[zone];
    state.ranks[zone * RANKS + 1] = state.summoned[zone];
  }
}

function movableRanks(state: Position): number {
  return inForce(state, Event.DoubleMarch) ? 4 : 2;
}

/** The troops in a zone that have a move left. */
export function readyAt(state: Position, zone: number): number {
  const at = zone * RANKS;
  const unmoved = state.ranks[at] + state.ranks[at + 1];
  const moved = state.ranks[at + 2] + state.ranks[at + 3];
  return moved > 0 && inForce(state, Event.DoubleMarch) ? unmoved + moved : unmoved;
}

/** Troops that have met an enemy's go no further. */
export function readyIn(state: Position, zone: number): number {
  const ready = readyAt(state, zone);
  return ready > 0 && enemyIn(state, zone, state.turn) === NONE ? ready : 0;
}

export function borderRefusal(state: Position, from: number, to: number): string {
  if (distance(from, to) !== 1) return 'Troops go to a zone that borders theirs, by land or by a sea lane.';
  if (CONTINENT[from] !== CONTINENT[to])
    return inForceAt(state, Event.NoEntry, to) ? 'The event keeps troops out of that continent.' : LEGAL;
  return inForceAt(state, Event.NoMarching, to) ? 'The event stops troops from moving within that continent.' : LEGAL;
}

export function troopsMeant(state: Position, from: number, count: number): number {
  return count === ALL ? readyIn(state, from) : count;
}

export function marchRefusal(state: Position, from: number, to: number, count: number): string {
  if (troopsOf(state, state.turn, from) === 0) return 'You have no troops there.';
  if (readyAt(state, from) === 0) return 'Those troops have made their move.';
  if (readyIn(state, from) === 0) return "Troops stop where they meet an enemy's.";
  if (count === ALL && readyIn(state, from) < ALL) return 'Up to 30 troops are given by their number.';
  return count > readyIn(state, from) ? 'Not that many troops there can still move.' : borderRefusal(state, from, to);
}

/** Those that have moved already go first, and the summoned before the rest. */
export function march(state: State, from: number, to: number, count: number): void {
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

export function fareTo(state: Position, zone: number): number {
  if (inForce(state, Event.FreeTravel)) return 0;
  return CONTINENT[zone] === CONTINENT[state.avatars[state.turn]] ? 1 : 2;
}

export function travelRefusal(state: Position, zone: number): string {
  if (state.travelled) return 'The avatar travels once a turn.';
  if (state.souls[state.turn] < fareTo(state, zone))
    return 'The avatar travels for 1 soul within its continent, and 2 to another.';
  if (zone === state.avatars[state.turn]) return 'The avatar is there already.';
  const abroad = CONTINENT[zone] !== CONTINENT[state.avatars[state.turn]];
  return abroad && inForce(state, Event.AvatarsChained) ? 'The event keeps avatars on their continent.' : LEGAL;
}

export function travel(state: State, zone: number): void {
  state.souls[state.turn] -= fareTo(state, zone);
  state.avatars[state.turn] = zone;
  state.travelled = true;
}
