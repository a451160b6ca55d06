// What a network is shown of a position: a short list of its inputs that are not zero, and their amounts.
import { clamp } from '../machine/numbers.ts';

export const MOST_SEEN = 256;

export const seen = { count: 0, inputs: new Int32Array(MOST_SEEN), amounts: new Int32Array(MOST_SEEN) };

export function see(input: number, amount = 1): void {
  if (amount === 0) return;
  seen.inputs[seen.count] = input;
  seen.amounts[seen.count++] = amount;
}

/** One input of the `count` from `first` on. The outer two stand for all values beyond them. */
export function seeOneOf(first: number, count: number, value: number): void {
  see(first + clamp(value, 0, count - 1));
}

/** Shows a seat's row of a table that has `count` measures for each. */
export function seeRow(first: number, measures: Int32Array, seat: number, count: number): void {
  for (let i = 0; i < count; i++) see(first + i, measures[seat * count + i]);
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
