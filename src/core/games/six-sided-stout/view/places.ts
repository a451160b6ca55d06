// The brewhouse's spots, and where things lie: on a whole screen, which may be wide, or in a quarter of one.
import type { Scene } from '../../../kit/scene.ts';
import { SAFE_RIGHT } from '../../../machine/screen.ts';
import { CELLS, SIDE } from '../rules/beer.ts';
import { Errand, Help } from '../rules/state.ts';

/** The first spots are the cells. */
export const FIRST_ERRAND = CELLS;
export const FIRST_HELP = FIRST_ERRAND + Errand.RoastCaramel + 1;
export const FIRST_MALT = FIRST_HELP + Help.Wild + 1;
export const END = FIRST_MALT + 3;

/** The art's: 0 in a quarter, and otherwise 1. */
export function sizeIn(scene: Scene): number {
  return Number(!scene.isQuarter);
}

/** Of a cell, from its middle to a corner. */
export function half(scene: Scene): number {
  return scene.isQuarter ? 7 : 15;
}

export function kettleX(scene: Scene): number {
  return scene.isQuarter ? 45 : 106 + (scene.room >> 2);
}

export function kettleY(scene: Scene): number {
  return scene.isQuarter ? 49 : 104;
}

/** a1 is at the top, and the columns run down to the right. */
export function cellX(scene: Scene, cell: number): number {
  return kettleX(scene) + ((cell % SIDE) - Math.floor(cell / SIDE)) * half(scene);
}

export function cellY(scene: Scene, cell: number): number {
  return kettleY(scene) + ((cell % SIDE) + Math.floor(cell / SIDE) - SIDE + 1) * half(scene);
}

/** The side has three columns: of judges, sacks, dice and errands. */
export function columnWidth(scene: Scene): number {
  return scene.isQuarter ? 18 : 33 + Math.floor(scene.room / 6);
}

/** In a quarter of the screen. */
export const BUTTONS_LEFT = 90;

export function sideX(scene: Scene): number {
  return scene.isQuarter ? BUTTONS_LEFT : SAFE_RIGHT + scene.room - columnWidth(scene) * 3;
}

export function columnX(scene: Scene, column: number): number {
  return sideX(scene) + column * columnWidth(scene) + (columnWidth(scene) >> 1);
}

/** Where the judges' cards begin, then the sacks, and then two rows for the errands or the dice. */
export function cardsY(scene: Scene): number {
  return scene.isQuarter ? 15 : 100;
}

export function sacksY(scene: Scene): number {
  return scene.isQuarter ? 36 : 119;
}

export function rowHeight(scene: Scene): number {
  return scene.isQuarter ? 20 : 26;
}

export function rowY(scene: Scene, row: number): number {
  return sacksY(scene) + (row + 1) * rowHeight(scene) + sizeIn(scene);
}

export function glassX(scene: Scene): number {
  return kettleX(scene) + 76 + (scene.room >> 2);
}

export const GLASS_FOOT = 198;
