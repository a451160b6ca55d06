// A player that goes by a game's rules of thumb, and tries nothing out.
import { below, type Random } from '../machine/random.ts';
import type { Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import type { Plan, Rater } from './task.ts';

/** The best-looking of the first `count` actions in a position that the rater has surveyed, after up to `noise` is added to each. */
export function favourite<State>(
  rater: Rater<State>,
  state: Frozen<State>,
  actions: Int32Array,
  count: number,
  noise: number,
  random: Random,
): Action {
  let best = actions[0];
  let most = 0;
  for (let i = 0; i < count; i++) {
    const value = rater.rate(state, actions[i]) + (noise > 0 ? below(random, noise) : 0);
    if (i > 0 && value <= most) continue;
    best = actions[i];
    most = value;
  }
  return best;
}

export function rating<State>(rater: Rater<State>): Plan<State>['method'] {
  return (_rules, _cpu, task) => ({
    begin() {
      task.work = task.count;
    },
    resume(effort) {
      rater.survey(task.root, task.level);
      return favourite(rater, task.root, task.actions, task.count, effort.noise, task.random);
    },
  });
}
