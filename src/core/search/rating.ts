// A player that goes by a game's rules of thumb, and tries nothing out.
import { below, type Random } from '../machine/random.ts';
import type { Rules } from './rules.ts';
import { task, type Cpu, type Method, type Plan, type Rater } from './task.ts';

/** The best-looking of the first `count` actions, after up to `noise` is added to each. */
export function favourite(rater: Rater, actions: Int32Array, count: number, noise: number, random: Random): number {
  let best = actions[0];
  let most = 0;
  if (count === 1) return best;
  rater.survey();
  for (let i = 0; i < count; i++) {
    const value = rater.rate(actions[i]) + (noise > 0 ? below(random, noise) : 0);
    if (i > 0 && value <= most) continue;
    best = actions[i];
    most = value;
  }
  return best;
}

function nothingToPrepare(_rules: Rules, _cpu: Cpu, _plan: Plan): void {}

function resume(rules: Rules, cpu: Cpu, plan: Plan): number {
  rules.load(task.root, 0);
  task.work = task.count;
  return cpu.rater === null ? task.actions[0] : favourite(cpu.rater, task.actions, task.count, plan.noise, task.random);
}

export const RATING: Method = { begin: nothingToPrepare, resume };
