// The three kinds of fight: troops against troops, attacks on buildings, and duels.
import { NONE } from '../../machine/numbers.ts';
import { LEGAL } from '../../search/rules.ts';
import { Event } from './events.ts';
import { countOwned, inForce, isEnemy, state, troopsOf } from './state.ts';
import { distance, ZONES } from './world.ts';

const POINTS_FOR_A_PLAYER = 2;

/** Where there are few portals, losing one early decides the game, so they are harder to close. */
export function closingRoll(): number {
  return state.players === 2 ? 10 : state.players === 3 ? 8 : 7;
}

/** The dice for its harvester and its avatar. */
export function supportOf(seat: number, zone: number): number {
  return (state.harvesters[zone] === seat ? 1 : 0) + (state.avatars[seat] === zone ? 1 : 0);
}

export function battleDice(seat: number, foe: number): number {
  return 2 + supportOf(seat, state.zone) + (troopsOf(seat, state.zone) > troopsOf(foe, state.zone) ? 1 : 0);
}

export function settleExchange(attack: number, defence: number): void {
  if (attack === defence) return;
  state.troops[(attack < defence ? state.turn : state.foe) * ZONES + state.zone]--;
  if (attack < defence && state.summoned[state.zone] > 0) state.summoned[state.zone]--;
}

/** The owners of the buildings that troops may destroy. */
export function preyOfTroops(): Int8Array {
  return inForce(Event.SwappedTargets) ? state.portals : state.harvesters;
}

export function preyOfAvatars(): Int8Array {
  return inForce(Event.SwappedTargets) ? state.harvesters : state.portals;
}

function nearestHarvester(seat: number, from: number): number {
  let nearest = NONE;
  for (let zone = 0; zone < ZONES; zone++)
    if (state.harvesters[zone] === seat && (nearest === NONE || distance(from, zone) < distance(from, nearest)))
      nearest = zone;
  return nearest;
}

export function destroy(zone: number, byTroops: boolean): void {
  state.points[state.turn]++;
  if (byTroops === inForce(Event.SwappedTargets)) {
    state.portals[zone] = NONE;
    return;
  }
  const owner = state.harvesters[zone];
  state.harvesters[zone] = NONE;
  state.souls[state.turn]++;
  if (state.homes[owner] === zone) state.homes[owner] = nearestHarvester(owner, zone);
}

export function closingRefusal(): string {
  const zone = state.avatars[state.turn];
  const owner = preyOfAvatars()[zone];
  if (!isEnemy(owner)) return 'There is no enemy building here that an avatar can attack.';
  if (state.attempted) return 'The avatar makes one attempt a turn.';
  if (state.avatars[owner] === zone && state.beaten !== owner)
    return 'The avatar that defends it must be beaten first.';
  return state.souls[state.turn] > 0 ? LEGAL : 'An attempt costs 1 soul.';
}

export function duelRefusal(foe: number): string {
  if (foe === state.turn || state.avatars[foe] !== state.avatars[state.turn])
    return 'A duel needs an enemy avatar in the same zone.';
  return state.duelled ? 'The avatar fights one duel a turn.' : LEGAL;
}

function eliminate(seat: number, victor: number): void {
  state.standing &= ~(1 << seat);
  state.points[victor] += POINTS_FOR_A_PLAYER;
  state.souls[seat] = 0;
  state.troops.fill(0, seat * ZONES, (seat + 1) * ZONES);
  if (seat === state.turn) state.summoned.fill(0);
  for (let zone = 0; zone < ZONES; zone++) if (state.portals[zone] === seat) state.portals[zone] = NONE;
}

/** What the side in turn adds to its die in a duel, less what `foe` adds. */
export function duelEdge(foe: number): number {
  return countOwned(state.harvesters, state.turn) - countOwned(state.harvesters, foe);
}

/** False if the totals are equal, and must be rolled again. */
export function settleDuel(attack: number, defence: number): boolean {
  const margin = attack - defence + duelEdge(state.foe);
  if (margin === 0) return false;
  const loser = margin > 0 ? state.foe : state.turn;
  state.beaten = loser;
  if (state.souls[loser] >= Math.abs(margin)) state.souls[loser] -= Math.abs(margin);
  else state.avatars[loser] = state.homes[loser];
  if (state.avatars[loser] === NONE) eliminate(loser, margin > 0 ? state.turn : state.foe);
  return true;
}
