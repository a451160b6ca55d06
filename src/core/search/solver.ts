// Works an ending out exactly: every action, to the end of the game, or of a last turn that nobody else can touch.
import { hasBit, NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import { type Frozen, frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { newMemory } from './memory.ts';

/** What a game says of its endings. They have no chance in them, and one seat or two. */
export interface Endgame<State> {
  readonly isNear: (state: Frozen<State>) => boolean;
  /** As a judge's `Naming`, for all that the rest of the game depends on. */
  readonly write: (state: Frozen<State>, key: Int32Array) => number;
  /** The aim is a score, and a line ends with the seat's turn. Otherwise it is to win, and the rival answers. */
  readonly isForScore: boolean;
  /** At the end of a line: the seat's final score, or its Fate. */
  readonly worthOf: (state: Frozen<State>, seat: Seat) => number;
  /** The actions that may be tried before it gives up, and those that fit in one frame on a Wii. */
  readonly work: number;
  readonly slice: number;
}

/** Where the aim is to win. */
export enum Fate {
  Loss,
  Tie,
  Win,
}

export function fateOf(winners: number, seat: Seat): Fate {
  return winners === 1 << seat ? Fate.Win : hasBit(winners, seat) ? Fate.Tie : Fate.Loss;
}

export interface Solver<State> {
  /** Says whether there is an ending to work on. */
  readonly begin: (state: Frozen<State>) => boolean;
  /** One slice. Says whether it has finished, or given up. */
  readonly resume: () => boolean;
  /** The Fate or the score that an action leads to with the best play, or NONE if that is not known. */
  readonly worthOf: (action: Action) => number;
}

const MOST_HEIGHT = 24;
const MOST_ROOTS = 128;
/** For the actions of all the positions on a line. The last must have room for its list. */
const ROOM = 1024;
const LONGEST_LIST = 256;

interface Node<State> {
  readonly state: State;
  isOwn: boolean;
  next: number;
  end: number;
  worth: number;
}

/** Build time only. */
export function newSolver<State extends object>(
  rules: Rules<State>,
  endgame: Endgame<State> | undefined,
): Solver<State> {
  if (!endgame) return { begin: (_state) => false, resume: () => true, worthOf: (_action) => NONE };
  const { isNear, write, isForScore, worthOf, work: mostWork, slice } = endgame;
  const { copy } = wholeValues(rules.create());
  const nodes = range(MOST_HEIGHT + 1).map((): Node<State> => ({
    state: rules.create(),
    isOwn: true,
    next: 0,
    end: 0,
    worth: 0,
  }));
  const [root] = nodes;
  const actions = new Int32Array(ROOM + LONGEST_LIST);
  const worths = new Int32Array(MOST_ROOTS);
  const remembered = new Int32Array(1);
  const memory = newMemory();
  let seat = 0;
  let height = 0;
  let work = 0;
  let isSolved = false;

  function open(node: Node<State>, first: number): void {
    node.isOwn = rules.toAct(frozen(node.state)) === seat;
    node.next = first;
    node.end = rules.list(frozen(node.state), actions, first);
    node.worth = NONE;
  }

  /** NONE if it has yet to be worked out. */
  function knownWorth(state: Frozen<State>): number {
    if (isForScore ? rules.toAct(state) !== seat : rules.toAct(state) === NOBODY) return worthOf(state, seat);
    write(state, memory.key);
    return memory.recall(remembered) > 0 ? remembered[0] : NONE;
  }

  function report(node: Node<State>, worth: number): void {
    if (node === root) worths[node.next] = worth;
    node.next++;
    if (node.worth === NONE || worth > node.worth === node.isOwn) node.worth = worth;
    if (node !== root && !isForScore && worth === (node.isOwn ? Fate.Win : Fate.Loss)) node.next = node.end;
  }

  function ascend(node: Node<State>): void {
    if (knownWorth(frozen(node.state)) === NONE) {
      remembered[0] = node.worth;
      memory.remember(remembered, 1);
    }
    report(nodes[--height], node.worth);
  }

  function tryNext(node: Node<State>): void {
    const child = nodes[height + 1];
    copy(child.state, frozen(node.state));
    rules.apply(child.state, actions[node.next]);
    work++;
    const worth = knownWorth(frozen(child.state));
    if (worth !== NONE) report(node, worth);
    else if (++height === MOST_HEIGHT || node.end > ROOM) work = mostWork;
    else open(child, node.end);
  }

  return {
    begin(state) {
      isSolved = false;
      if (!isNear(state)) return false;
      copy(root.state, state);
      seat = rules.toAct(state);
      height = work = 0;
      memory.forget(write(state, memory.key), 1);
      open(root, 0);
      return root.end <= MOST_ROOTS;
    },
    resume() {
      for (const pause = work + slice; work < pause && work < mostWork && !isSolved;) {
        const node = nodes[height];
        if (node.next < node.end) tryNext(node);
        else if (height > 0) ascend(node);
        else isSolved = true;
      }
      return isSolved || work >= mostWork;
    },
    worthOf(action) {
      for (let i = 0; isSolved && i < root.end; i++) if (actions[i] === action) return worths[i];
      return NONE;
    },
  };
}
