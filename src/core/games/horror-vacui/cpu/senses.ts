// What the master's networks are shown of Horror Vacui: each card with the gaps beside it, and each gap with what it touches.
import networkText from '../../../../../assets/horror-vacui/network.txt';
import tempersText from '../../../../../assets/horror-vacui/tempers.txt';
import { clamp, countBits, lowestBit, NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Seat } from '../../../rules/rules.ts';
import { bundleSums, countBundles, seeBundle, seeCommon, seeNoBundles, seeUnbundled } from '../../../search/bundles.ts';
import { Inputs } from '../../../search/inputs.ts';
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
/** A window is a set of cells, shifted so that one of them is at this bit. */
const CENTRE = STRIDE;
/** By cell, its neighbours in its window. */
const BESIDE = Int16Array.from(range(CELLS), (cell) => ((around(1 << cell) & LARGE_BOARD) << CENTRE) >> cell);
const WINDOWS = 1 << (CENTRE * 2 + 1);
/** By window: how many cells it has, and the same up to two. */
const COUNT = Uint8Array.from(range(WINDOWS), countBits);
const FEW = COUNT.map((count) => Math.min(count, 2));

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

function windowOf(cells: number, cell: number): number {
  return (cells << CENTRE) >> cell;
}

function leadIn(cells: number, own: number): number {
  return countBits(cells & own & LARGE_BOARD) - countBits(cells & ~own & LARGE_BOARD);
}

/** Heat and cold mirror each other, so the card in hand, or else the commoner, is taken for hot. */
function hotIn({ hand, hot, cold }: Position): number {
  const isMirrored =
    hand > Card.Normal ? hand === Card.Cold : countBits(cold & LARGE_BOARD) > countBits(hot & LARGE_BOARD);
  return isMirrored ? cold : hot;
}

function handOf({ hand }: Position): number {
  return hand === NONE ? 0 : hand === Card.Normal ? 1 : 2;
}

function seeCards(state: Position, own: number, hot: number, cold: number): void {
  const { normal, empty } = state;
  const classes = (state.size - 4) * CELLS;
  const exposed = around(empty);
  for (let left = (normal & exposed) | hot | cold; left !== 0; left &= left - 1) {
    const cell = lowestBit(left);
    const beside = BESIDE[cell] & (WINDOWS - 1);
    const side = (own >> cell) & 1;
    const isNormal = (normal >> cell) & 1;
    const place = CLASS[classes + cell];
    const gaps = FEW[windowOf(empty & exposed, cell) & beside] * 3 + FEW[windowOf(empty & ~exposed, cell) & beside];
    const card = gaps === 0 ? NONE : CARD + ((side * 2 + isNormal) * CLASSES + place) * 9 + gaps;
    if (isNormal === 0) {
      const kind = side * 2 + ((hot >> cell) & 1);
      seeBundle(EXTREME + (kind * CLASSES + place) * 3 + FEW[windowOf(normal & own, cell) & beside], card, NONE);
    } else seeBundle(card, NONE, NONE);
  }
}

function extremesOf(hot: number, cold: number): number {
  return Math.min(countBits(hot & LARGE_BOARD), 3) * 4 + Math.min(countBits(cold & LARGE_BOARD), 3);
}

