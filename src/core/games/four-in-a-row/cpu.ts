// How the CPU judges a position in Four in a Row.
import { NONE } from '../../machine/numbers.ts';
import type { Seat } from '../../rules/rules.ts';
import { beam } from '../../search/beam.ts';
import { CERTAIN, thumbJudge } from '../../search/judge.ts';
import { lookahead } from '../../search/lookahead.ts';
import type { Cpu } from '../../search/task.ts';
import { LINES, type Position, RULES, type State } from './rules.ts';

const WIN = 5000;
/** For a line that only one seat has discs in, by their number. */
const LINE_WORTH = [0, 1, 6, 30, 0];

function evaluate(state: Position, seat: Seat): number {
  if (state.winner !== NONE) return state.winner === seat ? WIN : -WIN;
  return LINES.reduce((worth, line) => {
    const own = line.reduce((count, cell) => count + Number(state.cells[cell] === seat), 0);
    const other = line.reduce((count, cell) => count + Number(state.cells[cell] === 1 - seat), 0);
    return worth + (other === 0 ? LINE_WORTH[own] : 0) - (own === 0 ? LINE_WORTH[other] : 0);
  }, 0);
}

const method = lookahead<State>();

export const CPU: Cpu<State> = {
  evaluate,
  slice: 300,
  plans: [
    { method, depth: 1, work: 10, noise: 40 },
    { method, depth: 3, work: 600, noise: 10 },
    { method, depth: 8, work: 12000, noise: 0 },
    { method: beam({ widths: [7, 4], margin: CERTAIN, guide: null }), depth: 12, work: 12000, noise: 0 },
  ],
  judge: thumbJudge(RULES, evaluate, 60, 150),
};
