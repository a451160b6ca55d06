// The cues of each action: souls that fly home, troops on the march, buildings that rise and fall.
import musicText from '../../../../../assets/apocalypse/music.txt';
import { cueFlight } from '../../../kit/cues/flight.ts';
import { cueGain } from '../../../kit/cues/gain.ts';
import { cueSmoke } from '../../../kit/cues/smoke.ts';
import { cueSparks } from '../../../kit/cues/sparks.ts';
import {
  addCue,
  type Cue,
  cueCount,
  cuesEnd,
  cueShake,
  cueSound,
  rising,
  type Timeline,
} from '../../../kit/timeline.ts';
import { concernsPerson, isPerson, type Scene } from '../../../kit/scene.ts';
import { STAR } from '../../../kit/war/signs.ts';
import { cueMarch } from '../../../kit/war/soldiers.ts';
import { plateX, stretched } from '../../../kit/war/widths.ts';
import { drawDie } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { arc, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREYS, rampOf } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { DICE } from '../../../machine/sounds.ts';
import type { Sprite } from '../../../machine/sprites.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import { FLAME, VIOLET } from '../../../paint/hues.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { preyOfAvatars } from '../rules/combat.ts';
import { isDesecration, shrinePoints, yieldOf } from '../rules/economy.ts';
import { RULES } from '../rules/index.ts';
import { Phase, type Position, troopsOf } from '../rules/state.ts';
import { Act, namesZone, zoneOf } from '../rules/verbs.ts';
import { NUMBER, SHRINES, ZONE_Y, ZONES } from '../rules/world.ts';
import { AVATAR_ZONES, cueBuildings, cuePurses, cueTroops, EVENT, TROOPS } from './counters.ts';
import { farX } from './land.ts';
import { PLATE_Y, SIDE_RAMPS, zoneX } from './places.ts';
import { harms, isScoringRoll, ruin, troopsMoved } from './story.ts';
import { AVATARS, HARVESTERS, PORTALS, SOUL } from './things.ts';

export const tune = tuneBook(musicText);
const [OMEN, TRAMP, WAIL, CLASH, REAP, RAISE, CONJURE, TOLL, CRUMBLE] =
  'omen march wail clash reap raise conjure toll crumble'.split(' ').map(tune);
const [FIRES, MAGIC] = [rampOf(FLAME, 4), rampOf(VIOLET, 5)];

/** A zone's own mark is when its number comes up. */
export enum Mark {
  /** The last action's dice have been seen, and the map is in sight again. */
  Settled = 100,
  /** The next battle's armies take the field. */
  Muster,
  /** The winner takes the world. */
  Sweep,
}

export const TUMBLE_FRAMES = 6;
const OMEN_FRAMES = 76;
export const SWEEP_FRAMES = 60;
const MARCH_FRAMES = 20;
const FLIGHT_FRAMES = 16;
const MUSTER_FRAMES = 26;
/** One march or purchase follows another by this much, so that several are under way at once. */
const STAGGER = 4;

function cueHome(
  timeline: Timeline,
  state: Position,
  scene: Scene,
  sprite: Sprite,
  zone: number,
  seat: Seat,
  start: number,
): void {
  cueFlight(
    timeline,
    sprite,
    start,
    FLIGHT_FRAMES,
    zoneX(scene, zone),
    ZONE_Y[zone] - 4,
    plateX(scene, state.players, seat) + 38,
    PLATE_Y + 14,
  );
}

function drawHarvestDie(canvas: Canvas, { x, y, amount, ramp }: Cue, age: number, isCalm: boolean): void {
  const face = age >= TUMBLE_FRAMES ? amount : isCalm ? 0 : 1 + scatter(age >> 1, 0, 6);
  drawDie(canvas, face, x, y - arc(10, age, TUMBLE_FRAMES + 2), 4, ramp.light, Colour.Ink);
}

function cueHarvestDie(timeline: Timeline, before: Position, scene: Scene, face: number): void {
  const cue = addCue(timeline, drawHarvestDie, 0, 44, stretched(scene, 108) - 11, before.firstRoll === 0 ? 92 : 116);
  [cue.amount, cue.ramp] = [face, SIDE_RAMPS[before.turn]];
  cueSound(timeline, DICE, 0);
}

