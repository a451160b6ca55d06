import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { needs, run } from '../support/c.ts';

test('`make dev` rebuilds on a change, and returns to the same position', async (context) => {
  needs(context, 'chromium');
  const folder = mkdtempSync(join(tmpdir(), 'dev-'));
  for (const part of ['src', 'assets', 'tools', 'build', 'package.json', 'tsconfig.json'])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const entry = join(folder, 'tools/dev/page.ts');
  const expose = (version) =>
    writeFileSync(
      entry,
      `${readFileSync('tools/dev/page.ts')}
      import { topScreen } from '../../src/core/shell/ui/stack.ts';
      import { Item } from '../../src/core/shell/screens/shelf/box.ts';
      Object.assign(window, {
        look: () => ({ version: ${version}, at: isShowing(PLAY) && scene.choosing && table.game.diagram().join() }),
        nextKey: () => (topScreen().name === 'box' && topScreen().cursor !== Item.New ? 'ArrowUp' : 'Enter'),
      });`,
    );
  expose(1);
  const server = spawn(process.execPath, ['--import', './build/register.js', 'tools/dev/main.ts', '0'], {
    cwd: folder,
  });
  const browser = await chromium.launch({
    executablePath: (await run('sh', ['-c', 'command -v chromium'])).stdout.trim(),
  });
  context.onTestFinished(async () => {
    server.kill();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  const page = await browser.newPage();
  await page.goto(address);
  const look = () => page.evaluate(() => window['look']?.()).catch(() => undefined);
  // On a busy machine a press may come too soon to count, so each goes by what the screen shows.
  const pressOn = async () => {
    await page.keyboard.press(await page.evaluate(() => window['nextKey']()), { delay: 150 });
    await page.waitForTimeout(700);
    return (await look())?.at;
  };
  await expect.poll(pressOn, { timeout: 90_000 }).toMatch(/\d {2}.*W[NHC]/);
  const { at } = await look();
  expose(2);
  await expect.poll(look, { timeout: 60_000 }).toEqual({ version: 2, at });
  expect((await (await fetch(`${address}game.js.map`)).json()).sources).toContain(
    '../../src/core/games/horror-vacui/rules.ts',
  );
});
