// One playing of a game. Its position is never saved: it is found by applying the actions again.
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { SPARE_SLOT } from '../../rules/referee.ts';
import { CHOICES, MAX_SEATS, type Option } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';

export const MAX_HISTORY = 65536;
const MARKS = SPARE_SLOT / 3;
const EXTRAS_SIZE = 1024;

/** A seat is played by a person, or by the CPU at a Level. */
export const PERSON = 0;
export const PLAYER_NAMES: readonly string[] = ['Person', 'Easy CPU', 'Normal CPU', 'Hard CPU', 'Master CPU'];
/** As a save has them. */
export const PLAYER_KEYS: readonly string[] = ['person', 'easy', 'normal', 'hard', 'master'];

export const NUMBERED = 1 << 20;

export interface Setup {
  readonly choices: Int32Array;
  readonly players: Int32Array;
  /** Who exactly: a named player's id, NUMBERED plus a place among the guests or the CPUs of a level, or 0 for anyone. */
  readonly tags: Int32Array;
}

/** How far a match has come. */
export interface Progress {
  count: number;
  chances: number;
  /** How many actions would be left after an undo, or NONE if there can be none. */
  undoPoint: number;
}

interface Mark {
  /** With a count of 0, the mark is not in use. */
  readonly progress: Progress;
  /** Where the referee keeps its position. */
  readonly slot: number;
}

export interface Match {
  readonly setup: Setup;
  /** With the number of chance actions so far, this decides the next one. */
  seed: number;
  /** A hint or an undo was used, so it cannot set a best score. */
  helped: boolean;
  /** It began in the middle of a finished game, which has been counted already. */
  retried: boolean;
  /** It was taken back from a fault, and has not been continued since. */
  hasFaulted: boolean;
  inProgress: boolean;
  /** The date whose deal it is, or 0. */
  day: number;
  /** One more than the number of the challenge that it is, or 0. */
  challenge: number;
  count: number;
  readonly actions: Int32Array;
  readonly marks: readonly Mark[];
  /** The sections that a later release saved with it. */
  readonly extras: Uint8Array;
  extrasLength: number;
}

export function newSetup(): Setup {
  return { choices: new Int32Array(CHOICES), players: new Int32Array(MAX_SEATS), tags: new Int32Array(MAX_SEATS) };
}

export function newProgress(): Progress {
  return { count: 0, chances: 0, undoPoint: NONE };
}

/** A game's referee has room for the marks of three matches: its own (`which` is 0), the scratch match and the cup's. */
export function newMatch(which = 0): Match {
  return {
    setup: newSetup(),
    seed: 0,
    helped: false,
    retried: false,
    hasFaulted: false,
    inProgress: false,
    day: 0,
    challenge: 0,
    count: 0,
    actions: new Int32Array(MAX_HISTORY),
    marks: range(MARKS).map((mark) => ({ progress: newProgress(), slot: which * MARKS + mark })),
    extras: new Uint8Array(EXTRAS_SIZE),
    extrasLength: 0,
  };
}

/** Tutorials, demos and finished games use this, and leave the match in progress alone. */
export const scratchMatch = newMatch(1);

/** Keeps its first `count` actions. */
export function shorten(match: Match, count: number): void {
  match.count = count;
  for (const mark of match.marks) if (mark.progress.count > count) mark.progress.count = 0;
}

export function clearMatch(match: Match): void {
  match.seed = 0;
  match.helped = false;
  match.retried = false;
  match.hasFaulted = false;
  match.inProgress = false;
  match.day = 0;
  match.challenge = 0;
  match.extrasLength = 0;
  shorten(match, 0);
}

export function resetSetup(setup: Setup): void {
  setup.choices.fill(0);
  setup.players.fill(Level.Normal);
  setup.players[0] = PERSON;
  setup.tags.fill(0);
}

export function offerSetup(setup: Setup, options: readonly Option[]): void {
  resetSetup(setup);
  for (const [i, option] of options.entries()) setup.choices[i] = option.offered ?? 0;
}

export function beginMatch(match: Match, setup: Setup, seed: number): void {
  match.setup.choices.set(setup.choices);
  match.setup.players.set(setup.players);
  match.setup.tags.set(setup.tags);
  clearMatch(match);
  match.seed = seed;
  match.inProgress = true;
}

/** Makes `to` a match in progress that has the first `count` actions of `from`, and its dice. They may be the same. */
export function copyMatch(to: Match, from: Match, count: number): void {
  beginMatch(to, from.setup, from.seed);
  for (let i = 0; i < count; i++) to.actions[i] = from.actions[i];
  to.count = count;
}
