// The Resource, Spawn and Build phases.
import { hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { Event } from './events.ts';
import {
  countOwned,
  enemyIn,
  inForce,
  inForceAt,
  isEnemy,
  isShrine,
  type Position,
  type State,
  termsOf,
  troopsOf,
} from './state.ts';
import { Act, zoneOf } from './verbs.ts';
import { NUMBER, SHRINES, ZONES } from './world.ts';

export const BUILDING_PRICE = 4;
export const SUMMONED_TROOPS = 2;
const BUILDINGS_EACH = 10;
export const ON_A_SHRINE = 'Nothing is built on a shrine. Only troops can hold it.';

/** What a harvester or an avatar of `seat` gains in a zone whose number is rolled. */
export function yieldOf(state: Position, seat: Seat, zone: number): number {
  if (state.event === NONE) return 1;
  if (inForceAt(state, Event.NoSouls, zone)) return 0;
  if (inForce(state, seat === state.turn ? Event.OthersHarvest : Event.RollerHarvests)) return 0;
  if (inForce(state, NUMBER[zone] % 2 === 0 ? Event.OddsPay : Event.EvensPay)) return 0;
  if (inForce(state, Event.MarkOfTheBeast) && NUMBER[zone] === 6) return 3;
  return inForce(state, Event.DoubleHarvest) ? 2 : 1;
}

export function harvest(state: State, number: number): void {
  for (let zone = 0; zone < ZONES; zone++) {
    for (let seat = 0; seat < state.players && NUMBER[zone] === number; seat++)
      if (state.harvesters[zone] === seat || state.avatars[seat] === zone)
        state.souls[seat] += yieldOf(state, seat, zone);
  }
}

/** Whether a roll of the side in turn scores at a shrine. A number of 0 is no roll. */
export function isDesecration(state: Position, number: number): boolean {
  return number > 0 && termsOf(state).hasShrines && troopsOf(state, state.turn, SHRINES[number - 1]) > 0;
}

export function shrinePoints(state: Position): number {
  return termsOf(state).shrinePoints[state.players - 2];
}

export function desecrate(state: State, number: number): void {
  if (!isDesecration(state, number)) return;
  state.points[state.turn] += shrinePoints(state);
  state.desecrations[state.turn] += shrinePoints(state);
}

/** The souls that a seat gains on its turn for the points that it is behind. */
export function vengeanceOf(state: Position, seat: Seat): number {
  return termsOf(state).hasVengeance
    ? state.points.reduce((most, points) => Math.max(most, points), 0) - state.points[seat]
    : 0;
}

export function takeFromTheRicher(state: State): void {
  const own = countOwned(state.harvesters, state.turn);
  for (let seat = 0; seat < state.players; seat++)
    if (seat !== state.turn && hasBit(state.standing, seat) && countOwned(state.harvesters, seat) <= own) return;
  for (let seat = 0; seat < state.players; seat++) {
    if (seat === state.turn || state.souls[seat] === 0) continue;
    state.souls[seat]--;
    state.souls[state.turn]++;
  }
}

/** What a zone's portal would spawn for its owner. */
export function broodOf(state: Position, zone: number): number {
  const owner = state.portals[zone];
  if (owner === NONE || enemyIn(state, zone, owner) !== NONE || inForceAt(state, Event.NoSpawning, zone)) return 0;
  return inForce(state, Event.DoubleSpawn) ? 2 : 1;
}

export function spawn(state: State): void {
  for (let zone = 0; zone < ZONES; zone++) {
    const owner = state.portals[zone];
    if (owner === state.turn || (owner !== NONE && inForce(state, Event.AllSpawn)))
      state.troops[owner * ZONES + zone] += broodOf(state, zone);
  }
}

/** A side that has no harvester has no home either. */
export function harvesterPrice(state: Position): number {
  return termsOf(state).hasFreeHarvester && state.homes[state.turn] === NONE ? 0 : BUILDING_PRICE;
}

function priceOf(state: Position, action: Action): number {
  if (Act.summon.is(action)) return 1;
  return Act.harvester.is(action) ? harvesterPrice(state) : BUILDING_PRICE;
}

export function purchaseRefusal(state: Position, action: Action): string {
  const zone = zoneOf(action);
  const seat = state.turn;
  if (Act.summon.is(action)) {
    if (state.souls[seat] === 0) return 'A summons costs 1 soul.';
    return troopsOf(state, seat, zone) > 0 ? LEGAL : 'Troops are summoned to a zone where you have troops.';
  }
  const owners = Act.harvester.is(action) ? state.harvesters : state.portals;
  if (state.souls[seat] < priceOf(state, action)) return 'A building costs 4 souls.';
  if (isShrine(state, zone)) return ON_A_SHRINE;
  if (troopsOf(state, seat, zone) === 0 && state.avatars[seat] !== zone)
    return 'Building needs your troops or your avatar in the zone.';
  if (
    enemyIn(state, zone, seat) !== NONE ||
    isEnemy(state, state.harvesters[zone]) ||
    isEnemy(state, state.portals[zone])
  )
    return 'You cannot build among enemy troops or buildings.';
  if (owners[zone] !== NONE) return 'A zone holds one harvester and one portal at most.';
  return countOwned(owners, seat) < BUILDINGS_EACH ? LEGAL : 'All ten of those are on the map.';
}

export function purchase(state: State, action: Action): void {
  const zone = zoneOf(action);
  const seat = state.turn;
  state.souls[seat] -= priceOf(state, action);
  if (Act.summon.is(action)) {
    state.troops[seat * ZONES + zone] += SUMMONED_TROOPS;
    state.summoned[zone] += SUMMONED_TROOPS;
  } else if (Act.portal.is(action)) state.portals[zone] = seat;
  else {
    state.harvesters[zone] = seat;
    if (state.homes[seat] === NONE) state.homes[seat] = zone;
  }
}

export function dismissSummoned(state: State): void {
  for (let zone = 0; zone < ZONES; zone++) state.troops[state.turn * ZONES + zone] -= state.summoned[zone];
  state.summoned.fill(0);
}
