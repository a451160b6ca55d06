// A game that people set up as they like.
import { newSlot } from '../archive/matches.ts';
import { freshSeed } from '../session/flow.ts';
import { table } from '../session/table.ts';
import { countFully } from './counting.ts';
import { defineOccasion } from './occasion.ts';
import { propose } from './proposals.ts';
import { sayPlayers } from './words.ts';

export const FREE = defineOccasion({
  key: 'free',
  slot: newSlot('match', false, 'aside'),
  isRated: true,
  describe: sayPlayers,
  settle: countFully,
  again: rematch,
});

/** The same table as the match in hand, with a new deal. */
export function rematch(): void {
  propose(FREE, table.match.setup, freshSeed());
}
