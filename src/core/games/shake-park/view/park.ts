// One seat's park: its plots and roads, its rides, and the customers who are its score.
import { since, soFar } from '../../../kit/cues/playing.ts';
import { blink, idle, isActing, type Scene } from '../../../kit/scene.ts';
import { isOpenHere } from '../../../kit/side-by-side.ts';
import { findSpot, middleX, middleY } from '../../../kit/spots.ts';
import { type Canvas, clipped } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { arc, between, eased, hasBit, NONE, wave, wobble } from '../../../machine/numbers.ts';
import { Colour, GLOW, type Ramp, SEAT_RAMPS, SHADOW, WHITES } from '../../../machine/palette.ts';
import { drawLine, fillDisc, fillRect, fillRounded, outline, shadeOval } from '../../../machine/screen.ts';
import { drawCentred, drawCentredThrough, drawStanding, drawStretched } from '../../../machine/sprites.ts';
import { printFloating, printSmall, printTag } from '../../../machine/text.ts';
import { GOLD, GRASS, RED, SAND, STONE, WOOD } from '../../../paint/hues.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../../rules/rules.ts';
import {
  buttonOf,
  chitAt,
  crowdAt,
  hasBusyTurns,
  Phase,
  type Position,
  RESOURCES,
  Site,
  SITES,
  termsOf,
} from '../rules/state.ts';
import { Busy } from '../rules/terms.ts';
import { Act, SITE } from '../rules/verbs.ts';
import { gapOf, roadAt, SHOP_SIZES, spoilsSite } from './controls.ts';
import { BUSH, DUSK_HOUR, LIGHTS } from './fairground.ts';
import { Mark, QUEUE_COUNTER, queueX, queueY, RISE_FRAMES, ROAD_FRAMES } from './moments.ts';
import { FIRST_GAP, FIRST_SITE, plotHeight, plotWidth, roadX, signX, siteX, siteY, sizeIn } from './places.ts';
import { BUTTONS, CONE, HUB_HEIGHT, PEOPLE, PHASES, RIDES, WEEDS, WHEEL_RADIUS } from './things.ts';

const NUMERALS: Ramp = { dark: Colour.Ink, mid: Colour.Ink, light: Colour.Ink };
const MOST_STROLLERS = 16;

export function hourOf(state: Position): number {
  return state.round >> 1;
}

/** A site's mark is for the park of the seat that acted, but for the deal. */
function ageOf(scene: Scene, seat: Seat, site: number): number {
  return scene.actor < 0 || scene.actor === seat ? since(scene, site) : ROAD_FRAMES * 9;
}

function isRoadOnShow(scene: Scene): boolean {
  return isActing(scene) && Act.road.is(scene.last);
}

function drawRoad(canvas: Canvas, state: Position, scene: Scene, from: number, to: number, laid: number): void {
  const light = LIGHTS[hourOf(state)];
  const [fromX, fromY, half] = [roadX(scene, from, to, from), siteY(scene, from), 2 + sizeIn(scene) * 4];
  const [x, y] = [
    between(fromX, roadX(scene, from, to, to), laid, ROAD_FRAMES),
    between(fromY, siteY(scene, to), laid, ROAD_FRAMES),
  ];
  for (let kerb = 1; kerb >= 0; kerb--) {
    const reach = half + kerb;
    fillRect(
      canvas,
      Math.min(x, fromX) - reach,
      Math.min(y, fromY) - reach,
      Math.abs(x - fromX) + reach * 2 + 1,
      Math.abs(y - fromY) + reach * 2 + 1,
      light[STONE[kerb === 0 ? 3 : 6]],
    );
  }
  drawLine(canvas, fromX, fromY, x, y, 3, Colour.White);
}

