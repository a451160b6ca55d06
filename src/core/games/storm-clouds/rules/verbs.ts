// The actions of Storm Clouds.
import { defineVerbs, type Action } from '../../../rules/actions.ts';
import { LOT } from '../../../rules/lots.ts';
import { vocabulary } from '../../../rules/notation.ts';
import { HEX_NAMES } from './board.ts';

const HEX = vocabulary('a hex, such as b3', HEX_NAMES);

export const Act = defineVerbs({ place: { hex: HEX }, move: { from: HEX, to: HEX }, lots: { seat: LOT } });

export function destinationOf(action: Action): number {
  return Act.place.is(action) ? Act.place.hex(action) : Act.move.to(action);
}
