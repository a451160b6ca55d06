// What the master's networks are shown of Sword and Planet: each kingdom's means, its battles, and what lies within its reach.
import curvesText from '../../../../../assets/sword-and-planet/curves.txt';
import networkText from '../../../../../assets/sword-and-planet/network.txt';
import tempersText from '../../../../../assets/sword-and-planet/tempers.txt';
import { clamp, hasBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { readCurves } from '../../../search/curves.ts';
import { Inputs, see, seeOneOf, seeRow, twentieths } from '../../../search/inputs.ts';
import type { Senses } from '../../../search/judge.ts';
import { ONE, readNetworks, readTempers } from '../../../search/network.ts';
import { attackerAt, isHostile, isTargetOf } from '../rules/actions.ts';
import { attackDice, defenceDice } from '../rules/battle.ts';
import { Aim, Card, CARDS, FACES, FIRST_ACTION, Sort } from '../rules/cards.ts';
import { CAST, CHARACTERS } from '../rules/cast.ts';
import { inHand, resourcesInDeck, roomInHand } from '../rules/decks.ts';
import { FEWEST_CITIES, renownOf } from '../rules/glory.ts';
import { RULES } from '../rules/index.ts';
import { MARCH_POINTS } from '../rules/movement.ts';
import {
  commanderAt,
  Ending,
  isCity,
  isFlood,
  isSeat,
  Phase,
  type Position,
  richness,
  Stance,
  STANCES,
  type State,
  termsOf,
} from '../rules/state.ts';
import { SHORT_TURNS } from '../rules/terms.ts';
import { CITIES, distance, GUARDIAN, NEIGHBOURS, SPACES } from '../rules/world.ts';
import { bloodshed, declaredOdds, diceOdds } from './odds.ts';

/** Odds are counted in twentieths. */
enum Measure {
  Renown,
  Cities,
  Wealth,
  Fading,
  Walls,
  Unguarded,
  Gold,
  Troops,
  LedTroops,
  Host,
  Strays,
  Leaders,
  Tactics,
  Retinue,
  /** The hand, with what it is still to be dealt. */
  Undealt,
  ResourceCards,
  HandGold,
  Events,
  ActionCards,
  LeaderCards,
  Windfalls,
  Passed,
  /** Its declared attacks: their number, the odds of taking a free city, a rival's, any other space and the Guardian, and the troops staked. */
  Attacks,
  TakesFree,
  TakesRival,
  TakesField,
  TakesGuardian,
  Staked,
  /** The odds of the attacks declared on it. */
  LosesCity,
  LosesField,
  /** The best odds on a city that each free leader has within a march: all of them, the best, and as many as it has cards for. */
  Openings,
  BestOpening,
  Playable,
  /** The same for the leader who is activated, on a city and anywhere else. */
  Active,
  ActiveCity,
  ActiveField,
  /** Leaders with an army and no city within a march. */
  Lost,
  Exposed,
  NearGuardian,
  Count,
}

const MEASURES = Measure.Count;
const MEAN_GOLD = 2;
const ROUNDS = 16;

const inputs = new Inputs();
const OWN = inputs.add(MEASURES);
const RIVAL = inputs.add(MEASURES);
const LEAD = inputs.add();
const NEXT_LEAD = inputs.add(15);
const PHASE = inputs.add(6);
const IN_TURN = inputs.add();
const PLAYERS = inputs.add(MAX_SEATS + 1);
const SEASON = inputs.add(3);
const ROUND = inputs.add(ROUNDS);
const DECK_LEFT = inputs.add(10);
const CITIES_LEFT = inputs.add(8);
/** The turns after this one; and the glory that they would add to its lead, as things stand. */
const TURNS_LEFT = inputs.add(8);
const LEAD_TO_COME = inputs.add();

const measures = new Int32Array(MAX_SEATS * MEASURES);
/** For each space and stance, the dice that would defend it, once that has been worked out. */
const defences = new Int8Array(SPACES * STANCES.length);
/** At `from * SPACES + to`, the march that brings an army beside a space. */
const APPROACH = Uint8Array.from(range(SPACES * SPACES), (at) =>
  Math.min(...Array.from(NEIGHBOURS[at % SPACES], (beside) => distance(Math.floor(at / SPACES), beside))),
);
const GOLD_OF = Int8Array.from(FACES, ({ sort, amount }) => (sort === Sort.Value ? amount : 0));

function tally(seat: Seat, measure: Measure, amount: number): void {
  if (isSeat(seat)) measures[seat * MEASURES + measure] += amount;
}

function raise(seat: Seat, measure: Measure, amount: number): void {
  tally(seat, measure, Math.max(amount - measures[seat * MEASURES + measure], 0));
}

function bestOdds(state: Position, who: number, target: number, boon: number): number {
  let best = 0;
  for (let stance = target === GUARDIAN ? Stance.Siege : Stance.Skirmish; stance <= Stance.Siege; stance++) {
    const at = target * STANCES.length + stance;
    if (defences[at] === 0) defences[at] = defenceDice(state, target, 0, stance, NONE);
    const defence = boon === Card.SiegeEngines ? defenceDice(state, target, 0, stance, boon) : defences[at];
    best = Math.max(best, diceOdds(attackDice(state, who, state.troops[state.posts[who]], stance, boon), defence));
  }
  return twentieths(best);
}

function measureAttack(state: Position, who: number): void {
  const [seat, target] = [state.masters[who], state.targets[who]];
  const holder = state.holders[target];
  const percent = state.troops[state.posts[who]] === 0 ? 0 : declaredOdds(state, who, state.stances[who], 0);
  const odds = twentieths(percent);
  const isSecond = state.targets.some((other, i) => other === target && i < who && state.masters[i] === seat);
  const prize = isSeat(holder) ? Measure.TakesRival : Measure.TakesFree;
  tally(seat, Measure.Attacks, 1);
  tally(
    seat,
    target === GUARDIAN ? Measure.TakesGuardian : isCity(state, target) ? prize : Measure.TakesField,
    isSecond ? odds >> 2 : odds,
  );
  tally(seat, Measure.Staked, bloodshed(state, target, state.stances[who]));
  tally(holder, isCity(state, target) ? Measure.LosesCity : Measure.LosesField, odds);
}

function isUnderOrders(state: Position, who: number): boolean {
  return who === state.leader && (state.phase === Phase.March || state.phase === Phase.Declare);
}

function measureOpenings(state: Position, who: number): void {
  const [seat, post] = [state.masters[who], state.posts[who]];
  const isActive = isUnderOrders(state, who);
  const boon = isActive ? state.boon : NONE;
  const swift = boon === Card.ForcedMarch || boon === Card.Pathfinders || boon === Card.Skyship;
  const reach = isActive && state.phase === Phase.Declare ? 0 : swift ? MARCH_POINTS + 3 : MARCH_POINTS;
  let [best, victim] = [NONE, NONE];
  for (const city of CITIES) {
    if (APPROACH[post * SPACES + city] > reach || !isCity(state, city) || state.holders[city] === seat) continue;
    const odds = bestOdds(state, who, city, boon);
    if (odds > best && !isTargetOf(state, seat, city)) [best, victim] = [odds, state.holders[city]];
  }
  if (APPROACH[post * SPACES + GUARDIAN] <= reach + MARCH_POINTS)
    raise(seat, Measure.NearGuardian, bestOdds(state, who, GUARDIAN, boon));
  if (isActive) {
    tally(seat, Measure.ActiveCity, Math.max(best, 0));
    for (const target of NEIGHBOURS[post])
      if (isHostile(state, target) && !isCity(state, target))
        raise(seat, Measure.ActiveField, bestOdds(state, who, target, boon));
  }
  if (best === NONE) tally(seat, Measure.Lost, 1);
  if (best === NONE || isActive) return;
  tally(seat, Measure.Openings, best);
  raise(seat, Measure.BestOpening, best);
  tally(victim, Measure.Exposed, best);
}

function measureCharacter(state: Position, who: number): void {
  const [seat, post] = [state.masters[who], state.posts[who]];
  if (state.targets[who] !== NONE) measureAttack(state, who);
  if (!isSeat(seat)) return;
  tally(seat, Measure.Retinue, CAST[who].glory);
  if (post === NONE) return;
  const isActive = isUnderOrders(state, who);
  tally(seat, Measure.Leaders, 1);
  tally(seat, Measure.Tactics, CAST[who].tactics);
  if (isActive) tally(seat, Measure.Active, state.phase === Phase.March ? 2 : 1);
  const commands = commanderAt(state, post) === who;
  if (commands) {
    tally(seat, Measure.LedTroops, Math.min(state.troops[post], 12));
    raise(seat, Measure.Host, state.troops[post]);
  }
  if ((commands || isActive) && state.troops[post] > 0 && attackerAt(state, post) === NONE) measureOpenings(state, who);
}

function measureHand(state: Position, seat: Seat): void {
  const at = seat * MEASURES;
  for (let card = 0; card < CARDS; card++) {
    const count = inHand(state, seat, card);
    if (count === 0) continue;
    measures[at + (card < FIRST_ACTION ? Measure.ResourceCards : Measure.ActionCards)] += count;
    measures[at + Measure.HandGold] += count * GOLD_OF[card] * richness(state);
    if (FACES[card].sort === Sort.Event) measures[at + Measure.Events] += count;
    if (FACES[card].aim === Aim.Leader) measures[at + Measure.LeaderCards] += count;
    if (card === Card.Intrigue || card === Card.Levy || card === Card.ArenaGames)
      measures[at + Measure.Windfalls] += count;
  }
  const isDealing = state.phase === Phase.Take || state.phase === Phase.Deal;
  if (state.phase === Phase.Deal && seat === state.turn) {
    measures[at + Measure.ResourceCards] += state.owed;
    measures[at + Measure.HandGold] += state.owed * MEAN_GOLD * richness(state);
    measures[at + Measure.ActionCards] += roomInHand(state) - state.owed;
  } else if (isDealing && state.places[seat] >= state.places[state.turn]) measures[at + Measure.Undealt] = 1;
  measures[at + Measure.Passed] = Number(!isDealing && hasBit(state.passed, seat));
  const cards =
    state.phase === Phase.Combat || (state.phase > Phase.Resources && hasBit(state.passed, seat))
      ? 0
      : measures[at + Measure.ActionCards];
  measures[at + Measure.Playable] = Math.min(
    measures[at + Measure.Openings],
    measures[at + Measure.BestOpening] * cards,
  );
}

let standing = 0;

function survey(state: Position): void {
  measures.fill(0, 0, state.players * MEASURES);
  defences.fill(0);
  standing = 0;
  for (let space = 0; space < SPACES; space++) {
    const seat = state.holders[space];
    if (seat === NONE) continue;
    const isTown = isCity(state, space);
    standing += Number(isTown);
    if (!isSeat(seat)) continue;
    tally(seat, Measure.Troops, state.troops[space]);
    if (!isTown) {
      tally(seat, Measure.Strays, Number(state.troops[space] > 0));
      continue;
    }
    tally(seat, Measure.Cities, 1);
    tally(seat, Measure.Wealth, state.tracks[space]);
    tally(seat, Measure.Fading, Number(state.tracks[space] === 1));
    tally(seat, Measure.Walls, state.walls[space]);
    tally(seat, Measure.Unguarded, Number(state.troops[space] < 2));
  }
  for (let who = 0; who < CHARACTERS; who++) if (state.masters[who] !== NONE) measureCharacter(state, who);
  for (let seat = 0; seat < state.players; seat++) {
    tally(seat, Measure.Renown, renownOf(state, seat));
    tally(seat, Measure.Gold, Math.min(state.gold[seat], 40));
    measureHand(state, seat);
  }
}

/** By Phase: dealing, resources, actions, orders, and combat. */
const STEP = Int8Array.from(range(Phase.Over + 1), (phase) =>
  [Phase.Generals, Phase.Initiative, Phase.Resources, Phase.Actions, Phase.Counter, Phase.Over].findIndex(
    (last) => phase <= last,
  ),
);

function describe(state: Position, seat: Seat): number {
  let [most, next] = [0, 0];
  for (let other = 0; other < state.players; other++) {
    if (other === seat) continue;
    most = Math.max(most, state.glory[other]);
    next = Math.max(next, state.glory[other] + measures[other * MEASURES + Measure.Renown]);
  }
  seeRow(OWN, measures, seat, MEASURES);
  if (state.players === 2) seeRow(RIVAL, measures, 1 - seat, MEASURES);
  else {
    see(PLAYERS + state.players);
    see(IN_TURN, Number(seat === state.turn));
  }
  see(LEAD, clamp(state.glory[seat] - most, -80, 80));
  seeOneOf(NEXT_LEAD, 15, Math.trunc((state.glory[seat] + measures[seat * MEASURES + Measure.Renown] - next) / 10) + 7);
  see(PHASE + STEP[state.phase]);
  see(SEASON + Number(termsOf(state).hasFloods) + Number(isFlood(state)));
  seeOneOf(ROUND, ROUNDS, state.round);
  seeOneOf(DECK_LEFT, 10, Math.ceil(resourcesInDeck(state) / (state.players * 2)));
  seeOneOf(CITIES_LEFT, 8, standing - FEWEST_CITIES);
  if (!termsOf(state).hasEscorts) return 0;
  const left = state.lastTurn - state.round;
  const pace = measures[seat * MEASURES + Measure.Renown] - (next - most);
  seeOneOf(TURNS_LEFT, 8, left - 1);
  see(LEAD_TO_COME, clamp(pace * (left - 1), -80, 80));
  return 0;
}

/** A narrow win teaches less than a wide one. */
function outcome(state: Position, seat: Seat): number {
  const hasWon = hasBit(RULES.winners(state), seat);
  if (state.ending === Ending.Guardian) return hasWon ? ONE * 4 : 0;
  return state.glory[seat] * (ONE >> 5) + (hasWon ? ONE : 0);
}

export const SENSES: Senses<State> = {
  networks: readNetworks(networkText, ['duel', 'crowd', 'escorted duel', 'escorted crowd'], inputs.count, 32),
  networkOf: (state) => Number(termsOf(state).hasEscorts) * 2 + Number(state.players > 2),
  tempers: readTempers(tempersText),
  curves: readCurves(curvesText),
  variantOf: (state) => state.edition,
  survey,
  describe,
  outcome,
  stageOf: (state) =>
    Math.min(state.round, ROUNDS - 1) + Number(termsOf(state).hasFloods || state.lastTurn === SHORT_TURNS) * ROUNDS,
  isTally: false,
};
