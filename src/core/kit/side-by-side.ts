// What the games share in which each player works on a board of their own, from the same luck.
import { say } from '../machine/line.ts';
import { lowestBit } from '../machine/numbers.ts';
import { Colour, SEAT_RAMPS } from '../machine/palette.ts';
import { fillRounded, outline } from '../machine/screen.ts';
import { printWithin } from '../machine/text.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { isAnimating, scene } from './scene.ts';

export const SEAT_NAMES: readonly string[] = ['Blue', 'Red', 'Green', 'Amber'];

/** Starts a message with the seat's name, unless it plays alone. */
export function sayWhose(seats: number, seat: Seat): void {
  if (seats > 1) say`${SEAT_NAMES[seat]}: `;
}

/** Whose board is on screen: the last mover's while that is shown, then the next one's, and at the end the winner's. */
export function shownSeat<State>(rules: Rules<State>, state: Frozen<NoInfer<State>>): Seat {
  if (isAnimating() && scene.actor >= 0) return scene.actor;
  return rules.toAct(state) === NOBODY ? lowestBit(rules.winners(state)) : rules.turn(state);
}

/** Everyone's score in a row, with the seat whose board is shown marked. */
export function drawScoreTabs<State>(
  rules: Rules<State>,
  state: Frozen<NoInfer<State>>,
  x: number,
  y: number,
  width: number,
): void {
  const shown = shownSeat(rules, state);
  const pitch = ((width + 1) / rules.seats(state)) | 0;
  for (let seat = 0; seat < rules.seats(state); seat++) {
    fillRounded(x + seat * pitch, y, pitch - 1, 13, SEAT_RAMPS[seat].dark);
    if (seat === shown) outline(x + seat * pitch, y, pitch - 1, 13, SEAT_RAMPS[seat].light);
    if (pitch > 48) say`${rules.seats(state) > 1 ? SEAT_NAMES[seat] : 'Score'} `;
    printWithin(
      say`${rules.score(state, seat)}`,
      x + seat * pitch,
      y + 3,
      pitch - 1,
      seat === shown ? Colour.White : Colour.Mist,
    );
  }
}
