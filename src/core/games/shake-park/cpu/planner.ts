// Finds the best park that can be built with a given income, exactly.
//
// Within a season only totals matter, and nothing is lost by trading or laying a road at the last moment. So a park
// is a run of steps, each of which takes one more site (for an attraction, or to pass through) or waits for the next
// season. The search is depth first, and skips a position that cannot win, or that it has
// already reached with as many customers.
import { countBits, hasBit, NONE } from '../../../machine/numbers.ts';
import { scramble } from '../../../machine/random.ts';
import { range } from '../../../machine/sections.ts';
import type { Action } from '../../../rules/actions.ts';
import {
  ATTRACTIONS,
  chitIn,
  leftoverCustomers,
  NEIGHBOURS,
  PUBLICITY_CUSTOMERS,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  SEASON_TURNS,
  SEASONS,
  Site,
  SITES,
  TRADE_PRICE,
  type Position,
} from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';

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
  first: Action;
}

interface Step {
  used: number;
  season: number;
  wood: number;
  metal: number;
  money: number;
  customers: number;
  first: Action;
  /** The next way on from here to try. */
  next: number;
}

const SIZES: readonly Site[] = [Site.Major, Site.Medium, Site.Minor, Site.Open];
const WAIT = SITES * SIZES.length;
const SEEN_SIZE = 1 << 14;

const BESIDE = Int16Array.from(NEIGHBOURS, (sites) => sites.reduce((bits, site) => bits | (1 << site), 0));

/** The plain game is one long season, which the planner knows as the last. */
export function plannedSeason(state: Position, round: number): number {
  return state.tight ? Math.trunc(round / SEASON_TURNS) : SEASONS - 1;
}

/** Trades for whatever is short. False if the money runs out. */
function spend(step: Step, wood: number, metal: number): boolean {
  step.money -= (Math.max(wood - step.wood, 0) + Math.max(metal - step.metal, 0)) * TRADE_PRICE;
  step.wood = Math.max(step.wood - wood, 0);
  step.metal = Math.max(step.metal - metal, 0);
  return step.money >= 0;
}

export class Planner {
  readonly problem: Problem = {
    used: 0,
    reached: 0,
    season: 0,
    largest: Site.Major,
    income: new Int8Array(SEASONS * RESOURCES),
    best: 0,
    first: Act.end.of(),
  };

  private readonly steps: readonly Step[] = range(SITES + SEASONS + 1).map(() => ({
    used: 0,
    season: 0,
    wood: 0,
    metal: 0,
    money: 0,
    customers: 0,
    first: NONE,
    next: 0,
  }));
  private height = 0;
  /** The sites, by falling chit. Good parks are found early, so more can be skipped. */
  private readonly richest = new Int8Array(SITES);
  /** A position that loses its place here is only searched again. */
  private readonly seenKeys = new Int32Array(SEEN_SIZE);
  private readonly seenCustomers = new Int8Array(SEEN_SIZE);

  private earn(step: Step): void {
    step.wood += this.problem.income[step.season * RESOURCES + Resource.Wood];
    step.metal += this.problem.income[step.season * RESOURCES + Resource.Metal];
    step.money += this.problem.income[step.season * RESOURCES + Resource.Money];
  }

  private roadTo(site: number, used: number): number {
    let from = NONE;
    for (const other of NEIGHBOURS[site])
      if (hasBit(used, other) && (from === NONE || hasBit(this.problem.used, other))) from = other;
    return Act.road.of(from, site);
  }

  /** Site.Open passes through. */
  private take(state: Position, step: Step, site: number, size: Site): boolean {
    if (ATTRACTIONS[size].draws > ATTRACTIONS[this.problem.largest].draws || hasBit(step.used, site)) return false;
    if (step.used === 0 ? size === Site.Open : (step.used & BESIDE[site]) === 0) return false;
    if (step.used !== 0 && !hasBit(this.problem.reached, site)) {
      if (!spend(step, ROAD_WOOD, ROAD_METAL)) return false;
      if (step.first === NONE) step.first = this.roadTo(site, step.used);
    }
    step.used |= 1 << site;
    if (size === Site.Open) return true;
    if (step.first === NONE) step.first = Act.build.of(size, site);
    step.customers += chitIn(state, step.season, site) * ATTRACTIONS[size].draws;
    return spend(step, ATTRACTIONS[size].wood, ATTRACTIONS[size].metal);
  }

