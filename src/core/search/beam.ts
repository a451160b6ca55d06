// The master's search. At each decision the judge looks at every action, and only the few best are followed further.
// Each seat takes what is best for itself. It deepens one decision at a time, and can stop after any action.
// Work decides how far it looks, and is the same whether a position is judged or recalled. Cycles decide when it pauses.
import { clamp, NONE } from '../machine/numbers.ts';
import { below } from '../machine/random.ts';
import { range } from '../machine/sections.ts';
import { type Frozen, frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, MAX_ACTIONS, MAX_SEATS, NOBODY, type Rules, type Seat, weightOf } from '../rules/rules.ts';
import { MAX_HEIGHT, newAppraiser } from './appraiser.ts';
import type { Comparison } from './comparison.ts';
import { CERTAIN, FRAME_CYCLES } from './judge.ts';
import type { Cpu, Effort, Method, Plan, Task } from './task.ts';
import { grow, newTree } from './tree.ts';

const MAX_WIDTH = 12;
/** Chance with more outcomes than this is left to the judge. */
const MOST_OUTCOMES = 8;
/** What a guide costs: so much for a position, and one for every eight actions. */
const SURVEY_WORK = 2;
const RATINGS_SHIFT = 3;
/** Enough for a guided search that has its usual work. */
const TREE_BRANCHES = 768;
/** What it takes to read a branch of the tree, and to go down one. */
const BRANCH_CYCLES = 400;
const DESCENT_CYCLES = 3000;
/** Making a position and listing its actions takes about as long as this many recalls. */
const DESCENT_RECALLS = 2;
/** To come as deep as a hint did, a comparison may take so many times the usual work. */
const OVERTIME = 4;
const INFINITE = 1 << 28;
/** A wavering rival's worst action is this many times halved. */
const MOST_HALVINGS = 6;

export interface Beam<State> {
  /** How many actions to follow, by the number of decisions before. The last holds from there on. */
  readonly widths: readonly number[];
  /** In their place with more than two seats, where nothing can be cut and a round takes longer. */
  readonly crowdWidths?: readonly number[];
  /** With more than two seats, rivals are expected to go by `evaluate` too, with this weight: they are not all masters. */
  readonly habit?: number;
  /**
   * With more than two seats, a rival may take any of its best few actions: one that is worse by this is half as likely.
   * At 0 it takes its very best. Counting on that can make a deeper search play worse.
   */
  readonly wavering?: (state: Frozen<State>) => number;
  /** Whether there is time only to judge each action where it leads at once. A comparison takes no notice. */
  readonly isHurried?: (state: Frozen<State>) => boolean;
  /** Up to this is added at random to each action's chance, so that no two games open alike. A comparison takes no notice. */
  readonly whim?: (state: Frozen<State>) => number;
  /** An action that looks worse than the best by more than this is not followed. */
  readonly margin: number;
  /** Where there are too many actions to judge, rules of thumb pick some. */
  readonly guide: Guide<State> | null;
  /** How many branches a guided search keeps from one pass to the next. */
  readonly branches?: number;
  /** The cycles that it takes to list that many actions and pick from them. Without this, that goes by the judge's `slice`. */
  readonly guideCycles?: (actions: number) => number;
}

/** Moves the actions that are worth judging to the front, gives each a bonus, and returns their end. */
export type Guide<State> = (
  state: Frozen<State>,
  actions: Int32Array,
  first: number,
  end: number,
  bonuses: Int32Array,
) => number;

/** An action that is being followed, and what it has been found to be worth. */
interface Line {
  action: Action;
  /** Its branch of the tree, or NONE. */
  branch: number;
  bonus: number;
  /** To the seat that acts, with the bonus. */
  merit: number;
  readonly values: Int32Array;
}

