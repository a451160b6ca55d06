// The rules of Storm Clouds. The numbers in comments are those of docs/games/storm-clouds.md.
import { pack, unpack } from '../../machine/intrinsics.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { actionOf, firstOf, form, secondOf, verbOf, vocabulary } from '../../search/notation.ts';
import {
  bestSeats,
  evenWeight,
  LEGAL,
  MAX_SEATS,
  NOBODY,
  playersOption,
  revealsNothing,
  type Rules,
} from '../../search/rules.ts';
import { BOARDS, HEX_NAMES, HEXES, WAYS, type Board } from './board.ts';

const STONES = 10;
export const EMPTY = NONE;
const QUIET_TURNS_EACH = 20;

export enum Verb {
  Place,
  Move,
}

export enum Ending {
  None,
  LastStanding,
  Stalemate,
  Settled,
}

export interface State {
  players: number;
  openEdges: boolean;
  /** Which of BOARDS. */
  board: number;
  turn: number;
  /** The seats still in, as bits. */
  standing: number;
  /** Turns in a row with no placement, capture or elimination. */
  quiet: number;
  ending: Ending;
  readonly pools: Int8Array;
  readonly stones: Int8Array;
  /** A seat or EMPTY for each hex. */
  readonly sky: Int8Array;
}

export function newState(): State {
  return {
    players: 2,
    openEdges: false,
    board: 0,
    turn: 0,
    standing: 0,
    quiet: 0,
    ending: Ending.None,
    pools: new Int8Array(MAX_SEATS),
    stones: new Int8Array(MAX_SEATS),
    sky: new Int8Array(HEXES),
  };
}

export const state = newState();

/** The edge of each seat, by the number of players from two. */
const SEAT_EDGES: readonly (readonly number[])[] = [
  [0, 3],
  [0, 2, 4],
  [0, 1, 3, 4],
  [0, 1, 2, 3, 4],
  [0, 1, 2, 3, 4, 5],
];

export function board(): Board {
  return BOARDS[state.board];
}

export function turnsUntilSettled(): number {
  return QUIET_TURNS_EACH * state.players - state.quiet;
}

/** The stones that `countBreaths` came to. */
const group = new Int8Array(STONES);
let groupSize = 0;
const visited = new Int32Array(HEXES);
let visit = 0;

/** The empty hexes that touch the group at `hex`, counted up to `enough`. An open rim is always enough. */
export function countBreaths(hex: number, enough: number): number {
  const neighbours = board().neighbours;
  let breaths = 0;
  visit = (visit + 1) & 0x3fffffff;
  visited[hex] = visit;
  group[0] = hex;
  groupSize = 1;
  for (let i = 0; i < groupSize; i++) {
    const around = neighbours[group[i]];
    if (state.openEdges && around.length < WAYS) return enough;
    for (let j = 0; j < around.length; j++) {
      const other = around[j];
      if (visited[other] === visit) continue;
      visited[other] = visit;
      if (state.sky[other] === state.sky[hex]) group[groupSize++] = other;
      else if (state.sky[other] === EMPTY && ++breaths === enough) return enough;
    }
  }
  return breaths;
}

function isSurroundedEnemy(hex: number, seat: number): boolean {
  return state.sky[hex] !== EMPTY && state.sky[hex] !== seat && countBreaths(hex, 1) === 0;
}

function touches(hex: number, owner: number): boolean {
  const around = board().neighbours[hex];
  for (let i = 0; i < around.length; i++) if (state.sky[around[i]] === owner) return true;
  return false;
}

/** Only a placement can surround its own group: a step or a jump leaves an empty hex beside it. */
function wouldSmother(hex: number, seat: number): boolean {
  if (touches(hex, EMPTY)) return false;
  const around = board().neighbours[hex];
  state.sky[hex] = seat;
  let smothers = countBreaths(hex, 1) === 0;
  for (let i = 0; i < around.length; i++) if (isSurroundedEnemy(around[i], seat)) smothers = false;
  state.sky[hex] = EMPTY;
  return smothers;
}

