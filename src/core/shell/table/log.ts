// The latest lines about what happened.
import { keepLine, line, newLine, type Line } from '../../machine/line.ts';
import { range } from '../../machine/sections.ts';

const LOG_LENGTH = 160;

const entries = range(LOG_LENGTH).map(() => ({ text: newLine(140), isNews: false }));
let written = 0;
let latestIsNew = false;

export function clearLog(): void {
  written = 0;
}

/** Takes the line, unless it is empty. News is what others, or chance, did to a person. */
export function addToLog(isNews: boolean): void {
  latestIsNew = line.length > 0;
  if (!latestIsNew) return;
  const entry = entries[written++ % LOG_LENGTH];
  keepLine(entry.text);
  entry.isNews = isNews;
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

export function isNews(age: number): boolean {
  return entries[(written - 1 - age) % LOG_LENGTH].isNews;
}
