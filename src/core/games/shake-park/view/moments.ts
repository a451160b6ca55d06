// The cues of each action. Goods fly between the box, the purse and the sites, and every point walks in at the gate.
import musicText from '../../../../../assets/shake-park/music.txt';
import { cueFlight } from '../../../kit/cues/flight.ts';
import { cueGain } from '../../../kit/cues/gain.ts';
import { cueSmoke } from '../../../kit/cues/smoke.ts';
import { cueSparks } from '../../../kit/cues/sparks.ts';
import { cueCamera, cueCount, cueCounting, cueShake, cueSound, rising, type Timeline } from '../../../kit/timeline.ts';
import type { Scene } from '../../../kit/scene.ts';
import { hasBit, lowestBit } from '../../../machine/numbers.ts';
import { BROWNS, GOLDS, SEAT_RAMPS } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { playEffect } from '../../../machine/synth.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../../rules/rules.ts';
import { RULES } from '../rules/index.ts';
import { chitAt, leftovers, Phase, type Position, regularsFor, Resource, RESOURCES, SITES } from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import {
  gateX,
  gateY,
  platePitch,
  plateX,
  plotHeight,
  plotWidth,
  purseX,
  purseY,
  roadX,
  shopHeight,
  shopWidth,
  shopX,
  shopY,
  siteX,
  siteY,
  sizeIn,
} from './places.ts';
import { GOODS, PEOPLE } from './things.ts';

export const tune = tuneBook(musicText);
const [RATTLE, CLINK, HAMMER, OPENING, STEP, PAVE, NUDGE, TOOT, BELL] =
  'rattle clink hammer opening step pave nudge toot bell'.split(' ').map(tune);

/** A site's own mark is when its ride goes up, its road is begun, or its chit is laid. */
export enum Mark {
  /** The buttons come to rest, the box is put away, and a button is nudged. */
  Settled = 16,
  PutAway,
  Nudged,
  /** With a site: its ride is busy. */
  Busy,
}

/** With a Resource, that of the purse on show; and with a site, its queue. */
export const PURSE_COUNTER = MAX_SEATS;
export const QUEUE_COUNTER = PURSE_COUNTER + RESOURCES;

export const SETTLE_FRAMES = 24;
export const RISE_FRAMES = 14;
export const ROAD_FRAMES = 16;
export const SLIDE = 260;
const PAY_FRAMES = 8;
const WALK_FRAMES = 16;

export function queueX(scene: Scene, site: number, place: number): number {
  return (
    siteX(scene, site) - (plotWidth(scene) >> 1) + 3 + Math.floor((((place * 5) % 12) * (plotWidth(scene) - 6)) / 11)
  );
}

export function queueY(scene: Scene, site: number, place: number): number {
  return siteY(scene, site) + (plotHeight(scene) >> 1) - 4 + (place >> 2) * sizeIn(scene);
}

export function boxX(scene: Scene): number {
  return siteX(scene, 4);
}

export function boxY(scene: Scene): number {
  return siteY(scene, 4) - 4;
}

/** From the middle of the box, in segments: where a button came to rest. */
export function segmentOf(state: Position, round: number, resource: Resource): number {
  const paid = round < 0 ? 1 : state.shakes[round * RESOURCES + resource];
  return paid === 2 ? 0 : scatter(round + 1, resource, 2) * 2 - 1;
}

/** Goods fly to the purse from a place, or from the purse to it. */
function cueGoods(
  timeline: Timeline,
  scene: Scene,
  resource: Resource,
  amount: number,
  start: number,
  frames: number,
  x: number,
  y: number,
): void {
  const [sprite, toX, toY] = [GOODS[resource][sizeIn(scene)], purseX(scene, resource), purseY(scene)];
  for (let i = 0; i < Math.abs(amount); i++) {
    const at = start + (amount > 0 ? i * 4 : i);
    if (amount > 0) cueFlight(timeline, sprite, at, frames, x, y, toX, toY);
    else cueFlight(timeline, sprite, at, frames, toX, toY, x, y);
    cueCount(timeline, PURSE_COUNTER + resource, amount > 0 ? at + frames : at, Math.sign(amount));
    if (amount > 0) cueSound(timeline, CLINK, at + frames - 1, rising(resource * 2 + i));
  }
}

function cuePrice(timeline: Timeline, before: Position, state: Position, scene: Scene, x: number, y: number): void {
  for (let resource = 0; resource < RESOURCES; resource++) {
    const change = state.parks[before.turn].stock[resource] - before.parks[before.turn].stock[resource];
    if (change < 0) cueGoods(timeline, scene, resource, change, 0, PAY_FRAMES - 2, x, y);
  }
}

