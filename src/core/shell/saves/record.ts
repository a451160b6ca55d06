// A match as a record that `replay` reads.
import { line, say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { sayAction } from '../../search/notation.ts';
import type { Rules } from '../../search/rules.ts';
import type { Match } from '../table/match.ts';

/** Moves the line into `bytes` as ASCII. Returns where it ends, or NONE if it does not fit. */
export function putLine(bytes: Uint8Array, at: number): number {
  const length = line.length;
  line.length = 0;
  if (at === NONE || at + length > bytes.length) return NONE;
  for (let i = 0; i < length; i++) bytes[at + i] = line.units[i];
  return at + length;
}

/** Returns the record's length, or NONE if it does not fit. */
export function writeRecord(bytes: Uint8Array, rules: Rules, match: Match): number {
  say`${rules.id}`;
  for (let i = 0; i < rules.options.length; i++) {
    say` ${rules.options[i].key}=${rules.options[i].choices[match.setup.choices[i]].value}`;
  }
  say`\n`;
  let at = putLine(bytes, 0);
  for (let i = 0; i < match.count; i++) {
    sayAction(rules.forms, match.actions[i]);
    say`\n`;
    at = putLine(bytes, at);
  }
  return at;
}
