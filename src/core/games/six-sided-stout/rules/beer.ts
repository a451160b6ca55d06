// A beer: what is on its grid, where more may go, and what it scores.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import type { Frozen, FrozenNumbers } from '../../../machine/whole-values.ts';
import { squareCells } from '../../../rules/notation.ts';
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

export const CELL = squareCells(SIDE);

export interface Pond {
  readonly name: string;
  /** The grid with nothing on it but this water. */
  readonly grid: Int8Array;
  /** For each cell, the sides on which it meets the water. */
  readonly shore: Int8Array;
}

/** Rule 1. The classic game always has the first. */
export const PONDS: readonly Pond[] = Object.entries({
  well: 'c3 d3 c4 d4',
  brook: 'c3 d3 d4 e4',
  bend: 'c2 c3 c4 d4',
  fork: 'b3 c3 d3 c4',
  weir: 'b3 c3 d4 e4',
  canal: 'b3 c3 d3 e3',
  falls: 'b2 c3 d4 e5',
  springs: 'c2 e3 d5 b4',
}).map(([name, cells]) => {
  const grid = Int8Array.from(CELL.words, (cell) => (cells.includes(cell) ? Stuff.Water : Stuff.Nothing));
  const shore = Int8Array.from(NEIGHBOURS, (around) => around.filter((cell) => grid[cell] === Stuff.Water).length);
  return { name, grid, shore };
});

/** What a beer is judged by. */
export interface Contest {
  pond: number;
  /** The good that the judges like, by Errand, or NONE in the classic game; and how many times over it scores. */
  favourite: number;
  favour: number;
}

export function shoreOf(contest: Frozen<Contest>, cell: number): number {
  return PONDS[contest.pond].shore[cell];
}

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

/** In the classic game: for each yeast, the sides on which its group meets the water. `findContacts` fills it in. */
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
      sides += PONDS[0].shore[group[i]];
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

/** By Stuff, the good that it counts as: malt, hops or yeast, from 0. */
export const GOODS = Int8Array.of(1, 2, 0, 0, 0);

/** After `judge`: what the judges' favourite adds. */
export function bonusOf(contest: Frozen<Contest>): number {
  return (
    sheet.reduce((total, points, stuff) => total + (GOODS[stuff] === contest.favourite ? points : 0), 0) *
    (contest.favour - 1)
  );
}

/** The points on a grid, before rule 8. */
export function judge(contest: Frozen<Contest>, grid: Grid): number {
  const isClassic = contest.favourite === NONE;
  sheet.fill(0);
  if (isClassic) findContacts(grid);
  for (let cell = 0; cell < CELLS; cell++) {
    const malt = grid[cell];
    if (!isMalt(malt)) continue;
    sheet[malt] += MALT_POINTS[malt];
    for (const other of NEIGHBOURS[cell]) {
      if (grid[other] === Stuff.Hops) sheet[Stuff.Hops] += HOP_POINTS[malt];
      if (grid[other] === Stuff.Yeast)
        sheet[Stuff.Yeast] += isClassic ? contacts[other] : MALT_POINTS[malt] * shoreOf(contest, other);
    }
  }
  return sheet.reduce((total, points) => total + points, bonusOf(contest));
}

const trial = new Int8Array(CELLS);

/** What putting something on an empty cell would add to `judge`. */
export function gainOf(contest: Frozen<Contest>, grid: Grid, stuff: Stuff, cell: number): number {
  trial.set(grid);
  trial[cell] = stuff;
  return judge(contest, trial) - judge(contest, grid);
}
