// With three seats or more, no one temper makes both slight chances and strong ones honest. A curve for each table does.
import { range, sectionsOf } from '../machine/sections.ts';
import { MAX_SEATS } from '../rules/rules.ts';
import { MOST_VARIANTS } from './network.ts';

/** A curve is straight between chances that are this part of certainty apart. */
export const SPANS = 8;
/** A knot is a chance in so many parts. */
export const KNOT_SCALE = 4096;
const SPAN_BITS = 13;

/** By variant, number of seats and knot. What the text leaves out is straight. Build time only. */
export function readCurves(text: string): Int32Array {
  const sections = sectionsOf(text);
  const straight = range(SPANS + 1).map((knot) => (knot * KNOT_SCALE) / SPANS);
  const curves = range(MOST_VARIANTS * (MAX_SEATS + 1)).map((table) => {
    const lines = sections[Math.floor(table / (MAX_SEATS + 1))]?.lines ?? [];
    return (
      lines
        .find((line) => line.startsWith(`${table % (MAX_SEATS + 1)}: `))
        ?.split(' ')
        .slice(1)
        .map(Number) ?? straight
    );
  });
  if (
    curves.every(
      (knots) =>
        knots.length === SPANS + 1 && knots.every((knot, i) => Number.isInteger(knot) && knot >= (knots[i - 1] ?? 0)),
    )
  )
    return Int32Array.from(curves.flat());
  throw new Error(`a curve is ${SPANS + 1} whole numbers that never fall: run \`make train\``);
}

/** Bends each chance, and shares them out again. They are in 65,536ths. */
export function bend(curves: Int32Array, variant: number, seats: number, chances: Int32Array): void {
  const first = (variant * (MAX_SEATS + 1) + seats) * (SPANS + 1);
  let total = 0;
  for (let seat = 0; seat < seats; seat++) {
    const span = Math.min(chances[seat] >> SPAN_BITS, SPANS - 1);
    const [low, high] = [curves[first + span], curves[first + span + 1]];
    chances[seat] = (low << 3) + (((high - low) * (chances[seat] - (span << SPAN_BITS))) >> (SPAN_BITS - 3));
    total += chances[seat];
  }
  for (let seat = 0; seat < seats; seat++) chances[seat] = Math.trunc((chances[seat] * 65536) / Math.max(total, 1));
}
