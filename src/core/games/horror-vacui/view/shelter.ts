// How safe a side's Normal cards are.
import { countBits } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { around, ownedBy, type Position } from '../rules.ts';

export function normalsOf(state: Position, seat: Seat): number {
  return state.normal & ownedBy(state, seat);
}

/** Those with no gap beside them. */
export function countSheltered(state: Position, seat: Seat): number {
  return countBits(normalsOf(state, seat) & ~around(state.empty));
}

/** The most that one Hot or Cold card could spoil. */
export function mostAtRisk(state: Position, seat: Seat): number {
  let most = 0;
  for (let gaps = state.empty; gaps !== 0; gaps &= gaps - 1)
    most = Math.max(most, countBits(around(gaps & -gaps) & normalsOf(state, seat)));
  return most;
}
