// Playing on from the middle of a finished game, which has been counted already.
import { say } from '../../machine/line.ts';
import { newSlot } from '../archive/matches.ts';
import { table } from '../session/table.ts';
import { defineOccasion } from './occasion.ts';
import { propose } from './proposals.ts';
import { sayPlayers } from './words.ts';

export const RETRY = defineOccasion({
  key: 'retry',
  slot: newSlot('retry'),
  // The actions of the finished game are still in place.
  begin(match, count) {
    match.start = match.count = count;
  },
  describe(game, match) {
    say`Trying again: `;
    sayPlayers(game, match);
  },
  again: () => retryFrom(table.match.start),
  nextLabel: () => 'Try again',
});

/** From that many actions into the match on the table. */
export function retryFrom(count: number): void {
  propose(RETRY, table.match.setup, table.match.seed, count);
}
