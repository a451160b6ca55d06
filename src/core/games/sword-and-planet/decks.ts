// Hands and decks: the Draw and Initiative phases, and what a seat cannot see.
import { NONE } from '../../machine/numbers.ts';
import { below, type Random } from '../../machine/random.ts';
import { MAX_SEATS } from '../../search/rules.ts';
import { CARDS, FACES, FIRST_ACTION, Sort } from './cards.ts';
import { countCities, state } from './state.ts';

export const HAND_SIZE = 7;

function sum(counts: Int8Array, from: number, to: number): number {
  let total = 0;
  for (let i = from; i < to; i++) total += counts[i];
  return total;
}

export function inHand(seat: number, card: number): number {
  return state.hands[seat * CARDS + card];
}

export function resourceCardsOf(seat: number): number {
  return sum(state.hands, seat * CARDS, seat * CARDS + FIRST_ACTION);
}

export function actionCardsOf(seat: number): number {
  return sum(state.hands, seat * CARDS + FIRST_ACTION, (seat + 1) * CARDS);
}

export function roomInHand(): number {
  return HAND_SIZE - resourceCardsOf(state.turn) - actionCardsOf(state.turn);
}

export function resourcesInDeck(): number {
  return sum(state.deck, 0, FIRST_ACTION);
}

export function holdsEvent(seat: number): boolean {
  for (let card = 0; card < FIRST_ACTION; card++)
    if (FACES[card].sort === Sort.Event && inHand(seat, card) > 0) return true;
  return false;
}

/** From the hand of the seat in turn to a pile. */
export function giveUp(card: number, pile: Int8Array): void {
  state.hands[state.turn * CARDS + card]--;
  pile[card]++;
}

export function shuffleIn(pile: Int8Array, from: number, to: number): void {
  for (let card = from; card < to; card++) state.deck[card] += pile[card];
  pile.fill(0, from, to);
}

/** Used action cards return only when the deck has run through. */
export function renewActionDeck(): void {
  if (sum(state.deck, FIRST_ACTION, CARDS) === 0) shuffleIn(state.spent, FIRST_ACTION, CARDS);
}

export function deal(seat: number, card: number): void {
  state.deck[card]--;
  state.hands[seat * CARDS + card]++;
}

const claims = new Int32Array(MAX_SEATS);

/** Each seat's place is the number with a better claim, so those that tie share one. */
function placeByClaims(): void {
  for (let seat = 0; seat < state.players; seat++) {
    state.places[seat] = 0;
    for (let other = 0; other < state.players; other++) if (claims[other] > claims[seat]) state.places[seat]++;
  }
  state.rolls.fill(0);
}

export function claimInitiative(): void {
  for (let seat = 0; seat < state.players; seat++) {
    const cards = state.byActions ? actionCardsOf(seat) : resourceCardsOf(seat);
    claims[seat] = (cards << 24) + (state.glory[seat] << 6) + countCities(seat);
  }
  placeByClaims();
}

function findRoller(): number {
  for (let seat = 0; seat < state.players; seat++) {
    for (let other = 0; other < state.players && state.rolls[seat] === 0; other++)
      if (other !== seat && state.places[other] === state.places[seat]) return seat;
  }
  return NONE;
}

/** The next seat to roll three dice for its place, or NONE when no tie is left. */
export function nextRoller(): number {
  if (findRoller() !== NONE) return findRoller();
  for (let seat = 0; seat < state.players; seat++) claims[seat] = state.rolls[seat] - state.places[seat] * 32;
  placeByClaims();
  return findRoller();
}

export function seatInPlace(place: number): number {
  let seat = 0;
  while (state.places[seat] !== place) seat++;
  return seat;
}

function dealAtRandom(seat: number, count: number, from: number, to: number, random: Random): void {
  for (let dealt = 0; dealt < count; dealt++) {
    let card = from;
    for (let left = below(random, sum(state.deck, from, to)); left >= state.deck[card]; card++)
      left -= state.deck[card];
    deal(seat, card);
  }
}

const heldResources = new Int8Array(MAX_SEATS);
const heldActions = new Int8Array(MAX_SEATS);

/** Puts the other hands back in the decks, and deals as many cards again. */
export function disguise(viewer: number, random: Random): void {
  for (let seat = 0; seat < state.players; seat++) {
    heldResources[seat] = seat === viewer ? 0 : resourceCardsOf(seat);
    heldActions[seat] = seat === viewer ? 0 : actionCardsOf(seat);
    for (let card = 0; card < CARDS && seat !== viewer; card++) {
      state.deck[card] += inHand(seat, card);
      state.hands[seat * CARDS + card] = 0;
    }
  }
  for (let seat = 0; seat < state.players; seat++) {
    dealAtRandom(seat, heldResources[seat], 0, FIRST_ACTION, random);
    dealAtRandom(seat, heldActions[seat], FIRST_ACTION, CARDS, random);
  }
}
