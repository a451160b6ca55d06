// A position in Storm Clouds, and the plain questions that can be asked of it.
import { NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { type Board, BOARDS } from './board.ts';
import {
  add,
  addShared,
  empty,
  type Hexes,
  hexSet,
  type HexSet,
  overlaps,
  remove,
  sizeOf,
  spread,
} from './hex-sets.ts';
import { type Terms, TERMS } from './terms.ts';

export const EMPTY = NONE;
export const TURN_BITS = 3;
export const QUIET_TURNS_EACH = 20;

export enum Ending {
  None,
  LastStanding,
  Stalemate,
  Settled,
}

export interface State {
  players: number;
  openEdges: boolean;
  /** Which of TERMS. */
  edition: number;
  /** Which of BOARDS. */
  board: number;
  /** CHANCE until lots are drawn. */
  turn: Seat;
  /** The seat that moves first. */
  first: Seat;
  /** The hexes that chance has still to spend; and the seats that have still to choose an edge, as bits. */
  gapsToCome: number;
  choosers: number;
  /** The seats still in, as bits. */
  standing: number;
  /** Of those that are out, as bits: those that had no turn, and those whose own turn surrounded their last stones. */
  blocked: number;
  smothered: number;
  /** Turns in a row with no placement, capture or elimination. */
  quiet: number;
  ending: Ending;
  /** A head start: for each seat, in TURN_BITS bits, how many more times it goes again at once. */
  extraTurns: number;
  /** The seats whose head start wins a count that is level, as bits. */
  favoured: number;
  /** By seat: the stones in its pool, the number on the board, and where those are. */
  readonly pools: Int8Array;
  readonly stones: Int8Array;
  readonly fronts: readonly HexSet[];
  /** By seat, its edge. Until it has chosen, it holds one of those that are left. */
  readonly edges: Int8Array;
  /** By seat, how many others went out on an earlier turn than it did. */
  readonly outlasted: Int8Array;
  /** The empty hexes. One that is neither empty nor in a front is spent. */
  readonly sky: HexSet;
  /** Those that chance has spent. */
  readonly gaps: HexSet;
}

export type Position = Frozen<State>;

export function create(): State {
  return {
    players: 2,
    openEdges: false,
    edition: 0,
    board: 0,
    turn: 0,
    first: 0,
    gapsToCome: 0,
    choosers: 0,
    standing: 0,
    blocked: 0,
    smothered: 0,
    quiet: 0,
    ending: Ending.None,
    extraTurns: 0,
    favoured: 0,
    pools: new Int8Array(MAX_SEATS),
    stones: new Int8Array(MAX_SEATS),
    fronts: range(MAX_SEATS).map(() => hexSet()),
    edges: new Int8Array(MAX_SEATS).fill(NONE),
    outlasted: new Int8Array(MAX_SEATS),
    sky: hexSet(),
    gaps: hexSet(),
  };
}

export function termsOf(state: Position): Terms {
  return TERMS[state.edition];
}

export function boardOf(state: Position): Board {
  return BOARDS[state.board];
}

export function turnsUntilSettled(state: Position): number {
  return QUIET_TURNS_EACH * state.players - state.quiet;
}

/** A seat, or EMPTY. */
export function ownerOf(state: Position, hex: number): Seat {
  const only = boardOf(state).only[hex];
  for (let seat = 0; seat < state.players; seat++) if (overlaps(state.fronts[seat], only)) return seat;
  return EMPTY;
}

export function putStone(state: State, seat: Seat, hex: number): void {
  add(state.fronts[seat], boardOf(state).only[hex]);
  remove(state.sky, boardOf(state).only[hex]);
}

export function liftStones(state: State, seat: Seat, stones: Hexes): void {
  add(state.sky, stones);
  remove(state.fronts[seat], stones);
}

export function isSpent(state: Position, hex: number): boolean {
  return !overlaps(state.sky, boardOf(state).only[hex]) && ownerOf(state, hex) === EMPTY;
}

/** After `surveySky`: for each seat the empty hexes that it touches, and those that more than one does. */
export const skyBeside: readonly HexSet[] = range(MAX_SEATS).map(() => hexSet());
export const contested = hexSet();
const touched = hexSet();

export function surveySky(state: Position): void {
  empty(touched);
  empty(contested);
  for (let seat = 0; seat < state.players; seat++) {
    spread(skyBeside[seat], state.fronts[seat], state.sky);
    addShared(contested, touched, skyBeside[seat]);
    add(touched, skyBeside[seat]);
  }
}

/** The only seat that an empty hex touches, or NONE. */
export function claimantOf(state: Position, hex: number): Seat {
  const only = boardOf(state).only[hex];
  surveySky(state);
  for (let seat = 0; seat < state.players && !overlaps(contested, only); seat++)
    if (overlaps(skyBeside[seat], only)) return seat;
  return NONE;
}

/** The empty hexes that touch this seat's stones and nobody else's. */
export function clearSky(state: Position, seat: Seat): number {
  surveySky(state);
  remove(skyBeside[seat], contested);
  return sizeOf(skyBeside[seat]);
}
