// Expectimax with alpha-beta pruning, deepened one decision at a time. Every other seat is taken for an enemy.
// The stack is explicit so that the search can stop after any action and go on in the next frame.
import { NONE } from '../machine/numbers.ts';
import { below } from '../machine/random.ts';
import { range } from '../machine/sections.ts';
import { CHANCE, MAX_ACTIONS, MAX_STATE_WORDS, NOBODY, type Rules } from './rules.ts';
import { MAX_VALUE, task, type Cpu, type Method, type Plan } from './task.ts';

const MAX_HEIGHT = 32;
const INFINITE = MAX_VALUE * 2;

interface Node {
  actor: number;
  /** Decisions still to look at, this one included. */
  depth: number;
  /** Its actions are `actions[first]` up to `actions[end]`, and `next` is the one being tried. */
  first: number;
  next: number;
  end: number;
  /** The best value so far; for chance, the weighted sum. */
  value: number;
  weight: number;
  weights: number;
  alpha: number;
  beta: number;
}

const nodes: readonly Node[] = range(MAX_HEIGHT).map(() => ({
  actor: 0,
  depth: 0,
  first: 0,
  next: 0,
  end: 0,
  value: 0,
  weight: 0,
  weights: 0,
  alpha: 0,
  beta: 0,
}));
const positions = new Int32Array(MAX_HEIGHT * MAX_STATE_WORDS);
const actions = new Int32Array(MAX_ACTIONS * 2);
/** For each height, the action that was best there last. It is tried first, since it will often cut again. */
const killers = new Int32Array(MAX_HEIGHT);
let stride = 0;
let height = 0;
let best = NONE;
/** Whether any line was cut short by depth. If none was, looking deeper would show nothing new. */
let truncated = false;

function moveToFront(node: Node, action: number): void {
  for (let i = node.first + 1; i < node.end; i++) {
    if (actions[i] !== action) continue;
    actions[i] = actions[node.first];
    actions[node.first] = action;
    return;
  }
}

function open(node: Node, actor: number, depth: number, alpha: number, beta: number): void {
  node.actor = actor;
  node.depth = depth;
  node.next = node.first;
  node.value = actor === CHANCE ? 0 : actor === task.seat ? -INFINITE : INFINITE;
  node.weights = 0;
  node.alpha = alpha;
  node.beta = beta;
}

function beginPass(depth: number): void {
  height = 0;
  truncated = false;
  open(nodes[0], task.seat, depth, -INFINITE, INFINITE);
  moveToFront(nodes[0], best);
}

function begin(rules: Rules, _cpu: Cpu, _plan: Plan): void {
  stride = rules.save(positions, 0);
  for (let i = 0; i < task.count; i++) actions[i] = task.actions[i];
  nodes[0].end = task.count;
  killers.fill(NONE);
  best = actions[0];
  beginPass(1);
}

function descend(rules: Rules, parent: Node, actor: number, depth: number): void {
  const node = nodes[++height];
  rules.save(positions, height * stride);
  node.first = parent.end;
  node.end = rules.list(actions, node.first);
  // An average cannot be bounded by one of its terms, so the window opens wide under chance.
  const bounded = parent.actor !== CHANCE && actor !== CHANCE;
  open(node, actor, depth, bounded ? parent.alpha : -INFINITE, bounded ? parent.beta : INFINITE);
  if (actor !== CHANCE) moveToFront(node, killers[height]);
}

/** Gives a node the value of the action that it was trying. */
function report(node: Node, value: number): void {
  const action = actions[node.next++];
  if (node.actor === CHANCE) {
    node.value += value * node.weight;
    node.weights += node.weight;
    return;
  }
  const mine = node.actor === task.seat;
  if (mine ? value <= node.value : value >= node.value) return;
  node.value = value;
  killers[height] = action;
  if (height === 0) best = action;
  if (mine) node.alpha = Math.max(node.alpha, value);
  else node.beta = Math.min(node.beta, value);
  if (node.alpha >= node.beta) node.next = node.end;
}

function reportWithNoise(plan: Plan, value: number): void {
  if (height > 0 || plan.noise === 0) {
    report(nodes[height], value);
    return;
  }
  report(nodes[0], value + below(task.random, plan.noise));
  // Noise could lift a mere bound over the best value, so the root needs exact ones.
  nodes[0].alpha = -INFINITE;
}

function resume(rules: Rules, cpu: Cpu, plan: Plan): number {
  const pause = task.work + cpu.slice;
  while (task.work < pause) {
    const node = nodes[height];
    if (node.next === node.end) {
      if (height > 0) {
        height--;
        reportWithNoise(plan, node.actor === CHANCE ? (node.value / node.weights) | 0 : node.value);
      } else if (node.depth < plan.depth && truncated) beginPass(node.depth + 1);
      else return best;
      continue;
    }
    // The last pass's best is tried first, so an unfinished pass has only ever improved on it.
    if (task.work++ >= plan.work) return best;
    rules.load(positions, height * stride);
    if (node.actor === CHANCE) node.weight = rules.weight(actions[node.next]);
    rules.apply(actions[node.next]);
    const actor = rules.toAct();
    // Chance that leads straight to more chance has cost someone a turn.
    const depth = node.actor !== CHANCE || actor === CHANCE ? node.depth - 1 : node.depth;
    if (actor !== NOBODY && depth > 0 && height + 1 < MAX_HEIGHT) descend(rules, node, actor, depth);
    else {
      if (actor !== NOBODY) truncated = true;
      reportWithNoise(plan, cpu.evaluate(task.seat));
    }
  }
  return NONE;
}

export const LOOKAHEAD: Method = { begin, resume };
