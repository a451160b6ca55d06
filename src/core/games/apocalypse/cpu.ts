// The CPU's rules of thumb in Apocalypse. A point is worth about 100. Easy only builds, marches and hunts a beaten
// avatar; normal also raids with its avatar, and summons once to a zone; hard summons all that an attack needs,
// defends, and throws its avatar into battles.
import { NONE } from '../../machine/numbers.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { RATING } from '../../search/rating.ts';
import { LEGAL } from '../../search/rules.ts';
import { Level, task, type Cpu, type Rater } from '../../search/task.ts';
import { countOf } from './choices.ts';
import { duelEdge, preyOfAvatars, preyOfTroops, supportOf } from './combat.ts';
import { broodOf, BUILDING_PRICE, SUMMONED_TROOPS, yieldOf } from './economy.ts';
import { borderRefusal, fareTo, troopsMeant } from './movement.ts';
import { battleOdds, closingOdds, duelOdds } from './odds.ts';
import { RULES } from './rules.ts';
import { countOwned, decider, enemyIn, isEnemy, Phase, state, troopsOf, Verb } from './state.ts';
import { distance, NEIGHBOURS, ZONES } from './world.ts';

const BUILDING = 160;
const PLAYER = 400;
const SOUL = 20;
const HOARD = 16;
const TROOP = 14;

/** For each zone: the largest force that an enemy could send there next turn, and how well it leads on to a target. */
const threats = new Int16Array(ZONES);
const lures = new Int16Array(ZONES);
const enemies = new Int8Array(ZONES);
/** A hoard makes each soul worth less. */
let soul = SOUL;
let harvesters = 0;
let portals = 0;

function threatTo(zone: number): number {
  let most = 0;
  for (let seat = 0; seat < state.players; seat++) {
    let force = 0;
    for (let i = 0; i < NEIGHBOURS[zone].length && seat !== state.turn; i++) {
      const from = NEIGHBOURS[zone][i];
      force += troopsOf(seat, from) + (state.portals[from] === seat ? broodOf(from) : 0);
    }
    if (force > 0) most = Math.max(most, force + Math.min(state.souls[seat], 1));
  }
  return most;
}

function survey(): void {
  harvesters = countOwned(state.harvesters, state.turn);
  portals = countOwned(state.portals, state.turn);
  soul = state.souls[state.turn] > HOARD ? SOUL >> 2 : SOUL;
  lures.fill(0);
  for (let zone = 0; zone < ZONES; zone++) {
    enemies[zone] = enemyIn(zone, state.turn);
    threats[zone] = threatTo(zone);
    // A portal that our troops stand on is stopped already, and must not hold the rest of the army there.
    const stopped = troopsOf(state.turn, zone) > 0;
    if (!isEnemy(state.harvesters[zone]) && (stopped || !isEnemy(state.portals[zone]))) continue;
    const guard = enemies[zone] === NONE ? 0 : Math.min(troopsOf(enemies[zone], zone), 4);
    const appeal = (isEnemy(state.harvesters[zone]) ? 100 : 84) - guard * 4;
    for (let from = 0; from < ZONES; from++) lures[from] = Math.max(lures[from], appeal - distance(from, zone) * 8);
  }
}

function prizeIn(zone: number): number {
  return (isEnemy(preyOfTroops()[zone]) ? BUILDING : 0) + (isEnemy(state.portals[zone]) ? TROOP * 3 : 0);
}

/** What it is worth to end the move with that many troops in a zone. */
function worthOf(zone: number, troops: number, support: number): number {
  const enemy = enemies[zone];
  if (troops > 0 && enemy !== NONE) {
    const defenders = troopsOf(enemy, zone);
    const odds = battleOdds(troops, support, defenders, supportOf(enemy, zone));
    return (
      ((odds * (prizeIn(zone) + defenders * TROOP) - (100 - odds) * (Math.min(troops, defenders + 2) * TROOP + 60)) /
        100) |
      0
    );
  }
  let worth = troops > 0 ? prizeIn(zone) : 0;
  const own =
    (state.harvesters[zone] === state.turn ? BUILDING : 0) + (state.portals[zone] === state.turn ? TROOP * 3 : 0);
  if (task.level === Level.Hard && threats[zone] > 0)
    worth -= ((battleOdds(threats[zone], 0, troops, support) * (own + Math.min(troops, 3) * 5)) / 300) | 0;
  return worth;
}

function worthWith(zone: number, more: number): number {
  return worthOf(zone, troopsOf(state.turn, zone) + more, supportOf(state.turn, zone));
}

function rateMarch(from: number, to: number, count: number): number {
  const lasting = Math.max(count - state.summoned[from], 0);
  const leaving = worthOf(
    from,
    troopsOf(state.turn, from) - state.summoned[from] - lasting,
    supportOf(state.turn, from),
  );
  const gain = worthWith(to, enemies[to] === NONE && prizeIn(to) === 0 ? lasting : count) - worthWith(to, 0);
  const progress = ((lures[to] - lures[from]) * lasting) >> 1;
  const eager = enemies[to] === NONE ? 0 : count - lasting;
  return gain + leaving - worthWith(from, -state.summoned[from]) + progress + eager * 2 - 1;
}

/** The best that a few summonses would add to an attack from a zone, for each soul. */
function rateSummons(from: number): number {
  const troops = troopsOf(state.turn, from);
  let best = 0;
  for (const to of NEIGHBOURS[from]) {
    if (enemies[to] === NONE || borderRefusal(from, to) !== LEGAL) continue;
    const plain = Math.max(worthWith(to, troops), 0);
    for (let souls = 1; souls <= Math.min(state.souls[state.turn], task.level === Level.Hard ? 8 : 1); souls++)
      best = Math.max(best, ((worthWith(to, troops + souls * SUMMONED_TROOPS) - plain) / souls) | 0);
  }
  const done = task.level === Level.Easy || (task.level === Level.Normal && state.summoned[from] > 0);
  return done ? -SOUL : (best - soul) * 3;
}

