// The CPU in Shake Park. Easy is a greedy builder; the others plan the whole park, expecting average shakes.
import { clamp, hasBit, NONE } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import type { Rules } from '../../../rules/rules.ts';
import { beam } from '../../../search/beam.ts';
import { learnedJudge } from '../../../search/judge.ts';
import { favourite, rating } from '../../../search/rating.ts';
import type { Cpu, Effort, Method, Rater, Task } from '../../../search/task.ts';
import { RULES } from '../rules/index.ts';
import {
  ATTRACTIONS,
  busyCrowd,
  chitAt,
  hasBusyTurns,
  isRace,
  type Position,
  PUBLICITY_PRICE,
  Resource,
  RESOURCES,
  ROAD_METAL,
  ROAD_WOOD,
  Site,
  SITES,
  type State,
  termsOf,
  TURNS,
} from '../rules/state.ts';
import { Act } from '../rules/verbs.ts';
import { LAST_TURN } from './last-turn.ts';
import { periodOf, Planner } from './planner.ts';
import { SENSES } from './senses.ts';

let hasOpenSite = false;

function survey(state: Position): void {
  const park = state.parks[state.turn];
  hasOpenSite = park.network === 0;
  for (let site = 0; site < SITES; site++)
    if (hasBit(park.network, site) && park.sites[site] === Site.Open) hasOpenSite = true;
}

/** In tenths of a customer, what one more of a resource is worth. */
function useOf(state: Position, resource: Resource): number {
  const park = state.parks[state.turn];
  const scarcity = park.stock[Resource.Wood] + park.stock[Resource.Metal] - park.stock[resource] * 2;
  return resource === Resource.Money ? 10 : 19 + clamp(scarcity, -3, 3);
}

/** Those who plan count the crowd that a nudge draws too. */
function rateNudge(state: Position, action: Action): number {
  return busyCrowd(state, state.turn, Act.nudge.resource(action)) * 10 + useOf(state, Act.nudge.resource(action));
}

/** Builds whatever draws the most customers as soon as it can. In the classic game it trades to be able to. */
function rate(state: Position, action: Action): number {
  const stock = state.parks[state.turn].stock;
  const last = state.round === TURNS - 1;
  if (Act.nudge.is(action)) return useOf(state, Act.nudge.resource(action));
  if (Act.build.is(action))
    return 100 * chitAt(state, state.turn, Act.build.site(action)) * ATTRACTIONS[Act.build.size(action)].draws;
  if (Act.road.is(action)) return hasOpenSite ? -100 : 20 + chitAt(state, state.turn, Act.road.to(action)) * 10;
  if (Act.publicity.is(action)) return last ? 15 : -100;
  if (Act.end.is(action)) return 0;
  const wood = hasOpenSite ? ATTRACTIONS[Site.Minor].wood : ROAD_WOOD;
  const metal = hasOpenSite ? ATTRACTIONS[Site.Minor].metal : ROAD_METAL;
  return !last &&
    !hasBusyTurns(state) &&
    stock[Act.buy.resource(action)] < (Act.buy.resource(action) === Resource.Wood ? wood : metal)
    ? 10
    : -100;
}

const GREED: Rater<State> = { survey, rate, overhead: 0 };
const NUDGING: Rater<State> = { survey, rate: rateNudge, overhead: 0 };

/** The last turn before waiting costs something. */
function isDeadline(state: Position): boolean {
  return state.round === TURNS - 1 || periodOf(state, state.round + 1) !== periodOf(state, state.round);
}

/** A player that plans major attractions also knows that waiting for the deadline costs nothing. */
function isWaiting(state: Position, plan: Effort): boolean {
  return plan.depth === Site.Major && !isDeadline(state);
}