function presentHarvest(before: Position, state: Position, total: number, scene: Scene, timeline: Timeline): number {
  let link = 0;
  cueHarvestDie(timeline, before, scene, total);
  if (state.firstRoll !== 0) return TUMBLE_FRAMES;
  for (let zone = 0; zone < ZONES; zone++) {
    const [x, y] = [zoneX(scene, zone), ZONE_Y[zone]];
    const owner = state.portals[zone];
    if (owner !== NONE && troopsOf(state, owner, zone) > troopsOf(before, owner, zone))
      cueSparks(timeline, 14, 12, x, y, 12, MAGIC);
    if (NUMBER[zone] !== total && NUMBER[zone] !== before.firstRoll) continue;
    timeline.marks[zone] = TUMBLE_FRAMES;
    for (let seat = 0; seat < state.players; seat++) {
      if ((before.harvesters[zone] !== seat && before.avatars[seat] !== zone) || yieldOf(before, seat, zone) === 0)
        continue;
      cueHome(timeline, state, scene, SOUL, zone, seat, TUMBLE_FRAMES + 2);
      if (link < 3) cueSound(timeline, REAP, TUMBLE_FRAMES + link * 4, rising(link++));
    }
    if (zone !== SHRINES[NUMBER[zone] - 1] || !isDesecration(before, NUMBER[zone])) continue;
    cueSparks(timeline, TUMBLE_FRAMES, 20, x, y, 26, GOLDS);
    cueGain(timeline, TUMBLE_FRAMES, 36, x, y - 8, shrinePoints(before));
    cueHome(timeline, state, scene, STAR, zone, before.turn, TUMBLE_FRAMES + 2);
    cueSound(timeline, TOLL, TUMBLE_FRAMES);
  }
  cueTroops(timeline, before, state, 14);
  cuePurses(timeline, before, state, TUMBLE_FRAMES + 2 + FLIGHT_FRAMES);
  timeline.lead = isScoringRoll(before, state) ? 34 : isPerson(scene, before.turn) ? 25 : 16;
  return 44;
}

function isFight(state: Position): boolean {
  return state.phase === Phase.Battle || state.phase === Phase.Duel || state.phase === Phase.Closing;
}

export function fightZone(state: Position): number {
  return state.phase === Phase.Battle ? state.zone : state.avatars[state.turn];
}

export function foeOf(state: Position): Seat {
  return state.phase === Phase.Closing ? preyOfAvatars(state)[fightZone(state)] : state.foe;
}

/** Whether the fight in a position is shown close up. */
export function isStaged(state: Position, scene: Scene): boolean {
  return isFight(state) && concernsPerson(scene, (1 << state.turn) | (1 << foeOf(state)));
}

export function goesOn(before: Position, state: Position): boolean {
  return state.phase === before.phase && state.zone === before.zone;
}

/** A long battle is quick, and slows for its last exchange. */
function closeUpFrames(before: Position, state: Position): number {
  if (before.phase !== Phase.Battle) return 50;
  if (!goesOn(before, state)) return 30;
  return Math.min(troopsOf(before, before.turn, before.zone), troopsOf(before, before.foe, before.zone)) > 3 ? 7 : 12;
}

function presentCloseUp(before: Position, state: Position, timeline: Timeline): number {
  if (state.firstRoll !== 0) {
    cueSound(timeline, DICE, 0);
    return 1;
  }
  const frames = closeUpFrames(before, state);
  cueSound(timeline, CLASH, 3);
  cueTroops(timeline, before, state, 3);
  timeline.marks[Mark.Settled] = frames;
  return frames;
}

function presentSkirmish(before: Position, state: Position, scene: Scene, timeline: Timeline): number {
  if (state.firstRoll !== 0) {
    timeline.lead = 0;
    return 0;
  }
  const [zone, frames] = [fightZone(before), goesOn(before, state) ? 1 : 8];
  if (!goesOn(before, state) || (scene.count & 7) < 2) {
    cueSound(timeline, CLASH, 0);
    cueSparks(timeline, 0, 12, zoneX(scene, zone), ZONE_Y[zone], 18, FIRES);
  }
  cueTroops(timeline, before, state, Math.min(3, frames - 1));
  [timeline.marks[Mark.Settled], timeline.lead] = [frames, frames];
  return 12;
}

function cueFlyingAvatar(timeline: Timeline, scene: Scene, seat: Seat, from: number, to: number): void {
  cueFlight(
    timeline,
    AVATARS[seat][1],
    0,
    MARCH_FRAMES,
    zoneX(scene, from),
    ZONE_Y[from],
    zoneX(scene, to),
    ZONE_Y[to],
  );
  cueCount(timeline, AVATAR_ZONES + seat, MARCH_FRAMES, to - NONE);
  cueSound(timeline, WAIL, 0);
}

function presentMove(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): void {
  const [from, to, seat, troops] = [
    Act.move.from(action),
    Act.move.to(action),
    before.turn,
    troopsMoved(before, scene),
  ];
  const cue = cueMarch(timeline, 0, MARCH_FRAMES, zoneX(scene, from), ZONE_Y[from] + 3, troops, seat, SIDE_RAMPS[seat]);
  [cue.toX, cue.toY] = [farX(scene, from, to), ZONE_Y[to] + 3];
  cueTroops(timeline, before, state, MARCH_FRAMES);
  // They leave at once.
  cueCount(timeline, TROOPS + seat * ZONES + from, MARCH_FRAMES, troops);
  cueSound(timeline, TRAMP, 0);
}

