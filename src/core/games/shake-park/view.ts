// Shake Park on screen. A purchase starts in the shop; an attraction then needs a site, and a road a gap between two.
import musicText from '../../../../assets/shake-park/music.txt';
import { say } from '../../machine/line.ts';
import { eased, hasBit, NONE } from '../../machine/numbers.ts';
import { Colour, GOLDS, GREENS, GREYS, REDS, type Ramp } from '../../machine/palette.ts';
import { clear, clipTo, fillRect, fillRounded, outline, WIDTH } from '../../machine/screen.ts';
import { CARD, COIN, DICE, FANFARE, PLACE } from '../../machine/sounds.ts';
import { findSpot } from '../../machine/spots.ts';
import { drawCentred } from '../../machine/sprites.ts';
import { playEffect } from '../../machine/synth.ts';
import { print, printCentred, printLarge, printRight } from '../../machine/text.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { argumentOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { LEGAL } from '../../search/rules.ts';
import { drawSpotRow } from '../buttons.ts';
import { noSpot, TABLE_BOTTOM, type View } from '../game.ts';
import { blink, isAnimating, isCue, isOpen, scene } from '../scene.ts';
import { drawScoreTabs, sayWhose, shownSeat } from '../side-by-side.ts';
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
  Shop,
  SHOP_WIDTH,
  SHOP_X,
  shopRefusal,
  spoilsSite,
  spotOf,
  warning,
  whyNot,
} from './controls.ts';
import { DEFUNCT, drawAttraction, drawChit, drawCrowd, drawPlot, drawRoad, siteX, siteY, TREE } from './grounds.ts';
import { beginHindsight, continueHindsight } from './hindsight.ts';
import { RULES, SITE, SIZE_NAMES, sizeOf } from './rules.ts';
import {
  chitIn,
  parks,
  Phase,
  Resource,
  RESOURCES,
  season,
  SEASON_TURNS,
  Site,
  SITES,
  state,
  TURNS,
  Verb,
} from './state.ts';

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

function review(action: number): number {
  if (state.phase === Phase.Over) beginHindsight();
  if (verbOf(action) === Verb.Shake) return SHAKE_FRAMES;
  if (verbOf(action) === Verb.Build) return BUILD_FRAMES;
  return verbOf(action) === Verb.Road || verbOf(action) === Verb.Chits ? ROAD_FRAMES + 6 : 10;
}

function describe(action: number): void {
  const verb = verbOf(action);
  if (verb === Verb.Chits || verb === Verb.End) return;
  if (verb === Verb.Shake) {
    say`Turn ${state.round + 1}: the box pays`;
    for (let resource = 0; resource < RESOURCES; resource++)
      say` ${argumentOf(action, resource) + 1}${RESOURCE_ICONS[resource]}`;
    return;
  }
  sayWhose(RULES, scene.actor);
  if (verb === Verb.Build) {
    say`A ${SIZE_NAMES[sizeOf(action)]} attraction on ${SITE.words[secondOf(action)]} draws `;
    say`*${parks[scene.actor].crowds[secondOf(action)]}*.`;
  } else if (verb === Verb.Road)
    say`A road runs from ${SITE.words[firstOf(action)]} to ${SITE.words[secondOf(action)]}.`;
  else if (verb === Verb.Buy) say`2 money buys a ${firstOf(action) === Resource.Wood ? 'wood' : 'metal'}.`;
  else say`Publicity draws *2*.`;
}

function update(): void {
  if (state.phase === Phase.Over) continueHindsight(scene.clock);
  if (scene.rattle % 12 === 1) playEffect(DICE);
  if (!isAnimating()) return;
  const verb = verbOf(scene.last);
  if (isCue(0)) playEffect(verb === Verb.Shake ? DICE : verb >= Verb.Buy && verb !== Verb.End ? COIN : CARD);
  if (verb === Verb.Shake && isCue(SETTLE_FRAMES)) playEffect(COIN);
  if (verb !== Verb.Shake && isCue(RISE_FRAMES)) playEffect(verb === Verb.Build ? FANFARE : PLACE);
}

function isShowing(verb: Verb, site: number): boolean {
  return isAnimating() && verbOf(scene.last) === verb && secondOf(scene.last) === site;
}

