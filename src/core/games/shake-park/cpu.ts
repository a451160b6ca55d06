// The CPU in Shake Park. Easy is a greedy builder; the others plan the whole park, expecting average shakes.
import { hasBit, NONE } from '../../machine/numbers.ts';
import { actionOf, firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { RATING } from '../../search/rating.ts';
import type { Rules } from '../../search/rules.ts';
import { task, type Cpu, type Method, type Plan, type Rater } from '../../search/task.ts';
import { plannedSeason } from './hindsight.ts';
import { beginPlanning, continuePlanning, problem } from './planner.ts';
import { RULES, sizeOf } from './rules.ts';
import {
  chitIn,
  metalFor,
  parks,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  season,
  Site,
  SITES,
  state,
  TURNS,
  Verb,
  woodFor,
} from './state.ts';

let hasOpenSite = false;

function survey(): void {
  const park = parks[state.turn];
  hasOpenSite = park.network === 0;
  for (let site = 0; site < SITES; site++)
    if (hasBit(park.network, site) && park.sites[site] === Site.Open) hasOpenSite = true;
}

/** Builds whatever draws the most customers as soon as it can, and trades to be able to. */
function rate(action: number): number {
  const stock = parks[state.turn].stock;
  const last = state.round === TURNS - 1;
  if (verbOf(action) === Verb.Build) return 100 * chitIn(season(), secondOf(action)) * sizeOf(action);
  if (verbOf(action) === Verb.Road) return hasOpenSite ? -100 : 20 + chitIn(season(), secondOf(action)) * 10;
  if (verbOf(action) === Verb.Publicity) return last ? 15 : -100;
  if (verbOf(action) === Verb.End) return 0;
  const wood = hasOpenSite ? woodFor(Site.Minor) : ROAD_WOOD;
  const metal = hasOpenSite ? metalFor(Site.Minor) : ROAD_METAL;
  return !last && stock[firstOf(action)] < (firstOf(action) === Resource.Wood ? wood : metal) ? 10 : -100;
}

const GREED: Rater = { survey, rate, overhead: 0 };

/** The last turn before the chits shrink, or the game ends. */
function isDeadline(): boolean {
  return state.round === TURNS - 1 || plannedSeason(state.round + 1) !== plannedSeason(state.round);
}

/** A player that plans major attractions also knows that waiting for the deadline costs nothing. */
function isWaiting(plan: Plan): boolean {
  return plan.depth === Site.Major && !isDeadline();
}

function begin(_rules: Rules, _cpu: Cpu, plan: Plan): void {
  const park = parks[state.turn];
  problem.used = 0;
  for (let site = 0; site < SITES; site++) if (park.sites[site] !== Site.Open) problem.used |= 1 << site;
  problem.reached = park.network & ~problem.used;
  problem.season = plannedSeason(state.round);
  problem.largest = plan.depth;
  problem.income.fill(0);
  for (let resource = 0; resource < RESOURCES; resource++) {
    problem.income[problem.season * RESOURCES + resource] = park.stock[resource];
    // A button pays 2 one time in three.
    for (let round = state.round + 1; round < TURNS; round++)
      problem.income[plannedSeason(round) * RESOURCES + resource] += (round - state.round) % 3 === 2 ? 2 : 1;
  }
  beginPlanning();
}

/** The purchase, or what must come before it. */
function towards(purchase: number): number {
  const stock = parks[state.turn].stock;
  if (purchase === Verb.End) {
    const spare = state.tight && state.round === TURNS - 1 && stock[Resource.Money] >= PUBLICITY_PRICE;
    return spare ? Verb.Publicity : Verb.End;
  }
  const road = verbOf(purchase) === Verb.Road;
  let short = NONE;
  if (stock[Resource.Wood] < (road ? ROAD_WOOD : woodFor(sizeOf(purchase)))) short = Resource.Wood;
  if (stock[Resource.Metal] < (road ? ROAD_METAL : metalFor(sizeOf(purchase)))) short = Resource.Metal;
  if (short === NONE) return purchase;
  return isDeadline() ? actionOf(Verb.Buy, short, 0, 0) : Verb.End;
}

function resume(rules: Rules, cpu: Cpu, plan: Plan): number {
  rules.load(task.root, 0);
  if (isWaiting(plan)) return Verb.End;
  task.work += cpu.slice;
  return continuePlanning(cpu.slice) || task.work >= plan.work ? towards(problem.first) : NONE;
}

/** `plan.depth` is the largest attraction that it thinks of. */
const PLANNING: Method = { begin, resume };

export const CPU: Cpu = {
  evaluate: RULES.score,
  rater: GREED,
  slice: 45000,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 0 },
    { method: PLANNING, depth: Site.Medium, work: 3600000, noise: 0 },
    { method: PLANNING, depth: Site.Major, work: 3600000, noise: 0 },
  ],
};