interface Node<State> {
  readonly state: State;
  actor: Seat;
  /** Decisions before this one, and those still to look at, this one included. */
  level: number;
  depth: number;
  /** Its actions are `actions[first]` up to `actions[end]`, and `next` is the first that has not been judged. */
  first: number;
  next: number;
  end: number;
  /** Whether its actions are branches of the tree. */
  isKept: boolean;
  /** Best first. The first `followed` have been searched. */
  readonly lines: readonly Line[];
  kept: number;
  followed: number;
  /** The merit of the best line so far, and its values; for chance, the weighted sums. */
  merit: number;
  readonly values: Int32Array;
  weights: number;
  /** With two seats: the merit that the actor is sure of elsewhere, and that at which the other would not come here. */
  floor: number;
  ceiling: number;
  /** The action that was best at this height last. It is judged first, since it will often cut again. */
  killer: Action;
}

function newLine(): Line {
  return { action: NONE, branch: NONE, bonus: 0, merit: 0, values: new Int32Array(MAX_SEATS) };
}

const { copy: copyLine } = wholeValues(newLine());

/** Scratch for one step, so all searches can share it. */
const trial = newLine();

/** Puts `trial` in its place among the lines before `at`. The one at `at` is lost. */
function insert(lines: readonly Line[], at: number): void {
  let place = at;
  for (; place > 0 && lines[place - 1].merit < trial.merit; place--) copyLine(lines[place], lines[place - 1]);
  copyLine(lines[place], trial);
}

