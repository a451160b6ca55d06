// Runs a CPU player a slice at a time. It counts work, never time, so its answer is the same on every platform.
import { NONE } from '../machine/numbers.ts';
import { below, type Random, reseed } from '../machine/random.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_ACTIONS, MAX_SEATS, type Rules } from '../rules/rules.ts';
import type { Analysis } from './analysis.ts';
import type { Comparison } from './comparison.ts';
import { newSolver } from './solver.ts';
import { type Cpu, Level, type Task } from './task.ts';

/** A search has a copy of its position, and room of its own, so any number can be under way at once. */
export interface Search<State> {
  /**
   * `stream` picks the random numbers for this decision, such as the number of actions so far. With an `analysis`
   * a level below master finds exact values for all actions, and so sees less far for the same work.
   */
  readonly begin: (state: Frozen<State>, level: Level, seed: number, stream: number, analysis: Analysis | null) => void;
  /** What the easiest level's rule of thumb would do, with no slips. */
  readonly beginObvious: (state: Frozen<State>) => void;
  /** What looks best to the master at a glance, but for one action. There must be another. */
  readonly beginWithout: (state: Frozen<State>, action: Action) => void;
  /** `guess` picks the guess at what the seat cannot see. */
  readonly beginComparing: (state: Frozen<State>, comparison: Comparison, guess: number) => void;
  /** Changes the work allowed for the decision that has just been begun, and leaves any ending unsolved. */
  readonly allow: (work: number) => void;
  /** One slice. Returns the chosen action, or NONE while there is more to do. */
  readonly step: () => Action;
  /** What the decision has taken so far. */
  readonly work: () => number;
  /** How many decisions the master looked ahead, if it searched. */
  readonly depth: () => number;
  /** After a master's decision, what the solver knows of an action. See `Solver.worthOf`. */
  readonly exactly: (action: Action) => number;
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
    isWhole: true,
    work: 0,
    random: { counter: 0 },
    analysis: null,
    comparison: null,
    depth: 0,
  };
  const makers = [...new Set(cpu.plans.map(({ method }) => method))];
  const made = makers.map((make) => make(rules, cpu, task));
  const methods = cpu.plans.map(({ method }) => made[makers.indexOf(method)]);
  const effort = { depth: 0, work: 0, noise: 0 };
  const solver = newSolver(rules, cpu.endgame);
  let answer: Action = NONE;
  let isSolving = false;

  /** Leaves out the actions that fail a test, unless all do. */
  function narrow(isKept: (action: Action) => boolean): void {
    let kept = 0;
    for (let i = 0; i < task.count; i++) if (isKept(task.actions[i])) task.actions[kept++] = task.actions[i];
    if (kept > 0 && kept < task.count) [task.count, task.isWhole] = [kept, false];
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

  /** @apart */
  function prepare(state: Frozen<State>, level: Level, seed: number, stream: number): void {
    task.level = level;
    task.seat = rules.toAct(state);
    task.work = task.depth = 0;
    task.analysis = null;
    task.comparison = null;
    [task.isWhole, isSolving] = [true, false];
    reseed(task.random, ~seed, stream);
    copy(root, state);
    if (rules.disguise !== null) rules.disguise(root, task.seat, task.random);
    task.count = rules.list(task.root, task.actions, 0);
    shuffle(task.actions, task.count, task.random);
    if (level === Level.Easy) narrow((action) => !(cpu.isFolly?.(task.root, action) ?? false));
  }

  /** @apart */
  function launch(): void {
    answer = task.level === Level.Random || (task.count === 1 && task.analysis === null) ? task.actions[0] : NONE;
    if (answer !== NONE) return;
    const plan = cpu.plans[task.level - Level.Easy];
    effort.depth = plan.depth;
    effort.work = plan.work + (plan.overtime?.(task.root) ?? 0);
    effort.noise = plan.noise;
    methods[task.level - Level.Easy].begin(effort);
  }

  function solveSome(): void {
    if (!solver.resume()) return;
    let most = NONE;
    for (let i = 0; i < task.count; i++) most = Math.max(most, solver.worthOf(task.actions[i]));
    narrow((action) => solver.worthOf(action) === most);
    isSolving = false;
    launch();
  }

  return {
    begin(state, level, seed, stream, analysis) {
      const isSteady = level === Level.Master && (cpu.isSteady ?? false);
      prepare(state, level, isSteady ? 0 : seed, isSteady ? 0 : stream);
      if (isSteady) reseed(task.random, ~seed, stream);
      task.analysis = analysis;
      if (analysis !== null) glance(analysis);
      isSolving = level === Level.Master && solver.begin(task.root) && task.count > 1;
      if (isSolving) answer = NONE;
      else launch();
    },
    beginObvious(state) {
      prepare(state, Level.Easy, 0, 0);
      launch();
      effort.noise = 0;
    },
    beginWithout(state, action) {
      prepare(state, Level.Master, 0, 0);
      narrow((other) => other !== action);
      launch();
      effort.work = 0;
    },
    beginComparing(state, comparison, guess) {
      prepare(state, Level.Master, 0, guess);
      [task.actions[0], task.actions[1], task.count] = [comparison.better, comparison.other, 2];
      task.comparison = comparison;
      task.isWhole = false;
      launch();
    },
    allow(work) {
      if (isSolving) launch();
      isSolving = false;
      effort.work = work;
    },
    step() {
      if (isSolving) solveSome();
      else if (answer === NONE) answer = methods[task.level - Level.Easy].resume(effort);
      return answer;
    },
    work: () => task.work,
    depth: () => task.depth,
    exactly: (action) => solver.worthOf(action),
  };
}
