// How a person makes each purchase in Shake Park: its spots, and what is said about them.
import { isActing, type Scene } from '../../../kit/scene.ts';
import { addPlate, sayWhose } from '../../../kit/side-by-side.ts';
import { addPlace, addSpot, Shape, type Spots } from '../../../kit/spots.ts';
import { add, counted, type Line, words } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { LEGAL } from '../../../rules/rules.ts';
import { RULES } from '../rules/index.ts';
import {
  ATTRACTIONS,
  BUSY_CUSTOMERS,
  busyCrowd,
  chitAt,
  crowdAt,
  leftoverCustomers,
  leftovers,
  NEIGHBOURS,
  Phase,
  type Position,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  SEASON_TURNS,
  Site,
  SITES,
  termsOf,
  TRADE_PRICE,
  TURNS,
} from '../rules/state.ts';
import { Busy } from '../rules/terms.ts';
import { Act, RESOURCE_NAMES, SITE } from '../rules/verbs.ts';
import {
  FIRST_GAP,
  FIRST_NUDGE,
  FIRST_SITE,
  PLATE_Y,
  platePitch,
  plateX,
  plotHeight,
  plotWidth,
  Shop,
  shopHeight,
  shopWidth,
  shopX,
  shopY,
  siteX,
  siteY,
} from './places.ts';

export const RESOURCE_ICONS: readonly string[] = ['▤', '▥', '●'];
/** By Site. */
export const RIDE_NAMES: readonly string[] = ['open', 'stall', 'carousel', 'big wheel', 'defunct'];
const WARE_NAMES: readonly string[] = [
  'Stall',
  'Carousel',
  'Big wheel',
  'Road',
  'Buy wood',
  'Buy metal',
  'Publicity',
  'End turn',
];
/** By Shop, and then by Resource. */
export const PRICES: readonly Int8Array[] = [
  ...[Site.Minor, Site.Medium, Site.Major].map((size) => [ATTRACTIONS[size].wood, ATTRACTIONS[size].metal, 0]),
  [ROAD_WOOD, ROAD_METAL, 0],
  ...[TRADE_PRICE, TRADE_PRICE, PUBLICITY_PRICE, 0].map((money) => [0, 0, money]),
].map((price) => Int8Array.from(price));

const HELP: readonly string[] = [
  'A *stall* draws as many customers as its chit says.',
  'A *carousel* draws twice its chit.',
  'A *big wheel* draws three times its chit.',
  'A *road* reaches the next site, so that you can build there.',
  'Trade 2 money for a wood.',
  'Trade 2 money for a metal.',
  '*Publicity* brings 2 customers.',
];

export const ROW_NAMES: readonly string[] = ['top', 'middle', 'bottom'];

/** What the first rows sell. */
export const SHOP_SIZES: readonly Site[] = [Site.Minor, Site.Medium, Site.Major];

export function gapOf(from: number, to: number): number {
  return FIRST_GAP + from * SITES + to;
}

export function roadAt(gap: number): Action {
  return Act.road.of(((gap - FIRST_GAP) / SITES) | 0, (gap - FIRST_GAP) % SITES);
}

function addGaps(spots: Spots, state: Position, scene: Scene): void {
  const network = state.parks[state.turn].network;
  const half = scene.isQuarter ? 6 : 11;
  for (let from = 0; from < SITES; from++) {
    for (const to of NEIGHBOURS[from]) {
      if (!hasBit(network, from) || hasBit(network, to)) continue;
      const [x, y] = [(siteX(scene, from) + siteX(scene, to)) >> 1, (siteY(scene, from) + siteY(scene, to)) >> 1];
      addPlace(spots, gapOf(from, to), Shape.Round, x, y, half);
    }
  }
}

/** The buttons take the shop's place until one has been nudged. */
export function isNudging(state: Position, scene: Scene): boolean {
  if (isActing(scene)) return Act.nudge.is(scene.last);
  return state.parks[state.turn].nudges !== 0;
}

/** So many tiles, which fill the shop's place in columns. */
function addTiles(spots: Spots, scene: Scene, first: number, count: number, columns: number): void {
  const [width, height] = [Math.floor(shopWidth(scene) / columns), Math.floor((shopHeight(scene) * columns) / count)];
  for (let i = 0; i < count; i++)
    addSpot(
      spots,
      first + i,
      shopX(scene) + (i % columns) * width,
      shopY(scene) + Math.floor(i / columns) * height,
      width,
      Math.min(height, 34),
    );
}

export function nudgeCrowd(state: Position, resource: Resource): number {
  return busyCrowd(state, state.turn, resource);
}

