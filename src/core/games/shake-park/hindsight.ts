// The best score that was possible with a finished game's chits and shakes.
import { NONE } from '../../machine/numbers.ts';
import { beginPlanning, continuePlanning, problem } from './planner.ts';
import { RESOURCES, SEASON_TURNS, SEASONS, Site, state, TURNS } from './state.ts';

/** Small enough to go unnoticed beside drawing a frame. */
const SLICE = 8000;

let found = false;
let workedAt = NONE;

/** The plain game is one long season, which the planner knows as the last. */
export function plannedSeason(round: number): number {
  return state.tight ? (round / SEASON_TURNS) | 0 : SEASONS - 1;
}

export function beginHindsight(): void {
  problem.used = 0;
  problem.reached = 0;
  problem.season = plannedSeason(0);
  problem.largest = Site.Major;
  problem.income.fill(0);
  for (let round = 0; round < TURNS; round++) {
    for (let resource = 0; resource < RESOURCES; resource++)
      problem.income[plannedSeason(round) * RESOURCES + resource] += state.shakes[round * RESOURCES + resource];
  }
  beginPlanning();
  found = false;
}

/** Does one slice for each new value of `clock`. */
export function continueHindsight(clock: number): void {
  if (!found && clock !== workedAt) found = continuePlanning(SLICE);
  workedAt = clock;
}

/** NONE while it is still being worked out. */
export function bestPossible(): number {
  return found ? problem.best : NONE;
}

/** The whole of it at once, where there is no picture to keep moving. */
export function findBestPossible(): number {
  beginHindsight();
  while (!found) continueHindsight(workedAt + 1);
  return problem.best;
}
