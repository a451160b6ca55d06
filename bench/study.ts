// What a run of revised games shows, beyond who won.
import type { Game } from '../src/core/kit/game.ts';
import { countBits } from '../src/core/machine/numbers.ts';
import { bestSeats } from '../src/core/rules/rules.ts';
import { choicesFor, type Player } from '../src/platform/node/simulation.ts';
import type { Summary } from '../src/platform/node/totals.ts';
import { match } from '../training/matches.ts';

export interface Study extends Summary {
  /** The most wins of any seat, against an even share. */
  readonly bestSeat: number;
  /** In per cent of the games that had a sole leader in score after half their actions. */
  readonly halfwayLeaderWins: number;
}

/** Called with the position before each action of a game in turn, and how far through the game that is, from 0 to 1. */
export type Watcher = (action: number, through: number) => void;

export const percent = (part: number, whole: number): number => (100 * part) / whole;

/** `watch` is called at the end of each game, with its winners. The game is then played again for the watcher that it makes. */
export function study(
  game: Game,
  seats: (string | Player)[],
  { options = [], games, watch }: { options?: string[]; games?: number; watch?: (winners: number) => Watcher } = {},
): Study {
  const { referee } = game;
  const revised = ['edition=revised', ...options];
  const choices = choicesFor(referee, revised, seats.length);
  let [led, held] = [0, 0];
  const after = (actions: number[]): void => {
    const winners = referee.winners();
    const watcher = watch?.(winners);
    referee.start(choices);
    for (const [i, action] of actions.entries()) {
      const leaders = i === actions.length >> 1 ? bestSeats(seats.length, referee.score) : 0;
      if (countBits(leaders) === 1) [led, held] = [led + 1, held + Number(leaders === winners)];
      watcher?.(action, i / actions.length);
      referee.apply(action);
    }
  };
  const summary = match(game, seats, { options: revised, games, after });
  const bestSeat = (Math.max(...summary.seatWins) * seats.length) / summary.games;
  return { ...summary, bestSeat, halfwayLeaderWins: percent(held, led) };
}