function promptNudge(text: Line, state: Position, action: Action): void {
  if (action === NONE) add(text, words`*Nudge* a button that paid 1 into the middle. It then pays you 2.`);
  else {
    const resource = Act.nudge.resource(action);
    add(text, words`*Nudge* it to the middle, for one more ${RESOURCE_NAMES[resource]}.`);
    if (nudgeCrowd(state, resource) > 0)
      add(text, words` That makes your ${ROW_NAMES[resource]} row busy: *+${nudgeCrowd(state, resource)}*♟.`);
  }
}

export function layout(spots: Spots, state: Position, scene: Scene): void {
  const [width, height, pitch] = [plotWidth(scene), plotHeight(scene), platePitch(scene, state.players)];
  if (isNudging(state, scene)) addTiles(spots, scene, FIRST_NUDGE, RESOURCES, 1);
  else addTiles(spots, scene, Shop.Minor, Shop.End + 1, 2);
  for (let seat = 0; seat < state.players && !scene.isQuarter; seat++)
    addPlate(spots, state.players, seat, plateX(scene, state.players, seat), PLATE_Y, pitch - 4, 28);
  const isBuilding = scene.depth > 0 && scene.picks[0] !== Shop.Road;
  if (scene.depth > 0 && !isBuilding) addGaps(spots, state, scene);
  for (let site = 0; site < SITES; site++) {
    const spot = addSpot(
      spots,
      FIRST_SITE + site,
      siteX(scene, site) - (width >> 1),
      siteY(scene, site) - (height >> 1),
      width,
      height,
    );
    // As places, they leave the pointer to a gap that is nearer.
    [spot.steered, spot.shape] = [isBuilding, Shape.Round];
  }
}

export function spotOf(_state: Position, action: Action, step: number): number {
  if (step === 1 && Act.build.is(action)) return FIRST_SITE + Act.build.site(action);
  if (step === 1 && Act.road.is(action)) return gapOf(Act.road.from(action), Act.road.to(action));
  if (step > 0) return NONE;
  if (Act.nudge.is(action)) return FIRST_NUDGE + Act.nudge.resource(action);
  if (Act.build.is(action)) return SHOP_SIZES.indexOf(Act.build.size(action));
  if (Act.buy.is(action)) return Act.buy.resource(action) === Resource.Wood ? Shop.Wood : Shop.Metal;
  if (Act.road.is(action)) return Shop.Road;
  return Act.publicity.is(action) ? Shop.Publicity : Shop.End;
}

export function isShop(_state: Position, spot: number): boolean {
  return spot <= Shop.End;
}

/** Why a row of the shop can sell nothing, or LEGAL. */
export function shopRefusal(state: Position, row: Shop): string {
  const park = state.parks[state.turn];
  if (row === Shop.End) return RULES.refusal(state, Act.end.of());
  if (row === Shop.Publicity) return RULES.refusal(state, Act.publicity.of());
  if (row === Shop.Wood || row === Shop.Metal) return RULES.refusal(state, Act.buy.of(Resource.Wood));
  for (let site = 0; site < SITES; site++) {
    const free = park.sites[site] === Site.Open && (park.network === 0 || hasBit(park.network & ~park.roadworks, site));
    if (row !== Shop.Road && free) return RULES.refusal(state, Act.build.of(SHOP_SIZES[row], site));
    for (const to of NEIGHBOURS[site]) {
      const leadsOut = park.network === 0 || (hasBit(park.network, site) && !hasBit(park.network, to));
      if (row === Shop.Road && leadsOut) return RULES.refusal(state, Act.road.of(site, to));
    }
  }
  if (row !== Shop.Road && park.roadworks !== 0) return 'Your road will be finished next turn.';
  return row === Shop.Road
    ? 'Every site is on your network already.'
    : 'No open site is on your network. Build a road first.';
}

export function whyNot(state: Position, spot: number, scene: Scene): string {
  if (spot >= FIRST_NUDGE) return RULES.refusal(state, Act.nudge.of(spot - FIRST_NUDGE));
  if (isNudging(state, scene)) return 'Nudge a button first, in the box on the right.';
  if (!isShop(state, spot) && scene.depth === 0) return 'Choose what to buy first, in the shop on the right.';
  if (!isShop(state, spot) && scene.picks[0] === Shop.Road)
    return 'A road goes between two sites. Choose one of the + marks.';
  if (!isShop(state, spot)) return RULES.refusal(state, Act.build.of(SHOP_SIZES[scene.picks[0]], spot - FIRST_SITE));
  return shopRefusal(state, spot) === LEGAL ? 'Finish this purchase first.' : shopRefusal(state, spot);
}

export function spoilsSite(state: Position, action: Action): boolean {
  return Act.road.is(action) && state.parks[state.turn].sites[Act.road.from(action)] === Site.Open;
}

function promptEnd(text: Line, state: Position): void {
  if (state.round === TURNS - 1) add(text, words`This is the *last turn*. Spend what you can before you end it.`);
  else if (state.tight && state.round % SEASON_TURNS === SEASON_TURNS - 1)
    add(text, words`The season ends now, and *every chit shrinks* by one.`);
  else add(text, words`*End the turn*, and keep what you have for later.`);
}

