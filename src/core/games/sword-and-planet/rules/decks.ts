// Hands and decks: the Draw and Initiative phases, and what a seat cannot see.
import { NONE } from '../../../machine/numbers.ts';
import { below, type Random, reseed } from '../../../machine/random.ts';
import type { FrozenNumbers } from '../../../machine/whole-values.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { CARDS, FACES, FIRST_ACTION, Sort } from './cards.ts';
import { countCities, type Position, type State, termsOf } from './state.ts';

export const HAND_SIZE = 7;

function sum(counts: FrozenNumbers<Int8Array>, from: number, to: number): number {
  let total = 0;
  for (let i = from; i < to; i++) total += counts[i];
  return total;
}

export function inHand(state: Position, seat: Seat, card: number): number {
  return state.hands[seat * CARDS + card];
}

export function resourceCardsOf(state: Position, seat: Seat): number {
  return sum(state.hands, seat * CARDS, seat * CARDS + FIRST_ACTION);
}

export function actionCardsOf(state: Position, seat: Seat): number {
  return sum(state.hands, seat * CARDS + FIRST_ACTION, (seat + 1) * CARDS);
}

export function roomInHand(state: Position): number {
  return HAND_SIZE - resourceCardsOf(state, state.turn) - actionCardsOf(state, state.turn);
}

export function resourcesInDeck(state: Position): number {
  return sum(state.deck, 0, FIRST_ACTION);
}

export function holdsEvent(state: Position, seat: Seat): boolean {
  return FACES.some(({ sort }, card) => sort === Sort.Event && inHand(state, seat, card) > 0);
}

/** From the hand of the seat in turn to a pile. */
export function giveUp(state: State, card: number, pile: Int8Array): void {
  state.hands[state.turn * CARDS + card]--;
  pile[card]++;
}

export function shuffleIn(state: State, pile: Int8Array, from: number, to: number): void {
  for (let card = from; card < to; card++) state.deck[card] += pile[card];
  pile.fill(0, from, to);
}

/** Used action cards return only when the deck has run through. */
export function renewActionDeck(state: State): void {
  if (sum(state.deck, FIRST_ACTION, CARDS) === 0) shuffleIn(state, state.spent, FIRST_ACTION, CARDS);
}

/** After each turn the resource deck loses whatever it has most of. */
export function wither(state: State): void {
  for (let lost = 0; lost < termsOf(state).withering; lost++) {
    let commonest = 0;
    for (let card = 1; card < FIRST_ACTION; card++) if (state.deck[card] > state.deck[commonest]) commonest = card;
    if (state.deck[commonest] > 0) state.deck[commonest]--;
  }
}

export function deal(state: State, seat: Seat, card: number): void {
  state.deck[card]--;
  state.hands[seat * CARDS + card]++;
}

const claims = new Int32Array(MAX_SEATS);

/** Each seat's place is the number with a better claim, so those that tie share one. */
function placeByClaims(state: State): void {
  for (let seat = 0; seat < state.players; seat++) {
    state.places[seat] = 0;
    for (let other = 0; other < state.players; other++) if (claims[other] > claims[seat]) state.places[seat]++;
  }
  state.rolls.fill(0);
}

export function claimInitiative(state: State): void {
  for (let seat = 0; seat < state.players; seat++) {
    const cards = state.byActions ? actionCardsOf(state, seat) : resourceCardsOf(state, seat);
    claims[seat] = (cards << 24) + (state.glory[seat] << 6) + countCities(state, seat);
  }
  placeByClaims(state);
}

function findRoller(state: Position): number {
  for (let seat = 0; seat < state.players; seat++) {
    for (let other = 0; other < state.players && state.rolls[seat] === 0; other++)
      if (other !== seat && state.places[other] === state.places[seat]) return seat;
  }
  return NONE;
}

/** The next seat to roll three dice for its place, or NONE when no tie is left. */
export function nextRoller(state: State): number {
  if (findRoller(state) !== NONE) return findRoller(state);
  for (let seat = 0; seat < state.players; seat++) claims[seat] = state.rolls[seat] - state.places[seat] * 32;
  placeByClaims(state);
  return findRoller(state);
}

export function seatInPlace(state: Position, place: number): number {
  return state.places.indexOf(place);
}

/** Takes `count` of the cards from `from` to `to` out of the deck, into a pile that starts at `at`. */
function dealAtRandom(
  state: State,
  pile: Int8Array,
  at: number,
  count: number,
  from: number,
  to: number,
  random: Random,
): void {
  const size = sum(state.deck, from, to);
  for (let dealt = 0; dealt < count; dealt++) {
    let card = from;
    for (let left = below(random, size - dealt); left >= state.deck[card]; card++) left -= state.deck[card];
    state.deck[card]--;
    pile[at + card]++;
  }
}

const heldResources = new Int8Array(MAX_SEATS);
const heldActions = new Int8Array(MAX_SEATS);
/** The piles have a stream of their own, so that a CPU's later choices by lot do not depend on their sizes. */
const forPiles: Random = { counter: 0 };

/** Puts the other hands back in the decks, with the piles that take cards face down, and deals as many cards again. */
export function disguise(state: State, viewer: Seat, random: Random): void {
  const [held, used] = [sum(state.hold, 0, FIRST_ACTION), sum(state.spent, FIRST_ACTION, CARDS)];
  shuffleIn(state, state.hold, 0, FIRST_ACTION);
  shuffleIn(state, state.spent, FIRST_ACTION, CARDS);
  for (let seat = 0; seat < state.players; seat++) {
    heldResources[seat] = seat === viewer ? 0 : resourceCardsOf(state, seat);
    heldActions[seat] = seat === viewer ? 0 : actionCardsOf(state, seat);
    for (let card = 0; card < CARDS && seat !== viewer; card++) {
      state.deck[card] += inHand(state, seat, card);
      state.hands[seat * CARDS + card] = 0;
    }
  }
  for (let seat = 0; seat < state.players; seat++) {
    dealAtRandom(state, state.hands, seat * CARDS, heldResources[seat], 0, FIRST_ACTION, random);
    dealAtRandom(state, state.hands, seat * CARDS, heldActions[seat], FIRST_ACTION, CARDS, random);
  }
  reseed(forPiles, random.counter, 1);
  dealAtRandom(state, state.hold, 0, held, 0, FIRST_ACTION, forPiles);
  dealAtRandom(state, state.spent, 0, used, FIRST_ACTION, CARDS, forPiles);
}
