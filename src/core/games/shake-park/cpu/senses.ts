// What the master's networks are shown of Shake Park: a park's stock and attractions, and the sites that are left to it.
import curvesText from '../../../../../assets/shake-park/curves.txt';
import networkText from '../../../../../assets/shake-park/network.txt';
import tempersText from '../../../../../assets/shake-park/tempers.txt';
import { bitsOf, hasBit, lowestBit, wrap } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import type { Seat } from '../../../rules/rules.ts';
import { readCurves } from '../../../search/curves.ts';
import { Inputs, see, seeOneOf } from '../../../search/inputs.ts';
import { POINT, type Senses } from '../../../search/judge.ts';
import { readNetworks, readTempers } from '../../../search/network.ts';
import { RULES } from '../rules/index.ts';
import {
  ATTRACTIONS,
  busyCrowd,
  buttonOf,
  chitIn,
  hasBusyTurns,
  isRace,
  leftovers,
  NEIGHBOURS,
  type Park,
  Phase,
  type Position,
  Resource,
  RESOURCES,
  SEASON_TURNS,
  Site,
  SITES,
  type State,
  termsOf,
  TRADE_PRICE,
  TURNS,
} from '../rules/state.ts';

/** How a park stands to a site. */
enum Reach {
  Ready,
  Roadworks,
  OneRoad,
  TwoRoads,
  Count,
}

const CHITS = 5;
const STOCKS = 14;
const SIZES = 3;
const ALL_SITES = (1 << SITES) - 1;
const BESIDE = Int16Array.from(range(ALL_SITES + 1), (sites) =>
  range(SITES).reduce((bits, site) => bits | (hasBit(sites, site) ? bitsOf(...NEIGHBOURS[site]) : 0), 0),
);

const inputs = new Inputs();
/** Before the shake of each round, and after it. */
const TIME = inputs.add(TURNS * 2 + 1);
const STOCK = inputs.add(RESOURCES * STOCKS);
const STOCK_AMOUNT = inputs.add(RESOURCES);
const OWNED = inputs.add(SIZES);
const UNSTARTED = inputs.add();
/** By reach, chit, and whether a rival is ready to build there. */
const SITE = inputs.add(Reach.Count * CHITS * 3);
/** For a site within one road, the best chit that lies beside it. */
const ONWARD = inputs.add(2 * CHITS * CHITS);
const BEST = inputs.add(CHITS * CHITS * CHITS);
const AFFORDED = inputs.add(2 * (SIZES + 1) * CHITS);
const RIVALS = inputs.add(4 * 4);
const RIVALS_AFFORD = inputs.add(SIZES + 1);
const TIGHT = inputs.add(TURNS + 1);
/** The buttons that it has still to choose among; and where there are nudges, the crowd that each would draw. */
const NUDGES = inputs.add(1 << RESOURCES);
const FLEET = inputs.add(RESOURCES * 5);
/** An open site, by its row, the crowd that that draws already, and its reach. */
const ROW_SITE = inputs.add(RESOURCES * 3 * Reach.Count);
/** The crowds of its best row and its next, for each turn to come. */
const FULLEST = inputs.add(2);

function openSites(park: Frozen<Park>): number {
  let open = 0;
  for (let site = 0; site < SITES; site++) if (park.sites[site] === Site.Open) open |= 1 << site;
  return open;
}

/** The largest attraction that a park could pay for with one more of everything, or now. */
function affords({ stock }: Frozen<Park>, more: number): Site {
  let size = Site.Major;
  for (; size > Site.Open; size--) {
    const short =
      Math.max(ATTRACTIONS[size].wood - stock[Resource.Wood] - more, 0) +
      Math.max(ATTRACTIONS[size].metal - stock[Resource.Metal] - more, 0);
    if (short * TRADE_PRICE <= stock[Resource.Money] + more) break;
  }
  return size;
}

function placeOf(state: Position, seat: Seat): number {
  return wrap(seat - state.first, state.players);
}

function hasBought(state: Position, seat: Seat): boolean {
  return state.phase === Phase.Buy && placeOf(state, seat) < placeOf(state, state.turn);
}

/** The sites that rivals have a road to; and those of them that one could build on soon. */
let approached = 0;
let threatened = 0;

function seeRivals(state: Position, seat: Seat, round: number): void {
  approached = threatened = 0;
  if (!isRace(state)) return;
  for (let other = 0; other < state.players; other++) {
    if (other === seat) continue;
    const park = state.parks[other];
    const sites = park.network === 0 ? ALL_SITES : park.network & openSites(park);
    const size = affords(park, Number(state.phase !== Phase.Buy || hasBought(state, other)));
    approached |= sites;
    if (size !== Site.Open) threatened |= sites;
    if (sites !== 0) see(RIVALS_AFFORD + size);
  }
  see(RIVALS + (state.players - 1) * 4 + wrap(placeOf(state, seat) - (round - state.round), state.players));
}

