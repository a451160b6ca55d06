// The habits that the lessons of Horror Vacui teach.
import type { Habit } from '../../../kit/teaching.ts';
import { countBits } from '../../../machine/numbers.ts';
import { around, Card, cellOf, countNormal, rivalOf, type State } from '../rules.ts';
import { countSheltered, mostAtRisk } from './shelter.ts';

export const HABITS: readonly Habit<State>[] = [
  {
    name: 'Count both sides',
    advice:
      "A Hot or Cold card changes all its neighbours. Count your Normal cards and your rival's before you place it.",
    merit: (state, after) => countNormal(after, state.turn) - countNormal(after, rivalOf(state.turn)),
  },
  {
    name: 'Tuck it away',
    advice: 'A Normal card is spoilt from a gap beside it. Put it where there are fewest.',
    merit: (state, after, action) =>
      state.hand === Card.Normal ? 0 - countBits(around(1 << cellOf(action)) & after.empty) : 0,
  },
  {
    name: 'No double targets',
    advice: 'One card in a gap hits all four sides. Leave no gap beside two of your Normal cards.',
    merit: (state, after) => (state.hand === Card.Normal ? 0 - Math.max(mostAtRisk(after, state.turn), 1) : 0),
  },
  {
    name: 'Wall them in',
    advice:
      'A Normal card with no gap beside it is nearly safe. Close the gaps round your own, and not round your rival.',
    merit: (state, after) =>
      countNormal(after, state.turn) +
      countSheltered(after, state.turn) -
      countNormal(after, rivalOf(state.turn)) -
      countSheltered(after, rivalOf(state.turn)),
  },
];
