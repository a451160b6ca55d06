// The moves of a duel.
import { hasBit, lowestBit } from '../../../../machine/numbers.ts';
import type { Frozen } from '../../../../machine/whole-values.ts';
import { type Duel, small } from './position.ts';
import {
  AROUND_NORTH,
  AROUND_SOUTH,
  findSurrounded,
  NORTH_BITS,
  ONLY_NORTH,
  ONLY_SOUTH,
  ROW,
  sizeOf,
  SPOT_BITS,
  spreadNorth,
  spreadSouth,
  surrounded,
} from './sets.ts';

/** A move is the spots `from << SPOT_BITS | to`. A placement comes from this one, which is in no set. */
const POOL = (1 << SPOT_BITS) - 1;

/** Thirteen stones with six moves each, and the placements, come to less. */
export const MAX_MOVES = 128;

/** Makes `next` the position after a move, as the other seat sees it. */
export function play(next: Duel, duel: Frozen<Duel>, move: number, spends: boolean, openEdges: boolean): void {
  const [from, to] = [(move >> SPOT_BITS) & POOL, move & POOL];
  let { rivalNorth, rivalSouth, skyNorth, skySouth, ownPool, lead, quiet } = duel;
  let ownNorth = duel.ownNorth ^ ONLY_NORTH[from] ^ ONLY_NORTH[to];
  let ownSouth = duel.ownSouth ^ ONLY_SOUTH[from] ^ ONLY_SOUTH[to];
  skyNorth ^= ONLY_NORTH[to];
  skySouth ^= ONLY_SOUTH[to];
  if (from === POOL) {
    ownPool--;
    lead++;
    quiet = 0;
  } else if (!spends) {
    skyNorth |= ONLY_NORTH[from];
    skySouth |= ONLY_SOUTH[from];
    quiet++;
  }
  const [touchedNorth, touchedSouth] = [rivalNorth & AROUND_NORTH[to], rivalSouth & AROUND_SOUTH[to]];
  if (findSurrounded(rivalNorth, rivalSouth, touchedNorth, touchedSouth, skyNorth, skySouth, openEdges)) {
    rivalNorth ^= surrounded.north;
    rivalSouth ^= surrounded.south;
    skyNorth |= surrounded.north;
    skySouth |= surrounded.south;
    lead += sizeOf(surrounded.north, surrounded.south);
    quiet = 0;
  }
  if (spends && findSurrounded(ownNorth, ownSouth, ownNorth, ownSouth, skyNorth, skySouth, openEdges)) {
    ownNorth ^= surrounded.north;
    ownSouth ^= surrounded.south;
    skyNorth |= surrounded.north;
    skySouth |= surrounded.south;
    lead -= sizeOf(surrounded.north, surrounded.south);
  }
  next.ownNorth = rivalNorth;
  next.ownSouth = rivalSouth;
  next.rivalNorth = ownNorth;
  next.rivalSouth = ownSouth;
  next.skyNorth = skyNorth;
  next.skySouth = skySouth;
  next.ownPool = duel.rivalPool;
  next.rivalPool = small(ownPool);
  next.lead = small(-lead);
  next.quiet = small(quiet);
}

function wouldSmother(duel: Frozen<Duel>, to: number, spends: boolean, openEdges: boolean): boolean {
  const [aroundNorth, aroundSouth] = [AROUND_NORTH[to], AROUND_SOUTH[to]];
  if (((aroundNorth & duel.skyNorth) | (aroundSouth & duel.skySouth)) !== 0 || spends) return false;
  const { ownNorth, ownSouth, rivalNorth, rivalSouth } = duel;
  const [north, south] = [ONLY_NORTH[to], ONLY_SOUTH[to]];
  const [skyNorth, skySouth] = [duel.skyNorth ^ north, duel.skySouth ^ south];
  const [touchedNorth, touchedSouth] = [rivalNorth & aroundNorth, rivalSouth & aroundSouth];
  return (
    findSurrounded(ownNorth | north, ownSouth | south, north, south, skyNorth, skySouth, openEdges) &&
    !findSurrounded(rivalNorth, rivalSouth, touchedNorth, touchedSouth, skyNorth, skySouth, openEdges)
  );
}

