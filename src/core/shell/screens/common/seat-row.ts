// A menu's row for who sits in a seat.
import type { Seat } from '../../../rules/rules.ts';
import { members } from '../../household/household.ts';
import { sayWhoFully } from '../../household/people.ts';
import type { Setup } from '../../household/setup.ts';
import { addChoice, revalue } from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';

export const SEAT_HELP: readonly string[] = [
  'Someone in the room. To use a controller of your own, press a button on it.',
  'Makes plenty of mistakes. Good for a first game.',
  'Plays soundly.',
  'Plays hard, and is not easily beaten.',
  'Has taught itself, and is the best here. It is also the coach.',
];

export function addSeatRow(sheet: Sheet, id: number, label: string, setup: Setup, seat: Seat): void {
  addChoice(sheet, id, label, '', SEAT_HELP[setup.players[seat]]);
  revalue(sheet, sayWhoFully(members, setup, seat));
}
