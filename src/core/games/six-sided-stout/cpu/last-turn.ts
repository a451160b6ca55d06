// The last few things that a brewer puts down, as an ending to solve.
import type { Endgame } from '../../../search/solver.ts';
import { CELLS, Stuff } from '../rules/beer.ts';
import { RULES } from '../rules/index.ts';
import { Phase, type Position, type State, TURNS } from '../rules/state.ts';

const CELLS_A_WORD = 9;
/** More things than this, with more cells than this to choose from, are too many ways to try. */
const MOST_THINGS = 3;
const MOST_CELLS = 6;

function isNear(state: Position): boolean {
  const { stock, grid } = state.brewers[state.turn];
  if (state.round < TURNS - 1 || state.phase !== Phase.Place) return false;
  return (
    stock.reduce((sum, count) => sum + count, 0) <= MOST_THINGS ||
    grid.reduce((cells, stuff) => cells + Number(stuff === Stuff.Nothing), 0) <= MOST_CELLS
  );
}

/** What is on the grid settles what is left in store. */
function write(state: Position, key: Int32Array): number {
  key.fill(0);
  for (const [cell, stuff] of state.brewers[state.turn].grid.entries())
    key[Math.trunc(cell / CELLS_A_WORD)] |= stuff << ((cell % CELLS_A_WORD) * 3);
  return Math.ceil(CELLS / CELLS_A_WORD);
}

export const LAST_TURN: Endgame<State> = {
  isNear,
  write,
  isForScore: true,
  worthOf: RULES.score,
  work: 6000,
  slice: 600,
};
