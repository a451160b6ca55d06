// The CPU's judgement of where a leader should go, and what it should attack. A point of glory is worth about 4.
import { NONE } from '../../../machine/numbers.ts';
import { Level } from '../../../search/task.ts';
import { attackerAt, isHostile } from '../rules/actions.ts';
import { CHARACTERS } from '../rules/cast.ts';
import { countFortresses } from '../rules/glory.ts';
import { findReach, isInReach, mostToLead } from '../rules/movement.ts';
import { isCity, isSeat, mostGlorious, Stance, STANCES, type Position } from '../rules/state.ts';
import { distance, GUARDIAN, Kind, MAP, NEIGHBOURS, SPACES } from '../rules/world.ts';
import { doctrineOf } from './doctrine.ts';
import { attackOdds, bloodshed, declaredOdds } from './odds.ts';

export const CITY = 90;
const VICTORY = 18;
const THRONE = 600;
/** The troops that a leader needs to take a free city. */
const SHARE = 5;

/** For each space: what taking it is worth; how near it is to something worth taking; and who attacks it, or NONE. */
const prizes = new Int16Array(SPACES);
const lures = new Int16Array(SPACES);
export const assailants = new Int8Array(SPACES);
/** Only the hard CPU relieves and intercepts. */
let level = Level.Hard;

function prizeOf(state: Position, space: number): number {
  const holder = state.holders[space];
  if (space === GUARDIAN) return mostGlorious(state) === state.turn ? THRONE >> 2 : THRONE;
  if (!isCity(state, space)) return VICTORY + (isSeat(holder) ? 6 : 0);
  const prize = VICTORY + CITY + state.tracks[space] * 4;
  if (!isSeat(holder)) return prize;
  const { spite } = doctrineOf(state, level);
  return prize + spite + ((CITY / state.players) | 0) + (holder === mostGlorious(state) ? 25 : 0);
}

export function surveyMap(state: Position, wanted: Level): void {
  level = wanted;
  assailants.fill(NONE);
  lures.fill(0);
  for (let space = 0; space < SPACES; space++) prizes[space] = isHostile(state, space) ? prizeOf(state, space) : 0;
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

function stakeIn(state: Position, space: number): number {
  return VICTORY + (isCity(state, space) ? CITY : 0);
}

/** What `more` troops in a space of the seat's own would save, if it is attacked. */
export function reliefWorth(state: Position, space: number, more: number): number {
  const who = assailants[space];
  if (who === NONE || level !== Level.Hard) return 0;
  return (
    (((declaredOdds(state, who, state.stances[who], 0) - declaredOdds(state, who, state.stances[who], more)) *
      stakeIn(state, space)) /
      100) |
    0
  );
}

export function attackWorth(
  state: Position,
  who: number,
  troops: number,
  target: number,
  stance: Stance,
  boon: number,
): number {
  const foe = attackerAt(state, target);
  const intercepts =
    foe !== NONE && assailants[state.targets[foe]] === foe && stance < state.stances[foe] && level === Level.Hard;
  const prize = prizes[target] + (intercepts ? stakeIn(state, state.targets[foe]) >> 1 : 0);
  const odds = attackOdds(state, who, troops, target, stance, boon);
  const { repulse, skirmish } = doctrineOf(state, level);
  const cost = bloodshed(state, target, stance) - (stance === Stance.Skirmish ? skirmish : 0);
  return (((odds * prize - (100 - odds) * repulse) / 100) | 0) - cost;
}

function bestAttackFrom(state: Position, who: number, space: number, troops: number, boon: number): number {
  let best = 0;
  if (troops === 0 || attackerAt(state, space) !== NONE) return 0;
  for (const target of NEIGHBOURS[space]) {
    if (prizes[target] <= 0) continue;
    for (const stance of STANCES)
      if (target !== GUARDIAN || stance === Stance.Siege)
        best = Math.max(best, attackWorth(state, who, troops, target, stance, boon));
  }
  return best;
}

/** What it costs the leaders who stand with this one, if it takes that many of their troops. */
export function sharingCost(state: Position, who: number, count: number): number {
  const from = state.posts[who];
  const { sharing } = doctrineOf(state, level);
  if (sharing === 0 || state.troops[from] < SHARE) return 0;
  let wanted = 0;
  for (let other = 0; other < CHARACTERS; other++)
    if (other !== who && state.posts[other] === from && state.targets[other] === NONE) wanted += SHARE;
  return Math.max(Math.min(wanted, state.troops[from]) - (state.troops[from] - count), 0) * sharing;
}

export function marchWorth(state: Position, who: number, to: number, count: number, boon: number): number {
  const from = state.posts[who];
  const joined = count + state.troops[to];
  const garrisons =
    MAP[to].kind === Kind.Fortress && state.tracks[to] > 0 && count > 0 && countFortresses(state, state.turn) === 0;
  const backs = attackerAt(state, to) === NONE ? 0 : count * 3;
  const errand =
    reliefWorth(state, to, count) + backs + (garrisons ? 12 : 0) + (count < 3 && joined >= 3 ? joined * 3 : 0);
  const approach = count >= 3 ? lures[to] - lures[from] : 0;
  const { crowding } = doctrineOf(state, level);
  const crowded = crowding > 0 && state.posts.includes(to) ? crowding : 0;
  const deserted = attackerAt(state, from) === NONE ? 0 : count * 20;
  return (
    Math.max(bestAttackFrom(state, who, to, joined, boon), Math.max(errand, approach)) +
    reliefWorth(state, from, -count) -
    deserted -
    crowded -
    sharingCost(state, who, count)
  );
}

/** The best that activating a leader leads to. */
export function activationWorth(state: Position, who: number, boon: number): number {
  const from = state.posts[who];
  const troops = state.troops[from];
  let best = Math.max(bestAttackFrom(state, who, from, troops, boon) - sharingCost(state, who, troops), 0);
  findReach(state, who, boon);
  for (let to = 0; to < SPACES; to++) {
    if (to === from || !isInReach(to)) continue;
    const most = attackerAt(state, from) === NONE ? mostToLead(state, who, boon, to) : 0;
    best = Math.max(best, marchWorth(state, who, to, most, boon));
    if (most > SHARE && sharingCost(state, who, most) > 0)
      best = Math.max(best, marchWorth(state, who, to, SHARE, boon));
  }
  return best;
}
