// Today's deal: the same for everyone, and counted only at a player's first try.
import { GAMES } from '../../games/list.ts';
import { line, type Line, say } from '../../machine/line.ts';
import { NONE, wrap } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import { SEATS } from './setup.ts';

export const KEPT_DAYS = 16;

/** The latest deals that a player has begun, latest first. A day is a date such as 20061119, or 0. */
export interface Tries {
  readonly days: Int32Array;
  /** NONE for a try that is unfinished, or was helped. */
  readonly scores: Int32Array;
}

export function newTries(): Tries {
  return { days: new Int32Array(KEPT_DAYS), scores: new Int32Array(KEPT_DAYS).fill(NONE) };
}

/** By game, whether it can be played alone, with luck. */
export const HAS_DAILY = GAMES.map(({ luck }, game) => SEATS[game][0] === 1 && luck !== undefined);

export function dailySeed(game: number, day: number): number {
  return scramble(scramble(day) ^ game);
}

export function hasTried({ days }: Tries, day: number): boolean {
  return days.includes(day);
}

/** A day that has been tried stays as it is. */
export function beginTry(tries: Tries, day: number): void {
  if (hasTried(tries, day)) return;
  tries.days.copyWithin(1, 0);
  tries.scores.copyWithin(1, 0);
  [tries.days[0], tries.scores[0]] = [day, NONE];
}

/** A day that has a score keeps it. */
export function scoreTry(tries: Tries, day: number, score: number): void {
  beginTry(tries, day);
  if (scoreOn(tries, day) === NONE) tries.scores[tries.days.indexOf(day)] = Math.max(score, 0);
}

/** NONE if there is none. */
export function scoreOn({ days, scores }: Tries, day: number): number {
  return scores[days.indexOf(day)] ?? NONE;
}

const MONTHS: readonly string[] = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function sayDay(day: number): Line {
  return day === 0
    ? line
    : say`${day % 100} ${MONTHS[wrap((Math.trunc(day / 100) % 100) - 1, 12)]} ${Math.trunc(day / 10000)}`;
}
