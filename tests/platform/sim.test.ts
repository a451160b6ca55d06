// The sim command: its figures, records, cores and bots.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawnSync } from 'node:child_process';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayFile } from '../../src/platform/node/records.ts';
import { scratch } from '../support/c.ts';
import { bundledIn } from './bundled.ts';

const folder = scratch();
const CLI = bundledIn(folder);
const sim = (words, ...more) =>
  spawnSync(process.execPath, [CLI, 'sim', ...words.split(' '), ...more], { cwd: folder, encoding: 'utf8' });
const simByNpm = (words, ...more) =>
  spawnSync('npm', ['run', '-s', 'sim', '--', ...words.split(' '), ...more], { cwd: folder, encoding: 'utf8' });
const summaryOf = (words, ...more) => JSON.parse(sim(words, ...more, '--json').stdout);

/** A program that answers each question with the value of an expression. */
function bot(name, answer) {
  const path = join(folder, `${name}.cjs`);
  writeFileSync(
    path,
    `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      require('fs').appendFileSync(__filename + '.log', line + '\\n');
      const { legal } = JSON.parse(line);
      console.log(${answer});
    });`,
  );
  return `node "${path}"`;
}

test('it reports in the order of --seats, and its records bear that out', () => {
  const summary = summaryOf('horror-vacui size=5 --seats random,normal --games 20 --seed 3 --records kept');
  expect(Object.keys(summary)).toEqual(['games', 'ties', 'meanActions', 'wins', 'meanScores', 'seatWins', 'endings']);
  expect(summary.wins[0] + summary.wins[1] + summary.ties).toBe(20);
  expect([summary.wins[1] > 15, summary.meanScores[1] > summary.meanScores[0]]).toEqual([true, true]);
  const winners = readdirSync(join(folder, 'kept')).map((name) =>
    positionOf(replayFile(join(folder, 'kept', name)).game).winners.join(),
  );
  expect(summary.seatWins).toEqual(['0', '1'].map((seat) => winners.filter((winner) => winner === seat).length));
  expect(summary.endings).toEqual({ full: 20 });
  expect(sim('horror-vacui --games 20 --records kept').stderr).toMatch(/horror-vacui-01.txt: this is there already/);
});

test('several cores give what one does', () => {
  const words = 'storm-clouds --seats hard,normal --games 14 --cores';
  const alone = summaryOf(`${words} 1`);
  expect(JSON.parse(simByNpm(`${words} 3 --records shared --json`).stdout)).toEqual(alone);
  expect([alone.endings.settled > 0, readdirSync(join(folder, 'shared')).length]).toEqual([true, 14]);
});

test("a bot that names a level plays that CPU's games", () => {
  const words = 'apocalypse edition=revised --games 2 --seats';
  expect(summaryOf(`${words} bot,easy --bot`, bot('hard', "'Hard'"))).toEqual(summaryOf(`${words} hard,easy`));
});

test('a bot chooses from the legal actions, and sees no hand but its own', () => {
  expect(summaryOf('sword-and-planet --games 2 --seats bot,easy --bot', bot('first', 'legal[0]')).games).toBe(2);
  const questions = readFileSync(join(folder, 'first.cjs.log'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(new Set(questions.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
  expect(questions[0].legal).toContain('take 3');
  for (const { seat, position } of questions)
    expect([position.toMove, Array.isArray(position.hands[seat]), position.hands[1 - seat]]).toEqual([
      seat,
      true,
      null,
    ]);
});

test.each([
  ['nonsense', "'dance'", /game 1, at action 1\. "dance" is not an action/],
  ['illegal', "'place d4'", /"place d4" is illegal\. A new cloud goes beside/],
  ['blank', "''", /empty line/],
  ['dead', 'process.exit(3)', /ended without an answer \(exit status 3\)/],
])('a bot that is %s gets one clear line', (name, answer, message) => {
  const { status, stdout, stderr } = sim('storm-clouds --seats bot,easy --bot', bot(name, answer));
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
});

test.each([
  ['horror-vacui --seats hard', /names 1, but .* is for 2/],
  ['horror-vacui --seats hard,clever', /one of random, easy, normal, hard/],
  ['horror-vacui --games 0', /whole number from 1/],
  ['chess', /"chess" is not a game/],
  ['horror-vacui --seats bot,hard', /give its program/],
  ['horror-vacui --bot cat', /needs a seat/],
  ['horror-vacui --seats bot,hard --bot-seconds 1 --bot sort', /no answer in 1 s/],
])('it refuses %s', (words, message) => {
  expect(sim(words)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
