// Drawing lots for the seat that goes first.
import { NONE } from '../machine/numbers.ts';
import type { Action } from './actions.ts';
import { numbers } from './notation.ts';
import { LEGAL, MAX_SEATS, type Seat } from './rules.ts';

export const LOT = numbers('a seat, from 0', 0, MAX_SEATS - 1);

/** Lists a game's `lots` action for each seat. */
export function listLots(players: number, actions: Int32Array, at: number, lotOf: (seat: Seat) => Action): number {
  for (let seat = 0; seat < players; seat++) actions[at++] = lotOf(seat);
  return at;
}

/** `seat` is the one that an action draws, or NONE for any other action. */
export function lotsRefusal(isDue: boolean, seat: number, players: number): string {
  if (!isDue) return 'Lots are drawn only at the start, where the revised rules call for them.';
  if (seat === NONE) return 'Lots are drawn next, for who starts.';
  return seat < players ? LEGAL : 'That seat is not in the game.';
}
