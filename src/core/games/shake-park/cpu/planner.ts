// Finds the best park that can be built with a given income.
//
// A period is a turn in the revised game, a season in the tight one, and otherwise the whole game. Within one only
// totals matter, and nothing is lost by trading or laying a road at the last moment. So a park is a run of steps, each
// of which takes one more site (for an attraction, or to pass through) or waits. The search is depth first, and skips a
// position that cannot win, or that it has already reached with as many customers.
//
// That is exact in the classic game. In the revised one it opens one attraction after another, each as soon as it can.
import { countBits, hasBit, NONE } from '../../../machine/numbers.ts';
import { scramble } from '../../../machine/random.ts';
import { range } from '../../../machine/sections.ts';
import type { Action } from '../../../rules/actions.ts';
import {
  ATTRACTIONS,
  buttonOf,
  chitIn,
  hasBusyTurns,
  leftoverCustomers,
  NEIGHBOURS,
  type Position,
  PUBLICITY_CUSTOMERS,
  PUBLICITY_PRICE,
  regularsFor,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  SEASON_TURNS,
  SEASONS,
  Site,
  SITES,
  termsOf,
  TRADE_PRICE,
  TURNS,
} from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';

interface Problem {
  /** Sites, as bits, that are built on or defunct; and that are open with a road to them already. */
  used: number;
  reached: number;
  /** Those of them that cannot be built on until the next period. */
  roadworks: number;
  period: number;
  largest: Site;
  /** At `period * RESOURCES + resource`, what comes in. The first period's includes the stock. */
  readonly income: Int8Array;
  /** At `period * RESOURCES + resource`, how often that button will pay 2 afterwards, in thirds. */
  readonly busy: Int8Array;
  /** The most customers to be had, in thirds, and the first purchase on the way to them, or End. */
  best: number;
  first: Action;
}

interface Step {
  used: number;
  period: number;
  wood: number;
  metal: number;
  money: number;
  /** In thirds. */
  customers: number;
  first: Action;
  /** The next way on from here to try. */
  next: number;
}

export const THIRDS = 3;
const SIZES: readonly Site[] = [Site.Major, Site.Medium, Site.Minor, Site.Open];
/** Where every size draws the same when busy, small ones are best early. A search that is cut short must try those first. */
const EARLY_SIZES: readonly Site[] = [Site.Minor, Site.Medium, Site.Major, Site.Open];
const WAIT = SITES * SIZES.length;
/** Saving up makes a step take longer. */
const REVISED_WORK = 3;
const SEEN_SIZE = 1 << 14;

const BESIDE = Int16Array.from(NEIGHBOURS, (sites) => sites.reduce((bits, site) => bits | (1 << site), 0));

export function periodOf(state: Position, round: number): number {
  return hasBusyTurns(state) ? round : state.tight ? Math.trunc(round / SEASON_TURNS) : 0;
}

function seasonOf(state: Position, period: number): number {
  return hasBusyTurns(state) ? Math.trunc(period / SEASON_TURNS) : period;
}

function lastPeriod(state: Position): number {
  return periodOf(state, TURNS - 1);
}

function newStep(): Step {
  return { used: 0, period: 0, wood: 0, metal: 0, money: 0, customers: 0, first: NONE, next: 0 };
}

const trial = newStep();

