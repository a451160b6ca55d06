// The cues of each action. Heat or cold travels from a card to its neighbours, and gems from the board to the scores.
import musicText from '../../../../../assets/horror-vacui/music.txt';
import { cueFlight } from '../../../kit/cues/flight.ts';
import { cueSmoke } from '../../../kit/cues/smoke.ts';
import { cueSparks } from '../../../kit/cues/sparks.ts';
import { cueCount, cueShake, cueSound, rising, type Timeline } from '../../../kit/timeline.ts';
import type { Scene } from '../../../kit/scene.ts';
import { countBits, hasBit, NONE } from '../../../machine/numbers.ts';
import { GREYS, WHITES } from '../../../machine/palette.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import { Act, Card, cardAt, cellOf, CELLS, filled, isEvent, ownedBy, ownerAt, type Position } from '../rules.ts';
import { CARD_RAMPS, LIFE } from './cards.ts';
import { SIGNS } from './figures.ts';
import { cellX, cellY, SCORE_Y, seatX } from './places.ts';
import { cueSweep, reachedAt, SWEEP_FRAMES } from './sweep.ts';

export const tune = tuneBook(musicText);
const [FLIP, LAY, GEM, FADE, SHATTER, MELT] = ['flip', 'lay', 'gem', 'fade', 'shatter', 'melt'].map(tune);
/** By Card. */
const VOICES = ['settle', 'sizzle', 'freeze', 'blizzard', 'blaze'].map(tune);

/** A cell's own mark is when its card changes. */
export enum Mark {
  /** The card in hand turns face up, leaves the hand, and lands. */
  Drawn = 32,
  Played,
  Landed,
  /** With a cell: its card hops, as it is counted. */
  Counted,
}

/** With a seat: the counter of all its cards. */
export const CARD_COUNTER = 2;

export const DRAW_FRAMES = 16;
export const FLIGHT_FRAMES = 10;
export const TURN_FRAMES = 12;
const TRAVEL_FRAMES = 8;
const GEM_FRAMES = 14;
const SETTLE_FRAMES = 10;

/** The cards that were on the board before an action, and that it changed or removed. */
export function reacted(before: Position, state: Position): number {
  return filled(before) & ((before.normal ^ state.normal) | (before.hot ^ state.hot) | (before.cold ^ state.cold));
}

function cueGem(
  timeline: Timeline,
  state: Position,
  scene: Scene,
  cell: number,
  start: number,
  frames: number,
  link: number,
): void {
  const owner = ownerAt(state, cell);
  cueFlight(
    timeline,
    SIGNS[Card.Normal],
    start,
    frames,
    cellX(state, scene, cell),
    cellY(state, cell),
    seatX(scene, owner) - 17,
    SCORE_Y,
  );
  cueCount(timeline, owner, start + frames, 1);
  cueSound(timeline, GEM, start + frames - 1, rising(link));
}

function cueChange(
  timeline: Timeline,
  before: Position,
  state: Position,
  scene: Scene,
  cell: number,
  start: number,
  link: number,
): void {
  const [x, y] = [cellX(state, scene, cell), cellY(state, cell)];
  const [was, is, owner] = [cardAt(before, cell), cardAt(state, cell), ownerAt(before, cell)];
  timeline.marks[cell] = start;
  cueSparks(timeline, start + 4, 18, x, y, is === NONE ? 30 : 20, CARD_RAMPS[is === NONE ? was : is]);
  if (is === Card.Normal) cueGem(timeline, state, scene, cell, start + 8, GEM_FRAMES, link);
  else if (is === NONE) {
    if (was === Card.Hot) cueSmoke(timeline, start + 6, 18, x, y + 8, 18, GREYS);
    else cueSparks(timeline, start + 5, 20, x + 1, y + 3, 18, WHITES);
    cueSound(timeline, was === Card.Hot ? MELT : SHATTER, start + 2);
    cueCount(timeline, CARD_COUNTER + owner, start + 6, -1);
  } else {
    // The gem that is lost breaks on its owner's plate, as any that are won arrive.
    cueSparks(timeline, start + GEM_FRAMES + 2, 10, seatX(scene, owner) - 17, SCORE_Y, 16, LIFE);
    cueCount(timeline, owner, start + 8 + GEM_FRAMES, -1);
    cueSound(timeline, FADE, start + 6, -2 * link);
  }
}