/** Where a stone goes in a direction, by a step or a jump, or NONE. */
function landing(from: number, way: number): number {
  const beyond = board().beyond;
  let to = beyond[from * WAYS + way];
  if (to !== NONE && state.sky[to] === state.sky[from]) to = beyond[to * WAYS + way];
  return to !== NONE && state.sky[to] === EMPTY ? to : NONE;
}

/** Wherever a stone could be placed or could jump, another could step. */
function canAct(seat: number): boolean {
  const hexes = board().hexes;
  for (let i = 0; i < hexes.length; i++) if (state.sky[hexes[i]] === seat && touches(hexes[i], EMPTY)) return true;
  return false;
}

function remove(hex: number): void {
  const seat = state.sky[hex];
  state.sky[hex] = EMPTY;
  state.quiet = 0;
  state.stones[seat]--;
  if (state.stones[seat] === 0) state.standing &= ~(1 << seat);
}

const captured = new Int8Array(WAYS * STONES);
const isCaptured = new Uint8Array(HEXES);

/** Rule 4. All the groups go at once, so none is saved by another's going. */
function captureAround(hex: number): void {
  const around = board().neighbours[hex];
  let count = 0;
  for (let i = 0; i < around.length; i++) {
    if (isCaptured[around[i]] !== 0 || !isSurroundedEnemy(around[i], state.turn)) continue;
    for (let j = 0; j < groupSize; j++) {
      isCaptured[group[j]] = 1;
      captured[count++] = group[j];
    }
  }
  for (let i = 0; i < count; i++) {
    isCaptured[captured[i]] = 0;
    remove(captured[i]);
  }
}

function anyoneCanAct(): boolean {
  for (let seat = 0; seat < state.players; seat++) if (canAct(seat)) return true;
  return false;
}

/** Rules 5 and 6. */
function passTurn(): void {
  while (countBits(state.standing) > 1) {
    state.turn = (state.turn + 1) % state.players;
    if (!hasBit(state.standing, state.turn)) continue;
    if (canAct(state.turn)) return;
    if (!anyoneCanAct()) {
      state.ending = Ending.Stalemate;
      return;
    }
    for (let hex = 0; hex < HEXES; hex++) if (state.sky[hex] === state.turn) remove(hex);
  }
  state.ending = Ending.LastStanding;
}

export function destinationOf(action: number): number {
  return verbOf(action) === Verb.Place ? firstOf(action) : secondOf(action);
}

function apply(action: number): void {
  if (verbOf(action) === Verb.Place) {
    state.pools[state.turn]--;
    state.stones[state.turn]++;
    state.quiet = 0;
  } else {
    state.sky[firstOf(action)] = EMPTY;
    state.quiet++;
  }
  state.sky[destinationOf(action)] = state.turn;
  captureAround(destinationOf(action));
  if (turnsUntilSettled() === 0) state.ending = Ending.Settled;
  else passTurn();
}

/** Rule 2. */
function start(choices: Int32Array): void {
  state.players = 2 + choices[0];
  state.openEdges = choices[1] === 1;
  state.board = choices[2];
  state.turn = 0;
  state.standing = (1 << state.players) - 1;
  state.quiet = 0;
  state.ending = Ending.None;
  state.pools.fill(0);
  state.stones.fill(0);
  state.sky.fill(EMPTY);
  const onEdge = board().size - (state.players >= 4 ? 1 : 0);
  for (let seat = 0; seat < state.players; seat++) {
    const edge = board().edges[SEAT_EDGES[state.players - 2][seat]];
    for (let i = 0; i < onEdge; i++) state.sky[edge[i]] = seat;
    state.stones[seat] = onEdge;
    state.pools[seat] = STONES - onEdge;
  }
}

function seats(): number {
  return state.players;
}

function toAct(): number {
  return state.ending === Ending.None ? state.turn : NOBODY;
}

function turn(): number {
  return state.turn;
}