function newBeam<State extends object>(
  shape: Beam<State>,
  rules: Rules<State>,
  { judge, evaluate }: Cpu<State>,
  task: Task<State>,
): Method {
  const { margin } = shape;
  const habit = shape.habit ?? 0;
  const crowdWidths = shape.crowdWidths ?? shape.widths;
  const isGuided = shape.guide !== null;
  const { copy } = wholeValues(rules.create());
  const nodes = range(MAX_HEIGHT + 1).map((): Node<State> => ({
    state: rules.create(),
    actor: 0,
    level: 0,
    depth: 0,
    first: 0,
    next: 0,
    end: 0,
    isKept: false,
    lines: range(MAX_WIDTH + 1).map(newLine),
    kept: 0,
    followed: 0,
    merit: 0,
    values: new Int32Array(MAX_SEATS),
    weights: 0,
    floor: 0,
    ceiling: 0,
    killer: NONE,
  }));
  const root = nodes[0];
  const actions = new Int32Array(MAX_ACTIONS * 2);
  const bonuses = new Int32Array(isGuided ? MAX_ACTIONS * 2 : 1);
  const appraiser = newAppraiser(rules, judge, task);
  const tree = newTree(isGuided ? (shape.branches ?? TREE_BRANCHES) : 1);

  let height = 0;
  let seats = 0;
  /** The only seat whose worth can change, or NONE. */
  let only = NONE;
  /** Whether any line was cut short by depth. If none was, looking deeper would show nothing new. */
  let truncated = false;
  let best: Action = NONE;
  let whim = 0;
  let wavering = 0;
  /** What this frame has taken so far, and what a unit of work takes where nothing better is known. */
  let cycles = 0;
  let unitCycles = 0;

  function branchOf(node: Node<State>, at: number): number {
    return isGuided && node.isKept ? at : NONE;
  }

  function open(node: Node<State>, depth: number, floor: number, ceiling: number): void {
    node.depth = depth;
    node.followed = 0;
    node.merit = -INFINITE;
    node.weights = 0;
    node.floor = floor;
    node.ceiling = ceiling;
  }

  function gather(node: Node<State>, end: number): void {
    node.next = node.first;
    node.end = end;
    node.kept = 0;
    if (node.actor === CHANCE) return;
    if (shape.guide !== null) {
      const work = SURVEY_WORK + ((end - node.first) >> RATINGS_SHIFT);
      task.work += work;
      cycles += shape.guideCycles?.(end - node.first) ?? work * unitCycles;
      node.end = shape.guide(frozen(node.state), actions, node.first, end, bonuses);
      return;
    }
    for (let i = node.first + 1; i < end; i++) {
      if (actions[i] !== node.killer) continue;
      actions[i] = actions[node.first];
      actions[node.first] = node.killer;
    }
  }

  /** A guide may have left one of the two out. */
  function restorePair({ better, other }: Comparison): void {
    if (!isGuided || root.end > 1) return;
    [actions[1], bonuses[1]] = [actions[0] === better ? other : better, 0];
    root.end = 2;
  }

  function begin(): void {
    seats = rules.seats(task.root);
    only = judge.isApart(task.root) ? task.seat : NONE;
    unitCycles = Math.ceil(FRAME_CYCLES / judge.slice(task.root));
    appraiser.begin(only, unitCycles);
    for (const node of nodes) node.killer = NONE;
    copy(root.state, task.root);
    for (let i = 0; i < task.count; i++) actions[i] = task.actions[i];
    height = 0;
    truncated = false;
    best = NONE;
    whim = shape.whim?.(task.root) ?? 0;
    if (task.comparison !== null) [task.comparison.whim, whim] = [whim, 0];
    wavering = shape.wavering?.(task.root) ?? 0;
    root.actor = task.seat;
    open(root, 1, -INFINITE, INFINITE);
    gather(root, task.count);
    if (task.comparison !== null) restorePair(task.comparison);
    tree.size = 0;
    root.isKept = isGuided && grow(tree, 0, root.end);
  }

  /** Makes the position after an action in the node above. */
  function childOf(node: Node<State>, action: Action): Node<State> {
    const child = nodes[height + 1];
    copy(child.state, frozen(node.state));
    rules.apply(child.state, action);
    child.actor = rules.toAct(frozen(child.state));
    return child;
  }

  function isRival(node: Node<State>): boolean {
    return seats > 2 && node.actor !== task.seat && node.actor !== CHANCE;
  }

  function wavers(node: Node<State>): boolean {
    return wavering > 0 && isRival(node);
  }

  /** Into `trial`, if an earlier pass has judged that branch. */
  function reread(at: number): boolean {
    if (!isGuided || at === NONE || tree.branches[at].work === 0) return false;
    const { work, values } = tree.branches[at];
    task.work += work;
    cycles += BRANCH_CYCLES;
    for (let seat = 0; seat < seats; seat++) trial.values[seat] = values[seat];
    return true;
  }

  function appraiseBranch(child: Node<State>, at: number): void {
    const before = task.work;
    cycles += appraiser.appraise(frozen(child.state), child.actor, height, trial.values);
    if (!isGuided || at === NONE) return;
    const branch = tree.branches[at];
    branch.work = task.work - before;
    branch.isOver = child.actor === NOBODY;
    for (let seat = 0; seat < seats; seat++) branch.values[seat] = trial.values[seat];
  }

  function weigh(node: Node<State>, action: Action, at: number, bonus: number): void {
    trial.bonus = bonus;
    // The tree does not keep what a rival's habit adds.
    const isHabitual = habit > 0 && isRival(node);
    if (!isHabitual && reread(at)) truncated ||= !tree.branches[at].isOver;
    else {
      const child = childOf(node, action);
      if (child.actor !== NOBODY) truncated = true;
      appraiseBranch(child, at);
      if (isHabitual) trial.bonus += evaluate(frozen(child.state), node.actor) * habit;
    }
    trial.action = action;
    trial.branch = at;
    trial.merit = trial.values[node.actor] + trial.bonus;
  }

  function offer(node: Node<State>): void {
    if (trial.merit <= node.merit) return;
    node.merit = trial.merit;
    node.killer = trial.action;
    for (let seat = 0; seat < seats; seat++) node.values[seat] = trial.values[seat];
    if (node.merit < node.ceiling) return;
    node.next = node.end;
    node.followed = node.kept;
  }

  function judgeNext(node: Node<State>): void {
    const at = node.next++;
    const bonus = (isGuided ? bonuses[at] : 0) + (node === root && whim > 0 ? below(task.random, whim) : 0);
    weigh(node, actions[at], branchOf(node, at), bonus);
    if (node.depth === 1 && node !== root && !wavers(node)) {
      offer(node);
      return;
    }
    const widths = seats > 2 ? crowdWidths : shape.widths;
    const width = widths[Math.min(node.level, widths.length - 1)];
    if (node.kept < width) insert(node.lines, node.kept++);
    else if (trial.merit > node.lines[width - 1].merit) insert(node.lines, width - 1);
    if (node.next === node.end && node !== root) prune(node);
  }

  function prune(node: Node<State>): void {
    while (node.lines[node.kept - 1].merit < node.lines[0].merit - margin) node.kept--;
  }

  /** Gives a node the values, in `trial`, of the action that it was following. */
  function report(node: Node<State>): void {
    if (node.actor === CHANCE) {
      const weight = weightOf(rules, frozen(node.state), actions[node.next++]);
      for (let seat = 0; seat < seats; seat++)
        node.values[seat] = (node.weights > 0 ? node.values[seat] : 0) + trial.values[seat] * weight;
      node.weights += weight;
      return;
    }
    const line = node.lines[node.followed++];
    trial.action = line.action;
    trial.branch = line.branch;
    trial.bonus = line.bonus;
    trial.merit = trial.values[node.actor] + line.bonus;
    copyLine(line, trial);
    offer(node);
  }

  /** Gives a child the actions that the branch `at` leads to. Says whether there are few enough to follow. */
  function unfold(node: Node<State>, child: Node<State>, at: number): boolean {
    if (isGuided && at !== NONE && tree.branches[at].first !== NONE) {
      const { first, end, listing } = tree.branches[at];
      task.work += listing;
      cycles += DESCENT_CYCLES;
      child.first = child.next = first;
      child.end = end;
      child.kept = 0;
      child.isKept = true;
      return true;
    }
    const before = task.work;
    child.first = Math.max(node.end, tree.size);
    const end = rules.list(frozen(child.state), actions, child.first);
    if (child.actor === CHANCE && end - child.first > MOST_OUTCOMES) return false;
    gather(child, end);
    child.isKept = isGuided && at !== NONE && grow(tree, child.first, child.end);
    if (!child.isKept) return true;
    const branch = tree.branches[at];
    branch.first = child.first;
    branch.end = child.end;
    branch.listing = task.work - before;
    return true;
  }

  /** Goes down into the position after an action. If it is to be judged as it stands, says so instead. */
  function descend(node: Node<State>, action: Action, at: number): boolean {
    const child = childOf(node, action);
    const { actor } = child;
    if (judge.naming !== null) cycles += judge.naming.cycles(task.root) * DESCENT_RECALLS;
    // Chance that leads straight to more chance has cost someone a turn.
    const depth = node.actor !== CHANCE || actor === CHANCE ? node.depth - 1 : node.depth;
    if (actor === NOBODY || (only !== NONE && actor !== only) || height + 2 > MAX_HEIGHT) return false;
    truncated ||= depth === 0;
    if (depth === 0 || node.end > MAX_ACTIONS || !unfold(node, child, at)) return false;
    height++;
    child.level = node.actor === CHANCE ? node.level : node.level + 1;
    // An average cannot be bounded by one of its terms, and a comparison has no use for bounds.
    const isBounded = seats === 2 && !isGuided && node.actor !== CHANCE && (node !== root || task.comparison === null);
    const floor = Math.max(node.floor, node.merit) - node.lines[node.followed].bonus;
    if (!isBounded) open(child, depth, -INFINITE, INFINITE);
    else if (actor === node.actor) open(child, depth, floor, node.ceiling);
    else open(child, depth, CERTAIN - node.ceiling, CERTAIN - floor);
    return true;
  }

  function follow(node: Node<State>): void {
    const line = node.lines[node.followed];
    const at = node.actor === CHANCE ? branchOf(node, node.next) : line.branch;
    if (descend(node, node.actor === CHANCE ? actions[node.next] : line.action, at)) return;
    if (node.actor !== CHANCE) copyLine(trial, line);
    else if (reread(at)) cycles += DESCENT_CYCLES;
    else appraiseBranch(nodes[height + 1], at);
    report(node);
  }

  /** Gives a rival's node the weighted sums of its lines, as chance has of its outcomes. */
  function blend(node: Node<State>): void {
    let most = -INFINITE;
    for (let i = 0; i < node.kept; i++) most = Math.max(most, node.lines[i].merit);
    node.values.fill(0);
    for (let i = 0; i < node.kept; i++) {
      const { merit, values } = node.lines[i];
      const weight = (1 << MOST_HALVINGS) >> Math.min(Math.trunc((most - merit) / wavering), MOST_HALVINGS);
      for (let seat = 0; seat < seats; seat++) node.values[seat] += values[seat] * weight;
      node.weights += weight;
    }
  }

  function ascend(node: Node<State>): void {
    if (wavers(node)) blend(node);
    for (let seat = 0; seat < seats; seat++)
      trial.values[seat] = node.weights > 0 ? Math.trunc(node.values[seat] / node.weights) : node.values[seat];
    report(nodes[--height]);
  }

  /** Says whether to look deeper. A lead counts only as far as the values and the guide's bonuses both bear it out. */
  function endComparing(comparison: Comparison, effort: Effort): boolean {
    const first = Number(root.lines[0].action !== comparison.better);
    const [better, other] = [root.lines[first], root.lines[1 - first]];
    const [worth, rest] = [better.values[task.seat], other.values[task.seat]];
    // The search adds a little for a lead, which is no part of a chance.
    const lead = seats === 1 ? worth - rest : clamp(worth, 0, CERTAIN) - clamp(rest, 0, CERTAIN);
    const gap = Math.max(Math.min(lead, better.merit - other.merit), 0);
    if (root.depth <= Math.max(comparison.depth, 1) || gap < comparison.gap)
      [comparison.gap, comparison.worth, comparison.lead] = [gap, worth, lead];
    if (root.depth < comparison.depth) return truncated;
    return comparison.gap >= comparison.noise && truncated && root.depth < effort.depth && task.work * 2 < effort.work;
  }

  /** Says whether another is worth starting: it would take several times the work of all before it. */
  function endPass(effort: Effort): boolean {
    for (let i = 1; i < root.kept; i++) {
      copyLine(trial, root.lines[i]);
      insert(root.lines, i);
    }
    best = root.lines[0].action;
    task.depth = root.depth;
    if (task.comparison !== null) return endComparing(task.comparison, effort);
    prune(root);
    if (shape.isHurried?.(task.root) ?? false) return false;
    return root.kept > 1 && truncated && root.depth < effort.depth && task.work * 2 < effort.work;
  }

  function resume(effort: Effort): Action {
    for (cycles = 0; cycles < FRAME_CYCLES;) {
      const node = nodes[height];
      // The last pass's best is followed first, so an unfinished pass has only ever improved on it.
      if (best !== NONE && task.work >= effort.work * (root.depth <= (task.comparison?.depth ?? 0) ? OVERTIME : 1))
        return root.followed > 0 ? root.killer : best;
      if (node.actor !== CHANCE && node.next < node.end) judgeNext(node);
      else if (node.actor === CHANCE ? node.next < node.end : node.followed < node.kept && node.depth > 1) follow(node);
      else if (height > 0) ascend(node);
      else if (!endPass(effort)) return best;
      else {
        truncated = false;
        open(root, root.depth + 1, -INFINITE, INFINITE);
      }
    }
    return NONE;
  }

  return { begin, resume };
}

export function beam<State extends object>(shape: Beam<State>): Plan<State>['method'] {
  return (rules, cpu, task) => newBeam(shape, rules, cpu, task);
}
