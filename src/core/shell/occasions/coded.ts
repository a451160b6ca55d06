// A game from a deal code. Whoever has the code may know its dice, so it is not rated and sets no best score.
import { say } from '../../machine/line.ts';
import { newSlot } from '../archive/matches.ts';
import { table } from '../session/table.ts';
import { countKnownDeal } from './counting.ts';
import { defineOccasion, type Occasion } from './occasion.ts';
import { propose } from './proposals.ts';
import { sayPlayers } from './words.ts';

export const CODED: Occasion = defineOccasion({
  key: 'coded',
  slot: newSlot('coded'),
  describe(game, match) {
    say`From a code: `;
    sayPlayers(game, match);
  },
  settle: countKnownDeal,
  again: () => propose(CODED, table.match.setup, table.match.seed),
  nextLabel: () => 'Same deal',
});
