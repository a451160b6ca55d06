// The coach's advice on one decision, as the command line gives it.
import { advice, beginAdvice, continueAdvice, habitBetween, type Side, SHOWN_MOVES } from '../../core/kit/advice.ts';
import type { Game } from '../../core/kit/game.ts';
import { sayReason } from '../../core/kit/reasons.ts';
import { newLine, takeLine } from '../../core/machine/line.ts';
import { NONE } from '../../core/machine/numbers.ts';
import type { Action } from '../../core/rules/actions.ts';
import { actionText } from '../../core/rules/reading.ts';
import { Kept } from '../../core/search/reviewer.ts';
import { Level } from '../../core/search/task.ts';
import { verdict } from '../../core/search/verdict.ts';

/** Works out the core's `advice` for the position that the referee holds, and returns the reason, accents and all. */
export function advise(game: Game, level: Level, other: Action = NONE, moves = 0): string {
  const reason = newLine(256);
  game.consult(moves === 0);
  beginAdvice(game, level, other, moves);
  while (!continueAdvice(game));
  sayReason(reason, game);
  return takeLine(reason);
}

function lineOf({ referee }: Game, { line }: Side): string[] {
  return Array.from(line.actions.subarray(0, line.count), (action) => actionText(referee, action));
}

export interface Hint {
  readonly hint: string | null;
  readonly reason: string | null;
  /** The action that the reason sets the hint against. */
  readonly against: string | null;
  readonly line: string[] | null;
}

/** What a level would do, and why; or nulls when no seat has a choice to make. */
export function hintOf(game: Game, level: Level): Hint {
  if (game.referee.toAct() < 0) return { hint: null, reason: null, against: null, line: null };
  const reason = advise(game, level).replaceAll('*', '');
  const [hint, against] = [verdict.better, verdict.other].map((action) => actionText(game.referee, action));
  return { hint, reason, against: against === hint ? null : against, line: lineOf(game, advice.better) };
}

export interface Comparison {
  readonly reason: string;
  /** How play might go after the master's action, and after the other. */
  readonly line: string[];
  readonly otherLine: string[];
  readonly lesson: string | null;
}

export function comparisonWith(game: Game, other: Action): Comparison {
  const reason = advise(game, Level.Master, other, SHOWN_MOVES).replaceAll('*', '');
  game.reviewer.recall(Kept.Root);
  const lesson = game.lessons[habitBetween(game, verdict.better, other)]?.name ?? null;
  return { reason, line: lineOf(game, advice.better), otherLine: lineOf(game, advice.other), lesson };
}
