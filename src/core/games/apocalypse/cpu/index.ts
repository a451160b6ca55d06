// The CPU's rules of thumb in Apocalypse. A point is worth about 100. Easy only builds, marches and hunts a beaten
// avatar; normal also raids with its avatar, and summons once to a zone; hard summons all that an attack needs,
// defends, and throws its avatar into battles.
import { NONE } from '../../../machine/numbers.ts';
import { type Action, actionOf } from '../../../rules/actions.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { beam } from '../../../search/beam.ts';
import { learnedJudge } from '../../../search/judge.ts';
import { CERTAIN } from '../../../search/judge.ts';
import { rating } from '../../../search/rating.ts';
import { mostOf, shortlisting } from '../../../search/shortlist.ts';
import { type Cpu, Level, MAX_VALUE, type Rater } from '../../../search/task.ts';
import { areAvatarsMortal, buildingPoints, duelEdge, preyOfAvatars, preyOfTroops, supportOf } from '../rules/combat.ts';
import { broodOf, harvesterPrice, shrinePoints, SUMMONED_TROOPS, yieldOf } from '../rules/economy.ts';
import { RULES } from '../rules/index.ts';
import { borderRefusal, fareTo, readyAt, troopsMeant } from '../rules/movement.ts';
import {
  countOwned,
  decider,
  enemyIn,
  isEnemy,
  isSettingUp,
  isShrine,
  Phase,
  type Position,
  type State,
  termsOf,
  troopsOf,
} from '../rules/state.ts';
import { Act, ALL, zoneOf } from '../rules/verbs.ts';
import { distance, NEIGHBOURS, SHRINES, ZONES } from '../rules/world.ts';
import { attackOdds, battleOdds, closingOdds, duelOdds } from './odds.ts';
import { SENSES } from './senses.ts';

const BUILDING = 160;
const SHRINE = 110;
const PLAYER = 400;
const SOUL = 20;
const HOARD = 16;
const TROOP = 14;
const MASSED_TROOP = 24;
const LONG_ODDS = 15;
const MOST_PIECES = 36;

/** For each zone: the largest force that an enemy could send there next turn, and how well it leads on to a target. */
const threats = new Int16Array(ZONES);
const lures = new Int16Array(ZONES);
const forces = new Int16Array(ZONES);
const enemies = new Int8Array(ZONES);
/** A hoard makes each soul worth less. */
let soul = SOUL;
/** Where shrines score, all but easy prize troops and the portals that spawn them. */
let isMassing = false;
let troop = TROOP;
let level = Level.Hard;
let harvesters = 0;
let portals = 0;

/** Adds one rival's forces to `threats`. */
function weighThreats(state: Position, seat: Seat): void {
  forces.fill(0);
  for (let from = 0; from < ZONES; from++) {
    const force = troopsOf(state, seat, from) + (state.portals[from] === seat ? broodOf(state, from) : 0);
    if (force === 0) continue;
    for (let i = 0; i < NEIGHBOURS[from].length; i++) {
      const to = NEIGHBOURS[from][i];
      forces[to] += force;
      threats[to] = Math.max(threats[to], forces[to] + Math.min(state.souls[seat], 1));
    }
  }
}

/** In conquest a shrine's points count for next to nothing. */
function isSought(state: Position, zone: number): boolean {
  return isShrine(state, zone) && !state.conquest;
}

function survey(state: Position, wanted: Level): void {
  level = wanted;
  isMassing = level !== Level.Easy && termsOf(state).hasShrines;
  troop = isMassing ? MASSED_TROOP : TROOP;
  harvesters = countOwned(state.harvesters, state.turn);
  portals = countOwned(state.portals, state.turn);
  soul = state.souls[state.turn] > HOARD ? SOUL >> 2 : SOUL;
  lures.fill(0);
  threats.fill(0);
  for (let seat = 0; seat < state.players; seat++) if (seat !== state.turn) weighThreats(state, seat);
  for (let zone = 0; zone < ZONES; zone++) {
    enemies[zone] = enemyIn(state, zone, state.turn);
    // A portal that our troops stand on is stopped already, and must not hold the rest of the army there.
    const stopped = troopsOf(state, state.turn, zone) > 0;
    const isPrey = isEnemy(state, state.harvesters[zone]) || (!stopped && isSought(state, zone));
    if (!isPrey && (stopped || !isEnemy(state, state.portals[zone]))) continue;
    const guard = enemies[zone] === NONE ? 0 : Math.min(troopsOf(state, enemies[zone], zone), 4);
    const appeal = (isPrey ? 100 : 84) - guard * 4;
    for (let from = 0; from < ZONES; from++) lures[from] = Math.max(lures[from], appeal - distance(zone, from) * 8);
  }
}

