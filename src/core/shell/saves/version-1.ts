// Rewrites a save of version 1 as sections. It has its own copy of all that the version implied, which must never change.
import type { Line } from '../../machine/line.ts';
import {
  asKey,
  beginSection,
  endSection,
  LARGEST_NUMBER,
  newStream,
  openStream,
  putNumber,
  putNumberSection,
  putTextSection,
  reads,
  type Stream,
  takeNumber,
} from '../archive/stream.ts';
import { Condition, HEADER_SIZE } from './envelope.ts';

interface OldOption {
  readonly key: string;
  readonly values: readonly string[];
}

interface OldGame {
  readonly id: string;
  readonly prefix: string;
  readonly options: readonly OldOption[];
}

const OLD_GAMES: readonly OldGame[] = [
  'horror-vacui size=4|5',
  'storm-clouds players=2|3|4|5|6 edges=wall|open size=4|5',
  'shake-park players=1|2|3|4 variant=plain|tight',
  'six-sided-stout players=1|2|3|4',
  'apocalypse players=2|3|4|5 goal=points|conquest',
  'sword-and-planet players=2|3|4|5|6 initiative=resource|action',
].map((header) => {
  const [id, ...options] = header.split(' ');
  return {
    id,
    prefix: `${id}/`,
    options: options.map((option) => ({ key: option.split('=')[0], values: option.split('=')[1].split('|') })),
  };
});
const SETTINGS: readonly string[] = ['music', 'effects', 'animation', 'screen', 'rumble', 'controllers'];
const PLAYERS: readonly string[] = ['person', 'easy', 'normal', 'hard'];
const OPTIONS = 4;
const SEATS = 6;
const MOST_ACTIONS = 32768;

const old = newStream();
const id = newStream();

function copyNumber(out: Stream, key: Line): void {
  putNumberSection(out, key, takeNumber(old, LARGEST_NUMBER));
}

function copyNumbers(out: Stream, key: Line, count: number): void {
  const value = beginSection(out, key);
  for (let i = 0; i < count && !old.failed; i++) putNumber(out, takeNumber(old, LARGEST_NUMBER));
  endSection(out, value);
}

function copySetup(out: Stream, game: OldGame, prefix: string): void {
  for (const option of game.options)
    putTextSection(out, asKey`${prefix}option/${option.key}`, option.values[takeNumber(old, option.values.length - 1)]);
  for (let unused = game.options.length; unused < OPTIONS; unused++) takeNumber(old, 0);
  for (let seat = 0; seat < SEATS; seat++)
    putTextSection(out, asKey`${prefix}seat/${seat}`, PLAYERS[takeNumber(old, PLAYERS.length - 1)]);
}

function copyGame(out: Stream, game: OldGame): void {
  copySetup(out, game, game.prefix);
  copyNumber(out, asKey`${game.id}/tutored`);
  for (const player of PLAYERS) copyNumbers(out, asKey`${game.id}/results/${player}`, 3);
  if (takeNumber(old, 1) === 0) return;
  const match = beginSection(out, asKey`${game.id}/match`);
  putNumberSection(out, asKey`revision`, 1);
  copySetup(out, game, '');
  copyNumber(out, asKey`seed`);
  copyNumber(out, asKey`helped`);
  copyNumbers(out, asKey`actions`, takeNumber(old, MOST_ACTIONS));
  endSection(out, match);
}

function takeGame(): OldGame | null {
  const length = takeNumber(old, Math.min(127, old.end - old.at - 1));
  openStream(id, old.bytes, old.at, old.at + length);
  old.at += length;
  for (const game of OLD_GAMES) if (reads(id, asKey`${game.id}`)) return game;
  return null;
}

export function translateVersion1(bytes: Uint8Array, end: number, out: Stream): Condition {
  openStream(old, bytes, HEADER_SIZE, end);
  for (const setting of SETTINGS) copyNumber(out, asKey`setting/${setting}`);
  copyNumber(out, asKey`records`);
  while (old.at < end && !old.failed) {
    const game = takeGame();
    // Another build may have had more games, whose options we could not name.
    if (game === null) return old.failed ? Condition.Damaged : Condition.Newer;
    copyGame(out, game);
  }
  return old.failed ? Condition.Damaged : Condition.Good;
}
