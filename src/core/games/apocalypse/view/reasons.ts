// What the coach can say of Apocalypse: a name for each move, and what can be counted after one.
import { shownOdds } from '../../../kit/effects.ts';
import { type Measure, ONCE, type Teaching } from '../../../kit/teaching.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { countBits, NONE } from '../../../machine/numbers.ts';
import { frozen, wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { attackOdds, closingOdds, duelOdds } from '../cpu/odds.ts';
import { duelEdge, preyOfTroops } from '../rules/combat.ts';
import { Event } from '../rules/events.ts';
import { troopsMeant } from '../rules/movement.ts';
import {
  countOwned,
  create,
  enemyIn,
  inForce,
  isEnemy,
  Phase,
  type Position,
  type State,
  troopsOf,
} from '../rules/state.ts';
import { Act, zoneOf } from '../rules/verbs.ts';
import { distance, NEIGHBOURS, NUMBER, SHRINES, ZONE_NAMES, ZONES } from '../rules/world.ts';
import { HABITS } from './habits.ts';
import { SEAT_NAMES } from './places.ts';
import { isHeldShrine, isPrize, perilOf, wayToPrize } from './prospects.ts';

function sumOverZones(count: (zone: number) => number): number {
  let sum = 0;
  for (let zone = 0; zone < ZONES; zone++) sum += count(zone);
  return sum;
}

/** Of the troops that have gone in against a rival's. A harvester with no guard is certain to fall. */
function oddsToTake(state: Position, zone: number): number {
  const isGuarded = enemyIn(state, zone, state.turn) !== NONE;
  if (!isGuarded && !isEnemy(state, preyOfTroops(state)[zone])) return NONE;
  if (troopsOf(state, state.turn, zone) === 0) return 0;
  return isGuarded ? shownOdds(attackOdds(state, zone, 0)) : 100;
}

/** How far the nearest rival's harvester is from the side's nearest portal, or NONE. */
function reachOfPortals(state: Position): number {
  let least = NONE;
  for (const [from, owner] of state.portals.entries())
    for (let to = 0; owner === state.turn && to < ZONES; to++)
      if (isEnemy(state, state.harvesters[to]) && (least === NONE || distance(from, to) < least))
        least = distance(from, to);
  return least;
}

const { copy } = wholeValues(create());
const board = create();

/**
 * The map after a choice, with the turn still its side's. Battles that follow are counted by their odds, so the end of
 * the marches, or of the turn, leaves the map as it was.
 */
function settle(state: Position, root: Position): Position {
  const isFought = state.phase === Phase.Duel || state.phase === Phase.Closing;
  const hasEnded = root.phase === Phase.Strike || (root.phase === Phase.Move && state.phase !== Phase.Move);
  copy(board, hasEnded && !(isFought && root.phase === Phase.Strike) ? root : state);
  board.turn = root.turn;
  return frozen(board);
}

/** Under Possession a seat chooses for a rival, and nothing of its own changes. */
function isOwn(seat: Seat, root: Position): boolean {
  return seat === root.turn;
}

const MEASURES: readonly Measure<State>[] = [
  {
    says: 'you are #% to take @, not $%',
    weight: 3,
    subjects: ZONE_NAMES,
    of: (state, seat, zone, root) => (isOwn(seat, root) ? oddsToTake(state, zone) : NONE),
  },
  {
    says: 'troops next door are #% to take @, not $%',
    weight: -2,
    subjects: ZONE_NAMES,
    of: (state, seat, zone, root) => (isOwn(seat, root) ? perilOf(state, zone, NONE) : NONE),
  },
  {
    says: 'you stand on # shrine(s), not $',
    weight: 220,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isOwn(seat, root)
        ? SHRINES.reduce(
            (count, zone) => count + Number(isHeldShrine(state, zone) && enemyIn(state, zone, seat) === NONE),
            0,
          )
        : NONE,
  },
  {
    says: 'you have # harvester(s), not $',
    weight: 150,
    subjects: ONCE,
    of: (state, seat) => countOwned(state.harvesters, seat),
  },
  {
    says: 'you have # portal(s), not $',
    weight: 150,
    subjects: ONCE,
    of: (state, seat) => countOwned(state.portals, seat),
  },
  { says: 'you keep # soul(s), not $', weight: 20, subjects: ONCE, of: (state, seat) => state.souls[seat] },
  {
    says: 'you have # troop(s) in @, not $',
    weight: 14,
    subjects: ZONE_NAMES,
    of: (state, seat, zone, root) => (root.phase === Phase.Build ? troopsOf(state, seat, zone) : NONE),
  },
  {
    says: 'you have # troop(s) next to a prize, not $',
    weight: 10,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isOwn(seat, root) && root.phase === Phase.Move
        ? sumOverZones((zone) =>
            troopsOf(state, seat, zone) > 0 && NEIGHBOURS[zone].some((to) => isPrize(state, to))
              ? troopsOf(state, seat, zone)
              : 0,
          )
        : NONE,
  },
  {
    says: 'your troops are # move(s) from prizes in all, not $',
    weight: -3,
    isHeadline: true,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      isOwn(seat, root) && root.phase === Phase.Move
        ? sumOverZones((zone) =>
            troopsOf(state, seat, zone) > 0 ? troopsOf(state, seat, zone) * wayToPrize(state, zone) : 0,
          )
        : NONE,
  },
  {
    says: 'you stand in # zone(s), not $',
    weight: 8,
    subjects: ONCE,
    of: (state, seat) => sumOverZones((zone) => Number(troopsOf(state, seat, zone) > 0)),
  },
  {
    says: "a portal is # zone(s) from a rival's harvester, not $",
    weight: -20,
    subjects: ONCE,
    of: (state, seat, _, root) => (isOwn(seat, root) ? reachOfPortals(state) : NONE),
  },
  {
    says: 'your harvesters have # different number(s), not $',
    weight: 25,
    subjects: ONCE,
    of: (state, seat) =>
      countBits(
        state.harvesters.reduce((numbers, owner, zone) => numbers | (Number(owner === seat) << NUMBER[zone]), 0),
      ),
  },
  {
    says: 'your avatar is #% to close a portal, not $%',
    weight: 3,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      !isOwn(seat, root) || state.avatars[seat] === NONE || inForce(state, Event.SwappedTargets)
        ? NONE
        : state.phase !== Phase.Strike &&
            isEnemy(state, state.portals[state.avatars[seat]]) &&
            (state.souls[seat] > 0 || state.phase === Phase.Closing)
          ? closingOdds(state)
          : 0,
  },
  {
    says: 'your avatar backs # troop(s), not $',
    weight: 9,
    subjects: ONCE,
    of: (state, seat) => (state.avatars[seat] === NONE ? NONE : troopsOf(state, seat, state.avatars[seat])),
  },
  {
    says: 'you are #% to win a duel, not $%',
    weight: 1,
    subjects: ONCE,
    of: (state, seat, _, root) =>
      !isOwn(seat, root) ? NONE : state.phase === Phase.Duel ? duelOdds(duelEdge(state, state.foe), 0) : 0,
  },
  {
    says: '@ keeps # soul(s), not $',
    weight: -20,
    subjects: SEAT_NAMES,
    of: (state, seat, rival, root) => (!isOwn(seat, root) && rival === root.turn ? state.souls[rival] : NONE),
  },
];

function sayMove(text: Line, state: Position, action: Action): void {
  if (Act.move.is(action)) {
    const count = troopsMeant(state, Act.move.from(action), Act.move.troops(action));
    add(text, words`sending ${count} to ${ZONE_NAMES[Act.move.to(action)]}`);
  } else if (Act.end.is(action)) add(text, words`${state.phase === Phase.Build ? 'buying no more' : 'stopping here'}`);
  else if (Act.close.is(action)) add(text, words`an avatar's attack`);
  else if (Act.duel.is(action)) add(text, words`a duel with ${SEAT_NAMES[Act.duel.foe(action)]}`);
  else {
    const deed = Act.travel.is(action)
      ? 'travel to'
      : Act.summon.is(action)
        ? 'a summons in'
        : Act.home.is(action)
          ? 'a home in'
          : Act.portal.is(action)
            ? 'a portal in'
            : 'a harvester in';
    add(text, words`${deed} ${ZONE_NAMES[zoneOf(action)]}`);
  }
}

export const TEACHING: Teaching<State> = { sayMove, measures: MEASURES, settle, isIdle: Act.end.is, habits: HABITS };
