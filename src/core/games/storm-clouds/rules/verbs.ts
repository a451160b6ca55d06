// The actions of Storm Clouds.
import { defineVerbs, type Action } from '../../../rules/actions.ts';
import { LOT } from '../../../rules/lots.ts';
import { numbers, vocabulary } from '../../../rules/notation.ts';
import { HEX_NAMES, WAYS } from './board.ts';

const HEX = vocabulary('a hex, such as b3', HEX_NAMES);

export const Act = defineVerbs({
  place: { hex: HEX },
  move: { from: HEX, to: HEX },
  lots: { seat: LOT },
  spend: { hex: HEX },
  edge: { edge: numbers('an edge from 0 to 5', 0, WAYS - 1) },
});

/** Not a part of setting out. */
export function isTurn(action: Action): boolean {
  return Act.place.is(action) || Act.move.is(action);
}

export function destinationOf(action: Action): number {
  return Act.place.is(action) ? Act.place.hex(action) : Act.move.to(action);
}