function prizeIn(state: Position, zone: number): number {
  return (
    (isEnemy(state, preyOfTroops(state)[zone]) ? BUILDING * buildingPoints(state) : 0) +
    (isEnemy(state, state.portals[zone]) ? TROOP * 3 : 0)
  );
}

/** What it is worth to end the move with that many troops in a zone. */
function worthOf(state: Position, zone: number, troops: number, support: number): number {
  const enemy = enemies[zone];
  const shrine = isSought(state, zone) ? SHRINE * shrinePoints(state) : 0;
  if (troops > 0 && enemy !== NONE) {
    const defenders = troopsOf(state, enemy, zone);
    const odds = battleOdds(troops, support, defenders, supportOf(state, enemy, zone));
    return (
      ((odds * (prizeIn(state, zone) + shrine + defenders * troop) -
        (100 - odds) * (Math.min(troops, defenders + 2) * troop + 60)) /
        100) |
      0
    );
  }
  let worth = troops > 0 ? prizeIn(state, zone) + shrine : 0;
  const own =
    (state.harvesters[zone] === state.turn ? BUILDING * buildingPoints(state) : 0) +
    (state.portals[zone] === state.turn ? TROOP * 3 : 0);
  if (level === Level.Hard && threats[zone] > 0)
    worth -=
      ((battleOdds(threats[zone], 0, troops, support) * (own + (troops > 0 ? shrine : 0) + Math.min(troops, 3) * 5)) /
        (isMassing ? 400 : 300)) |
      0;
  return worth;
}

function worthWith(state: Position, zone: number, more: number): number {
  return worthOf(state, zone, troopsOf(state, state.turn, zone) + more, supportOf(state, state.turn, zone));
}

function rateMarch(state: Position, from: number, to: number, count: number): number {
  const lasting = Math.max(count - state.summoned[from], 0);
  const leaving = worthOf(
    state,
    from,
    troopsOf(state, state.turn, from) - state.summoned[from] - lasting,
    supportOf(state, state.turn, from),
  );
  const gain =
    worthWith(state, to, enemies[to] === NONE && prizeIn(state, to) === 0 ? lasting : count) - worthWith(state, to, 0);
  const progress = ((lures[to] - lures[from]) * lasting) >> 1;
  const eager = enemies[to] === NONE ? 0 : count - lasting;
  return gain + leaving - worthWith(state, from, -state.summoned[from]) + progress + eager * 2 - 1;
}

/** The best that a few summonses would add to an attack from a zone, for each soul. */
function rateSummons(state: Position, from: number): number {
  const troops = troopsOf(state, state.turn, from);
  let best = 0;
  for (const to of NEIGHBOURS[from]) {
    if (enemies[to] === NONE || borderRefusal(state, from, to) !== LEGAL) continue;
    const plain = Math.max(worthWith(state, to, troops), 0);
    for (let souls = 1; souls <= Math.min(state.souls[state.turn], level === Level.Hard ? 8 : 1); souls++)
      best = Math.max(best, ((worthWith(state, to, troops + souls * SUMMONED_TROOPS) - plain) / souls) | 0);
  }
  const done = level === Level.Easy || (level === Level.Normal && state.summoned[from] > 0);
  return done ? -SOUL : (best - soul) * (isMassing ? 5 : 3);
}

