// What the master's networks are shown of Apocalypse: each side's means, what threatens it, and how its turn stands.
import curvesText from '../../../../../assets/apocalypse/curves.txt';
import networkText from '../../../../../assets/apocalypse/network.txt';
import tempersText from '../../../../../assets/apocalypse/tempers.txt';
import { clamp, countBits, hasBit, NONE, wrap } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
import { readCurves } from '../../../search/curves.ts';
import { Inputs, see, seeOneOf, seeRow, twentieths } from '../../../search/inputs.ts';
import { HOPELESS, type Senses } from '../../../search/judge.ts';
import { ONE, readNetworks, readTempers } from '../../../search/network.ts';
import { areAvatarsMortal, duelEdge, duelRefusal, preyOfAvatars, preyOfTroops, supportOf } from '../rules/combat.ts';
import { BUILDING_PRICE, SUMMONED_TROOPS, yieldOf } from '../rules/economy.ts';
import { DECK, Event } from '../rules/events.ts';
import { RULES, WINNING_POINTS } from '../rules/index.ts';
import { readyIn } from '../rules/movement.ts';
import {
  decider,
  isEnemy,
  isSettingUp,
  MOST_PLAYERS,
  Phase,
  type Position,
  type State,
  termsOf,
  troopsOf,
} from '../rules/state.ts';
import { NEIGHBOURS, ZONES } from '../rules/world.ts';
import { battleOdds, duelOdds } from './odds.ts';
import { Hold, holds, measureShrines } from './shrines.ts';
import { empty, liesAt, put, rest, stepsTo, zoneSet } from './zone-sets.ts';

/** Odds are counted in twentieths. */
enum Measure {
  Points,
  Souls,
  FewSouls,
  Harvesters,
  FewHarvesters,
  Portals,
  FewPortals,
  Troops,
  Armies,
  Income,
  /** What the avatar stands on. */
  OnHarvester,
  OnPortal,
  OnSite,
  /** Troops by their distance from a rival's harvester, from 1 to 4 and more; then portals and harvesters, up to 3. */
  TroopsAway,
  PortalsAway = TroopsAway + 4,
  HarvestersAway = PortalsAway + 3,
  Spread = HarvestersAway + 3,
  Guards,
  Bare,
  Besieged,
  /** The odds of the attacks that rivals could make on its harvesters, the worst of them, and those on other places. */
  Peril,
  WorstPeril,
  PortalPeril,
  TroopPeril,
  /** The odds of those that it could make itself. */
  Menace,
  Count,
}

/** These are for the side in turn alone. */
enum Going {
  Kills,
  SureKills,
  Slain,
  Lost,
  Sieges,
  /** What troops that have not moved could add to the kills; and the same with all the summonses that it can afford. */
  Unspent,
  Unsummoned,
  Summoned,
  Ready,
  MayTravel,
  MayBuild,
  Raid,
  GuardedRaid,
  DuelEdge,
  DuelKill,
  DuelDeath,
  Possessed,
  Count,
}

const MEASURES = Measure.Count;
const PHASES = Phase.Lots + 1;

const inputs = new Inputs();
const OWN = inputs.add(MEASURES);
const RIVAL = inputs.add(MEASURES);
const GOING = inputs.add(Going.Count);
const PHASE = inputs.add(PHASES);
const WAIT = inputs.add(MOST_PLAYERS);
const STANDING = inputs.add(MOST_PLAYERS + 1);
const TABLE = inputs.add(4);
const ROUND = inputs.add(16);
const OWN_POINTS = inputs.add(WINNING_POINTS);
const RIVAL_POINTS = inputs.add(WINNING_POINTS);
const EVENT = inputs.add(Event.OddsPay + 1);
const OWN_SHRINES = inputs.add(Hold.Count);
const RIVAL_SHRINES = inputs.add(Hold.Count);
/** Whether it has a turn to come in this round, or of two its rival has; and in the last round, its lead with or without that. */
const TO_COME = inputs.add();
const LAST_LEAD = inputs.add(2 * 7);

const measures = new Int32Array(MOST_PLAYERS * MEASURES);
const going = new Int32Array(Going.Count);
/** The zones that have any troops or buildings. */
const occupied = new Int8Array(ZONES);
let occupiedCount = 0;
/** By seat: the zones with its harvesters, and those that it could attack from; and the same for all its rivals. */
const sides = range(MOST_PLAYERS).map(() => ({
  farms: zoneSet(),
  bases: zoneSet(),
  rivalFarms: zoneSet(),
  rivalBases: zoneSet(),
}));
const [allFarms, allBases] = [zoneSet(), zoneSet()];
/** For each zone, the seat with troops there that will outlast the turn, and how many. In a battle it is the defender. */
const holders = new Int8Array(ZONES);
const armies = new Int16Array(ZONES);
/** For each zone, the seat that could attack from there, and the troops of the side in turn that can still march. */
const raiders = new Int8Array(ZONES);
const marchers = new Int16Array(ZONES);
const forces = new Int16Array(MOST_PLAYERS);

