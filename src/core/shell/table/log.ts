// The latest lines about what happened.
import { keepLine, line, newLine, type Line } from '../../machine/line.ts';
import { range } from '../../machine/sections.ts';

export const LOG_LENGTH = 48;

const lines: readonly Line[] = range(LOG_LENGTH).map(() => newLine(140));
let written = 0;
let latestIsNew = false;

export function clearLog(): void {
  written = 0;
}

/** Takes the line, unless it is empty. */
export function addToLog(): void {
  latestIsNew = line.length > 0;
  if (latestIsNew) keepLine(lines[written++ % LOG_LENGTH]);
}

/** Whether the last action added a line. */
export function hasNewLine(): boolean {
  return latestIsNew;
}

export function logCount(): number {
  return Math.min(written, LOG_LENGTH);
}

/** 0 is the latest. */
export function logLine(age: number): Line {
  return lines[(written - 1 - age) % LOG_LENGTH];
}
