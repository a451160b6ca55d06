// The line of progress on a terminal.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../src/platform/node/commands.ts';
import { scratch } from '../support/c.ts';

const folder = scratch();
const CLEAR = '\r\x1b[K';
const ANALYSE = 'replay tests/fixtures/shake-park.txt --analyse --json';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  process.exitCode = undefined;
});

/** What a command writes, in order, while the clock gains `tick` milliseconds at each look. */
async function writesOf(words, terminal, tick = 1000) {
  const writes = [];
  const write = (text) => void writes.push(text);
  const stream = { on() {}, write };
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += tick));
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'cli', ...words.split(' ')]);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(stream as never);
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ ...stream, ...terminal });
  vi.stubGlobal('console', { log: write, error: write });
  await runCommand('');
  return writes;
}

test('a long analysis shows its passes on a terminal, and clears them before the same output', async () => {
  const plain = await writesOf(ANALYSE, {});
  const shown = await writesOf(ANALYSE, { isTTY: true, columns: 0 });
  expect(plain).toEqual([expect.stringContaining('"analysis"')]);
  expect(shown[0]).toBe('\rAnalysing, pass 1 of 3: 0 of 44\x1b[K');
  expect(shown.at(-3)).toMatch(/pass 3 of 3: \d+ of 44/);
  expect(shown.slice(-2)).toEqual([CLEAR, ...plain]);
});

test('a quick analysis shows nothing', async () => {
  expect(await writesOf(ANALYSE, { isTTY: true }, 0)).toHaveLength(1);
});

test('the line fits the terminal, and is cleared before a failure is reported', async () => {
  const words = 'sim horror-vacui --seats random,random --games 2 --cores 1 --records';
  writeFileSync(join(folder, 'horror-vacui-2.txt'), '');
  expect(await writesOf(`${words} ${relative('.', folder)}`, { isTTY: true, columns: 7 })).toEqual([
    '\r1 of 2\x1b[K',
    CLEAR,
    expect.stringContaining('there already'),
  ]);
});
