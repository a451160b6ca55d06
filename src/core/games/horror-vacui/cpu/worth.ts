// What a position in Horror Vacui is worth, by rule of thumb.
import { countBits } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { around, EARTH, LARGE_BOARD, type Position } from '../rules.ts';

const WIN = 1000;

/** A card beside an empty cell can still be changed: that lowers a Normal card's worth, and raises an extreme's. */
const SAFE_NORMAL = 100;
const EXPOSED_NORMAL = 66;
const EXPOSED_EXTREME = 30;
const SAFE_EXTREME = 26;

/** Of some cards, how many more are Earth's than Water's. */
export function earthsLead(state: Position, cards: number): number {
  return 2 * countBits(cards & state.earth) - countBits(cards);
}

function earthsWorth(state: Position): number {
  // The masks let each count skip the bits that are never cells.
  const normal = state.normal & LARGE_BOARD;
  const extreme = (state.hot | state.cold) & LARGE_BOARD;
  const normalLead = earthsLead(state, normal);
  const extremeLead = earthsLead(state, extreme);
  // Rule 7. With Normal cards level, the lead in cards is the lead in extremes.
  if (state.empty === 0) return Math.sign(normalLead * 32 + extremeLead) * WIN;
  const exposed = around(state.empty);
  const lead =
    normalLead * SAFE_NORMAL +
    extremeLead * SAFE_EXTREME +
    earthsLead(state, normal & exposed) * (EXPOSED_NORMAL - SAFE_NORMAL) +
    earthsLead(state, extreme & exposed) * (EXPOSED_EXTREME - SAFE_EXTREME);
  // Shaped like the chance of winning: a lead counts for more as the board fills, and a large one adds little.
  const scale = Math.abs(lead) + 60 + 25 * countBits(state.empty & LARGE_BOARD);
  return ((lead * WIN) / scale) | 0;
}

export function evaluate(state: Position, seat: Seat): number {
  const worth = earthsWorth(state);
  return seat === EARTH ? worth : 0 - worth;
}
