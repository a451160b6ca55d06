// The one judgement of a decision, for hints, the tutor and the coach: the hint, and what another action gives up beside it.
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';
import type { Seat } from '../rules/rules.ts';
import { newComparison } from './comparison.ts';
import { CERTAIN, SOLO_POINT } from './judge.ts';
import { Kept, type Reviewer } from './reviewer.ts';
import { Fate } from './solver.ts';
import { Level } from './task.ts';

/** A smaller difference in a chance is not to be trusted; nor, for someone alone, one under a point or this part of the score. */
const NOISE = Math.round(CERTAIN * 0.02);
const SCORE_NOISE_SHIFT = 7;
/** From here on a mistake is clear, and worth a puzzle or a warning: so many times the noise. */
const CLEAR = 4;
/** With secret hands, a difference must hold under this many guesses at them. */
const GUESSES = 3;

enum Step {
  Hint,
  Other,
  Weighing,
  Done,
}

interface Verdict {
  seat: Seat;
  better: Action;
  /** NONE until there is an action to set beside the hint. */
  other: Action;
  /** What `other` gives up, as a chance or a score. It is 0 within the noise. */
  cost: number;
  isClear: boolean;
  /** There is no cost, and nor did the search find either well ahead. */
  isClose: boolean;
  /** What the hint is worth, where there is a cost. */
  worth: number;
  /** The solver's worths for the two, or NONE. */
  exactBetter: number;
  exactOther: number;
}

export const verdict: Verdict = {
  seat: 0,
  better: NONE,
  other: NONE,
  cost: 0,
  isClear: false,
  isClose: false,
  worth: 0,
  exactBetter: NONE,
  exactOther: NONE,
};

const comparison = newComparison();
let step = Step.Done;
let guess = 0;
/** The hint is the master's, so the solver's findings are of this position. */
let isMaster = true;

/** For the position that the reviewer holds, which becomes its root. */
export function beginVerdict(reviewer: Reviewer, level: Level): void {
  reviewer.keep(Kept.Root);
  reviewer.beginHint(level);
  [verdict.seat, verdict.better, verdict.other] = [reviewer.toAct(), NONE, NONE];
  [verdict.cost, verdict.isClear] = [0, false];
  isMaster = level === Level.Master;
  step = Step.Hint;
}

function noiseFor(reviewer: Reviewer, worth: number): number {
  return reviewer.seats() > 1 ? NOISE : Math.max(SOLO_POINT, worth >> SCORE_NOISE_SHIFT);
}

function settle(cost: number, worth: number, noise: number): void {
  [verdict.cost, verdict.worth] = [cost, worth];
  [verdict.isClear, verdict.isClose] = [cost >= noise * CLEAR, cost === 0];
  step = Step.Done;
}

/** With rivals, a score that is lost has still to be weighed as a chance. */
function settleExactly(reviewer: Reviewer): void {
  const { exactBetter, exactOther } = verdict;
  if (exactBetter === exactOther) settle(0, 0, 1);
  else if (reviewer.solvesForScore && reviewer.seats() > 1) return;
  else {
    const unit = reviewer.solvesForScore ? SOLO_POINT : Math.trunc(CERTAIN / Fate.Win);
    settle((exactBetter - exactOther) * unit, exactBetter * unit, noiseFor(reviewer, exactBetter * unit));
  }
}

/** Once the hint is known: sets a legal action beside it. */
export function beginWeighing(reviewer: Reviewer, other: Action): void {
  reviewer.recall(Kept.Root);
  verdict.other = other;
  verdict.exactBetter = isMaster ? reviewer.exactly(verdict.better) : NONE;
  verdict.exactOther = isMaster ? reviewer.exactly(other) : NONE;
  step = Step.Weighing;
  if (other === verdict.better) settle(0, 0, 1);
  else if (verdict.exactBetter !== NONE) settleExactly(reviewer);
  if (step !== Step.Weighing) return;
  [comparison.better, comparison.other, comparison.noise] = [verdict.better, other, noiseFor(reviewer, 0)];
  [verdict.cost, guess] = [NONE, 0];
  reviewer.beginComparing(comparison, guess);
}

/** The same, for the obvious action. That may be the hint itself. */
export function beginWeighingObvious(reviewer: Reviewer): void {
  reviewer.recall(Kept.Root);
  reviewer.beginObvious();
  step = Step.Other;
}

/** The same, for what looks next best. There must be another action. */
export function beginWeighingRunnerUp(reviewer: Reviewer): void {
  reviewer.recall(Kept.Root);
  reviewer.beginWithout(verdict.better);
  step = Step.Other;
}

function endGuess(reviewer: Reviewer): void {
  if (verdict.cost === NONE || comparison.gap < verdict.cost)
    [verdict.cost, verdict.worth] = [comparison.gap, comparison.worth];
  const noise = noiseFor(reviewer, verdict.worth);
  // The master itself strays from its best by up to its whim.
  if (verdict.cost < noise + comparison.whim) {
    settle(0, verdict.worth, noise);
    verdict.isClose = Math.abs(comparison.lead) < noise;
  } else if (reviewer.hasSecrets && ++guess < GUESSES) reviewer.beginComparing(comparison, guess);
  else settle(verdict.cost, verdict.worth, noise);
}

/** One frame's work. Says whether what was begun is done. */
export function continueVerdict(reviewer: Reviewer): boolean {
  if (isSettled()) return true;
  const action = reviewer.think();
  if (action === NONE) return false;
  if (step === Step.Hint) [verdict.better, comparison.depth, step] = [action, reviewer.depth(), Step.Done];
  else if (step === Step.Weighing) endGuess(reviewer);
  else beginWeighing(reviewer, action);
  return isSettled();
}

function isSettled(): boolean {
  return step === Step.Done;
}