function rateBuilding(state: Position, action: Action): number {
  const zone = zoneOf(action);
  const exposure = threats[zone] === 0 ? 0 : battleOdds(threats[zone], 0, troopsOf(state, state.turn, zone), 1);
  if (Act.harvester.is(action))
    return (harvesters < 2 ? 200 : 70) + yieldOf(state, state.turn, zone) * 4 - (lures[zone] >> 2) - exposure;
  const guarded = state.avatars[state.turn] === zone || state.harvesters[zone] === state.turn;
  return (
    (portals === 0 ? 150 : portals < harvesters || isMassing ? 50 : 20) +
    (guarded ? 12 : 0) +
    (lures[zone] >> 3) -
    (exposure >> 1)
  );
}

/** What a duel is worth for its own sake. */
function duelWorth(state: Position, foe: Seat): number {
  const edge = duelEdge(state, foe);
  const kill = state.homes[foe] === NONE && areAvatarsMortal(state) ? duelOdds(edge, state.souls[foe]) * PLAYER : 0;
  const death = harvesters === 0 && areAvatarsMortal(state) ? duelOdds(-edge, state.souls[state.turn]) * PLAYER * 2 : 0;
  return (((kill - death) / 100) | 0) + Math.min(edge, state.souls[foe]) * 6 - 2;
}

/** What the avatar could do in a zone, with that many souls left. */
function raidWorth(state: Position, zone: number, souls: number): number {
  const owner = preyOfAvatars(state)[zone];
  let worth = 0;
  if (isEnemy(state, owner) && souls > 0) {
    const reached = state.avatars[owner] === zone ? duelOdds(duelEdge(state, owner), 0) : 100;
    worth =
      ((reached * (closingOdds(state) * BUILDING * buildingPoints(state) - soul * 100) - (100 - reached) * soul * 200) /
        10000) |
      0;
  }
  return level === Level.Easy ? worth >> 2 : worth;
}

function postWorth(state: Position, zone: number, souls: number): number {
  let worth = raidWorth(state, zone, souls);
  let duel = 0;
  for (let foe = 0; foe < state.players; foe++)
    if (foe !== state.turn && state.avatars[foe] === zone) duel = Math.max(duel, duelWorth(state, foe));
  if (state.harvesters[zone] !== state.turn) worth += yieldOf(state, state.turn, zone) * 8;
  const isVacant = enemies[zone] === NONE && state.harvesters[zone] === NONE && !isEnemy(state, state.portals[zone]);
  if (isVacant && !isShrine(state, zone) && souls >= harvesterPrice(state) - 1) worth += 24 - (lures[zone] >> 3);
  if (level === Level.Hard) {
    const troops = troopsOf(state, state.turn, zone);
    const bare = state.harvesters[zone] === state.turn ? 1 : 0;
    if (troops > 0) worth += worthOf(state, zone, troops, bare + 1) - worthOf(state, zone, troops, bare);
    if (state.portals[zone] === state.turn) worth += 6;
  }
  return worth + duel;
}

function rateTravel(state: Position, zone: number): number {
  const souls = state.souls[state.turn];
  return (
    postWorth(state, zone, souls - fareTo(state, zone)) -
    postWorth(state, state.avatars[state.turn], souls) -
    fareTo(state, zone) * soul -
    1
  );
}

/** The shrine that a zone borders, if the side in turn has no harvester beside it yet, counts for most. */
function rateApproach(state: Position, zone: number): number {
  const shrine = SHRINES.find((other) => distance(zone, other) === 1);
  if (shrine === undefined || !isSought(state, shrine)) return 0;
  return NEIGHBOURS[shrine].some((other) => state.harvesters[other] === state.turn) ? 0 : 40;
}

/** Harvesters keep together, near shrines and away from rivals, with the portal and the home among them. */
function rateOpening(state: Position, zone: number): number {
  let worth = state.phase === Phase.Home && state.portals[zone] === state.turn ? 100 : 0;
  let nearest = 5;
  for (let other = 0; other < ZONES; other++) {
    if (state.harvesters[other] === state.turn) worth -= distance(zone, other) * 6;
    else if (state.harvesters[other] !== NONE) nearest = Math.min(nearest, distance(zone, other));
  }
  return worth + Math.min(nearest, 3) * 5 + rateApproach(state, zone);
}

