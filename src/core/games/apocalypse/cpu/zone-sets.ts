// Sets of zones, as bits, so that the master can ask what lies near a zone without going over its neighbours.
import { bitsOf } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { distance, ZONES } from '../rules/world.ts';

/** The zones below HALF, and the rest. Browsers keep numbers of that size unboxed. */
export interface ZoneSet {
  low: number;
  high: number;
}

const HALF = Math.ceil(ZONES / 2);
/** Anything further counts as this far. */
const FAR = 6;

/** Build time only. */
export function zoneSet(zones: readonly number[] = []): ZoneSet {
  const [low, high] = [0, HALF].map((first) =>
    bitsOf(...zones.map((zone) => zone - first).filter((bit) => bit >= 0 && bit < HALF)),
  );
  return { low, high };
}

const rings = range(ZONES * FAR).map((i) =>
  zoneSet(range(ZONES).filter((other) => distance(Math.floor(i / FAR), other) === i % FAR)),
);
/** At `zone * FAR + steps`, the zones that are just so far from it. */
const LOW_RINGS = Int32Array.from(rings, ({ low }) => low);
const HIGH_RINGS = Int32Array.from(rings, ({ high }) => high);

export function empty(set: ZoneSet): void {
  set.low = set.high = 0;
}

export function put(set: ZoneSet, zone: number): void {
  if (zone < HALF) set.low |= 1 << zone;
  else set.high |= 1 << (zone - HALF);
}

/** Makes `set` the zones of `all` that are not in `part`. */
export function rest(set: ZoneSet, all: Readonly<ZoneSet>, part: Readonly<ZoneSet>): void {
  set.low = all.low & ~part.low;
  set.high = all.high & ~part.high;
}

/** Whether a zone of the set is just that many steps away. */
export function liesAt(set: Readonly<ZoneSet>, zone: number, steps: number): boolean {
  return ((LOW_RINGS[zone * FAR + steps] & set.low) | (HIGH_RINGS[zone * FAR + steps] & set.high)) !== 0;
}

/** The steps to the nearest zone of the set that is at least `least` away, up to `most`, which is FAR or less. */
export function stepsTo(set: Readonly<ZoneSet>, zone: number, least: number, most: number): number {
  let steps = least;
  while (steps < most && !liesAt(set, zone, steps)) steps++;
  return steps;
}
