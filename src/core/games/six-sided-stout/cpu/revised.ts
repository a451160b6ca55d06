// The CPU's rules of thumb in the revised Six Sided Stout. It sees the grid as a chequerboard, with hops and yeast on
// one colour and malt on the other, and shops by a recipe that leads with one ingredient.
import { countBits, hasBit, lowestBit } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import {
  ANY_INGREDIENT,
  CELLS,
  type Grid,
  HOP_POINTS,
  isMalt,
  MALT_POINTS,
  NEIGHBOURS,
  PONDS,
  shoreOf,
  SIDE,
  Stuff,
  touches,
} from '../rules/beer.ts';
import {
  type Brewer,
  contestOf,
  Errand,
  Help,
  isRoast,
  isTasting,
  judgingsFrom,
  missingGoods,
  OUTCOMES,
  type Position,
  storedMalt,
  termsOf,
  TURNS,
} from '../rules/state.ts';
import { Act, errandOf, helpOf } from '../rules/verbs.ts';

interface Recipe {
  /** How many it wants on the grid. */
  hops: number;
  yeasts: number;
  /** By Errand, its appetite: for hops and yeast while it wants more, and otherwise for each piece that would be gained. */
  readonly appetites: Int16Array;
  /** How many good cells it keeps in reach, by putting malt down before it is roasted. */
  reach: number;
  /** At a tasting: in sixteenths, how far it trusts that malt which it keeps will be roasted; and what a cell for hops or yeast is worth. */
  patience: number;
  reserve: number;
}

const recipe = ([hops, yeasts, reach, patience, reserve, ...appetites]: number[]): Recipe => ({
  hops,
  yeasts,
  reach,
  patience,
  reserve,
  appetites: Int16Array.from(appetites),
});
/** By the Errand that leads, and then the same for a game with tastings. The numbers were tuned by self-play. */
export const RECIPES: readonly Recipe[] = [
  recipe([2, 4, 1, 0, 0, 50, 142, 78, 41, 46]),
  recipe([12, 1, 2, 0, 0, 103, 669, 34, 3, 42]),
  recipe([4, 8, 0, 0, 0, 20, 70, 121, 29, 68]),
  recipe([0, 1, 6, 8, 9, 27, 327, 28, 66, 68]),
  recipe([13, 1, 3, 20, 4, 103, 669, 42, 10, 86]),
  recipe([2, 10, 1, 23, 0, 16, 54, 124, 27, 97]),
];

const URGENT = 2000;
const KEEP = -500;
const MEAN_ROLL = 7;

const colourOf = (cell: number): number => (cell + Math.floor(cell / SIDE)) & 1;
/** For each pond, the colour with the better places for yeast. */
const HOME_COLOURS = Int8Array.from(PONDS, ({ grid, shore }) => {
  const worth = (colour: number): number =>
    range(CELLS)
      .filter((cell) => colourOf(cell) === colour && grid[cell] === Stuff.Nothing)
      .reduce((sum, cell) => sum + shore[cell] * (NEIGHBOURS[cell].length - shore[cell]), 0);
  return Number(worth(1) > worth(0));
});

let hops = 0;
let yeasts = 0;
let room = 0;
/** Empty cells of the home colour that touch an ingredient; and those of them that are on the shore. */
let inReach = 0;
let shoreInReach = 0;

function recipeOf(state: Position, lead: Errand): Recipe {
  return RECIPES[lead + (termsOf(state).tastings === 0 ? 0 : Errand.Yeast + 1)];
}

function isHome(state: Position, cell: number): boolean {
  return colourOf(cell) === HOME_COLOURS[contestOf(state).pond];
}

export function surveyRevised(state: Position): void {
  const { grid } = state.brewers[state.turn];
  hops = yeasts = room = inReach = shoreInReach = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    if (grid[cell] === Stuff.Hops) hops++;
    else if (grid[cell] === Stuff.Yeast) yeasts++;
    if (grid[cell] !== Stuff.Nothing) continue;
    room++;
    if (!isHome(state, cell) || !touches(grid, cell, ANY_INGREDIENT)) continue;
    inReach++;
    if (shoreOf(contestOf(state), cell) > 0) shoreInReach++;
  }
}

function rateErrand(state: Position, brewer: Frozen<Brewer>, action: Action, lead: Errand): number {
  const errand = errandOf(action);
  const wanted = recipeOf(state, lead);
  const appetite = wanted.appetites[errand];
  const left = TURNS - state.round;
  const missing = missingGoods(brewer);
  if (isRoast(errand)) return Math.min(brewer.stock[OUTCOMES[errand].takes], MEAN_ROLL) * appetite;
  const help = helpOf(action) === Help.Expert ? 12 : helpOf(action) === Help.Wild && errand === lead ? 6 : 0;
  const untilJudged = lowestBit(judgingsFrom(state, state.round));
  if (hasBit(missing, errand) && countBits(missing) >= untilJudged) return URGENT + help;
  if (errand === Errand.Hops) return (hops < wanted.hops ? appetite + Math.min(inReach, 4) * 15 : 20) + help;
  if (errand === Errand.Yeast) return (yeasts < wanted.yeasts ? appetite + Math.min(shoreInReach, 3) * 20 : 20) + help;
  const reserved = Math.min(Math.max(wanted.hops - hops, 0) + Math.max(wanted.yeasts - yeasts, 0), left * 2);
  return Math.min(room - storedMalt(brewer) - reserved, MEAN_ROLL) * appetite + help;
}

