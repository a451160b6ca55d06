// What a brewer's next ingredient could score.
import type { Frozen } from '../../../machine/whole-values.ts';
import { CELLS, gainOf, Stuff } from '../rules/beer.ts';
import { fits } from '../rules/index.ts';
import type { Brewer } from '../rules/state.ts';

/** On the best cell that it may go to, or 0 if there is none. */
export function bestGain(brewer: Frozen<Brewer>, stuff: Stuff): number {
  let most = 0;
  for (let cell = 0; cell < CELLS; cell++)
    if (fits(brewer, stuff, cell)) most = Math.max(most, gainOf(brewer.contest, brewer.grid, stuff, cell));
  return most;
}

export function cellsInReach(brewer: Frozen<Brewer>): number {
  return brewer.grid.reduce((count, _, cell) => count + Number(fits(brewer, Stuff.Pale, cell)), 0);
}