/** Rule 3. */
function list(actions: Int32Array, at: number): number {
  if (state.ending !== Ending.None) return at;
  const hexes = board().hexes;
  for (let i = 0; i < hexes.length && state.pools[state.turn] > 0; i++) {
    const hex = hexes[i];
    if (state.sky[hex] === EMPTY && touches(hex, state.turn) && !wouldSmother(hex, state.turn))
      actions[at++] = actionOf(Verb.Place, hex, 0, 0);
  }
  for (let i = 0; i < hexes.length; i++) {
    for (let way = 0; way < WAYS && state.sky[hexes[i]] === state.turn; way++) {
      const to = landing(hexes[i], way);
      if (to !== NONE) actions[at++] = actionOf(Verb.Move, hexes[i], to, 0);
    }
  }
  return at;
}

function isOnBoard(hex: number): boolean {
  return board().neighbours[hex].length > 0;
}

function refusal(action: number): string {
  const from = firstOf(action);
  const to = destinationOf(action);
  if (!isOnBoard(from) || !isOnBoard(to)) return 'That hex is off the board.';
  if (verbOf(action) === Verb.Move && state.sky[from] !== state.turn) return 'You can only move a stone of your own.';
  if (state.sky[to] !== EMPTY) return 'A stone goes to an empty hex.';
  if (verbOf(action) === Verb.Move) {
    for (let way = 0; way < WAYS; way++) if (landing(from, way) === to) return LEGAL;
    return 'A stone steps to the next hex, or jumps in a straight line over one of your own.';
  }
  if (state.pools[state.turn] === 0) return 'Your pool is empty, so a stone on the board must move.';
  if (!touches(to, state.turn)) return 'A new stone goes beside one of your own.';
  return wouldSmother(to, state.turn) ? 'That would leave your own group surrounded.' : LEGAL;
}

function score(seat: number): number {
  return state.stones[seat];
}

/** The seats with a stone beside a hex, as bits. */
export function seatsBeside(hex: number): number {
  const around = board().neighbours[hex];
  let beside = 0;
  for (let i = 0; i < around.length; i++) if (state.sky[around[i]] !== EMPTY) beside |= 1 << state.sky[around[i]];
  return beside;
}

/** The only seat that an empty hex touches, or NONE. */
export function claimantOf(hex: number): number {
  const beside = state.sky[hex] === EMPTY ? seatsBeside(hex) : 0;
  return countBits(beside) === 1 ? lowestBit(beside) : NONE;
}

export function clearSky(seat: number): number {
  let count = 0;
  for (const hex of board().hexes) if (claimantOf(hex) === seat) count++;
  return count;
}

/** Clear sky is slow to count, and search comes here often, so it is left out for a seat that is behind in stones. */
function merit(seat: number): number {
  for (let other = 0; other < state.players; other++) if (state.stones[other] > state.stones[seat]) return 0;
  return state.stones[seat] * HEXES + clearSky(seat);
}

function winners(): number {
  return state.ending === Ending.Settled ? bestSeats(state.players, merit) : state.standing;
}

function save(words: Int32Array, at: number): number {
  return pack(state, words, at);
}

function load(words: Int32Array, at: number): number {
  return unpack(state, words, at);
}

const HEX = vocabulary('a hex, such as b3', HEX_NAMES);

export const RULES: Rules = {
  id: 'storm-clouds',
  revision: 1,
  options: [
    playersOption([2, 3, 4, 5, 6]),
    {
      key: 'edges',
      label: 'Rim',
      choices: [
        { value: 'wall', label: 'Wall', help: 'The rim helps to surround a group.' },
        { value: 'open', label: 'Open', help: 'A group on the rim is never captured, so you win by blocking it in.' },
      ],
    },
    {
      key: 'size',
      label: 'Board',
      choices: [
        { value: '4', label: '37 hexes', help: 'The usual board.' },
        { value: '5', label: '61 hexes', help: 'More room, for four to six players.' },
      ],
    },
  ],
  forms: [form('place', HEX), form('move', HEX, HEX)],
  start,
  seats,
  toAct,
  turn,
  list,
  weight: evenWeight,
  refusal,
  apply,
  score,
  winners,
  save,
  load,
  reveals: revealsNothing,
  disguise: null,
};