function rateBuilding(verb: Verb, zone: number): number {
  const exposure = threats[zone] === 0 ? 0 : battleOdds(threats[zone], 0, troopsOf(state.turn, zone), 1);
  if (verb === Verb.Harvester)
    return (harvesters < 2 ? 200 : 70) + yieldOf(state.turn, zone) * 4 - (lures[zone] >> 2) - exposure;
  const guarded = state.avatars[state.turn] === zone || state.harvesters[zone] === state.turn;
  return (
    (portals === 0 ? 150 : portals < harvesters ? 50 : 20) + (guarded ? 12 : 0) + (lures[zone] >> 3) - (exposure >> 1)
  );
}

/** What a duel is worth for its own sake. */
function duelWorth(foe: number): number {
  const edge = duelEdge(foe);
  const kill = state.homes[foe] === NONE ? duelOdds(edge, state.souls[foe]) * PLAYER : 0;
  const death = harvesters === 0 ? duelOdds(-edge, state.souls[state.turn]) * PLAYER * 2 : 0;
  return (((kill - death) / 100) | 0) + Math.min(edge, state.souls[foe]) * 6 - 2;
}

/** What the avatar could do in a zone, with that many souls left. */
function raidWorth(zone: number, souls: number): number {
  const owner = preyOfAvatars()[zone];
  let worth = 0;
  if (isEnemy(owner) && souls > 0) {
    const reached = state.avatars[owner] === zone ? duelOdds(duelEdge(owner), 0) : 100;
    worth = ((reached * (closingOdds() * BUILDING - soul * 100) - (100 - reached) * soul * 200) / 10000) | 0;
  }
  return task.level === Level.Easy ? worth >> 2 : worth;
}

function postWorth(zone: number, souls: number): number {
  let worth = raidWorth(zone, souls);
  let duel = 0;
  for (let foe = 0; foe < state.players; foe++)
    if (foe !== state.turn && state.avatars[foe] === zone) duel = Math.max(duel, duelWorth(foe));
  if (state.harvesters[zone] !== state.turn) worth += yieldOf(state.turn, zone) * 8;
  const buildable = enemies[zone] === NONE && state.harvesters[zone] === NONE && !isEnemy(state.portals[zone]);
  if (buildable && souls >= BUILDING_PRICE - 1) worth += 24 - (lures[zone] >> 3);
  if (task.level === Level.Hard) {
    const troops = troopsOf(state.turn, zone);
    const bare = state.harvesters[zone] === state.turn ? 1 : 0;
    if (troops > 0) worth += worthOf(zone, troops, bare + 1) - worthOf(zone, troops, bare);
    if (state.portals[zone] === state.turn) worth += 6;
  }
  return worth + duel;
}

function rateTravel(zone: number): number {
  const souls = state.souls[state.turn];
  return postWorth(zone, souls - fareTo(zone)) - postWorth(state.avatars[state.turn], souls) - fareTo(zone) * soul - 1;
}

/** Harvesters keep together and away from rivals, with the portal and the home among them. */
function rateOpening(zone: number): number {
  let worth = state.phase === Phase.Home && state.portals[zone] === state.turn ? 100 : 0;
  let nearest = 5;
  for (let other = 0; other < ZONES; other++) {
    if (state.harvesters[other] === state.turn) worth -= distance(zone, other) * 6;
    else if (state.harvesters[other] !== NONE) nearest = Math.min(nearest, distance(zone, other));
  }
  return worth + Math.min(nearest, 3) * 5;
}

/** Playing a rival's side under Possession: burn its souls on summonses, and leave its buildings bare. */
function rateSabotage(action: number): number {
  if (verbOf(action) === Verb.Summon) return 10;
  if (verbOf(action) !== Verb.Move) return verbOf(action) === Verb.End ? 0 : -10;
  const from = firstOf(action);
  const to = secondOf(action);
  const harmless = prizeIn(to) === 0 && enemies[to] !== task.seat && state.harvesters[to] !== state.turn;
  return harmless && (state.harvesters[from] === state.turn || lures[to] < lures[from]) ? countOf(action) : -10;
}

function rate(action: number): number {
  const verb = verbOf(action);
  const zone = firstOf(action);
  if (state.phase < Phase.Resource) return rateOpening(zone);
  if (decider() !== state.turn) return rateSabotage(action);
  if (verb === Verb.Move) return rateMarch(zone, secondOf(action), troopsMeant(zone, countOf(action)));
  if (verb === Verb.Travel) return rateTravel(zone);
  if (verb === Verb.Summon) return rateSummons(zone);
  if (verb === Verb.Close) return PLAYER * 2;
  if (verb !== Verb.Duel) return verb === Verb.End ? 0 : rateBuilding(verb, zone);
  const here = state.avatars[state.turn];
  const blocks = preyOfAvatars()[here] === firstOf(action) && !state.attempted;
  return duelWorth(firstOf(action)) + (blocks ? raidWorth(here, state.souls[state.turn]) : 0);
}

const RATER: Rater = { survey, rate, overhead: 0 };

export const CPU: Cpu = {
  evaluate: RULES.score,
  rater: RATER,
  slice: 0,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: RATING, depth: 0, work: 0, noise: 0 },
  ],
};
