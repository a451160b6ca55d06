// What the seats are called. A game says its own names for them, and the shell puts the players' in their place.
import { add, aliased, aliases, type Line, unaliased } from '../machine/line.ts';
import { widthOf } from '../machine/text.ts';
import { MAX_SEATS, type Seat } from '../rules/rules.ts';

/** In pixels: the widest name, and the widest that `briefNames` gives. */
export const NAME_WIDTH = 64;
const BRIEF_WIDTH = 33;

/** Build time only. */
export function seatNames(sides: readonly string[]): string[] {
  return sides.map((side, seat) => aliased(seat, side));
}

/** For tight places, where a long name is shortened. Build time only. */
export function briefNames(names: readonly string[]): string[] {
  return names.map((name, seat) => (seat < MAX_SEATS ? aliased(MAX_SEATS + seat, unaliased(name)) : name));
}

const ELLIPSIS = '…'.charCodeAt(0);

/** For a name in a place that is narrower than NAME_WIDTH. */
export function shortened(name: Line, width: number): Line {
  while (widthOf(name) > width) name.units[--name.length - 1] = ELLIPSIS;
  return name;
}

/** Empties `name`. One that is empty already gives the seat back its side's name. */
export function nameSeat(seat: Seat, name: Line): void {
  const [whole, brief] = [aliases[seat], aliases[MAX_SEATS + seat]];
  whole.length = 0;
  add(whole, name);
  brief.units.set(whole.units);
  brief.length = whole.length;
  shortened(brief, BRIEF_WIDTH);
}
