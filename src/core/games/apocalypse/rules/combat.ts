// The three kinds of fight: troops against troops, attacks on buildings, and duels.
import { NONE } from '../../../machine/numbers.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { Event } from './events.ts';
import { countOwned, inForce, isEnemy, type Owners, type Position, type State, termsOf, troopsOf } from './state.ts';
import { distance, ZONES } from './world.ts';

const POINTS_FOR_A_PLAYER = 2;

export function areAvatarsMortal(state: Position): boolean {
  return state.round >= termsOf(state).safeRounds;
}

export function closingRoll(state: Position): number {
  return termsOf(state).closingRolls[state.players - 2];
}

export function buildingPoints(state: Position): number {
  return termsOf(state).buildingPoints[state.players - 2];
}

/** The dice for its harvester and its avatar. */
export function supportOf(state: Position, seat: Seat, zone: number): number {
  return (state.harvesters[zone] === seat ? 1 : 0) + (state.avatars[seat] === zone ? 1 : 0);
}

export function battleDice(state: Position, seat: Seat, foe: Seat): number {
  return (
    2 +
    supportOf(state, seat, state.zone) +
    (troopsOf(state, seat, state.zone) > troopsOf(state, foe, state.zone) ? 1 : 0)
  );
}

export function settleExchange(state: State, attack: number, defence: number): void {
  if (attack === defence) return;
  state.troops[(attack < defence ? state.turn : state.foe) * ZONES + state.zone]--;
  if (attack < defence && state.summoned[state.zone] > 0) state.summoned[state.zone]--;
}

/** The owners of the buildings that troops may destroy. */
export function preyOfTroops(state: Position): Owners {
  return inForce(state, Event.SwappedTargets) ? state.portals : state.harvesters;
}

export function preyOfAvatars(state: Position): Owners {
  return inForce(state, Event.SwappedTargets) ? state.harvesters : state.portals;
}

function nearestHarvester(state: Position, seat: Seat, from: number): number {
  let nearest = NONE;
  for (let zone = 0; zone < ZONES; zone++)
    if (state.harvesters[zone] === seat && (nearest === NONE || distance(from, zone) < distance(from, nearest)))
      nearest = zone;
  return nearest;
}

export function destroy(state: State, zone: number, byTroops: boolean): void {
  state.points[state.turn] += buildingPoints(state);
  if (byTroops === inForce(state, Event.SwappedTargets)) {
    state.souls[state.portals[zone]] += termsOf(state).refund;
    state.portals[zone] = NONE;
    return;
  }
  const owner = state.harvesters[zone];
  state.harvesters[zone] = NONE;
  state.souls[state.turn]++;
  state.souls[owner] += termsOf(state).refund;
  if (state.homes[owner] === zone) state.homes[owner] = nearestHarvester(state, owner, zone);
}

export function closingRefusal(state: Position): string {
  const zone = state.avatars[state.turn];
  const owner = preyOfAvatars(state)[zone];
  if (!isEnemy(state, owner)) return 'There is no enemy building here that an avatar can attack.';
  if (state.attempted) return 'The avatar makes one attempt a turn.';
  if (state.avatars[owner] === zone && state.beaten !== owner)
    return 'The avatar that defends it must be beaten first.';
  return state.souls[state.turn] > 0 ? LEGAL : 'An attempt costs 1 soul.';
}

export function duelRefusal(state: Position, foe: Seat): string {
  if (foe === state.turn || state.avatars[foe] !== state.avatars[state.turn])
    return 'A duel needs an enemy avatar in the same zone.';
  return state.duelled ? 'The avatar fights one duel a turn.' : LEGAL;
}

function eliminate(state: State, seat: Seat, victor: Seat): void {
  state.standing &= ~(1 << seat);
  state.points[victor] += POINTS_FOR_A_PLAYER;
  state.souls[seat] = 0;
  state.troops.fill(0, seat * ZONES, (seat + 1) * ZONES);
  if (seat === state.turn) state.summoned.fill(0);
  for (let zone = 0; zone < ZONES; zone++) if (state.portals[zone] === seat) state.portals[zone] = NONE;
}

/** What the side in turn adds to its die in a duel, less what `foe` adds. */
export function duelEdge(state: Position, foe: Seat): number {
  return countOwned(state.harvesters, state.turn) - countOwned(state.harvesters, foe);
}

/** By how much the side in turn wins the duel in hand, with these dice. */
export function duelMargin(state: Position, attack: number, defence: number): number {
  return attack - defence + duelEdge(state, state.foe);
}

/** False if the totals are equal, and must be rolled again. */
export function settleDuel(state: State, attack: number, defence: number): boolean {
  const margin = duelMargin(state, attack, defence);
  if (margin === 0) return false;
  const loser = margin > 0 ? state.foe : state.turn;
  state.beaten = loser;
  if (state.souls[loser] >= Math.abs(margin)) state.souls[loser] -= Math.abs(margin);
  else if (state.homes[loser] !== NONE || areAvatarsMortal(state)) state.avatars[loser] = state.homes[loser];
  if (state.avatars[loser] === NONE) eliminate(state, loser, margin > 0 ? state.turn : state.foe);
  return true;
}
