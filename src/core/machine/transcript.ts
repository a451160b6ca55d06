// The text that was printed on the top screen, with its places, for a screen reader.
import { newLine, say, sayUnit, type Line } from './line.ts';
import { range } from './sections.ts';

interface Run {
  x: number;
  y: number;
  start: number;
  end: number;
}

export const transcript = {
  /** A platform has asked for it. */
  wanted: false,
  listening: false,
  text: newLine(4096),
  runs: range(192).map((): Run => ({ x: 0, y: 0, start: 0, end: 0 })),
  count: 0,
};

export function beginTranscript(): void {
  transcript.listening = transcript.wanted;
  transcript.count = 0;
  transcript.text.length = 0;
}

export function transcribe(text: Line, start: number, end: number, x: number, y: number): void {
  const kept = transcript.text;
  if (
    !transcript.listening ||
    transcript.count === transcript.runs.length ||
    kept.length + end - start > kept.units.length
  )
    return;
  const run = transcript.runs[transcript.count++];
  run.x = x;
  run.y = y;
  run.start = kept.length;
  for (let i = start; i < end; i++) kept.units[kept.length++] = text.units[i];
  run.end = kept.length;
}

/** Says the runs that begin at a point that `isWanted`, with a space after each. */
export function sayTranscript(isWanted: (x: number, y: number) => boolean): void {
  for (let i = 0; i < transcript.count; i++) {
    const { x, y, start, end } = transcript.runs[i];
    if (!isWanted(x, y)) continue;
    for (let at = start; at < end; at++) sayUnit(transcript.text.units[at]);
    say` `;
  }
}