function promptRow(text: Line, state: Position, row: Shop): void {
  const { busy, hasRoadworks } = termsOf(state);
  add(text, words`${HELP[row]}`);
  if (row < Shop.Road && busy === Busy.ByRow)
    add(text, words` Then the chit again, whenever its row's button pays you 2.`);
  if (row < Shop.Road && busy === Busy.BySize)
    add(text, words` Then ${BUSY_CUSTOMERS} more whenever the box pays 2${RESOURCE_ICONS[row]}.`);
  if (row === Shop.Road && hasRoadworks) add(text, words` It takes a turn to finish.`);
}

export function prompt(text: Line, state: Position, scene: Scene): void {
  const action = scene.preview;
  sayWhose(text, state.players, state.turn);
  if (isNudging(state, scene)) promptNudge(text, state, action);
  else if (scene.cursor === Shop.End) promptEnd(text, state);
  else if (scene.cursor >= 0 && isShop(state, scene.cursor)) promptRow(text, state, scene.cursor);
  else if (scene.depth === 0) add(text, words`Choose what to buy, in the shop on the right.`);
  else if (action === NONE) add(text, words`Choose a site that is open, and on your network.`);
  else if (Act.build.is(action)) {
    add(text, words`Here it draws *`);
    add(text, counted(crowdAt(state, Act.build.size(action), Act.build.site(action)), 'customer'));
    add(text, words`*.`);
  } else if (spoilsSite(state, action)) add(text, words`This road makes the open site behind it *defunct*.`);
  else add(text, words`Lay a road here.`);
}

/** Whether one more attraction, with the road and the trades that it needs, would bring more than its price does unspent. */
function couldBuildMore(state: Position): boolean {
  const { stock, sites, network, roadworks } = state.parks[state.turn];
  const [wood, metal, money] = stock;
  return sites.some((standing, site) => {
    const roads = Number(network !== 0 && !hasBit(network, site));
    if (termsOf(state).hasRoadworks && (roads > 0 || hasBit(roadworks, site))) return false;
    if (standing !== Site.Open || (roads > 0 && !NEIGHBOURS[site].some((other) => hasBit(network, other))))
      return false;
    return SHOP_SIZES.some((size) => {
      const [woodDue, metalDue] = [
        ATTRACTIONS[size].wood + roads * ROAD_WOOD,
        ATTRACTIONS[size].metal + roads * ROAD_METAL,
      ];
      const trades = Math.max(woodDue - wood, 0) + Math.max(metalDue - metal, 0);
      const left = wood + metal + money - woodDue - metalDue - trades;
      const gain = crowdAt(state, size, site);
      return trades * TRADE_PRICE <= money && gain + leftoverCustomers(state, left) > leftovers(state, state.turn);
    });
  });
}

export function saySpot(text: Line, state: Position, spot: number): void {
  const site = spot - FIRST_SITE;
  if (spot >= FIRST_NUDGE) add(text, words`Nudge ${RESOURCE_NAMES[spot - FIRST_NUDGE]}`);
  else if (spot >= FIRST_GAP)
    add(text, words`From ${SITE.words[Act.road.from(roadAt(spot))]} to ${SITE.words[Act.road.to(roadAt(spot))]}`);
  else if (site >= 0)
    add(
      text,
      words`${SITE.words[site]}, chit ${chitAt(state, state.turn, site)}, ${RIDE_NAMES[state.parks[state.turn].sites[site]]}`,
    );
  else {
    add(text, words`${WARE_NAMES[spot]}`);
    for (const [resource, price] of PRICES[spot].entries())
      if (price > 0) add(text, words`, ${price} ${RESOURCE_NAMES[resource]}`);
  }
}

export function warning(state: Position, action: Action): string {
  if (spoilsSite(state, action))
    return 'This road goes on past an open site. That site will be defunct, and nothing can ever be built on it.';
  if (Act.road.is(action) && termsOf(state).hasRoadworks && state.round === TURNS - 1)
    return 'This is the last turn, so the road would never be finished.';
  if (Act.end.is(action) && state.round === TURNS - 1 && couldBuildMore(state))
    return 'This is the last turn, and you could still build an attraction. End it anyway?';
  const unspent = state.tight && state.parks[state.turn].stock[Resource.Money] >= PUBLICITY_PRICE;
  return Act.end.is(action) && state.round === TURNS - 1 && unspent
    ? 'This is the last turn, and your money could still buy publicity. End it anyway?'
    : '';
}

export function invitation(state: Position, scene: Scene): string {
  if (state.phase !== Phase.Shake) return '';
  return scene.canShake ? '*Shake* the remote, or press the button, to rattle the box.' : 'Go on, to rattle the box.';
}