/** A plot that a road reaches is paved, and edged in its owner's colour. */
function drawPlot(canvas: Canvas, state: Position, scene: Scene, seat: Seat, site: number): void {
  const [light, width, height] = [LIGHTS[hourOf(state)], plotWidth(scene), plotHeight(scene)];
  const [left, top] = [siteX(scene, site) - (width >> 1), siteY(scene, site) - (height >> 1)];
  const isReached =
    hasBit(state.parks[seat].network, site) && ageOf(scene, seat, site) >= (isRoadOnShow(scene) ? ROAD_FRAMES - 4 : 0);
  fillRounded(canvas, left, top + 1, width, height, light[isReached ? SAND[2] : GRASS[4]]);
  fillRounded(canvas, left, top, width, height, light[isReached ? SAND[6] : GRASS[2]]);
  if (!isReached) return;
  for (let y = top + 4; y < top + height - 2; y += 5)
    for (let x = left + 3 + (y & 1) * 4; x < left + width - 5; x += 8) fillRect(canvas, x, y, 3, 1, light[SAND[5]]);
  outline(canvas, left, top, width, height, SEAT_RAMPS[seat].mid);
}

function drawChit(canvas: Canvas, value: number, x: number, y: number, size: number): void {
  const radius = size === 0 ? 4 : 10;
  fillDisc(canvas, x, y + size, radius + 1, WOOD[1]);
  fillDisc(canvas, x, y, radius, RED[3]);
  fillDisc(canvas, x, y, radius - size, Colour.White);
  if (size === 0) printSmall(canvas, value, x, y - 2, Colour.Ink);
  else printFloating(canvas, words`${value}`, x, y - 7, 2, NUMERALS, Colour.White);
}

/** Round a wheel, or along the eaves of the others. */
function drawBulbs(canvas: Canvas, kind: Site, x: number, foot: number, clock: number): void {
  for (let bulb = 0; bulb < (kind === Site.Major ? 16 : 8); bulb++) {
    const across =
      kind === Site.Major
        ? wave(bulb * 4, WHEEL_RADIUS - 5)
        : (bulb * 2 - 7) * 2 + (kind === Site.Medium ? bulb - 4 : 0);
    const up =
      kind === Site.Major ? HUB_HEIGHT + wave(bulb * 4 + 16, WHEEL_RADIUS - 5) : kind === Site.Medium ? 24 : 18;
    fillRect(canvas, x + across - 1, foot - up - 1, 2, 2, (bulb + (clock >> 4)) % 2 === 0 ? Colour.White : GOLD[6]);
  }
}

function drawRide(canvas: Canvas, state: Position, scene: Scene, seat: Seat, site: number): void {
  const [kind, x, size] = [state.parks[seat].sites[site], siteX(scene, site), sizeIn(scene)];
  const foot = siteY(scene, site) + (plotHeight(scene) >> 1) - 2 - size * 4;
  const [age, busy] = [ageOf(scene, seat, site), since(scene, Mark.Busy + site)];
  const sprite = RIDES[size][kind][((idle(scene) >> (busy >= 0 && busy < 30 ? 1 : 3)) + site * 3) % PHASES];
  const stretch = wobble(8, age - RISE_FRAMES + 3, 12) + arc(4, busy, 10);
  shadeOval(canvas, x, foot - 1, (plotWidth(scene) >> 1) - 2, 3 + size * 2, hourOf(state) < DUSK_HOUR ? SHADOW : GLOW);
  if (age < RISE_FRAMES - 3)
    clipped(canvas, x - 30, foot - 60, 60, 60, () =>
      drawStanding(canvas, sprite, x, eased(foot + sprite.height, foot, age, RISE_FRAMES), SEAT_RAMPS[seat]),
    );
  else if (stretch !== 0)
    drawStretched(
      canvas,
      sprite,
      x,
      foot - ((sprite.height + stretch) >> 1),
      sprite.width - (stretch >> 1),
      sprite.height + stretch,
      SEAT_RAMPS[seat],
    );
  else drawStanding(canvas, sprite, x, foot, SEAT_RAMPS[seat]);
  if (hourOf(state) >= DUSK_HOUR && size > 0 && age >= RISE_FRAMES && stretch === 0)
    drawBulbs(canvas, kind, x, foot, idle(scene));
}

