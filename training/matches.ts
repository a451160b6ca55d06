// Seeded matches between players, with the seats rotated.
import type { Game } from '../src/core/kit/game.ts';
import { gaugeOf } from '../src/core/kit/head-start-worths.ts';
import { choicesFor, LEVELS, type Player, simulate } from '../src/platform/node/simulation.ts';
import type { Summary } from '../src/platform/node/totals.ts';
import { nativePlayer } from './players.ts';

export const GAMES_A_MATCH = 400;
const SEED = 1;

interface Terms {
  readonly options?: string[];
  readonly games?: number;
  readonly seed?: number;
  /** Sees each final position. */
  readonly after?: (actions: number[]) => void;
}

/** A player is the name of a level, or a function. */
export function match(
  game: Game,
  seats: (string | Player)[],
  { options = [], games = GAMES_A_MATCH, seed = SEED, after }: Terms = {},
): Summary {
  const players = seats.map((seat) => (typeof seat === 'string' ? nativePlayer(game, LEVELS[seat]) : seat));
  return simulate(game, choicesFor(game.referee, options, seats.length), players, games, seed, (_, actions) =>
    after?.(actions),
  );
}

/** The editions, or else the boards, as options. */
export function variantsOf({ referee: { options } }: Game): string[] {
  const { key, choices } = options[gaugeOf(options)];
  return choices.map(({ value }) => `${key}=${value}`);
}

/** The first player's percentage, with ties as half. */
export function share({ wins, ties, games }: Summary): number {
  return (100 * (wins[0] + ties / 2)) / games;
}
