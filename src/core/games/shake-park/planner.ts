// Finds the best park that can be built with a given income, exactly.
//
// Within a season only totals matter, and nothing is lost by trading or laying a road at the last moment. So a park
// is a run of steps, each of which takes one more site (for an attraction, or to pass through) or waits for the next
// season. The search is depth first, and skips a position that cannot win, or that it has
// already reached with as many customers.
import { countBits, hasBit, NONE } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import { range } from '../../machine/sections.ts';
import { actionOf } from '../../search/notation.ts';
import { buildAction } from './rules.ts';
import {
  chitIn,
  leftoverCustomers,
  metalFor,
  NEIGHBOURS,
  PUBLICITY_CUSTOMERS,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  SEASONS,
  Site,
  SITES,
  state,
  TRADE_PRICE,
  Verb,
  woodFor,
} from './state.ts';

interface Problem {
  /** Sites, as bits, that are built on or defunct; and that are open with a road to them already. */
  used: number;
  reached: number;
  season: number;
  largest: Site;
  /** At `season * RESOURCES + resource`, what comes in. The first season's includes the stock. */
  readonly income: Int8Array;
  /** The most customers to be had, and the first purchase on the way to them, or End. */
  best: number;
  first: number;
}

export const problem: Problem = {
  used: 0,
  reached: 0,
  season: 0,
  largest: Site.Major,
  income: new Int8Array(SEASONS * RESOURCES),
  best: 0,
  first: Verb.End,
};

interface Step {
  used: number;
  season: number;
  wood: number;
  metal: number;
  money: number;
  customers: number;
  first: number;
  /** The next way on from here to try. */
  next: number;
}

const SIZES = Site.Major + 1;
const WAIT = SITES * SIZES;
const SEEN_SIZE = 1 << 14;

const steps: readonly Step[] = range(SITES + SEASONS + 1).map(() => ({
  used: 0,
  season: 0,
  wood: 0,
  metal: 0,
  money: 0,
  customers: 0,
  first: NONE,
  next: 0,
}));
let height = 0;
/** The sites, by falling chit. Good parks are found early, so more can be skipped. */
const richest = new Int8Array(SITES);
/** A position that loses its place here is only searched again. */
const seenKeys = new Int32Array(SEEN_SIZE);
const seenCustomers = new Int8Array(SEEN_SIZE);
const BESIDE = Int16Array.from(NEIGHBOURS, (sites) => sites.reduce((bits, site) => bits | (1 << site), 0));

function earn(step: Step): void {
  step.wood += problem.income[step.season * RESOURCES + Resource.Wood];
  step.metal += problem.income[step.season * RESOURCES + Resource.Metal];
  step.money += problem.income[step.season * RESOURCES + Resource.Money];
}

/** Trades for whatever is short. False if the money runs out. */
function spend(step: Step, wood: number, metal: number): boolean {
  step.money -= (Math.max(wood - step.wood, 0) + Math.max(metal - step.metal, 0)) * TRADE_PRICE;
  step.wood = Math.max(step.wood - wood, 0);
  step.metal = Math.max(step.metal - metal, 0);
  return step.money >= 0;
}

function roadTo(site: number, used: number): number {
  let from = NONE;
  for (const other of NEIGHBOURS[site])
    if (hasBit(used, other) && (from === NONE || hasBit(problem.used, other))) from = other;
  return actionOf(Verb.Road, from, site, 0);
}

/** Site.Open passes through. */
function take(step: Step, site: number, size: Site): boolean {
  if (size > problem.largest || hasBit(step.used, site)) return false;
  if (step.used === 0 ? size === Site.Open : (step.used & BESIDE[site]) === 0) return false;
  if (step.used !== 0 && !hasBit(problem.reached, site)) {
    if (!spend(step, ROAD_WOOD, ROAD_METAL)) return false;
    if (step.first === NONE) step.first = roadTo(site, step.used);
  }
  step.used |= 1 << site;
  if (size === Site.Open) return true;
  if (step.first === NONE) step.first = buildAction(size, site);
  step.customers += chitIn(step.season, site) * size;
  return spend(step, woodFor(size), metalFor(size));
}

