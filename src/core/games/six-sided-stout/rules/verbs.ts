// The actions of Six Sided Stout.
import { defineVerbs, type Action } from '../../../rules/actions.ts';
import { DIE, vocabulary } from '../../../rules/notation.ts';
import { CELL, PONDS, Stuff } from './beer.ts';
import { Errand, Help, isRoast, OUTCOMES } from './state.ts';

export const STUFF_NAMES: readonly string[] = ['hops', 'yeast', 'pale', 'caramel', 'chocolate'];
export const GOOD_NAMES: readonly string[] = ['malt', 'hops', 'yeast'];

/** By a favour. */
export const TIMES: readonly string[] = ['', '', 'double', 'treble', 'four times', 'five times'];

export const Act = defineVerbs({
  market: {
    good: vocabulary('malt, hops or yeast', GOOD_NAMES),
    help: vocabulary('expert, wild or nothing', ['', 'expert', 'wild']),
  },
  roast: { malt: vocabulary('pale or caramel', ['pale', 'caramel'], Stuff.Pale) },
  roll: { first: DIE, second: DIE, third: DIE },
  put: { stuff: vocabulary('hops, yeast, pale, caramel or chocolate', STUFF_NAMES), cell: CELL },
  end: {},
  deal: {
    pond: vocabulary(
      'a shape of water, such as well',
      PONDS.map(({ name }) => name),
    ),
    favourite: vocabulary('malt, hops or yeast', GOOD_NAMES),
  },
});

export function isErrand(action: Action): boolean {
  return Act.market.is(action) || Act.roast.is(action);
}

export function errandOf(action: Action): Errand {
  if (Act.market.is(action)) return Act.market.good(action);
  return Act.roast.malt(action) === Stuff.Pale ? Errand.RoastPale : Errand.RoastCaramel;
}

export function helpOf(action: Action): Help {
  return Act.market.is(action) ? Act.market.help(action) : Help.None;
}

export function errandAction(errand: Errand, help: Help): Action {
  return isRoast(errand) ? Act.roast.of(OUTCOMES[errand].takes) : Act.market.of(errand, help);
}
