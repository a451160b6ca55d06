// Runs a network by what has changed since the last position that it was shown for the same seat.
// The sums are whole numbers that wrap, so they are exactly those of a fresh start.
import { NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import { MAX_SEATS, type Seat } from '../rules/rules.ts';
import { MOST_SEEN, type Row, seen } from './inputs.ts';
import { BLOCK, editionOf, type Networks, output, OUTPUT_BITS } from './network.ts';

/** What a network makes of the inputs that have been seen. */
export type Runner = (network: number, seat: Seat) => number;

/** The inputs that a seat was last shown, and what they came to in each pair of units. */
interface Sight {
  edition: number;
  count: number;
  readonly inputs: Int16Array;
  readonly amounts: Int32Array;
  /** The rows, by `layoutOf`; and by input, what they held. */
  layout: number;
  readonly measures: Int32Array;
  readonly sums: Int32Array;
}

/** At worst, every input goes and another comes. */
const MOST_CHANGES = MOST_SEEN * 2;
const changedInputs = new Int16Array(MOST_CHANGES);
const changedAmounts = new Int32Array(MOST_CHANGES);

/** Returns the new number of changes. */
function note(changes: number, input: number, amount: number): number {
  changedInputs[changes] = input;
  changedAmounts[changes] = amount;
  return amount === 0 ? changes : changes + 1;
}

/** Compares the lists place by place, and brings the sight's up to date. Returns the number of changes. */
function compareLists(sight: Sight): number {
  const { inputs, amounts } = sight;
  const { count } = seen;
  const shared = Math.min(count, sight.count, MOST_SEEN);
  let changes = 0;
  for (let i = 0; i < shared; i++) {
    const input = seen.inputs[i];
    const amount = seen.amounts[i];
    if (input === inputs[i] && amount === amounts[i]) continue;
    if (input === inputs[i]) changes = note(changes, input, amount - amounts[i]);
    else changes = note(note(changes, inputs[i], -amounts[i]), input, amount);
    inputs[i] = input;
    amounts[i] = amount;
  }
  for (let i = shared; i < sight.count; i++) changes = note(changes, inputs[i], -amounts[i]);
  for (let i = shared; i < count; i++) {
    inputs[i] = seen.inputs[i];
    amounts[i] = seen.amounts[i];
    changes = note(changes, inputs[i], amounts[i]);
  }
  sight.count = count;
  return changes;
}

function compareRow(held: Int32Array, { first, count, measures, at }: Row, changes: number): number {
  for (let i = 0; i < count; i++) {
    const amount = measures[at + i];
    if (amount === held[first + i]) continue;
    changes = note(changes, first + i, amount - held[first + i]);
    held[first + i] = amount;
  }
  return changes;
}

/** Which rows have been seen, as the digits of a number. A row that begins at one input always has one length. */
function layoutOf(inputs: number): number {
  let layout = 0;
  for (let i = 0; i < seen.rowCount; i++) layout = layout * (inputs + 1) + seen.rows[i].first + 1;
  return layout;
}

function empty(sight: Sight): void {
  sight.count = 0;
  sight.sums.fill(0);
}

/** Build time only. */
export function runningSums(networks: Networks): Runner {
  const { inputs, units, weights, outputs } = networks;
  const pairs = units / 2;
  const lastBlock = weights.length - BLOCK;
  const sights = range(MAX_SEATS).map((): Sight => ({
    edition: NONE,
    count: 0,
    inputs: new Int16Array(MOST_SEEN),
    amounts: new Int32Array(MOST_SEEN),
    layout: 0,
    measures: new Int32Array(inputs),
    sums: new Int32Array(pairs),
  }));

  function runBlock(network: number, block: number, sums: Int32Array, changes: number): number {
    const first = network * inputs * pairs + block;
    let a = sums[block];
    let b = sums[block + 1];
    let c = sums[block + 2];
    let d = sums[block + 3];
    let e = sums[block + 4];
    let f = sums[block + 5];
    let g = sums[block + 6];
    let h = sums[block + 7];
    for (let i = 0; i < changes; i++) {
      // The masks and the minimum change nothing, but show the C compiler that it needs no bounds checks.
      const at = Math.min((first + Math.imul(changedInputs[i & (MOST_CHANGES - 1)], pairs)) & 0xffffff, lastBlock);
      const amount = changedAmounts[i & (MOST_CHANGES - 1)];
      // Most changes are by one, and a Wii is slow to multiply.
      if (amount === 1) {
        a = (a + weights[at]) | 0;
        b = (b + weights[at + 1]) | 0;
        c = (c + weights[at + 2]) | 0;
        d = (d + weights[at + 3]) | 0;
        e = (e + weights[at + 4]) | 0;
        f = (f + weights[at + 5]) | 0;
        g = (g + weights[at + 6]) | 0;
        h = (h + weights[at + 7]) | 0;
      } else if (amount === -1) {
        a = (a - weights[at]) | 0;
        b = (b - weights[at + 1]) | 0;
        c = (c - weights[at + 2]) | 0;
        d = (d - weights[at + 3]) | 0;
        e = (e - weights[at + 4]) | 0;
        f = (f - weights[at + 5]) | 0;
        g = (g - weights[at + 6]) | 0;
        h = (h - weights[at + 7]) | 0;
      } else {
        a = (a + Math.imul(weights[at], amount)) | 0;
        b = (b + Math.imul(weights[at + 1], amount)) | 0;
        c = (c + Math.imul(weights[at + 2], amount)) | 0;
        d = (d + Math.imul(weights[at + 3], amount)) | 0;
        e = (e + Math.imul(weights[at + 4], amount)) | 0;
        f = (f + Math.imul(weights[at + 5], amount)) | 0;
        g = (g + Math.imul(weights[at + 6], amount)) | 0;
        h = (h + Math.imul(weights[at + 7], amount)) | 0;
      }
    }
    sums[block] = a;
    sums[block + 1] = b;
    sums[block + 2] = c;
    sums[block + 3] = d;
    sums[block + 4] = e;
    sums[block + 5] = f;
    sums[block + 6] = g;
    sums[block + 7] = h;
    let total = 0;
    const unit = network * units + block * 2;
    total = (total + output(outputs, unit, a, block === 0)) | 0;
    total = (total + output(outputs, unit + 2, b, false)) | 0;
    total = (total + output(outputs, unit + 4, c, false)) | 0;
    total = (total + output(outputs, unit + 6, d, false)) | 0;
    total = (total + output(outputs, unit + 8, e, false)) | 0;
    total = (total + output(outputs, unit + 10, f, false)) | 0;
    total = (total + output(outputs, unit + 12, g, false)) | 0;
    total = (total + output(outputs, unit + 14, h, false)) | 0;
    return total;
  }

  function run(network: number, seat: Seat): number {
    const sight = sights[seat];
    const edition = editionOf(networks, network);
    const layout = layoutOf(inputs);
    if (sight.edition !== edition || sight.layout !== layout) {
      sight.edition = edition;
      sight.layout = layout;
      sight.measures.fill(0);
      empty(sight);
    }
    let changes = compareLists(sight);
    if (changes > seen.count && seen.rowCount === 0) {
      empty(sight);
      changes = compareLists(sight);
    }
    for (let i = 0; i < seen.rowCount; i++) changes = compareRow(sight.measures, seen.rows[i], changes);
    let total = 0;
    for (let block = 0; block < pairs; block += BLOCK) total += runBlock(network, block, sight.sums, changes);
    return total >> OUTPUT_BITS;
  }

  return run;
}
