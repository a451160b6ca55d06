// What a run of games comes to. The order in which they are added makes no difference.
import type { Game } from '../../core/kit/game.ts';
import { countBits, lowestBit } from '../../core/machine/numbers.ts';
import { range } from '../../core/machine/sections.ts';

export interface Outcome {
  /** Which game of the run it was, and so who sat where. */
  readonly index: number;
  readonly actions: number;
  readonly scores: number[];
  readonly winners: number;
  readonly ending: string;
}

export interface Summary {
  games: number;
  ties: number;
  meanActions: number;
  /** Sole wins. These and the scores are in the order of the players, wherever they sat. */
  wins: number[];
  meanScores: number[];
  seatWins: number[];
  endings: Record<string, number>;
}

/** Of the game that has just ended. */
export function outcomeOf({ referee, ending }: Game, index: number, actions: readonly number[]): Outcome {
  const scores = range(referee.seats()).map(referee.score);
  return { index, actions: actions.length, scores, winners: referee.winners(), ending: ending() };
}

export class Totals {
  games = 0;
  private ties = 0;
  private actions = 0;
  private readonly wins: number[];
  private readonly seatWins: number[];
  private readonly scores: number[];
  private readonly endings = new Map<string, number>();

  constructor(seats: number) {
    [this.wins, this.seatWins, this.scores] = range(3).map(() => Array<number>(seats).fill(0));
  }

  add({ index, actions, scores, winners, ending }: Outcome): void {
    const playerAt = (seat: number): number => (seat + index) % scores.length;
    this.games++;
    this.actions += actions;
    this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1);
    scores.forEach((score, seat) => (this.scores[playerAt(seat)] += score));
    if (countBits(winners) > 1) this.ties++;
    else {
      this.wins[playerAt(lowestBit(winners))]++;
      this.seatWins[lowestBit(winners)]++;
    }
  }

  summary(): Summary {
    const { games, ties, wins, seatWins } = this;
    const meanScores = this.scores.map((total) => total / games);
    const endings = Object.fromEntries([...this.endings].sort(([a], [b]) => (a < b ? -1 : 1)));
    return { games, ties, meanActions: this.actions / games, wins, meanScores, seatWins, endings };
  }
}
