// Sets of hexes, as bits, so that search can ask about a whole front in a few operations.
import { bitsOf, countBits, lowestBit } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';

/** Each number holds three rows, of ten bits. The tenth is never a hex, which keeps a shift from wrapping round. */
export interface HexSet {
  north: number;
  middle: number;
  south: number;
}

export type Hexes = Frozen<HexSet>;

export const ROW_BITS = 10;
export const PART_BITS = 32;
const PART_ROWS = 3;

export function bitAt(row: number, column: number): number {
  return Math.floor(row / PART_ROWS) * PART_BITS + (row % PART_ROWS) * ROW_BITS + column;
}

/** Build time only. */
export function hexSet(...bits: number[]): HexSet {
  const [north, middle, south] = range(3).map((part) =>
    bitsOf(...bits.filter((bit) => Math.floor(bit / PART_BITS) === part).map((bit) => bit % PART_BITS)),
  );
  return { north, middle, south };
}

export function empty(set: HexSet): void {
  set.north = 0;
  set.middle = 0;
  set.south = 0;
}

export function add(set: HexSet, more: Hexes): void {
  set.north |= more.north;
  set.middle |= more.middle;
  set.south |= more.south;
}

/** Adds what two sets have in common. */
export function addShared(set: HexSet, first: Hexes, second: Hexes): void {
  set.north |= first.north & second.north;
  set.middle |= first.middle & second.middle;
  set.south |= first.south & second.south;
}

export function remove(set: HexSet, gone: Hexes): void {
  set.north &= ~gone.north;
  set.middle &= ~gone.middle;
  set.south &= ~gone.south;
}

export function overlaps(first: Hexes, second: Hexes): boolean {
  return ((first.north & second.north) | (first.middle & second.middle) | (first.south & second.south)) !== 0;
}

export function covers(set: Hexes, part: Hexes): boolean {
  return ((part.north & ~set.north) | (part.middle & ~set.middle) | (part.south & ~set.south)) === 0;
}

export function sizeOf({ north, middle, south }: Hexes): number {
  // Adding the three bit by bit leaves two numbers to count.
  return countBits(north ^ middle ^ south) + 2 * countBits((north & middle) | (south & (north | middle)));
}

/** Makes `set` the hexes of `within` that are in `from` or touch it. */
export function spread(set: HexSet, from: Hexes, within: Hexes): void {
  const { north, middle, south } = from;
  // A hex touches those in its own column and the next in the row below, and its own and the last in the row above.
  const [northRight, middleRight, southRight] = [north | (north << 1), middle | (middle << 1), south | (south << 1)];
  const [northLeft, middleLeft, southLeft] = [north | (north >> 1), middle | (middle >> 1), south | (south >> 1)];
  set.north = within.north & (nearby(northLeft, northRight) | (middleLeft << (ROW_BITS * 2)));
  set.middle =
    within.middle & (nearby(middleLeft, middleRight) | (northRight >> (ROW_BITS * 2)) | (southLeft << (ROW_BITS * 2)));
  set.south = within.south & (nearby(southLeft, southRight) | (middleRight >> (ROW_BITS * 2)));
}

function nearby(left: number, right: number): number {
  return left | right | (left >> ROW_BITS) | (right << ROW_BITS);
}

/** In reading order. */
export function forEachBit(set: Hexes, visit: (bit: number) => void): void {
  for (let left = set.north; left !== 0; left &= left - 1) visit(lowestBit(left));
  for (let left = set.middle; left !== 0; left &= left - 1) visit(PART_BITS + lowestBit(left));
  for (let left = set.south; left !== 0; left &= left - 1) visit(PART_BITS * 2 + lowestBit(left));
}

/** For the bit of a hex, the ways in which it has a member of the set beside it, as bits. Clockwise from east. */
export function waysTo({ north, middle, south }: Hexes, bit: number): number {
  const own = bit < PART_BITS ? north : bit < PART_BITS * 2 ? middle : south;
  const at = bit % PART_BITS;
  const row = (own << 1) >> at;
  const above =
    at >= ROW_BITS
      ? (own << 1) >> (at - ROW_BITS)
      : (bit < PART_BITS ? 0 : bit < PART_BITS * 2 ? north : middle) >> (at + ROW_BITS * 2 - 1);
  const below =
    at < ROW_BITS * 2
      ? own >> (at + ROW_BITS)
      : (bit < PART_BITS ? middle : bit < PART_BITS * 2 ? south : 0) >> (at - ROW_BITS * 2);
  return ((row >> 2) & 1) | (below & 2) | ((below & 1) << 2) | ((row & 1) << 3) | ((above & 3) << 4);
}
