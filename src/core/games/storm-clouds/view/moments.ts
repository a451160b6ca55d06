// The cues of each action: a cloud that comes from its pool or moves on, a hex that darkens, and lightning.
import musicText from '../../../../../assets/storm-clouds/music.txt';
import { cueFlight } from '../../../kit/cues/flight.ts';
import { cueSmoke } from '../../../kit/cues/smoke.ts';
import { cueSparks } from '../../../kit/cues/sparks.ts';
import { cueCount, cueCounting, cueShake, cueSound, rising, type Timeline } from '../../../kit/timeline.ts';
import type { Scene } from '../../../kit/scene.ts';
import { hasBit } from '../../../machine/numbers.ts';
import { GOLDS, GREYS, SEAT_RAMPS } from '../../../machine/palette.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import { MAX_SEATS } from '../../../rules/rules.ts';
import { HEXES } from '../rules/board.ts';
import { RULES } from '../rules/index.ts';
import { boardOf, EMPTY, isSpent, ownerOf, type Position } from '../rules/state.ts';
import { Act, destinationOf, isTurn } from '../rules/verbs.ts';
import { FRONTS, Look } from './fronts.ts';
import { cueLightning } from './lightning.ts';
import { goesWith, isJump } from './losses.ts';
import { half, hexX, hexY, PLATE_WIDTH, plateX, plateY, sizeOfHexes } from './places.ts';
import { leadOf } from './room.ts';

export const tune = tuneBook(musicText);
const [THUNDER, GUST, LEAP, PUFF, ZAP, POP, SWELL] = ['thunder', 'gust', 'leap', 'puff', 'zap', 'pop', 'swell'].map(
  tune,
);

/** A hex's own mark is when it is struck, or darkens. */
export enum Mark {
  Landed = 100,
  Flash,
  /** The winner's weather comes. */
  Weather,
}

/** With a seat: whether it is still in. */
export const STANDING_COUNTER = MAX_SEATS;

export const STRUCK_FRAMES = 22;
const TRAVEL_FRAMES = 11;
const SETTLE_FRAMES = 7;
const GAP_FRAMES = 12;
const MOST_BOLTS = 4;

/** Returns how many are struck. */
function cueStrikes(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  let struck = 0;
  for (const hex of boardOf(state).hexes) {
    if (!goesWith(before, state, action, hex)) continue;
    const [x, y] = [hexX(state, scene, hex), hexY(state, hex)];
    const start = TRAVEL_FRAMES + 3 + Math.min(struck, MOST_BOLTS - 1) * 3;
    timeline.marks[hex] = start;
    if (struck < MOST_BOLTS) {
      cueLightning(timeline, start, 18, x, y);
      cueSparks(timeline, start, 16, x, y, 20, GOLDS);
      cueSound(timeline, POP, start + STRUCK_FRAMES, rising(struck));
    }
    if (struck++ < MOST_BOLTS * 3) cueSmoke(timeline, start + STRUCK_FRAMES, 12, x, y + 4, half(state), GREYS);
  }
  return struck;
}

function presentTurn(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  const [to, from, seat] = [destinationOf(action), Act.move.from(action), before.turn];
  const [x, y] = [hexX(state, scene, to), hexY(state, to)];
  const isPlaced = Act.place.is(action);
  const fromX = isPlaced ? plateX(scene, seat) + (PLATE_WIDTH >> 1) : hexX(state, scene, from);
  const fromY = isPlaced ? plateY(state, scene, seat) + 24 : hexY(state, from);
  const leaps = isPlaced || isJump(state, action);
  cueFlight(timeline, FRONTS[sizeOfHexes(state)][seat][Look.Calm], 0, TRAVEL_FRAMES, fromX, fromY, x, y).amount = leaps
    ? 18
    : 2;
  timeline.marks[Mark.Landed] = TRAVEL_FRAMES;
  if (!isPlaced && isSpent(state, from)) timeline.marks[from] = 4;
  cueSound(timeline, leaps && !isPlaced ? LEAP : GUST, 0);
  cueSound(timeline, PUFF, TRAVEL_FRAMES, seat);
  cueSparks(timeline, TRAVEL_FRAMES, SETTLE_FRAMES + 3, x, y, half(state) + 8, SEAT_RAMPS[seat]);
  const isStormy = cueStrikes(before, state, action, scene, timeline) > 0;
  const counted = isStormy ? TRAVEL_FRAMES + STRUCK_FRAMES + 4 : TRAVEL_FRAMES;
  for (let other = 0; other < state.players; other++) {
    cueCounting(timeline, other, counted, leadOf(state, other) - leadOf(before, other), 5);
    cueCount(timeline, STANDING_COUNTER + other, counted, 0 - Number(hasBit(before.standing & ~state.standing, other)));
  }
  if (!isStormy) return TRAVEL_FRAMES + SETTLE_FRAMES;
  timeline.marks[Mark.Flash] = TRAVEL_FRAMES + 3;
  cueSound(timeline, THUNDER, TRAVEL_FRAMES + 3);
  cueShake(timeline, TRAVEL_FRAMES + 3, 24, 4);
  return TRAVEL_FRAMES + STRUCK_FRAMES + 24;
}

export function present(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  if (isTurn(action)) return presentTurn(before, state, action, scene, timeline);
  if (Act.spend.is(action)) {
    const hex = Act.spend.hex(action);
    timeline.marks[hex] = 2;
    cueLightning(timeline, 0, GAP_FRAMES - 2, hexX(state, scene, hex), hexY(state, hex));
    cueSound(timeline, ZAP, 0);
    return GAP_FRAMES;
  }
  for (let hex = 0; hex < HEXES && Act.edge.is(action); hex++)
    if (ownerOf(state, hex) === before.turn)
      cueSparks(timeline, 0, 16, hexX(state, scene, hex), hexY(state, hex), 18, SEAT_RAMPS[before.turn]);
  cueSound(timeline, PUFF, 0, before.turn);
  return TRAVEL_FRAMES + SETTLE_FRAMES;
}

/** The winners' clouds are counted off, and then their weather comes. */
export function conclude(state: Position, scene: Scene, timeline: Timeline): number {
  let link = 0;
  for (const hex of boardOf(state).hexes) {
    const seat = ownerOf(state, hex);
    if (seat === EMPTY || !hasBit(RULES.winners(state), seat)) continue;
    timeline.marks[hex] = 8 + link * 6;
    cueSparks(timeline, 8 + link * 6, 16, hexX(state, scene, hex), hexY(state, hex), 18, SEAT_RAMPS[seat]);
    cueSound(timeline, POP, 8 + link * 6, rising(link++));
  }
  timeline.marks[Mark.Weather] = 16 + link * 6;
  cueSound(timeline, SWELL, 16 + link * 6);
  return 56 + link * 6;
}
