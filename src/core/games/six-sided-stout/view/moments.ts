// The cues of each action: dice that tumble across the kettle, malt that roasts, and judges who taste.
import musicText from '../../../../../assets/six-sided-stout/music.txt';
import { cueFlight } from '../../../kit/cues/flight.ts';
import { cueGain } from '../../../kit/cues/gain.ts';
import { cueSmoke } from '../../../kit/cues/smoke.ts';
import { cueSparks } from '../../../kit/cues/sparks.ts';
import { cueCount, cueCounting, cueSound, rising, type Timeline } from '../../../kit/timeline.ts';
import type { Scene } from '../../../kit/scene.ts';
import { lowestBit } from '../../../machine/numbers.ts';
import { GOLDS, GREYS } from '../../../machine/palette.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../../rules/rules.ts';
import { CELLS, GOODS, INGREDIENTS, isMalt, judge, MALTS, NEIGHBOURS, sheet, Stuff } from '../rules/beer.ts';
import { RULES } from '../rules/index.ts';
import {
  ALL_GOODS,
  type Brewer,
  Errand,
  isRoast,
  isTasting,
  OUTCOMES,
  type Position,
  termsOf,
} from '../rules/state.ts';
import { Act, errandOf, isErrand } from '../rules/verbs.ts';
import { TUMBLE_FRAMES } from './controls.ts';
import { cardsY, cellX, cellY, columnX, half, rowHeight, rowY, sacksY, sizeIn } from './places.ts';
import { FLAMES, ICONS, TILES } from './things.ts';

export const tune = tuneBook(musicText);
const [TUMBLE, SCOOP, ROAST, PLOP, SIP, CHEERS, ORDER, POUR] = 'tumble scoop roast plop sip cheers order pour'
  .split(' ')
  .map(tune);

/** A cell's own mark is when its ingredient lands, or its water comes. */
export enum Mark {
  /** The glass is carried to the judges. */
  Served = 40,
  /** With a good: its judge tastes. */
  Tasted,
  /** With a cell: its ingredient scores with a new one. */
  Stirred = 64,
}

/** With a Stuff: what the brewer on show has of it. */
export const STOCK_COUNTER = MAX_SEATS;
/** With a good: what its judge gives. */
export const JUDGE_COUNTER = STOCK_COUNTER + INGREDIENTS;

export const SIP_FRAMES = 16;
const PUT_FRAMES = 8;
const FLIGHT_FRAMES = 4;
const TASTING_FRAMES = 70;
const MOST_FLYING = 6;

export function isTasted(before: Position, action: Action): boolean {
  return Act.end.is(action) && isTasting(before);
}

/** What one judge gives for a good, if the beer has all three. */
export function pointsFor({ contest, grid }: Frozen<Brewer>, good: Errand): number {
  judge(contest, grid);
  return (
    sheet.reduce((sum, points, stuff) => sum + (GOODS[stuff] === good ? points : 0), 0) *
    (contest.favourite === good ? contest.favour : 1)
  );
}

/** Malt is kept in its sack, and the others on the tray under the dice. */
function storeX(scene: Scene, stuff: Stuff): number {
  return columnX(scene, isMalt(stuff) ? MALTS.indexOf(stuff) : 1);
}

function storeY(scene: Scene, stuff: Stuff): number {
  return (isMalt(stuff) ? sacksY(scene) : rowY(scene, 1)) + (rowHeight(scene) >> 1);
}

function presentRoll(before: Position, state: Position, scene: Scene, timeline: Timeline): number {
  const seat = scene.looked === NOBODY ? state.turn : scene.looked;
  const { errand, stock } = state.brewers[seat];
  const { takes, gives } = OUTCOMES[errand];
  const gained = stock[gives] - before.brewers[seat].stock[gives];
  const flying = Math.min(gained, MOST_FLYING);
  const [x, y] = [
    isRoast(errand) ? storeX(scene, takes) : columnX(scene, 1),
    isRoast(errand) ? storeY(scene, takes) : rowY(scene, 0) + 10,
  ];
  cueSound(timeline, TUMBLE, 0);
  if (isRoast(errand)) {
    cueSound(timeline, ROAST, TUMBLE_FRAMES);
    cueFlight(
      timeline,
      FLAMES[sizeIn(scene)],
      TUMBLE_FRAMES,
      28,
      (x + storeX(scene, gives)) >> 1,
      y + 4,
      (x + storeX(scene, gives)) >> 1,
      y - 4,
    );
    cueSmoke(timeline, TUMBLE_FRAMES + 6, 22, storeX(scene, gives), y - 8, 12, GREYS);
  }
  for (let i = 0; i < flying; i++) {
    const [start, share] = [
      TUMBLE_FRAMES + 2 + i * 3,
      Math.floor((gained * (i + 1)) / flying) - Math.floor((gained * i) / flying),
    ];
    cueFlight(
      timeline,
      ICONS[gives][sizeIn(scene)],
      start,
      12,
      x,
      y,
      storeX(scene, gives),
      storeY(scene, gives),
    ).amount = 8 + sizeIn(scene) * 16;
    cueCount(timeline, STOCK_COUNTER + gives, start + 12, share);
    if (isRoast(errand)) cueCount(timeline, STOCK_COUNTER + takes, start, 0 - share);
    cueSound(timeline, SCOOP, start + 11, rising(i));
  }
  return TUMBLE_FRAMES + 30;
}

