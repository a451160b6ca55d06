// Whole-number helpers for rules and animation.

/** No action, spot, cell or seat. */
export const NONE = -1;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Always from 0 to `count - 1`, unlike `%`. */
export function wrap(value: number, count: number): number {
  return (value + count * (1 + ((Math.abs(value) / count) | 0))) % count;
}

/** The point `step / steps` of the way from `from` to `to`, stopping at both ends. */
export function between(from: number, to: number, step: number, steps: number): number {
  return from + ((((to - from) * clamp(step, 0, steps)) / steps) | 0);
}

/** Like `between`, but slowing towards the end. */
export function eased(from: number, to: number, step: number, steps: number): number {
  const left = steps - clamp(step, 0, steps);
  return between(to, from, left * left, steps * steps);
}

/** Like `between`, but gathering speed, as a thing that falls. */
export function falling(from: number, to: number, step: number, steps: number): number {
  const done = clamp(step, 0, steps);
  return between(from, to, done * done, steps * steps);
}

const SINES = Int16Array.from({ length: 64 }, (_, i) => Math.round(256 * Math.sin((i * Math.PI) / 32)));

/** A sine wave with a period of 64. */
export function wave(phase: number, amplitude: number): number {
  return (SINES[phase & 63] * amplitude + 128) >> 8;
}

/** From 0 up to `height` and down again. Outside its steps it is 0. */
export function arc(height: number, step: number, steps: number): number {
  return wave(between(0, 32, step, steps), height);
}

/** Swings both ways and dies down, as a thing that has landed. Outside its steps it is 0. */
export function wobble(size: number, step: number, steps: number): number {
  return wave(between(0, 96, step, steps), between(size, 0, step, steps + 2));
}

export function hasBit(bits: number, bit: number): boolean {
  return ((bits >> bit) & 1) !== 0;
}

const BIT_COUNTS = Uint8Array.from({ length: 1 << 11 }, (_, bits) => bits.toString(2).replaceAll('0', '').length);

/** In C this is one instruction, on a processor that has it. */
export function countBits(bits: number): number {
  return BIT_COUNTS[bits & 2047] + BIT_COUNTS[(bits >> 11) & 2047] + BIT_COUNTS[bits >>> 22];
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (-bits | 0));
}

/** A set of small numbers, such as the members of an enum, for `hasBit`. Build time only. */
export function bitsOf(...members: number[]): number {
  return members.reduce((bits, member) => bits | (1 << member), 0);
}
