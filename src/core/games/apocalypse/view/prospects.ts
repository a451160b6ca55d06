// What is in plain sight on the map: the usual choices, where the cursor starts, and what is in danger. None of it is advice.
import { shownOdds } from '../../../kit/effects.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action, Verb } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { attackOdds, battleOdds } from '../cpu/odds.ts';
import { preyOfTroops, supportOf } from '../rules/combat.ts';
import { broodOf, purchaseRefusal } from '../rules/economy.ts';
import { borderRefusal, readyIn, troopsMeant } from '../rules/movement.ts';
import { enemyIn, isEnemy, isShrine, type Position, troopsOf } from '../rules/state.ts';
import { Act, ALL, inZone } from '../rules/verbs.ts';
import { distance, NEIGHBOURS, ZONES } from '../rules/world.ts';

const EVEN = 50;
const FAR = 12;

export function isHeldShrine(state: Position, zone: number): boolean {
  return isShrine(state, zone) && !state.conquest && troopsOf(state, state.turn, zone) > 0;
}

/** A rival's harvester, or a shrine that the side in turn does not hold. */
export function isPrize(state: Position, zone: number): boolean {
  const isThere = troopsOf(state, state.turn, zone) > 0;
  return isEnemy(state, preyOfTroops(state)[zone]) || (isShrine(state, zone) && !state.conquest && !isThere);
}

export function wayToPrize(state: Position, from: number): number {
  let least = FAR;
  for (let zone = 0; zone < ZONES; zone++)
    if (distance(from, zone) < least && isPrize(state, zone)) least = distance(from, zone);
  return least;
}

/** The troops that would still be in a zone when the turn is over, if `move` were made. It may be NONE. */
export function guardOf(state: Position, zone: number, move: Action): number {
  const lasting = troopsOf(state, state.turn, zone) - state.summoned[zone];
  if (move === NONE || !Act.move.is(move)) return lasting;
  const from = Act.move.from(move);
  const going = Math.max(troopsMeant(state, from, Act.move.troops(move)) - state.summoned[from], 0);
  return lasting + (zone === from ? 0 - going : zone === Act.move.to(move) ? going : 0);
}

/** The most troops that one rival has beside a zone, with those that its portals there will spawn. */
function menaceTo(state: Position, zone: number): number {
  let most = 0;
  for (let seat = 0; seat < state.players; seat++) {
    let force = 0;
    for (const from of NEIGHBOURS[zone])
      force += troopsOf(state, seat, from) + (state.portals[from] === seat ? broodOf(state, from) : 0);
    if (seat !== state.turn) most = Math.max(most, force);
  }
  return most;
}

/** The chance that troops next door would take the harvester or shrine that the side in turn has there, after `move`; or NONE. */
export function perilOf(state: Position, zone: number, move: Action): number {
  if (preyOfTroops(state)[zone] !== state.turn && !isHeldShrine(state, zone)) return NONE;
  const [menace, guard] = [menaceTo(state, zone), guardOf(state, zone, move)];
  if (menace === 0 || guard === 0) return Math.sign(menace) * 100;
  return shownOdds(battleOdds(menace, 0, guard, supportOf(state, state.turn, zone)));
}

export function isInPeril(state: Position, zone: number, move: Action): boolean {
  return perilOf(state, zone, move) >= EVEN;
}

/** All that can go, but for one to hold a shrine. */
export function usualCount(state: Position, from: number): number {
  const ready = readyIn(state, from);
  const leavesOne =
    isHeldShrine(state, from) && ready > 1 && ready === troopsOf(state, state.turn, from) && ready < ALL;
  return Math.min(ready - Number(leavesOne), ALL);
}

/** Above 0 for a march that takes a prize at fair odds, or else comes nearer to one. */
export function appealOf(state: Position, from: number, to: number): number {
  const count = troopsMeant(state, from, usualCount(state, from));
  if (count === 0 || borderRefusal(state, from, to) !== LEGAL) return -FAR * 8;
  const odds = enemyIn(state, to, state.turn) === NONE ? 100 : attackOdds(state, to, count);
  if (odds < EVEN || (isHeldShrine(state, from) && count === troopsOf(state, state.turn, from))) return -FAR * 4;
  if (isPrize(state, to)) return 200 + odds + count;
  const nearer = wayToPrize(state, from) - wayToPrize(state, to);
  return nearer * count * 8 + Number(nearer > 0 && enemyIn(state, to, state.turn) !== NONE) * 4;
}

export function facesEnemy(state: Position, zone: number): boolean {
  return NEIGHBOURS[zone].some((to) => enemyIn(state, to, state.turn) !== NONE);
}

function fitnessOf(state: Position, verb: Verb, zone: number): number {
  if (verb === Act.summon.verb)
    return Math.min(troopsOf(state, state.turn, zone), 99) + (facesEnemy(state, zone) ? 200 : 0);
  const isSafe = menaceTo(state, zone) === 0;
  return (
    Number(isSafe) * 4 + Number(state.harvesters[zone] === state.turn) * 2 + Number(state.avatars[state.turn] === zone)
  );
}

/** Where a purchase goes unless a zone is chosen: troops to the largest army at the front, and a building out of harm's way. Or NONE. */
export function usualZone(state: Position, verb: Verb): number {
  let [best, most] = [NONE, 0];
  for (let zone = 0; zone < ZONES; zone++) {
    const isPresent = troopsOf(state, state.turn, zone) > 0 || state.avatars[state.turn] === zone;
    if (!isPresent || purchaseRefusal(state, inZone(verb, zone)) !== LEGAL) continue;
    const fitness = fitnessOf(state, verb, zone);
    if (best === NONE || fitness > most) [best, most] = [zone, fitness];
  }
  return best;
}

export function nearnessOf(state: Position, zone: number): number {
  return FAR - wayToPrize(state, zone);
}
