// Takes the few best-looking actions, and plays on from each by rules of thumb, round after round. In a round all
// get the same dice and the same guess at the secrets, so that luck cancels out. The worse half is dropped twice.
import { NONE } from '../machine/numbers.ts';
import { below, reseed, type Random } from '../machine/random.ts';
import { frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, MAX_ACTIONS, MAX_SEATS, NOBODY, randomAction, type Rules } from '../rules/rules.ts';
import { indexIn, type Analysis } from './analysis.ts';
import { favourite } from './rating.ts';
import type { Cpu, Effort, Method, Plan, Rater, Task } from './task.ts';

const BREADTH = 8;
const STAGES = 3;

/** Scratch for one step, so all searches can share it. */
const actions = new Int32Array(MAX_ACTIONS);

function newRollouts<State extends object>(
  rater: Rater<State>,
  rules: Rules<State>,
  cpu: Cpu<State>,
  task: Task<State>,
): Method {
  const { copy } = wholeValues(rules.create());
  const playout = rules.create();
  const state = frozen(playout);
  /** Best first: by rating, and after each stage by total. */
  const candidates = new Int32Array(BREADTH);
  const totals = new Int32Array(BREADTH);
  /** For an analysis, the totals of all seats, in its order. */
  const sums = new Int32Array(BREADTH * MAX_SEATS);
  const luck: Random = { counter: 0 };
  let count = 0;
  let stage = 0;
  let rounds = 0;
  let roundSeed = 0;
  /** The candidate being played out, and how far it has come. No steps means that it has not begun. */
  let current = 0;
  let steps = 0;
  let chances = 0;

  /** Puts an entry in its place among those before `at`. The one at `at` is lost. */
  function insert(at: number, action: Action, total: number): void {
    let place = at;
    for (; place > 0 && totals[place - 1] < total; place--) {
      candidates[place] = candidates[place - 1];
      totals[place] = totals[place - 1];
    }
    candidates[place] = action;
    totals[place] = total;
  }

  function begin(effort: Effort): void {
    count = 0;
    stage = 1;
    rounds = 0;
    current = 0;
    steps = 0;
    rater.survey(task.root, task.level);
    for (let i = 0; i < task.count; i++) {
      const value = rater.rate(task.root, task.actions[i]);
      if (count < BREADTH) insert(count++, task.actions[i], value);
      else if (value > totals[BREADTH - 1]) insert(BREADTH - 1, task.actions[i], value);
    }
    while (totals[count - 1] < totals[0] - effort.noise) count--;
    totals.fill(0);
    sums.fill(0);
    if (task.analysis === null || count === 1) return;
    task.analysis.count = count;
    task.analysis.depth = effort.depth;
    task.analysis.actions.set(candidates);
  }

  function step(): void {
    if (steps === 0) {
      if (current === 0) roundSeed = below(task.random, 1 << 30);
      chances = 0;
      copy(playout, task.root);
      reseed(luck, roundSeed, NONE);
      if (rules.disguise !== null) rules.disguise(playout, task.seat, luck);
      rules.apply(playout, candidates[current]);
    } else if (rules.toAct(state) === CHANCE) {
      reseed(luck, roundSeed, chances++);
      rules.apply(playout, randomAction(rules, state, luck));
    } else {
      const listed = rules.list(state, actions, 0);
      task.work += listed;
      if (listed > 1) rater.survey(state, task.level);
      rules.apply(playout, listed > 1 ? favourite(rater, state, actions, listed, 0, luck) : actions[0]);
    }
    steps++;
    task.work += rater.overhead;
  }

  /** An action's values are the means over the rounds that it took part in. */
  function record(analysis: Analysis): void {
    const at = indexIn(analysis, candidates[current]) * MAX_SEATS;
    for (let seat = 0; seat < rules.seats(state); seat++) {
      sums[at + seat] += cpu.evaluate(state, seat);
      analysis.values[at + seat] = Math.trunc(sums[at + seat] / (rounds + 1));
    }
  }

  function endRound(effort: Effort): void {
    current = 0;
    rounds++;
    if (task.work * STAGES < effort.work * stage) return;
    for (let i = 1; i < count; i++) insert(i, candidates[i], totals[i]);
    count = stage++ === STAGES ? 1 : Math.max((count + 1) >> 1, 2);
  }

  function resume(effort: Effort): Action {
    const pause = task.work + cpu.slice;
    while (count > 1 && task.work < pause) {
      step();
      if (steps < effort.depth && rules.toAct(state) !== NOBODY) continue;
      if (task.analysis !== null) record(task.analysis);
      totals[current++] += cpu.evaluate(state, task.seat);
      steps = 0;
      if (current === count) endRound(effort);
    }
    return count > 1 ? NONE : candidates[0];
  }

  return { begin, resume };
}

/** A plan's `noise` is how far below the best rating an action may be, and still be tried. */
export function rollouts<State extends object>(rater: Rater<State>): Plan<State>['method'] {
  return (rules, cpu, task) => newRollouts(rater, rules, cpu, task);
}
