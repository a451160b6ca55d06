// How a war's map and its row of plates use a screen's width.
import { CENTRE, SAFE_LEFT, SAFE_WIDTH } from '../../machine/screen.ts';
import type { Seat } from '../../rules/rules.ts';
import type { Scene } from '../scene.ts';

/** A point of a map that was drawn for 4:3. The edge of the safe area moves out by the room. */
export function stretched(scene: Scene, x: number): number {
  // 456 is 65,536 ÷ 144. A Wii is slow to divide.
  return x + (((x - CENTRE) * scene.room * 456) >> 16);
}

export function plateWidth(scene: Scene, seats: number): number {
  return Math.min(Math.floor((SAFE_WIDTH + 4 + scene.room * 2) / seats) - 4, 124);
}

export function plateX(scene: Scene, seats: number, seat: Seat): number {
  const spare = SAFE_WIDTH + scene.room * 2 - plateWidth(scene, seats);
  return SAFE_LEFT - scene.room + Math.floor((spare * seat) / (seats - 1));
}
