// How a person makes each purchase in Shake Park: its spots, and what is said about them.
import { isAnimating, type Scene } from '../../../kit/scene.ts';
import { addScoreTabs, sayWhose } from '../../../kit/side-by-side.ts';
import { addSpot, type Spots } from '../../../kit/spots.ts';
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
import { Act, RESOURCE_NAMES, SITE, SIZE_NAMES } from '../rules/verbs.ts';
import { PLOT_HEIGHT, PLOT_WIDTH, siteX, siteY } from './art.ts';
import { RESOURCE_ICONS } from './box.ts';

/** The first spots are the shop's rows. */
export enum Shop {
  Minor,
  Medium,
  Major,
  Road,
  Wood,
  Metal,
  Publicity,
  End,
}

export const FIRST_SITE = Shop.End + 1;
export const FIRST_GAP = FIRST_SITE + SITES;
export const FIRST_NUDGE = FIRST_GAP + SITES * SITES;
const HELP: readonly string[] = [
  'A stall draws as many customers as its chit says.',
  'A carousel draws twice its chit.',
  'A big wheel draws three times its chit.',
  'A road reaches the next site, so that you can build there.',
  'Trade 2 money for a wood.',
  'Trade 2 money for a metal.',
  'Publicity brings 2 customers.',
];

export const ROW_NAMES: readonly string[] = ['top', 'middle', 'bottom'];

/** What the first rows sell. */
export const SHOP_SIZES: readonly Site[] = [Site.Minor, Site.Medium, Site.Major];

export const SHOP_X = 200;
export const SHOP_WIDTH = 104;

export function gapOf(from: number, to: number): number {
  return FIRST_GAP + from * SITES + to;
}

export function roadAt(gap: number): Action {
  return Act.road.of(((gap - FIRST_GAP) / SITES) | 0, (gap - FIRST_GAP) % SITES);
}

function addGaps(spots: Spots, state: Position): void {
  const network = state.parks[state.turn].network;
  for (let from = 0; from < SITES; from++) {
    for (const to of NEIGHBOURS[from]) {
      if (!hasBit(network, from) || hasBit(network, to)) continue;
      addSpot(
        spots,
        gapOf(from, to),
        ((siteX(from) + siteX(to)) >> 1) - 11,
        ((siteY(from) + siteY(to)) >> 1) - 11,
        23,
        23,
      );
    }
  }
}

/** The buttons take the shop's place until one has been nudged. */
export function isNudging(state: Position, scene: Scene): boolean {
  return state.parks[state.turn].nudges !== 0 && !(isAnimating(scene) && Act.end.is(scene.last));
}

function addNudges(spots: Spots): void {
  for (let resource = 0; resource < RESOURCES; resource++)
    addSpot(spots, FIRST_NUDGE + resource, SHOP_X, 80 + resource * 36, SHOP_WIDTH, 32);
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
  if (isNudging(state, scene)) addNudges(spots);
  else for (let row = 0; row <= Shop.End; row++) addSpot(spots, row, SHOP_X, 63 + row * 16, SHOP_WIDTH, 14);
  addScoreTabs(spots, state.players, SHOP_X, SHOP_WIDTH);
  const isBuilding = scene.depth > 0 && scene.picks[0] !== Shop.Road;
  if (scene.depth > 0 && !isBuilding) addGaps(spots, state);
  for (let site = 0; site < SITES; site++)
    addSpot(
      spots,
      FIRST_SITE + site,
      siteX(site) - (PLOT_WIDTH >> 1),
      siteY(site) - (PLOT_HEIGHT >> 1),
      PLOT_WIDTH,
      PLOT_HEIGHT,
    ).steered = isBuilding;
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
  if (isNudging(state, scene)) return 'Nudge a button first, in the list on the right.';
  if (!isShop(state, spot) && scene.depth === 0) return 'Choose what to buy first, in the list on the right.';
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
  else add(text, words`Keep what you have for a later turn.`);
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
  else if (scene.depth === 0) add(text, words`Choose what to buy, in the list on the right.`);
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
      words`${SITE.words[site]}, chit ${chitAt(state, state.turn, site)}, ${SIZE_NAMES[state.parks[state.turn].sites[site]]}`,
    );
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
