// Expectimax with alpha-beta pruning, deepened one decision at a time. Every other seat is taken for an enemy.
// The stack is explicit so that the search can stop after any action and go on in the next frame.
import { NONE } from '../machine/numbers.ts';
import { below } from '../machine/random.ts';
import { range } from '../machine/sections.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, MAX_ACTIONS, MAX_SEATS, NOBODY, weightOf, type Rules, type Seat } from '../rules/rules.ts';
import { indexIn, type Analysis } from './analysis.ts';
import { INFINITE, noShortcut, type Progress, type ShortcutMaker, UNFINISHED } from './shortcut.ts';
import type { Cpu, Effort, Method, Plan, Task } from './task.ts';

const MAX_HEIGHT = 32;

interface Node<State> {
  readonly state: State;
  actor: Seat;
  /** Decisions still to look at, this one included. */
  depth: number;
  /** Its actions are `actions[first]` up to `actions[end]`, and `next` is the one being tried. */
  first: number;
  next: number;
  end: number;
  /** The best value so far; for chance, the weighted sum. */
  value: number;
  weights: number;
  alpha: number;
  beta: number;
  /** The action that was best at this height last. It is tried first, since it will often cut again. */
  killer: Action;
  /** For an analysis, `value` as each seat sees it. */
  readonly values: Int32Array;
}