/** With them go the swings, which are found on the way. */
function seeGaps(state: Position, own: number, hot: number, cold: number): void {
  const { normal, empty } = state;
  const classes = (state.size - 4) * CELLS;
  const holdsExtreme = state.hand > Card.Normal;
  let ourHeat = 0;
  let ourChill = 0;
  let theirHeat = 0;
  let theirChill = 0;
  for (let left = empty; left !== 0; left &= left - 1) {
    const cell = lowestBit(left);
    const beside = BESIDE[cell] & (WINDOWS - 1);
    const owned = windowOf(own, cell) & beside;
    const normals = windowOf(normal, cell) & beside;
    const hots = windowOf(hot, cell) & beside;
    const colds = windowOf(cold, cell) & beside;
    const gaps = FEW[windowOf(empty, cell) & beside];
    const lead = COUNT[normals & ~owned] - COUNT[normals & owned];
    let mix = (FEW[normals & owned] * 3 + FEW[normals & ~owned]) * 9;
    let heated = lead;
    let chilled = lead;
    let heat = NONE;
    if ((hots | colds) !== 0) {
      mix += FEW[(hots | colds) & owned] * 3 + FEW[(hots | colds) & ~owned];
      heat = ((FEW[hots & owned] * 3 + FEW[hots & ~owned]) * 3 + FEW[colds & owned]) * 3 + FEW[colds & ~owned];
      heat = GAP_HEAT + heat * 2 + Number(holdsExtreme);
      heated += COUNT[colds & owned] - COUNT[colds & ~owned];
      chilled += COUNT[hots & owned] - COUNT[hots & ~owned];
    }
    const gap = GAP + mix * 3 + gaps;
    if (gaps < 2) seeBundle(gap, GAP_CLASS + CLASS[classes + cell] * 5 + clamp(lead, -2, 2) + 2, heat);
    else if (heat !== NONE) seeBundle(gap, heat, NONE);
    else seeCommon(gap);
    ourHeat = Math.max(ourHeat, heated);
    ourChill = Math.max(ourChill, chilled);
    theirHeat = Math.max(theirHeat, -heated);
    theirChill = Math.max(theirChill, -chilled);
  }
  seeBundle(
    SWING + Math.max(ourHeat, ourChill),
    SWING + 5 + Math.min(ourHeat, ourChill),
    EXTREMES + extremesOf(hot & own, cold & own),
  );
  seeBundle(
    SWING + 10 + Math.max(theirHeat, theirChill),
    SWING + 15 + Math.min(theirHeat, theirChill),
    EXTREMES + 16 + extremesOf(hot & ~own, cold & ~own),
  );
  seeBundle(GAPS + countBits(empty & LARGE_BOARD), HAND + handOf(state), holdsExtreme ? HELD_SWING + ourHeat : NONE);
}

function bundle(state: Position, seat: Seat): void {
  const { normal } = state;
  const own = ownedBy(state, seat);
  const hot = hotIn(state);
  const cold = (state.hot | state.cold) & ~hot;
  seeNoBundles();
  seeBundle(
    LEAD + clamp(leadIn(normal, own), -6, 6) + 6,
    SAFE_LEAD + clamp(leadIn(normal & ~around(state.empty), own), -6, 6) + 6,
    CARD_LEAD + clamp(leadIn(filled(state), own), -3, 3) + 3,
  );
  seeCards(state, own, hot, cold);
  seeGaps(state, own, hot, cold);
}

function describe(state: Position, seat: Seat): number {
  bundle(state, seat);
  seeUnbundled();
  return 0;
}

const networks = readNetworks(networkText, ['4x4', '5x5'], inputs.count, 64);
const run = bundleSums(networks);

function worthOf(state: Position, seat: Seat): number {
  bundle(state, seat);
  return run(state.size - 4);
}

/** A position and its mirror have one key. A Normal card is in both of the first two words. */
function writeKey(state: Position, key: Int32Array): number {
  const hot = hotIn(state);
  key[0] = state.normal | hot | (handOf(state) << CELLS);
  key[1] = (filled(state) & ~hot) | (state.turn << CELLS);
  key[2] = state.earth & filled(state);
  return 3;
}

export const SENSES: Senses<State> = {
  networks,
  networkOf: (state) => state.size - 4,
  tempers: readTempers(tempersText),
  variantOf: (state) => state.size - 4,
  describe,
  worthOf,
  cycles: (state) => 900 + countBits(state.empty) * 70 + countBundles() * 205,
  naming: { write: writeKey, cycles: () => 700 },
  outcome: winOrLose(RULES),
  stageOf: (state) => countBits(state.empty),
  isTally: false,
};
