// Plays the built page in Chromium.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { profile } from '../../src/core/shell/saves/profile.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { serve } from '../../src/platform/node/serve.ts';
import { needs } from '../support/c.ts';
import { fastCard, load } from '../support/saves.ts';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
let browser;
let address;
let page;
let errors;

beforeEach(async (context) => {
  needs(context, 'chromium');
  browser ??= await chromium.launch({ executablePath: execSync('command -v chromium').toString().trim(), args: QUIET });
  // From a folder below the root, as on a host that serves many sites.
  address ??= `${await serve('dist', 0)}web/`;
  page = await (await browser.newContext({ viewport: { width: 1000, height: 800 }, hasTouch: true })).newPage();
  errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(
    (save) => {
      localStorage['horror-vacui/save-a.bin'] ??= save;
      window['loudest'] = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        window['loudest'] = Math.max(window['loudest'], ...this.buffer.getChannelData(0));
        start.call(this, when);
      };
    },
    Buffer.from(fastCard().get('save-a.bin')).toString('base64'),
  );
  await page.goto(address);
});
afterEach(async () => {
  await page?.context().close();
  expect(errors ?? []).toEqual([]);
});
afterAll(() => browser?.close());

const frames = (count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => frames(3));
}

/** Horror Vacui's shelf, as the page has saved it. */
async function saved() {
  const texts = await page.evaluate(() => ['a', 'b'].map((slot) => localStorage[`horror-vacui/save-${slot}.bin`]));
  expect(load(...texts.map((text) => text && Buffer.from(text, 'base64')))).toBe('');
  return profile.shelves[0];
}

async function until(test, act = () => frames(10)) {
  for (let tries = 0; !test(await saved()); tries++) {
    expect(tries).toBeLessThan(400);
    await act();
  }
}

test('a whole game by keyboard, with sound, a reload in the middle, and its record', async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'Enter');
  await until(
    ({ match }) => match.count > 6,
    () => press('Enter'),
  );
  expect(await page.evaluate(() => window['loudest'])).toBeGreaterThan(0.05);
  await page.reload();
  const { seed, count } = (await saved()).match;
  await press('Enter', 'Enter', 'Enter');
  await until(
    ({ match }) => match.count > count,
    () => press('Enter'),
  );
  expect((await saved()).match.seed).toBe(seed);
  // Only the results have a gold border down their left side.
  const over = () =>
    page.evaluate(() => document.querySelector('canvas').getContext('2d').getImageData(16, 112, 1, 1).data[0] === 0xd9);
  for (let tries = 0; !(await over()); tries++) {
    expect(tries).toBeLessThan(2000);
    await press('Enter');
  }
  await until(({ played }) => played[2] === 1);
  await frames(60);
  const [download] = await Promise.all([page.waitForEvent('download'), press('ArrowRight', 'ArrowRight', 'Enter')]);
  expect(positionOf(replayBytes(readFileSync(await download.path()), 'record').game).over).toBe(true);
  await press('q', 'q');
  await page.getByText('Play again').waitFor();
});

test('a change is saved at once when the tab is hidden', async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'ArrowDown');
  // The first change is saved within the frame, and so the second would have to wait for a second.
  await page.evaluate(async () => {
    const frames = async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    };
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight']) {
      for (const type of ['keydown', 'keyup']) {
        dispatchEvent(new KeyboardEvent(type, { key, code: key }));
        await frames(2);
      }
    }
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const { setup } = await saved();
  expect([setup.choices[0], setup.players[0]]).toEqual([1, 1]);
});

test('pixels are crisp, and the keys are shown', async () => {
  await frames(2);
  expect((await page.locator('canvas').boundingBox()).width).toBe(960);
  expect(await page.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).imageRendering)).toBe('pixelated');
  expect(await page.locator('footer').innerText()).toMatch(/Arrows move.*Enter choose/s);
});

test.for(['mouse', 'touch'])('a move by %s', async (kind) => {
  await frames(2);
  const box = await page.locator('canvas').boundingBox();
  const tap = async (x, y) => {
    await (kind === 'mouse'
      ? page.mouse.click(box.x + x * 3, box.y + y * 3)
      : page.touchscreen.tap(box.x + x * 3, box.y + y * 3));
    await frames(4);
  };
  for (const [x, y] of [
    [160, 100],
    [60, 40],
    [160, 126],
    [160, 99],
  ])
    await tap(x, y);
  await until(
    ({ match }) => match.count > 3,
    () => tap(100, 35).then(() => tap(220, 167)),
  );
  expect((await saved()).match.inProgress).toBe(true);
});

test('a move by gamepad', async () => {
  await page.evaluate(() => {
    window['pad'] = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, window['pad']];
  });
  const push = async (button) => {
    for (const pressed of [true, false])
      await page
        .evaluate(([i, down]) => (window['pad'].buttons[i].pressed = down), [button, pressed])
        .then(() => frames(3));
  };
  for (const button of [0, 0, 12, 0, 0]) await push(button);
  await until(
    ({ match }) => match.count > 3,
    () => push(0),
  );
  expect((await saved()).match.inProgress).toBe(true);
});
