// The hexagonal boards. A hex is numbered `row * STRIDE + place`, so that it has one name on both.
import { NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { bitAt, hexSet, PART_BITS, type Hexes } from './hex-sets.ts';

export const STRIDE = 9;
export const HEXES = STRIDE * STRIDE;
export const WAYS = 6;
export const HEX_NAMES: readonly string[] = range(HEXES).map(
  (hex) => `${'abcdefghi'[Math.floor(hex / STRIDE)]}${(hex % STRIDE) + 1}`,
);

export interface Board {
  readonly size: number;
  readonly hexes: Int8Array;
  readonly all: Hexes;
  readonly rim: Hexes;
  /** For each hex, the set of that one alone, and of those that touch it. Off the board both are empty. */
  readonly only: readonly Hexes[];
  readonly around: readonly Hexes[];
  /** For each bit of a set, its hex. */
  readonly hexOfBit: Int8Array;
  /** At `hex * WAYS + way`, the next hex in that direction, or NONE. */
  readonly beyond: Int8Array;
  /** Clockwise from the top. */
  readonly edges: readonly Int8Array[];
  /** Half-hexes to the right of the middle, and rows below it. */
  readonly across: Int8Array;
  readonly down: Int8Array;
}

/** Clockwise from east. */
const STEPS = [
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
  [1, -1],
];

function newBoard(size: number): Board {
  const down = Int8Array.from(range(HEXES), (hex) => Math.floor(hex / STRIDE) - size + 1);
  const length = (hex: number): number => (Math.abs(down[hex]) < size ? size * 2 - 1 - Math.abs(down[hex]) : 0);
  const across = Int8Array.from(range(HEXES), (hex) => (hex % STRIDE) * 2 - length(hex) + 1);
  const hexes = range(HEXES).filter((hex) => hex % STRIDE < length(hex));
  const next = (hex: number, way: number): number =>
    hexes.find(
      (other) =>
        hexes.includes(hex) &&
        across[other] === across[hex] + STEPS[way][0] &&
        down[other] === down[hex] + STEPS[way][1],
    ) ?? NONE;
  const around = range(HEXES).map((hex) => range(WAYS).map((way) => next(hex, way)));
  let corner = 0;
  const edges = range(WAYS).map((way) =>
    Int8Array.from(range(size), (i) => (i === 0 ? corner : (corner = next(corner, way)))),
  );
  const bitOf = (hex: number): number => bitAt(Math.floor(hex / STRIDE), (hex % STRIDE) + Math.max(down[hex], 0));
  const setOf = (members: readonly number[]): Hexes =>
    hexSet(...members.filter((hex) => hexes.includes(hex)).map(bitOf));
  return {
    size,
    hexes: Int8Array.from(hexes),
    all: setOf(hexes),
    rim: setOf(edges.flatMap((edge) => [...edge])),
    only: range(HEXES).map((hex) => setOf([hex])),
    around: around.map(setOf),
    hexOfBit: Int8Array.from(range(PART_BITS * 3), (bit) => hexes.find((hex) => bitOf(hex) === bit) ?? NONE),
    beyond: Int8Array.from(around.flat()),
    edges,
    across,
    down,
  };
}

export const BOARDS: readonly Board[] = [newBoard(4), newBoard(5)];
