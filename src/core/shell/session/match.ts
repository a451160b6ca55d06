// One playing of a game. Its position is never saved: it is found by applying the actions again.
import { MOST_LANES } from '../../kit/game.ts';
import { hasBit } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { type Referee, SPARE_SLOT } from '../../rules/referee.ts';
import type { Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { copySetup, newSetup, peopleIn, type Setup } from '../household/setup.ts';

export const MAX_HISTORY = 65536;
const EXTRAS_SIZE = 1024;
/** More than any one go at Shake Park or Stout can have. */
const MOST_PENDING = 64;

export interface Pending {
  readonly actions: Int32Array;
  count: number;
}

export interface Match {
  readonly setup: Setup;
  /** With the number of chance actions so far, this decides the next one. */
  seed: number;
  /** Seats, as bits: those that have had a hint or an undo, and those whose people have resigned. */
  helped: number;
  resigned: number;
  /** After an undo, the actions from `count` up to here are those that were taken back. */
  undoneTo: number;
  /** It was taken back from a fault, and has not been continued since. */
  hasFaulted: boolean;
  inProgress: boolean;
  /** It differs from what is kept of it. */
  isChanged: boolean;
  /** How many of its actions it began with. */
  start: number;
  /** For its occasion, and otherwise 0: the date whose deal it is, and one more than the number of its challenge. */
  day: number;
  challenge: number;
  count: number;
  readonly actions: Int32Array;
  /** By seat, where people play at once: what it has done in its go, until all are done and it joins `actions`. */
  readonly pending: readonly Pending[];
  /** The sections that a later release saved with it. */
  readonly extras: Uint8Array;
  extrasLength: number;
}

export function newMatch(): Match {
  return {
    setup: newSetup(),
    seed: 0,
    helped: 0,
    resigned: 0,
    undoneTo: 0,
    hasFaulted: false,
    inProgress: false,
    isChanged: false,
    start: 0,
    day: 0,
    challenge: 0,
    count: 0,
    actions: new Int32Array(MAX_HISTORY),
    pending: range(MOST_LANES).map(() => ({ actions: new Int32Array(MOST_PENDING), count: 0 })),
    extras: new Uint8Array(EXTRAS_SIZE),
    extrasLength: 0,
  };
}

/** Its set-up and the numbers in `actions` stay. */
export function clearMatch(match: Match): void {
  match.seed = match.helped = match.resigned = match.undoneTo = 0;
  match.start = match.day = match.challenge = match.count = match.extrasLength = 0;
  match.hasFaulted = match.inProgress = match.isChanged = false;
  dropPending(match);
}

export function dropPending({ pending }: Match): void {
  for (const go of pending) go.count = 0;
}

export function beginMatch(match: Match, setup: Setup, seed: number): void {
  copySetup(match.setup, setup);
  clearMatch(match);
  match.seed = seed;
  match.inProgress = match.isChanged = true;
}

/** A CPU plays on for someone who has resigned. */
export function playerAt({ setup, resigned }: Match, seat: Seat): number {
  return hasBit(resigned, seat) ? Level.Normal : setup.players[seat];
}

/** The people who have not resigned, as bits. */
export function peopleLeft(game: number, { setup, resigned }: Match): number {
  return peopleIn(game, setup) & ~resigned;
}

/** Whether every seat has acted. The referee is left as it was. */
export function isUnderWay(referee: Referee, { setup, actions, count }: Match): boolean {
  referee.keep(SPARE_SLOT);
  referee.start(setup.choices);
  let waiting = (1 << referee.seats()) - 1;
  for (let i = 0; i < count && waiting !== 0; i++) {
    if (referee.toAct() >= 0) waiting &= ~(1 << referee.toAct());
    referee.apply(actions[i]);
  }
  referee.recall(SPARE_SLOT);
  return waiting === 0;
}
