// Why a move in Storm Clouds is good, in words.
import { beginClauses, clause, endClauses, sayNumber } from '../../../kit/clauses.ts';
import { say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { WAYS } from '../rules/board.ts';
import { countBreaths } from '../rules/groups.ts';
import { RULES } from '../rules/index.ts';
import { boardOf, clearSky, EMPTY, Ending, ownerOf, type Position } from '../rules/state.ts';
import { Act, destinationOf } from '../rules/verbs.ts';
import { SEAT_NAMES } from './art.ts';

const TIGHT = 3;

function rivalStones(state: Position, seat: Seat): number {
  return state.stones.reduce((sum, stones) => sum + stones, 0) - state.stones[seat];
}

function rivalSky(state: Position, seat: Seat): number {
  let sky = 0;
  for (let other = 0; other < state.players; other++) if (other !== seat) sky += clearSky(state, other);
  return sky;
}

/** Of the groups beside a hex that are the seat's, or else a rival's: the stone whose group has the fewest breaths, or NONE. */
function tightestBeside(state: Position, hex: number, seat: Seat, isOwn: boolean): number {
  let [tightest, least] = [NONE, TIGHT];
  for (let way = 0; way < WAYS; way++) {
    const next = boardOf(state).beyond[hex * WAYS + way];
    const owner = next === NONE ? EMPTY : ownerOf(state, next);
    if (owner === EMPTY || (owner === seat) !== isOwn || countBreaths(state, owner, next) >= least) continue;
    [tightest, least] = [next, countBreaths(state, owner, next)];
  }
  return tightest;
}

function sayHexes(count: number): void {
  sayNumber(count);
  say` hex${count === 1 ? '' : 'es'}`;
}

export function explain(state: Position, after: Position, action: Action): void {
  const seat = state.turn;
  const to = destinationOf(action);
  const taken = rivalStones(state, seat) - rivalStones(after, seat);
  const pressed = tightestBeside(after, to, seat, false);
  const eased = tightestBeside(state, to, seat, true);
  const claimed = clearSky(after, seat) - clearSky(state, seat);
  const denied = rivalSky(state, seat) - rivalSky(after, seat);
  beginClauses();
  if (clause(after.ending !== Ending.None && RULES.winners(after) === 1 << seat)) say`wins the sky`;
  if (clause(taken > 0)) {
    say`takes `;
    sayNumber(taken);
    say` stone${taken === 1 ? '' : 's'}`;
  }
  if (clause(eased !== NONE && countBreaths(after, seat, to) > countBreaths(state, seat, eased)))
    say`gives a cramped group of yours air`;
  if (clause(pressed !== NONE)) {
    say`leaves a group of ${SEAT_NAMES[ownerOf(after, pressed)]}'s only `;
    sayHexes(countBreaths(after, ownerOf(after, pressed), pressed));
    say` of air`;
  }
  if (clause(claimed > 0)) {
    say`adds `;
    sayHexes(claimed);
    say` to your clear sky`;
  }
  if (clause(denied > 0)) {
    say`reaches `;
    sayHexes(denied);
    say` that only a rival touched`;
  }
  if (clause(Act.place.is(action))) say`brings a stone up from your pool`;
  endClauses(
    state.revised ? 'spends only one hex, and keeps your front for later' : 'keeps your front in shape, and waits',
  );
}
