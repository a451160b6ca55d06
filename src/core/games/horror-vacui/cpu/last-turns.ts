// The lookahead's shortcut through the last two turns of a line, where nearly all its work is.
// Nothing is pruned under a draw, so the order of the moves does not matter, and they need no list.
import { countBits } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { INFINITE, type Progress, type Shortcut } from '../../../search/shortcut.ts';
import {
  Card,
  EARTH,
  LARGE_BOARD,
  place,
  type Position,
  react,
  RULES,
  sacrificeTargets,
  type State,
  WATER,
  WEIGHTS,
} from '../rules.ts';
import { evaluate } from './worth.ts';

const ALL_WEIGHTS = WEIGHTS.reduce((sum, weight) => sum + weight, 0);

/**
 * Here the seat to play is always Earth, which saves asking at every move. The sets are copied one by one so that the
 * C compiler can keep them in registers, and masked so that it knows their width.
 */
function seatAsEarth(to: State, from: Position, seat: Seat): void {
  to.turn = EARTH;
  to.empty = from.empty & LARGE_BOARD;
  to.normal = from.normal & LARGE_BOARD;
  to.hot = from.hot & LARGE_BOARD;
  to.cold = from.cold & LARGE_BOARD;
  to.earth = seat === EARTH ? from.earth : ~from.earth;
}

/** What a turn that Earth has just played is worth to Earth. */
type Outcome = (state: Position) => number;

/** Makes the function that gives the worth of `before` to the seat about to draw, Earth. Build time only. */
function newTurn(progress: Progress, before: State, outcome: Outcome): () => number {
  const after = RULES.create();

  function draw(card: Card): void {
    seatAsEarth(after, before, EARTH);
    after.hand = card;
  }

  /** Each card has a function of its own, in which the C compiler drops all that the card does not do. */
  const bestWith = (card: Card) => (): number => {
    draw(card);
    const targets = sacrificeTargets(after);
    let best = -INFINITE;
    progress.work += countBits((before.empty | targets) & LARGE_BOARD);
    for (let left = before.empty & LARGE_BOARD; left !== 0; left &= left - 1) {
      draw(card);
      place(after, left & ~(left - 1));
      best = Math.max(best, outcome(after));
    }
    for (let left = targets; left !== 0; left &= left - 1) {
      draw(card);
      react(after, left & ~(left - 1), card);
      best = Math.max(best, outcome(after));
    }
    return best;
  };
  const [withNormal, withHot, withCold] = [bestWith(Card.Normal), bestWith(Card.Hot), bestWith(Card.Cold)];

  return () => {
    progress.work += WEIGHTS.length;
    let sum = withNormal() * WEIGHTS[Card.Normal] + withHot() * WEIGHTS[Card.Hot] + withCold() * WEIGHTS[Card.Cold];
    for (let event = Card.IceAge; event <= Card.Inferno; event++) {
      draw(event);
      react(after, LARGE_BOARD, event);
      sum += outcome(after) * WEIGHTS[event];
    }
    return (sum / ALL_WEIGHTS) | 0;
  };
}

/** It never pauses: two turns on the large board are at most 6,240 actions. */
export function lastTurns(progress: Progress): Shortcut<State> {
  const [last, lastButOne] = [RULES.create(), RULES.create()];
  const playLast = newTurn(progress, last, (state) => evaluate(state, EARTH));
  const lastTurn = (): number => {
    // An event fills no cell, so at least those lines are left unfinished.
    progress.truncated = true;
    return playLast();
  };
  const lastTwoTurns = newTurn(progress, lastButOne, (state) => {
    if (state.empty === 0) return evaluate(state, EARTH);
    seatAsEarth(last, state, WATER);
    return 0 - lastTurn();
  });
  let turns = 0;
  return {
    // It knows only the odds of the endless deck.
    begin: (root) => (root.deck === 0 ? 2 : 0),
    enter(state, depth) {
      turns = depth;
      seatAsEarth(depth === 1 ? last : lastButOne, state, state.turn);
    },
    resume: () => (turns === 1 ? lastTurn() : lastTwoTurns()),
  };
}
