// The habits that the lessons of Apocalypse teach.
import type { Habit } from '../../../kit/teaching.ts';
import { NONE } from '../../../machine/numbers.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { borderRefusal, readyIn } from '../rules/movement.ts';
import { enemyIn, Phase, type Position, type State } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { NEIGHBOURS } from '../rules/world.ts';
import { appealOf, isHeldShrine, isPrize, usualZone } from './prospects.ts';

function isOpenPrize(state: Position, zone: number): boolean {
  return isPrize(state, zone) && enemyIn(state, zone, state.turn) === NONE;
}

/** Whether a troop that holds no shrine could walk into a prize from there. */
function canSeize(state: Position, from: number): boolean {
  const spare = readyIn(state, from) - Number(isHeldShrine(state, from));
  return spare > 0 && NEIGHBOURS[from].some((to) => isOpenPrize(state, to) && borderRefusal(state, from, to) === LEGAL);
}

export const HABITS: readonly Habit<State>[] = [
  {
    name: 'Portals make armies',
    advice:
      'A portal gives a troop every turn. When you can afford a building, make it a portal, and do not sit on the souls.',
    merit: (state, _after, action) =>
      0 -
      Number(
        state.phase === Phase.Build &&
          (Act.harvester.is(action) || Act.end.is(action)) &&
          usualZone(state, Act.portal.verb) !== NONE,
      ),
  },
  {
    name: 'Keep marching',
    advice:
      'Troops that stand still win nothing. Every turn, bring them nearer to a shrine or a harvester that you can take.',
    merit: (state, _after, action) =>
      Number(Act.move.is(action) && appealOf(state, Act.move.from(action), Act.move.to(action)) > 0),
  },
  {
    name: 'Take it and hold it',
    advice:
      'An unguarded shrine or harvester is yours for one troop. Do not stop short of one, and never leave a shrine empty.',
    merit(state, after, action) {
      if (state.phase !== Phase.Move || Act.travel.is(action)) return 0;
      if (Act.end.is(action)) return 0 - Number(NEIGHBOURS.some((_, from) => canSeize(state, from)));
      const from = Act.move.from(action);
      const passesBy = canSeize(state, from) && !canSeize(after, from) && !isOpenPrize(state, Act.move.to(action));
      return 0 - Number(passesBy || (isHeldShrine(state, from) && !isHeldShrine(after, from)));
    },
  },
];