  private wait(step: Step): boolean {
    if (++step.season === SEASONS) return false;
    if (step.first === NONE) step.first = Act.end.of();
    this.earn(step);
    return true;
  }

  private isNew(step: Step): boolean {
    const key = step.used | (step.season << 9) | (step.wood << 11) | (step.metal << 17) | (step.money << 23);
    const place = scramble(key) & (SEEN_SIZE - 1);
    if (this.seenKeys[place] === key && this.seenCustomers[place] >= step.customers) return false;
    this.seenKeys[place] = key;
    this.seenCustomers[place] = step.customers;
    return true;
  }

  /** Whether it could beat the best so far, if the richest sites were all within one road and all income were in hand. */
  private isPromising(state: Position, step: Step): boolean {
    const roadCost = ROAD_WOOD + ROAD_METAL;
    const siteCost = ATTRACTIONS[Site.Major].wood + ATTRACTIONS[Site.Major].metal + roadCost;
    let materials =
      step.wood + step.metal + roadCost * (step.used === 0 ? 1 : countBits(this.problem.reached & ~step.used));
    let money = step.money;
    for (let at = (step.season + 1) * RESOURCES; at < SEASONS * RESOURCES; at += RESOURCES) {
      materials += this.problem.income[at + Resource.Wood] + this.problem.income[at + Resource.Metal];
      money += this.problem.income[at + Resource.Money];
    }
    // In tenths of a customer. Money is worth 4 unspent, and so are materials where leftovers count.
    const idle = leftoverCustomers(state, 10);
    let tenths = step.customers * 10 + money * 4 + materials * idle;
    materials += money >> 1;
    for (let i = 0; i < SITES && materials > 0; i++) {
      if (hasBit(step.used, this.richest[i])) continue;
      tenths +=
        Math.min(materials, siteCost) *
        Math.max(chitIn(state, step.season, this.richest[i]) * ATTRACTIONS[Site.Major].draws - idle, 0);
      materials -= siteCost;
    }
    return tenths >= (this.problem.best + 1) * 10;
  }

  private noteIfBest(state: Position, step: Step): void {
    if (step.season < SEASONS - 1) return;
    const publicity = ((step.money / PUBLICITY_PRICE) | 0) * PUBLICITY_CUSTOMERS;
    const total = step.customers + Math.max(publicity, leftoverCustomers(state, step.wood + step.metal + step.money));
    if (total <= this.problem.best) return;
    this.problem.best = total;
    this.problem.first = step.first === NONE ? Act.end.of() : step.first;
  }

  begin(state: Position): void {
    const root = this.steps[0];
    root.used = this.problem.used;
    root.season = this.problem.season;
    root.wood = 0;
    root.metal = 0;
    root.money = 0;
    root.customers = 0;
    root.first = NONE;
    root.next = 0;
    this.earn(root);
    this.height = 0;
    this.problem.best = NONE;
    this.seenKeys.fill(NONE);
    let count = 0;
    for (let chit = 4; chit > 0; chit--)
      for (let site = 0; site < SITES; site++) if (state.chits[site] === chit) this.richest[count++] = site;
    this.noteIfBest(state, root);
  }

  /** Tries up to `work` steps, and says whether the answer is final. */
  resume(state: Position, work: number): boolean {
    for (let done = 0; done < work && this.height >= 0; done++) {
      const from = this.steps[this.height];
      if (from.next > WAIT) {
        this.height--;
        continue;
      }
      const way = from.next++;
      const site = way === WAIT ? NONE : this.richest[Math.trunc(way / SIZES.length)];
      const step = this.steps[this.height + 1];
      step.used = from.used;
      step.season = from.season;
      step.wood = from.wood;
      step.metal = from.metal;
      step.money = from.money;
      step.customers = from.customers;
      step.first = from.first;
      step.next = 0;
      if (
        !(way === WAIT ? this.wait(step) : this.take(state, step, site, SIZES[way % SIZES.length])) ||
        !this.isNew(step)
      )
        continue;
      this.noteIfBest(state, step);
      if (this.isPromising(state, step)) this.height++;
    }
    return this.height < 0;
  }
}
