// The profile as bytes. One walk over it both writes and reads, so the two cannot drift apart.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import { LEGAL, MAX_OPTIONS, MAX_SEATS, refusalOf, type Rules } from '../../search/rules.ts';
import { MAX_HISTORY, PLAYER_NAMES, type Match, type Setup } from '../table/match.ts';
import { Condition, HEADER_SIZE } from './envelope.ts';
import { OPPONENTS, profile, SETTINGS, type Shelf } from './profile.ts';

const LARGEST_NUMBER = 0x3fffffff;
/** Statistics stop here, where they still fit on the screen. */
export const LARGEST_COUNT = 99999;
const NUMBER_SIZE = 5;
export const LARGEST_SAVE = 1024 + GAMES.length * (MAX_HISTORY * NUMBER_SIZE + 256);

interface Stream {
  bytes: Uint8Array;
  at: number;
  end: number;
  reading: boolean;
  failed: boolean;
}

const stream: Stream = { bytes: new Uint8Array(0), at: 0, end: 0, reading: false, failed: false };

function readNumber(most: number): number {
  let value = 0;
  for (let shift = 0; shift < NUMBER_SIZE * 7 && stream.at < stream.end; shift += 7) {
    const byte = stream.bytes[stream.at++];
    if (shift === 28 && byte > 3) break;
    value |= (byte & 127) << shift;
    if (byte >= 128) continue;
    if (value <= most) return value;
    break;
  }
  stream.failed = true;
  return 0;
}

/** Writes `value` and returns it, or reads one. What it returns is from 0 to `most`, even from a bad save. */
function number(value: number, most: number): number {
  if (stream.reading) return readNumber(most);
  let left = value;
  for (; left >= 128; left >>= 7) stream.bytes[stream.at++] = left | 128;
  stream.bytes[stream.at++] = left;
  return value;
}

function flag(value: boolean): boolean {
  return number(value ? 1 : 0, 1) === 1;
}

function walkSetup(setup: Setup, rules: Rules): void {
  for (let i = 0; i < MAX_OPTIONS; i++) {
    setup.choices[i] = number(setup.choices[i], i < rules.options.length ? rules.options[i].choices.length - 1 : 0);
  }
  for (let seat = 0; seat < MAX_SEATS; seat++)
    setup.players[seat] = number(setup.players[seat], PLAYER_NAMES.length - 1);
}

/** Reading plays the match through, so only a position that the rules can reach is ever loaded. */
function walkMatch(match: Match, rules: Rules): void {
  match.inProgress = flag(match.inProgress);
  if (!match.inProgress) return;
  walkSetup(match.setup, rules);
  match.seed = number(match.seed, LARGEST_NUMBER);
  match.helped = flag(match.helped);
  match.count = number(match.count, MAX_HISTORY);
  if (stream.reading) rules.start(match.setup.choices);
  for (let i = 0; i < match.count && !stream.failed; i++) {
    match.actions[i] = number(match.actions[i], LARGEST_NUMBER);
    if (!stream.reading) continue;
    if (refusalOf(rules, match.actions[i]) === LEGAL) rules.apply(match.actions[i]);
    else stream.failed = true;
  }
}

function walkShelf(shelf: Shelf, rules: Rules): void {
  walkSetup(shelf.setup, rules);
  shelf.tutored = flag(shelf.tutored);
  for (let i = 0; i < OPPONENTS; i++) {
    shelf.played[i] = number(shelf.played[i], LARGEST_COUNT);
    shelf.won[i] = number(shelf.won[i], shelf.played[i]);
    shelf.best[i] = number(shelf.best[i], LARGEST_COUNT);
  }
  walkMatch(shelf.match, rules);
}

/** Writes a game's id, or reads one and compares it. */
function walkId(id: string): boolean {
  if (number(id.length, 127) !== id.length) return false;
  for (let i = 0; i < id.length; i++) if (number(id.charCodeAt(i), 127) !== id.charCodeAt(i)) return false;
  return true;
}

function findGame(): number {
  const start = stream.at;
  for (let game = 0; game < GAMES.length; game++) {
    stream.at = start;
    if (walkId(GAMES[game].rules.id)) return game;
  }
  return NONE;
}

function walkSettings(bytes: Uint8Array, end: number, reading: boolean): void {
  stream.bytes = bytes;
  stream.at = HEADER_SIZE;
  stream.end = end;
  stream.reading = reading;
  stream.failed = false;
  for (let i = 0; i < SETTINGS.length; i++)
    profile.settings[i] = number(profile.settings[i], SETTINGS[i].values.length - 1);
  profile.records = number(profile.records, LARGEST_COUNT);
}

/** Returns where the contents end. */
export function writeContents(bytes: Uint8Array): number {
  walkSettings(bytes, bytes.length, false);
  for (let game = 0; game < GAMES.length; game++) {
    walkId(GAMES[game].rules.id);
    walkShelf(profile.shelves[game], GAMES[game].rules);
  }
  return stream.at;
}

/** Unless the result is Good, the profile is left half read and must be reset. */
export function readContents(bytes: Uint8Array, end: number): Condition {
  walkSettings(bytes, end, true);
  while (stream.at < end && !stream.failed) {
    const game = findGame();
    // A game that we lack was added by a later release.
    if (game === NONE) return stream.failed ? Condition.Damaged : Condition.Newer;
    walkShelf(profile.shelves[game], GAMES[game].rules);
  }
  return stream.failed ? Condition.Damaged : Condition.Good;
}
