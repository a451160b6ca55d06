// CPU players against each other.
import { decide, type Game } from '../../core/kit/game.ts';
import { reseed, scramble } from '../../core/machine/random.ts';
import { readChoices } from '../../core/rules/reading.ts';
import type { Referee } from '../../core/rules/referee.ts';
import { CHANCE, NOBODY } from '../../core/rules/rules.ts';
import { Level } from '../../core/search/task.ts';
import { InputError } from './files.ts';
import { outcomeOf, Totals, type Summary } from './totals.ts';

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

/** Plays chance, and yields the number of actions so far whenever a seat must choose. Returns all the actions. */
export function* decisions(
  referee: Referee,
  choices: Int32Array,
  seed: number,
  watch?: (action: number) => void,
): Generator<number, number[], number> {
  const dice = { counter: 0 };
  const actions: number[] = [];
  let chances = 0;
  referee.start(choices);
  for (let actor = referee.toAct(); actor !== NOBODY; actor = referee.toAct()) {
    if (actor === CHANCE) reseed(dice, seed, chances++);
    const action = actor === CHANCE ? referee.randomAction(dice) : yield actions.length;
    watch?.(action);
    referee.apply(action);
    actions.push(action);
  }
  return actions;
}

/** Plays to the end, and returns the actions. `watch` sees each one just before it is applied. */
export function playOut(
  referee: Referee,
  choices: Int32Array,
  players: readonly Player[],
  seed: number,
  watch?: (action: number) => void,
): number[] {
  const game = decisions(referee, choices, seed, watch);
  let step = game.next();
  while (step.done !== true) step = game.next(players[referee.toAct()](seed, step.value));
  return step.value;
}

export function seedOfGame(seed: number, index: number): number {
  return scramble(scramble(seed) ^ index);
}

/** Each game moves every player on by one seat. */
export function seated<T>(players: readonly T[], index: number): T[] {
  return players.map((_, seat) => players[(seat + index) % players.length]);
}

/** `afterGame` sees each final position. */
export function simulate(
  game: Game,
  choices: Int32Array,
  players: readonly Player[],
  games: number,
  seed: number,
  afterGame?: (index: number, actions: number[]) => void,
): Summary {
  const totals = new Totals(players.length);
  for (let index = 0; index < games; index++) {
    const actions = playOut(game.referee, choices, seated(players, index), seedOfGame(seed, index));
    totals.add(outcomeOf(game, index, actions));
    afterGame?.(index, actions);
  }
  return totals.summary();
}