function tally(seat: Seat, measure: number, amount: number): void {
  measures[seat * MEASURES + measure] += amount;
}

/** The distance to a rival's harvester, from 1 to `most`, less one. */
function awayOf(zone: number, seat: Seat, most: number): number {
  return Math.max(stepsTo(sides[seat].rivalFarms, zone, 0, most) - 1, 0);
}

function summonable(state: Position, seat: Seat): number {
  return Math.min(state.souls[seat] + 1, 5) * SUMMONED_TROOPS;
}

/** The best attack that a rival could make on a seat's zone in its next turn. There must be one next door. */
function measurePeril(state: Position, zone: number, seat: Seat): void {
  let attacker = NONE;
  for (let rival = 0; rival < state.players; rival++) forces[rival] = 0;
  const neighbours = NEIGHBOURS[zone];
  for (let i = 0; i < neighbours.length; i++) {
    const from = neighbours[i];
    const rival = raiders[from];
    if (rival === NONE || rival === seat) continue;
    forces[rival] += armies[from] + Number(state.portals[from] === rival);
    if (attacker === NONE || forces[rival] > forces[attacker]) attacker = rival;
  }
  const guards = holders[zone] === seat ? armies[zone] : 0;
  const force = forces[attacker] + (summonable(state, attacker) >> 1);
  const odds = twentieths(battleOdds(force, 0, guards, supportOf(state, seat, zone)));
  tally(seat, Measure.TroopPeril, (odds * Math.min(guards, 8)) >> 3);
  if (state.portals[zone] === seat) tally(seat, Measure.PortalPeril, odds);
  if (state.harvesters[zone] !== seat) return;
  tally(seat, Measure.Peril, odds);
  tally(seat, Measure.WorstPeril, Math.max(odds - measures[seat * MEASURES + Measure.WorstPeril], 0));
  tally(attacker, Measure.Menace, odds);
}

function measureArmy(zone: number, seat: Seat, troops: number): void {
  tally(seat, Measure.Troops, Math.min(troops, 16));
  tally(seat, Measure.Armies, 1);
  tally(seat, Measure.TroopsAway + awayOf(zone, seat, 4), Math.min(troops, 10));
}

function measureZone(state: Position, zone: number): void {
  const holder = holders[zone];
  const farmer = state.harvesters[zone];
  const gate = state.portals[zone];
  if (holder !== NONE) measureArmy(zone, holder, armies[zone]);
  if (farmer !== NONE) {
    tally(farmer, Measure.Harvesters, 1);
    tally(farmer, Measure.Income, yieldOf(state, farmer, zone));
    tally(farmer, Measure.HarvestersAway + awayOf(zone, farmer, 3), 1);
    tally(farmer, Measure.Spread, stepsTo(sides[farmer].farms, zone, 1, 6));
    tally(farmer, holder === farmer ? Measure.Guards : Measure.Bare, holder === farmer ? Math.min(armies[zone], 4) : 1);
  }
  if (gate !== NONE) {
    tally(gate, Measure.Portals, 1);
    tally(gate, Measure.PortalsAway + awayOf(zone, gate, 3), 1);
    if (holder !== NONE && holder !== gate) tally(gate, Measure.Besieged, 1);
  }
  const owner = farmer !== NONE ? farmer : holder !== NONE ? holder : gate;
  if (owner !== NONE && liesAt(sides[owner].rivalBases, zone, 1)) measurePeril(state, zone, owner);
}

function measureSeat(state: Position, seat: Seat): void {
  const at = seat * MEASURES;
  const post = state.avatars[seat];
  measures[at + Measure.Points] = Math.min(state.points[seat], 20);
  measures[at + Measure.Souls] = Math.min(state.souls[seat], 30);
  measures[at + Measure.FewSouls] = Math.min(state.souls[seat], BUILDING_PRICE);
  measures[at + Measure.FewHarvesters] = Math.min(measures[at + Measure.Harvesters], 2);
  measures[at + Measure.FewPortals] = Math.min(measures[at + Measure.Portals], 2);
  measures[at + Measure.Troops] = Math.min(measures[at + Measure.Troops], 50);
  if (post === NONE) return;
  measures[at + Measure.OnHarvester] = Number(state.harvesters[post] === seat);
  measures[at + Measure.OnPortal] = Number(state.portals[post] === seat);
  measures[at + Measure.OnSite] = Number(
    state.harvesters[post] === NONE && (holders[post] === NONE || holders[post] === seat),
  );
}

