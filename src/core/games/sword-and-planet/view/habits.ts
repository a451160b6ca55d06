// The habits that the lessons of Sword and Planet teach.
import type { Habit } from '../../../kit/teaching.ts';
import { NONE } from '../../../machine/numbers.ts';
import { actionCardsOf } from '../rules/decks.ts';
import { Phase, type State } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { troopsLed } from './controls.ts';
import { bestOdds, easiestFrom, oddsIn } from './prospects.ts';

const FAIR_ODDS = 50;
const NEARLY = 10;

export const HABITS: readonly Habit<State>[] = [
  {
    name: 'March to a city',
    advice: 'Cities are the glory. End each march beside one that you are likely to take.',
    merit(state, after, action) {
      if (state.phase !== Phase.March || Act.attack.is(action)) return 0;
      const to = Act.march.is(action) ? Act.march.to(action) : NONE;
      const city = to === NONE || after.leader === NONE ? NONE : easiestFrom(after, to, after.troops[to]);
      return 0 - Number(city === NONE || bestOdds(after, after.troops[to], city) < FAIR_ODDS);
    },
  },
  {
    name: 'Strike well',
    advice: 'Beside a city that you can take, do not halt. Look at every target and stance, and take the best odds.',
    merit(state, _after, action) {
      if (!Act.attack.is(action) && !Act.halt.is(action)) return 0;
      const troops = troopsLed(state);
      const city = easiestFrom(state, state.posts[state.leader], troops);
      const best = city === NONE ? 0 : bestOdds(state, troops, city);
      const odds = Act.halt.is(action)
        ? 0
        : oddsIn(state, troops, Act.attack.target(action), Act.attack.stance(action));
      return 0 - Number(best >= FAIR_ODDS && odds + NEARLY < best);
    },
  },
  {
    name: 'Use every card',
    advice: 'Passing ends your whole turn. While you have two action cards or more, do something with one.',
    merit: (state, _after, action) =>
      0 - Number(Act.pass.is(action) && state.phase === Phase.Actions && actionCardsOf(state, state.turn) > 1),
  },
];
