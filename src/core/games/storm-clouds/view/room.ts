// Who leads, where the sky closes in.
import { hasBit } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { add, empty, hexSet, overlaps, remove, sizeOf, spread } from '../rules/hex-sets.ts';
import { type Position, termsOf } from '../rules/state.ts';

const [open, own, rivals] = [hexSet(), hexSet(), hexSet()];
/** After `roomOf`, the hexes that it counted. */
export const counted = hexSet();

/** The empty hexes that a seat could reach before anyone else. */
export function roomOf(state: Position, seat: Seat): number {
  empty(counted);
  empty(open);
  empty(own);
  empty(rivals);
  add(open, state.sky);
  for (let other = 0; other < state.players; other++) add(other === seat ? own : rivals, state.fronts[other]);
  while (overlaps(own, own)) {
    spread(own, own, open);
    spread(rivals, rivals, open);
    remove(open, own);
    remove(open, rivals);
    remove(own, rivals);
    add(counted, own);
  }
  return sizeOf(counted);
}

/** The number that says who leads: room where the sky closes in, and otherwise stones. */
export function leadOf(state: Position, seat: Seat): number {
  return termsOf(state).spendsHexes ? roomOf(state, seat) : state.stones[seat];
}

/** A seat that is out stands below all that are in. */
export function standingOf(state: Position, seat: Seat): number {
  return hasBit(state.standing, seat) && state.choosers === 0 ? 1 + leadOf(state, seat) : 0;
}
