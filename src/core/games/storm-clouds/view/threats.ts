// What the next move could do to a front.
import { wholeValues } from '../../../machine/whole-values.ts';
import { MAX_ACTIONS, type Seat } from '../../../rules/rules.ts';
import { makeMove, RULES } from '../rules/index.ts';
import { create, type Position } from '../rules/state.ts';
import { isTurn } from '../rules/verbs.ts';

const { copy } = wholeValues(create());
const struck = create();
const replies = new Int32Array(MAX_ACTIONS);

/** The most clouds of a seat that the rival to act can capture at once. */
export function threatTo(state: Position, seat: Seat): number {
  const count = RULES.toAct(state) < 0 || state.turn === seat ? 0 : RULES.list(state, replies, 0);
  let most = 0;
  for (let i = 0; i < count && isTurn(replies[i]); i++) {
    copy(struck, state);
    makeMove(struck, replies[i]);
    most = Math.max(most, state.stones[seat] - struck.stones[seat]);
  }
  return most;
}
