// The best score that was possible with a finished game's chits and shakes.
import { NONE } from '../../../machine/numbers.ts';
import { plannedSeason, Planner } from '../cpu/planner.ts';
import { RESOURCES, Site, TURNS, type Position } from '../rules/state.ts';

/** Small enough to go unnoticed beside drawing a frame. */
const SLICE = 8000;

const planner = new Planner();
const problem = planner.problem;
let found = false;
let workedAt = NONE;

export function beginHindsight(state: Position): void {
  problem.used = 0;
  problem.reached = 0;
  problem.season = plannedSeason(state, 0);
  problem.largest = Site.Major;
  problem.income.fill(0);
  for (let round = 0; round < TURNS; round++) {
    for (let resource = 0; resource < RESOURCES; resource++)
      problem.income[plannedSeason(state, round) * RESOURCES + resource] += state.shakes[round * RESOURCES + resource];
  }
  planner.begin(state);
  found = false;
}

/** Does one slice for each new value of `clock`. */
export function continueHindsight(state: Position, clock: number): void {
  if (!found && clock !== workedAt) found = planner.resume(state, SLICE);
  workedAt = clock;
}

/** NONE while it is still being worked out. */
export function bestPossible(): number {
  return found ? problem.best : NONE;
}

/** The whole of it at once, where there is no picture to keep moving. */
export function findBestPossible(state: Position): number {
  beginHindsight(state);
  while (!found) continueHindsight(state, workedAt + 1);
  return problem.best;
}