function oddsIn(state: Position, zone: number, troops: number): number {
  const foe = holders[zone];
  if (!isEnemy(state, foe)) return troops > 0 ? 100 : 0;
  return battleOdds(troops, supportOf(state, state.turn, zone), armies[zone], supportOf(state, foe, zone));
}

/** For a zone where the side in turn has troops. */
function readyNow(state: Position, zone: number): number {
  if (state.phase === Phase.Move) return readyIn(state, zone);
  return state.phase === Phase.Build || state.phase === Phase.Resource ? troopsOf(state, state.turn, zone) : 0;
}

function measureAssault(state: Position, zone: number): void {
  const troops = troopsOf(state, state.turn, zone);
  const isPrey = isEnemy(state, preyOfTroops(state)[zone]);
  if (troops === 0 && !isPrey) return;
  const odds = oddsIn(state, zone, troops);
  going[Going.Summoned] += state.summoned[zone];
  going[Going.Ready] += marchers[zone];
  if (troops > 0 && isEnemy(state, holders[zone])) {
    const lasting = troops - state.summoned[zone];
    going[Going.Slain] += twentieths(odds * Math.min(armies[zone], 10)) >> 2;
    going[Going.Lost] += twentieths((100 - odds) * Math.min(lasting, 10)) >> 2;
    if (lasting > 0) measureArmy(zone, state.turn, lasting);
    if (isEnemy(state, state.portals[zone])) going[Going.Sieges] += twentieths(odds);
  }
  if (!isPrey) return;
  let ready = 0;
  const neighbours = NEIGHBOURS[zone];
  for (let i = 0; i < neighbours.length; i++) ready += marchers[neighbours[i]];
  going[Going.Kills] += twentieths(odds);
  going[Going.SureKills] += Number(odds === 100);
  if (ready === 0) return;
  const unspent = oddsIn(state, zone, troops + ready);
  going[Going.Unspent] += twentieths(unspent - odds);
  if (state.phase === Phase.Move) return;
  const unsummoned = twentieths(
    oddsIn(state, zone, troops + ready + state.souls[state.turn] * SUMMONED_TROOPS) - unspent,
  );
  going[Going.Unsummoned] = Math.max(going[Going.Unsummoned], unsummoned);
}

function measureAvatar(state: Position): void {
  const seat = state.turn;
  const post = state.avatars[seat];
  const isEarly = state.phase === Phase.Build || state.phase === Phase.Move;
  going[Going.Possessed] = Number(decider(state) !== seat);
  going[Going.MayTravel] = Number(isEarly && !state.travelled && state.souls[seat] > 1);
  going[Going.MayBuild] = state.phase === Phase.Build ? Math.min(state.souls[seat] >> 2, 4) : 0;
  if (post === NONE || state.phase === Phase.Resource) return;
  const prey = preyOfAvatars(state)[post];
  if (state.phase === Phase.Closing || (isEnemy(state, prey) && !state.attempted && state.souls[seat] > 0))
    going[state.avatars[prey] === post && state.beaten !== prey ? Going.GuardedRaid : Going.Raid] =
      state.phase === Phase.Closing ? 2 : 1;
  for (let foe = 0; foe < state.players; foe++) {
    if (state.phase === Phase.Duel ? foe !== state.foe : duelRefusal(state, foe) !== LEGAL) continue;
    const edge = duelEdge(state, foe);
    going[Going.DuelEdge] = clamp(edge, state.phase === Phase.Duel ? -5 : 0, 5);
    if (!areAvatarsMortal(state)) continue;
    if (state.homes[foe] === NONE) going[Going.DuelKill] = twentieths(duelOdds(edge, state.souls[foe]));
    if (state.homes[seat] === NONE && state.phase === Phase.Duel)
      going[Going.DuelDeath] = twentieths(duelOdds(-edge, state.souls[seat]));
  }
}

/** Finds who holds each zone. */
function muster(state: Position): void {
  const { turn, troops, summoned } = state;
  for (let zone = 0; zone < ZONES; zone++) {
    const own = troops[turn * ZONES + zone];
    const lasting = own === 0 ? 0 : own - summoned[zone];
    armies[zone] = lasting;
    holders[zone] = lasting > 0 ? turn : NONE;
    marchers[zone] = own === 0 ? 0 : readyNow(state, zone);
  }
  for (let seat = state.players - 1; seat >= 0; seat--) {
    if (seat === turn) continue;
    for (let zone = 0; zone < ZONES; zone++) {
      if (troops[seat * ZONES + zone] <= 0) continue;
      armies[zone] = troops[seat * ZONES + zone];
      holders[zone] = seat;
    }
  }
}