function worthOf(state: Position, good: Errand): number {
  return contestOf(state).favourite === good ? contestOf(state).favour : 1;
}

/** What the hop or yeast in a cell scores for a malt beside it. */
function takings(state: Position, stuff: Stuff, cell: number, malt: Stuff): number {
  if (stuff === Stuff.Hops) return HOP_POINTS[malt] * worthOf(state, Errand.Hops);
  return stuff === Stuff.Yeast ? MALT_POINTS[malt] * shoreOf(contestOf(state), cell) * worthOf(state, Errand.Yeast) : 0;
}

function rateAdjunct(state: Position, grid: Grid, stuff: Stuff, cell: number, lead: Errand): number {
  const expected = lead === Errand.Hops ? Stuff.Pale : Stuff.Chocolate;
  let value = isHome(state, cell) ? 60 : 0;
  for (const other of NEIGHBOURS[cell]) {
    if (isMalt(grid[other])) value += takings(state, stuff, cell, grid[other]) * 20;
    else if (grid[other] === Stuff.Nothing) value += takings(state, stuff, cell, expected) * 17;
    else value -= takings(state, grid[other], other, expected) * 17;
  }
  const spoilsShore = stuff === Stuff.Hops && yeasts < recipeOf(state, lead).yeasts && lead === Errand.Yeast;
  return value - (spoilsShore ? shoreOf(contestOf(state), cell) * 150 : 0);
}

function maltPoints(state: Position, grid: Grid, malt: Stuff, cell: number): number {
  let points = MALT_POINTS[malt] * worthOf(state, Errand.Malt);
  for (const other of NEIGHBOURS[cell]) points += takings(state, grid[other], other, malt);
  return points;
}

/** Malt that goes down now is judged once more than malt that waits for its best shade. */
function rateForTasting(state: Position, brewer: Frozen<Brewer>, malt: Stuff, cell: number, lead: Errand): number {
  const { patience, reserve, hops: hopsWanted, yeasts: yeastsWanted } = recipeOf(state, lead);
  const judgings = countBits(judgingsFrom(state, state.round));
  const now = maltPoints(state, brewer.grid, malt, cell);
  const later = Math.max(now, (maltPoints(state, brewer.grid, Stuff.Chocolate, cell) * patience) >> 4);
  const isWanted = (hops < hopsWanted || yeasts < yeastsWanted) && isHome(state, cell);
  const gain = now * judgings - (later + (isWanted ? reserve : 0)) * (judgings - 1);
  if (!hasBit(brewer.brewed, Errand.Malt)) return URGENT + gain * 10;
  return gain > 0 ? 450 + gain * 10 : KEEP;
}

/** Malt waits in storage, apart from what leads on to new cells, and what has been roasted as far as it will be. */
function rateMalt(state: Position, brewer: Frozen<Brewer>, malt: Stuff, cell: number, lead: Errand): number {
  const { grid } = brewer;
  const wanted = recipeOf(state, lead);
  const isLast = state.round === TURNS - 1;
  const isDone = malt === (lead === Errand.Hops ? Stuff.Pale : Stuff.Chocolate);
  const wantsMore = hops < wanted.hops || yeasts < wanted.yeasts;
  const isShort = (lead === Errand.Hops ? inReach : shoreInReach) < wanted.reach + (isDone ? 3 : 0);
  if (!isLast && (!wantsMore || !isShort || isHome(state, cell))) return KEEP;
  const points = maltPoints(state, grid, malt, cell);
  let opened = 0;
  for (const other of NEIGHBOURS[cell]) {
    if (!isLast && grid[other] === Stuff.Nothing && !touches(grid, other, ANY_INGREDIENT))
      opened +=
        lead === Errand.Hops
          ? NEIGHBOURS[other].length - shoreOf(contestOf(state), other)
          : shoreOf(contestOf(state), other) * 4;
  }
  if (isLast) return 450 + points * 20;
  return opened > 0 ? 100 + opened * 20 + points * 5 : KEEP;
}

export function rateRevised(state: Position, action: Action, lead: Errand): number {
  const brewer = state.brewers[state.turn];
  if (Act.end.is(action)) return 0;
  if (!Act.put.is(action)) return rateErrand(state, brewer, action, lead);
  const [stuff, cell] = [Act.put.stuff(action), Act.put.cell(action)];
  if (!isMalt(stuff)) return rateAdjunct(state, brewer.grid, stuff, cell, lead);
  return isTasting(state)
    ? rateForTasting(state, brewer, stuff, cell, lead)
    : rateMalt(state, brewer, stuff, cell, lead);
}
