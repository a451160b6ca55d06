// A network of whole numbers, with one hidden layer. docs/master.md describes its file, and how it is trained.
import { range, sectionsOf } from '../machine/sections.ts';
import { MOST_SEEN, seen } from './inputs.ts';

/** A network's answer, and the sum in each unit, count in these parts of one. */
export const ONE = 1024;
/** A keenness of one. */
export const KEEN = 256;
export const STAGES = 32;

/** Two weights share a number, so that one multiplication does both. A block is this many such numbers. */
const BLOCK = 8;

/** All of a game's networks, each for some of its variants. */
export interface Networks {
  readonly names: readonly string[];
  readonly inputs: number;
  readonly units: number;
  /** By network, then input, then pair of units. */
  readonly weights: Int32Array;
  /** By network, then unit. */
  readonly outputs: Int32Array;
  /** By network, then stage of the game: how surely a lead in worth is a win. */
  readonly keenness: Int32Array;
  /** What a network makes of the inputs that have been seen. */
  readonly run: (network: number) => number;
}

function paired(row: readonly number[]): number[] {
  return range(row.length / 2).map((pair) => (row[pair * 2] + (row[pair * 2 + 1] << 16)) | 0);
}

/** An empty file gives networks that know nothing, for training to start from. Build time only. */
export function readNetworks(text: string, names: readonly string[], inputs: number, units: number): Networks {
  const sections = sectionsOf(text);
  const widths = [STAGES, ...Array<number>(inputs + 1).fill(units)];
  const tables = names.map((name) => {
    if (sections.length === 0) return widths.map((width) => Array<number>(width).fill(0));
    const lines = sections.find(({ header }) => header === name)?.lines ?? [];
    const rows = lines.map((line) => (line === '0' ? Array<number>(units).fill(0) : line.split(' ').map(Number)));
    if (
      rows.length === widths.length &&
      rows.every((row, i) => row.length === widths[i] && row.every(Number.isInteger))
    )
      return rows;
    throw new Error(`the network "${name}" does not fit its ${inputs} inputs and ${units} units: run \`make train\``);
  });
  const weights = Int32Array.from(tables.flatMap((rows) => rows.slice(2).flatMap(paired)));
  const outputs = Int32Array.from(tables.flatMap((rows) => rows[1]));
  const keenness = Int32Array.from(tables.flatMap((rows) => rows[0]));
  const pairs = units / 2;
  const lastBlock = weights.length - BLOCK;

  /** A unit passes on only what is above zero. `least` lets the first pass on everything. */
  function output(pair: number, at: number, least: number): number {
    const low = (pair << 16) >> 16;
    const high = ((pair - low) | 0) >> 16;
    return (Math.imul(Math.max(low, least), outputs[at]) + Math.imul(Math.max(high, 0), outputs[at + 1])) >> 4;
  }

  function runBlock(network: number, block: number): number {
    const first = network * inputs * pairs + block;
    let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let i = 0; i < seen.count; i++) {
      // The mask and the minimum change nothing, but show the C compiler that it needs no bounds checks.
      const at = Math.min((first + Math.imul(seen.inputs[i & (MOST_SEEN - 1)], pairs)) & 0xffffff, lastBlock);
      const amount = seen.amounts[i & (MOST_SEEN - 1)];
      a = (a + Math.imul(weights[at], amount)) | 0;
      b = (b + Math.imul(weights[at + 1], amount)) | 0;
      c = (c + Math.imul(weights[at + 2], amount)) | 0;
      d = (d + Math.imul(weights[at + 3], amount)) | 0;
      e = (e + Math.imul(weights[at + 4], amount)) | 0;
      f = (f + Math.imul(weights[at + 5], amount)) | 0;
      g = (g + Math.imul(weights[at + 6], amount)) | 0;
      h = (h + Math.imul(weights[at + 7], amount)) | 0;
    }
    const at = network * units + block * 2;
    const front =
      output(a, at, block === 0 ? -32768 : 0) + output(b, at + 2, 0) + output(c, at + 4, 0) + output(d, at + 6, 0);
    return front + output(e, at + 8, 0) + output(f, at + 10, 0) + output(g, at + 12, 0) + output(h, at + 14, 0);
  }

  function run(network: number): number {
    let sum = 0;
    for (let block = 0; block < pairs; block += BLOCK) sum += runBlock(network, block);
    return sum >> 6;
  }

  return { names, inputs, units, weights, outputs, keenness, run };
}

/** For each of two variants, what multiplies the keenness with two seats and with more. KEEN if it is left out. Build time only. */
export function readTempers(text: string): Int32Array {
  const sections = sectionsOf(text);
  const tempers = range(4).map((i) => Number(sections[i >> 1]?.lines[0]?.split(' ')[i & 1] ?? KEEN));
  if (tempers.every((temper) => Number.isInteger(temper) && temper > 0)) return Int32Array.from(tempers);
  throw new Error('a temper is a whole number above 0: run `make train`');
}
