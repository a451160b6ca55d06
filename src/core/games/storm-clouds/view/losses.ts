// Which stones a turn takes off the board, and whose they are.
import { NONE } from '../../../machine/numbers.ts';
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { WAYS } from '../rules/board.ts';
import { makeMove } from '../rules/index.ts';
import { boardOf, create, EMPTY, ownerOf, type Position } from '../rules/state.ts';
import { Act, destinationOf, isTurn } from '../rules/verbs.ts';

/** Whether a stone that stays where it is goes with this action. */
export function goesWith(before: Position, after: Position, action: Action, hex: number): boolean {
  if (action === NONE || !isTurn(action) || (Act.move.is(action) && hex === Act.move.from(action))) return false;
  return (ownerOf(before, hex) !== EMPTY || hex === destinationOf(action)) && ownerOf(after, hex) === EMPTY;
}

const { copy } = wholeValues(create());
const struck = create();

/** The others that went were blocked in. */
export function countCaptured(before: Position, action: Action): number {
  copy(struck, before);
  makeMove(struck, action);
  return before.stones.reduce(
    (sum, stones, seat) => sum + (seat === before.turn ? 0 : stones - struck.stones[seat]),
    0,
  );
}

export function countLost(before: Position, action: Action): number {
  copy(struck, before);
  makeMove(struck, action);
  return before.stones[before.turn] + Number(Act.place.is(action)) - struck.stones[before.turn];
}

export function isJump(state: Position, action: Action): boolean {
  for (let way = 0; way < WAYS; way++)
    if (boardOf(state).beyond[Act.move.from(action) * WAYS + way] === Act.move.to(action)) return false;
  return true;
}
