// The ladder of levels, and counting what happens in matches.
import type { Game } from '../src/core/kit/game.ts';
import { match, share } from '../training/matches.ts';
import { atLeast, row } from './table.ts';

export function ladder(game: Game, step: number): void {
  row('hard against random, %', share(match(game, ['hard', 'random'])), atLeast(95));
  for (const pair of ['hard normal', 'normal easy', 'easy random'])
    row(`${pair.replace(' ', ' against ')}, %`, share(match(game, pair.split(' '))), atLeast(step));
}

/** Counts things by number, to be read back as percentages of some whole. */
export class Tally {
  readonly counts: number[];

  constructor(size: number) {
    this.counts = Array<number>(size).fill(0);
  }

  add(item: number): void {
    this.counts[item]++;
  }

  percent(item: number): number {
    return (100 * this.counts[item]) / this.counts.reduce((sum, count) => sum + count);
  }

  rarest(from = 0): number {
    return Math.min(...this.counts.slice(from));
  }
}
