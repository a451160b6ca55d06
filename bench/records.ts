// The time to read a record grows in step with its size.
import { readFileSync } from 'node:fs';
import { InputError, LARGEST_FILE } from '../src/platform/node/files.ts';
import { replayBytes } from '../src/platform/node/records.ts';
import { atMost, heading, row, seconds } from './table.ts';

const GAME = readFileSync('tests/fixtures/horror-vacui.txt', 'utf8');

/** What comes first, and what is repeated to fill the file. */
const SHAPES: Record<string, [string, string]> = {
  'legal actions': ['horror-vacui\n', 'draw inferno\n'],
  'blank lines': [GAME, '\n'],
  'one comment': [`${GAME}#`, 'x'],
  'one line of words': ['horror-vacui\ndraw ', 'hot '],
  'one header of spaces and signs': ['horror-vacui ', ' ='],
};

function read(head: string, filler: string, size: number): number {
  const bytes = Buffer.from(head + filler.repeat(Math.floor((size - head.length) / filler.length)));
  return seconds(() => {
    try {
      replayBytes(bytes, 'record');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
}

export function records(): void {
  heading('Reading a record: time a byte at 16 MiB ÷ at 2 MiB');
  for (const [name, [head, filler]] of Object.entries(SHAPES)) {
    const best = (size: number): number => Math.min(read(head, filler, size), read(head, filler, size));
    row(name, best(LARGEST_FILE) / best(LARGEST_FILE / 8) / 8, atMost(2));
  }
}
