// Where the hexes and the players are. A wide screen has the board in the middle, and players at both sides.
import { briefNames, seatNames } from '../../../kit/names.ts';
import type { Scene } from '../../../kit/scene.ts';
import { CENTRE, SAFE_LEFT, SAFE_RIGHT } from '../../../machine/screen.ts';
import type { Seat } from '../../../rules/rules.ts';
import { boardOf, type Position } from '../rules/state.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['Rain', 'Heat', 'Gale', 'Dust', 'Fog', 'Hail']);
export const BRIEF_NAMES: readonly string[] = briefNames(SEAT_NAMES);

export const PLATE_WIDTH = 72;
const MIDDLE_Y = 105;

function sidesOf(scene: Scene): number {
  return scene.room >= 39 ? 2 : 1;
}

/** The art's: 0 for the large board's small hexes, and 1 for the others. */
export function sizeOfHexes(state: Position): number {
  return Number(boardOf(state).size === 4);
}

export function half(state: Position): number {
  return boardOf(state).size === 4 ? 15 : 12;
}

export function middleX(scene: Scene): number {
  return sidesOf(scene) === 2 ? CENTRE : 119;
}

export function hexX(state: Position, scene: Scene, hex: number): number {
  return middleX(scene) + boardOf(state).across[hex] * half(state);
}

export function hexY(state: Position, hex: number): number {
  return MIDDLE_Y + boardOf(state).down[hex] * (boardOf(state).size === 4 ? 26 : 20);
}

export function hasTallPlates(state: Position, scene: Scene): boolean {
  return state.players <= sidesOf(scene) * 3;
}

export function plateX(scene: Scene, seat: Seat): number {
  return sidesOf(scene) === 2 && seat % 2 === 0 ? SAFE_LEFT - scene.room : SAFE_RIGHT + scene.room - PLATE_WIDTH;
}

export function plateY(state: Position, scene: Scene, seat: Seat): number {
  return 15 + Math.floor(seat / sidesOf(scene)) * (hasTallPlates(state, scene) ? 64 : state.players === 4 ? 36 : 32);
}
