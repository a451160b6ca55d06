// What a guided search found in its earlier passes, by the path that leads there. Each pass goes over all of the last,
// and a guide's shortlist costs as much as judging it.
import { NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import { MAX_SEATS } from '../rules/rules.ts';

/** One action from one position. */
export interface Branch {
  /** The work that judging it counted for, or 0 before that; and what was found. */
  work: number;
  isOver: boolean;
  readonly values: Int32Array;
  /** The branches that go on from it, or NONE before they are listed; and the work that listing counted for. */
  first: number;
  end: number;
  listing: number;
}

/** A branch has the number of its place in the search's list of actions. Those from `size` on are not kept. */
export interface Tree {
  size: number;
  readonly branches: readonly Branch[];
}

/** Build time only. */
export function newTree(room: number): Tree {
  const branches = range(room).map((): Branch => ({
    work: 0,
    isOver: false,
    values: new Int32Array(MAX_SEATS),
    first: NONE,
    end: 0,
    listing: 0,
  }));
  return { size: 0, branches };
}

/** Keeps the branches from `first` up to `end`, if they come next and there is room. Says whether it did. */
export function grow(tree: Tree, first: number, end: number): boolean {
  if (first !== tree.size || end > tree.branches.length) return false;
  for (let at = first; at < end; at++) {
    tree.branches[at].work = 0;
    tree.branches[at].first = NONE;
  }
  tree.size = end;
  return true;
}
