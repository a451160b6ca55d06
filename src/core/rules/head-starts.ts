// Head starts: each seat may begin some steps ahead, so that a child can play a parent.
import { type Line, line, say } from '../machine/line.ts';
import { frozen } from '../machine/whole-values.ts';
import { MAX_OPTIONS, MAX_SEATS, type Rules, type Seat } from './rules.ts';

export const HEAD_START = 'head-start';

/** A seat's step, from 0. Choices that stop at the options give none. */
export function headStartOf(choices: Int32Array, seat: Seat): number {
  return choices[MAX_OPTIONS + seat] ?? 0;
}

export function hasHeadStart(choices: Int32Array): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (headStartOf(choices, seat) > 0) return true;
  return false;
}

/** `state` is as `create` made it. */
export function startGame<State>(rules: Rules<State>, state: State, choices: Int32Array): void {
  rules.start(state, choices);
  for (let seat = 0; seat < rules.seats(frozen(state)); seat++)
    if (headStartOf(choices, seat) > 0) rules.giveHeadStart?.(state, seat, headStartOf(choices, seat));
}

/** As a record's header has them, up to the last seat that has one: "2", or "0,1". */
export function sayHeadStarts(choices: Int32Array): Line {
  let last = MAX_SEATS - 1;
  while (last > 0 && headStartOf(choices, last) === 0) last--;
  for (let seat = 0; seat <= last; seat++) say`${seat > 0 ? ',' : ''}${headStartOf(choices, seat)}`;
  return line;
}
