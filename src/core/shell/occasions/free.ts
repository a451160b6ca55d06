// A game that people set up as they like.
import { renewChoices } from '../../rules/rules.ts';
import { newSlot } from '../archive/matches.ts';
import { copySetup, newSetup } from '../household/setup.ts';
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

const next = newSetup();

/** The same table as the match in hand, with a new deal and today's rules. */
export function rematch(): void {
  copySetup(next, table.match.setup);
  renewChoices(table.game.referee.options, next.choices);
  propose(FREE, next, freshSeed());
}