/** Returns the new count. The mask changes nothing, and costs less than a check of the index. */
function append(moves: Int16Array, count: number, move: number): number {
  const at = count & (MAX_MOVES - 1);
  moves[at] = move;
  return at + 1;
}

/** Of two halves that follow one another, the 32 spots from a bit of the first. */
function slide(first: number, second: number, bit: number): number {
  return (first >> bit) | (second << (NORTH_BITS - bit));
}

/** Lists a step or else a jump, by `step` spots. `sky` and `own` are 32 spots of those sets, with the stone at bit `at`. */
function listWay(
  moves: Int16Array,
  count: number,
  from: number,
  step: number,
  sky: number,
  own: number,
  at: number,
): number {
  const stay = (from << SPOT_BITS) | from;
  if (hasBit(sky, at + step)) return append(moves, count, stay + step);
  return hasBit(own, at + step) && hasBit(sky, at + step * 2) ? append(moves, count, stay + step * 2) : count;
}

/** East, south-east and south-west. The stone is bit 0 of the sets. */
function listOnward(moves: Int16Array, count: number, from: number, sky: number, own: number): number {
  count = listWay(moves, count, from, 1, sky, own, 0);
  count = listWay(moves, count, from, ROW + 1, sky, own, 0);
  return listWay(moves, count, from, ROW, sky, own, 0);
}

/** West, north-west and north-east. The stone is bit NORTH_BITS of the sets. */
function listBackward(moves: Int16Array, count: number, from: number, sky: number, own: number): number {
  count = listWay(moves, count, from, -1, sky, own, NORTH_BITS);
  count = listWay(moves, count, from, -ROW - 1, sky, own, NORTH_BITS);
  return listWay(moves, count, from, -ROW, sky, own, NORTH_BITS);
}

function listPlacements(
  moves: Int16Array,
  count: number,
  half: number,
  first: number,
  duel: Frozen<Duel>,
  spends: boolean,
  openEdges: boolean,
): number {
  for (let left = half; left !== 0; left &= left - 1) {
    const to = first + (lowestBit(left) & 31);
    if (!wouldSmother(duel, to, spends, openEdges)) count = append(moves, count, (POOL << SPOT_BITS) | to);
  }
  return count;
}

/** Writes the moves in the order that the rules list them, and returns how many there are. */
export function listMoves(duel: Frozen<Duel>, moves: Int16Array, spends: boolean, openEdges: boolean): number {
  const { ownNorth, ownSouth, skyNorth, skySouth } = duel;
  let count = 0;
  if (duel.ownPool > 0) {
    const [north, south] = [skyNorth & spreadNorth(ownNorth, ownSouth), skySouth & spreadSouth(ownNorth, ownSouth)];
    count = listPlacements(moves, count, north, 0, duel, spends, openEdges);
    count = listPlacements(moves, count, south, NORTH_BITS, duel, spends, openEdges);
  }
  for (let left = ownNorth; left !== 0; left &= left - 1) {
    const bit = lowestBit(left);
    count = listOnward(moves, count, bit, slide(skyNorth, skySouth, bit), slide(ownNorth, ownSouth, bit));
    count = listBackward(moves, count, bit, slide(0, skyNorth, bit), slide(0, ownNorth, bit));
  }
  for (let left = ownSouth; left !== 0; left &= left - 1) {
    const bit = lowestBit(left);
    const from = NORTH_BITS + bit;
    count = listOnward(moves, count, from, slide(skySouth, 0, bit), slide(ownSouth, 0, bit));
    count = listBackward(moves, count, from, slide(skyNorth, skySouth, bit), slide(ownNorth, ownSouth, bit));
  }
  return count;
}
