// Runs a CPU player a slice at a time. It counts work, never time, so its answer is the same on every platform.
import { NONE } from '../machine/numbers.ts';
import { below, reseed, type Random } from '../machine/random.ts';
import { frozen, wholeValues, type Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_ACTIONS, MAX_SEATS, type Rules } from '../rules/rules.ts';
import type { Analysis } from './analysis.ts';
import { Level, type Cpu, type Effort, type Task } from './task.ts';

/** A search has a copy of its position, and room of its own, so any number can be under way at once. */
export interface Search<State> {
  /**
   * `stream` picks the random numbers for this decision, such as the number of actions so far. With an `analysis`
   * it finds exact values for all actions, and so sees less far for the same work.
   */
  readonly begin: (state: Frozen<State>, level: Level, seed: number, stream: number, analysis: Analysis | null) => void;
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
  const efforts = cpu.plans.map(({ depth, work, noise }): Effort => ({ depth, work, noise }));
  let answer: Action = NONE;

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
      if (analysis !== null) glance(analysis);
      answer = level === Level.Random || (task.count === 1 && analysis === null) ? task.actions[0] : NONE;
      if (answer === NONE) methods[level - Level.Easy].begin(efforts[level - Level.Easy]);
    },
    step() {
      if (answer === NONE) answer = methods[task.level - Level.Easy].resume(efforts[task.level - Level.Easy]);
      return answer;
    },
    work: () => task.work,
  };
}
