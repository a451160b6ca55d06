// Groups of stones, and their capture.
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Seat } from '../../../rules/rules.ts';
import { type Board, WAYS } from './board.ts';
import {
  add,
  addShared,
  covers,
  empty,
  forEachBit,
  type Hexes,
  hexSet,
  overlaps,
  remove,
  sizeOf,
  spread,
} from './hex-sets.ts';
import { boardOf, create, liftStones, type Position, putStone, type State, termsOf } from './state.ts';

/** What `findGroup` found. */
const group = hexSet();
const breaths = hexSet();
const unexamined = hexSet();
const captured = hexSet();

/** The group is empty if the hex holds none of the front's stones. */
function findGroup(board: Board, front: Hexes, hex: number): void {
  empty(group);
  addShared(group, board.only[hex], front);
  for (let size = 0; size !== sizeOf(group); spread(group, group, front)) size = sizeOf(group);
}

/** The empty hexes that touch the group at `hex`. An open rim counts for six. */
export function countBreaths(state: Position, seat: Seat, hex: number): number {
  findGroup(boardOf(state), state.fronts[seat], hex);
  spread(breaths, group, state.sky);
  return state.openEdges && overlaps(group, boardOf(state).rim) ? WAYS : sizeOf(breaths);
}

/** Most stones have an empty hex of their own beside them, and need no look at their group. */
export function isSurrounded(state: Position, seat: Seat, hex: number): boolean {
  return !overlaps(boardOf(state).around[hex], state.sky) && countBreaths(state, seat, hex) === 0;
}

export function takeOff(state: State, seat: Seat, stones: Hexes): void {
  state.stones[seat] -= sizeOf(stones);
  liftStones(state, seat, stones);
  state.quiet = 0;
  if (state.stones[seat] === 0) state.standing &= ~(1 << seat);
}

/** A quick test, since few moves capture: whether a rival's stone beside the hex has no empty hex beside it. */
export function mayCapture(state: Position, hex: number): boolean {
  const { around } = boardOf(state);
  spread(breaths, state.sky, around[hex]);
  add(breaths, state.fronts[state.turn]);
  return !covers(breaths, around[hex]);
}

/** Rule 4. All the groups go at once, so none is saved by another's going. Says whether there were any. */
export function captureAround(state: State, hex: number): boolean {
  const board = boardOf(state);
  let any = false;
  empty(captured);
  for (let seat = 0; seat < state.players; seat++) {
    if (seat === state.turn || !overlaps(state.fronts[seat], board.around[hex])) continue;
    empty(unexamined);
    addShared(unexamined, state.fronts[seat], board.around[hex]);
    forEachBit(unexamined, (bit) => {
      if (!isSurrounded(state, seat, board.hexOfBit[bit])) return;
      add(captured, group);
      any = true;
    });
  }
  for (let seat = 0; any && seat < state.players; seat++) {
    if (!overlaps(captured, state.fronts[seat])) continue;
    empty(group);
    addShared(group, captured, state.fronts[seat]);
    takeOff(state, seat, group);
  }
  return any;
}

/** Where hexes are spent, a turn may surround the mover's own stones, which go after any that it captured. */
export function loseSurrounded(state: State): void {
  const front = state.fronts[state.turn];
  spread(group, state.sky, front);
  if (state.openEdges) addShared(group, front, boardOf(state).rim);
  for (let size = 0; size !== sizeOf(group) && !covers(group, front); spread(group, group, front)) size = sizeOf(group);
  if (covers(group, front)) return;
  empty(captured);
  add(captured, front);
  remove(captured, group);
  takeOff(state, state.turn, captured);
  if (state.stones[state.turn] === 0) state.smothered |= 1 << state.turn;
}

const { copy } = wholeValues(create());
const trial = create();

/** Only a placement can surround its own group: a step or a jump leaves an empty hex beside it. */
export function wouldSmother(state: Position, hex: number): boolean {
  if (termsOf(state).spendsHexes || overlaps(boardOf(state).around[hex], state.sky)) return false;
  copy(trial, state);
  putStone(trial, state.turn, hex);
  return !captureAround(trial, hex) && isSurrounded(trial, state.turn, hex);
}
