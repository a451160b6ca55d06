// A network of whole numbers, with one hidden layer. docs/master.md describes its file, and how it is trained.
import { range, sectionsOf } from '../machine/sections.ts';

/** A network's answer, and the sum in each unit, count in these parts of one. */
export const ONE = 1024;
/** A keenness of one. */
export const KEEN = 256;
export const STAGES = 32;
export const MOST_VARIANTS = 4;

/** All of a game's networks, each for some of its variants. */
export interface Networks {
  readonly names: readonly string[];
  readonly inputs: number;
  readonly units: number;
  /** By network, then input, then pair of units. Two weights share a number, so that one addition does both. */
  readonly weights: Int32Array;
  /** By network, then unit. */
  readonly outputs: Int32Array;
  /** By network, then stage of the game: how surely a lead in worth is a win. */
  readonly keenness: Int32Array;
  /** Whoever changes the weights raises this, so that sums of the old ones are not used again. */
  revision: number;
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
  return { names, inputs, units, weights, outputs, keenness, revision: 0 };
}

/** The pairs of units that are summed at once: as many as a processor has registers for. */
export const BLOCK = 8;
/** What `output` gives is this many bits finer than ONE. */
export const OUTPUT_BITS = 6;
/** What the sums of the pair of units from `unit` on add to the answer. A unit passes on only what is above zero, unless it is linear. */
export function output(outputs: Int32Array, unit: number, pair: number, isFirstLinear: boolean): number {
  // Most pairs are both below zero.
  if (!isFirstLinear && (pair & (pair << 16)) < 0) return 0;
  const low = (pair << 16) >> 16;
  const high = ((pair - low) | 0) >> 16;
  return (
    (Math.imul(isFirstLinear ? low : Math.max(low, 0), outputs[unit]) +
      Math.imul(Math.max(high, 0), outputs[unit + 1])) >>
    4
  );
}

/** Tells one network, as its weights now are, from any other of the game's. */
export function editionOf(networks: Networks, network: number): number {
  return networks.revision * networks.names.length + network;
}

/** For each variant, what multiplies the keenness with two seats and with more. KEEN if it is left out. Build time only. */
export function readTempers(text: string): Int32Array {
  const sections = sectionsOf(text);
  const tempers = range(MOST_VARIANTS * 2).map((i) => Number(sections[i >> 1]?.lines[0]?.split(' ')[i & 1] ?? KEEN));
  if (tempers.every((temper) => Number.isInteger(temper) && temper > 0)) return Int32Array.from(tempers);
  throw new Error('a temper is a whole number above 0: run `make train`');
}
