// The latest lines about what happened.
import { keepLine, line, type Line, newLine, sayLine } from '../../machine/line.ts';
import { clamp } from '../../machine/numbers.ts';
import { SAFE_WIDTH } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { rowsOf } from '../../machine/text.ts';

/** What a line means to the people at the table. */
export enum Weight {
  None,
  /** Others, or chance, did it to a person. */
  News,
  Loss,
}

export const LOG_LENGTH = 160;
const LINE_LENGTH = 140;

const entries = range(LOG_LENGTH).map(() => ({ text: newLine(LINE_LENGTH), weight: Weight.None }));
let written = 0;
let latestIsNew = false;

export function clearLog(): void {
  written = 0;
}

const SURELY_SHORT = 70;
const [FULL_STOP, SPACE] = [...'. '].map((mark) => mark.charCodeAt(0));
const rest = newLine(LINE_LENGTH);

/** A line has two rows. If that is too few, its last sentences go to `rest`. */
function splitLine(): void {
  const whole = line.length;
  for (let end = whole - 1; end > 0 && line.length > SURELY_SHORT; end--) {
    if (line.units[end] !== SPACE || line.units[end - 1] !== FULL_STOP) continue;
    if (line.length <= LINE_LENGTH && rowsOf(line, SAFE_WIDTH) <= 2) break;
    line.length = end;
  }
  rest.length = clamp(whole - line.length - 1, 0, LINE_LENGTH);
  for (let i = 0; i < rest.length; i++) rest.units[i] = line.units[line.length + 1 + i];
}

function addEntry(_text: Line, weight: Weight): void {
  const entry = entries[written++ % LOG_LENGTH];
  keepLine(entry.text);
  entry.weight = weight;
}

/** Takes the line, unless it is empty. */
export function addToLog(weight: Weight): void {
  latestIsNew = line.length > 0;
  if (!latestIsNew) return;
  splitLine();
  addEntry(line, weight);
  if (rest.length > 0) addEntry(sayLine(rest), weight);
}

/** Whether the last action added a line. */
export function hasNewLine(): boolean {
  return latestIsNew;
}

/** How many lines there have been, with those that are forgotten. */
export function logTotal(): number {
  return written;
}

export function logCount(): number {
  return Math.min(written, LOG_LENGTH);
}

/** 0 is the latest. */
export function logLine(age: number): Line {
  return entries[(written - 1 - age) % LOG_LENGTH].text;
}

export function weightOf(age: number): Weight {
  return entries[(written - 1 - age) % LOG_LENGTH].weight;
}
