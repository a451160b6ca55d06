// How the CPU judges a position in Horror Vacui.
import { countBits } from '../../../machine/numbers.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Rules, Seat } from '../../../rules/rules.ts';
import { beam } from '../../../search/beam.ts';
import { learnedJudge } from '../../../search/judge.ts';
import { lookahead } from '../../../search/lookahead.ts';
import type { Cpu, Effort, Method, Task } from '../../../search/task.ts';
import { around, EARTH, LARGE_BOARD, merit, type Position, rivalOf, RULES, type State } from '../rules.ts';
import { SENSES } from './senses.ts';

const WIN = 1000;

/** A card beside an empty cell can still be changed: that lowers a Normal card's worth, and raises an extreme's. */
const SAFE_NORMAL = 100;
const EXPOSED_NORMAL = 66;
const EXPOSED_EXTREME = 30;
const SAFE_EXTREME = 26;

/** Of some cards, how many more are Earth's than Water's. The mask lets the count skip the bits that are never cells. */
function earthsLead(state: Position, cards: number): number {
  return countBits(cards & state.earth & LARGE_BOARD) - countBits(cards & ~state.earth & LARGE_BOARD);
}

function evaluate(state: Position, seat: Seat): number {
  if (state.empty === 0) return Math.sign(merit(state, seat) - merit(state, rivalOf(seat))) * WIN;
  const exposed = around(state.empty);
  const extreme = state.hot | state.cold;
  const earths =
    earthsLead(state, state.normal & ~exposed) * SAFE_NORMAL +
    earthsLead(state, state.normal & exposed) * EXPOSED_NORMAL +
    earthsLead(state, extreme & exposed) * EXPOSED_EXTREME +
    earthsLead(state, extreme & ~exposed) * SAFE_EXTREME;
  const lead = (seat === EARTH ? earths : -earths) * WIN;
  // Shaped like the chance of winning: a lead counts for more as the board fills, and a large one adds little.
  const scale = Math.abs(earths) + 60 + 25 * countBits(state.empty & LARGE_BOARD);
  return (lead / scale) | 0;
}

const LOOKAHEAD = lookahead<State>();
const BEAM = beam<State>({ widths: [6, 2], margin: 3500, guide: null });

const LARGE_BOARD_EFFORT: Effort = { depth: 12, work: 14000, noise: 0 };

/** The large board gives more room for skill, and more moves to wait for, so there the master takes half the time. */
function mastery(rules: Rules<State>, cpu: Cpu<State>, task: Task<State>): Method {
  const { begin, resume } = BEAM(rules, cpu, task);
  return {
    begin,
    resume: (effort) =>
      resume(task.root.size === 5 && effort.work > LARGE_BOARD_EFFORT.work ? LARGE_BOARD_EFFORT : effort),
  };
}

const { copy } = wholeValues(RULES.create());
const trial = RULES.create();

/** A move that at once does more for the rival than for the mover. */
function isFolly(state: Position, action: Action): boolean {
  copy(trial, state);
  RULES.apply(trial, action);
  const gain = earthsLead(trial, trial.normal) - earthsLead(state, state.normal);
  return (state.turn === EARTH ? gain : -gain) < 0;
}

export const CPU: Cpu<State> = {
  evaluate,
  slice: 11000,
  plans: [
    { method: LOOKAHEAD, depth: 1, work: 100, noise: 600 },
    { method: LOOKAHEAD, depth: 2, work: 5000, noise: 90 },
    { method: LOOKAHEAD, depth: 8, work: 200000, noise: 0 },
    { method: mastery, depth: 12, work: 27000, noise: 0 },
  ],
  isFolly,
  judge: learnedJudge(RULES, SENSES, 370, 270),
};