function presentEvent(before: Position, state: Position, event: Card, scene: Scene, timeline: Timeline): number {
  let link = 0;
  cueSweep(timeline, event, DRAW_FRAMES);
  cueSound(timeline, VOICES[event], DRAW_FRAMES);
  cueShake(timeline, DRAW_FRAMES, 70, 3);
  for (let cell = 0; cell < CELLS; cell++)
    if (hasBit(reacted(before, state), cell))
      cueChange(
        timeline,
        before,
        state,
        scene,
        cell,
        DRAW_FRAMES + reachedAt(cellX(state, scene, cell)) + 4,
        link++ & 3,
      );
  return DRAW_FRAMES + SWEEP_FRAMES - 6;
}

function presentPlay(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  const [at, changed] = [cellOf(action), reacted(before, state)];
  const [x, y] = [cellX(state, scene, at), cellY(state, at)];
  const arrival = FLIGHT_FRAMES + (Act.place.is(action) ? TRAVEL_FRAMES + 2 : 0);
  let link = 0;
  timeline.marks[Mark.Played] = 0;
  timeline.marks[Mark.Landed] = FLIGHT_FRAMES;
  cueSound(timeline, LAY, FLIGHT_FRAMES);
  if (Act.place.is(action)) {
    timeline.marks[at] = changed === 0 ? -TURN_FRAMES : FLIGHT_FRAMES + 4;
    cueCount(timeline, CARD_COUNTER + before.turn, FLIGHT_FRAMES, 1);
    if (changed === 0)
      cueSparks(
        timeline,
        FLIGHT_FRAMES,
        SETTLE_FRAMES,
        x,
        y,
        22,
        before.hand === Card.Normal ? LIFE : CARD_RAMPS[before.hand],
      );
    if (cardAt(state, at) === Card.Normal)
      cueGem(
        timeline,
        state,
        scene,
        at,
        changed === 0 ? FLIGHT_FRAMES : arrival + 8,
        changed === 0 ? SETTLE_FRAMES - 1 : GEM_FRAMES,
        link++,
      );
  }
  if (changed === 0) return FLIGHT_FRAMES + SETTLE_FRAMES;
  cueSound(timeline, VOICES[Act.place.is(action) ? before.hand : Card.Normal], FLIGHT_FRAMES + 1);
  if (countBits(changed) > 2 || (changed & state.empty) !== 0) cueShake(timeline, arrival + 2, 12, 2);
  for (let cell = 0; cell < CELLS; cell++) {
    if (!hasBit(changed, cell)) continue;
    for (let lick = 0; lick < 2 && cell !== at; lick++)
      cueFlight(
        timeline,
        SIGNS[before.hand],
        FLIGHT_FRAMES + lick * 2,
        TRAVEL_FRAMES + 2,
        x,
        y,
        cellX(state, scene, cell),
        cellY(state, cell),
      ).amount = lick * 8 - 4;
    cueChange(timeline, before, state, scene, cell, arrival, link++);
  }
  return arrival + TURN_FRAMES + GEM_FRAMES - 2;
}

export function present(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  if (!Act.draw.is(action)) return presentPlay(before, state, action, scene, timeline);
  timeline.marks[Mark.Drawn] = 0;
  cueSound(timeline, FLIP, 0);
  return isEvent(action) ? presentEvent(before, state, Act.draw.card(action), scene, timeline) : DRAW_FRAMES;
}

const COUNT_BEAT = 12;

/** Both sides' Normal cards are counted off together, until one has no more. */
export function conclude(state: Position, scene: Scene, timeline: Timeline): number {
  let last = 0;
  for (let seat = 0; seat < 2; seat++) {
    let link = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      if (!hasBit(state.normal & ownedBy(state, seat), cell)) continue;
      const start = COUNT_BEAT + link * COUNT_BEAT + seat * (COUNT_BEAT >> 1);
      timeline.marks[Mark.Counted + cell] = start;
      cueGem(timeline, state, scene, cell, start, GEM_FRAMES, link++);
      last = Math.max(last, start);
    }
  }
  return last + GEM_FRAMES + 16;
}
