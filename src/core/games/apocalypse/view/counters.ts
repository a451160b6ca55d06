// The position as far as it has been shown. Each number in it has a counter, which changes when its cause arrives.
import { forEachPending } from '../../../kit/cues/playing.ts';
import { cueCount, type Timeline } from '../../../kit/timeline.ts';
import type { Scene } from '../../../kit/scene.ts';
import { frozen, wholeValues } from '../../../machine/whole-values.ts';
import { create, MOST_PLAYERS, type Position } from '../rules/state.ts';
import { ZONES } from '../rules/world.ts';

/** The first are the points. */
const SOULS = MOST_PLAYERS;
export const AVATAR_ZONES = SOULS + MOST_PLAYERS;
const HARVESTER_OWNERS = AVATAR_ZONES + MOST_PLAYERS;
const PORTAL_OWNERS = HARVESTER_OWNERS + ZONES;
export const TROOPS = PORTAL_OWNERS + ZONES;
export const EVENT = TROOPS + MOST_PLAYERS * ZONES;

const { copy } = wholeValues(create());
const shown = create();

function undo(counter: number, amount: number): void {
  if (counter === EVENT) shown.event -= amount;
  else if (counter >= TROOPS) shown.troops[counter - TROOPS] -= amount;
  else if (counter >= PORTAL_OWNERS) shown.portals[counter - PORTAL_OWNERS] -= amount;
  else if (counter >= HARVESTER_OWNERS) shown.harvesters[counter - HARVESTER_OWNERS] -= amount;
  else if (counter >= AVATAR_ZONES) shown.avatars[counter - AVATAR_ZONES] -= amount;
  else if (counter >= SOULS) shown.souls[counter - SOULS] -= amount;
  else shown.points[counter] -= amount;
}

export function shownOf(state: Position, scene: Scene): Position {
  copy(shown, state);
  forEachPending(scene, undo);
  return frozen(shown);
}

export function cueTroops(timeline: Timeline, before: Position, state: Position, at: number): void {
  for (let i = 0; i < state.players * ZONES; i++)
    cueCount(timeline, TROOPS + i, at, state.troops[i] - before.troops[i]);
}

export function cueBuildings(timeline: Timeline, before: Position, state: Position, at: number): void {
  for (let zone = 0; zone < ZONES; zone++) {
    cueCount(timeline, HARVESTER_OWNERS + zone, at, state.harvesters[zone] - before.harvesters[zone]);
    cueCount(timeline, PORTAL_OWNERS + zone, at, state.portals[zone] - before.portals[zone]);
  }
}

export function cuePurses(timeline: Timeline, before: Position, state: Position, at: number): void {
  for (let seat = 0; seat < state.players; seat++) {
    cueCount(timeline, seat, at, state.points[seat] - before.points[seat]);
    cueCount(timeline, SOULS + seat, at, state.souls[seat] - before.souls[seat]);
  }
}
