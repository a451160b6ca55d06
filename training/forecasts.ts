// The chances that the coach gave through a game, beside how it came out.
import type { Game } from '../src/core/kit/game.ts';
import { countBits, hasBit } from '../src/core/machine/numbers.ts';
import { range } from '../src/core/machine/sections.ts';
import { beginChart, chart, chartAction } from '../src/core/search/chart.ts';
import { CERTAIN } from '../src/core/search/judge.ts';
import { offeredOf } from './matches.ts';

/** Both are by seat, from 0 to 1. A tie is shared. */
export interface Forecast {
  readonly rated: readonly number[];
  readonly won: readonly number[];
}

/** One for the position before each action. The referee must hold the finished game. */
export function forecastsOf({ referee, reviewer }: Game, choices: Int32Array, actions: readonly number[]): Forecast[] {
  const [seats, winners] = [range(referee.seats()), referee.winners()];
  const won = seats.map((seat) => Number(hasBit(winners, seat)) / countBits(winners));
  reviewer.start(choices);
  beginChart(reviewer, actions.length);
  return actions.map((action) => {
    const rated = seats.map((seat) => chart.closing[seat] / CERTAIN);
    chartAction(reviewer, action);
    return { rated, won };
  });
}

/** On Horror Vacui's small board a clear lead is rare, so it takes more games to see as many. */
export function duelsFor(variant: string, usual: number): number {
  return variant === 'size=4' ? usual * 3 : usual;
}

/** The tables of three or more whose chances have a curve, and the games that one seed plays at each. */
export function crowdsOf(game: Game, options: string): { players: number; games: number }[] {
  const counts =
    game.referee.options.find(({ key }) => key === 'players')?.choices.map(({ value }) => Number(value)) ?? [];
  if (options === offeredOf(game))
    return counts.filter((count) => count > 2).map((players) => ({ players, games: 500 }));
  return options === 'edition=classic' ? [{ players: 4, games: 300 }] : [];
}
