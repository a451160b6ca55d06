// Takes the few best-looking actions, and plays on from each by rules of thumb, round after round. In a round all
// get the same dice and the same guess at the secrets, so that luck cancels out. The worse half is dropped twice.
import { NONE } from '../machine/numbers.ts';
import { below, reseed, type Random } from '../machine/random.ts';
import { favourite } from './rating.ts';
import { CHANCE, MAX_ACTIONS, NOBODY, randomAction, type Rules } from './rules.ts';
import { task, type Cpu, type Method, type Plan, type Rater } from './task.ts';

const BREADTH = 8;
const STAGES = 3;

/** Best first: by rating, and after each stage by total. */
const candidates = new Int32Array(BREADTH);
const totals = new Int32Array(BREADTH);
const actions = new Int32Array(MAX_ACTIONS);
const luck: Random = { counter: 0 };
let count = 0;
let stage = 0;
let roundSeed = 0;
/** The candidate being played out, and how far it has come. No steps means that it has not begun. */
let current = 0;
let steps = 0;
let chances = 0;

/** Puts an entry in its place among those before `at`. The one at `at` is lost. */
function insert(at: number, action: number, total: number): void {
  let place = at;
  for (; place > 0 && totals[place - 1] < total; place--) {
    candidates[place] = candidates[place - 1];
    totals[place] = totals[place - 1];
  }
  candidates[place] = action;
  totals[place] = total;
}

function begin(_rules: Rules, cpu: Cpu, plan: Plan): void {
  const rater = cpu.rater;
  count = 0;
  stage = 1;
  current = 0;
  steps = 0;
  if (rater === null) return;
  rater.survey();
  for (let i = 0; i < task.count; i++) {
    const value = rater.rate(task.actions[i]);
    if (count < BREADTH) insert(count++, task.actions[i], value);
    else if (value > totals[BREADTH - 1]) insert(BREADTH - 1, task.actions[i], value);
  }
  while (totals[count - 1] < totals[0] - plan.noise) count--;
  totals.fill(0);
}

function step(rules: Rules, rater: Rater): void {
  if (steps === 0) {
    if (current === 0) roundSeed = below(task.random, 1 << 30);
    chances = 0;
    rules.load(task.root, 0);
    reseed(luck, roundSeed, NONE);
    if (rules.disguise !== null) rules.disguise(task.seat, luck);
    rules.apply(candidates[current]);
  } else if (rules.toAct() === CHANCE) {
    reseed(luck, roundSeed, chances++);
    rules.apply(randomAction(rules, luck));
  } else {
    const listed = rules.list(actions, 0);
    task.work += listed;
    rules.apply(favourite(rater, actions, listed, 0, luck));
  }
  steps++;
  task.work += rater.overhead;
}

function endRound(plan: Plan): void {
  current = 0;
  if (task.work * STAGES < plan.work * stage) return;
  for (let i = 1; i < count; i++) insert(i, candidates[i], totals[i]);
  count = stage++ === STAGES ? 1 : Math.max((count + 1) >> 1, 2);
}

function resume(rules: Rules, cpu: Cpu, plan: Plan): number {
  const rater = cpu.rater;
  const pause = task.work + cpu.slice;
  if (rater === null) return task.actions[0];
  if (steps > 0) rules.load(task.paused, 0);
  while (count > 1 && task.work < pause) {
    step(rules, rater);
    if (steps < plan.depth && rules.toAct() !== NOBODY) continue;
    totals[current++] += cpu.evaluate(task.seat);
    steps = 0;
    if (current === count) endRound(plan);
  }
  rules.save(task.paused, 0);
  return count > 1 ? NONE : candidates[0];
}

/** `plan.noise` is how far below the best rating an action may be, and still be tried. */
export const ROLLOUTS: Method = { begin, resume };
