// The lookahead's shortcut in a duel: alpha-beta for everything below the root, with the general walk's order of moves.
import { NONE } from '../../../../machine/numbers.ts';
import { range } from '../../../../machine/sections.ts';
import { INFINITE, type Progress, type Shortcut, UNFINISHED } from '../../../../search/shortcut.ts';
import { type State, termsOf } from '../../rules/state.ts';
import { listMoves, MAX_MOVES, play } from './moves.ts';
import { type Duel, isDuel, isOver, newDuel, readDuel, worthOf } from './position.ts';

/** More than any level looks below its root, so that one height always has one killer. */
const MAX_DEPTH = 8;

/** One decision of the line that is being followed. Its values are for the seat to act there. */
interface Ply {
  readonly duel: Duel;
  readonly moves: Int16Array;
  count: number;
  /** The move being tried. */
  next: number;
  best: number;
  alpha: number;
  beta: number;
  /** The move that was best at this height last. */
  killer: number;
}

export function duelSearch(progress: Progress): Shortcut<State> {
  const plies = range(MAX_DEPTH).map((): Ply => ({
    duel: newDuel(),
    moves: new Int16Array(MAX_MOVES),
    count: 0,
    next: 0,
    best: 0,
    alpha: 0,
    beta: 0,
    killer: NONE,
  }));
  const leaf = newDuel();
  let [spends, openEdges] = [false, false];
  let height = 0;
  /** The height of a line's last decision. */
  let top = 0;

  function open(ply: Ply, alpha: number, beta: number): void {
    const { moves, killer } = ply;
    const count = listMoves(ply.duel, moves, spends, openEdges);
    ply.count = count;
    ply.next = 0;
    ply.best = -INFINITE;
    ply.alpha = alpha;
    ply.beta = beta;
    for (let i = 1; i < count; i++) {
      if (moves[i] !== killer) continue;
      moves[i] = moves[0];
      moves[0] = killer;
      return;
    }
  }

  function report(ply: Ply, value: number): void {
    const move = ply.moves[ply.next++];
    if (value <= ply.best) return;
    ply.best = value;
    ply.killer = move;
    ply.alpha = Math.max(ply.alpha, value);
    if (value >= ply.beta) ply.next = ply.count;
  }

  /** Most moves are tried at the last decision of a line. Each edition has its own loop for those. */
  const leafLoop =
    (isSpending: boolean) =>
    (ply: Ply): void => {
      const { duel, moves, count, beta } = ply;
      let best = -INFINITE;
      let next = 0;
      while (next < count && best < beta) {
        const move = moves[next++];
        play(leaf, duel, move, isSpending, openEdges);
        if (!isOver(leaf)) progress.truncated = true;
        const value = 0 - worthOf(leaf, isSpending);
        if (value <= best) continue;
        best = value;
        ply.killer = move;
      }
      progress.work += next;
      ply.best = best;
      ply.next = count;
    };
  const [tryClassicLeaves, trySpendingLeaves] = [leafLoop(false), leafLoop(true)];

  function tryNext(ply: Ply): void {
    const child = plies[height + 1];
    progress.work++;
    play(child.duel, ply.duel, ply.moves[ply.next], spends, openEdges);
    if (isOver(child.duel)) report(ply, 0 - worthOf(child.duel, spends));
    else {
      open(child, 0 - ply.beta, 0 - ply.alpha);
      height++;
    }
  }

  return {
    begin(root) {
      spends = termsOf(root).spendsHexes;
      openEdges = root.openEdges;
      for (const ply of plies) ply.killer = NONE;
      return isDuel(root) ? MAX_DEPTH : 0;
    },
    enter(state, depth, alpha, beta) {
      height = 0;
      top = depth - 1;
      readDuel(plies[0].duel, state);
      open(plies[0], alpha, beta);
    },
    resume(pause) {
      for (;;) {
        const ply = plies[height];
        if (ply.next === ply.count) {
          if (height === 0) return ply.best;
          report(plies[--height], 0 - ply.best);
        } else if (progress.work >= pause) return UNFINISHED;
        else if (height < top) tryNext(ply);
        else if (spends) trySpendingLeaves(ply);
        else tryClassicLeaves(ply);
      }
    },
  };
}
