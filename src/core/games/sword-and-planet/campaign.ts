// The CPU's judgement of where a leader should go, and what it should attack. A point of glory is worth about 4.
import { NONE } from '../../machine/numbers.ts';
import { Level, task } from '../../search/task.ts';
import { attackerAt, isHostile } from './actions.ts';
import { MANNERS } from './battle.ts';
import { CHARACTERS } from './cast.ts';
import { countFortresses } from './glory.ts';
import { findReach, isInReach, mostToLead } from './movement.ts';
import { attackOdds, declaredOdds } from './odds.ts';
import { gloryOf, isCity, isSeat, soleLeader, Stance, state } from './state.ts';
import { distance, GUARDIAN, Kind, MAP, NEIGHBOURS, SPACES } from './world.ts';

export const CITY = 90;
const VICTORY = 18;
const THRONE = 600;

/** For each space: what taking it is worth; how near it is to something worth taking; and who attacks it, or NONE. */
const prizes = new Int16Array(SPACES);
const lures = new Int16Array(SPACES);
export const assailants = new Int8Array(SPACES);

function prizeOf(space: number): number {
  const holder = state.holders[space];
  if (space === GUARDIAN) return soleLeader(gloryOf) === state.turn ? THRONE >> 2 : THRONE;
  if (!isCity(space)) return VICTORY + (isSeat(holder) ? 6 : 0);
  const rival = isSeat(holder) ? ((CITY / state.players) | 0) + (holder === soleLeader(gloryOf) ? 25 : 0) : 0;
  return VICTORY + CITY + state.tracks[space] * 4 + rival;
}

export function surveyMap(): void {
  assailants.fill(NONE);
  lures.fill(0);
  for (let space = 0; space < SPACES; space++) prizes[space] = isHostile(space) ? prizeOf(space) : 0;
  for (let who = 0; who < CHARACTERS; who++) {
    const target = state.targets[who];
    if (target === NONE) continue;
    if (state.masters[who] === state.turn) prizes[target] >>= 3;
    else if (state.holders[target] === state.turn) assailants[target] = who;
  }
  for (let target = 0; target < SPACES; target++) {
    if (prizes[target] < CITY || target === GUARDIAN) continue;
    const appeal = 60 - state.troops[target] * 2 - state.walls[target] * 3;
    for (let space = 0; space < SPACES; space++)
      lures[space] = Math.max(lures[space], appeal - distance(space, target) * 3);
  }
}

function stakeIn(space: number): number {
  return VICTORY + (isCity(space) ? CITY : 0);
}

/** What `more` troops in a space of the seat's own would save, if it is attacked. */
export function reliefWorth(space: number, more: number): number {
  const who = assailants[space];
  if (who === NONE || task.level < Level.Hard) return 0;
  return (
    (((declaredOdds(who, state.stances[who], 0) - declaredOdds(who, state.stances[who], more)) * stakeIn(space)) /
      100) |
    0
  );
}

export function attackWorth(who: number, troops: number, target: number, stance: Stance, boon: number): number {
  const foe = attackerAt(target);
  const intercepts =
    foe !== NONE && assailants[state.targets[foe]] === foe && stance < state.stances[foe] && task.level === Level.Hard;
  const prize = prizes[target] + (intercepts ? stakeIn(state.targets[foe]) >> 1 : 0);
  const odds = attackOdds(who, troops, target, stance, boon);
  const bloodshed = ((Math.min(state.troops[target], MANNERS[stance].front) * 4) / MANNERS[stance].hitsToKill) | 0;
  return (((odds * prize - (100 - odds) * 24) / 100) | 0) - bloodshed;
}

function bestAttackFrom(who: number, space: number, troops: number, boon: number): number {
  let best = 0;
  if (troops === 0 || attackerAt(space) !== NONE) return 0;
  for (const target of NEIGHBOURS[space]) {
    for (
      let stance = target === GUARDIAN ? Stance.Siege : Stance.Raid;
      stance <= Stance.Siege && prizes[target] > 0;
      stance++
    )
      best = Math.max(best, attackWorth(who, troops, target, stance, boon));
  }
  return best;
}

export function marchWorth(who: number, to: number, count: number, boon: number): number {
  const from = state.posts[who];
  const joined = count + state.troops[to];
  const garrisons =
    MAP[to].kind === Kind.Fortress && state.tracks[to] > 0 && count > 0 && countFortresses(state.turn) === 0;
  const backs = attackerAt(to) === NONE ? 0 : count * 3;
  const errand = reliefWorth(to, count) + backs + (garrisons ? 12 : 0) + (count < 3 && joined >= 3 ? joined * 3 : 0);
  const approach = count >= 3 ? lures[to] - lures[from] : 0;
  const deserted = attackerAt(from) === NONE ? 0 : count * 20;
  return (
    Math.max(bestAttackFrom(who, to, joined, boon), Math.max(errand, approach)) + reliefWorth(from, -count) - deserted
  );
}

/** The best that activating a leader leads to. */
export function activationWorth(who: number, boon: number): number {
  const from = state.posts[who];
  let best = bestAttackFrom(who, from, state.troops[from], boon);
  findReach(who, boon);
  for (let to = 0; to < SPACES; to++) {
    if (to === from || !isInReach(to)) continue;
    best = Math.max(best, marchWorth(who, to, attackerAt(from) === NONE ? mostToLead(who, boon, to) : 0, boon));
  }
  return best;
}
