// What every game's rules provide. Search, undo, hints, records, saves and the shared tests know nothing else.
import { NONE } from '../machine/numbers.ts';
import { below, type Random } from '../machine/random.ts';
import { isWellFormed, type Form } from './notation.ts';

/** Besides a seat, `toAct` may give one of these. */
export const CHANCE = -2;
export const NOBODY = NONE;

export const MAX_SEATS = 6;
export const MAX_OPTIONS = 4;
/** The most actions that any position offers. */
export const MAX_ACTIONS = 5200;
/** The most words that any game's state packs into. */
export const MAX_STATE_WORDS = 1536;

/** What `refusal` gives for a legal action. */
export const LEGAL = '';

export interface Choice {
  /** As a record's header has it. */
  readonly value: string;
  readonly label: string;
  readonly help: string;
}

export interface Option {
  readonly key: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices: readonly Choice[];
}

/** Each game keeps one position, in a record of its own. These functions work on it. */
export interface Rules {
  readonly id: string;
  /** Saved matches name it. It rises when their actions would no longer mean the same: see docs/saves.md. */
  readonly revision: number;
  readonly options: readonly Option[];
  /** How each kind of action is written, by verb. */
  readonly forms: readonly Form[];
  /** `choices` holds the number of the choice made for each option. */
  readonly start: (choices: Int32Array) => void;
  readonly seats: () => number;
  /** A seat, CHANCE, or NOBODY when the game is over. */
  readonly toAct: () => number;
  /** The seat whose turn it is, even while chance acts. */
  readonly turn: () => number;
  /** Writes the legal actions from `at` on, and returns the index after the last. */
  readonly list: (actions: Int32Array, at: number) => number;
  /** How likely one of chance's actions is, against the others. */
  readonly weight: (action: number) => number;
  /** The rule that forbids a well-formed action in an unfinished game, or LEGAL. */
  readonly refusal: (action: number) => string;
  readonly apply: (action: number) => void;
  readonly score: (seat: number) => number;
  /** The winning seats of a finished game, as bits. */
  readonly winners: () => number;
  /** These return the index after the last word. */
  readonly save: (words: Int32Array, at: number) => number;
  readonly load: (words: Int32Array, at: number) => number;
  /** Whether undo must stop at this action, just applied, because of what it showed. */
  readonly reveals: (action: number) => boolean;
  /** Replaces all that a seat cannot see with a guess that does not depend on it. Null in a game without secrets. */
  readonly disguise: ((seat: number, random: Random) => void) | null;
}

export function playersOption(counts: readonly number[]): Option {
  const choices = counts.map((count) => ({
    value: `${count}`,
    label: `${count}`,
    help: 'How many take part, people and CPUs together.',
  }));
  return { key: 'players', label: 'Players', choices };
}

export function evenWeight(_action: number): number {
  return 1;
}

export function revealsNothing(_action: number): boolean {
  return false;
}

/** The seats, as bits, that share the highest `merit`. */
export function bestSeats(seats: number, merit: (seat: number) => number): number {
  let best = 0;
  let most = 0;
  for (let seat = 0; seat < seats; seat++) {
    const value = merit(seat);
    if (best === 0 || value > most) best = 0;
    else if (value < most) continue;
    best |= 1 << seat;
    most = value;
  }
  return best;
}

/** Like `rules.refusal`, but for any number at all in any position. */
export function refusalOf(rules: Rules, action: number): string {
  if (rules.toAct() === NOBODY) return 'The game is over.';
  return isWellFormed(rules.forms, action) ? rules.refusal(action) : 'There is no such action.';
}

const offered = new Int32Array(MAX_ACTIONS);

/** By weight when chance is to act, and evenly for a seat. */
export function randomAction(rules: Rules, random: Random): number {
  const count = rules.list(offered, 0);
  if (rules.toAct() !== CHANCE || rules.weight === evenWeight) return offered[below(random, count)];
  let total = 0;
  for (let i = 0; i < count; i++) total += rules.weight(offered[i]);
  let left = below(random, total);
  let chosen = 0;
  while (left >= rules.weight(offered[chosen])) left -= rules.weight(offered[chosen++]);
  return offered[chosen];
}
