// Each player's own mistakes, kept as puzzles. One is a match that ends with the mistake, and its day is when it was last seen.
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import type { Referee } from '../../rules/referee.ts';
import type { Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { NUMBERED, PERSON } from '../household/setup.ts';
import { beginMatch, type Match } from '../session/match.ts';
import { dropMatch, fetchMatch, hasMatch, keepMatch, newSlot, type Slot, spareMatch } from './matches.ts';
import { hasRoomForLastGames, LONGEST_LAST } from './room.ts';

/** For each player and game. While all are taken, no more are kept. */
export const MISTAKES: readonly Slot[] = range(5).map((place) => newSlot(`mistake-${place + 1}`, true));

/** Numbered guests share the guest's. */
export function ownerIn({ setup }: Match, seat: Seat): number {
  return setup.tags[seat] < NUMBERED ? setup.tags[seat] : 0;
}

function isKeptAlready(referee: Referee, match: Match, owner: number, at: number): boolean {
  return MISTAKES.some(
    (slot) =>
      fetchMatch(referee, slot, owner, spareMatch, false) && spareMatch.seed === match.seed && spareMatch.start === at,
  );
}

/** Keeps a person's action of a match, unless it is kept already or there is no room. Says whether it did. */
export function keepMistake(referee: Referee, match: Match, seat: Seat, at: number, today: number): boolean {
  const owner = ownerIn(match, seat);
  const slot = MISTAKES.find((free) => !hasMatch(referee, free, owner));
  if (slot === undefined || at >= LONGEST_LAST || !hasRoomForLastGames() || isKeptAlready(referee, match, owner, at))
    return false;
  beginMatch(spareMatch, match.setup, match.seed);
  const { setup } = spareMatch;
  for (const [other, player] of setup.players.entries())
    if (player === PERSON && other !== seat) [setup.players[other], setup.tags[other]] = [Level.Normal, 0];
  [setup.tags[seat], setup.tutored] = [owner, 0];
  for (; spareMatch.count <= at; spareMatch.count++)
    spareMatch.actions[spareMatch.count] = match.actions[spareMatch.count];
  [spareMatch.start, spareMatch.day] = [at, today];
  return keepMatch(referee, slot, spareMatch);
}

/** One comes back on any other day. Where the date is not known, it is always there. */
function isDue(referee: Referee, slot: Slot, owner: number, today: number): boolean {
  return fetchMatch(referee, slot, owner, spareMatch, false) && (today === 0 || spareMatch.day !== today);
}

export function countMistakes(referee: Referee, owner: number): number {
  return MISTAKES.reduce((count, slot) => count + Number(hasMatch(referee, slot, owner)), 0);
}

export function countDue(referee: Referee, owner: number, today: number): number {
  return MISTAKES.reduce((count, slot) => count + Number(isDue(referee, slot, owner, today)), 0);
}

/** The place of the first that is due, after the place `last`; or NONE. */
export function nextDue(referee: Referee, owner: number, today: number, last = NONE): number {
  return MISTAKES.findIndex((slot, place) => place > last && isDue(referee, slot, owner, today));
}

export function postponeMistake(referee: Referee, slot: Slot, owner: number, today: number): void {
  if (!fetchMatch(referee, slot, owner, spareMatch)) return;
  spareMatch.day = today;
  keepMatch(referee, slot, spareMatch);
}

export function dropMistakes(referee: Referee, owner: number): void {
  for (const slot of MISTAKES) dropMatch(referee, slot, owner);
}