function wait(step: Step): boolean {
  if (++step.season === SEASONS) return false;
  if (step.first === NONE) step.first = Verb.End;
  earn(step);
  return true;
}

function isNew(step: Step): boolean {
  const key = step.used | (step.season << 9) | (step.wood << 11) | (step.metal << 17) | (step.money << 23);
  const place = scramble(key) & (SEEN_SIZE - 1);
  if (seenKeys[place] === key && seenCustomers[place] >= step.customers) return false;
  seenKeys[place] = key;
  seenCustomers[place] = step.customers;
  return true;
}

/** Whether it could beat the best so far, if the richest sites were all within one road and all income were in hand. */
function isPromising(step: Step): boolean {
  const roadCost = ROAD_WOOD + ROAD_METAL;
  const siteCost = woodFor(Site.Major) + metalFor(Site.Major) + roadCost;
  let materials = step.wood + step.metal + roadCost * (step.used === 0 ? 1 : countBits(problem.reached & ~step.used));
  let money = step.money;
  for (let at = (step.season + 1) * RESOURCES; at < SEASONS * RESOURCES; at += RESOURCES) {
    materials += problem.income[at + Resource.Wood] + problem.income[at + Resource.Metal];
    money += problem.income[at + Resource.Money];
  }
  // In tenths of a customer. Money is worth 4 unspent, and so are materials where leftovers count.
  const idle = leftoverCustomers(10);
  let tenths = step.customers * 10 + money * 4 + materials * idle;
  materials += money >> 1;
  for (let i = 0; i < SITES && materials > 0; i++) {
    if (hasBit(step.used, richest[i])) continue;
    tenths += Math.min(materials, siteCost) * Math.max(chitIn(step.season, richest[i]) * Site.Major - idle, 0);
    materials -= siteCost;
  }
  return tenths >= (problem.best + 1) * 10;
}

function noteIfBest(step: Step): void {
  if (step.season < SEASONS - 1) return;
  const publicity = ((step.money / PUBLICITY_PRICE) | 0) * PUBLICITY_CUSTOMERS;
  const total = step.customers + Math.max(publicity, leftoverCustomers(step.wood + step.metal + step.money));
  if (total <= problem.best) return;
  problem.best = total;
  problem.first = step.first === NONE ? Verb.End : step.first;
}

export function beginPlanning(): void {
  const root = steps[0];
  root.used = problem.used;
  root.season = problem.season;
  root.wood = 0;
  root.metal = 0;
  root.money = 0;
  root.customers = 0;
  root.first = NONE;
  root.next = 0;
  earn(root);
  height = 0;
  problem.best = NONE;
  seenKeys.fill(NONE);
  let count = 0;
  for (let chit = 4; chit > 0; chit--)
    for (let site = 0; site < SITES; site++) if (state.chits[site] === chit) richest[count++] = site;
  noteIfBest(root);
}

/** Tries up to `work` steps, and says whether the answer is final. */
export function continuePlanning(work: number): boolean {
  for (let done = 0; done < work && height >= 0; done++) {
    const from = steps[height];
    if (from.next > WAIT) {
      height--;
      continue;
    }
    const way = from.next++;
    const site = way === WAIT ? NONE : richest[(way / SIZES) | 0];
    const step = steps[height + 1];
    step.used = from.used;
    step.season = from.season;
    step.wood = from.wood;
    step.metal = from.metal;
    step.money = from.money;
    step.customers = from.customers;
    step.first = from.first;
    step.next = 0;
    if (!(way === WAIT ? wait(step) : take(step, site, Site.Major - (way % SIZES))) || !isNew(step)) continue;
    noteIfBest(step);
    if (isPromising(step)) height++;
  }
  return height < 0;
}
