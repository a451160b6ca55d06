// Where things lie on the table. A wide screen has wider cards, and moves the players apart.
import type { Scene } from '../../../kit/scene.ts';
import { CENTRE } from '../../../machine/screen.ts';
import type { Seat } from '../../../rules/rules.ts';
import { type Position, STRIDE, WATER } from '../rules.ts';

const MIDDLE_Y = 105;
export const SCORE_Y = 78;
export const HAND_Y = 137;
export const HAND_WIDTH = 41;
export const HAND_HEIGHT = 46;

export function cardWidth(state: Position, scene: Scene): number {
  return state.size === 4 ? 41 + Math.floor(scene.room / 9) * 2 : 33 + Math.floor(scene.room / 11) * 2;
}

export function cardHeight(state: Position): number {
  return state.size === 4 ? 46 : 37;
}

export function cellX(state: Position, scene: Scene, cell: number): number {
  return CENTRE + ((((cell % STRIDE) * 2 - state.size + 1) * (cardWidth(state, scene) + 2 + (scene.room >> 5))) >> 1);
}

export function cellY(state: Position, cell: number): number {
  return MIDDLE_Y + (((Math.floor(cell / STRIDE) * 2 - state.size + 1) * (state.size === 4 ? 49 : 39)) >> 1);
}

export function seatX(scene: Scene, seat: Seat): number {
  const out = 118 + Math.floor((scene.room * 4) / 5);
  return seat === WATER ? CENTRE - out : CENTRE + out;
}
