// The position that a game's rules hold, as JSON and as text.
import type { Game } from '../../core/kit/game.ts';
import { hasBit } from '../../core/machine/numbers.ts';
import { range } from '../../core/machine/sections.ts';
import { CHANCE, NOBODY } from '../../core/rules/rules.ts';

export interface Position {
  readonly over: boolean;
  readonly toMove: number | null;
  /** The next action is a draw or a roll, in the turn of `toMove`. */
  readonly chance: boolean;
  readonly winners: number[];
  readonly scores: number[];
  hint?: string | null;
  reason?: string | null;
  line?: string[] | null;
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

export function positionText(game: Game, { toMove, chance, winners, scores, hint, reason, line }: Position): string {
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
    ...(line && line.length > 1 ? [`Line: ${line.join('; ')}`] : []),
  ].join('\n');
}
