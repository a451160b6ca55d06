// The cues of each action: cards and coins that fly, armies on the march, battles, and glory counted from its causes.
import musicText from '../../../../../assets/sword-and-planet/music.txt';
import { drawBadge } from '../../../kit/badges.ts';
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
import { cueMarch, TROOPERS } from '../../../kit/war/soldiers.ts';
import { plateWidth, plateX } from '../../../kit/war/widths.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { BLUES, BROWNS, Colour, GOLDS } from '../../../machine/palette.ts';
import { drawLine } from '../../../machine/screen.ts';
import { CARD, COIN as CHINK, DICE } from '../../../machine/sounds.ts';
import { drawCentred, type Sprite } from '../../../machine/sprites.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Seat } from '../../../rules/rules.ts';
import { spoilsOf } from '../rules/battle.ts';
import { FACES, Sort } from '../rules/cards.ts';
import { CAST, TITLES, WARLORD } from '../rules/cast.ts';
import { CITY_GLORY, claimTo, renownOf, trailerOfTwo } from '../rules/glory.ts';
import { RULES } from '../rules/index.ts';
import { escortsFor } from '../rules/resources.ts';
import { FREE, headquartersOf, isCity, isSeat, Phase, type Position } from '../rules/state.ts';
import { Act, cardOf, characterOf, spaceOf } from '../rules/verbs.ts';
import { CITIES, ROUTES, SPACES } from '../rules/world.ts';
import { cueArrival } from './arrivals.ts';
import { PICTURES } from './card-art.ts';
import { cueChanges, POSTS, TROOPS } from './counters.ts';
import { PLATE_Y, SIDE_RAMPS, spaceX, spaceY } from './places.ts';
import { hasHordeStirred, hasTurnEnded, isFighting } from './story.ts';
import { COIN, CROWN, FIGURES, WALL, WATER } from './things.ts';

export const tune = tuneBook(musicText);
const [HORN, CLASH, TRAMP, WELL, MASON, CHIME, GONG] = 'horn clash tramp well mason chime gong'.split(' ').map(tune);

export enum Mark {
  /** What lay over the map has gone. */
  Cleared = 100,
  /** The winner's realm spreads. */
  Realm,
}

export const TUMBLE_FRAMES = 5;
/** Whatever is sent arrives after this long, so that actions which overlap land in their order. */
const LAND = 18;
const STAGGER = 7;
const CARD_FRAMES = 56;

function purseX(state: Position, scene: Scene, seat: Seat): number {
  return plateX(scene, state.players, seat) + plateWidth(scene, state.players) - 14;
}

function cueHome(
  timeline: Timeline,
  state: Position,
  scene: Scene,
  sprite: Sprite,
  space: number,
  seat: Seat,
  start: number,
): void {
  cueFlight(
    timeline,
    sprite,
    start,
    LAND,
    spaceX(scene, space),
    spaceY(space),
    purseX(state, scene, seat),
    PLATE_Y + 10,
  );
}

/** What a side sends goes under its badge, since several things may be on their way at once. */
function drawSent(canvas: Canvas, { x, y, toX, toY, frames, amount, sprite }: Cue, age: number): void {
  if (sprite === null) return;
  const [atX, atY] = [eased(x, toX, age, frames), eased(y, toY, age, frames)];
  drawLine(canvas, x, y, atX, atY, 2, SIDE_RAMPS[amount].light);
  drawCentred(canvas, sprite, atX, atY, SIDE_RAMPS[amount]);
  drawBadge(
    canvas,
    amount,
    NONE,
    atX - (sprite.width >> 1) - 2,
    atY - (sprite.height >> 1),
    SIDE_RAMPS[amount].mid,
    Colour.White,
  );
}

/** To a space, or with NONE to just below the seat's plate. */
function cueOut(
  timeline: Timeline,
  state: Position,
  scene: Scene,
  sprite: Sprite,
  seat: Seat,
  space: number,
  start: number,
): void {
  const cue = addCue(timeline, drawSent, start, LAND, purseX(state, scene, seat), PLATE_Y + 19);
  [cue.toX, cue.toY] = [space === NONE ? cue.x : spaceX(scene, space), space === NONE ? PLATE_Y + 46 : spaceY(space)];
  [cue.sprite, cue.amount] = [sprite, seat];
}

