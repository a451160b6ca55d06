// The CPU's rules of thumb in Six Sided Stout: grow one yeast round the water, and pack malt against it at the end.
import { countBits, hasBit } from '../../machine/numbers.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { RATING } from '../../search/rating.ts';
import { ROLLOUTS } from '../../search/rollouts.ts';
import type { Cpu, Rater } from '../../search/task.ts';
import {
  CELLS,
  contacts,
  findContacts,
  HOP_POINTS,
  isMalt,
  MALT_POINTS,
  NEIGHBOURS,
  SHORE,
  Stuff,
  touches,
} from './beer.ts';
import {
  ALL_GOODS,
  brewers,
  Errand,
  errandOf,
  Help,
  RULES,
  sourceOf,
  state,
  TURNS,
  Verb,
  type Brewer,
} from './rules.ts';

const URGENT = 2000;
/** The cells between two on the shore, through which yeast can go round the water. */
const BENDS = Int8Array.from(NEIGHBOURS, (around, cell) =>
  Number(SHORE[cell] === 0 && around.filter((other) => SHORE[other] === 1).length === 2),
);

let yeasts = 0;
let room = 0;

function survey(): void {
  const grid = brewers[state.turn].grid;
  findContacts(grid);
  yeasts = 0;
  room = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    if (grid[cell] === Stuff.Yeast) yeasts++;
    if (grid[cell] === Stuff.Nothing) room++;
  }
}

function rateErrand(brewer: Brewer, action: number): number {
  const errand = errandOf(action);
  const left = TURNS - state.round;
  const stored = brewer.stock[Stuff.Pale] + brewer.stock[Stuff.Caramel] + brewer.stock[Stuff.Chocolate];
  const missing = ALL_GOODS & ~brewer.brewed & ~(stored > 0 ? 1 << Errand.Malt : 0);
  if (errand >= Errand.RoastPale) return Math.min(brewer.stock[sourceOf(errand)], 7) * 20;
  const help =
    secondOf(action) === Help.Expert ? 12 : secondOf(action) === Help.Wild && errand === Errand.Yeast ? 6 : 0;
  if (hasBit(missing, errand) && countBits(missing) + 1 >= left) return URGENT + help;
  if (errand === Errand.Yeast) return (yeasts < 11 ? 400 : 20) + help;
  if (errand === Errand.Malt)
    return Math.min(room - stored - Math.max(Math.min(11 - yeasts, left), 0) - 3, 7) * 40 + help;
  return (hasBit(missing, errand) ? 150 : 60) + help;
}

function rateYeast(grid: Int8Array, cell: number): number {
  let value = SHORE[cell] * 100 + BENDS[cell] * 60;
  for (const other of NEIGHBOURS[cell]) {
    if (grid[other] === Stuff.Yeast) value += 150;
    else if (grid[other] === Stuff.Nothing) value += SHORE[other] * 20 + 8;
    else if (isMalt(grid[other])) value += 10;
  }
  return value - (SHORE[cell] + BENDS[cell] === 0 ? 150 : 0);
}

function rateHops(grid: Int8Array, cell: number): number {
  let value = (SHORE[cell] + BENDS[cell]) * (yeasts < 11 && state.round < TURNS - 1 ? -150 : 0);
  for (const other of NEIGHBOURS[cell]) {
    if (grid[other] === Stuff.Yeast) value -= 60;
    else if (grid[other] === Stuff.Nothing) value += 20 - (SHORE[other] + BENDS[other]) * 60;
    else value += HOP_POINTS[grid[other]] * 10;
  }
  return value;
}

/** Malt waits in storage to be roasted, apart from a few beside the yeast that lead hops away from it. */
function rateMalt(brewer: Brewer, malt: Stuff, cell: number): number {
  const grid = brewer.grid;
  if (state.round < TURNS - 1) {
    const leadsOut = !hasBit(brewer.brewed, Errand.Hops) && SHORE[cell] + BENDS[cell] === 0;
    const first = !hasBit(brewer.brewed, Errand.Malt) || !touches(grid, cell, Stuff.Pale, Stuff.Chocolate);
    return leadsOut && first && touches(grid, cell, Stuff.Yeast, Stuff.Yeast) && room > 24 ? 20 : -100;
  }
  let points = MALT_POINTS[malt];
  for (const other of NEIGHBOURS[cell]) points += contacts[other] + (grid[other] === Stuff.Hops ? HOP_POINTS[malt] : 0);
  return 200 + points * 10;
}

function rate(action: number): number {
  const brewer = brewers[state.turn];
  if (verbOf(action) === Verb.End) return 0;
  if (verbOf(action) !== Verb.Put) return rateErrand(brewer, action);
  if (firstOf(action) === Stuff.Yeast) return rateYeast(brewer.grid, secondOf(action));
  if (firstOf(action) === Stuff.Hops) return rateHops(brewer.grid, secondOf(action));
  return rateMalt(brewer, firstOf(action), secondOf(action));
}

const RATER: Rater = { survey, rate, overhead: 20 };

export const CPU: Cpu = {
  evaluate: RULES.score,
  rater: RATER,
  slice: 20000,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 420 },
    { method: RATING, depth: 0, work: 0, noise: 170 },
    { method: ROLLOUTS, depth: 400, work: 200000, noise: 400 },
  ],
};
