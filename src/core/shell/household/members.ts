// The named players, and what is remembered of each. Place 0 is for guests, and has no name.
import { GAMES } from '../../games/list.ts';
import { madeLook } from '../../kit/faces/looks.ts';
import { LEVEL_GAP } from '../../kit/head-start-worths.ts';
import { type Line, newLine } from '../../machine/line.ts';
import { wrap } from '../../machine/numbers.ts';
import { wholeValues } from '../../machine/whole-values.ts';
import type { Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { newTries, type Tries } from './dailies.ts';
import { PERSON, type Setup } from './setup.ts';

export const MOST_MEMBERS = 12;
export const GUEST = 0;
export const NAME_LENGTH = 16;
/** As a save names each choice of edition. */
export const EDITION_KEYS: readonly string[] = ['classic', 'revised', 'revised-2'];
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

/** One player's past at one game. */
export interface Career {
  /** By edition, and then by Score. */
  readonly records: Int32Array;
  /** The challenges solved, and the lessons learnt, as bits. */
  solved: number;
  learnt: number;
  /** The step of head start that they last had. */
  headStart: number;
  readonly tries: Tries;
}

export interface Member {
  /** No two players ever have the same. A place that is free has 0. */
  id: number;
  readonly name: Line;
  face: number;
  rating: number;
  /** The games that the rating has come from. */
  rated: number;
  /** By place, how often this player has finished ahead of that one. */
  readonly beaten: Int32Array;
  /** By game. */
  readonly careers: readonly Career[];
}

export type Members = readonly Member[];

export function levelRating(level: Level): number {
  return 400 + level * LEVEL_GAP;
}

export const FIRST_RATING = levelRating(Level.Normal) - (LEVEL_GAP >> 1);

export function newMember(): Member {
  return {
    id: 0,
    name: newLine(NAME_LENGTH),
    face: madeLook(0),
    rating: FIRST_RATING,
    rated: 0,
    beaten: new Int32Array(MOST_MEMBERS + 1),
    careers: GAMES.map(() => ({
      records: new Int32Array(EDITION_KEYS.length * Score.Count),
      solved: 0,
      learnt: 0,
      headStart: 0,
      tries: newTries(),
    })),
  };
}

export const { copy: copyMember } = wholeValues(newMember());

export function countUp(counts: Int32Array, at: number): void {
  counts[at] = Math.min(counts[at] + 1, LARGEST_COUNT);
}

export function isNamed(members: Members, place: number): boolean {
  return members[place].id > 0;
}

/** GUEST for an id of 0, and NONE for one who has been removed. */
export function placeOf(members: Members, id: number): number {
  return members.findIndex((member) => member.id === id);
}

/** The place of the named player in a seat. For anyone else it is GUEST. */
export function placeIn(members: Members, setup: Setup, seat: Seat): number {
  return setup.players[seat] === PERSON ? Math.max(placeOf(members, setup.tags[seat]), GUEST) : GUEST;
}

/** Goes round the guest and the named players. */
export function nextPlace(members: Members, place: number, step: number): number {
  do place = wrap(place + step, members.length);
  while (place !== GUEST && !isNamed(members, place));
  return place;
}

/** NONE if all are taken. */
export function freePlace(members: Members): number {
  return members.findIndex((member, place) => place !== GUEST && member.id === 0);
}

export function winsAmongPeople({ records }: Career): number {
  return records.reduce((wins, count, i) => (i % Score.Count === Score.WonAmongPeople ? wins + count : wins), 0);
}
