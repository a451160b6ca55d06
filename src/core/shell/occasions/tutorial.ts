// Learning a game by following its tutorial.
import { household, noteChange } from '../household/household.ts';
import { newSetup, resetSetup } from '../household/setup.ts';
import { freshSeed } from '../session/flow.ts';
import { table } from '../session/table.ts';
import { goTo } from '../ui/navigation.ts';
import { defineOccasion, Wish } from './occasion.ts';
import { propose } from './proposals.ts';

const setup = newSetup();

export const TUTORIAL = defineOccasion({
  key: 'tutorial',
  isGuided: true,
  hasResults: false,
  whyNot(wish) {
    if (wish === Wish.Hint) return 'In the tutorial, the arrow shows the way.';
    if (wish === Wish.Undo) return 'The tutorial cannot be undone, but it can be started again.';
    return wish === Wish.Restart ? '' : 'The tutorial is always the same, and nobody loses it.';
  },
  settle({ game }) {
    household.shelves[game].tutored = true;
    noteChange();
  },
  again: startTutorial,
  next() {
    goTo('shelf');
    goTo('setup');
  },
});

export function startTutorial(): void {
  resetSetup(setup);
  setup.choices.set(table.game.tutorial.choices);
  propose(TUTORIAL, setup, freshSeed());
}