function cueJourney(
  timeline: Timeline,
  scene: Scene,
  who: number,
  side: number,
  troops: number,
  from: number,
  to: number,
  start: number,
): void {
  const cue = cueMarch(timeline, start, LAND, spaceX(scene, from), spaceY(from), troops, side, SIDE_RAMPS[side]);
  [cue.toX, cue.toY, cue.sprite] = [spaceX(scene, to), spaceY(to), FIGURES[CAST[who].role]];
  cueSound(timeline, TRAMP, start);
}

/** Whether the fight in a position is shown close up. */
export function isStaged(state: Position, scene: Scene): boolean {
  return (
    isFighting(state) &&
    concernsPerson(scene, (1 << state.masters[state.leader]) | (1 << state.holders[state.targets[state.leader]]))
  );
}

/** Whether a card that is played is held up to be read: an event, or a rival's, that does something to a person. */
export function isHeldUp(before: Position, action: Action, scene: Scene): boolean {
  return (
    Act.play.is(action) &&
    concernsPerson(scene, scene.touched) &&
    (FACES[cardOf(action)].sort === Sort.Event || !isPerson(scene, before.turn))
  );
}

/** Dust where a city has dropped, a wall has fallen or troops have gone. */
function cueDamage(before: Position, state: Position, scene: Scene, timeline: Timeline, at: number): void {
  for (let space = 0; space < SPACES; space++) {
    const [x, y] = [spaceX(scene, space), spaceY(space)];
    if (state.tracks[space] > before.tracks[space]) cueSparks(timeline, at, 14, x, y, 14, BLUES);
    else if (
      state.tracks[space] < before.tracks[space] ||
      state.walls[space] < before.walls[space] ||
      state.troops[space] < before.troops[space]
    )
      cueSmoke(timeline, at, 16, x, y, 10, BROWNS);
  }
}

function presentCard(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  const [card, who, seat] = [cardOf(action), characterOf(action), before.turn];
  const space = who === NONE ? spaceOf(action) : before.posts[who];
  const start = isHeldUp(before, action, scene) ? CARD_FRAMES - LAND : 0;
  timeline.marks[Mark.Cleared] = start + Math.sign(start) * (LAND - 4);
  cueSound(timeline, start > 0 ? GONG : CARD, 0);
  if (space !== NONE || start === 0) cueOut(timeline, state, scene, PICTURES[card][0], seat, space, start);
  if (state.gold[seat] > before.gold[seat] && !hasTurnEnded(before, state)) {
    cueFlight(
      timeline,
      COIN,
      start + 6,
      LAND - 6,
      purseX(state, scene, seat),
      PLATE_Y + 44,
      plateX(scene, state.players, seat) + 34,
      PLATE_Y + 14,
    );
    cueSound(timeline, CHINK, start + LAND);
  }
  cueDamage(before, state, scene, timeline, start + LAND);
  return start;
}

function presentOrder(before: Position, action: Action, scene: Scene, timeline: Timeline): void {
  const [who, to] = [before.leader, spaceOf(action)];
  const from = before.posts[who];
  if (Act.attack.is(action)) {
    cueSparks(timeline, LAND, 12, spaceX(scene, to), spaceY(to), 16, SIDE_RAMPS[before.turn]);
    cueSound(timeline, HORN, LAND - STAGGER);
    return;
  }
  cueJourney(timeline, scene, who, before.turn, Act.march.troops(action), from, to, 0);
  // They leave at once.
  cueCount(timeline, TROOPS + from, LAND, Act.march.troops(action));
  cueCount(timeline, POSTS + who, LAND, from - NONE);
}

function thingOf(action: Action): Sprite {
  if (Act.raise.is(action)) return WATER;
  if (Act.wall.is(action)) return WALL;
  return Act.recruit.is(action) || Act.take.is(action) ? TROOPERS[0][1] : CROWN;
}