function copyStock(to: Step, from: Step): void {
  to.wood = from.wood;
  to.metal = from.metal;
  to.money = from.money;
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
    roadworks: 0,
    period: 0,
    largest: Site.Major,
    income: new Int8Array(TURNS * RESOURCES),
    busy: new Int8Array(TURNS * RESOURCES),
    best: 0,
    first: Act.end.of(),
  };

  private readonly steps: readonly Step[] = range(SITES + SEASONS + 1).map(newStep);
  private height = 0;
  /** The sites, by falling chit. Good parks are found early, so more can be skipped. */
  private readonly richest = new Int8Array(SITES);
  /** A position that loses its place here is only searched again. */
  private readonly seenKeys = new Int32Array(SEEN_SIZE);
  private readonly seenCustomers = new Int16Array(SEEN_SIZE);

  private earn(step: Step): void {
    step.wood += this.problem.income[step.period * RESOURCES + Resource.Wood];
    step.metal += this.problem.income[step.period * RESOURCES + Resource.Metal];
    step.money += this.problem.income[step.period * RESOURCES + Resource.Money];
  }

  private roadTo(site: number, used: number): number {
    let from = NONE;
    for (const other of NEIGHBOURS[site])
      if (hasBit(used, other) && (from === NONE || hasBit(this.problem.used, other))) from = other;
    return Act.road.of(from, site);
  }

  private pass(state: Position, step: Step): boolean {
    if (++step.period > lastPeriod(state)) return false;
    if (step.first === NONE) step.first = Act.end.of();
    this.earn(step);
    return true;
  }

  /** Waits until a road could be laid, if one is needed, and the attraction paid for in the period after. */
  private saveUp(state: Position, step: Step, needsRoad: boolean, size: Site): boolean {
    const { income } = this.problem;
    const { wood, metal } = ATTRACTIONS[size];
    for (;;) {
      copyStock(trial, step);
      if (!needsRoad || spend(trial, ROAD_WOOD, ROAD_METAL)) {
        const at = (step.period + 1) * RESOURCES;
        if (needsRoad && step.period === TURNS - 1) return false;
        if (needsRoad) {
          trial.wood += income[at + Resource.Wood];
          trial.metal += income[at + Resource.Metal];
          trial.money += income[at + Resource.Money];
        }
        if (spend(trial, wood, metal)) return true;
      }
      if (!this.pass(state, step)) return false;
    }
  }

  /** Site.Open passes through. */
  private take(state: Position, step: Step, site: number, size: Site): boolean {
    const { largest, reached, roadworks, period, busy } = this.problem;
    const { draws, wood, metal } = ATTRACTIONS[size];
    if (draws > ATTRACTIONS[largest].draws || hasBit(step.used, site)) return false;
    if (step.used === 0 ? size === Site.Open : (step.used & BESIDE[site]) === 0) return false;
    const needsRoad = step.used !== 0 && !hasBit(reached, site);
    if (draws > 0 && step.period === period && hasBit(roadworks, site) && !this.pass(state, step)) return false;
    if (termsOf(state).hasRoadworks && !this.saveUp(state, step, needsRoad, size)) return false;
    if (needsRoad) {
      if (!spend(step, ROAD_WOOD, ROAD_METAL)) return false;
      if (step.first === NONE) step.first = this.roadTo(site, step.used);
    }
    step.used |= 1 << site;
    if (size === Site.Open) return true;
    if (termsOf(state).hasRoadworks && needsRoad) this.pass(state, step);
    if (step.first === NONE) step.first = Act.build.of(size, site);
    const chit = chitIn(state, state.turn, seasonOf(state, step.period), site);
    step.customers +=
      draws * chit * THIRDS + regularsFor(state, chit) * busy[step.period * RESOURCES + buttonOf(state, size, site)];
    return spend(step, wood, metal);
  }

  /** In the revised game the only reason to wait is that nothing more will be built. */
  private wait(state: Position, step: Step): boolean {
    if (!this.pass(state, step)) return false;
    while (hasBusyTurns(state) && step.period < TURNS - 1) this.pass(state, step);
    return true;
  }

  private isNew(step: Step): boolean {
    const key = step.used | (step.period << 9) | (step.wood << 13) | (step.metal << 19) | (step.money << 25);
    const place = scramble(key) & (SEEN_SIZE - 1);
    if (this.seenKeys[place] === key && this.seenCustomers[place] >= step.customers) return false;
    this.seenKeys[place] = key;
    this.seenCustomers[place] = step.customers;
    return true;
  }

  private freeRoads(step: Step): number {
    return step.used === 0 ? 1 : countBits(this.problem.reached & ~step.used);
  }

  /** In thirds, if these materials all opened minor attractions now, and those were the busiest kind. */
  private mostRegulars(state: Position, step: Step, materials: number): number {
    const at = step.period * RESOURCES;
    const { busy } = this.problem;
    const { wood, metal } = ATTRACTIONS[Site.Minor];
    const turns = Math.max(busy[at], busy[at + 1], busy[at + 2]);
    return Math.ceil((materials * regularsFor(state, 3) * turns) / (wood + metal + ROAD_WOOD + ROAD_METAL));
  }

  /** Whether it could beat the best so far, if the richest sites were all within one road and all income were in hand. */
  private isPromising(state: Position, step: Step): boolean {
    const roadCost = ROAD_WOOD + ROAD_METAL;
    const siteCost = ATTRACTIONS[Site.Major].wood + ATTRACTIONS[Site.Major].metal + roadCost;
    let materials = step.wood + step.metal + roadCost * this.freeRoads(step);
    let money = step.money;
    for (let at = (step.period + 1) * RESOURCES; at <= lastPeriod(state) * RESOURCES; at += RESOURCES) {
      materials += this.problem.income[at + Resource.Wood] + this.problem.income[at + Resource.Metal];
      money += this.problem.income[at + Resource.Money];
    }
    // In tenths of a customer. Money is worth 4 unspent, and so are materials where leftovers count.
    const idle = leftoverCustomers(state, 10);
    let tenths = money * 4 + materials * idle;
    materials += money >> 1;
    const regulars = this.mostRegulars(state, step, materials);
    for (let i = 0; i < SITES && materials > 0; i++) {
      if (hasBit(step.used, this.richest[i])) continue;
      tenths +=
        Math.min(materials, siteCost) *
        Math.max(
          chitIn(state, state.turn, seasonOf(state, step.period), this.richest[i]) * ATTRACTIONS[Site.Major].draws -
            idle,
          0,
        );
      materials -= siteCost;
    }
    const least = this.problem.best + (hasBusyTurns(state) ? 1 : THIRDS);
    return tenths * THIRDS + (step.customers + regulars) * 10 >= least * 10;
  }

  private noteIfBest(state: Position, step: Step): void {
    if (step.period < lastPeriod(state)) return;
    const publicity = ((step.money / PUBLICITY_PRICE) | 0) * PUBLICITY_CUSTOMERS;
    const total =
      step.customers + Math.max(publicity, leftoverCustomers(state, step.wood + step.metal + step.money)) * THIRDS;
    if (total <= this.problem.best) return;
    this.problem.best = total;
    this.problem.first = step.first === NONE ? Act.end.of() : step.first;
  }

  begin(state: Position): void {
    const root = this.steps[0];
    root.used = this.problem.used;
    root.period = this.problem.period;
    root.wood = 0;
    root.metal = 0;
    root.money = 0;
    root.customers = 0;
    root.first = NONE;
    root.next = 0;
    this.earn(root);
    this.height = 0;
    this.problem.best = -THIRDS;
    this.seenKeys.fill(NONE);
    let count = 0;
    for (let chit = 4; chit > 0; chit--)
      for (let site = 0; site < SITES; site++)
        if (chitIn(state, state.turn, 0, site) === chit) this.richest[count++] = site;
    this.noteIfBest(state, root);
  }

  /** Tries up to `work` steps, and says whether the answer is final. */
  resume(state: Position, work: number): boolean {
    for (let done = 0; done < work && this.height >= 0; done += hasBusyTurns(state) ? REVISED_WORK : 1) {
      const from = this.steps[this.height];
      if (from.next > WAIT) {
        this.height--;
        continue;
      }
      const way = from.next++;
      const site = way === WAIT ? NONE : this.richest[Math.trunc(way / SIZES.length)];
      const sizes = termsOf(state).hasNudges && from.period < SEASON_TURNS ? EARLY_SIZES : SIZES;
      const step = this.steps[this.height + 1];
      step.used = from.used;
      step.period = from.period;
      copyStock(step, from);
      step.customers = from.customers;
      step.first = from.first;
      step.next = 0;
      if (
        !(way === WAIT ? this.wait(state, step) : this.take(state, step, site, sizes[way % SIZES.length])) ||
        !this.isNew(step)
      )
        continue;
      this.noteIfBest(state, step);
      if (this.isPromising(state, step)) this.height++;
    }
    return this.height < 0;
  }
}
