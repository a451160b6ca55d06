// How a person makes each purchase in Shake Park: its spots, and what is said about them.
import { say, sayCount } from '../../machine/line.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { addSpot } from '../../machine/spots.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { LEGAL } from '../../search/rules.ts';
import { scene } from '../scene.ts';
import { sayWhose } from '../side-by-side.ts';
import { PLOT_HEIGHT, PLOT_WIDTH, siteX, siteY } from './grounds.ts';
import { buildAction, RULES, sizeOf } from './rules.ts';
import {
  chitIn,
  NEIGHBOURS,
  parks,
  Phase,
  PUBLICITY_PRICE,
  Resource,
  season,
  SEASON_TURNS,
  Site,
  SITES,
  state,
  TURNS,
  Verb,
} from './state.ts';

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
const HELP: readonly string[] = [
  'A stall draws as many customers as its chit says.',
  'A carousel draws twice its chit.',
  'A big wheel draws three times its chit.',
  'A road reaches the next site, so that you can build there.',
  'Trade 2 money for a wood.',
  'Trade 2 money for a metal.',
  'Publicity brings 2 customers.',
];

export const SHOP_X = 200;
export const SHOP_WIDTH = 104;

export function gapOf(from: number, to: number): number {
  return FIRST_GAP + from * SITES + to;
}

export function roadAt(gap: number): number {
  return actionOf(Verb.Road, ((gap - FIRST_GAP) / SITES) | 0, (gap - FIRST_GAP) % SITES, 0);
}

function addGaps(): void {
  const network = parks[state.turn].network;
  for (let from = 0; from < SITES; from++) {
    for (const to of NEIGHBOURS[from]) {
      if (!hasBit(network, from) || hasBit(network, to)) continue;
      addSpot(gapOf(from, to), ((siteX(from) + siteX(to)) >> 1) - 11, ((siteY(from) + siteY(to)) >> 1) - 11, 23, 23);
    }
  }
}

export function layout(): void {
  for (let row = 0; row <= Shop.End; row++) addSpot(row, SHOP_X, 63 + row * 16, SHOP_WIDTH, 14);
  if (scene.depth === 0) return;
  if (scene.picks[0] === Shop.Road) addGaps();
  for (let site = 0; site < SITES && scene.picks[0] !== Shop.Road; site++)
    addSpot(
      FIRST_SITE + site,
      siteX(site) - (PLOT_WIDTH >> 1),
      siteY(site) - (PLOT_HEIGHT >> 1),
      PLOT_WIDTH,
      PLOT_HEIGHT,
    );
}

export function spotOf(action: number, step: number): number {
  const verb = verbOf(action);
  if (step === 1 && verb === Verb.Build) return FIRST_SITE + secondOf(action);
  if (step === 1 && verb === Verb.Road) return gapOf(firstOf(action), secondOf(action));
  if (step > 0) return NONE;
  if (verb === Verb.Build) return Shop.Minor + firstOf(action);
  if (verb === Verb.Buy) return Shop.Wood + firstOf(action);
  if (verb === Verb.Road) return Shop.Road;
  return verb === Verb.Publicity ? Shop.Publicity : Shop.End;
}

export function isShop(spot: number): boolean {
  return spot <= Shop.End;
}

/** Why a row of the shop can sell nothing, or LEGAL. */
export function shopRefusal(row: Shop): string {
  const park = parks[state.turn];
  if (row > Shop.Road)
    return RULES.refusal(row === Shop.End ? Verb.End : row === Shop.Publicity ? Verb.Publicity : Verb.Buy);
  for (let site = 0; site < SITES; site++) {
    const free = park.sites[site] === Site.Open && (park.network === 0 || hasBit(park.network, site));
    if (row !== Shop.Road && free) return RULES.refusal(buildAction(Site.Minor + row, site));
    for (const to of NEIGHBOURS[site]) {
      const leadsOut = park.network === 0 || (hasBit(park.network, site) && !hasBit(park.network, to));
      if (row === Shop.Road && leadsOut) return RULES.refusal(actionOf(Verb.Road, site, to, 0));
    }
  }
  return row === Shop.Road
    ? 'Every site is on your network already.'
    : 'No open site is on your network. Build a road first.';
}

export function whyNot(spot: number): string {
  if (!isShop(spot)) return RULES.refusal(buildAction(Site.Minor + scene.picks[0], spot - FIRST_SITE));
  return shopRefusal(spot) === LEGAL ? 'Finish this purchase first.' : shopRefusal(spot);
}

export function spoilsSite(action: number): boolean {
  return verbOf(action) === Verb.Road && parks[state.turn].sites[firstOf(action)] === Site.Open;
}

function promptEnd(): void {
  if (state.round === TURNS - 1) say`This is the *last turn*. Spend what you can before you end it.`;
  else if (state.tight && state.round % SEASON_TURNS === SEASON_TURNS - 1)
    say`The season ends now, and *every chit shrinks* by one.`;
  else say`Keep what you have for a later turn.`;
}

export function prompt(): void {
  const action = scene.preview;
  sayWhose(RULES, state.turn);
  if (scene.cursor === Shop.End) promptEnd();
  else if (scene.cursor >= 0 && isShop(scene.cursor)) say`${HELP[scene.cursor]}`;
  else if (action === NONE) say`Choose a site that is open, and on your network.`;
  else if (verbOf(action) === Verb.Build) {
    say`Here it draws *`;
    sayCount(chitIn(season(), secondOf(action)) * sizeOf(action), 'customer');
    say`*.`;
  } else if (spoilsSite(action)) say`This road makes the open site behind it *defunct*.`;
  else say`Lay a road here.`;
}

export function warning(action: number): string {
  if (spoilsSite(action))
    return 'This road goes on past an open site. That site will be defunct, and nothing can ever be built on it.';
  const unspent = state.tight && parks[state.turn].stock[Resource.Money] >= PUBLICITY_PRICE;
  return action === Verb.End && state.round === TURNS - 1 && unspent
    ? 'This is the last turn, and your money could still buy publicity. End it anyway?'
    : '';
}

export function invitation(): string {
  return state.phase === Phase.Shake ? '*Shake* the remote, or press the button, to rattle the box.' : '';
}
