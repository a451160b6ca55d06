// Seeded matches between players, with the seats rotated.
import type { Game } from '../src/core/kit/game.ts';
import { gaugeOf } from '../src/core/kit/head-start-worths.ts';
import { countBits, hasBit, wrap } from '../src/core/machine/numbers.ts';
import { MAX_OPTIONS } from '../src/core/rules/rules.ts';
import { choicesFor, LEVELS, type Player, simulate } from '../src/platform/node/simulation.ts';
import type { Summary } from '../src/platform/node/totals.ts';
import { nativePlayer } from './players.ts';

export const GAMES_A_MATCH = 400;
const SEED = 1;

interface Terms {
  readonly options?: string[];
  readonly games?: number;
  readonly seed?: number;
  /** The first player's step of head start. */
  readonly step?: number;
  /** Sees each final position. */
  readonly after?: (actions: number[]) => void;
}

/** A player is the name of a level, or a function. */
export function match(
  game: Game,
  seats: (string | Player)[],
  { options = [], games = GAMES_A_MATCH, seed = SEED, step, after }: Terms = {},
): Summary {
  const players = seats.map((seat) => (typeof seat === 'string' ? nativePlayer(game, LEVELS[seat]) : seat));
  const choices = choicesFor(game.referee, options, seats.length);
  if (step !== undefined) choices[MAX_OPTIONS] = step;
  return simulate(game, choices, players, games, seed, (_, actions) => after?.(actions));
}

/** The editions, or else the boards, as options. */
export function variantsOf({ referee: { options } }: Game): string[] {
  const { key, choices } = options[gaugeOf(options)];
  return choices.map(({ value }) => `${key}=${value}`);
}

/** The options that the menu offers. */
export function offeredOf({ referee: { options } }: Game): string {
  return options
    .flatMap(({ key, choices, offered }) => (offered === undefined ? [] : `${key}=${choices[offered].value}`))
    .join(' ');
}

/** The first player's share, with each tie divided among its winners. */
export function sharedWins(game: Game, seats: (string | Player)[], terms: Terms): number {
  let [won, played] = [0, 0];
  const after = (actions: number[]): void => {
    const winners = game.referee.winners();
    won += Number(hasBit(winners, wrap(-played++, seats.length))) / countBits(winners);
    terms.after?.(actions);
  };
  match(game, seats, { ...terms, after });
  return (100 * won) / played;
}

/** The first player's percentage, with ties as half. */
export function share({ wins, ties, games }: Summary): number {
  return (100 * (wins[0] + ties / 2)) / games;
}
