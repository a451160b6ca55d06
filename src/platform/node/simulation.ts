// CPU players against each other.
import type { Game } from '../../core/games/game.ts';
import { countBits, hasBit } from '../../core/machine/numbers.ts';
import { reseed, scramble } from '../../core/machine/random.ts';
import { readChoices } from '../../core/search/reading.ts';
import { CHANCE, NOBODY, randomAction, type Rules } from '../../core/search/rules.ts';
import { Level } from '../../core/search/task.ts';
import { decide } from '../../core/search/thinker.ts';
import { InputError } from './files.ts';

/** Chooses an action for the seat to act. */
export type Player = (seed: number, count: number) => number;

export const LEVELS: Record<string, Level> = {
  random: Level.Random,
  easy: Level.Easy,
  normal: Level.Normal,
  hard: Level.Hard,
};

export function cpuPlayer({ rules, cpu }: Game, level: Level): Player {
  return (seed, count) => decide(rules, cpu, level, seed, count);
}

/** The options in `words`, with the number of players set to `seats`. */
export function choicesFor(rules: Rules, words: readonly string[], seats: number): Int32Array {
  const counts = rules.options.find(({ key }) => key === 'players')?.choices.map(({ value }) => Number(value));
  const stated = words.some((word) => word.startsWith('players='));
  const choices = readChoices(rules, counts?.includes(seats) && !stated ? [...words, `players=${seats}`] : words);
  rules.start(choices);
  if (rules.seats() === seats) return choices;
  const wanted = counts && !stated ? `${Math.min(...counts)} to ${Math.max(...counts)}` : rules.seats();
  throw new InputError(`--seats names ${seats}, but this game of ${rules.id} is for ${wanted}.`);
}

/** Plays to the end, and returns the actions. `watch` sees each one just before it is applied. */
export function playOut(
  rules: Rules,
  choices: Int32Array,
  players: readonly Player[],
  seed: number,
  watch?: (action: number) => void,
): number[] {
  const dice = { counter: 0 };
  const actions: number[] = [];
  let chances = 0;
  rules.start(choices);
  for (let actor = rules.toAct(); actor !== NOBODY; actor = rules.toAct()) {
    if (actor === CHANCE) reseed(dice, seed, chances++);
    const action = actor === CHANCE ? randomAction(rules, dice) : players[actor](seed, actions.length);
    watch?.(action);
    rules.apply(action);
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
  rules: Rules,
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
      rules,
      choices,
      seated.map((player) => players[player]),
      seedOfGame(seed, game),
    );
    const tied = countBits(rules.winners()) > 1;
    if (tied) ties++;
    actionCount += actions.length;
    seated.forEach((player, seat) => {
      scores[player] += rules.score(seat);
      if (!tied && hasBit(rules.winners(), seat)) wins[player]++;
    });
    afterGame?.(game, actions);
  }
  return { games, ties, meanActions: actionCount / games, wins, meanScores: scores.map((total) => total / games) };
}
