// A game of two on the usual board, in the form that search runs fastest on. This folder restates the rules and
// `evaluate` for that case, and tests/search holds it to them.
import type { Frozen } from '../../../../machine/whole-values.ts';
import { HEXES } from '../../rules/board.ts';
import { type Position, QUIET_TURNS_EACH, termsOf } from '../../rules/state.ts';
import { FAR_ROOM, IN_POOL, NEAR_ROOM, ON_BOARD, OWN_HEX, SPARE_STONE, WIN } from '../worth.ts';
import { northOf, sizeOf, southOf, spreadNorth, spreadSouth } from './sets.ts';

const SETTLED = QUIET_TURNS_EACH * 2;

export interface Duel {
  /** The stones of the seat to act, those of its rival, and the empty hexes. */
  ownNorth: number;
  ownSouth: number;
  rivalNorth: number;
  rivalSouth: number;
  skyNorth: number;
  skySouth: number;
  ownPool: number;
  rivalPool: number;
  /** How many more stones the seat to act has on the board. */
  lead: number;
  quiet: number;
}

/** Every count fits in a byte. Saying so spares the sums of them their checks for overflow. */
export const small = (count: number): number => (count << 24) >> 24;

export function newDuel(): Duel {
  return {
    ownNorth: 0,
    ownSouth: 0,
    rivalNorth: 0,
    rivalSouth: 0,
    skyNorth: 0,
    skySouth: 0,
    ownPool: 0,
    rivalPool: 0,
    lead: 0,
    quiet: 0,
  };
}

/** A Duel has no room for the choice of edges, for a free turn, or for the favour that goes with the first step of a head start. */
export function isDuel(state: Position): boolean {
  if (state.choosers !== 0) return false;
  return (
    state.players === 2 &&
    state.board === 0 &&
    state.extraTurns === 0 &&
    (termsOf(state).spendsHexes || state.favoured === 0)
  );
}

export function readDuel(duel: Duel, state: Position): void {
  const [seat, rival] = [state.turn, 1 - state.turn];
  duel.ownNorth = northOf(state.fronts[seat]);
  duel.ownSouth = southOf(state.fronts[seat]);
  duel.rivalNorth = northOf(state.fronts[rival]);
  duel.rivalSouth = southOf(state.fronts[rival]);
  duel.skyNorth = northOf(state.sky);
  duel.skySouth = southOf(state.sky);
  duel.ownPool = state.pools[seat];
  duel.rivalPool = state.pools[rival];
  duel.lead = state.stones[seat] - state.stones[rival];
  duel.quiet = small(state.quiet);
}

export function isOver(duel: Frozen<Duel>): boolean {
  const { ownNorth, ownSouth, rivalNorth, rivalSouth, skyNorth, skySouth, quiet } = duel;
  const reach = (skyNorth & spreadNorth(ownNorth, ownSouth)) | (skySouth & spreadSouth(ownNorth, ownSouth));
  return reach === 0 || quiet === SETTLED || (rivalNorth | rivalSouth) === 0;
}

/** For the seat to act. */
export function worthOf(duel: Frozen<Duel>, spends: boolean): number {
  const { skyNorth, skySouth, lead } = duel;
  const ownNorth = skyNorth & spreadNorth(duel.ownNorth, duel.ownSouth);
  const ownSouth = skySouth & spreadSouth(duel.ownNorth, duel.ownSouth);
  const rivalNorth = skyNorth & spreadNorth(duel.rivalNorth, duel.rivalSouth);
  const rivalSouth = skySouth & spreadSouth(duel.rivalNorth, duel.rivalSouth);
  const near = sizeOf(ownNorth, ownSouth) - sizeOf(rivalNorth, rivalSouth);
  if (isOver(duel)) {
    if (duel.quiet === SETTLED) return Math.sign(lead * HEXES + near) * WIN;
    if ((duel.rivalNorth | duel.rivalSouth) === 0) return WIN;
    return (rivalNorth | rivalSouth) === 0 ? 0 : -WIN;
  }
  const spare = duel.ownPool - duel.rivalPool;
  if (!spends) return lead * ON_BOARD + spare * IN_POOL + near * OWN_HEX;
  const [freeNorth, freeSouth] = [skyNorth & ~(ownNorth | rivalNorth), skySouth & ~(ownSouth | rivalSouth)];
  const far =
    sizeOf(freeNorth & spreadNorth(ownNorth, ownSouth), freeSouth & spreadSouth(ownNorth, ownSouth)) -
    sizeOf(freeNorth & spreadNorth(rivalNorth, rivalSouth), freeSouth & spreadSouth(rivalNorth, rivalSouth));
  return (lead + spare) * SPARE_STONE + near * NEAR_ROOM + far * FAR_ROOM;
}
