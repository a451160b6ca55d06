// The position that a game's rules hold, as JSON and as text.
import { decide, type Game } from '../../core/kit/game.ts';
import { hasBit } from '../../core/machine/numbers.ts';
import { range } from '../../core/machine/sections.ts';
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

/** What the hard CPU would do, or null when no seat has a choice to make. */
export function hintOf(game: Game): string | null {
  const { referee } = game;
  return referee.toAct() < 0 ? null : actionText(referee, decide(game, Level.Hard, 0, 0));
}

export function positionText(game: Game, { toMove, chance, winners, scores, hint }: Position): string {
  const names = winners.map((seat) => game.seatNames[seat]);
  let status = `The game is over. ${names.length > 1 ? `${names.join(' and ')} tie` : `${names[0]} wins`}.`;
  if (toMove !== null) status = `${game.seatNames[toMove]} is to move${chance ? ', after chance has acted' : ''}.`;
  return [
    game.title,
    ...game.diagram(),
    `Scores: ${scores.map((score, seat) => `${game.seatNames[seat]} ${score}`).join(', ')}`,
    status,
    ...(hint === undefined ? [] : [`Hint: ${hint ?? 'none, since no seat has a choice to make'}`]),
  ].join('\n');
}