function drawAttraction(canvas: Canvas, state: Position, scene: Scene, seat: Seat, site: number): void {
  const park = state.parks[seat];
  const [right, top] = [siteX(scene, site) + (plotWidth(scene) >> 1), siteY(scene, site) - (plotHeight(scene) >> 1)];
  const queued = scene.actor === seat ? soFar(scene, QUEUE_COUNTER + site, park.crowds[site]) : park.crowds[site];
  drawRide(canvas, state, scene, seat, site);
  for (let place = 0; place < (scene.isQuarter ? Math.min(queued, 3) : queued); place++) {
    const hop = ((idle(scene) >> 3) + place * 3 + site) % 8 === 0 ? 1 : 0;
    drawCentred(
      canvas,
      PEOPLE[sizeIn(scene)][(site + place) % 6][hop],
      queueX(scene, site, place),
      queueY(scene, site, place) - hop,
      SEAT_RAMPS[(site + place * 5) % MAX_SEATS],
    );
  }
  if (termsOf(state).busy === Busy.ByRow)
    drawChit(canvas, chitAt(state, seat, site), right - sizeIn(scene) * 2, top + sizeIn(scene) * 3, 0);
  else if (hasBusyTurns(state))
    drawCentred(canvas, BUTTONS[buttonOf(state, park.sites[site], site)][0], right - 2, top + 3);
}

/** Its chit, or the ride that would stand there and the crowd that it would draw. */
function drawVacant(canvas: Canvas, state: Position, scene: Scene, seat: Seat, site: number): void {
  const [x, y, size] = [siteX(scene, site), siteY(scene, site), sizeIn(scene)];
  const dealt = Act.chits.is(scene.last) ? since(scene, site) : ROAD_FRAMES;
  const isOpen = seat === state.turn && isOpenHere(scene, FIRST_SITE + site);
  if (state.phase === Phase.Deal || dealt < 0) return;
  if (isOpen && scene.cursor === FIRST_SITE + site)
    drawStanding(
      canvas,
      RIDES[size][SHOP_SIZES[scene.picks[0]]][0],
      x,
      y + 4 + size * 4 + wave(idle(scene) * 2, 1),
      SEAT_RAMPS[seat],
    );
  else drawChit(canvas, chitAt(state, seat, site), x, eased(y - 14, y - (isOpen ? 3 + size * 2 : 1), dealt, 6), size);
  for (
    let side = -1;
    side <= 1 && hasBit(state.parks[seat].roadworks, site) && ageOf(scene, seat, site) >= ROAD_FRAMES - 4;
    side += 2
  )
    drawCentred(canvas, CONE[size], x + side * (8 + size * 7), y + 4 + size * 4);
  if (!isOpen) return;
  const crowd = crowdAt(state, SHOP_SIZES[scene.picks[0]], site);
  if (scene.isQuarter) printTag(canvas, words`+${crowd}`, x, y + 2);
  else printFloating(canvas, words`+${crowd}♟`, x, y + 8, 1, WHITES);
}

function drawSite(canvas: Canvas, state: Position, scene: Scene, seat: Seat, site: number): void {
  const kind = state.parks[seat].sites[site];
  const isDoomed =
    seat === state.turn &&
    scene.preview !== NONE &&
    spoilsSite(state, scene.preview) &&
    Act.road.from(scene.preview) === site;
  if (kind === Site.Defunct || (isDoomed && blink(scene)))
    drawCentred(canvas, WEEDS[sizeIn(scene)], siteX(scene, site), siteY(scene, site));
  else if (kind === Site.Open || (Act.build.is(scene.last) && ageOf(scene, seat, site) < 0))
    drawVacant(canvas, state, scene, seat, site);
  else drawAttraction(canvas, state, scene, seat, site);
  if (scene.namesCells)
    printFloating(
      canvas,
      words`${SITE.words[site]}`,
      siteX(scene, site) - (plotWidth(scene) >> 1) + 8,
      siteY(scene, site) - (plotHeight(scene) >> 1) + 2,
      1,
      WHITES,
    );
}

