// What a network is shown of a position: a short list of its inputs that are not zero, with their amounts, and rows of measures.
import { clamp } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';

export const MOST_SEEN = 256;
const MOST_ROWS = 3;

/** The inputs from `first` on have the `count` amounts from `measures[at]` on. */
export interface Row {
  first: number;
  count: number;
  measures: Int32Array;
  at: number;
}

export const seen = {
  count: 0,
  inputs: new Int32Array(MOST_SEEN),
  amounts: new Int32Array(MOST_SEEN),
  rowCount: 0,
  rows: range(MOST_ROWS).map((): Row => ({ first: 0, count: 0, measures: new Int32Array(0), at: 0 })),
};

export function seeNothing(): void {
  seen.count = seen.rowCount = 0;
}

export function see(input: number, amount = 1): void {
  if (amount === 0) return;
  seen.inputs[seen.count] = input;
  seen.amounts[seen.count++] = amount;
}

/** One input of the `count` from `first` on. The outer two stand for all values beyond them. */
export function seeOneOf(first: number, count: number, value: number): void {
  see(first + clamp(value, 0, count - 1));
}

/** Shows a seat's row of a table that has `count` measures for each. It is not read until the network runs. */
export function seeRow(first: number, measures: Int32Array, seat: number, count: number): void {
  const row = seen.rows[seen.rowCount++];
  row.first = first;
  row.count = count;
  row.measures = measures;
  row.at = seat * count;
}

/** Moves the rows into the list, as training needs them. */
export function listRows(): void {
  for (let i = 0; i < seen.rowCount; i++) {
    const { first, count, measures, at } = seen.rows[i];
    for (let measure = 0; measure < count; measure++) see(first + measure, measures[at + measure]);
  }
  seen.rowCount = 0;
}

/** Odds, as the networks are shown them. */
export function twentieths(percent: number): number {
  return Math.trunc((percent + 2) / 5);
}

/** Hands out the numbers of a game's inputs. Build time only. */
export class Inputs {
  count = 0;

  /** Returns the first of `size` more. */
  add(size = 1): number {
    return (this.count += size) - size;
  }
}
