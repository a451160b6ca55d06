// The review of the match on the table, and what comes of it: a lesson to point to, and puzzles for its players.
import { habitBetween } from '../../../kit/advice.ts';
import { unforetold } from '../../../kit/challenges.ts';
import { isPerson } from '../../../kit/scene.ts';
import { EVERYONE } from '../../../kit/view.ts';
import { host } from '../../../machine/host.ts';
import { NONE } from '../../../machine/numbers.ts';
import { beginReview, continueReview, Pass, review } from '../../../search/review.ts';
import { Kept } from '../../../search/reviewer.ts';
import { verdict } from '../../../search/verdict.ts';
import { keepMistake, ownerIn } from '../../archive/mistakes.ts';
import { members, noteChange } from '../../household/household.ts';
import { placeOf } from '../../household/members.ts';
import { scene, table } from '../../session/table.ts';

const MOST_LESSONS = 8;

interface Findings {
  /** The match began as a puzzle whose player knew what was to come, so the odds are no judge of it. */
  isForetold: boolean;
  /** The lesson whose habit would have saved most, or NONE; and the player who broke it last, by id. */
  lesson: number;
  pupil: number;
  /** The mistakes that have become puzzles. */
  kept: number;
}

export const findings: Findings = { isForetold: false, lesson: NONE, pupil: 0, kept: 0 };

const costs = new Int32Array(MOST_LESSONS);

/** It judges people's decisions, or everyone's where only CPUs played. */
export function beginReviewing(): void {
  const { match, game } = table;
  const to = unforetold(game.challenges, match.setup.choices, match.actions, match.count);
  const seats = scene.people === 0 ? EVERYONE : scene.people;
  beginReview(game.reviewer, match.setup.choices, match.actions, match.count, seats, match.start, to);
  [findings.isForetold, findings.lesson, findings.kept] = [to < match.count, NONE, 0];
  costs.fill(0);
}

function blameHabit(): void {
  table.game.reviewer.recall(Kept.Root);
  const habit = habitBetween(table.game, verdict.better, verdict.other);
  if (habit === NONE) return;
  costs[habit] += verdict.cost;
  if (findings.lesson !== NONE && costs[habit] < costs[findings.lesson]) return;
  [findings.lesson, findings.pupil] = [habit, ownerIn(table.match, verdict.seat)];
}

/** The clear ones among the costliest. It may be called again. */
export function keepMistakes(): void {
  const { match, game } = table;
  for (let i = 0; i < review.blunderCount; i++) {
    const { at, seat, isClear } = review.blunders[i];
    const isOwned = isPerson(scene, seat) && placeOf(members, ownerIn(match, seat)) !== NONE;
    if (!isClear || !isOwned || !keepMistake(game.referee, match, seat, at, host.day)) continue;
    findings.kept++;
    noteChange();
  }
}

/** One frame's work. */
export function goOnReviewing(): void {
  const { faults, pass } = review;
  continueReview(table.game.reviewer);
  if (review.faults > faults) blameHabit();
  if (pass === Pass.Decisions && review.pass !== pass) keepMistakes();
}
