// How far an army can go, its marches and its retreats.
import { NONE } from '../../../machine/numbers.ts';
import { Card, FACES } from './cards.ts';
import { CHARACTERS } from './cast.ts';
import { addTroops, isCity, LARGEST_ARMY, release, type Position, type State } from './state.ts';
import { distance, Kind, MAP, NEIGHBOURS, SPACES } from './world.ts';

export const MARCH_POINTS = 4;
const FLIGHT_POINTS = 8;
const RETREAT_POINTS = 3;
const UNREACHED = 99;

/** The points that it takes to get to each space, after `explore`. */
const costs = new Int8Array(SPACES);

function isPassable(state: Position, space: number, side: number): boolean {
  return MAP[space].kind !== Kind.Wastes && (state.holders[space] === NONE || state.holders[space] === side);
}

function spread(state: Position, from: number, side: number, points: number, level: boolean): void {
  for (const to of NEIGHBOURS[from]) {
    const cost = costs[from] + (level ? 1 : MAP[to].cost);
    if (cost > points || cost >= costs[to] || !isPassable(state, to, side)) continue;
    costs[to] = cost;
    spread(state, to, side, points, level);
  }
}

/** `level` makes every space cost one point. */
function explore(state: Position, from: number, side: number, points: number, level: boolean): void {
  costs.fill(UNREACHED);
  costs[from] = 0;
  spread(state, from, side, points, level);
}

/** Works out where a leader could march if it were activated by `boon`'s face, or plainly (NONE). */
export function findReach(state: Position, who: number, boon: number): void {
  const from = state.posts[who];
  const swift = boon === Card.ForcedMarch || boon === Card.Pathfinders;
  explore(state, from, state.masters[who], swift ? FACES[boon].amount : MARCH_POINTS, boon === Card.Pathfinders);
  for (let to = 0; to < SPACES && boon === Card.Skyship; to++)
    if (distance(from, to) <= FLIGHT_POINTS && isPassable(state, to, state.masters[who])) costs[to] = 0;
}

export function isInReach(space: number): boolean {
  return costs[space] !== UNREACHED;
}

/** The most troops that a leader can take along. */
export function mostToLead(state: Position, who: number, boon: number, to: number): number {
  const room = Math.min(LARGEST_ARMY - state.troops[to], boon === Card.Skyship ? FACES[boon].amount : LARGEST_ARMY);
  return Math.min(state.troops[state.posts[who]], room);
}

/** A mark goes with the troops, unless they join a larger army. The caller releases `from`. */
function moveTroops(state: State, from: number, to: number, count: number): void {
  if (count > state.troops[to]) state.marks[to] = state.marks[from];
  state.holders[to] = state.holders[from];
  state.troops[from] -= count;
  addTroops(state, to, count);
}

export function march(state: State, who: number, to: number, count: number): void {
  const from = state.posts[who];
  moveTroops(state, from, to, count);
  state.posts[who] = to;
  release(state, from);
}

/** Everyone in a space goes to another, or with NONE is lost. Attacks that they declared are off. */
export function withdraw(state: State, from: number, to: number): void {
  if (to === NONE) state.troops[from] = 0;
  else if (to !== from) moveTroops(state, from, to, state.troops[from]);
  for (let who = 0; who < CHARACTERS; who++) {
    if (state.posts[who] !== from) continue;
    state.posts[who] = to;
    state.targets[who] = NONE;
    if (to === NONE) state.masters[who] = NONE;
  }
  release(state, from);
  if (to !== NONE) release(state, to);
}

/** Where a beaten attacker goes: as far back towards the start of its march as three points take it. */
export function wayBack(state: Position, from: number, origin: number): number {
  let best = from;
  explore(state, from, state.holders[from], RETREAT_POINTS, false);
  for (let space = 0; space < SPACES; space++)
    if (isInReach(space) && distance(origin, space) < distance(origin, best)) best = space;
  return best;
}

/** Where a beaten defender goes: as far from the attacker as three points take it, and for choice to a city. */
export function wayOut(state: Position, from: number, attacker: number): number {
  let best = NONE;
  let most = 0;
  explore(state, from, state.holders[from], RETREAT_POINTS, false);
  for (let space = 0; space < SPACES; space++) {
    const safety = distance(attacker, space) * 2 + (isCity(state, space) ? 1 : 0);
    if (!isInReach(space) || space === from || safety <= most) continue;
    best = space;
    most = safety;
  }
  return best;
}
