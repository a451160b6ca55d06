// Why a move in Storm Clouds is good, in words.
import { clause, endClauses, sayNumber, type Sentence } from '../../../kit/clauses.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { WAYS } from '../rules/board.ts';
import { countBreaths } from '../rules/groups.ts';
import { RULES } from '../rules/index.ts';
import { boardOf, clearSky, EMPTY, Ending, ownerOf, type Position, termsOf } from '../rules/state.ts';
import { Act, destinationOf } from '../rules/verbs.ts';
import { SEAT_NAMES } from './places.ts';
import { roomOf } from './room.ts';
import { EDGE_NAMES } from './setting-out.ts';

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

function sayHexes(text: Line, count: number): void {
  sayNumber(text, count);
  add(text, words` hex${count === 1 ? '' : 'es'}`);
}

function explainEdge(text: Sentence, after: Position, seat: Seat): void {
  if (clause(text, true)) {
    add(text, words`the ${EDGE_NAMES[after.edges[seat]]} edge starts with `);
    sayHexes(text, roomOf(after, seat));
    add(text, words` that you reach first`);
  }
  endClauses(text, '');
}

function explainTurn(text: Sentence, state: Position, after: Position, action: Action): void {
  const seat = state.turn;
  const to = destinationOf(action);
  const taken = rivalStones(state, seat) - rivalStones(after, seat);
  const pressed = tightestBeside(after, to, seat, false);
  const eased = tightestBeside(state, to, seat, true);
  const claimed = clearSky(after, seat) - clearSky(state, seat);
  const denied = rivalSky(state, seat) - rivalSky(after, seat);
  if (clause(text, after.ending !== Ending.None && RULES.winners(after) === 1 << seat)) add(text, words`wins the sky`);
  if (clause(text, taken > 0)) {
    add(text, words`takes `);
    sayNumber(text, taken);
    add(text, words` cloud${taken === 1 ? '' : 's'}`);
  }
  if (clause(text, eased !== NONE && countBreaths(after, seat, to) > countBreaths(state, seat, eased)))
    add(text, words`gives a cramped group of yours air`);
  if (clause(text, pressed !== NONE)) {
    add(text, words`leaves a group of ${SEAT_NAMES[ownerOf(after, pressed)]}'s only `);
    sayHexes(text, countBreaths(after, ownerOf(after, pressed), pressed));
    add(text, words` of air`);
  }
  if (clause(text, claimed > 0)) {
    add(text, words`adds `);
    sayHexes(text, claimed);
    add(text, words` to your clear sky`);
  }
  if (clause(text, denied > 0)) {
    add(text, words`reaches `);
    sayHexes(text, denied);
    add(text, words` that only a rival touched`);
  }
  if (clause(text, Act.place.is(action))) add(text, words`brings a cloud up from your pool`);
  endClauses(
    text,
    termsOf(state).spendsHexes
      ? 'spends only one hex, and keeps your front for later'
      : 'keeps your front in shape, and waits',
  );
}

export function explain(text: Sentence, state: Position, after: Position, action: Action): void {
  if (Act.edge.is(action)) explainEdge(text, after, state.turn);
  else explainTurn(text, state, after, action);
}
