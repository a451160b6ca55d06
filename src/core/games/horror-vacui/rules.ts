// The rules of Horror Vacui. The numbers in comments are those of docs/games/horror-vacui.md.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { countBits, lowestBit, NONE } from '../../machine/numbers.ts';
import { actionOf, firstOf, form, squareCells, verbOf, vocabulary } from '../../search/notation.ts';
import { bestSeats, CHANCE, LEGAL, NOBODY, revealsNothing, type Rules } from '../../search/rules.ts';

export const WATER = 0;
export const EARTH = 1;

export enum Card {
  Normal,
  Hot,
  Cold,
  IceAge,
  Inferno,
}

export enum Verb {
  Draw,
  Place,
  Sacrifice,
}

/** Both boards are laid out in rows of five, so that a cell has one number and one name. */
export const STRIDE = 5;
export const CELLS = STRIDE * STRIDE;

/** A set of cells is a number with one bit for each, so that a whole neighbourhood reacts in a few operations. */
export interface State {
  size: number;
  turn: number;
  /** A Card, or NONE before the draw. */
  hand: number;
  empty: number;
  normal: number;
  hot: number;
  cold: number;
  /** Of the cells that are not empty, those that are Earth's. */
  earth: number;
}

export function newState(): State {
  return { size: 4, turn: WATER, hand: NONE, empty: 0, normal: 0, hot: 0, cold: 0, earth: 0 };
}

export const state = newState();

const WEIGHTS = Int8Array.of(10, 10, 10, 1, 1);
/** By Card: every cell if it heats, or chills, and otherwise none. Search runs faster on these than on a branch. */
const HEATS = Int32Array.of(0, -1, 0, 0, -1);
const CHILLS = Int32Array.of(0, 0, -1, -1, 0);
const FIRST_COLUMN = 0b00001_00001_00001_00001_00001;
const LAST_COLUMN = FIRST_COLUMN << (STRIDE - 1);
const SMALL_BOARD = 0b01111_01111_01111_01111;
const LARGE_BOARD = (1 << CELLS) - 1;

/** The cells that share a side with any of `cells`. Some may be off the board. */
export function around(cells: number): number {
  return ((cells & ~LAST_COLUMN) << 1) | ((cells & ~FIRST_COLUMN) >> 1) | (cells << STRIDE) | (cells >> STRIDE);
}

export function filled(position: State): number {
  return position.normal | position.hot | position.cold;
}

export function ownedBy(position: State, seat: number): number {
  return filled(position) & (seat === EARTH ? position.earth : ~position.earth);
}

/** The temperature of the card on a cell, or NONE. */
export function cardAt(position: State, cell: number): number {
  const bit = 1 << cell;
  if ((position.normal & bit) !== 0) return Card.Normal;
  if ((position.hot & bit) !== 0) return Card.Hot;
  return (position.cold & bit) !== 0 ? Card.Cold : NONE;
}

export function ownerAt(position: State, cell: number): number {
  return (position.earth >> cell) & 1;
}

export function countNormal(position: State, seat: number): number {
  return countBits(position.normal & ownedBy(position, seat));
}

export function countCards(position: State, seat: number): number {
  return countBits(ownedBy(position, seat));
}

/** Rule 4: Normal cards take the temperature, the opposite extreme turns Normal, and the same extreme is removed. */
function react(position: State, cells: number, incoming: Card): void {
  const heated = cells & HEATS[incoming];
  const chilled = cells & CHILLS[incoming];
  const untouched = ~(heated | chilled);
  const normal = position.normal;
  position.empty |= (position.hot & heated) | (position.cold & chilled);
  position.normal = (normal & untouched) | (position.cold & heated) | (position.hot & chilled);
  position.hot = (position.hot & untouched) | (normal & heated);
  position.cold = (position.cold & untouched) | (normal & chilled);
}

function place(position: State, bit: number): void {
  const neighbours = around(bit) & filled(position);
  // The card lands as Normal. With no neighbour to act on, an extreme spends itself on its own cell.
  position.normal |= bit;
  react(position, neighbours === 0 ? bit : neighbours, position.hand);
  position.empty &= ~bit;
  position.earth = (position.earth & ~bit) | (position.turn * bit);
}