/** What is bought, drawn or dealt. Returns false if there is nothing to see. */
function presentDeed(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): boolean {
  const [who, seat] = [characterOf(action), before.turn];
  const space =
    who !== NONE
      ? state.posts[who]
      : Act.take.is(action) && escortsFor(before, Act.take.count(action)) > 0
        ? headquartersOf(before, seat)
        : spaceOf(action);
  const isHired = who !== NONE && state.masters[who] !== before.masters[who];
  if (isHired && !isPerson(scene, seat)) cueArrival(timeline, who, purseX(state, scene, seat), SIDE_RAMPS[seat]);
  if (space === NONE || Act.activate.is(action)) return isHired;
  if (Act.tap.is(action))
    for (let coin = 0; coin < before.tracks[space]; coin++)
      cueHome(timeline, state, scene, COIN, space, seat, coin * 2);
  else if (who !== NONE) cueOut(timeline, state, scene, FIGURES[CAST[who].role], seat, space, 0);
  else cueOut(timeline, state, scene, thingOf(action), seat, space, 0);
  if (!Act.tap.is(action)) cueSparks(timeline, LAND, 10, spaceX(scene, space), spaceY(space), 14, SIDE_RAMPS[seat]);
  cueSound(
    timeline,
    Act.tap.is(action) || Act.raise.is(action) ? WELL : Act.wall.is(action) ? MASON : CHINK,
    Act.tap.is(action) ? 0 : LAND,
  );
  return true;
}

/** Returns the frame at which the map is in sight again, and the winners move in. */
function presentBattle(before: Position, action: Action, scene: Scene, timeline: Timeline): number {
  const who = before.leader;
  const [from, target] = [before.posts[who], before.targets[who]];
  const isWon = before.firstRoll > Act.hits.count(action);
  const winner = isWon ? before.masters[who] : before.holders[target];
  const start = !isStaged(before, scene) ? 0 : before.holders[target] === FREE ? 30 : 42;
  timeline.marks[Mark.Cleared] = start;
  cueSound(timeline, CLASH, Math.min(start, TUMBLE_FRAMES));
  if (start > 0) cueShake(timeline, TUMBLE_FRAMES, 8, 2);
  cueSparks(timeline, start, 16, spaceX(scene, target), spaceY(target), 22, SIDE_RAMPS[winner]);
  if (isWon) cueJourney(timeline, scene, who, winner, 0, from, target, start);
  if (isSeat(winner)) cueHome(timeline, before, scene, STAR, target, winner, start);
  if (isSeat(winner) && start === 0)
    cueGain(timeline, start, LAND + 8, spaceX(scene, target), spaceY(target) - 6, spoilsOf(before, isWon));
  return start;
}

/** Returns the frame at which the action's things are sent, or NONE if it sends nothing. */
function presentAction(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  if (Act.play.is(action)) return presentCard(before, state, action, scene, timeline);
  if (Act.hits.is(action) && before.firstRoll !== NONE) return presentBattle(before, action, scene, timeline);
  if (!Act.march.is(action) && !Act.attack.is(action))
    return presentDeed(before, state, action, scene, timeline) ? 0 : NONE;
  presentOrder(before, action, scene, timeline);
  return 0;
}

/** For how long the dice of a check are shown, or the armies muster before a battle. */
function diceFrames(before: Position, action: Action, scene: Scene): number {
  if (!isStaged(before, scene) || (!Act.hits.is(action) && !Act.roll.is(action))) return 0;
  if (Act.roll.is(action)) return before.firstRoll === NONE ? 6 : 26;
  return before.firstRoll !== NONE ? 0 : before.holders[before.targets[before.leader]] === FREE ? 18 : 24;
}

function glorySince(state: Position, seat: Seat): number {
  return renownOf(state, seat) + (state.defiance > 0 && seat === trailerOfTwo(state) ? state.defiance : 0);
}

