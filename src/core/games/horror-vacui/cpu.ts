// How the CPU judges a position in Horror Vacui.
import { countBits } from '../../machine/numbers.ts';
import type { Seat } from '../../rules/rules.ts';
import { lookahead } from '../../search/lookahead.ts';
import type { Cpu } from '../../search/task.ts';
import { around, merit, ownedBy, rivalOf, type Position, type State } from './rules.ts';

const WIN = 1000;

/** A card beside an empty cell can still be changed: that lowers a Normal card's worth, and raises an extreme's. */
const SAFE_NORMAL = 100;
const EXPOSED_NORMAL = 66;
const EXPOSED_EXTREME = 30;
const SAFE_EXTREME = 26;

function worth(state: Position, cards: number, exposed: number): number {
  const normal = cards & state.normal;
  const extreme = cards & ~state.normal;
  return (
    countBits(normal & ~exposed) * SAFE_NORMAL +
    countBits(normal & exposed) * EXPOSED_NORMAL +
    countBits(extreme & exposed) * EXPOSED_EXTREME +
    countBits(extreme & ~exposed) * SAFE_EXTREME
  );
}

function evaluate(state: Position, seat: Seat): number {
  if (state.empty === 0) return Math.sign(merit(state, seat) - merit(state, rivalOf(seat))) * WIN;
  const exposed = around(state.empty);
  const lead = worth(state, ownedBy(state, seat), exposed) - worth(state, ownedBy(state, rivalOf(seat)), exposed);
  // Shaped like the chance of winning: a lead counts for more as the board fills, and a large one adds little.
  return ((lead * WIN) / (Math.abs(lead) + 60 + 25 * countBits(state.empty))) | 0;
}

const LOOKAHEAD = lookahead<State>();

export const CPU: Cpu<State> = {
  evaluate,
  slice: 11000,
  plans: [
    { method: LOOKAHEAD, depth: 1, work: 100, noise: 600 },
    { method: LOOKAHEAD, depth: 2, work: 5000, noise: 90 },
    { method: LOOKAHEAD, depth: 8, work: 200000, noise: 0 },
  ],
};