const chits = new Int8Array(SITES);

function bestChit(sites: number): number {
  let best = 0;
  for (let left = sites; left !== 0; left &= left - 1) best = Math.max(best, chits[lowestBit(left)]);
  return best;
}

const crowds = new Int8Array(RESOURCES);

function seeRows(state: Position, seat: Seat, nudgesLeft: number): void {
  for (let row = 0; row < RESOURCES; row++) {
    crowds[row] = busyCrowd(state, seat, row);
    seeOneOf(FLEET + row * 5, 5, (crowds[row] + 1) >> 1);
  }
  const [wood, metal, money] = crowds;
  const [most, least] = [Math.max(wood, metal, money), Math.min(wood, metal, money)];
  see(FULLEST, most * nudgesLeft);
  see(FULLEST + 1, (wood + metal + money - most - least) * nudgesLeft);
}

function describe(state: Position, seat: Seat): number {
  const park = state.parks[seat];
  const sure = RULES.score(state, seat) * POINT;
  const isBuying = state.phase === Phase.Buy && !hasBought(state, seat);
  const round = state.round + Number(hasBought(state, seat));
  if (round === TURNS) return sure + leftovers(state, seat) * POINT;
  see(TIME + (state.phase === Phase.Deal ? TURNS * 2 : round * 2 + Number(isBuying)));
  if (state.tight) see(TIGHT + round);
  for (let resource = 0; resource < RESOURCES; resource++) {
    seeOneOf(STOCK + resource * STOCKS, STOCKS, park.stock[resource]);
    see(STOCK_AMOUNT + resource, park.stock[resource]);
  }
  if (park.network === 0) see(UNSTARTED);
  for (let site = 0; site < SITES; site++) {
    chits[site] = chitIn(state, seat, Math.trunc(round / SEASON_TURNS), site);
    const size = park.sites[site];
    if (hasBusyTurns(state) && ATTRACTIONS[size].draws > 0)
      see(
        OWNED + buttonOf(state, size, site),
        (TURNS - round - Number(isBuying)) * (termsOf(state).hasNudges ? chits[site] : 1),
      );
  }
  if (park.nudges !== 0) see(NUDGES + park.nudges);
  if (termsOf(state).hasNudges) seeRows(state, seat, TURNS - round - Number(isBuying && park.nudges === 0));
  seeRivals(state, seat, round);
  const open = openSites(park);
  const waiting = isBuying ? park.roadworks & open : 0;
  const ready = park.network === 0 ? open : park.network & open & ~waiting;
  const near = BESIDE[park.network] & ~park.network;
  for (let left = open; left !== 0; left &= left - 1) {
    const site = lowestBit(left);
    const reach = hasBit(ready, site)
      ? Reach.Ready
      : hasBit(waiting, site)
        ? Reach.Roadworks
        : hasBit(near, site)
          ? Reach.OneRoad
          : Reach.TwoRoads;
    see(SITE + (reach * CHITS + chits[site]) * 3 + Number(hasBit(approached, site)) + Number(hasBit(threatened, site)));
    const row = Math.trunc(site / RESOURCES);
    if (termsOf(state).hasNudges)
      see(ROW_SITE + (row * 3 + Math.min((crowds[row] + 2) >> 2, 2)) * Reach.Count + reach, chits[site]);
    if (reach === Reach.TwoRoads || (park.network === 0 && chits[site] < 3)) continue;
    see(
      ONWARD +
        (Number(reach === Reach.OneRoad) * CHITS + chits[site]) * CHITS +
        bestChit(BESIDE[1 << site] & ~park.network & ~near),
    );
  }
  see(
    BEST +
      (bestChit(ready | waiting) * CHITS + bestChit(near)) * CHITS +
      bestChit(BESIDE[near] & ~park.network & ~near),
  );
  see(AFFORDED + (Number(isBuying) * (SIZES + 1) + affords(park, Number(!isBuying))) * CHITS + bestChit(ready));
  return sure;
}

export const SENSES: Senses<State> = {
  networks: readNetworks(networkText, ['classic', 'revised', 'revision 2'], inputs.count, 64),
  networkOf: (state) => state.edition,
  tempers: readTempers(tempersText),
  curves: readCurves(curvesText),
  variantOf: (state) => state.edition,
  describe,
  outcome: (state, seat) => RULES.score(state, seat) * POINT,
  stageOf: (state) => state.round * 2 + Number(state.phase === Phase.Buy),
  isTally: true,
  isApart: (state) => !isRace(state),
};
