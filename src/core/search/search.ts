// Runs a CPU player a slice at a time. It counts work, never time, so its answer is the same on every platform.
import { NONE } from '../machine/numbers.ts';
import { below, type Random, reseed } from '../machine/random.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_ACTIONS, MAX_SEATS, type Rules } from '../rules/rules.ts';
import type { Analysis } from './analysis.ts';
import { type Cpu, Level, type Task } from './task.ts';

/** A search has a copy of its position, and room of its own, so any number can be under way at once. */
export interface Search<State> {
  /**
   * `stream` picks the random numbers for this decision, such as the number of actions so far. With an `analysis`
   * it finds exact values for all actions, and so sees less far for the same work.
   */
  readonly begin: (state: Frozen<State>, level: Level, seed: number, stream: number, analysis: Analysis | null) => void;
  /** Changes the work allowed for the decision that has just been begun. */
  readonly allow: (work: number) => void;
  /** One slice. Returns the chosen action, or NONE while there is more to do. */
  readonly step: () => Action;
  /** What the decision has taken so far. */
  readonly work: () => number;
}

function shuffle(actions: Int32Array, count: number, random: Random): void {
  for (let i = count - 1; i > 0; i--) {
    const other = below(random, i + 1);
    [actions[i], actions[other]] = [actions[other], actions[i]];
  }
}

/** Build time only. */
export function newSearch<State extends object>(rules: Rules<State>, cpu: Cpu<State>): Search<State> {
  const { copy } = wholeValues(rules.create());
  const root = rules.create();
  const next = rules.create();
  const task: Task<State> = {
    seat: 0,
    level: Level.Random,
    root: frozen(root),
    actions: new Int32Array(MAX_ACTIONS),
    count: 0,
    work: 0,
    random: { counter: 0 },
    analysis: null,
  };
  const makers = [...new Set(cpu.plans.map(({ method }) => method))];
  const made = makers.map((make) => make(rules, cpu, task));
  const methods = cpu.plans.map(({ method }) => made[makers.indexOf(method)]);
  const effort = { depth: 0, work: 0, noise: 0 };
  let answer: Action = NONE;

  function shunFolly(): void {
    let kept = 0;
    for (let i = 0; i < task.count; i++)
      if (!(cpu.isFolly?.(task.root, task.actions[i]) ?? false)) task.actions[kept++] = task.actions[i];
    if (kept > 0) task.count = kept;
  }

  function glance(analysis: Analysis): void {
    analysis.count = task.count;
    analysis.depth = 1;
    for (let i = 0; i < task.count; i++) {
      analysis.actions[i] = task.actions[i];
      copy(next, task.root);
      rules.apply(next, task.actions[i]);
      for (let seat = 0; seat < rules.seats(task.root); seat++)
        analysis.values[i * MAX_SEATS + seat] = cpu.evaluate(frozen(next), seat);
    }
  }

  return {
    begin(state, level, seed, stream, analysis) {
      task.level = level;
      task.seat = rules.toAct(state);
      task.work = 0;
      task.analysis = analysis;
      reseed(task.random, ~seed, stream);
      copy(root, state);
      if (rules.disguise !== null) rules.disguise(root, task.seat, task.random);
      task.count = rules.list(task.root, task.actions, 0);
      shuffle(task.actions, task.count, task.random);
      if (level === Level.Easy) shunFolly();
      if (analysis !== null && level !== Level.Master) glance(analysis);
      answer = level === Level.Random || (task.count === 1 && analysis === null) ? task.actions[0] : NONE;
      if (answer !== NONE) return;
      const plan = cpu.plans[level - Level.Easy];
      effort.depth = plan.depth;
      effort.work = plan.work + (plan.overtime?.(task.root) ?? 0);
      effort.noise = plan.noise;
      methods[level - Level.Easy].begin(effort);
    },
    allow(work) {
      effort.work = work;
    },
    step() {
      if (answer === NONE) answer = methods[task.level - Level.Easy].resume(effort);
      return answer;
    },
    work: () => task.work,
  };
}
