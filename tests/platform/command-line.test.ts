import fc from 'fast-check';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { Level } from '../../src/core/search/task.ts';
import { hintOf } from '../../src/platform/node/advice.ts';
import { InputError, LARGEST_FILE } from '../../src/platform/node/files.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes, replayFile } from '../../src/platform/node/records.ts';
import { choicesFor } from '../../src/platform/node/simulation.ts';
import { run, scratch } from '../support/c.ts';
import { FIRST_SIX } from '../support/games.ts';
import { position } from '../support/records.ts';
import { bundledIn } from './bundled.ts';

const folder = scratch();
const npm = (script, ...args) =>
  spawnSync('npm', ['run', '-s', script, '--', ...args], { cwd: folder, encoding: 'utf8' });
const file = (name, text) => (writeFileSync(join(folder, name), text), name);
const CLI = bundledIn(folder);
const GOOD = file('good.txt', 'horror-vacui size=4\ndraw hot\nplace b2  # a comment\ndraw cold\n');

test('replay prints a line of JSON a file, found from where the user is', () => {
  const { status, stdout } = npm('replay', GOOD, file('new.txt', 'horror-vacui size=5'), '--json', '--hint');
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(first).toMatchObject({
    over: false,
    toMove: 1,
    winners: [],
    scores: [0, 0],
    hint: expect.stringMatching(/^(place|sacrifice) [a-d]\d$/),
  });
  expect([first.board[1], second.board.length, second.hint]).toEqual([['.', 'WH', '.', '.'], 5, null]);
});

test('a hint is the master’s, with its reason, unless --level picks another', () => {
  const hintBy = (...flags) => JSON.parse(npm('replay', GOOD, '--json', '--hint', ...flags).stdout);
  const { game } = replayFile(join(folder, GOOD));
  expect(hintBy()).toMatchObject({ ...hintOf(game, Level.Master), reason: expect.stringMatching(/^[A-Z].+\.$/) });
  expect(hintBy('--level', 'random')).toMatchObject(hintOf(game, Level.Random));
  expect(hintOf(game, Level.Random)).not.toEqual(hintOf(game, Level.Master));
  expect(npm('replay', GOOD, '--level', 'hard')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs --hint'),
  });
});

test('--analyse goes over any record, even an empty or unfinished one, and leaves the position as it was', () => {
  const files = [resolve('tests/fixtures/horror-vacui.txt'), GOOD, file('empty.txt', 'apocalypse')];
  const lines = (...flags) =>
    npm('replay', ...files, '--json', ...flags)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const analysed = lines('--analyse');
  expect(analysed).toMatchObject(lines());
  expect(analysed.map(({ analysis }) => [analysis.chances.length > 30, analysis.mistakes.length])).toEqual([
    [true, 3],
    [false, expect.any(Number)],
    [false, 0],
  ]);
  expect(npm('replay', files[0], '--analyse').stdout).toMatch(
    /^Water +[▁-█]+ \d+% to \d+%: luck [+-]\d+%, play [+-]\d+%$/m,
  );
});

test('challenges prints a line for each, whose solution is a record that meets its target', () => {
  const all = npm('challenges', '--json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(all).toHaveLength(90);
  for (const { game, name, seat, target, solution } of all) {
    const replayed = replayBytes(Buffer.from(solution), name).game;
    const { over, winners, scores } = positionOf(replayed);
    expect(
      [replayed.referee.id, over, target === null ? `${winners}` === `${seat}` : scores[seat] >= target],
      name,
    ).toEqual([game, true, true]);
  }
});

test('replay prints a board without --json', () => {
  expect(npm('replay', GOOD).stdout).toMatch(/^2 {2}\. {2}WH \. {2}\.$[^]*Earth is to move/m);
});

test('an illegal action stops with one message that names the line and the rule', () => {
  const { status, stdout, stderr } = npm('replay', file('bad.txt', 'horror-vacui\n\ndraw hot\nsacrifice a1'), '--json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^bad\.txt, line 4: "sacrifice a1" is illegal\. A Hot card goes on an empty cell.*\n$/);
});

test('save prints a line of JSON a file, and refuses what is no save', () => {
  const saves = resolve('tests/fixtures/saves');
  const expected = JSON.parse(readFileSync(`${saves}/v1/expected.json`, 'utf8'))['save-0.bin'].apocalypse;
  const lines = npm('save', `${saves}/v1/save-0.bin`, `${saves}/v2/save-0.bin`, '--json').stdout.trim().split('\n');
  const games = { apocalypse: { played: expected.played, won: expected.won, match: expected.match } };
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { version: 1, games },
    { version: 2, games },
  ]);
  expect(npm('save', `${saves}/v2/finished.bin`).stdout).toMatch(
    /^Shake Park: played 1, won \d\n {2}last finished: shake-park/m,
  );
  expect(npm('save', GOOD)).toMatchObject({
    status: 1,
    stderr: 'good.txt: this is a damaged save, or no save at all.\n',
  });
});

test.each(['replay', 'sim'])('%s has --help', (script) => {
  expect(npm(script, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--json[^]*horror-vacui size=4\|5/),
  });
});

