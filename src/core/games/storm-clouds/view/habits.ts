// The habits that the lessons of Storm Clouds teach.
import type { Habit } from '../../../kit/teaching.ts';
import { clearSky, type State } from '../rules/state.ts';
import { isTurn } from '../rules/verbs.ts';
import { countCaptured } from './losses.ts';
import { roomOf } from './room.ts';
import { threatTo } from './threats.ts';

export const HABITS: readonly Habit<State>[] = [
  {
    name: 'Take the last breath',
    advice: "When a rival's group has one open hex left, fill it, and take them all.",
    merit: (state, _after, action) => (isTurn(action) ? countCaptured(state, action) : 0),
  },
  {
    name: 'Mind the reply',
    advice: 'A group with one open hex can be taken at once. Look for that before your rival does.',
    merit: (state, after) => 0 - threatTo(after, state.turn),
  },
  {
    name: 'Claim the sky',
    advice: 'An open hex that only your clouds touch is a move in hand for later. Keep as many as you can.',
    merit: (state, after) => clearSky(after, state.turn),
  },
  {
    name: 'Race for room',
    advice: 'Whoever runs out of moves first is out. Go where the most hexes become yours to reach first.',
    merit: (state, after) =>
      state.stones.reduce((lead, _, seat) => lead + roomOf(after, seat) * (seat === state.turn ? 1 : -1), 0),
  },
];