function pose(state: Position, planner: Planner, plan: Effort): void {
  const problem = planner.problem;
  const park = state.parks[state.turn];
  // How often a button pays 2.
  const thirds = termsOf(state).hasNudges ? 2 : 1;
  problem.used = 0;
  for (let site = 0; site < SITES; site++) if (park.sites[site] !== Site.Open) problem.used |= 1 << site;
  problem.reached = park.network & ~problem.used;
  problem.period = periodOf(state, state.round);
  problem.roadworks = park.roadworks;
  for (const at of problem.busy.keys())
    problem.busy[at] =
      hasBusyTurns(state) && plan.depth === Site.Major ? (TURNS - 1 - Math.trunc(at / RESOURCES)) * thirds : 0;
  problem.largest = plan.depth;
  problem.income.fill(0);
  for (let resource = 0; resource < RESOURCES; resource++) {
    problem.income[problem.period * RESOURCES + resource] = park.stock[resource];
    // A button pays 2 one time in three.
    for (let round = state.round + 1; round < TURNS; round++)
      problem.income[periodOf(state, round) * RESOURCES + resource] += (round - state.round) % 3 === 2 ? 2 : 1;
  }
  // It expects to nudge wood and metal by turns.
  for (let round = state.round + 1; round < TURNS && termsOf(state).hasNudges; round++)
    problem.income[round * RESOURCES + (round & 1)]++;
  planner.begin(state);
}

/** The purchase, or what must come before it. */
function towards(state: Position, purchase: Action): Action {
  const stock = state.parks[state.turn].stock;
  if (Act.end.is(purchase)) {
    const spare = state.tight && state.round === TURNS - 1 && stock[Resource.Money] >= PUBLICITY_PRICE;
    return spare ? Act.publicity.of() : Act.end.of();
  }
  const road = Act.road.is(purchase);
  let short = NONE;
  if (stock[Resource.Wood] < (road ? ROAD_WOOD : ATTRACTIONS[Act.build.size(purchase)].wood)) short = Resource.Wood;
  if (stock[Resource.Metal] < (road ? ROAD_METAL : ATTRACTIONS[Act.build.size(purchase)].metal)) short = Resource.Metal;
  if (short === NONE) return purchase;
  return isDeadline(state) ? Act.buy.of(short) : Act.end.of();
}

/** A plan's `depth` is the largest attraction that it thinks of. Only one that thinks of all counts on busy turns. */
function planning(_rules: Rules<State>, cpu: Cpu<State>, task: Task<State>): Method {
  const planner = new Planner();
  return {
    begin: (effort) => pose(task.root, planner, effort),
    resume(effort) {
      if (task.root.parks[task.seat].nudges !== 0)
        return favourite(NUDGING, task.root, task.actions, task.count, 0, task.random);
      if (isWaiting(task.root, effort)) return Act.end.of();
      // Nudges make a plan for the whole game a guess, which is not worth the full time.
      const haste = termsOf(task.root).hasNudges ? 12 : 1;
      task.work += cpu.slice;
      const done = planner.resume(task.root, cpu.slice) || task.work * haste >= effort.work;
      return done ? towards(task.root, planner.problem.first) : NONE;
    },
  };
}

const FULL_PLAN: Effort = { depth: Site.Major, work: 3600000, noise: 0 };
const BEAM = beam<State>({ widths: [6, 2], margin: 8000, guide: null });

/** With no rival to take its crowds, and no nudges, the planner scores more than the network, so the master plans as hard does. Only the search can weigh a move. */
function mastery(rules: Rules<State>, cpu: Cpu<State>, task: Task<State>): Method {
  const searched = BEAM(rules, cpu, task);
  const planned = planning(rules, cpu, task);
  const plans = (): boolean => !isRace(task.root) && !termsOf(task.root).hasNudges && task.isWhole;
  return {
    begin: (effort) => (plans() ? planned.begin(FULL_PLAN) : searched.begin(effort)),
    resume: (effort) => (plans() ? planned.resume(FULL_PLAN) : searched.resume(effort)),
  };
}

/** A road that comes too late to build on. */
function isFolly(state: Position, action: Action): boolean {
  if (!Act.road.is(action) || state.round < TURNS - 1) return false;
  const { stock } = state.parks[state.turn];
  const { wood, metal } = ATTRACTIONS[Site.Minor];
  return (
    termsOf(state).hasRoadworks || stock[Resource.Wood] < ROAD_WOOD + wood || stock[Resource.Metal] < ROAD_METAL + metal
  );
}

export const CPU: Cpu<State> = {
  evaluate: RULES.score,
  slice: 45000,
  plans: [
    { method: rating(GREED), depth: 0, work: 0, noise: 0 },
    { method: planning, depth: Site.Medium, work: 3600000, noise: 0 },
    { method: planning, ...FULL_PLAN },
    { method: mastery, depth: 12, work: 3000, noise: 0 },
  ],
  isFolly,
  judge: learnedJudge(RULES, SENSES, 400),
  endgame: LAST_TURN,
};