function newLookahead<State extends object>(
  rules: Rules<State>,
  cpu: Cpu<State>,
  task: Task<State>,
  newShortcut: ShortcutMaker<State>,
): Method {
  const { copy } = wholeValues(rules.create());
  const nodes = range(MAX_HEIGHT + 1).map((): Node<State> => ({
    state: rules.create(),
    actor: 0,
    depth: 0,
    first: 0,
    next: 0,
    end: 0,
    value: 0,
    weights: 0,
    alpha: 0,
    beta: 0,
    killer: NONE,
    values: new Int32Array(MAX_SEATS),
  }));
  const root = nodes[0];
  const actions = new Int32Array(MAX_ACTIONS * 2);
  const leaf = rules.create();
  const progress: Progress = { work: 0, truncated: false };
  const shortcut = newShortcut(progress);
  let height = 0;
  /** The depth from which lines are left to the shortcut. */
  let reach = 0;
  /** While the shortcut has a position: 1 if its values are those of the task's seat, and otherwise -1. */
  let shortcutSign = 0;

  function tryKillerFirst(node: Node<State>): void {
    for (let i = node.first + 1; i < node.end; i++) {
      if (actions[i] !== node.killer) continue;
      actions[i] = actions[node.first];
      actions[node.first] = node.killer;
      return;
    }
  }

  function open(node: Node<State>, actor: Seat, depth: number, alpha: number, beta: number): void {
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
    progress.truncated = false;
    open(root, task.seat, depth, -INFINITE, INFINITE);
    tryKillerFirst(root);
  }

  function begin(): void {
    copy(root.state, task.root);
    for (let i = 0; i < task.count; i++) actions[i] = task.actions[i];
    for (const node of nodes) node.killer = NONE;
    root.end = task.count;
    root.killer = actions[0];
    progress.work = 0;
    // An analysis needs every seat's values, and a shortcut finds only one's.
    reach = task.analysis === null ? shortcut.begin(task.root) : 0;
    shortcutSign = 0;
    beginPass(1);
  }

  function descend(parent: Node<State>, node: Node<State>, actor: Seat, depth: number): void {
    height++;
    node.first = parent.end;
    node.end = rules.list(frozen(node.state), actions, node.first);
    // An average cannot be bounded by one of its terms, so the window opens wide under chance.
    const bounded = parent.actor !== CHANCE && actor !== CHANCE;
    open(node, actor, depth, bounded ? parent.alpha : -INFINITE, bounded ? parent.beta : INFINITE);
    if (actor !== CHANCE && (bounded || depth > 1)) tryKillerFirst(node);
  }

  function takeShortcut(parent: Node<State>, state: Frozen<State>, actor: Seat, depth: number): void {
    shortcutSign = rules.turn(state) === task.seat ? 1 : -1;
    if (parent.actor === CHANCE || actor === CHANCE) shortcut.enter(state, depth, -INFINITE, INFINITE);
    else if (shortcutSign > 0) shortcut.enter(state, depth, parent.alpha, parent.beta);
    else shortcut.enter(state, depth, 0 - parent.beta, 0 - parent.alpha);
  }

  function isBetter(node: Node<State>, value: number): boolean {
    return node.actor === task.seat ? value > node.value : value < node.value;
  }

  /** Takes the values of all seats up from a child, as `report` is about to do for one. */
  function carry(analysis: Analysis, node: Node<State>, child: Node<State>, value: number, isLeaf: boolean): void {
    const action = actions[node.next];
    const weight = node.actor === CHANCE ? weightOf(rules, frozen(node.state), action) : 0;
    for (let seat = 0; seat < rules.seats(task.root); seat++) {
      const own = isLeaf
        ? cpu.evaluate(frozen(child.state), seat)
        : Math.trunc(child.values[seat] / Math.max(child.weights, 1));
      if (node === root) analysis.drafts[indexIn(analysis, action) * MAX_SEATS + seat] = own;
      else if (node.actor === CHANCE) node.values[seat] = (node.weights > 0 ? node.values[seat] : 0) + own * weight;
      else if (isBetter(node, value)) node.values[seat] = own;
    }
  }

  /** Gives a node the value of the action that it was trying. */
  function report(node: Node<State>, value: number): void {
    const action = actions[node.next++];
    if (node.actor === CHANCE) {
      const weight = weightOf(rules, frozen(node.state), action);
      node.value += value * weight;
      node.weights += weight;
      return;
    }
    if (!isBetter(node, value)) return;
    node.value = value;
    node.killer = action;
    if (node.actor === task.seat) node.alpha = Math.max(node.alpha, value);
    else node.beta = Math.min(node.beta, value);
    if (node.alpha >= node.beta) node.next = node.end;
  }

  /** Noise could lift a mere bound over the best value, and an analysis has no use for bounds, so both need exact values. */
  function reportFully(effort: Effort, node: Node<State>, child: Node<State>, value: number, isLeaf: boolean): void {
    if (task.analysis !== null) carry(task.analysis, node, child, value, isLeaf);
    report(node, node === root && effort.noise > 0 ? value + below(task.random, effort.noise) : value);
    if (effort.noise > 0 || task.analysis !== null) root.alpha = -INFINITE;
  }

  /** Most actions are tried at the last decision of a line. Those need no stack, and have a loop of their own. */
  function tryLeaves(node: Node<State>, allowed: number): void {
    const { seat } = task;
    const sign = node.actor === seat ? 1 : -1;
    const cut = sign > 0 ? node.beta : -node.alpha;
    const stop = Math.min(node.end, node.next + allowed);
    let best = Math.imul(node.value, sign);
    let next = node.next;
    while (next < stop && best < cut) {
      const action = actions[next++];
      copy(leaf, frozen(node.state));
      rules.apply(leaf, action);
      if (rules.toAct(frozen(leaf)) !== NOBODY) progress.truncated = true;
      const value = Math.imul(cpu.evaluate(frozen(leaf), seat), sign);
      if (value <= best) continue;
      best = value;
      node.killer = action;
    }
    progress.work += next - node.next;
    node.value = Math.imul(best, sign);
    node.next = best < cut ? next : node.end;
  }

  function publish(analysis: Analysis): void {
    for (let i = 0; i < analysis.count * MAX_SEATS; i++) analysis.values[i] = analysis.drafts[i];
    analysis.depth = root.depth;
  }

  /** The last pass's best is tried first, so an unfinished pass has only ever improved on it. An analysis has no values from that pass. */
  function bestSoFar(): Action {
    return task.analysis === null ? root.killer : actions[0];
  }

  /** Returns NONE if it had to stop before it had looked as deep as it may. */
  function walk(effort: Effort, pause: number): Action {
    const isPlain = effort.noise === 0 && task.analysis === null;
    for (;;) {
      let node = nodes[height];
      let child = node;
      let value: number;
      const isLeaf = node.next < node.end;
      if (shortcutSign !== 0) {
        value = shortcut.resume(pause);
        // A value that took more than the work allowed is not used: the general walk would not have reached it.
        if (value === UNFINISHED || progress.work > effort.work) return NONE;
        value = Math.imul(value, shortcutSign);
        shortcutSign = 0;
      } else if (isLeaf) {
        if (progress.work >= pause) return NONE;
        if (node.depth === 1 && node.actor !== CHANCE && isPlain) {
          tryLeaves(node, pause - progress.work);
          continue;
        }
        progress.work++;
        child = nodes[height + 1];
        copy(child.state, frozen(node.state));
        rules.apply(child.state, actions[node.next]);
        const actor = rules.toAct(frozen(child.state));
        // Chance that leads straight to more chance has cost someone a turn.
        const depth = node.actor !== CHANCE || actor === CHANCE ? node.depth - 1 : node.depth;
        if (actor !== NOBODY && depth > 0 && height + 1 < MAX_HEIGHT) {
          if (depth <= reach) takeShortcut(node, frozen(child.state), actor, depth);
          else descend(node, child, actor, depth);
          continue;
        }
        if (actor !== NOBODY) progress.truncated = true;
        value = cpu.evaluate(frozen(child.state), task.seat);
      } else if (height > 0) {
        value = node.actor === CHANCE ? Math.trunc(node.value / node.weights) : node.value;
        node = nodes[--height];
      } else {
        if (task.analysis !== null) publish(task.analysis);
        if (root.depth >= effort.depth || !progress.truncated) return root.killer;
        beginPass(root.depth + 1);
        continue;
      }
      if (isPlain) report(node, value);
      else reportFully(effort, node, child, value, isLeaf);
    }
  }

  function resume(effort: Effort): Action {
    const choice = walk(effort, Math.min(progress.work + cpu.slice, effort.work));
    task.work = Math.min(progress.work, effort.work);
    return choice === NONE && task.work === effort.work ? bestSoFar() : choice;
  }

  return { begin, resume };
}

export function lookahead<State extends object>(newShortcut: ShortcutMaker<State> = noShortcut): Plan<State>['method'] {
  return (rules, cpu, task) => newLookahead(rules, cpu, task, newShortcut);
}