/** Rule 5: the cards that the one in hand may be sacrificed on. */
export function sacrificeTargets(): number {
  return (state.cold & HEATS[state.hand]) | (state.hot & CHILLS[state.hand]);
}

export function applyTo(position: State, action: number): void {
  const value = firstOf(action);
  if (verbOf(action) === Verb.Place) place(position, 1 << value);
  else if (verbOf(action) === Verb.Sacrifice) react(position, 1 << value, position.hand);
  else if (value >= Card.IceAge) react(position, LARGE_BOARD, value);
  else {
    position.hand = value;
    return;
  }
  position.hand = NONE;
  position.turn ^= 1;
}

function apply(action: number): void {
  applyTo(state, action);
}

function start(choices: Int32Array): void {
  state.size = 4 + choices[0];
  state.turn = WATER;
  state.hand = NONE;
  state.empty = state.size === 4 ? SMALL_BOARD : LARGE_BOARD;
  state.normal = 0;
  state.hot = 0;
  state.cold = 0;
  state.earth = 0;
}

function seats(): number {
  return 2;
}

function toAct(): number {
  if (state.empty === 0) return NOBODY;
  return state.hand === NONE ? CHANCE : state.turn;
}

function turn(): number {
  return state.turn;
}

function listCells(actions: Int32Array, at: number, verb: Verb, cells: number): number {
  for (let left = cells; left !== 0; left &= left - 1) actions[at++] = actionOf(verb, lowestBit(left), 0, 0);
  return at;
}

function list(actions: Int32Array, at: number): number {
  if (state.empty === 0) return at;
  if (state.hand !== NONE) {
    return listCells(actions, listCells(actions, at, Verb.Place, state.empty), Verb.Sacrifice, sacrificeTargets());
  }
  for (let card = 0; card < WEIGHTS.length; card++) actions[at++] = actionOf(Verb.Draw, card, 0, 0);
  return at;
}

function weight(action: number): number {
  return WEIGHTS[firstOf(action)];
}

function refusal(action: number): string {
  if (verbOf(action) === Verb.Draw)
    return state.hand === NONE ? LEGAL : 'The card in hand must be played before the next draw.';
  if (state.hand === NONE) return 'A turn starts with a draw.';
  const bit = 1 << firstOf(action);
  if (((state.empty | filled(state)) & bit) === 0) return 'That cell is off the 4×4 board.';
  if (verbOf(action) === Verb.Place) return (state.empty & bit) !== 0 ? LEGAL : 'A card goes on an empty cell.';
  if (state.hand === Card.Normal) return 'A Normal card cannot be sacrificed. It goes on an empty cell.';
  if ((sacrificeTargets() & bit) !== 0) return LEGAL;
  return state.hand === Card.Hot
    ? 'A Hot card goes on an empty cell, or is sacrificed on a Cold card.'
    : 'A Cold card goes on an empty cell, or is sacrificed on a Hot card.';
}

function score(seat: number): number {
  return countNormal(state, seat);
}

/** Rule 7: more Normal cards, then more cards. */
export function merit(seat: number): number {
  return countNormal(state, seat) * 32 + countCards(state, seat);
}

function winners(): number {
  return bestSeats(2, merit);
}

function save(words: Int32Array, at: number): number {
  return pack(state, words, at);
}

function load(words: Int32Array, at: number): number {
  return unpack(state, words, at);
}

const CELL = squareCells(STRIDE);

export const RULES: Rules = {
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
  ],
  forms: [
    form('draw', vocabulary('normal, hot, cold, ice-age or inferno', ['normal', 'hot', 'cold', 'ice-age', 'inferno'])),
    form('place', CELL),
    form('sacrifice', CELL),
  ],
  start,
  seats,
  toAct,
  turn,
  list,
  weight,
  refusal,
  apply,
  score,
  winners,
  save,
  load,
  // The draws do not depend on the moves, so after an undo the same cards come again.
  reveals: revealsNothing,
  disguise: null,
};
