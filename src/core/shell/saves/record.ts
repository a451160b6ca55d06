// A match as a record that `replay` reads, written a part at a time from a copy of its own.
import { type Line, newLine, say } from '../../machine/line.ts';
import { sayAction, sayHeader } from '../../rules/notation.ts';
import type { Referee } from '../../rules/referee.ts';
import { outgoing } from '../archive/space.ts';
import { newStream, openStream, putBytes, putLine, type Stream } from '../archive/stream.ts';
import { beginMatch, type Match, newMatch } from '../session/match.ts';

export interface GameRecord {
  /** Null unless it is waiting to be written. */
  referee: Referee | null;
  readonly match: Match;
  /** What follows the game's id in its file's name. */
  readonly tag: string;
  /** Comments, to follow the actions. */
  readonly notes: Stream;
  /** What became of it, in words. */
  readonly outcome: Line;
}

function newRecord(tag: string, notesSize: number): GameRecord {
  const notes = { bytes: new Uint8Array(notesSize), at: 0, end: notesSize, failed: false };
  return { referee: null, match: newMatch(), tag, notes, outcome: newLine(128) };
}

export const askedRecord = newRecord('', 0);
export const faultRecord = newRecord('-fault', 16 * 1024);

export const recordText = newStream();
let written = 0;

export function fillRecord(record: GameRecord, referee: Referee, match: Match): void {
  beginMatch(record.match, match.setup, match.seed);
  for (; record.match.count < match.count; record.match.count++)
    record.match.actions[record.match.count] = match.actions[record.match.count];
  openStream(record.notes, record.notes.bytes, 0, record.notes.bytes.length);
  record.outcome.length = 0;
  record.referee = referee;
}

export function beginRecord({ match }: GameRecord, referee: Referee): void {
  openStream(recordText, outgoing, 0, outgoing.length);
  written = 0;
  sayHeader(referee.id, referee.options, match.setup.choices);
  putLine(recordText, say`\n`);
}

/** Adds up to `count` actions, and says whether that was the last. */
export function continueRecord({ match, notes }: GameRecord, referee: Referee, count: number): boolean {
  for (const end = Math.min(written + count, match.count); written < end; written++) {
    sayAction(referee.forms, match.actions[written]);
    putLine(recordText, say`\n`);
  }
  if (written === match.count) putBytes(recordText, notes.bytes, 0, notes.at);
  return written === match.count;
}