function drawSite(site: number): void {
  const park = parks[shownSeat(RULES)];
  const size = park.sites[site];
  const x = siteX(site);
  const foot = siteY(site) + 17;
  const doomed = scene.preview !== NONE && spoilsSite(scene.preview) && firstOf(scene.preview) === site;
  if (size === Site.Defunct || (doomed && blink())) drawCentred(DEFUNCT, x, siteY(site), GREYS);
  else if (size !== Site.Open) {
    const frame = isShowing(Verb.Build, site) ? scene.frame : BUILD_FRAMES;
    clipTo(0, 0, WIDTH, foot + 1);
    drawAttraction(size, site, x, eased(foot + 44, foot, frame, RISE_FRAMES), scene.clock);
    clipTo(0, 0, WIDTH, TABLE_BOTTOM);
    drawCrowd(site, park.crowds[site], frame, BUILD_FRAMES, scene.clock);
  } else if (
    state.phase !== Phase.Deal &&
    !(isAnimating() && verbOf(scene.last) === Verb.Chits && scene.frame < site * 2)
  ) {
    drawChit(chitIn(season(), site), x, siteY(site) - 2);
    if (!isOpen(FIRST_SITE + site)) return;
    fillRounded(x - 15, foot - 8, 31, 11, Colour.Night);
    printCentred(say`+${chitIn(season(), site) * (Site.Minor + scene.picks[0])}♟`, x, foot - 6, Colour.Yellow);
  }
}

function drawPark(): void {
  const park = parks[shownSeat(RULES)];
  clear(season() === 2 ? Colour.Olive : Colour.Green);
  for (let i = 0; i < 16; i++) drawCentred(TREE, 12 + (i & 3) * 62, 24 + (i >> 2) * 56, FOLIAGE[season()]);
  for (let site = 0; site < SITES; site++)
    if (park.roads[site] > 0)
      drawRoad(park.roads[site] - 1, site, isShowing(Verb.Road, site) ? scene.frame : ROAD_FRAMES, ROAD_FRAMES);
  for (let site = 0; site < SITES; site++) drawPlot(site, hasBit(park.network, site));
  for (let site = 0; site < SITES; site++) drawSite(site);
  for (let gap = FIRST_GAP; gap < gapOf(SITES, 0) && scene.depth > 0; gap++) {
    const spot = isOpen(gap) ? findSpot(gap) : null;
    if (spot === null) continue;
    fillRounded(spot.x + 4, spot.y + 4, 15, 15, spoilsSite(roadAt(gap)) ? Colour.Red : Colour.Slate);
    outline(spot.x + 4, spot.y + 4, 15, 15, Colour.White);
    printCentred(say`+`, spot.x + 11, spot.y + 8, Colour.White);
  }
}

function drawCalendar(): void {
  fillRect(0, 0, SHOP_X - 4, 25, Colour.Night);
  print(say`Turn *${state.round + 1}*`, 16, 14, Colour.White);
  printRight(say`${SEASON_NAMES[season()]}`, 192, 14, FOLIAGE[season()].light);
  for (let round = 0; round < TURNS; round++) {
    const ramp = FOLIAGE[(round / SEASON_TURNS) | 0];
    const colour = round === state.round ? Colour.White : round < state.round ? Colour.Dusk : ramp.mid;
    fillRect(58 + round * 7 + ((round / SEASON_TURNS) | 0) * 3, 14, 6, 7, colour);
  }
}

function drawShop(): void {
  const settling = isAnimating() && verbOf(scene.last) === Verb.Shake && scene.frame < SETTLE_FRAMES;
  fillRect(SHOP_X - 4, 0, WIDTH, TABLE_BOTTOM, Colour.Night);
  drawScoreTabs(RULES, SHOP_X, 12, SHOP_WIDTH);
  for (let resource = 0; resource < RESOURCES; resource++) {
    const coming = settling ? argumentOf(scene.last, resource) + 1 : 0;
    const x = SHOP_X + 17 + resource * 35;
    printLarge(say`${parks[shownSeat(RULES)].stock[resource] - coming}`, x, 28, 2, GOLDS);
    printCentred(say`${RESOURCE_ICONS[resource]}`, x, 45, Colour.Mist);
    printCentred(say`${RESOURCE_NAMES[resource]}`, x, 52, Colour.Mist);
  }
  for (let row = 0; row <= Shop.End; row++) {
    const sells = scene.choosing && shopRefusal(row) === LEGAL;
    drawSpotRow(say`${LABELS[row]}`, row, sells);
    printRight(say`${PRICES[row]}`, SHOP_X + SHOP_WIDTH - 4, 66 + row * 16, sells ? Colour.White : Colour.Grey);
  }
}

function draw(): void {
  drawPark();
  drawCalendar();
  drawShop();
  if (isAnimating() ? verbOf(scene.last) === Verb.Shake : state.phase === Phase.Shake) drawBox();
}

export const VIEW: View = {
  layout,
  spotOf,
  startsAfresh: isShop,
  browses: noSpot,
  keepsPick: false,
  whyNot,
  prompt,
  warning,
  invitation,
  review,
  describe,
  update,
  draw,
};
