// CPUs play while the title is left alone.
import { Level } from '../../search/task.ts';
import { newSetup, offerSetup } from '../household/setup.ts';
import { freshSeed } from '../session/flow.ts';
import { table } from '../session/table.ts';
import { goTo } from '../ui/navigation.ts';
import { defineOccasion } from './occasion.ts';
import { propose } from './proposals.ts';

const setup = newSetup();

export const DEMO = defineOccasion({ key: 'demo', isShow: true, hasResults: false, next: () => goTo('title') });

export function startDemo(): void {
  offerSetup(setup, table.game.referee.options);
  setup.players.fill(Level.Normal);
  propose(DEMO, setup, freshSeed());
}
