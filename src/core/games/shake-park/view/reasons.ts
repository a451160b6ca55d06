// Why a purchase in Shake Park is good, in words.
import { clause, endClauses, type Sentence } from '../../../kit/clauses.ts';
import { add, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import {
  ATTRACTIONS,
  chitAt,
  hasBusyTurns,
  NEIGHBOURS,
  type Position,
  PUBLICITY_CUSTOMERS,
  Resource,
  Site,
  SITES,
  termsOf,
  TURNS,
} from '../rules/state.ts';
import { Act, RESOURCE_NAMES, SITE } from '../rules/verbs.ts';
import { nudgeCrowd, RIDE_NAMES, ROW_NAMES } from './controls.ts';

function isWantedByRival(state: Position, site: number): boolean {
  return state.parks.some(
    (park, seat) =>
      seat !== state.turn &&
      seat < state.players &&
      park.sites[site] === Site.Open &&
      (park.network === 0 || hasBit(park.network, site)),
  );
}

/** The richest site that the seat in turn has a road to and has not built on, or NONE. */
function richestReady(state: Position): number {
  const park = state.parks[state.turn];
  let best = NONE;
  for (let site = 0; site < SITES; site++) {
    if (park.sites[site] !== Site.Open || (park.network !== 0 && !hasBit(park.network, site))) continue;
    if (best === NONE || chitAt(state, state.turn, site) > chitAt(state, state.turn, best)) best = site;
  }
  return best;
}

function explainBuilding(text: Sentence, state: Position, after: Position, size: Site, site: number): void {
  const turnsLeft = TURNS - 1 - state.round;
  if (clause(text, true))
    add(
      text,
      words`a ${RIDE_NAMES[size]} on ${SITE.words[site]} draws *${after.parks[state.turn].crowds[site]}* at once`,
    );
  if (clause(text, after.poached[site] > state.poached[site] && isWantedByRival(state, site)))
    add(text, words`it shrinks that crowd for a rival who could build there`);
  if (clause(text, hasBusyTurns(state) && turnsLeft > 0))
    add(text, words`it can be busy on ${turnsLeft} more turn${turnsLeft > 1 ? 's' : ''}`);
}

function explainRoad(text: Sentence, state: Position, to: number): void {
  const park = state.parks[state.turn];
  const chit = chitAt(state, state.turn, to);
  const onward = NEIGHBOURS[to].reduce(
    (most, next) => (hasBit(park.network, next) ? most : Math.max(most, chitAt(state, state.turn, next))),
    0,
  );
  if (clause(text, true))
    add(
      text,
      words`reaches the chit of *${chit}* at ${SITE.words[to]}${termsOf(state).hasRoadworks ? ' for next turn' : ''}`,
    );
  if (clause(text, onward >= chit)) add(text, words`a ${onward} lies beyond it`);
}

function explainNudge(text: Sentence, state: Position, after: Position, resource: Resource): void {
  if (clause(text, nudgeCrowd(state, resource) > 0))
    add(text, words`makes your ${ROW_NAMES[resource]} row busy, for *+${nudgeCrowd(state, resource)}*♟`);
  if (clause(text, true))
    add(text, words`brings you to ${after.parks[state.turn].stock[resource]} ${RESOURCE_NAMES[resource]}`);
}

function explainWaiting(text: Sentence, state: Position): void {
  const site = richestReady(state);
  const park = state.parks[state.turn];
  if (clause(text, state.round === TURNS - 1)) add(text, words`nothing more would add customers`);
  else if (clause(text, site !== NONE && hasBit(park.roadworks, site)))
    add(text, words`waits for the road to ${SITE.words[site]} to be finished`);
  else if (clause(text, site !== NONE && hasBusyTurns(state)))
    add(text, words`saves up for a larger attraction on the ${chitAt(state, state.turn, site)} at ${SITE.words[site]}`);
  else if (clause(text, !hasBusyTurns(state)))
    add(text, words`costs nothing yet, and shows you another shake before you build`);
}

export function explain(text: Sentence, state: Position, after: Position, action: Action): void {
  if (Act.build.is(action)) explainBuilding(text, state, after, Act.build.size(action), Act.build.site(action));
  else if (Act.road.is(action)) explainRoad(text, state, Act.road.to(action));
  else if (Act.nudge.is(action)) explainNudge(text, state, after, Act.nudge.resource(action));
  else if (Act.end.is(action)) explainWaiting(text, state);
  else if (clause(text, Act.publicity.is(action)))
    add(text, words`turns spare money into *${PUBLICITY_CUSTOMERS}* customers`);
  else if (clause(text, true)) {
    const { stock } = after.parks[state.turn];
    add(text, words`brings you to ${stock[Resource.Wood]} wood and ${stock[Resource.Metal]} metal`);
    let size = Site.Major;
    while (
      size > Site.Open &&
      (stock[Resource.Wood] < ATTRACTIONS[size].wood || stock[Resource.Metal] < ATTRACTIONS[size].metal)
    )
      size--;
    if (size !== Site.Open && richestReady(state) !== NONE) add(text, words`, enough for a ${RIDE_NAMES[size]}`);
  }
  endClauses(text, 'saves your wood and metal for the next road and its attraction');
}
