// A match as a record that `replay` reads, written a part at a time from a copy of its own.
import { say } from '../../machine/line.ts';
import { hasHeadStart, HEAD_START, sayHeadStarts } from '../../rules/head-starts.ts';
import { sayAction } from '../../rules/notation.ts';
import type { Referee } from '../../rules/referee.ts';
import { copyMatch, type Match, newMatch } from '../table/match.ts';
import { outgoing } from './space.ts';
import { newStream, openStream, putLine } from './stream.ts';

export const recordText = newStream();
const copy = newMatch();
let written = 0;

export function copyForRecord(match: Match): void {
  copyMatch(copy, match, match.count);
}

export function beginRecord(referee: Referee): void {
  openStream(recordText, outgoing, 0, outgoing.length);
  written = 0;
  say`${referee.id}`;
  for (let i = 0; i < referee.options.length; i++)
    say` ${referee.options[i].key}=${referee.options[i].choices[copy.setup.choices[i]].value}`;
  if (hasHeadStart(copy.setup.choices)) {
    say` ${HEAD_START}=`;
    sayHeadStarts(copy.setup.choices);
  }
  putLine(recordText, say`\n`);
}

/** Adds up to `count` actions, and says whether that was the last. */
export function continueRecord(referee: Referee, count: number): boolean {
  for (const end = Math.min(written + count, copy.count); written < end; written++) {
    sayAction(referee.forms, copy.actions[written]);
    putLine(recordText, say`\n`);
  }
  return written === copy.count;
}
