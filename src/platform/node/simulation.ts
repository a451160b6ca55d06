// CPU players against each other.
import { decide, type Game } from '../../core/kit/game.ts';
import { countBits, hasBit } from '../../core/machine/numbers.ts';
import { reseed, scramble } from '../../core/machine/random.ts';
import { readChoices } from '../../core/rules/reading.ts';
import type { Referee } from '../../core/rules/referee.ts';
import { CHANCE, NOBODY } from '../../core/rules/rules.ts';
import { Level } from '../../core/search/task.ts';
import { InputError } from './files.ts';

/** Chooses an action for the seat to act. */
export type Player = (seed: number, count: number) => number;

export const LEVELS: Record<string, Level> = {
  random: Level.Random,
  easy: Level.Easy,
  normal: Level.Normal,
  hard: Level.Hard,
};

export function cpuPlayer(game: Game, level: Level): Player {
  return (seed, count) => decide(game, level, seed, count);
}

/** The options in `words`, with the number of players set to `seats`. */
export function choicesFor(referee: Referee, words: readonly string[], seats: number): Int32Array {
  const counts = referee.options.find(({ key }) => key === 'players')?.choices.map(({ value }) => Number(value));
  const stated = /\bplayers ?=/.test(words.join(' '));
  const choices = readChoices(referee, counts?.includes(seats) && !stated ? [...words, `players=${seats}`] : words);
  referee.start(choices);
  if (referee.seats() === seats) return choices;
  const wanted = counts && !stated ? `${Math.min(...counts)} to ${Math.max(...counts)}` : referee.seats();
  throw new InputError(`--seats names ${seats}, but this game of ${referee.id} is for ${wanted}.`);
}

/** Plays to the end, and returns the actions. `watch` sees each one just before it is applied. */
export function playOut(
  referee: Referee,
  choices: Int32Array,
  players: readonly Player[],
  seed: number,
  watch?: (action: number) => void,
): number[] {
  const dice = { counter: 0 };
  const actions: number[] = [];
  let chances = 0;
  referee.start(choices);
  for (let actor = referee.toAct(); actor !== NOBODY; actor = referee.toAct()) {
    if (actor === CHANCE) reseed(dice, seed, chances++);
    const action = actor === CHANCE ? referee.randomAction(dice) : players[actor](seed, actions.length);
    watch?.(action);
    referee.apply(action);
    actions.push(action);
  }
  return actions;
}

function seedOfGame(seed: number, game: number): number {
  return scramble(scramble(seed) ^ game);
}

export interface Summary {
  games: number;
  ties: number;
  meanActions: number;
  /** Sole wins. These and the scores are in the order of the players, wherever they sat. */
  wins: number[];
  meanScores: number[];
}

/** Each game moves every player on by one seat. `afterGame` sees the final position. */
export function simulate(
  referee: Referee,
  choices: Int32Array,
  players: readonly Player[],
  games: number,
  seed: number,
  afterGame?: (game: number, actions: number[]) => void,
): Summary {
  const wins = players.map(() => 0);
  const scores = players.map(() => 0);
  let ties = 0;
  let actionCount = 0;
  for (let game = 0; game < games; game++) {
    const seated = players.map((_, seat) => (seat + game) % players.length);
    const actions = playOut(
      referee,
      choices,
      seated.map((player) => players[player]),
      seedOfGame(seed, game),
    );
    const tied = countBits(referee.winners()) > 1;
    if (tied) ties++;
    actionCount += actions.length;
    seated.forEach((player, seat) => {
      scores[player] += referee.score(seat);
      if (!tied && hasBit(referee.winners(), seat)) wins[player]++;
    });
    afterGame?.(game, actions);
  }
  return { games, ties, meanActions: actionCount / games, wins, meanScores: scores.map((total) => total / games) };
}
