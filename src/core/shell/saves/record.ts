// A match as a record that `replay` reads, written a part at a time from a copy of its own.
import { say } from '../../machine/line.ts';
import { sayAction } from '../../search/notation.ts';
import type { Rules } from '../../search/rules.ts';
import { beginMatch, newMatch, type Match } from '../table/match.ts';
import { outgoing } from './space.ts';
import { newStream, openStream, putLine } from './stream.ts';

export const recordText = newStream();
const copy = newMatch();
let written = 0;

export function copyForRecord(match: Match): void {
  beginMatch(copy, match.setup, match.seed);
  for (let i = 0; i < match.count; i++) copy.actions[i] = match.actions[i];
  copy.count = match.count;
}

export function beginRecord(rules: Rules): void {
  openStream(recordText, outgoing, 0, outgoing.length);
  written = 0;
  say`${rules.id}`;
  for (let i = 0; i < rules.options.length; i++)
    say` ${rules.options[i].key}=${rules.options[i].choices[copy.setup.choices[i]].value}`;
  putLine(recordText, say`\n`);
}

/** Adds up to `count` actions, and says whether that was the last. */
export function continueRecord(rules: Rules, count: number): boolean {
  for (const end = Math.min(written + count, copy.count); written < end; written++) {
    sayAction(rules.forms, copy.actions[written]);
    putLine(recordText, say`\n`);
  }
  return written === copy.count;
}
