// The package, installed outside the checkout as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from '../support/c.ts';

const folder = mkdtempSync(join(tmpdir(), 'horror-vacui-'));
const source = join(folder, 'source');
afterAll(() => rmSync(folder, { recursive: true, force: true }));

// A repository of the files as they stand, so that what is not yet committed is tested too.
beforeAll(async () => {
  const files = (await run('git', ['ls-files', '-co', '--exclude-standard'])).stdout.trim().split('\n');
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(source, file));
  const git = (...words) =>
    run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...words], { cwd: source });
  await git('init');
  await git('add', '-A');
  await git('commit', '-m', 'test');
});

const PACKAGES = {
  'npm pack': async () => {
    await run('npm', ['ci', '--ignore-scripts'], { cwd: source });
    return join(source, (await run('npm', ['pack', '-s'], { cwd: source })).stdout.trim().split('\n').at(-1));
  },
  'a git URL': () => `git+file://${source}`,
};

test.for(Object.keys(PACKAGES))('from %s, the command serves the game, replays and simulates', async (way, context) => {
  const home = join(folder, way);
  mkdirSync(home);
  await run('npm', ['install', '--prefix', home, await PACKAGES[way]()], { cwd: home });
  const command = join(home, 'node_modules', '.bin', 'horror-vacui');
  const json = async (...words) => JSON.parse((await run(command, [...words, '--json'], { cwd: home })).stdout);
  expect((await json('replay', resolve('tests/fixtures/horror-vacui.txt'))).over).toBe(true);
  expect((await json('sim', 'apocalypse', '--seats', 'hard,random', '--games', '2')).wins).toEqual([2, 0]);

  const server = spawn(command, ['--port', '0'], { cwd: home });
  context.onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
  expect(await (await fetch(address)).text()).toContain('<canvas');
  expect(await (await fetch(`${address}game.js`)).text()).toContain('Six Sided Stout');
});
