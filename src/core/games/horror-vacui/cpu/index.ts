// The CPU's levels in Horror Vacui.
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Rules } from '../../../rules/rules.ts';
import { beam } from '../../../search/beam.ts';
import { learnedJudge } from '../../../search/judge.ts';
import { lookahead } from '../../../search/lookahead.ts';
import type { Cpu, Effort, Method, Task } from '../../../search/task.ts';
import { EARTH, type Position, RULES, type State } from '../rules.ts';
import { lastTurns } from './last-turns.ts';
import { SENSES } from './senses.ts';
import { earthsLead, evaluate } from './worth.ts';

const LOOKAHEAD = lookahead<State>(lastTurns);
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