/** Those who came back, or for the publicity, walk up and down the roads. */
function drawStrollers(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const { roads, regulars, advertised } = state.parks[seat];
  let left = Math.min((regulars + advertised + 1) >> 1, MOST_STROLLERS);
  for (let i = 0; i < SITES * 4 && left > 0; i++) {
    const [from, to] = [roads[i % SITES] - 1, i % SITES];
    if (roads[to] === 0 || hasBit(state.parks[seat].roadworks, to)) continue;
    const along = Math.abs((((idle(scene) >> 2) + i * 37) % 128) - 64);
    const [x, y] = [
      between(roadX(scene, from, to, from), roadX(scene, from, to, to), along, 64),
      between(siteY(scene, from), siteY(scene, to), along, 64),
    ];
    drawCentred(
      canvas,
      PEOPLE[sizeIn(scene)][i % 6][(idle(scene) >> 3) & 1],
      x + (left % 3) * 3 - 3,
      y - 5 + (left & 1) * 4,
      SEAT_RAMPS[left-- % MAX_SEATS],
    );
  }
}

/** Each row's button, on a post. It is ringed while the row is busy. */
function drawSigns(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const size = sizeIn(scene);
  for (let row = 0; row < RESOURCES; row++) {
    const [x, y] = [signX(scene), siteY(scene, row * 3) - 3];
    const isBusy =
      ((state.parks[seat].busy >> (row * 3)) & 7) !== 0 && state.phase === Phase.Buy && since(scene, Mark.PutAway) >= 0;
    const isForeseen = seat === state.turn && scene.preview === Act.nudge.of(row);
    fillRect(canvas, x - 1, y, 3, 9 + size * 9, WOOD[2]);
    if (isBusy || isForeseen)
      fillDisc(canvas, x, y, 7 + size * 5, isForeseen && blink(scene) ? Colour.White : Colour.Yellow);
    drawCentred(canvas, BUTTONS[row][size], x, y);
  }
}

function drawGaps(canvas: Canvas, state: Position, scene: Scene): void {
  for (let gap = FIRST_GAP; gap < gapOf(SITES, 0) && scene.depth > 0; gap++) {
    const spot = isOpenHere(scene, gap) ? findSpot(scene.spots, gap) : null;
    if (spot === null) continue;
    const [x, y, radius] = [middleX(spot), middleY(spot), 4 + sizeIn(scene) * 3];
    fillDisc(canvas, x, y, radius + 1, Colour.White);
    fillDisc(canvas, x, y, radius, spoilsSite(state, roadAt(gap)) ? Colour.Red : Colour.Slate);
    fillRect(canvas, x - radius + 2, y, radius * 2 - 3, 1, Colour.White);
    fillRect(canvas, x, y - radius + 2, 1, radius * 2 - 3, Colour.White);
  }
}

export function drawPark(canvas: Canvas, state: Position, scene: Scene, seat: Seat): void {
  const { roads } = state.parks[seat];
  for (let bush = 0; bush < 4 && !scene.isQuarter; bush++) {
    const site = (bush & 1) + (bush >> 1) * 3;
    drawCentredThrough(
      canvas,
      BUSH,
      (siteX(scene, site) + siteX(scene, site + 4)) >> 1,
      ((siteY(scene, site) + siteY(scene, site + 4)) >> 1) - 2,
      LIGHTS[hourOf(state)],
    );
  }
  for (let site = 0; site < SITES; site++) {
    const laid = isRoadOnShow(scene) ? ageOf(scene, seat, site) : ROAD_FRAMES;
    if (roads[site] > 0 && laid >= 0) drawRoad(canvas, state, scene, roads[site] - 1, site, laid);
  }
  for (let site = 0; site < SITES; site++) drawPlot(canvas, state, scene, seat, site);
  if (termsOf(state).busy === Busy.ByRow) drawSigns(canvas, state, scene, seat);
  if (!scene.isQuarter) drawStrollers(canvas, state, scene, seat);
  for (let site = 0; site < SITES; site++) drawSite(canvas, state, scene, seat, site);
  if (seat === state.turn && scene.looked === NOBODY) drawGaps(canvas, state, scene);
}
