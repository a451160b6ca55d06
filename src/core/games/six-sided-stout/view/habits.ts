// The habits that the lessons of Six Sided Stout teach.
import type { Habit } from '../../../kit/teaching.ts';
import { hasBit } from '../../../machine/numbers.ts';
import { isMalt, NEIGHBOURS, Stuff } from '../rules/beer.ts';
import { isTasting, missingGoods, type State, storedMalt, TURNS } from '../rules/state.ts';
import { Act, errandOf } from '../rules/verbs.ts';

export const HABITS: readonly Habit<State>[] = [
  {
    name: 'All three goods',
    advice: 'A beer scores nothing without malt, hops and yeast. Get what you lack before the first tasting.',
    merit: (state, _after, action) =>
      Number(Act.market.is(action) && hasBit(missingGoods(state.brewers[state.turn]), errandOf(action))),
  },
  {
    name: 'Pour for the judges',
    advice: 'Malt in the store scores nothing at a tasting. Put it down before the judges come.',
    merit: (state, _after, action) =>
      0 -
      Number(
        Act.end.is(action) &&
          (isTasting(state) || state.round === TURNS - 1) &&
          storedMalt(state.brewers[state.turn]) > 0,
      ),
  },
  {
    name: 'Room for hops',
    advice: 'Hops score with each malt beside them. Put them where most sides have malt, or room for it.',
    merit(state, _after, action) {
      if (!Act.put.is(action) || Act.put.stuff(action) !== Stuff.Hops) return 0;
      const { grid } = state.brewers[state.turn];
      return NEIGHBOURS[Act.put.cell(action)].reduce(
        (sides, cell) => sides + Number(isMalt(grid[cell]) || grid[cell] === Stuff.Nothing),
        0,
      );
    },
  },
];
