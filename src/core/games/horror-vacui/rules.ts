// The rules of Horror Vacui. The numbers in comments are those of docs/games/horror-vacui.md.
import { bitsOf, countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { type Action, defineVerbs, formsOf } from '../../rules/actions.ts';
import { squareCells, vocabulary } from '../../rules/notation.ts';
import { bestSeats, CHANCE, LEGAL, NOBODY, type Rules, type Seat } from '../../rules/rules.ts';

export const WATER = 0;
export const EARTH = 1;

export enum Card {
  Normal,
  Hot,
  Cold,
  IceAge,
  Inferno,
}

/** Both boards are laid out in rows of five, so that a cell has one number and one name. */
export const STRIDE = 5;
export const CELLS = STRIDE * STRIDE;

export const CELL = squareCells(STRIDE);
const CARD = vocabulary('normal, hot, cold, ice-age or inferno', ['normal', 'hot', 'cold', 'ice-age', 'inferno']);

export const Act = defineVerbs({ draw: { card: CARD }, place: { cell: CELL }, sacrifice: { cell: CELL } });

/** A set of cells is a number with one bit for each, so that a whole neighbourhood reacts in a few operations. */
export interface State {
  size: number;
  turn: Seat;
  /** A Card, or NONE before the draw. */
  hand: number;
  empty: number;
  normal: number;
  hot: number;
  cold: number;
  /** Of the cells that are not empty, those that are Earth's. */
  earth: number;
  /** Of a counted deck, a hex digit for each Card: how many are left. An endless deck is 0. */
  deck: number;
}

export type Position = Frozen<State>;

function create(): State {
  return { size: 4, turn: WATER, hand: NONE, empty: 0, normal: 0, hot: 0, cold: 0, earth: 0, deck: 0 };
}

const EVENTS = bitsOf(Card.IceAge, Card.Inferno);
export const WEIGHTS = Int8Array.of(10, 10, 10, 1, 1);
const FULL_DECK = WEIGHTS.reduce((deck, count, card) => deck | (count << (card * 4)), 0);
/** By Card: every cell if it heats, or chills, and otherwise none. Search runs faster on these than on a branch. */
const HEATS = Int32Array.of(0, -1, 0, 0, -1);
const CHILLS = Int32Array.of(0, 0, -1, -1, 0);
const FIRST_COLUMN = 0b00001_00001_00001_00001_00001;
const LAST_COLUMN = FIRST_COLUMN << (STRIDE - 1);
const SMALL_BOARD = 0b01111_01111_01111_01111;
export const LARGE_BOARD = (1 << CELLS) - 1;

/** The cells that share a side with any of `cells`. Some may be off the board. */
export function around(cells: number): number {
  return ((cells & ~LAST_COLUMN) << 1) | ((cells & ~FIRST_COLUMN) >> 1) | (cells << STRIDE) | (cells >> STRIDE);
}

export function filled(state: Position): number {
  return state.normal | state.hot | state.cold;
}

export function ownedBy(state: Position, seat: Seat): number {
  return filled(state) & (seat === EARTH ? state.earth : ~state.earth);
}

/** The temperature of the card on a cell, or NONE. */
export function cardAt(state: Position, cell: number): number {
  const bit = 1 << cell;
  if ((state.normal & bit) !== 0) return Card.Normal;
  if ((state.hot & bit) !== 0) return Card.Hot;
  return (state.cold & bit) !== 0 ? Card.Cold : NONE;
}

export function ownerAt(state: Position, cell: number): number {
  return (state.earth >> cell) & 1;
}

export function countNormal(state: Position, seat: Seat): number {
  return countBits(state.normal & ownedBy(state, seat));
}

export function countCards(state: Position, seat: Seat): number {
  return countBits(ownedBy(state, seat));
}

/** Rule 4: Normal cards take the temperature, the opposite extreme turns Normal, and the same extreme is removed. */
export function react(state: State, cells: number, incoming: Card): void {
  const heated = cells & HEATS[incoming];
  const chilled = cells & CHILLS[incoming];
  const untouched = ~(heated | chilled);
  const normal = state.normal;
  state.empty |= (state.hot & heated) | (state.cold & chilled);
  state.normal = (normal & untouched) | (state.cold & heated) | (state.hot & chilled);
  state.hot = (state.hot & untouched) | (normal & heated);
  state.cold = (state.cold & untouched) | (normal & chilled);
}

export function place(state: State, bit: number): void {
  const neighbours = around(bit) & filled(state);
  // The card lands as Normal. With no neighbour to act on, an extreme spends itself on its own cell.
  state.normal |= bit;
  react(state, neighbours === 0 ? bit : neighbours, state.hand);
  state.empty &= ~bit;
  state.earth = (state.earth & ~bit) | Math.imul(state.turn, bit);
}

/** Rule 5: the cards that the one in hand may be sacrificed on. */
export function sacrificeTargets(state: Position): number {
  return (state.cold & HEATS[state.hand]) | (state.hot & CHILLS[state.hand]);
}

/** Rule 6. */
export function isEvent(action: Action): boolean {
  return Act.draw.is(action) && hasBit(EVENTS, Act.draw.card(action));
}

/** Where a card is placed or sacrificed. */
export const cellOf = Act.place.cell;

/** In an endless deck, how many of every 32. */
export function cardsLeft(state: Position, card: Card): number {
  return state.deck === 0 ? WEIGHTS[card] : (state.deck >> (card * 4)) & 15;
}

/** When the last card has been drawn, a new deck is shuffled. */
function takeFromDeck(state: State, card: Card): void {
  state.deck -= 1 << (card * 4);
  if (state.deck === 0) state.deck = FULL_DECK;
}

function apply(state: State, action: Action): void {
  if (state.deck !== 0 && Act.draw.is(action)) takeFromDeck(state, Act.draw.card(action));
  if (Act.place.is(action)) place(state, 1 << cellOf(action));
  else if (Act.sacrifice.is(action)) react(state, 1 << cellOf(action), state.hand);
  else if (isEvent(action)) react(state, LARGE_BOARD, Act.draw.card(action));
  else {
    state.hand = Act.draw.card(action);
    return;
  }
  state.hand = NONE;
  state.turn = rivalOf(state.turn);
}

export function rivalOf(seat: Seat): Seat {
  return seat ^ 1;
}

function start(state: State, [large, counted]: Int32Array): void {
  state.deck = counted ? FULL_DECK : 0;
  state.size = large ? 5 : 4;
  state.empty = large ? LARGE_BOARD : SMALL_BOARD;
}

function toAct(state: Position): Seat {
  if (state.empty === 0) return NOBODY;
  return state.hand === NONE ? CHANCE : state.turn;
}

function list(state: Position, actions: Int32Array, at: number): number {
  if (state.empty === 0) return at;
  if (state.hand === NONE) {
    for (let card = 0; card < WEIGHTS.length; card++) if (cardsLeft(state, card) > 0) actions[at++] = Act.draw.of(card);
  } else {
    for (let left = state.empty; left !== 0; left &= left - 1) actions[at++] = Act.place.of(lowestBit(left));
    for (let left = sacrificeTargets(state); left !== 0; left &= left - 1)
      actions[at++] = Act.sacrifice.of(lowestBit(left));
  }
  return at;
}

function refusal(state: Position, action: Action): string {
  if (Act.draw.is(action) && state.hand !== NONE) return 'The card in hand must be played before the next draw.';
  if (Act.draw.is(action))
    return cardsLeft(state, Act.draw.card(action)) > 0 ? LEGAL : 'The deck has none of those left.';
  if (state.hand === NONE) return 'A turn starts with a draw.';
  const cell = cellOf(action);
  if (!hasBit(state.empty | filled(state), cell)) return 'That cell is off the 4×4 board.';
  if (Act.place.is(action)) return hasBit(state.empty, cell) ? LEGAL : 'A card goes on an empty cell.';
  if (state.hand === Card.Normal) return 'A Normal card cannot be sacrificed. It goes on an empty cell.';
  if (hasBit(sacrificeTargets(state), cell)) return LEGAL;
  return state.hand === Card.Hot
    ? 'A Hot card goes on an empty cell, or is sacrificed on a Cold card.'
    : 'A Cold card goes on an empty cell, or is sacrificed on a Hot card.';
}

/** Rule 7: more Normal cards, then more cards. */
export function merit(state: Position, seat: Seat): number {
  return countNormal(state, seat) * 32 + countCards(state, seat);
}

/** By board: the corners, and then the edges. */
const HEAD_START_CELLS: readonly Int8Array[] = ['a1 d4 d1 a4 b1 c4 d2 a3', 'a1 e5 e1 a5 c1 c5 e3 a3'].map((cells) =>
  Int8Array.from(cells.split(' '), (cell) => CELL.words.indexOf(cell)),
);

/** Normal cards that are on the board from the start. */
function giveHeadStart(state: State, seat: Seat, step: number): void {
  for (const cell of HEAD_START_CELLS[state.size - 4]) {
    if (!hasBit(state.empty, cell) || step-- <= 0) continue;
    state.empty &= ~(1 << cell);
    state.normal |= 1 << cell;
    state.earth |= seat << cell;
  }
}

export const RULES: Rules<State> = {
  id: 'horror-vacui',
  revision: 1,
  options: [
    {
      key: 'size',
      label: 'Board',
      choices: [
        { value: '4', label: '4×4', help: 'The usual board.' },
        { value: '5', label: '5×5', help: 'A larger board, for a longer game.' },
      ],
    },
    {
      key: 'deck',
      label: 'Deck',
      choices: [
        { value: 'endless', label: 'Endless', help: 'Every draw has the same odds.' },
        { value: 'counted', label: 'Counted', help: 'A deck of 32 cards, and you can see what is left in it.' },
      ],
      isAddition: true,
    },
  ],
  headStarts: ['1 card laid', '2 cards laid', '3 cards laid', '4 cards laid'],
  forms: formsOf(Act),
  create,
  start,
  giveHeadStart,
  seats: () => 2,
  toAct,
  turn: (state) => state.turn,
  list,
  weight: (state, action) => cardsLeft(state, Act.draw.card(action)),
  refusal,
  apply,
  score: countNormal,
  winners: (state) => bestSeats(2, (seat) => merit(state, seat)),
  // The draws do not depend on the moves, so after an undo the same cards come again.
  reveals: null,
  disguise: null,
};
