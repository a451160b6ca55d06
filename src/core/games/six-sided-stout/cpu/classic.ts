// The CPU's rules of thumb in the classic Six Sided Stout: grow one yeast round the water, and pack malt against it at the end.
import { countBits, hasBit } from '../../../machine/numbers.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import {
  ANY_MALT,
  ANY_YEAST,
  CELLS,
  contacts,
  findContacts,
  HOP_POINTS,
  isMalt,
  MALT_POINTS,
  NEIGHBOURS,
  PONDS,
  Stuff,
  touches,
  type Grid,
} from '../rules/beer.ts';
import {
  Errand,
  Help,
  isRoast,
  missingGoods,
  OUTCOMES,
  storedMalt,
  TURNS,
  type Brewer,
  type Position,
} from '../rules/state.ts';
import { Act, errandOf, helpOf } from '../rules/verbs.ts';

const URGENT = 2000;
const SHORE = PONDS[0].shore;
/** The cells between two on the shore, through which yeast can go round the water. */
const BENDS = Int8Array.from(NEIGHBOURS, (around, cell) =>
  Number(SHORE[cell] === 0 && around.filter((other) => SHORE[other] === 1).length === 2),
);

let yeasts = 0;
let room = 0;

export function surveyClassic(state: Position): void {
  const grid = state.brewers[state.turn].grid;
  findContacts(grid);
  yeasts = 0;
  room = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    if (grid[cell] === Stuff.Yeast) yeasts++;
    if (grid[cell] === Stuff.Nothing) room++;
  }
}

function rateErrand(state: Position, brewer: Frozen<Brewer>, action: Action): number {
  const errand = errandOf(action);
  const left = TURNS - state.round;
  const stored = storedMalt(brewer);
  const missing = missingGoods(brewer);
  if (isRoast(errand)) return Math.min(brewer.stock[OUTCOMES[errand].takes], 7) * 20;
  const help = helpOf(action) === Help.Expert ? 12 : helpOf(action) === Help.Wild && errand === Errand.Yeast ? 6 : 0;
  if (hasBit(missing, errand) && countBits(missing) + 1 >= left) return URGENT + help;
  if (errand === Errand.Yeast) return (yeasts < 11 ? 400 : 20) + help;
  if (errand === Errand.Malt)
    return Math.min(room - stored - Math.max(Math.min(11 - yeasts, left), 0) - 3, 7) * 40 + help;
  return (hasBit(missing, errand) ? 150 : 60) + help;
}

function rateYeast(grid: Grid, cell: number): number {
  let value = SHORE[cell] * 100 + BENDS[cell] * 60;
  for (const other of NEIGHBOURS[cell]) {
    if (grid[other] === Stuff.Yeast) value += 150;
    else if (grid[other] === Stuff.Nothing) value += SHORE[other] * 20 + 8;
    else if (isMalt(grid[other])) value += 10;
  }
  return value - (SHORE[cell] + BENDS[cell] === 0 ? 150 : 0);
}

function rateHops(state: Position, grid: Grid, cell: number): number {
  let value = (SHORE[cell] + BENDS[cell]) * (yeasts < 11 && state.round < TURNS - 1 ? -150 : 0);
  for (const other of NEIGHBOURS[cell]) {
    if (grid[other] === Stuff.Yeast) value -= 60;
    else if (grid[other] === Stuff.Nothing) value += 20 - (SHORE[other] + BENDS[other]) * 60;
    else value += HOP_POINTS[grid[other]] * 10;
  }
  return value;
}

/** Malt waits in storage to be roasted, apart from a few beside the yeast that lead hops away from it. */
function rateMalt(state: Position, brewer: Frozen<Brewer>, malt: Stuff, cell: number): number {
  const grid = brewer.grid;
  if (state.round < TURNS - 1) {
    const leadsOut = !hasBit(brewer.brewed, Errand.Hops) && SHORE[cell] + BENDS[cell] === 0;
    const first = !hasBit(brewer.brewed, Errand.Malt) || !touches(grid, cell, ANY_MALT);
    return leadsOut && first && touches(grid, cell, ANY_YEAST) && room > 24 ? 20 : -100;
  }
  let points = MALT_POINTS[malt];
  for (const other of NEIGHBOURS[cell]) points += contacts[other] + (grid[other] === Stuff.Hops ? HOP_POINTS[malt] : 0);
  return 200 + points * 10;
}

export function rateClassic(state: Position, action: Action): number {
  const brewer = state.brewers[state.turn];
  if (Act.end.is(action)) return 0;
  if (!Act.put.is(action)) return rateErrand(state, brewer, action);
  if (Act.put.stuff(action) === Stuff.Yeast) return rateYeast(brewer.grid, Act.put.cell(action));
  if (Act.put.stuff(action) === Stuff.Hops) return rateHops(state, brewer.grid, Act.put.cell(action));
  return rateMalt(state, brewer, Act.put.stuff(action), Act.put.cell(action));
}
