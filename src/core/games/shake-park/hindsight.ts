// The best score that was possible with a finished game's chits and shakes.
import { NONE } from '../../machine/numbers.ts';
import { periodOf, Planner, THIRDS } from './cpu/planner.ts';
import { RULES } from './rules/index.ts';
import { hasBusyTurns, isRace, type Position, RESOURCES, Site, termsOf, TURNS } from './rules/state.ts';

/** Small enough to go unnoticed beside drawing a frame. */
const SLICE = 10000;

const planner = new Planner();
const problem = planner.problem;
let found = false;
let scored = 0;
let workedAt = NONE;

/** The planner knows nothing of nudges, or of rivals who take each other's crowds. */
export function hasHindsight(state: Position): boolean {
  return !isRace(state) && !termsOf(state).hasNudges;
}

export function beginHindsight(state: Position): void {
  problem.used = 0;
  problem.reached = 0;
  problem.period = periodOf(state, 0);
  problem.largest = Site.Major;
  problem.income.fill(0);
  problem.busy.fill(0);
  for (let at = (TURNS - 1) * RESOURCES - 1; at >= 0 && hasBusyTurns(state); at--)
    problem.busy[at] = problem.busy[at + RESOURCES] + (state.shakes[at + RESOURCES] - 1) * THIRDS;
  for (let round = 0; round < TURNS; round++) {
    for (let resource = 0; resource < RESOURCES; resource++)
      problem.income[periodOf(state, round) * RESOURCES + resource] += state.shakes[round * RESOURCES + resource];
  }
  planner.begin(state);
  scored = RULES.score(state, 0);
  found = !hasHindsight(state);
}

/** Does one slice for each new value of `clock`. */
export function continueHindsight(state: Position, clock: number): void {
  if (!found && clock !== workedAt) found = planner.resume(state, SLICE);
  workedAt = clock;
}

/** What the planner drew, with no head start. NONE while it is still being worked out. */
export function planned(): number {
  return found ? Math.trunc(problem.best / THIRDS) : NONE;
}

/** The same, or the first seat's score if that is more. */
export function bestPossible(): number {
  return found ? Math.max(planned(), scored) : NONE;
}

/** Of the best possible, in per cent. */
export function shareOfBest(): number {
  return Math.trunc((100 * scored) / bestPossible());
}

/** The whole of it at once, where there is no picture to keep moving. */
export function findBestPossible(state: Position): number {
  beginHindsight(state);
  while (!found) continueHindsight(state, workedAt + 1);
  return bestPossible();
}
