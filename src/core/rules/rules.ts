// What every game's rules provide. Search, undo, hints, records, saves and the shared tests know nothing else.
import { NONE } from '../machine/numbers.ts';
import { below, type Random } from '../machine/random.ts';
import type { Frozen } from '../machine/whole-values.ts';
import type { Action, Form } from './actions.ts';

/** From 0. */
export type Seat = number & { readonly kind?: 'seat' };

/** Besides a seat, `toAct` may give one of these. */
export const CHANCE = -2;
export const NOBODY = NONE;

export const MAX_SEATS = 6;
export const MAX_OPTIONS = 4;
/** A game is set up by a choice for each option, and from MAX_OPTIONS on, a head start for each seat. */
export const CHOICES = MAX_OPTIONS + MAX_SEATS;
/** The most actions that any position offers. */
export const MAX_ACTIONS = 5200;

/** What `refusal` gives for a legal action. */
export const LEGAL = '';

export interface Choice {
  /** As a record's header has it. */
  readonly value: string;
  readonly label: string;
  readonly help: string;
  /** It is there for what was stored, and the menu passes over it. */
  readonly isRetired?: boolean;
}

export interface Option {
  readonly key: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices: readonly Choice[];
  /** The choice that the menu offers at first, if that is another. */
  readonly offered?: number;
  /** Some releases lack it, so a record names it only where it is not the default. */
  readonly isAddition?: boolean;
}

/** What can be said of a game without a position. */
export interface Rulebook {
  readonly id: string;
  /** Saved matches name it. It rises when their actions would no longer mean the same: see docs/saves.md. */
  readonly revision: number;
  readonly options: readonly Option[];
  /** What each step of head start gives, from the first. */
  readonly headStarts: readonly string[];
  /** How each kind of action is written, by verb. */
  readonly forms: readonly Form[];
}

/** A position is a value of type `State`: a record of numbers, booleans, arrays and other such records. */
export interface Rules<State> extends Rulebook {
  /** Runs at build time only. */
  readonly create: () => State;
  /** `state` is as `create` made it. `choices` holds the number of the choice made for each option. */
  readonly start: (state: State, choices: Int32Array) => void;
  /** After `start`, for each seat that has one. The first step is 1. */
  readonly giveHeadStart?: (state: State, seat: Seat, step: number) => void;
  readonly seats: (state: Frozen<State>) => number;
  /** A seat, CHANCE, or NOBODY when the game is over. */
  readonly toAct: (state: Frozen<State>) => Seat;
  /** The seat whose turn it is, even while chance acts. */
  readonly turn: (state: Frozen<State>) => Seat;
  /** Writes the legal actions from `at` on, and returns the index after the last. A finished game has none. */
  readonly list: (state: Frozen<State>, actions: Int32Array, at: number) => number;
  /** How likely one of chance's actions is, against the others. Null if they are always even. */
  readonly weight: ((state: Frozen<State>, action: Action) => number) | null;
  /** The rule that forbids a well-formed action in an unfinished game, or LEGAL. */
  readonly refusal: (state: Frozen<State>, action: Action) => string;
  readonly apply: (state: State, action: Action) => void;
  readonly score: (state: Frozen<State>, seat: Seat) => number;
  /** Of two losers with equal scores, the one with more of this has finished ahead. */
  readonly tiebreak?: (state: Frozen<State>, seat: Seat) => number;
  /** The winning seats of a finished game, as bits. */
  readonly winners: (state: Frozen<State>) => number;
  /** Whether undo must stop at this action, because of what it showed. Null if it never must. */
  readonly reveals: ((action: Action) => boolean) | null;
  /** Replaces all that a seat, or NOBODY, cannot see with a guess that does not depend on it. Null without secrets. */
  readonly disguise: ((state: State, seat: Seat, random: Random) => void) | null;
}

export function playersOption(counts: readonly number[]): Option {
  const choices = counts.map((count) => ({
    value: `${count}`,
    label: `${count}`,
    help: 'How many take part, people and CPUs together.',
  }));
  return { key: 'players', label: 'Players', choices };
}

export const REVISED = 1;
export const REVISION = 'revision';

/**
 * A choice is a row of the game's terms: classic, and then each revision of the revised edition, of which the menu offers the last.
 * Each line says how that one differs from the others.
 */
export function editionOption(classic: string, ...revisions: string[]): Option {
  const revised = revisions.map((help, i): Choice => {
    const isRetired = i < revisions.length - 1;
    const value = i === 0 ? 'revised' : `revised ${REVISION}=${i + 1}`;
    return { value, label: isRetired ? `Revision ${i + 1}` : 'Revised', help, isRetired };
  });
  const choices = [{ value: 'classic', label: 'Classic', help: classic }, ...revised];
  return { key: 'edition', label: 'Edition', choices, offered: revisions.length, isAddition: true };
}

/** Puts what is on offer in the place of any choice that has been retired. */
export function renewChoices(options: readonly Option[], choices: Int32Array): void {
  for (const [i, option] of options.entries())
    if (option.choices[choices[i]].isRetired === true) choices[i] = option.offered ?? 0;
}

export function hasRetired(options: readonly Option[], choices: Int32Array): boolean {
  return options.some((option, i) => option.choices[choices[i]].isRetired === true);
}

/** NONE in a game with one edition. */
export function editionIndex(options: readonly Option[]): number {
  return options.findIndex(({ key }) => key === 'edition');
}

/** The seats, as bits, that share the highest `merit`. */
export function bestSeats(seats: number, merit: (seat: Seat) => number): number {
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

export function weightOf<State>(rules: Rules<State>, state: Frozen<State>, action: Action): number {
  return rules.weight === null ? 1 : rules.weight(state, action);
}

const offered = new Int32Array(MAX_ACTIONS);

/** By weight when chance is to act, and evenly for a seat. */
export function randomAction<State>(rules: Rules<State>, state: Frozen<State>, random: Random): Action {
  const count = rules.list(state, offered, 0);
  if (rules.weight === null || rules.toAct(state) !== CHANCE) return offered[below(random, count)];
  let total = 0;
  for (let i = 0; i < count; i++) total += rules.weight(state, offered[i]);
  let left = below(random, total);
  let chosen = 0;
  while (left >= rules.weight(state, offered[chosen])) left -= rules.weight(state, offered[chosen++]);
  return offered[chosen];
}

/** A variant is one choice of every option. */
export function countVariants(options: readonly Option[]): number {
  return options.reduce((count, option) => count * option.choices.length, 1);
}

export function variantOf(options: readonly Option[], choices: Int32Array): number {
  return options.reduce((variant, option, i) => variant * option.choices.length + choices[i], 0);
}

/** The reverse of `variantOf`, for one option. */
export function choiceOf(options: readonly Option[], variant: number, option: number): number {
  for (let i = options.length - 1; i > option; i--) variant = Math.floor(variant / options[i].choices.length);
  return variant % options[option].choices.length;
}
