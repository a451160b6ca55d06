// Runs a CPU player a slice at a time. It counts work, never time, so its answer is the same on every platform.
import { NONE } from '../machine/numbers.ts';
import { below, reseed } from '../machine/random.ts';
import { MAX_STATE_WORDS, type Rules } from './rules.ts';
import { Level, task, type Cpu } from './task.ts';

/** The true position, put back after every slice. */
const actual = new Int32Array(MAX_STATE_WORDS);
let answer = NONE;

/** `stream` picks the random numbers for this decision, such as the number of actions so far. */
export function beginThinking(rules: Rules, cpu: Cpu, wanted: Level, seed: number, stream: number): void {
  task.level = wanted;
  task.seat = rules.toAct();
  task.work = 0;
  reseed(task.random, ~seed, stream);
  rules.save(actual, 0);
  if (rules.disguise !== null) rules.disguise(task.seat, task.random);
  rules.save(task.root, 0);
  task.count = rules.list(task.actions, 0);
  for (let i = task.count - 1; i > 0; i--) {
    const other = below(task.random, i + 1);
    const action = task.actions[i];
    task.actions[i] = task.actions[other];
    task.actions[other] = action;
  }
  answer = task.level === Level.Random || task.count === 1 ? task.actions[0] : NONE;
  if (answer === NONE) cpu.plans[task.level - Level.Easy].method.begin(rules, cpu, cpu.plans[task.level - Level.Easy]);
  rules.load(actual, 0);
}

/** One slice. Returns the chosen action, or NONE while there is more to do. */
export function think(rules: Rules, cpu: Cpu): number {
  if (answer !== NONE) return answer;
  const plan = cpu.plans[task.level - Level.Easy];
  answer = plan.method.resume(rules, cpu, plan);
  rules.load(actual, 0);
  return answer;
}

/** The whole decision at once, where there is no picture to keep moving. */
export function decide(rules: Rules, cpu: Cpu, wanted: Level, seed: number, stream: number): number {
  beginThinking(rules, cpu, wanted, seed, stream);
  while (think(rules, cpu) === NONE);
  return answer;
}
