// The habits that the lessons of Shake Park teach.
import type { Habit } from '../../../kit/teaching.ts';
import { hasBit } from '../../../machine/numbers.ts';
import { RULES } from '../rules/index.ts';
import { chitAt, NEIGHBOURS, type Position, Site, SITES, type State } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';

/** The richest chit that one more road could reach. */
function bestBeside(state: Position): number {
  const { network } = state.parks[state.turn];
  let most = 0;
  for (let site = 0; site < SITES; site++)
    if (!hasBit(network, site) && NEIGHBOURS[site].some((other) => hasBit(network, other)))
      most = Math.max(most, chitAt(state, state.turn, site));
  return most;
}

export const HABITS: readonly Habit<State>[] = [
  {
    name: 'Nudge for the crowd',
    advice: 'A nudge makes a whole row busy. Take the button whose row draws the most.',
    merit: (state, after, action) => (Act.nudge.is(action) ? RULES.score(after, state.turn) : 0),
  },
  {
    name: 'Build before you pass',
    advice: 'A road out of an empty site spoils it for good. Open a ride there first.',
    merit: (state, _after, action) =>
      0 - Number(Act.road.is(action) && state.parks[state.turn].sites[Act.road.from(action)] === Site.Open),
  },
  {
    name: 'Roads to riches',
    advice: 'A site pays its chit again and again. Lay each road to the richest one in reach.',
    merit: (state, _after, action) =>
      Act.road.is(action) ? chitAt(state, state.turn, Act.road.to(action)) - bestBeside(state) : 0,
  },
];
