// The named players, and what is remembered of each. Place 0 is for guests, and has no name.
import { GAMES } from '../../games/list.ts';
import { LEVEL_GAP } from '../../kit/head-start-worths.ts';
import { type Line, newLine } from '../../machine/line.ts';
import { wrap } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import type { Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { PERSON, type Setup } from '../table/match.ts';

export const MOST_MEMBERS = 12;
export const GUEST = 0;
export const NAME_LENGTH = 16;
export const EDITIONS = 2;
/** Counts stop here, where they still fit on the screen. */
export const LARGEST_COUNT = 99999;

/** The numbers of a record, for one edition of one game. */
export enum Score {
  Played,
  Won,
  Best,
  /** Of the wins, those at a table of people only. */
  WonAmongPeople,
  Count,
}

export interface Member {
  /** No two players ever have the same. A place that is free has 0. */
  id: number;
  readonly name: Line;
  face: number;
  rating: number;
  /** The games that the rating has come from. */
  rated: number;
  /** By `recordAt`. */
  readonly records: Int32Array;
  /** By place, how often this player has finished ahead of that one. */
  readonly beaten: Int32Array;
  /** By game: the challenges solved, as bits; and in pairs, the last day whose deal was played and the score. */
  readonly solved: Int32Array;
  readonly dailies: Int32Array;
}

export function newMember(): Member {
  return {
    id: 0,
    name: newLine(NAME_LENGTH),
    face: 0,
    rating: 0,
    rated: 0,
    records: new Int32Array(GAMES.length * EDITIONS * Score.Count),
    beaten: new Int32Array(MOST_MEMBERS + 1),
    solved: new Int32Array(GAMES.length),
    dailies: new Int32Array(GAMES.length * 2),
  };
}

export const members: readonly Member[] = range(MOST_MEMBERS + 1).map(newMember);

/** `current` is the place of the player whose challenges are on show. */
export const household = { lastId: 0, current: GUEST };

export function levelRating(level: Level): number {
  return 400 + level * LEVEL_GAP;
}

export const FIRST_RATING = levelRating(Level.Normal) - (LEVEL_GAP >> 1);

export function recordAt(game: number, edition: number): number {
  return (game * EDITIONS + edition) * Score.Count;
}

export function isNamed(place: number): boolean {
  return members[place].id > 0;
}

/** GUEST for one who has been removed. */
export function placeOf(id: number): number {
  return Math.max(
    members.findIndex((member) => member.id === id),
    GUEST,
  );
}

/** The place of whoever is in a seat. A CPU's is GUEST too. */
export function placeIn(setup: Setup, seat: Seat): number {
  return setup.players[seat] === PERSON ? placeOf(setup.tags[seat]) : GUEST;
}

/** Goes round the guest and the named players. */
export function nextPlace(place: number, step: number): number {
  do place = wrap(place + step, members.length);
  while (place !== GUEST && !isNamed(place));
  return place;
}

/** NONE if all are taken. */
export function freePlace(): number {
  return members.findIndex((member, place) => place !== GUEST && member.id === 0);
}

export function clearMember(place: number): void {
  const member = members[place];
  member.id = member.face = member.rated = member.name.length = 0;
  member.rating = FIRST_RATING;
  member.records.fill(0);
  member.beaten.fill(0);
  member.solved.fill(0);
  member.dailies.fill(0);
  for (const other of members) other.beaten[place] = 0;
  if (household.current === place) household.current = GUEST;
}

export function resetHousehold(): void {
  for (const place of members.keys()) clearMember(place);
  household.lastId = 0;
}
