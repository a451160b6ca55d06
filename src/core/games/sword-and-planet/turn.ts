// The seven phases of a turn: how each action leads to the next.
import { hasBit, NONE } from '../../machine/numbers.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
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
} from './decks.ts';
import { aidFor, conclude, renownOf } from './glory.ts';
import { gather, invade, rollToRaze, stirHorde } from './horde.ts';
import { march } from './movement.ts';
import { applyResource, appoint, foundKingdom, TROOP_PRICE } from './resources.ts';
import { commanderAt, countCities, Ending, Phase, state, tacticsOf, Verb } from './state.ts';
import { GUARDIAN } from './world.ts';

export const MECHANICAL_MEN = 12;
/** If nobody drew on it the resource deck would never run out, so what is left of it goes after this many turns. */
const LAST_TURN = 16;

function endTurn(): void {
  for (let seat = 0; seat < state.players; seat++) state.glory[seat] += renownOf(seat);
  for (let seat = 0; seat < state.players; seat++) state.gold[seat] += aidFor(seat);
  if (state.eventPlayed) shuffleIn(state.hold, 0, FIRST_ACTION);
  if (state.round + 1 === LAST_TURN) state.deck.fill(0, 0, FIRST_ACTION);
  state.ending = conclude();
  state.phase = state.ending === Ending.None ? Phase.Take : Phase.Over;
  if (state.phase === Phase.Over) return;
  state.round++;
  state.turn = seatInPlace(0);
  state.eventPlayed = false;
  state.troops[GUARDIAN] = MECHANICAL_MEN;
  state.marks[GUARDIAN] = 0;
  gather(1);
}

function continueCombat(): void {
  state.phase = Phase.Combat;
  state.passed = 0;
  state.leader = nextBattle();
  if (state.leader === NONE) endTurn();
  else if (state.masters[state.leader] < state.players) state.turn = state.masters[state.leader];
}

/** A seat that could do nothing but pass does so by itself. */
function hasGo(seat: number): boolean {
  if (hasBit(state.passed, seat)) return false;
  if (state.phase === Phase.Actions) return actionCardsOf(seat) > 0;
  return resourceCardsOf(seat) > 0 || state.gold[seat] >= TROOP_PRICE || countCities(seat) === 0;
}

/** Gives the go to the first seat from a place on that has one, or ends the phase. */
function offerFrom(place: number): void {
  for (let i = 0; i < state.players; i++) {
    const seat = seatInPlace((place + i) % state.players);
    if (!hasGo(seat)) continue;
    state.turn = seat;
    return;
  }
  if (state.phase === Phase.Actions) continueCombat();
  else enter(stirHorde());
}

function enter(phase: Phase): void {
  state.phase = phase;
  state.passed = 0;
  if (phase === Phase.Resources || phase === Phase.Actions) offerFrom(0);
}

function endGo(): void {
  if (state.phase > Phase.Actions) state.phase = Phase.Actions;
  state.leader = NONE;
  offerFrom(state.places[state.turn] + 1);
}

function continueInitiative(): void {
  const roller = nextRoller();
  state.phase = Phase.Initiative;
  if (roller === NONE) enter(Phase.Resources);
  else state.turn = roller;
}

function continueDealing(): void {
  state.phase = Phase.Deal;
  if (roomInHand() > 0) {
    if (state.owed === 0) renewActionDeck();
  } else if (state.places[state.turn] + 1 < state.players) {
    state.turn = seatInPlace(state.places[state.turn] + 1);
    state.phase = Phase.Take;
  } else {
    claimInitiative();
    continueInitiative();
  }
}

/** What the attacker adds in the tactical check, less what the defender adds. */
export function tacticalEdge(): number {
  return tacticsOf(state.leader) - tacticsOf(commanderAt(state.targets[state.leader]));
}

/** Equal totals are rolled again. */
function settleCheck(attack: number, defence: number): void {
  const margin = attack - defence + tacticalEdge();
  if (margin < 0) state.phase = Phase.Counter;
  if (margin <= 0) return;
  state.surprises[state.leader] = 1;
  endGo();
}

function roll(total: number): void {
  const first = state.firstRoll;
  if (state.phase === Phase.Initiative) {
    state.rolls[state.turn] = total;
    continueInitiative();
  } else if (state.phase === Phase.Raze) enter(rollToRaze(total));
  else if (first === NONE) state.firstRoll = total;
  else {
    state.firstRoll = NONE;
    if (state.phase === Phase.Check) settleCheck(first, total);
    else {
      settleBattle(first, total);
      continueCombat();
    }
  }
}

function setUp(value: number): void {
  if (state.phase === Phase.Capitals) {
    foundKingdom(value);
    state.phase = Phase.Generals;
    return;
  }
  appoint(value, state.turn);
  state.turn = (state.turn + 1) % state.players;
  state.phase = state.turn === 0 ? Phase.Take : Phase.Capitals;
}

function applyOrder(action: number): void {
  const verb = verbOf(action);
  if (verb === Verb.March) {
    march(state.leader, firstOf(action), secondOf(action));
    state.phase = Phase.Declare;
  } else if (verb === Verb.Attack && declare(firstOf(action), secondOf(action))) state.phase = Phase.Contest;
  else if (verb === Verb.Contest) state.phase = Phase.Check;
  else {
    if (verb === Verb.Stance) state.stances[state.leader] = firstOf(action);
    endGo();
  }
}

export function apply(action: number): void {
  const verb = verbOf(action);
  const first = firstOf(action);
  if (verb <= Verb.General) setUp(first);
  else if (verb === Verb.Roll || verb === Verb.Hits) roll(first);
  else if (verb === Verb.Invade) enter(invade(first));
  else if (verb >= Verb.March) applyOrder(action);
  else if (verb === Verb.Take || verb === Verb.Draw) {
    if (verb === Verb.Draw) deal(state.turn, first);
    state.owed = verb === Verb.Take ? first : Math.max(state.owed - 1, 0);
    continueDealing();
  } else if (verb === Verb.Pass) {
    if (state.phase === Phase.Actions) discardAllBut(first - 1);
    state.passed |= 1 << state.turn;
    endGo();
  } else if (state.phase === Phase.Resources) {
    if (applyResource(action) || !hasGo(state.turn)) endGo();
  } else {
    useActionCard(action);
    if (state.phase === Phase.Actions) endGo();
  }
}
