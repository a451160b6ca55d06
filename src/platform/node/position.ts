// The position that a game's rules hold, as JSON and as text.
import { decide, type Game } from '../../core/kit/game.ts';
import { newLine, takeLine } from '../../core/machine/line.ts';
import { hasBit } from '../../core/machine/numbers.ts';
import { range } from '../../core/machine/sections.ts';
import type { Action } from '../../core/rules/actions.ts';
import { actionText } from '../../core/rules/reading.ts';
import { CHANCE, NOBODY } from '../../core/rules/rules.ts';
import { Level } from '../../core/search/task.ts';

export interface Position {
  readonly over: boolean;
  readonly toMove: number | null;
  /** The next action is a draw or a roll, in the turn of `toMove`. */
  readonly chance: boolean;
  readonly winners: number[];
  readonly scores: number[];
  hint?: string | null;
  reason?: string | null;
}

/** With a `viewer`, it leaves out what that seat cannot see. */
export function positionOf({ referee, fields }: Game, viewer?: number): Position {
  const over = referee.toAct() === NOBODY;
  const seats = range(referee.seats());
  return {
    over,
    toMove: over ? null : referee.toAct() === CHANCE ? referee.turn() : referee.toAct(),
    chance: referee.toAct() === CHANCE,
    winners: over ? seats.filter((seat) => hasBit(referee.winners(), seat)) : [],
    scores: seats.map(referee.score),
    ...fields(viewer),
  };
}

/** What a level would do, and why; or nulls when no seat has a choice to make. */
export function hintOf(game: Game, level: Level): { hint: string | null; reason: string | null } {
  const { referee } = game;
  if (referee.toAct() < 0) return { hint: null, reason: null };
  const action = decide(game, level, 0, 0);
  return { hint: actionText(referee, action), reason: reasonFor(game, action) };
}

export function reasonFor(game: Game, action: Action): string {
  const reason = newLine(256);
  game.explain(reason, action);
  return takeLine(reason)
    .replaceAll('*', '')
    .replaceAll('●', ' gold')
    .replaceAll('♦', ' souls')
    .replaceAll('★', ' glory');
}

export function positionText(game: Game, { toMove, chance, winners, scores, hint, reason }: Position): string {
  const names = winners.map((seat) => game.sideNames[seat]);
  let status = `The game is over. ${names.length > 1 ? `${names.join(' and ')} tie` : `${names[0]} wins`}.`;
  if (toMove !== null) status = `${game.sideNames[toMove]} is to move${chance ? ', after chance has acted' : ''}.`;
  return [
    game.title,
    ...game.diagram(),
    `Scores: ${scores.map((score, seat) => `${game.sideNames[seat]} ${score}`).join(', ')}`,
    status,
    ...(hint === undefined ? [] : [`Hint: ${hint ?? 'none, since no seat has a choice to make'}`]),
    ...(reason ? [`Why: ${reason}`] : []),
  ].join('\n');
}
