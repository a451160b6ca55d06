// The Resource, Spawn and Build phases.
import { hasBit, NONE } from '../../machine/numbers.ts';
import { LEGAL } from '../../search/rules.ts';
import { Event } from './events.ts';
import { countOwned, enemyIn, inForce, inForceAt, isEnemy, state, troopsOf, Verb } from './state.ts';
import { NUMBER, ZONES } from './world.ts';

export const BUILDING_PRICE = 4;
export const SUMMONED_TROOPS = 2;
const BUILDINGS_EACH = 10;

/** What a harvester or an avatar of `seat` gains in a zone whose number is rolled. */
export function yieldOf(seat: number, zone: number): number {
  if (inForceAt(Event.NoSouls, zone)) return 0;
  if (inForce(seat === state.turn ? Event.OthersHarvest : Event.RollerHarvests)) return 0;
  if (inForce(NUMBER[zone] % 2 === 0 ? Event.OddsPay : Event.EvensPay)) return 0;
  if (inForce(Event.MarkOfTheBeast) && NUMBER[zone] === 6) return 3;
  return inForce(Event.DoubleHarvest) ? 2 : 1;
}

export function harvest(number: number): void {
  for (let zone = 0; zone < ZONES; zone++) {
    for (let seat = 0; seat < state.players && NUMBER[zone] === number; seat++)
      if (state.harvesters[zone] === seat || state.avatars[seat] === zone) state.souls[seat] += yieldOf(seat, zone);
  }
}

export function takeFromTheRicher(): void {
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
export function broodOf(zone: number): number {
  const owner = state.portals[zone];
  if (owner === NONE || enemyIn(zone, owner) !== NONE || inForceAt(Event.NoSpawning, zone)) return 0;
  return inForce(Event.DoubleSpawn) ? 2 : 1;
}

export function spawn(): void {
  for (let zone = 0; zone < ZONES; zone++) {
    const owner = state.portals[zone];
    if (owner === state.turn || (owner !== NONE && inForce(Event.AllSpawn)))
      state.troops[owner * ZONES + zone] += broodOf(zone);
  }
}

/** For Harvester, Portal and Summon. */
export function purchaseRefusal(verb: Verb, zone: number): string {
  const seat = state.turn;
  if (verb === Verb.Summon) {
    if (state.souls[seat] === 0) return 'A summons costs 1 soul.';
    return troopsOf(seat, zone) > 0 ? LEGAL : 'Troops are summoned to a zone where you have troops.';
  }
  const owners = verb === Verb.Harvester ? state.harvesters : state.portals;
  if (state.souls[seat] < BUILDING_PRICE) return 'A building costs 4 souls.';
  if (troopsOf(seat, zone) === 0 && state.avatars[seat] !== zone)
    return 'Building needs your troops or your avatar in the zone.';
  if (enemyIn(zone, seat) !== NONE || isEnemy(state.harvesters[zone]) || isEnemy(state.portals[zone]))
    return 'You cannot build among enemy troops or buildings.';
  if (owners[zone] !== NONE) return 'A zone holds one harvester and one portal at most.';
  return countOwned(owners, seat) < BUILDINGS_EACH ? LEGAL : 'All ten of those are on the map.';
}

export function purchase(verb: Verb, zone: number): void {
  const seat = state.turn;
  state.souls[seat] -= verb === Verb.Summon ? 1 : BUILDING_PRICE;
  if (verb === Verb.Summon) {
    state.troops[seat * ZONES + zone] += SUMMONED_TROOPS;
    state.summoned[zone] += SUMMONED_TROOPS;
  } else if (verb === Verb.Portal) state.portals[zone] = seat;
  else {
    state.harvesters[zone] = seat;
    if (state.homes[seat] === NONE) state.homes[seat] = zone;
  }
}

export function dismissSummoned(): void {
  for (let zone = 0; zone < ZONES; zone++) state.troops[state.turn * ZONES + zone] -= state.summoned[zone];
  state.summoned.fill(0);
}
