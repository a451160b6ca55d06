// A beer: what is on its grid, where more may go, and what it scores.
import { bitsOf, hasBit } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { FrozenNumbers } from '../../../machine/whole-values.ts';
import { squareNeighbours } from '../../../rules/routes.ts';

export const SIDE = 6;
export const CELLS = SIDE * SIDE;
export const NEIGHBOURS: readonly Int8Array[] = squareNeighbours(SIDE, SIDE);

/** What is in a cell. The first five are in the order that a record names them. */
export enum Stuff {
  Hops,
  Yeast,
  Pale,
  Caramel,
  Chocolate,
  Water,
  Nothing,
}
export const INGREDIENTS = 5;

/** Rule 1. */
export const EMPTY_GRID = Int8Array.from(range(CELLS), (cell) =>
  [14, 15, 20, 21].includes(cell) ? Stuff.Water : Stuff.Nothing,
);
/** For each cell, the sides on which it meets the water. */
export const SHORE = Int8Array.from(
  NEIGHBOURS,
  (around) => around.filter((cell) => EMPTY_GRID[cell] === Stuff.Water).length,
);

/** Rule 7, by Stuff: what a malt scores, and what it gives to a hop beside it. */
export const MALT_POINTS = Int8Array.of(0, 0, 1, 3, 5, 0, 0);
export const HOP_POINTS = Int8Array.of(0, 0, 3, 2, 1, 0, 0);

export const MALTS: readonly Stuff[] = [Stuff.Pale, Stuff.Caramel, Stuff.Chocolate];
/** Kinds of Stuff, as bits. */
export const ANY_MALT = bitsOf(...MALTS);
export const ANY_YEAST = bitsOf(Stuff.Yeast);
export const ANY_INGREDIENT = ANY_MALT | bitsOf(Stuff.Hops, Stuff.Yeast);

export type Grid = FrozenNumbers<Int8Array>;

export function isMalt(stuff: Stuff): boolean {
  return hasBit(ANY_MALT, stuff);
}

export function touches(grid: Grid, cell: number, kinds: number): boolean {
  return NEIGHBOURS[cell].some((other) => hasBit(kinds, grid[other]));
}

/** For each yeast, the sides on which its group meets the water. `findContacts` fills it in. */
export const contacts = new Int8Array(CELLS);
const group = new Int8Array(CELLS);

export function findContacts(grid: Grid): void {
  contacts.fill(0);
  for (let start = 0; start < CELLS; start++) {
    if (grid[start] !== Stuff.Yeast || contacts[start] !== 0) continue;
    let size = 1;
    let sides = 0;
    group[0] = start;
    contacts[start] = 1;
    for (let i = 0; i < size; i++) {
      const around = NEIGHBOURS[group[i]];
      sides += SHORE[group[i]];
      for (let j = 0; j < around.length; j++) {
        if (grid[around[j]] !== Stuff.Yeast || contacts[around[j]] !== 0) continue;
        contacts[around[j]] = 1;
        group[size++] = around[j];
      }
    }
    for (let i = 0; i < size; i++) contacts[group[i]] = sides;
  }
}

/** The judges' sheet: points by ingredient. `judge` fills it in. */
export const sheet = new Int16Array(INGREDIENTS);

/** The points on a grid, before rule 8. */
export function judge(grid: Grid): number {
  sheet.fill(0);
  findContacts(grid);
  for (let cell = 0; cell < CELLS; cell++) {
    const malt = grid[cell];
    if (!isMalt(malt)) continue;
    const around = NEIGHBOURS[cell];
    sheet[malt] += MALT_POINTS[malt];
    for (let i = 0; i < around.length; i++) {
      if (grid[around[i]] === Stuff.Hops) sheet[Stuff.Hops] += HOP_POINTS[malt];
      sheet[Stuff.Yeast] += contacts[around[i]];
    }
  }
  return sheet.reduce((total, points) => total + points, 0);
}

const trial = new Int8Array(CELLS);

/** What putting something on an empty cell would add to `judge`. */
export function gainOf(grid: Grid, stuff: Stuff, cell: number): number {
  trial.set(grid);
  trial[cell] = stuff;
  return judge(trial) - judge(grid);
}