function presentPut(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  const [stuff, cell, seat] = [Act.put.stuff(action), Act.put.cell(action), before.turn];
  const [x, y, gain] = [cellX(scene, cell), cellY(scene, cell), RULES.score(state, seat) - RULES.score(before, seat)];
  const laid = state.brewers[seat].grid.reduce((count, other) => count + Number(other === stuff), 0);
  timeline.marks[cell] = FLIGHT_FRAMES;
  cueFlight(
    timeline,
    TILES[stuff][sizeIn(scene)],
    0,
    FLIGHT_FRAMES,
    (storeX(scene, stuff) + x) >> 1,
    (storeY(scene, stuff) + y) >> 1,
    x,
    y,
  );
  cueSparks(timeline, FLIGHT_FRAMES, PUT_FRAMES, x, y, half(scene) + 4, GOLDS);
  for (let good = Errand.Malt; good <= Errand.Yeast; good++) {
    const added = pointsFor(state.brewers[seat], good) - pointsFor(before.brewers[seat], good);
    cueCount(timeline, JUDGE_COUNTER + good, FLIGHT_FRAMES, added);
    if (added === 0) continue;
    timeline.marks[Mark.Tasted + good] = FLIGHT_FRAMES;
    // The neighbours that it scores with swell too.
    for (const other of NEIGHBOURS[cell]) {
      const beside = state.brewers[seat].grid[other];
      if (isMalt(stuff) ? beside < Stuff.Pale && GOODS[beside] === good : isMalt(beside))
        timeline.marks[Mark.Stirred + other] = FLIGHT_FRAMES;
    }
  }
  cueSound(timeline, PLOP, FLIGHT_FRAMES - 1, rising((laid - 1) % 8));
  cueCounting(timeline, seat, FLIGHT_FRAMES, gain, PUT_FRAMES - FLIGHT_FRAMES);
  return PUT_FRAMES;
}

/** The judges taste one after another, and each one's points are counted. Returns the frame after that. */
function cueTasting(
  timeline: Timeline,
  state: Position,
  scene: Scene,
  seat: Seat,
  isShown: boolean,
  start: number,
  beat: number,
): number {
  const brewer = state.brewers[seat];
  for (let good = Errand.Malt; good <= Errand.Yeast; good++) {
    const [at, points] = [start + good * beat, brewer.brewed === ALL_GOODS ? pointsFor(brewer, good) : 0];
    cueCounting(timeline, seat, at + 6, points, 8);
    if (!isShown) continue;
    timeline.marks[Mark.Served] = start - 10;
    timeline.marks[Mark.Tasted + good] = at;
    cueSound(timeline, SIP, at, rising(good * 2));
    cueGain(timeline, at + 4, beat + 6, columnX(scene, good) - 4, cardsY(scene) + (scene.isQuarter ? 20 : 30), points);
  }
  if (isShown && brewer.brewed === ALL_GOODS) cueSound(timeline, CHEERS, start + beat * 3);
  return start + beat * 3;
}

export function present(before: Position, state: Position, action: Action, scene: Scene, timeline: Timeline): number {
  if (Act.roll.is(action)) return presentRoll(before, state, scene, timeline);
  if (Act.put.is(action)) return presentPut(before, state, action, scene, timeline);
  if (isTasted(before, action)) {
    cueTasting(timeline, before, scene, before.turn, true, 10, SIP_FRAMES);
    return TASTING_FRAMES;
  }
  if (Act.deal.is(action)) {
    const isOwn = before.players > 1 && termsOf(before).dealsEach;
    for (let cell = 0; cell < CELLS; cell++)
      if (state.brewers[before.turn].grid[cell] === Stuff.Water) timeline.marks[cell] = isOwn ? cell : 0;
    cueSound(timeline, POUR, 0);
    return isOwn ? TASTING_FRAMES : PUT_FRAMES;
  }
  if (isErrand(action) && isRoast(errandOf(action))) {
    const { takes } = OUTCOMES[errandOf(action)];
    cueFlight(
      timeline,
      ICONS[takes][sizeIn(scene)],
      0,
      PUT_FRAMES - 2,
      storeX(scene, takes),
      storeY(scene, takes),
      columnX(scene, 0),
      rowY(scene, 1),
    );
  }
  if (isErrand(action))
    cueSparks(timeline, 1, PUT_FRAMES + 2, columnX(scene, 1), rowY(scene, 1), half(scene) * 2, GOLDS);
  cueSound(timeline, ORDER, 0, Act.end.is(action) ? -5 : errandOf(action) * 2);
  return PUT_FRAMES;
}

/** The last tasting, on top of what the earlier ones gave. The winner's kettle is on show. */
export function conclude(state: Position, scene: Scene, timeline: Timeline): number {
  let end = 0;
  for (let seat = 0; seat < state.players; seat++)
    end = cueTasting(timeline, state, scene, seat, seat === lowestBit(RULES.winners(state)), 24, SIP_FRAMES * 2);
  return end + 24;
}
