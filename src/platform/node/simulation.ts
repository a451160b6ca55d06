// CPU players against each other.
import { decide, type Game } from '../../core/kit/game.ts';
import { reseed, scramble } from '../../core/machine/random.ts';
import { range } from '../../core/machine/sections.ts';
import { readChoices } from '../../core/rules/reading.ts';
import type { Referee } from '../../core/rules/referee.ts';
import { CHANCE, CHOICES, MAX_OPTIONS, NOBODY } from '../../core/rules/rules.ts';
import { Level } from '../../core/search/task.ts';
import { InputError } from './files.ts';
import { outcomeOf, type Summary, Totals } from './totals.ts';

/** How a game has come to its position. Each game has one of its own. */
export interface Past {
  readonly choices: Int32Array;
  readonly actions: readonly number[];
}

/** Chooses an action for the seat to act. */
export type Player = (seed: number, count: number, past: Past) => number;

export const LEVELS: Record<string, Level> = {
  random: Level.Random,
  easy: Level.Easy,
  normal: Level.Normal,
  hard: Level.Hard,
  master: Level.Master,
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
  const past = { choices, actions: [] as number[] };
  const game = decisions(referee, choices, seed, (action) => {
    watch?.(action);
    past.actions.push(action);
  });
  let step = game.next();
  while (step.done !== true) step = game.next(players[referee.toAct()](seed, step.value, past));
  return step.value;
}

export function seedOfGame(seed: number, index: number): number {
  return scramble(scramble(seed) ^ index);
}

/** Each game moves every player on by one seat. */
export function seated<T>(players: readonly T[], index: number): T[] {
  return players.map((_, seat) => players[(seat + index) % players.length]);
}

/** A head start goes round the seats with its player. */
export function choicesOfGame(choices: ArrayLike<number>, seats: number, index: number): Int32Array {
  const all = Int32Array.from(range(CHOICES), (i) => choices[i] ?? 0);
  all.set(seated([...all.subarray(MAX_OPTIONS, MAX_OPTIONS + seats)], index), MAX_OPTIONS);
  return all;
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
    const actions = playOut(
      game.referee,
      choicesOfGame(choices, players.length, index),
      seated(players, index),
      seedOfGame(seed, index),
    );
    totals.add(outcomeOf(game, index, actions));
    afterGame?.(index, actions);
  }
  return totals.summary();
}
