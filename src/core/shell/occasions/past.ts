// A finished game that is looked at again.
import { fetchLastGame } from '../archive/last-games.ts';
import { fetchMatch, FINISHED } from '../archive/matches.ts';
import { table } from '../session/table.ts';
import { leaveTable, takeUp } from './current.ts';
import { rematch } from './free.ts';
import { defineOccasion } from './occasion.ts';

export const PAST = defineOccasion({ key: 'past', again: rematch });

export function showLastResult(): void {
  leaveTable();
  if (fetchMatch(table.game.referee, FINISHED, 0, table.match)) takeUp(PAST);
}

/** Of the chosen game. False if this release cannot replay it. */
export function showLastGame(place: number): boolean {
  leaveTable();
  if (!fetchLastGame(place, table.game.referee, table.match)) return false;
  takeUp(PAST);
  return true;
}
