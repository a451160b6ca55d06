// The seven phases of a turn: how each action leads to the next.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { type Action, verbOf } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { declare, discardAllBut, useActionCard } from './actions.ts';
import { nextBattle, settleBattle } from './battle.ts';
import { FIRST_ACTION } from './cards.ts';
import {
  actionCardsOf,
  claimInitiative,
  deal,
  nextRoller,
  renewActionDeck,
  resourceCardsOf,
  roomInHand,
  seatInPlace,
  shuffleIn,
  wither,
} from './decks.ts';
import { aidFor, conclude, defianceOf, renownOf, trailerOfTwo } from './glory.ts';
import { gather, invade, rollToRaze, stirHorde } from './horde.ts';
import { march } from './movement.ts';
import { applyResource, appoint, escort, foundKingdom, TROOP_PRICE } from './resources.ts';
import { commanderAt, countCities, Ending, Phase, type Position, type State, tacticsOf } from './state.ts';
import { Act, resultOf, usesCard } from './verbs.ts';
import { GUARDIAN } from './world.ts';

export const MECHANICAL_MEN = 12;

function endTurn(state: State): void {
  for (let seat = 0; seat < state.players; seat++) state.glory[seat] += renownOf(state, seat);
  for (let seat = 0; seat < state.players; seat++) state.gold[seat] += aidFor(state, seat);
  if (state.eventPlayed) shuffleIn(state, state.hold, 0, FIRST_ACTION);
  state.defiance = defianceOf(state);
  state.glory[trailerOfTwo(state)] += state.defiance;
  wither(state);
  if (state.round + 1 === state.lastTurn) state.deck.fill(0, 0, FIRST_ACTION);
  state.ending = conclude(state);
  state.phase = state.ending === Ending.None ? Phase.Take : Phase.Over;
  if (state.phase === Phase.Over) return;
  state.round++;
  state.turn = seatInPlace(state, 0);
  state.eventPlayed = false;
  state.troops[GUARDIAN] = MECHANICAL_MEN;
  state.marks[GUARDIAN] = 0;
  gather(state, 1);
}

function continueCombat(state: State): void {
  state.phase = Phase.Combat;
  state.passed = 0;
  state.leader = nextBattle(state);
  if (state.leader === NONE) endTurn(state);
  else if (state.masters[state.leader] < state.players) state.turn = state.masters[state.leader];
}

/** A seat that could do nothing but pass does so by itself. */
function hasGo(state: Position, seat: Seat): boolean {
  if (hasBit(state.passed, seat)) return false;
  if (state.phase === Phase.Actions) return actionCardsOf(state, seat) > 0;
  return resourceCardsOf(state, seat) > 0 || state.gold[seat] >= TROOP_PRICE || countCities(state, seat) === 0;
}

/** Gives the go to the first seat from a place on that has one, or ends the phase. */
function offerFrom(state: State, place: number): void {
  for (let i = 0; i < state.players; i++) {
    const seat = seatInPlace(state, (place + i) % state.players);
    if (!hasGo(state, seat)) continue;
    state.turn = seat;
    return;
  }
  if (state.phase === Phase.Actions) continueCombat(state);
  else enter(state, stirHorde(state));
}

function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.passed = 0;
  if (phase === Phase.Resources || phase === Phase.Actions) offerFrom(state, 0);
}

function endGo(state: State): void {
  if (state.phase !== Phase.Resources) state.phase = Phase.Actions;
  state.leader = NONE;
  offerFrom(state, state.places[state.turn] + 1);
}

function continueInitiative(state: State): void {
  const roller = nextRoller(state);
  state.phase = Phase.Initiative;
  if (roller === NONE) enter(state, Phase.Resources);
  else state.turn = roller;
}

function continueDealing(state: State): void {
  state.phase = Phase.Deal;
  if (roomInHand(state) > 0) {
    if (state.owed === 0) renewActionDeck(state);
  } else if (state.places[state.turn] + 1 < state.players) {
    state.turn = seatInPlace(state, state.places[state.turn] + 1);
    state.phase = Phase.Take;
  } else {
    claimInitiative(state);
    continueInitiative(state);
  }
}

/** What the attacker adds in the tactical check, less what the defender adds. */
export function tacticalEdge(state: Position): number {
  return tacticsOf(state.leader) - tacticsOf(commanderAt(state, state.targets[state.leader]));
}

/** Equal totals are rolled again. */
function settleCheck(state: State, attack: number, defence: number): void {
  const margin = attack - defence + tacticalEdge(state);
  if (margin < 0) state.phase = Phase.Counter;
  if (margin <= 0) return;
  state.surprises[state.leader] = 1;
  endGo(state);
}

function roll(state: State, total: number): void {
  const first = state.firstRoll;
  if (state.phase === Phase.Initiative) {
    state.rolls[state.turn] = total;
    continueInitiative(state);
  } else if (state.phase === Phase.Raze) enter(state, rollToRaze(state, total));
  else if (first === NONE) state.firstRoll = total;
  else {
    state.firstRoll = NONE;
    if (state.phase === Phase.Check) settleCheck(state, first, total);
    else {
      settleBattle(state, first, total);
      continueCombat(state);
    }
  }
}

function setUp(state: State, action: Action): void {
  if (state.phase === Phase.Capitals) {
    foundKingdom(state, Act.capital.city(action));
    state.phase = Phase.Generals;
    return;
  }
  appoint(state, Act.general.who(action), state.turn);
  state.turn = (state.turn + 1) % state.players;
  state.phase = state.turn === 0 ? Phase.Take : Phase.Capitals;
}

const ORDERS = bitsOf(
  ...[Act.march, Act.attack, Act.halt, Act.contest, Act.accept, Act.stance].map(({ verb }) => verb),
);

function applyOrder(state: State, action: Action): void {
  if (Act.march.is(action)) {
    march(state, state.leader, Act.march.to(action), Act.march.troops(action));
    state.phase = Phase.Declare;
  } else if (Act.attack.is(action) && declare(state, Act.attack.target(action), Act.attack.stance(action)))
    state.phase = Phase.Contest;
  else if (Act.contest.is(action)) state.phase = Phase.Check;
  else {
    if (Act.stance.is(action)) state.stances[state.leader] = Act.stance.stance(action);
    endGo(state);
  }
}

export function apply(state: State, action: Action): void {
  const verb = verbOf(action);
  if (Act.capital.is(action) || Act.general.is(action)) setUp(state, action);
  else if (Act.roll.is(action) || Act.hits.is(action)) roll(state, resultOf(action));
  else if (Act.invade.is(action)) enter(state, invade(state, Act.invade.route(action)));
  else if (hasBit(ORDERS, verb)) applyOrder(state, action);
  else if (Act.take.is(action) || Act.draw.is(action)) {
    if (Act.draw.is(action)) deal(state, state.turn, Act.draw.card(action));
    else escort(state, Act.take.count(action));
    state.owed = Act.take.is(action) ? Act.take.count(action) : Math.max(state.owed - 1, 0);
    continueDealing(state);
  } else if (Act.pass.is(action)) {
    if (state.phase === Phase.Actions) discardAllBut(state, Act.pass.kept(action));
    state.passed |= 1 << state.turn;
    endGo(state);
  } else if (state.phase === Phase.Resources) {
    applyResource(state, action);
    // A card ends the seat's go, and a purchase does not.
    if (usesCard(action) || !hasGo(state, state.turn)) endGo(state);
  } else {
    useActionCard(state, action);
    if (state.phase === Phase.Actions) endGo(state);
  }
}
