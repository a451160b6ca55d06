// The barbarians: they gather, gain a leader, and go down a route.
import { NONE } from '../../../machine/numbers.ts';
import { WARLORD } from './cast.ts';
import { march, withdraw } from './movement.ts';
import { BARBARIANS, dropTrack, Phase, Stance, type State } from './state.ts';
import { Kind, MAP, ROUTES } from './world.ts';

export const INVASION_SIZE = 8;
const RAZING_ROLL = 4;
const LARGEST_HORDE = 20;
const HORDE_POINTS = 4;

export function gather(state: State, count: number): void {
  state.gathered = Math.min(state.gathered + count, LARGEST_HORDE);
}

/** Half of what is left of the horde goes back north, without a leader. */
export function disperse(state: State): void {
  gather(state, state.troops[state.posts[WARLORD]] >> 1);
  withdraw(state, state.posts[WARLORD], NONE);
  state.route = NONE;
}

/** Goes on until it must attack, roll for a fortress or rest, and returns the phase that follows. */
function advance(state: State): Phase {
  const route = ROUTES[state.route];
  while (state.routeStep < route.length - 1) {
    const next = route[state.routeStep + 1];
    if (state.holders[next] !== NONE) {
      state.targets[WARLORD] = next;
      state.stances[WARLORD] = Stance.Pitched;
      return Phase.Actions;
    }
    state.hordePoints -= MAP[next].kind === Kind.Broken ? 2 : 1;
    if (state.hordePoints < 0) return Phase.Actions;
    march(state, WARLORD, next, state.troops[state.posts[WARLORD]]);
    state.routeStep++;
    if (state.tracks[next] > 0) return Phase.Raze;
  }
  disperse(state);
  return Phase.Actions;
}

/** Between the Resources and Actions phases, so that players can answer its attack. */
export function stirHorde(state: State): Phase {
  state.hordePoints = HORDE_POINTS;
  if (state.route !== NONE) return advance(state);
  return state.led && state.gathered >= INVASION_SIZE ? Phase.Route : Phase.Actions;
}

export function invade(state: State, route: number): Phase {
  const wastes = ROUTES[route][0];
  state.route = route;
  state.routeStep = 0;
  state.holders[wastes] = BARBARIANS;
  state.troops[wastes] = state.gathered;
  state.masters[WARLORD] = BARBARIANS;
  state.posts[WARLORD] = wastes;
  state.gathered = 0;
  state.led = false;
  return advance(state);
}

export function rollToRaze(state: State, roll: number): Phase {
  if (roll >= RAZING_ROLL) dropTrack(state, state.posts[WARLORD]);
  return advance(state);
}

/** The horde has taken the next space on its route. A city there drops two spaces, and a fortress falls. */
export function sack(state: State, space: number): void {
  state.routeStep++;
  dropTrack(state, space);
  dropTrack(state, space);
}
