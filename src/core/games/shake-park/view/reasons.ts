// What the coach can say of Shake Park: a name for each move, and what can be counted after one.
import { type Measure, ONCE, type Teaching } from '../../../kit/teaching.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { RULES } from '../rules/index.ts';
import {
  busyCrowd,
  chitAt,
  hasBusyTurns,
  leftovers,
  Phase,
  type Position,
  Resource,
  RESOURCES,
  Site,
  type State,
  TURNS,
} from '../rules/state.ts';
import { Act, RESOURCE_NAMES, SITE } from '../rules/verbs.ts';
import { RIDE_NAMES } from './controls.ts';
import { HABITS } from './habits.ts';

function isLast(root: Position): boolean {
  return root.round === TURNS - 1;
}

/** The richest chit that a road reaches and nothing stands on, or 0. */
function bestReached(state: Position, seat: Seat): number {
  const { sites, network } = state.parks[seat];
  return sites.reduce(
    (most, size, site) =>
      size === Site.Open && hasBit(network, site) ? Math.max(most, chitAt(state, seat, site)) : most,
    0,
  );
}

function crowdWhenBusy(state: Position, seat: Seat): number {
  let crowd = 0;
  for (let button = 0; button < RESOURCES; button++) crowd += busyCrowd(state, seat, button);
  return crowd;
}

/** Each is counted when the turn is over. */
const MEASURES: readonly Measure<State>[] = [
  {
    says: 'the turn ends on # customer(s), not $',
    weight: 10,
    isHeadline: true,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      RULES.score(state, seat) + (isLast(root) && state.phase !== Phase.Over ? leftovers(state, seat) : 0),
  },
  {
    says: 'your rides draw # when busy, not $',
    weight: 20,
    subjects: ONCE,
    of: (state, seat, _, root) => (isLast(root) || !hasBusyTurns(state) ? NONE : crowdWhenBusy(state, seat)),
  },
  {
    says: 'your best ready site is a #, not a $',
    weight: 14,
    subjects: ONCE,
    of: (state, seat, _, root) => (isLast(root) || bestReached(state, seat) === 0 ? NONE : bestReached(state, seat)),
  },
  {
    says: 'your roads reach # free site(s), not $',
    weight: 45,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isLast(root)
        ? NONE
        : state.parks[seat].sites.reduce(
            (count, size, site) => count + Number(size === Site.Open && hasBit(state.parks[seat].network, site)),
            0,
          ),
  },
  {
    says: 'you end with # @, not $',
    weight: 15,
    subjects: RESOURCE_NAMES.slice(0, Resource.Money),
    of: (state, seat, resource, root) => (isLast(root) ? NONE : state.parks[seat].stock[resource]),
  },
  {
    says: 'you end with # money, not $',
    weight: 5,
    subjects: ONCE,
    of: (state, seat, _, root) => (isLast(root) ? NONE : state.parks[seat].stock[Resource.Money]),
  },
  {
    says: 'roads have spoilt # site(s), not $',
    weight: -12,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isLast(root) ? NONE : state.parks[seat].sites.reduce((count, size) => count + Number(size === Site.Defunct), 0),
  },
];

function sayMove(text: Line, _state: Position, action: Action): void {
  if (Act.build.is(action))
    add(text, words`a ${RIDE_NAMES[Act.build.size(action)]} on ${SITE.words[Act.build.site(action)]}`);
  else if (Act.road.is(action))
    add(text, words`a road ${SITE.words[Act.road.from(action)]}-${SITE.words[Act.road.to(action)]}`);
  else if (Act.nudge.is(action)) add(text, words`nudging ${RESOURCE_NAMES[Act.nudge.resource(action)]}`);
  else if (Act.buy.is(action)) add(text, words`buying ${RESOURCE_NAMES[Act.buy.resource(action)]}`);
  else add(text, words`${Act.end.is(action) ? 'ending the turn' : 'publicity'}`);
}

export const TEACHING: Teaching<State> = {
  sayMove,
  measures: MEASURES,
  goesOn: (_state, _root) => true,
  isIdle: Act.end.is,
  habits: HABITS,
};
