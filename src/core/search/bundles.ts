// Runs a network on bundles: up to three inputs that often come together, whose weights are added once and kept.
// This suits a small board, where a move changes so many inputs that running sums would save nothing.
import { NONE } from '../machine/numbers.ts';
import { see } from './inputs.ts';
import { BLOCK, editionOf, type Networks, output, OUTPUT_BITS } from './network.ts';

const INPUT_BITS = 10;
const INPUT_MASK = (1 << INPUT_BITS) - 1;
const MOST_BUNDLES = 64;
const ROW_BITS = 11;
const ROWS = 1 << ROW_BITS;
const MOST_SUMS = 1 << 16;
/** Beyond this many, a bundle would take long to find, so all are forgotten. */
const MOST_KEPT = ROWS * 0.75;

/** What has been shown of a position. Each has its inputs, plus one, in INPUT_BITS each. */
const shown = new Int32Array(MOST_BUNDLES);
let shownCount = 0;
/** The bundle that lone inputs are going into. */
let open = NONE;

export function seeNoBundles(): void {
  shownCount = 0;
  open = NONE;
}

export function countBundles(): number {
  return shownCount;
}

/** One of each. The later two may be NONE. */
export function seeBundle(first: number, second: number, third: number): void {
  shown[shownCount++] = (first + 1) | ((second + 1) << INPUT_BITS) | ((third + 1) << (INPUT_BITS * 2));
}

/** For an input that comes alone, and is one of so few that any three of them will come together again. */
export function seeCommon(input: number): void {
  if (open !== NONE && shown[open] >> (INPUT_BITS * 2) === 0) shown[open] = (shown[open] << INPUT_BITS) | (input + 1);
  else shown[(open = shownCount++)] = input + 1;
}

/** Shows the bundles' inputs one by one, as training needs them. */
export function seeUnbundled(): void {
  for (let i = 0; i < shownCount; i++)
    for (let left = shown[i]; left !== 0; left >>= INPUT_BITS)
      if ((left & INPUT_MASK) !== 0) see((left & INPUT_MASK) - 1);
}

/** Gives what a network makes of the bundles that have been seen. Build time only. */
export function bundleSums(networks: Networks): (network: number) => number {
  const { inputs, units, weights, outputs } = networks;
  if (inputs > INPUT_MASK) throw new Error(`a bundle has no room for ${inputs} inputs`);
  const pairs = units / 2;
  if (ROWS * pairs > MOST_SUMS) throw new Error(`bundles have no room for ${units} units`);
  /** By row: its bundle or 0, and then the sum of that bundle's weights for each pair of units. */
  const keys = new Int32Array(ROWS);
  // The C compiler sees that no start can lead outside this, and leaves out the bounds checks.
  const sums = new Int32Array(MOST_SUMS + pairs);
  /** Where the sums of each bundle in hand begin. */
  const starts = new Uint16Array(MOST_BUNDLES);
  let kept = 0;
  let edition = NONE;

  function keep(network: number, key: number, row: number): void {
    const start = row * pairs;
    keys[row] = key;
    kept++;
    sums.fill(0, start, start + pairs);
    for (let left = key; left !== 0; left >>= INPUT_BITS) {
      if ((left & INPUT_MASK) === 0) continue;
      const first = (network * inputs + (left & INPUT_MASK) - 1) * pairs;
      for (let pair = 0; pair < pairs; pair++) sums[start + pair] += weights[first + pair];
    }
  }

  function rowOf(network: number, key: number): number {
    let row = (Math.imul(key, 0x2c1b3c6d) >> (32 - ROW_BITS)) & (ROWS - 1);
    for (; keys[row] !== key; row = (row + 1) & (ROWS - 1)) {
      if (keys[row] !== 0) continue;
      keep(network, key, row);
      break;
    }
    return row;
  }

  function runBlock(network: number, block: number, count: number): number {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let i = 0; i < count; i++) {
      const at = starts[i] + block;
      a = (a + sums[at]) | 0;
      b = (b + sums[at + 1]) | 0;
      c = (c + sums[at + 2]) | 0;
      d = (d + sums[at + 3]) | 0;
      e = (e + sums[at + 4]) | 0;
      f = (f + sums[at + 5]) | 0;
      g = (g + sums[at + 6]) | 0;
      h = (h + sums[at + 7]) | 0;
    }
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

  function run(network: number): number {
    const count = Math.min(shownCount, MOST_BUNDLES);
    if (edition !== editionOf(networks, network) || kept > MOST_KEPT) {
      edition = editionOf(networks, network);
      keys.fill(0);
      kept = 0;
    }
    for (let i = 0; i < count; i++) starts[i] = rowOf(network, shown[i]) * pairs;
    let total = 0;
    for (let block = 0; block < pairs; block += BLOCK) total += runBlock(network, block, count);
    return total >> OUTPUT_BITS;
  }

  return run;
}
