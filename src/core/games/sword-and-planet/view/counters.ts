// The position as far as it has been shown. Each number in it has a counter, which changes when its cause arrives.
import { forEachPending } from '../../../kit/cues/playing.ts';
import { cueCount, type Timeline } from '../../../kit/timeline.ts';
import type { Scene } from '../../../kit/scene.ts';
import { NONE } from '../../../machine/numbers.ts';
import { frozen, wholeValues } from '../../../machine/whole-values.ts';
import { MAX_SEATS } from '../../../rules/rules.ts';
import { CHARACTERS } from '../rules/cast.ts';
import { create, type Position } from '../rules/state.ts';
import { SPACES } from '../rules/world.ts';

/** The first are the glory. */
const GOLD = MAX_SEATS;
export const TROOPS = GOLD + MAX_SEATS;
const HOLDERS = TROOPS + SPACES;
const TRACKS = HOLDERS + SPACES;
const WALLS = TRACKS + SPACES;
export const POSTS = WALLS + SPACES;
const MASTERS = POSTS + CHARACTERS;
const TARGETS = MASTERS + CHARACTERS;

const { copy } = wholeValues(create());
const shown = create();

function undo(counter: number, amount: number): void {
  if (counter >= TARGETS) shown.targets[counter - TARGETS] -= amount;
  else if (counter >= MASTERS) shown.masters[counter - MASTERS] -= amount;
  else if (counter >= POSTS) shown.posts[counter - POSTS] -= amount;
  else if (counter >= WALLS) shown.walls[counter - WALLS] -= amount;
  else if (counter >= TRACKS) shown.tracks[counter - TRACKS] -= amount;
  else if (counter >= HOLDERS) shown.holders[counter - HOLDERS] -= amount;
  else if (counter >= TROOPS) shown.troops[counter - TROOPS] -= amount;
  else if (counter >= GOLD) shown.gold[counter - GOLD] -= amount;
  else shown.glory[counter] -= amount;
}

/** Changes are cued in the order of their actions, so what is left after any of them is a position. */
export function shownOf(state: Position, scene: Scene): Position {
  copy(shown, state);
  forEachPending(scene, undo);
  // A leader may set out again before it is seen to arrive.
  for (let who = 0; who < CHARACTERS; who++)
    if (shown.posts[who] < 0 || shown.posts[who] >= SPACES) shown.posts[who] = NONE;
  return frozen(shown);
}

/** All but glory. */
export function cueChanges(timeline: Timeline, before: Position, state: Position, at: number): void {
  for (let seat = 0; seat < state.players; seat++)
    cueCount(timeline, GOLD + seat, at, state.gold[seat] - before.gold[seat]);
  for (let who = 0; who < CHARACTERS; who++) {
    cueCount(timeline, POSTS + who, at, state.posts[who] - before.posts[who]);
    cueCount(timeline, MASTERS + who, at, state.masters[who] - before.masters[who]);
    cueCount(timeline, TARGETS + who, at, state.targets[who] - before.targets[who]);
  }
  for (let space = 0; space < SPACES; space++) {
    cueCount(timeline, TROOPS + space, at, state.troops[space] - before.troops[space]);
    cueCount(timeline, HOLDERS + space, at, state.holders[space] - before.holders[space]);
    cueCount(timeline, TRACKS + space, at, state.tracks[space] - before.tracks[space]);
    cueCount(timeline, WALLS + space, at, state.walls[space] - before.walls[space]);
  }
}