/** After `muster`. */
function chart(state: Position): void {
  const { turn, troops, harvesters, portals } = state;
  let count = 0;
  empty(allFarms);
  empty(allBases);
  for (const { farms, bases } of sides) {
    empty(farms);
    empty(bases);
  }
  for (let zone = 0; zone < ZONES; zone++) {
    const farmer = harvesters[zone];
    const raider = holders[zone] === NONE ? portals[zone] : holders[zone];
    raiders[zone] = raider;
    if (raider === NONE && farmer === NONE && troops[turn * ZONES + zone] === 0) continue;
    occupied[count++] = zone;
    if (raider !== NONE) {
      put(sides[raider].bases, zone);
      put(allBases, zone);
    }
    if (farmer === NONE) continue;
    put(sides[farmer].farms, zone);
    put(allFarms, zone);
  }
  occupiedCount = count;
  for (let seat = 0; seat < state.players; seat++) {
    rest(sides[seat].rivalFarms, allFarms, sides[seat].farms);
    rest(sides[seat].rivalBases, allBases, sides[seat].bases);
  }
}

function measureZones(state: Position): void {
  for (let i = 0; i < occupiedCount; i++) measureZone(state, occupied[i]);
}

function measureAssaults(state: Position): void {
  for (let i = 0; i < occupiedCount; i++) measureAssault(state, occupied[i]);
}

function survey(state: Position): void {
  measures.fill(0, 0, state.players * MEASURES);
  going.fill(0);
  muster(state);
  chart(state);
  measureZones(state);
  if (!isSettingUp(state)) measureAssaults(state);
  going[Going.Ready] = Math.min(going[Going.Ready], 20);
  going[Going.Summoned] = Math.min(going[Going.Summoned], 20);
  for (let seat = 0; seat < state.players; seat++) measureSeat(state, seat);
  measureAvatar(state);
  if (termsOf(state).hasShrines) measureShrines(state, occupied, occupiedCount, holders, armies, raiders);
}

function describe(state: Position, seat: Seat): number {
  if (!hasBit(state.standing, seat)) return HOPELESS;
  let most = 0;
  for (let other = 0; other < state.players; other++) if (other !== seat) most = Math.max(most, state.points[other]);
  seeRow(OWN, measures, seat, MEASURES);
  if (state.players === 2) seeRow(RIVAL, measures, 1 - seat, MEASURES);
  else {
    see(STANDING + countBits(state.standing));
    see(WAIT + wrap(seat - state.turn, state.players));
  }
  if (seat === state.turn) {
    seeRow(GOING, going, 0, Going.Count);
    see(PHASE + state.phase);
    if (state.event !== NONE) see(EVENT + DECK[state.event].event);
  }
  for (let hold = 0; hold < Hold.Count && termsOf(state).hasShrines; hold++) {
    see(OWN_SHRINES + hold, holds[seat * Hold.Count + hold]);
    if (state.players === 2) see(RIVAL_SHRINES + hold, holds[(1 - seat) * Hold.Count + hold]);
  }
  see(TABLE + Number(termsOf(state).hasVengeance) * 2 + Number(state.conquest));
  see(ROUND + (state.round >> 2));
  if (state.conquest) return 0;
  seeOneOf(OWN_POINTS, WINNING_POINTS, state.points[seat]);
  seeOneOf(RIVAL_POINTS, WINNING_POINTS, most);
  if (!termsOf(state).finishesRound) return 0;
  const wait = state.players === 2 ? 1 : wrap(seat - state.turn, state.players);
  const toCome = Number(wait + state.turnsThisRound < state.players);
  see(TO_COME, toCome);
  if (Math.max(most, state.points[seat]) >= WINNING_POINTS)
    seeOneOf(LAST_LEAD + toCome * 7, 7, state.points[seat] - most + 3);
  return 0;
}

/** A narrow win teaches less than a wide one. */
function outcome(state: Position, seat: Seat): number {
  const points = state.conquest ? 0 : Math.min(state.points[seat], WINNING_POINTS) * (ONE >> 2);
  return hasBit(state.standing, seat) ? points + (hasBit(RULES.winners(state), seat) ? ONE * 2 : 0) : HOPELESS;
}

export const SENSES: Senses<State> = {
  networks: readNetworks(networkText, ['duel', 'crowd', 'shrine duel', 'shrine crowd'], inputs.count, 32),
  networkOf: (state) => Number(termsOf(state).hasShrines) * 2 + Number(state.players > 2),
  tempers: readTempers(tempersText),
  curves: readCurves(curvesText),
  variantOf: (state) => state.edition,
  survey,
  describe,
  cycles: (state) => 4500 + state.players * 1500 + occupiedCount * (termsOf(state).hasShrines ? 640 : 420),
  outcome,
  stageOf: (state) =>
    Math.min(state.round >> 2, 7) + Number(termsOf(state).hasVengeance) * 8 + Number(state.conquest) * 16,
  isTally: false,
};