/** Playing a rival's side under Possession: burn its souls on summonses, and leave its buildings bare. */
function rateSabotage(state: Position, action: Action): number {
  if (Act.summon.is(action)) return 10;
  if (!Act.move.is(action)) return Act.end.is(action) ? 0 : -10;
  const from = Act.move.from(action);
  const to = Act.move.to(action);
  const harmless =
    prizeIn(state, to) === 0 &&
    !isShrine(state, to) &&
    enemies[to] !== decider(state) &&
    state.harvesters[to] !== state.turn;
  return harmless && (state.harvesters[from] === state.turn || isShrine(state, from) || lures[to] < lures[from])
    ? Act.move.troops(action)
    : -10;
}

function rate(state: Position, action: Action): number {
  const zone = zoneOf(action);
  if (isSettingUp(state)) return rateOpening(state, zone);
  if (decider(state) !== state.turn) return rateSabotage(state, action);
  if (Act.move.is(action))
    return rateMarch(
      state,
      Act.move.from(action),
      Act.move.to(action),
      troopsMeant(state, Act.move.from(action), Act.move.troops(action)),
    );
  if (Act.travel.is(action)) return rateTravel(state, zone);
  if (Act.summon.is(action)) return rateSummons(state, zone);
  if (Act.close.is(action)) return PLAYER * 2;
  if (!Act.duel.is(action)) return Act.end.is(action) ? 0 : rateBuilding(state, action);
  const here = state.avatars[state.turn];
  const blocks = preyOfAvatars(state)[here] === Act.duel.foe(action) && !state.attempted;
  return duelWorth(state, Act.duel.foe(action)) + (blocks ? raidWorth(state, here, state.souls[state.turn]) : 0);
}

const RATER: Rater<State> = { survey, rate, overhead: 0 };
const RATING = rating(RATER);

/** The bits of a march that say from where to where. */
const ROUTE = actionOf(0, 255, 255, 0);

/** A march takes all the troops that can go, or some of them. */
function familyOf(state: Position, action: Action): number {
  if (!Act.move.is(action)) return action;
  const isAll = Act.move.troops(action) >= Math.min(readyAt(state, Act.move.from(action)), ALL);
  return (action & ROUTE) * 2 + Number(isAll);
}

/** A large army or hoard makes a turn of very many decisions, which must share its time. */
function isHurried(state: Position): boolean {
  let pieces = state.souls[state.turn];
  for (let zone = 0; zone < ZONES; zone++) pieces += troopsOf(state, state.turn, zone);
  return pieces > MOST_PIECES;
}

const BEAM = beam<State>({
  widths: [4, 2, 1],
  crowdWidths: [6, 3, 2],
  margin: 3000,
  whim: (state) => (isSettingUp(state) ? CERTAIN >> 6 : 0),
  isHurried,
  guideCycles: (actions) => 16000 + actions * 800,
  guide: shortlisting(RATER, {
    most: mostOf(RULES.forms, { harvester: 6, portal: 4, home: 3, summon: 2, move: 8, travel: 4, duel: 2 }),
    familyOf,
    trust: 20,
    doubt: 300,
    gap: (state) => (decider(state) === state.turn ? MAX_VALUE : 0),
  }),
});

/** An attack that is all but sure to fail. */
function isFolly(state: Position, action: Action): boolean {
  if (!Act.move.is(action) || decider(state) !== state.turn) return false;
  const to = Act.move.to(action);
  const troops = troopsMeant(state, Act.move.from(action), Act.move.troops(action));
  return enemyIn(state, to, state.turn) !== NONE && attackOdds(state, to, troops) < LONG_ODDS;
}

export const CPU: Cpu<State> = {
  evaluate: RULES.score,
  slice: 0,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: BEAM, depth: 4, work: 600, noise: 0 },
  ],
  isFolly,
  isSteady: true,
  judge: learnedJudge(RULES, SENSES, 150),
};
