// Shake Park on screen. A purchase starts in the shop; an attraction then needs a site, and a road a gap between two.
import musicText from '../../../../../assets/shake-park/music.txt';
import { drawSpotRow } from '../../../kit/buttons.ts';
import { blink, isAnimating, isCue, scene } from '../../../kit/scene.ts';
import { drawOwner, drawScoreTabs, isOpenHere, sayWhose, SEAT_NAMES, shownSeat } from '../../../kit/side-by-side.ts';
import { findSpot } from '../../../kit/spots.ts';
import { TABLE_BOTTOM, type View } from '../../../kit/view.ts';
import { line, say, type Line } from '../../../machine/line.ts';
import { eased, hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, GREENS, GREYS, REDS, type Ramp } from '../../../machine/palette.ts';
import { clear, clipTo, fillRect, fillRounded, outline, WIDTH } from '../../../machine/screen.ts';
import { CARD, COIN, DICE, FANFARE, PLACE } from '../../../machine/sounds.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred, printLarge, printRight, widthOf } from '../../../machine/text.ts';
import { tuneBook } from '../../../machine/tunes.ts';
import type { Action } from '../../../rules/actions.ts';
import { LEGAL, NOBODY } from '../../../rules/rules.ts';
import { RULES } from '../rules/index.ts';
import {
  BUSY_CUSTOMERS,
  BUSY_WITH,
  chitIn,
  crowdAt,
  Phase,
  Resource,
  RESOURCES,
  season,
  SEASON_TURNS,
  Site,
  SITES,
  TURNS,
  type Position,
  type State,
} from '../rules/state.ts';
import { Act, paidBy, SITE, SIZE_NAMES } from '../rules/verbs.ts';
import { DEFUNCT, drawAttraction, drawChit, drawCrowd, drawPlot, drawRoad, siteX, siteY, TREE } from './art.ts';
import { drawBox, RESOURCE_ICONS, SETTLE_FRAMES, SHAKE_FRAMES } from './box.ts';
import {
  FIRST_GAP,
  FIRST_SITE,
  gapOf,
  invitation,
  isShop,
  layout,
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
import { beginHindsight, continueHindsight } from './hindsight.ts';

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
const RESOURCE_NAMES: readonly string[] = ['wood', 'metal', 'money'];
const SEASON_NAMES: readonly string[] = ['Spring', 'Summer', 'Autumn'];
const FOLIAGE: readonly Ramp[] = [GREENS, GOLDS, REDS];
const RISE_FRAMES = 20;
const BUILD_FRAMES = 64;
const ROAD_FRAMES = 20;

function review(_before: Position, state: Position, action: Action): number {
  if (state.phase === Phase.Over) beginHindsight(state);
  if (Act.shake.is(action)) return SHAKE_FRAMES;
  if (Act.build.is(action)) return BUILD_FRAMES;
  return Act.road.is(action) || Act.chits.is(action) ? ROAD_FRAMES + 6 : 10;
}

function describe(before: Position, state: Position, action: Action): void {
  if (Act.chits.is(action) || Act.end.is(action)) return;
  if (Act.lots.is(action)) {
    say`*${SEAT_NAMES[state.first]}* buys first. That passes on with each turn.`;
    return;
  }
  if (Act.shake.is(action)) {
    say`Turn ${state.round + 1}: the box pays`;
    for (let resource = 0; resource < RESOURCES; resource++)
      say` ${paidBy(action, resource)}${RESOURCE_ICONS[resource]}`;
    for (let seat = 0; seat < state.players; seat++) {
      const regulars = state.parks[seat].regulars - before.parks[seat].regulars;
      if (regulars > 0) say`, ${state.players > 1 ? SEAT_NAMES[seat] : 'busy:'} *+${regulars}*`;
    }
    return;
  }
  sayWhose(state.players, scene.actor);
  if (Act.build.is(action)) {
    say`A ${SIZE_NAMES[Act.build.size(action)]} attraction on ${SITE.words[Act.build.site(action)]} draws `;
    say`*${state.parks[scene.actor].crowds[Act.build.site(action)]}*.`;
    if (state.poached[Act.build.site(action)] > before.poached[Act.build.site(action)]) say` That chit shrinks.`;
  } else if (Act.road.is(action))
    say`A road runs from ${SITE.words[Act.road.from(action)]} to ${SITE.words[Act.road.to(action)]}.`;
  else if (Act.buy.is(action)) say`2 money buys a ${Act.buy.resource(action) === Resource.Wood ? 'wood' : 'metal'}.`;
  else say`Publicity draws *2*.`;
}

function update(_before: Position, state: Position): void {
  if (state.phase === Phase.Over) continueHindsight(state, scene.clock);
  if (scene.rattle % 12 === 1) playEffect(DICE);
  if (!isAnimating()) return;
  if (isCue(0))
    playEffect(Act.shake.is(scene.last) ? DICE : Act.buy.is(scene.last) || Act.publicity.is(scene.last) ? COIN : CARD);
  if (Act.shake.is(scene.last) && isCue(SETTLE_FRAMES)) playEffect(COIN);
  if (!Act.shake.is(scene.last) && isCue(RISE_FRAMES)) playEffect(Act.build.is(scene.last) ? FANFARE : PLACE);
}

function isRising(site: number): boolean {
  return isAnimating() && Act.build.is(scene.last) && Act.build.site(scene.last) === site;
}

function isBeingReached(site: number): boolean {
  return isAnimating() && Act.road.is(scene.last) && Act.road.to(scene.last) === site;
}

function drawTag(text: Line, x: number, y: number, colour: Colour): void {
  const width = widthOf(text) + 6;
  fillRounded(x - (width >> 1), y, width, 11, Colour.Night);
  printCentred(text, x, y + 2, colour);
}

/** The button that makes an attraction busy, and what it drew in this turn. */
function drawBusyMark(state: Position, site: number, x: number, y: number): void {
  const park = state.parks[shownSeat(RULES, state)];
  const settled =
    state.phase === Phase.Buy && !(isAnimating() && Act.shake.is(scene.last) && scene.frame < SETTLE_FRAMES);
  const busy = settled && hasBit(park.busy, site);
  say`${RESOURCE_ICONS[BUSY_WITH.indexOf(park.sites[site])]}`;
  if (busy) say`+${BUSY_CUSTOMERS}`;
  drawTag(line, x - (busy ? 10 : 4), y, Colour.Yellow);
}

function drawSite(state: Position, site: number): void {
  const park = state.parks[shownSeat(RULES, state)];
  const size = park.sites[site];
  const x = siteX(site);
  const foot = siteY(site) + 17;
  const doomed =
    scene.looked === NOBODY &&
    scene.preview !== NONE &&
    spoilsSite(state, scene.preview) &&
    Act.road.from(scene.preview) === site;
  if (size === Site.Defunct || (doomed && blink())) drawCentred(DEFUNCT, x, siteY(site), GREYS);
  else if (size !== Site.Open) {
    const frame = isRising(site) ? scene.frame : BUILD_FRAMES;
    clipTo(0, 0, WIDTH, foot + 1);
    drawAttraction(size, site, x, eased(foot + 44, foot, frame, RISE_FRAMES), scene.clock);
    clipTo(0, 0, WIDTH, TABLE_BOTTOM);
    drawCrowd(site, park.crowds[site], frame, BUILD_FRAMES, scene.clock);
    if (state.revised) drawBusyMark(state, site, x + 22, siteY(site) - 20);
  } else if (state.phase !== Phase.Deal && !(isAnimating() && Act.chits.is(scene.last) && scene.frame < site * 2)) {
    drawChit(chitIn(state, season(state), site), x, siteY(site) - 2);
    if (hasBit(park.roadworks, site)) drawTag(say`next turn`, x, foot - 8, Colour.Orange);
    if (!isOpenHere(FIRST_SITE + site)) return;
    drawTag(say`+${crowdAt(state, SHOP_SIZES[scene.picks[0]], site)}♟`, x, foot - 8, Colour.Yellow);
  }
}

function drawPark(state: Position): void {
  const park = state.parks[shownSeat(RULES, state)];
  clear(season(state) === 2 ? Colour.Olive : Colour.Green);
  for (let i = 0; i < 16; i++) drawCentred(TREE, 12 + (i & 3) * 62, 24 + (i >> 2) * 56, FOLIAGE[season(state)]);
  for (let site = 0; site < SITES; site++)
    if (park.roads[site] > 0)
      drawRoad(park.roads[site] - 1, site, isBeingReached(site) ? scene.frame : ROAD_FRAMES, ROAD_FRAMES);
  for (let site = 0; site < SITES; site++) {
    drawPlot(site, hasBit(park.network, site));
    print(
      say`${SITE.words[site]}`,
      siteX(site) - 21,
      siteY(site) - 19,
      hasBit(park.network, site) ? Colour.Brown : Colour.Green,
    );
  }
  for (let site = 0; site < SITES; site++) drawSite(state, site);
  for (let gap = FIRST_GAP; gap < gapOf(SITES, 0) && scene.depth > 0; gap++) {
    const spot = isOpenHere(gap) ? findSpot(gap) : null;
    if (spot === null) continue;
    fillRounded(spot.x + 4, spot.y + 4, 15, 15, spoilsSite(state, roadAt(gap)) ? Colour.Red : Colour.Slate);
    outline(spot.x + 4, spot.y + 4, 15, 15, Colour.White);
    printCentred(say`+`, spot.x + 11, spot.y + 8, Colour.White);
  }
}

function drawCalendar(state: Position): void {
  fillRect(0, 0, SHOP_X - 4, 25, Colour.Night);
  print(say`Turn *${state.round + 1}*`, 16, 14, Colour.White);
  if (state.players > 1) drawOwner(shownSeat(RULES, state), "'s park", 193, 14);
  else printRight(say`${SEASON_NAMES[season(state)]}`, 192, 14, FOLIAGE[season(state)].light);
  for (let round = 0; round < TURNS; round++) {
    const ramp = FOLIAGE[(round / SEASON_TURNS) | 0];
    const colour = round === state.round ? Colour.White : round < state.round ? Colour.Dusk : ramp.mid;
    fillRect(55 + round * 5 + ((round / SEASON_TURNS) | 0) * 2, 14, 4, 7, colour);
  }
}

function drawShop(state: Position): void {
  const settling = isAnimating() && Act.shake.is(scene.last) && scene.frame < SETTLE_FRAMES;
  fillRect(SHOP_X - 4, 0, WIDTH, TABLE_BOTTOM, Colour.Night);
  drawScoreTabs(RULES, state, SHOP_X, SHOP_WIDTH);
  for (let resource = 0; resource < RESOURCES; resource++) {
    const coming = settling ? paidBy(scene.last, resource) : 0;
    const x = SHOP_X + 17 + resource * 35;
    printLarge(say`${state.parks[shownSeat(RULES, state)].stock[resource] - coming}`, x, 28, 2, GOLDS);
    printCentred(say`${RESOURCE_ICONS[resource]}`, x, 45, Colour.Mist);
    printCentred(say`${RESOURCE_NAMES[resource]}`, x, 52, Colour.Mist);
  }
  for (let row = 0; row <= Shop.End; row++) {
    const sells = scene.looked === NOBODY && scene.choosing && shopRefusal(state, row) === LEGAL;
    drawSpotRow(say`${LABELS[row]}`, row, sells);
    printRight(say`${PRICES[row]}`, SHOP_X + SHOP_WIDTH - 4, 66 + row * 16, sells ? Colour.White : Colour.Grey);
  }
}

function draw(_before: Position, state: Position): void {
  drawPark(state);
  drawCalendar(state);
  drawShop(state);
  if (isAnimating() ? Act.shake.is(scene.last) : scene.inviting) drawBox(state);
}

export const VIEW: View<State> = {
  saySpot,
  hasBoards: true,
  finish: () => Shop.End,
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
