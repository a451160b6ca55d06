// Random numbers: a counter and a hash, so that any point of a stream can be found again from its seed.

export interface Random {
  counter: number;
}

/** Browsers keep whole numbers of 31 bits unboxed, so nothing that is stored has more than 30. */
const MASK = 0x3fffffff;

/** A well-mixed number from 0 to 2^30 - 1. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits ^ (bits >>> 16)) & MASK;
}

/** Each `stream` of a `seed` gives numbers of its own. */
export function reseed(random: Random, seed: number, stream: number): void {
  random.counter = scramble(scramble(seed ^ 0x1234567) ^ Math.imul(stream, 0x3c6ef35f));
}

/** From 0 to `limit - 1`. */
export function below(random: Random, limit: number): number {
  random.counter = (random.counter + 0x1e3779b9) & MASK;
  return scramble(random.counter) % limit;
}

/** A fixed pseudo-random choice, for scenery: the same `item` and `aspect` always give the same number. */
export function scatter(item: number, aspect: number, limit: number): number {
  return scramble(item * 64 + aspect + 977) % limit;
}