function presentPurchase(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): void {
  const [zone, seat] = [zoneOf(action), before.turn];
  const [x, y] = [zoneX(scene, zone), ZONE_Y[zone]];
  const thing = Act.summon.is(action)
    ? SOUL
    : Act.home.is(action)
      ? AVATARS[seat][1]
      : Act.portal.is(action)
        ? PORTALS[1]
        : HARVESTERS[1];
  cueFlight(timeline, thing, 0, 12, plateX(scene, state.players, seat) + 38, PLATE_Y + 14, x, y - 3);
  cueSparks(timeline, 12, 10, x, y, 16, Act.summon.is(action) ? MAGIC : SIDE_RAMPS[seat]);
  cueSound(timeline, Act.summon.is(action) ? CONJURE : RAISE, 8);
  cueTroops(timeline, before, state, 12);
  if (ruin(before, state) === NONE) cueBuildings(timeline, before, state, 12);
  if (Act.home.is(action)) cueCount(timeline, AVATAR_ZONES + seat, 12, zone - NONE);
}

/** Returns how long the action's own cues last. */
function presentAction(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  if (Act.roll.is(action)) {
    if (before.phase === Phase.Resource) return presentHarvest(before, state, Act.roll.total(action), scene, timeline);
    return isStaged(before, scene)
      ? presentCloseUp(before, state, timeline)
      : presentSkirmish(before, state, scene, timeline);
  }
  if (Act.event.is(action)) {
    // A card that the next ruin replaces at once is only glimpsed.
    const frames = state.phase === Phase.Event ? OMEN_FRAMES >> 2 : OMEN_FRAMES;
    cueSound(timeline, OMEN, 0);
    cueCount(timeline, EVENT, frames - 1, state.event - before.event);
    timeline.marks[Mark.Settled] = frames;
    return frames;
  }
  if (Act.lots.is(action)) {
    cueSparks(timeline, 0, 24, plateX(scene, state.players, state.turn) + 12, PLATE_Y + 12, 24, GOLDS);
    cueSound(timeline, TOLL, 0);
    return 36;
  }
  if (Act.move.is(action)) presentMove(before, state, action, scene, timeline);
  else if (Act.travel.is(action))
    cueFlyingAvatar(timeline, scene, before.turn, before.avatars[before.turn], zoneOf(action));
  else if (namesZone(action)) presentPurchase(before, state, action, scene, timeline);
  const isDeed = Act.move.is(action) || namesZone(action);
  // All must have arrived before a fight.
  if (!isFight(state)) timeline.lead = state.turn !== before.turn ? STAGGER * 2 : isDeed ? STAGGER : 0;
  return isDeed ? MARCH_FRAMES + 2 : 0;
}

const RUIN_FRAMES = 26;

function cueRuin(
  before: Position,
  state: Position,
  scene: Scene,
  timeline: Timeline,
  zone: number,
  start: number,
): void {
  const [x, y] = [zoneX(scene, zone), ZONE_Y[zone] - 4];
  cueSparks(timeline, start, 20, x, y, 30, FIRES);
  cueSmoke(timeline, start, 22, x, y, 16, GREYS);
  cueSound(timeline, CRUMBLE, start);
  if (concernsPerson(scene, harms(before, state) | (1 << state.turn))) cueShake(timeline, start, 16, 3);
  cueBuildings(timeline, before, state, start);
  cueGain(timeline, start + 2, RUIN_FRAMES - 2, x, y - 6, state.points[state.turn] - before.points[state.turn]);
  cueHome(timeline, state, scene, STAR, zone, state.turn, start + 6);
}

export function present(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  [timeline.marks[Mark.Settled], timeline.marks[Mark.Muster]] = [0, 9999];
  let frames = presentAction(before, state, action, scene, timeline);
  const fallen = ruin(before, state);
  if (fallen !== NONE) {
    cueRuin(before, state, scene, timeline, fallen, frames);
    [frames, timeline.lead] = [frames + RUIN_FRAMES, NONE];
  }
  if (before.phase !== Phase.Resource && (fallen !== NONE || before.phase === Phase.Duel))
    cuePurses(timeline, before, state, frames - 3);
  if (!isStaged(state, scene) || goesOn(before, state)) return frames;
  const start = Math.max(frames, cuesEnd(timeline));
  [timeline.marks[Mark.Muster], timeline.lead] = [start, NONE];
  return start + MUSTER_FRAMES;
}

/** The winner's blight spreads over the world. */
export function conclude(state: Position, scene: Scene, timeline: Timeline): number {
  for (let seat = 0; seat < state.players; seat++)
    if (hasBit(RULES.winners(state), seat))
      cueSparks(timeline, 0, 24, plateX(scene, state.players, seat) + 38, PLATE_Y + 12, 30, GOLDS);
  timeline.marks[Mark.Sweep] = 12;
  cueSound(timeline, OMEN, 12);
  cueShake(timeline, 12, SWEEP_FRAMES, 2);
  return SWEEP_FRAMES + 24;
}
