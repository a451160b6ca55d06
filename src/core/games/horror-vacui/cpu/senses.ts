// What the master's networks are shown of Horror Vacui: each card with the gaps beside it, and each gap with what it touches.
import networkText from '../../../../../assets/horror-vacui/network.txt';
import tempersText from '../../../../../assets/horror-vacui/tempers.txt';
import { clamp, countBits, lowestBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Seat } from '../../../rules/rules.ts';
import { Inputs, see, seeOneOf } from '../../../search/inputs.ts';
import { type Senses, winOrLose } from '../../../search/judge.ts';
import { readNetworks, readTempers } from '../../../search/network.ts';
import {
  around,
  Card,
  CELLS,
  filled,
  LARGE_BOARD,
  ownedBy,
  type Position,
  RULES,
  type State,
  STRIDE,
} from '../rules.ts';

/** Cells that a turn or a flip of the board exchanges are of one class. */
const CLASSES = 6;
const classOf = (size: number, cell: number): number => {
  const [near, far] = [cell % STRIDE, Math.floor(cell / STRIDE)]
    .map((at) => Math.max(Math.min(at, size - 1 - at), 0))
    .sort();
  return (far * (far + 1)) / 2 + near;
};
const CLASS = Int8Array.from([4, 5].flatMap((size) => range(CELLS).map((cell) => classOf(size, cell))));
const BESIDE = Int32Array.from(range(CELLS), (cell) => around(1 << cell) & LARGE_BOARD);

/** A card is the seat's own or its rival's, and Normal or not. */
const KINDS = 4;

const inputs = new Inputs();
const GAPS = inputs.add(CELLS + 1);
const HAND = inputs.add(3);
const LEAD = inputs.add(13);
const SAFE_LEAD = inputs.add(13);
const CARD_LEAD = inputs.add(7);
/** By kind, class, and the gaps beside it: those that have a gap beside them in turn, and those that have none. */
const CARD = inputs.add(KINDS * CLASSES * 9);
/** By the Normal cards of each side beside it, the extremes of each, and the gaps. */
const GAP = inputs.add(3 * 3 * 3 * 3 * 3);
const GAP_CLASS = inputs.add(CLASSES * 5);
/** For each side, how many hot cards it has and how many cold. */
const EXTREMES = inputs.add(2 * 16);
/** The best that a card of each temperature could do at once for each side. */
const SWING = inputs.add(2 * 2 * 5);
const HELD_SWING = inputs.add(5);

/** An extreme, by side, temperature, class and the seat's Normal cards beside it; and each gap that has extremes beside it, by how many of each side and temperature. */
const EXTREME = inputs.add(4 * CLASSES * 3);
const GAP_HEAT = inputs.add(2 * 3 * 3 * 3 * 3);

function few(cells: number): number {
  return Math.min(countBits(cells & LARGE_BOARD), 2);
}

function leadIn(cells: number, own: number): number {
  return countBits(cells & own & LARGE_BOARD) - countBits(cells & ~own & LARGE_BOARD);
}

/** By seat, own first, and then Hot and Cold. */
const swings = new Int32Array(4);

function seeGaps(state: Position, own: number, classes: number, hot: number, cold: number): void {
  const { normal, empty } = state;
  swings.fill(0);
  for (let left = empty; left !== 0; left &= left - 1) {
    const cell = lowestBit(left);
    const beside = BESIDE[cell];
    const ours = countBits(beside & normal & own & LARGE_BOARD);
    const theirs = countBits(beside & normal & ~own & LARGE_BOARD);
    const extremes = beside & (hot | cold);
    const gaps = countBits(beside & empty & LARGE_BOARD);
    see(
      GAP +
        (((Math.min(ours, 2) * 3 + Math.min(theirs, 2)) * 3 + few(extremes & own)) * 3 + few(extremes & ~own)) * 3 +
        Math.min(gaps, 2),
    );
    if (gaps < 2) see(GAP_CLASS + CLASS[classes + cell] * 5 + clamp(theirs - ours, -2, 2) + 2);
    if (extremes !== 0) {
      const mix =
        ((few(beside & hot & own) * 3 + few(beside & hot & ~own)) * 3 + few(beside & cold & own)) * 3 +
        few(beside & cold & ~own);
      see(GAP_HEAT + mix * 2 + Number(state.hand > Card.Normal));
    }
    const heated = theirs - ours + leadIn(beside & cold, own);
    const chilled = theirs - ours + leadIn(beside & hot, own);
    swings[0] = Math.max(swings[0], heated);
    swings[1] = Math.max(swings[1], chilled);
    swings[2] = Math.max(swings[2], -heated);
    swings[3] = Math.max(swings[3], -chilled);
  }
}

function describe(state: Position, seat: Seat): number {
  const { normal, empty, hand } = state;
  // Heat and cold mirror each other, so the card in hand, or else the commoner, is taken for hot.
  const isMirrored = hand > Card.Normal ? hand === Card.Cold : countBits(state.cold) > countBits(state.hot);
  const [hot, cold] = [isMirrored ? state.cold : state.hot, isMirrored ? state.hot : state.cold];
  const own = ownedBy(state, seat);
  const classes = (state.size - 4) * CELLS;
  const exposed = around(empty);
  const joined = empty & exposed;
  see(GAPS + countBits(empty & LARGE_BOARD));
  see(HAND + (hand === NONE ? 0 : hand === Card.Normal ? 1 : 2));
  seeOneOf(LEAD, 13, leadIn(normal, own) + 6);
  seeOneOf(SAFE_LEAD, 13, leadIn(normal & ~exposed, own) + 6);
  seeOneOf(CARD_LEAD, 7, leadIn(filled(state), own) + 3);
  for (let left = filled(state) & exposed; left !== 0; left &= left - 1) {
    const cell = lowestBit(left);
    const kind = ((own >> cell) & 1) * 2 + ((normal >> cell) & 1);
    see(
      CARD +
        (kind * CLASSES + CLASS[classes + cell]) * 9 +
        few(BESIDE[cell] & joined) * 3 +
        few(BESIDE[cell] & empty & ~joined),
    );
  }
  for (let left = hot | cold; left !== 0; left &= left - 1) {
    const cell = lowestBit(left);
    see(
      EXTREME +
        ((((own >> cell) & 1) * 2 + ((hot >> cell) & 1)) * CLASSES + CLASS[classes + cell]) * 3 +
        few(BESIDE[cell] & normal & own),
    );
  }
  seeGaps(state, own, classes, hot, cold);
  for (let side = 0; side < 2; side++) {
    const cards = side === 0 ? own : ~own;
    const [hots, colds] = [
      Math.min(countBits(hot & cards & LARGE_BOARD), 3),
      Math.min(countBits(cold & cards & LARGE_BOARD), 3),
    ];
    see(EXTREMES + side * 16 + hots * 4 + colds);
    see(SWING + side * 10 + Math.max(swings[side * 2], swings[side * 2 + 1]));
    see(SWING + side * 10 + 5 + Math.min(swings[side * 2], swings[side * 2 + 1]));
  }
  if (hand > Card.Normal) see(HELD_SWING + swings[0]);
  return 0;
}

export const SENSES: Senses<State> = {
  networks: readNetworks(networkText, ['4x4', '5x5'], inputs.count, 64),
  networkOf: (state) => state.size - 4,
  tempers: readTempers(tempersText),
  variantOf: (state) => state.size - 4,
  describe,
  outcome: winOrLose(RULES),
  stageOf: (state) => countBits(state.empty),
  isTally: false,
};