test.each([
  ['', /line 1: The record is empty/],
  ['draw hot', /line 1: "draw" is not a game/],
  ['horror-vacui size=6', /size is one of 4, 5, not "6"/],
  ['horror-vacui constructor=1', /not an option of horror-vacui, which has size=4\|5/],
  ['horror-vacui size=4 size=5', /given twice/],
  ['horror-vacui;jump', /line 2: "jump" is not an action/],
  ['horror-vacui;draw', /"draw" needs normal, hot/],
  ['horror-vacui;draw hot;place z9', /line 3: "place" needs a cell from a1 to e5, not "z9"/],
  ['horror-vacui;draw hot place a1', /"place" is left over/],
  ['horror-vacui;\x1b[2J', /"\\u\{1b\}\[2j"/],
])('the record %j is refused', (record, message) => {
  expect(() => position(record)).toThrow(message);
});

test('a file that is missing, a folder, or too large is refused', () => {
  truncateSync(join(folder, file('large.txt', '')), LARGEST_FILE + 1);
  expect(() => replayFile(join(folder, 'large.txt'))).toThrow(/16 MiB at most/);
  expect(() => replayFile(join(folder, 'absent.txt'))).toThrow(/no such file/);
  expect(() => replayFile(folder)).toThrow(/a folder/);
});

const utf32 = (text) => Buffer.from(Uint32Array.from(text, (letter: string) => letter.codePointAt(0)).buffer);

test.each([
  ['gzip', gzipSync('horror-vacui\n')],
  ['UTF-32', utf32('\ufeffhorror-vacui\n')],
  ['big-endian UTF-32', utf32('\ufeffhorror-vacui\n').swap32()],
  ['UTF-16 without a mark', Buffer.from('horror-vacui\n', 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from('horror-vacui\n', 'utf16le').swap16()],
])('%s gets the usual message, with nothing unprintable in it', (_, bytes) => {
  expect(() => replayBytes(bytes, 'record')).toThrow(/^record, line 1: "\P{C}+" is not a game\. \P{C}+$/u);
});

describe.each(FIRST_SIX)('a record of $title', ({ referee }) => {
  const record = () => readFileSync(`tests/fixtures/${referee.id}.txt`, 'utf8');
  const read = (bytes) => positionOf(replayBytes(Buffer.from(bytes), 'record').game);
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each(
    Object.entries({
      'in capitals': (text) => text.toUpperCase(),
      'with CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'with CR alone': (text) => text.replaceAll('\n', '\r'),
      'with spaces, tabs, blank lines and comments': (text) =>
        `\n# hi\n${text.replaceAll(' ', ' \t ').replaceAll('\n', ' #x\n\n\t')}`,
      'with a Latin-1 comment': (text) => Buffer.from(`# café\n${text}`, 'latin1'),
      'in UTF-16': (text) => utf16(`\ufeff${text}`),
      'in big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
    }),
  )('is the same %s', (_, vary) => {
    expect(read(vary(record()))).toEqual(read(record()));
  });

  test('gives a position or a one-line message, however it is mangled', () => {
    const words = record().split(/(?<=\s)/);
    const edit = fc.tuple(fc.nat(words.length), fc.nat(2), fc.oneof(fc.fullUnicodeString(), fc.constantFrom(...words)));
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const mangled = [...words];
      for (const [at, count, text] of edits) mangled.splice(at, count, text);
      try {
        expect(read(mangled.join('')).scores.every(Number.isInteger)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as Error).message).toMatch(/^record, line \d+: .{10,400}$/);
      }
    });
    fc.assert(property, { seed: 2009, numRuns: 300 });
  });
});

test('a misspelt last word is named', () => {
  expect(() => replayBytes(Buffer.from('six-sided-stout\nmarket malt expret'), 'record')).toThrow(
    /expert, wild or nothing, not "expret"/,
  );
});

test('`players = 3` is read as a record would read it', () => {
  expect(choicesFor(STORM_CLOUDS.referee, ['players', '=', '3'], 3)[0]).toBe(1);
});

test('a mistyped command suggests the right one, and a failed write says so', async () => {
  const cli = `"${process.execPath}" "${CLI}"`;
  await expect(run('sh', ['-c', `${cli} replya x`])).rejects.toThrow(/Did you mean replay/);
  for (const words of ['sim horror-vacui --games 1', '--help'])
    await expect(run('sh', ['-c', `${cli} ${words} 1</dev/null`])).rejects.toThrow(/Cannot write the output|EBADF/);
});

test.concurrent.each([
  ['replay tests/fixtures/horror-vacui.txt', 0],
  ['replay tests/fixtures/horror-vacui.txt package.json', 1],
  ['save tests/fixtures/saves/v2/save-0.bin package.json', 1],
])('with its pipes closed, %s has status %i', async (words, status) => {
  const command = spawn(process.execPath, [CLI, ...words.split(' ')]);
  command.stdout.destroy();
  command.stderr.destroy();
  expect(await once(command, 'exit')).toEqual([status, null]);
});