/** Customers run from the gate to a site, over `span` frames, and each is a point. */
function cueCrowd(
  timeline: Timeline,
  scene: Scene,
  seat: Seat,
  site: number,
  count: number,
  start: number,
  span: number,
  walk: number,
  queues: boolean,
): void {
  for (let i = 0; i < count; i++) {
    const at = start + Math.floor((i * span) / count);
    const cue = cueFlight(
      timeline,
      PEOPLE[sizeIn(scene)][(site + i) % 6][1],
      at,
      walk,
      gateX(scene) + (i % 3) * 5 - 5,
      gateY(scene),
      queueX(scene, site, i),
      queueY(scene, site, i),
    );
    [cue.ramp, cue.amount] = [SEAT_RAMPS[(site + i * 5) % MAX_SEATS], 3];
    cueCount(timeline, seat, at + walk, 1);
    if (queues) cueCount(timeline, QUEUE_COUNTER + site, at + walk, 1);
    if (queues || i === 0) cueSound(timeline, STEP, at + walk - 1, rising(queues ? i : site));
  }
}

function cueBusy(
  timeline: Timeline,
  before: Position,
  state: Position,
  scene: Scene,
  seat: Seat,
  start: number,
  frames: number,
): void {
  const sites = state.parks[seat].busy & ~(Act.shake.is(scene.last) ? 0 : before.parks[seat].busy);
  for (let site = 0; site < SITES; site++) {
    if (!hasBit(sites, site)) continue;
    const count = regularsFor(state, chitAt(state, seat, site));
    timeline.marks[Mark.Busy + site] = start;
    cueCrowd(timeline, scene, seat, site, count, start, frames >> 2, frames >> 1, false);
    cueGain(timeline, start + 2, frames, siteX(scene, site), siteY(scene, site) - 8, count);
  }
}

function presentShake(before: Position, state: Position, scene: Scene, timeline: Timeline): number {
  const shown = scene.looked === NOBODY ? state.turn : scene.looked;
  const [pitch, putAway] = [scene.isQuarter ? 24 : 44, SETTLE_FRAMES + 22];
  timeline.marks[Mark.Settled] = SETTLE_FRAMES;
  timeline.marks[Mark.PutAway] = putAway;
  cueSound(timeline, RATTLE, 0);
  cueShake(timeline, 0, SETTLE_FRAMES, 2);
  for (let resource = 0; resource < RESOURCES; resource++) {
    const [x, y] = [
      boxX(scene) + segmentOf(state, state.round, resource) * pitch,
      boxY(scene) + (((resource - 1) * pitch) >> 1),
    ];
    cueGoods(
      timeline,
      scene,
      resource,
      state.shakes[state.round * RESOURCES + resource],
      SETTLE_FRAMES + 4 + resource * 5,
      14,
      x,
      y,
    );
  }
  for (let seat = 0; seat < state.players; seat++) {
    const gain = seat === shown ? 0 : RULES.score(state, seat) - RULES.score(before, seat);
    cueCounting(timeline, seat, putAway + 12, gain, 8);
    if (!scene.isQuarter)
      cueGain(
        timeline,
        putAway + 4,
        26,
        plateX(scene, state.players, seat) + (platePitch(scene, state.players) >> 1),
        60,
        gain,
      );
  }
  cueBusy(timeline, before, state, scene, shown, putAway + 4, 24);
  return putAway + (state.parks.some(({ busy }) => busy !== 0) ? 30 : 16);
}

function presentBuild(before: Position, state: Position, site: number, scene: Scene, timeline: Timeline): number {
  const [x, y, crowd] = [siteX(scene, site), siteY(scene, site), state.parks[before.turn].crowds[site]];
  timeline.marks[site] = PAY_FRAMES;
  cuePrice(timeline, before, state, scene, x, y);
  cueSound(timeline, HAMMER, PAY_FRAMES - 2);
  cueSmoke(timeline, PAY_FRAMES, RISE_FRAMES + 4, x, y + (plotHeight(scene) >> 1) - 4, plotWidth(scene) >> 1, BROWNS);
  cueSparks(timeline, PAY_FRAMES + RISE_FRAMES, 22, x, y - 12, plotWidth(scene) >> 1, GOLDS);
  cueSound(timeline, OPENING, PAY_FRAMES + RISE_FRAMES);
  cueCrowd(timeline, scene, before.turn, site, crowd, PAY_FRAMES + RISE_FRAMES - 2, 22, WALK_FRAMES, true);
  cueGain(timeline, PAY_FRAMES + RISE_FRAMES + 6, 36, x, y - 14, crowd);
  return 64;
}

