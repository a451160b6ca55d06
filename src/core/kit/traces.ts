// What has happened at each place of a map since a person last acted.
import { NONE } from '../machine/numbers.ts';
import type { Seat } from '../rules/rules.ts';

const PLACES = 96;

export interface Traces {
  /** The sides that lost something there, as bits. */
  readonly hurt: Uint8Array;
  /** The side that last came there, or NONE, and where from. One that only did something there came from the place itself. */
  readonly comers: Int8Array;
  readonly origins: Int8Array;
}

/** Build time only. */
export function newTraces(): Traces {
  return { hurt: new Uint8Array(PLACES), comers: new Int8Array(PLACES).fill(NONE), origins: new Int8Array(PLACES) };
}

export function clearTraces(traces: Traces): void {
  traces.hurt.fill(0);
  traces.comers.fill(NONE);
}

/** A person who acts has seen their own losses, and where the others went. */
export function dismissTraces(traces: Traces, seat: Seat): void {
  for (let place = 0; place < PLACES; place++) {
    traces.hurt[place] &= ~(1 << seat);
    if (traces.comers[place] !== seat) traces.comers[place] = NONE;
  }
}

export function traceComing(traces: Traces, side: number, from: number, to: number): void {
  if (from !== to || traces.comers[to] !== side) [traces.comers[to], traces.origins[to]] = [side, from];
}