/** A star from each city, and a crown for each title. Returns the frame at which the last has been counted. */
function cueGlory(state: Position, scene: Scene, timeline: Timeline, start: number): number {
  let last = start;
  for (let seat = 0; seat < state.players; seat++) {
    let [at, left] = [start, glorySince(state, seat)];
    const count = (sprite: Sprite, space: number, glory: number): void => {
      cueHome(timeline, state, scene, sprite, space, seat, at);
      cueCount(timeline, seat, at + LAND, glory);
      if (at >= last) cueSound(timeline, CHIME, at + LAND, rising(Math.floor((at - start) / 3)));
      [at, left] = [at + 3, left - glory];
    };
    for (const city of CITIES) if (isCity(state, city) && state.holders[city] === seat) count(STAR, city, CITY_GLORY);
    for (let title = 0; title < TITLES.length && headquartersOf(state, seat) !== NONE; title++)
      if (claimTo(state, title, seat) > 0)
        count(CROWN, headquartersOf(state, seat), claimTo(state, title, seat) * TITLES[title].glory);
    cueCount(timeline, seat, at + LAND, left);
    cueGain(timeline, start + LAND, at - start + 24, purseX(state, scene, seat), PLATE_Y + 50, glorySince(state, seat));
    last = Math.max(last, at);
  }
  return last + LAND;
}

function cueHorde(before: Position, state: Position, scene: Scene, timeline: Timeline, start: number): void {
  const [from, to] = [
    before.posts[WARLORD] === NONE ? ROUTES[state.route][0] : before.posts[WARLORD],
    state.posts[WARLORD],
  ];
  cueJourney(timeline, scene, WARLORD, state.masters[WARLORD], state.troops[to], from, to, start);
  cueSmoke(timeline, start + LAND, 20, spaceX(scene, to), spaceY(to), 16, BROWNS);
  cueSound(timeline, HORN, start, -5);
}

export function present(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  timeline.marks[Mark.Cleared] = 0;
  const dice = diceFrames(before, action, scene);
  if (dice > 0) {
    timeline.marks[Mark.Cleared] = dice + 1;
    cueSound(timeline, DICE, 0);
  }
  const sent = presentAction(before, state, action, scene, timeline);
  const [hasEnded, hasStirred] = [hasTurnEnded(before, state), hasHordeStirred(before, state)];
  const start = Math.max(sent, dice);
  if (dice === 0 || hasEnded) cueChanges(timeline, before, state, start + LAND);
  for (let seat = 0; seat < state.players; seat++)
    cueCount(
      timeline,
      seat,
      start + LAND,
      state.glory[seat] - before.glory[seat] - (hasEnded ? glorySince(state, seat) : 0),
    );
  if (hasStirred) cueHorde(before, state, scene, timeline, start);
  if (hasEnded) {
    timeline.lead = cueGlory(state, scene, timeline, start + LAND);
    return timeline.lead + 24;
  }
  if (dice > 0) {
    timeline.lead = dice;
    return dice + 1;
  }
  // What a person must see has arrived before anything else begins.
  const isWatched =
    start > 0 ||
    hasStirred ||
    (state.phase !== before.phase &&
      (state.phase === Phase.Combat || (state.phase === Phase.Check && isStaged(state, scene))));
  if (Act.hits.is(action) && sent !== NONE) timeline.lead = start + (isStaged(state, scene) ? 13 : 7);
  else if (isWatched) timeline.lead = sent === NONE && !hasStirred ? Math.min(cuesEnd(timeline), LAND) : start + LAND;
  else if (sent === NONE) timeline.lead = 0;
  else timeline.lead = isPerson(scene, scene.actor) && RULES.toAct(state) === scene.actor ? 1 : STAGGER;
  return Math.max(cuesEnd(timeline), sent === NONE && timeline.countCount === 0 ? 0 : start + LAND + 1);
}

export const REALM_FRAMES = 50;

/** The winner's cities ring out, and its colour spreads from them. */
export function conclude(state: Position, scene: Scene, timeline: Timeline): number {
  let link = 0;
  for (const city of CITIES) {
    if (!isSeat(state.holders[city]) || !hasBit(RULES.winners(state), state.holders[city])) continue;
    cueSparks(timeline, link * 4, 20, spaceX(scene, city), spaceY(city), 24, GOLDS);
    cueSound(timeline, CHIME, link * 4, rising(link++));
  }
  timeline.marks[Mark.Realm] = link * 4;
  cueSound(timeline, GONG, link * 4);
  return link * 4 + REALM_FRAMES + 10;
}
