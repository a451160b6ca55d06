// What can be said of a front without the rest of the board. A search meets the same few fronts again and again,
// so the latest are kept.
import { NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import {
  add,
  covers,
  empty,
  type Hexes,
  hexSet,
  type HexSet,
  overlaps,
  remove,
  sizeOf,
  spread,
} from '../rules/hex-sets.ts';
import { boardOf, type Position } from '../rules/state.ts';

/** Ten stones, and those of a head start. */
const MOST_GROUPS = 13;
const KEPT = 128;

interface Group {
  /** Its stones, and the hexes that touch them. */
  readonly halo: HexSet;
  size: number;
  isOnRim: boolean;
}

interface Shape {
  board: number;
  readonly front: HexSet;
  readonly halo: HexSet;
  onRim: number;
  count: number;
  readonly groups: readonly Group[];
}

const shapes = range(KEPT).map((): Shape => ({
  board: NONE,
  front: hexSet(),
  halo: hexSet(),
  onRim: 0,
  count: 0,
  groups: range(MOST_GROUPS).map((): Group => ({ halo: hexSet(), size: 0, isOnRim: false })),
}));
const [left, stones, grown] = [hexSet(), hexSet(), hexSet()];

/** Makes `set` what two others have in common. */
export function assign(set: HexSet, first: Hexes, second: Hexes): void {
  set.north = first.north & second.north;
  set.middle = first.middle & second.middle;
  set.south = first.south & second.south;
}

function trace(shape: Shape, state: Position, front: Hexes): void {
  const { all, rim } = boardOf(state);
  shape.board = state.board;
  shape.count = 0;
  assign(shape.front, front, front);
  assign(stones, front, rim);
  shape.onRim = sizeOf(stones);
  empty(shape.halo);
  for (assign(left, front, front); overlaps(left, left); remove(left, stones)) {
    const group = shape.groups[shape.count++];
    grown.north = left.north & -left.north;
    grown.middle = left.north === 0 ? left.middle & -left.middle : 0;
    grown.south = (left.north | left.middle) === 0 ? left.south & -left.south : 0;
    do {
      assign(stones, grown, grown);
      spread(group.halo, stones, all);
      assign(grown, group.halo, front);
    } while (!covers(stones, grown));
    group.size = sizeOf(stones);
    group.isOnRim = overlaps(stones, rim);
    add(shape.halo, group.halo);
  }
}

/** It holds until the next call. */
export function shapeOf(state: Position, front: Hexes): Frozen<Shape> {
  const { north, middle, south } = front;
  const hash = Math.imul(north, 0x2c1b3c6d) ^ Math.imul(middle, 0x297a2d39) ^ Math.imul(south, 0x3c6ef35f);
  const shape = shapes[(hash >> 25) & (KEPT - 1)];
  const isKept = shape.front.north === north && shape.front.middle === middle && shape.front.south === south;
  if (!isKept || shape.board !== state.board) trace(shape, state, front);
  return shape;
}
