// Shake Park on screen. A purchase starts in the shop; an attraction then needs a site, and a road a gap between two.
import musicText from '../../../../../assets/shake-park/music.txt';
import { drawSpotButton, drawSpotRow } from '../../../kit/buttons.ts';
import { blink, isAnimating, isCue, type Scene } from '../../../kit/scene.ts';
import { drawOwner, drawScoreTabs, isOpenHere, sayWhose, SEAT_NAMES, shownSeat } from '../../../kit/side-by-side.ts';
import { findSpot } from '../../../kit/spots.ts';
import { TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { type Canvas, clipped, WIDTH } from '../../../machine/canvas.ts';
import { add, type Line, words } from '../../../machine/line.ts';
import { eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREENS, GREYS, type Ramp, REDS } from '../../../machine/palette.ts';
import { clear, fillRect, fillRounded, outline } from '../../../machine/screen.ts';
import { CARD, COIN, DICE, FANFARE, PLACE } from '../../../machine/sounds.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred, printLarge, printRight, widthOf } from '../../../machine/text.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import { LEGAL, NOBODY } from '../../../rules/rules.ts';
import { RULES } from '../rules/index.ts';
import {
  buttonOf,
  chitAt,
  crowdAt,
  hasBusyTurns,
  Phase,
  type Position,
  regularsFor,
  Resource,
  RESOURCES,
  season,
  SEASON_TURNS,
  Site,
  SITES,
  type State,
  termsOf,
  TURNS,
} from '../rules/state.ts';
import { Busy } from '../rules/terms.ts';
import { Act, paidBy, RESOURCE_NAMES, SITE, SIZE_NAMES } from '../rules/verbs.ts';
import { DEFUNCT, drawAttraction, drawChit, drawCrowd, drawPlot, drawRoad, siteX, siteY, TREE } from './art.ts';
import { drawBox, drawToken, RESOURCE_ICONS, SETTLE_FRAMES, SHAKE_FRAMES } from './box.ts';
import {
  FIRST_GAP,
  FIRST_NUDGE,
  FIRST_SITE,
  gapOf,
  invitation,
  isNudging,
  isShop,
  layout,
  nudgeCrowd,
  prompt,
  roadAt,
  saySpot,
  Shop,
  SHOP_SIZES,
  SHOP_WIDTH,
  SHOP_X,
  shopRefusal,
  spoilsSite,
  spotOf,
  warning,
  whyNot,
} from './controls.ts';

export const tune = tuneBook(musicText);

const LABELS: readonly string[] = [
  'Minor ×1',
  'Medium ×2',
  'Major ×3',
  'Road',
  'Buy ▤',
  'Buy ▥',
  'Publicity',
  'End turn',
];
const PRICES: readonly string[] = ['2▤ 1▥', '3▤ 2▥', '4▤ 3▥', '1▤ 2▥', '2●', '2●', '5●', ''];
const SEASON_NAMES: readonly string[] = ['Spring', 'Summer', 'Autumn'];
const FOLIAGE: readonly Ramp[] = [GREENS, GOLDS, REDS];
const RISE_FRAMES = 20;
const BUILD_FRAMES = 64;
const ROAD_FRAMES = 20;

function review(_before: Position, state: Position, action: Action): number {
  if (Act.shake.is(action)) return SHAKE_FRAMES;
  if (Act.build.is(action)) return BUILD_FRAMES;
  if (Act.nudge.is(action)) return ROAD_FRAMES;
  if (Act.chits.is(action)) return state.phase === Phase.Deal ? 1 : ROAD_FRAMES + 6;
  return Act.road.is(action) ? ROAD_FRAMES + 6 : 10;
}

function describe(text: Line, before: Position, state: Position, action: Action, scene: Scene): void {
  if (Act.chits.is(action) || Act.end.is(action)) return;
  if (Act.lots.is(action)) {
    add(text, words`*${SEAT_NAMES[state.first]}* buys first. That passes on with each turn.`);
    return;
  }
  if (Act.shake.is(action)) {
    add(text, words`Turn ${state.round + 1}: the box pays`);
    for (let resource = 0; resource < RESOURCES; resource++)
      add(text, words` ${paidBy(action, resource)}${RESOURCE_ICONS[resource]}`);
    for (let seat = 0; seat < state.players; seat++) {
      const regulars = state.parks[seat].regulars - before.parks[seat].regulars;
      if (regulars > 0) add(text, words`, ${state.players > 1 ? SEAT_NAMES[seat] : 'busy:'} *+${regulars}*`);
    }
    return;
  }
  sayWhose(text, state.players, scene.actor);
  if (Act.build.is(action)) {
    add(
      text,
      words`A ${SIZE_NAMES[Act.build.size(action)]} attraction on ${SITE.words[Act.build.site(action)]} draws `,
    );
    add(text, words`*${state.parks[scene.actor].crowds[Act.build.site(action)]}*.`);
    if (state.poached[Act.build.site(action)] > before.poached[Act.build.site(action)])
      add(text, words` That chit shrinks.`);
  } else if (Act.nudge.is(action)) {
    const crowd = nudgeCrowd(before, Act.nudge.resource(action));
    add(text, words`A nudge brings a ${RESOURCE_ICONS[Act.nudge.resource(action)]}`);
    add(text, crowd > 0 ? words`, and *+${crowd}*♟.` : words`.`);
  } else if (Act.road.is(action))
    add(text, words`A road runs from ${SITE.words[Act.road.from(action)]} to ${SITE.words[Act.road.to(action)]}.`);
  else if (Act.buy.is(action))
    add(text, words`2 money buys a ${Act.buy.resource(action) === Resource.Wood ? 'wood' : 'metal'}.`);
  else add(text, words`Publicity draws *2*.`);
}

function update(_before: Position, _state: Position, scene: Scene): void {
  if (scene.rattle % 12 === 1) playEffect(DICE);
  if (!isAnimating(scene)) return;
  if (isCue(scene, 0))
    playEffect(
      Act.shake.is(scene.last)
        ? DICE
        : Act.buy.is(scene.last) || Act.nudge.is(scene.last) || Act.publicity.is(scene.last)
          ? COIN
          : CARD,
    );
  if (Act.shake.is(scene.last) && isCue(scene, SETTLE_FRAMES)) playEffect(COIN);
  if (!Act.shake.is(scene.last) && isCue(scene, RISE_FRAMES)) playEffect(Act.build.is(scene.last) ? FANFARE : PLACE);
}

function isRising(scene: Scene, site: number): boolean {
  return isAnimating(scene) && Act.build.is(scene.last) && Act.build.site(scene.last) === site;
}

function isBeingReached(scene: Scene, site: number): boolean {
  return isAnimating(scene) && Act.road.is(scene.last) && Act.road.to(scene.last) === site;
}

function drawTag(canvas: Canvas, text: Line, x: number, y: number, colour: Colour): void {
  const width = widthOf(text) + 6;
  fillRounded(canvas, x - (width >> 1), y, width, 11, Colour.Night);
  printCentred(canvas, text, x, y + 2, colour);
}

/** The button that makes an attraction busy, and what it drew in this turn. */
function drawBusyMark(canvas: Canvas, state: Position, scene: Scene, site: number, x: number, y: number): void {
  const park = state.parks[shownSeat(RULES, state, scene)];
  const settled =
    state.phase === Phase.Buy && !(isAnimating(scene) && Act.shake.is(scene.last) && scene.frame < SETTLE_FRAMES);
  const busy = settled && hasBit(park.busy, site);
  add(canvas.text, words`${RESOURCE_ICONS[buttonOf(state, park.sites[site], site)]}`);
  if (busy) add(canvas.text, words`+${regularsFor(state, chitAt(state, shownSeat(RULES, state, scene), site))}`);
  drawTag(canvas, canvas.text, x - (busy ? 10 : 4), y, Colour.Yellow);
}

function drawSite(canvas: Canvas, state: Position, scene: Scene, site: number): void {
  const seat = shownSeat(RULES, state, scene);
  const park = state.parks[seat];
  const size = park.sites[site];
  const x = siteX(site);
  const foot = siteY(site) + 17;
  const doomed =
    scene.looked === NOBODY &&
    scene.preview !== NONE &&
    spoilsSite(state, scene.preview) &&
    Act.road.from(scene.preview) === site;
  if (size === Site.Defunct || (doomed && blink(scene))) drawCentred(canvas, DEFUNCT, x, siteY(site), GREYS);
  else if (size !== Site.Open) {
    const frame = isRising(scene, site) ? scene.frame : BUILD_FRAMES;
    const rise = eased(foot + 44, foot, frame, RISE_FRAMES);
    clipped(canvas, 0, 0, WIDTH, foot + 1, () => drawAttraction(canvas, size, site, x, rise, scene.clock));
    drawCrowd(canvas, site, park.crowds[site], frame, BUILD_FRAMES, scene.clock);
    if (hasBusyTurns(state)) drawBusyMark(canvas, state, scene, site, x + 22, siteY(site) - 20);
  } else if (
    state.phase !== Phase.Deal &&
    !(isAnimating(scene) && Act.chits.is(scene.last) && scene.frame < site * 2)
  ) {
    drawChit(canvas, chitAt(state, seat, site), x, siteY(site) - 2);
    if (termsOf(state).busy === Busy.ByRow) drawBusyMark(canvas, state, scene, site, x + 22, siteY(site) - 20);
    if (hasBit(park.roadworks, site)) drawTag(canvas, words`next turn`, x, foot - 8, Colour.Orange);
    if (!isOpenHere(scene, FIRST_SITE + site)) return;
    drawTag(canvas, words`+${crowdAt(state, SHOP_SIZES[scene.picks[0]], site)}♟`, x, foot - 8, Colour.Yellow);
  }
}

function drawPark(canvas: Canvas, state: Position, scene: Scene): void {
  const park = state.parks[shownSeat(RULES, state, scene)];
  clear(canvas, season(state) === 2 ? Colour.Olive : Colour.Green);
  for (let i = 0; i < 16; i++) drawCentred(canvas, TREE, 12 + (i & 3) * 62, 24 + (i >> 2) * 56, FOLIAGE[season(state)]);
  for (let site = 0; site < SITES; site++)
    if (park.roads[site] > 0)
      drawRoad(
        canvas,
        park.roads[site] - 1,
        site,
        isBeingReached(scene, site) ? scene.frame : ROAD_FRAMES,
        ROAD_FRAMES,
      );
  for (let site = 0; site < SITES; site++) {
    drawPlot(canvas, site, hasBit(park.network, site));
    print(
      canvas,
      words`${SITE.words[site]}`,
      siteX(site) - 21,
      siteY(site) - 19,
      hasBit(park.network, site) ? Colour.Brown : Colour.Green,
    );
  }
  for (let site = 0; site < SITES; site++) drawSite(canvas, state, scene, site);
  for (let gap = FIRST_GAP; gap < gapOf(SITES, 0) && scene.depth > 0; gap++) {
    const spot = isOpenHere(scene, gap) ? findSpot(scene.spots, gap) : null;
    if (spot === null) continue;
    fillRounded(canvas, spot.x + 4, spot.y + 4, 15, 15, spoilsSite(state, roadAt(gap)) ? Colour.Red : Colour.Slate);
    outline(canvas, spot.x + 4, spot.y + 4, 15, 15, Colour.White);
    printCentred(canvas, words`+`, spot.x + 11, spot.y + 8, Colour.White);
  }
}

function drawCalendar(canvas: Canvas, state: Position, scene: Scene): void {
  fillRect(canvas, 0, 0, SHOP_X - 4, 25, Colour.Night);
  print(canvas, words`Turn *${state.round + 1}*`, 16, 14, Colour.White);
  if (state.players > 1) drawOwner(canvas, shownSeat(RULES, state, scene), "'s park", 193, 14);
  else printRight(canvas, words`${SEASON_NAMES[season(state)]}`, 192, 14, FOLIAGE[season(state)].light);
  for (let round = 0; round < TURNS; round++) {
    const ramp = FOLIAGE[(round / SEASON_TURNS) | 0];
    const colour = round === state.round ? Colour.White : round < state.round ? Colour.Dusk : ramp.mid;
    fillRect(canvas, 55 + round * 5 + ((round / SEASON_TURNS) | 0) * 2, 14, 4, 7, colour);
  }
}

function drawNudges(canvas: Canvas, state: Position, scene: Scene): void {
  printCentred(canvas, words`Nudge a button`, SHOP_X + (SHOP_WIDTH >> 1), 68, Colour.Yellow);
  for (let resource = 0; resource < RESOURCES; resource++) {
    const spot = findSpot(scene.spots, FIRST_NUDGE + resource);
    const isFree = hasBit(state.parks[state.turn].nudges, resource);
    if (spot === null) continue;
    drawSpotButton(canvas, scene, words``, FIRST_NUDGE + resource, isFree && scene.choosing);
    drawToken(canvas, resource, spot.x + 13, spot.y + 16);
    if (isFree) add(canvas.text, words`+1 ${RESOURCE_NAMES[resource]}`);
    else add(canvas.text, words`Paid 2`);
    const crowd = isFree ? nudgeCrowd(state, resource) : 0;
    print(canvas, canvas.text, spot.x + 28, spot.y + (crowd > 0 ? 7 : 12), isFree ? Colour.White : Colour.Grey);
    if (crowd > 0) print(canvas, words`*+${crowd}*♟ busy`, spot.x + 28, spot.y + 18, Colour.White);
  }
}

function drawShop(canvas: Canvas, state: Position, scene: Scene): void {
  const settling = isAnimating(scene) && Act.shake.is(scene.last) && scene.frame < SETTLE_FRAMES;
  fillRect(canvas, SHOP_X - 4, 0, WIDTH, TABLE_BOTTOM, Colour.Night);
  drawScoreTabs(canvas, RULES, state, scene, SHOP_X, SHOP_WIDTH);
  for (let resource = 0; resource < RESOURCES; resource++) {
    const coming = settling ? paidBy(scene.last, resource) : 0;
    const x = SHOP_X + 17 + resource * 35;
    printLarge(canvas, words`${state.parks[shownSeat(RULES, state, scene)].stock[resource] - coming}`, x, 28, 2, GOLDS);
    printCentred(canvas, words`${RESOURCE_ICONS[resource]}`, x, 45, Colour.Mist);
    printCentred(canvas, words`${RESOURCE_NAMES[resource]}`, x, 52, Colour.Mist);
  }
  if (isNudging(state, scene) && !settling) drawNudges(canvas, state, scene);
  for (let row = 0; row <= Shop.End && !isNudging(state, scene); row++) {
    const sells = scene.looked === NOBODY && scene.choosing && shopRefusal(state, row) === LEGAL;
    drawSpotRow(canvas, scene, words`${LABELS[row]}`, row, sells);
    printRight(
      canvas,
      words`${PRICES[row]}`,
      SHOP_X + SHOP_WIDTH - 4,
      66 + row * 16,
      sells ? Colour.White : Colour.Grey,
    );
  }
}

function draw(canvas: Canvas, _before: Position, state: Position, scene: Scene): void {
  drawPark(canvas, state, scene);
  drawCalendar(canvas, state, scene);
  drawShop(canvas, state, scene);
  if (isAnimating(scene) ? Act.shake.is(scene.last) : scene.inviting) drawBox(canvas, state, scene);
}

export const VIEW: View<State> = {
  saySpot,
  hasBoards: true,
  finish: (state) => (state.parks[state.turn].nudges === 0 ? Shop.End : NONE),
  isFormality: Act.nudge.is,
  layout,
  spotOf,
  startsAfresh: isShop,
  whyNot,
  prompt,
  warning,
  invitation,
  review,
  describe,
  update,
  draw,
};
