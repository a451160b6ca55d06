// The chances that the coach gave through a game, beside how it came out.
import type { Game } from '../src/core/kit/game.ts';
import { countBits, hasBit, NONE } from '../src/core/machine/numbers.ts';
import { range } from '../src/core/machine/sections.ts';
import { MAX_SEATS } from '../src/core/rules/rules.ts';
import { CERTAIN } from '../src/core/search/judge.ts';

/** Both are by seat, from 0 to 1. A tie is shared. */
export interface Forecast {
  readonly rated: readonly number[];
  readonly won: readonly number[];
}

/** One for the position before each action. The referee must hold the finished game. */
export function forecastsOf({ referee, reviewer }: Game, choices: Int32Array, actions: readonly number[]): Forecast[] {
  const [seats, winners] = [range(referee.seats()), referee.winners()];
  const won = seats.map((seat) => Number(hasBit(winners, seat)) / countBits(winners));
  const chances = new Int32Array(MAX_SEATS);
  reviewer.start(choices);
  return actions.map((action) => {
    reviewer.forecast(NONE, chances);
    reviewer.apply(action);
    return { rated: seats.map((seat) => chances[seat] / CERTAIN), won };
  });
}

/** On Horror Vacui's small board a clear lead is rare, so it takes more games to see as many. */
export function duelsFor(variant: string, usual: number): number {
  return variant === 'size=4' ? usual * 3 : usual;
}