function presentTrade(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  const [x, y] = [shopX(scene) + (shopWidth(scene) >> 1), shopY(scene) + (shopHeight(scene) >> 1)];
  cuePrice(timeline, before, state, scene, x, y);
  if (Act.buy.is(action)) cueGoods(timeline, scene, Act.buy.resource(action), 1, 1, PAY_FRAMES, x, y);
  else {
    cueSound(timeline, TOOT, 0);
    cueCrowd(
      timeline,
      scene,
      before.turn,
      7,
      state.parks[before.turn].advertised - before.parks[before.turn].advertised,
      0,
      2,
      PAY_FRAMES,
      false,
    );
  }
  return 10;
}

export function present(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  if (Act.shake.is(action)) return presentShake(before, state, scene, timeline);
  if (Act.build.is(action)) return presentBuild(before, state, Act.build.site(action), scene, timeline);
  if (Act.buy.is(action) || Act.publicity.is(action)) return presentTrade(before, state, action, scene, timeline);
  if (Act.nudge.is(action)) {
    const resource = Act.nudge.resource(action);
    timeline.marks[Mark.Nudged] = 0;
    cueSound(timeline, NUDGE, 0);
    cueGoods(
      timeline,
      scene,
      resource,
      1,
      7,
      11,
      shopX(scene) + (shopWidth(scene) >> 1),
      shopY(scene) + Math.floor((shopHeight(scene) * (resource * 2 + 1)) / 6),
    );
    cueBusy(timeline, before, state, scene, before.turn, 2, 20);
    return 20;
  }
  if (Act.road.is(action)) {
    const [from, to] = [Act.road.from(action), Act.road.to(action)];
    const [x, y] = [
      (roadX(scene, from, to, from) + roadX(scene, from, to, to)) >> 1,
      (siteY(scene, from) + siteY(scene, to)) >> 1,
    ];
    timeline.marks[to] = PAY_FRAMES - 2;
    cuePrice(timeline, before, state, scene, x, y);
    cueSound(timeline, PAVE, PAY_FRAMES - 2);
    cueSmoke(timeline, PAY_FRAMES, ROAD_FRAMES, x, y, plotWidth(scene) >> 2, BROWNS);
    return PAY_FRAMES + ROAD_FRAMES + 2;
  }
  if (Act.chits.is(action)) {
    for (let site = 0; site < SITES && state.phase !== Phase.Deal; site++) timeline.marks[site] = site * 2;
    cueSound(timeline, RATTLE, 1);
    return state.phase === Phase.Deal ? 1 : 26;
  }
  cueSound(timeline, BELL, 0);
  if (state.players > 1 && !scene.isQuarter) cueCamera(timeline, 0, 10, SLIDE);
  for (let seat = 0; seat < state.players; seat++)
    cueCounting(timeline, seat, 2, RULES.score(state, seat) - RULES.score(before, seat), 6);
  return 10;
}

const COUNT_BEAT = 16;

/** Every park's rides are counted together, and then all else. The winner's is on show. */
export function conclude(state: Position, scene: Scene, timeline: Timeline): number {
  const shown = lowestBit(RULES.winners(state));
  let last = 0;
  for (let seat = 0; seat < state.players; seat++) {
    let [beat, rest] = [0, RULES.score(state, seat) - leftovers(state, seat)];
    for (const [site, crowd] of state.parks[seat].crowds.entries()) {
      if (crowd === 0) continue;
      const start = ++beat * COUNT_BEAT;
      rest -= crowd;
      cueCounting(timeline, seat, start, crowd, 3);
      if (seat !== shown) continue;
      timeline.marks[Mark.Busy + site] = start;
      cueGain(timeline, start, 26, siteX(scene, site), siteY(scene, site) - 8, crowd);
      cueSound(timeline, CLINK, start, rising(beat));
    }
    const start = ++beat * COUNT_BEAT;
    cueCounting(timeline, seat, start, rest, 12);
    cueCounting(timeline, seat, start + COUNT_BEAT, leftovers(state, seat), 2);
    if (seat === shown) {
      cueGain(timeline, start, 26, gateX(scene), gateY(scene) - 34, rest);
      cueGain(
        timeline,
        start + COUNT_BEAT,
        26,
        purseX(scene, Resource.Metal),
        purseY(scene) + 22,
        leftovers(state, seat),
      );
      cueSound(timeline, OPENING, start);
    }
    last = Math.max(last, start);
  }
  return last + COUNT_BEAT * 3;
}

export function update(_before: Position, _state: Position, scene: Scene): void {
  if (scene.rattle % 12 === 1) playEffect(RATTLE);
}
