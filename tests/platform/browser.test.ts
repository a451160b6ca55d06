// Plays the built page in Chromium.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { readAction, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { household, members } from '../../src/core/shell/household/household.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { serve } from '../../src/platform/node/serve.ts';
import { needs } from '../support/c.ts';
import { fastCard, goingAt, load, PEOPLE, profileBytes, shelve } from '../support/saves.ts';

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

/** In the page: frames pass only when a test asks for them, and then as fast as they can. */
function holdFrames() {
  let [due, now] = [[], 0];
  window.requestAnimationFrame = (callback) => due.push(callback);
  performance.now = () => now;
  window['nextFrame'] = () => {
    const called = due;
    [due, now] = [[], now + 1000 / 60];
    for (const callback of called) callback(now);
  };
}

beforeEach(async (context) => {
  needs(context, 'chromium');
  browser ??= await chromium.launch({ executablePath: execSync('command -v chromium').toString().trim(), args: QUIET });
  // From a folder below the root, as on a host that serves many sites.
  address ??= `${await serve('dist', 0)}web/`;
  const hasTouch = context.task.name.includes('touch');
  page = await (await browser.newContext({ viewport: { width: 1000, height: 800 }, hasTouch })).newPage();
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
  if (!context.task.name.includes('in real time')) await page.addInitScript(holdFrames);
  await page.goto(address);
});
afterEach(async () => {
  await page?.context().close();
  expect(errors ?? []).toEqual([]);
});
afterAll(() => browser?.close());

const frames = (count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await (window['nextFrame'] ? window['nextFrame']() : new Promise(requestAnimationFrame));
  }, count);

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => frames(key === 'Enter' ? 41 : 3));
}

/** Horror Vacui's shelf, as the page has saved it. */
async function saved() {
  const texts = await page.evaluate(() => ['a', 'b'].map((slot) => localStorage[`horror-vacui/save-${slot}.bin`]));
  expect(load(...texts.map((text) => text && Buffer.from(text, 'base64')))).toBe('');
  return { ...household.shelves[0], match: goingAt(0) };
}

async function until(test, act = () => frames(10)) {
  for (let tries = 0; !test(await saved()); tries++) {
    expect(tries).toBeLessThan(60);
    await act();
  }
}

test('a game goes on in real time, with sound', async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'Enter');
  await until(({ match }) => match.count > 0);
  expect(await page.evaluate(() => window['loudest'])).toBeGreaterThan(0.05);
});

test('a whole game by keyboard, with a reload in the middle, and its record', async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'Enter');
  await until(
    ({ match }) => match.count > 6,
    () => press('Enter'),
  );
  await page.reload();
  const { seed, count } = (await saved()).match;
  await press('Enter', 'Enter', 'Enter');
  await until(
    ({ match }) => match.count > count,
    () => press('Enter'),
  );
  expect((await saved()).match.seed).toBe(seed);
  const over = async () => (await said('spot')).startsWith('Rematch');
  for (let tries = 0; !(await over()); tries++) {
    expect(tries).toBeLessThan(200);
    await press('Enter');
  }
  await until(({ played }) => played[2] === 1);
  await frames(60);
  const [download] = await Promise.all([page.waitForEvent('download'), press('ArrowRight', 'Enter', 'Enter')]);
  expect(positionOf(replayBytes(readFileSync(await download.path()), 'record').game).over).toBe(true);
  await press('x', 'x', 'x');
  await page.getByText('Play again').waitFor();
});

test('a change is saved at once when the tab is hidden', async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'ArrowDown');
  // The first change is saved within the frame, and so the second would have to wait for a second.
  await page.evaluate(async () => {
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight']) {
      for (const type of ['keydown', 'keyup']) {
        dispatchEvent(new KeyboardEvent(type, { key, code: key }));
        for (let frame = 0; frame < 2; frame++) window['nextFrame']();
      }
    }
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const { setup } = await saved();
  expect([setup.choices[0], setup.choices[1]]).not.toContain(0);
});

test('pixels are crisp, and the keys are shown', async () => {
  await frames(2);
  expect((await page.locator('canvas').boundingBox()).width).toBe(960);
  expect(await page.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).imageRendering)).toBe('pixelated');
  expect(await page.locator('footer').innerText()).toMatch(/Arrows move.*Enter choose/s);
});

test("the picture takes its window's shape", async () => {
  const widths = [];
  for (const width of [1000, 1900, 700]) {
    await page.setViewportSize({ width, height: 800 });
    await frames(2);
    widths.push(await page.locator('canvas').evaluate((canvas) => canvas.width));
  }
  expect(widths).toEqual([320, 424, 320]);
});

test.for(['mouse', 'touch'])('a move by %s', async (kind) => {
  await frames(2);
  const box = await page.locator('canvas').boundingBox();
  const tap = async (x, y) => {
    const at = [box.x + (x * box.width) / 320, box.y + (y * box.height) / 240] as const;
    await (kind === 'mouse' ? page.mouse.click(...at) : page.touchscreen.tap(...at));
    await frames(41);
  };
  for (const [x, y] of [
    [160, 100],
    [60, 40],
    [100, 126],
    [160, 114],
  ])
    await tap(x, y);
  await until(
    ({ match }) => match.count > 3,
    async () => {
      for (const [x, y] of [
        [100, 35],
        [100, 35],
        [220, 167],
        [220, 167],
      ])
        await tap(x, y);
    },
  );
  expect((await saved()).match.inProgress).toBe(true);
});

test('a move by gamepad', async () => {
  await page.evaluate(() => {
    window['pad'] = {
      mapping: 'standard',
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      axes: [0, 0],
    };
    navigator.getGamepads = () => [null, window['pad']];
  });
  const push = async (button) => {
    for (const pressed of [true, false])
      await page
        .evaluate(([i, down]) => (window['pad'].buttons[i].pressed = down), [button, pressed])
        .then(() => frames(pressed ? 3 : 41));
  };
  for (const button of [0, 0, 12, 0, 0]) await push(button);
  await until(
    ({ match }) => match.count > 3,
    () => push(0),
  );
  expect((await saved()).match.inProgress).toBe(true);
});

const said = (id) => frames(6).then(() => page.locator(`#${id}`).textContent());

test('a screen reader is given the prompt, the spot and the log', async () => {
  await press('Enter', 'Enter', 'ArrowUp');
  expect(await said('spot')).toBe('New game Choose who plays, and begin.');
  await press('Enter', 'Enter');
  await expect.poll(() => said('prompt'), { timeout: 20_000 }).toMatch(/^Water: place your/);
  await press('ArrowRight');
  expect(await said('spot')).toMatch(/^b1, /);
  await frames(40);
  await page.mouse.click(500, 400, { button: 'middle' });
  await frames(40);
  expect(await said('log')).not.toMatch(/Water plays/);
  await press('Enter');
  await expect.poll(() => said('log'), { timeout: 20_000 }).toMatch(/Water plays/);
});

test('a name is typed with keys that are otherwise shortcuts, and with an accent, and is saved', async () => {
  await press('Enter', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Enter');
  await page.keyboard.type('qmrx');
  await press('Backspace');
  for (const key of ['Dead', 'é']) await page.dispatchEvent('body', 'keydown', { key, code: 'KeyE' });
  await page.keyboard.type(' wa');
  await press('Enter');
  await expect.poll(() => said('prompt')).toMatch(/Make a face/);
  await until(() => members[1].id > 0);
  expect(String.fromCharCode(...members[1].name.units.subarray(0, members[1].name.length))).toBe('qmré wa');
});

test('a phone gets a picture as wide as its screen, and real buttons', async () => {
  const phone = await browser.newContext({
    viewport: { width: 390, height: 750 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });
  await page.context().close();
  page = await phone.newPage();
  await page.addInitScript(holdFrames);
  await page.goto(address);
  await frames(3);
  expect((await page.locator('canvas').boundingBox()).width).toBeCloseTo(390, 0);
  expect([await page.locator('footer').isVisible(), await page.getByText('Full screen').isVisible()]).toEqual([
    false,
    true,
  ]);
  await page.getByRole('button', { name: 'OK' }).tap();
  await frames(3);
  await page.getByRole('button', { name: 'Right' }).tap();
  await expect.poll(() => said('spot')).toMatch(/^Storm Clouds: 2.6 players/);

  // Menus are repeated at a finger's size, and a double tap there is one choice.
  await page.getByRole('button', { name: 'OK' }).tap();
  await frames(3);
  const row = page.getByRole('button', { name: 'New game' });
  const { x, y, height } = await row.boundingBox();
  expect(height).toBeGreaterThanOrEqual(44);
  await frames(41);
  for (const wait of [12, 41]) await page.touchscreen.tap(x + 20, y + 20).then(() => frames(wait));
  await page.getByRole('button', { name: 'Players 2' }).tap();
  await expect.poll(() => frames(3).then(() => page.locator('#choices').textContent())).toMatch(/Players 3/);
});

async function openWith(save) {
  await page.addInitScript((text) => {
    localStorage.clear();
    localStorage['horror-vacui/save-a.bin'] = text;
  }, Buffer.from(save).toString('base64'));
  await page.goto(address);
}

test("behind the curtain, a screen reader has nothing of the last player's", async () => {
  const { referee } = SWORD_AND_PLANET;
  clearContents();
  const opening = ['capital ondara', 'general sergeant-dow', 'capital korvath', 'general prince-ammon'];
  const actions = opening.map((words) => readAction(referee, wordsOf(words)));
  shelve(SWORD_AND_PLANET, [0], actions, 1, PEOPLE);
  await openWith(profileBytes());
  await press('Enter', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter', 'Enter', 'Enter');
  expect(await said('spot')).toBe('5');
  await press('Enter');
  await frames(30);
  await expect.poll(() => said('prompt')).toMatch(/look away/);
  expect(await said('spot')).toBe('');
});

test('two gamepads and the keyboard play Stout at once', async () => {
  const { referee } = SIX_SIDED_STOUT;
  clearContents();
  const choices = readChoices(referee, ['players=3']);
  shelve(SIX_SIDED_STOUT, choices, [], 1, PEOPLE);
  await openWith(profileBytes());
  await page.evaluate(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window['pads'] = [0, 1].map((index) => ({ index, mapping: 'standard', buttons: buttons(), axes: [0, 0] }));
    navigator.getGamepads = () => window['pads'];
  });
  const push = async (pad) => {
    for (const pressed of [true, false])
      await page
        .evaluate(([i, down]) => (window['pads'][i].buttons[0].pressed = down), [pad, pressed])
        .then(() => frames(pressed ? 3 : 41));
  };
  await push(0);
  await press('ArrowDown');
  for (const pad of [1, 1]) await push(pad);
  const match = () => goingAt(GAMES.indexOf(SIX_SIDED_STOUT));
  const haveChosen = () => match().pending.map(({ count }) => count > 0);
  await until(
    () => haveChosen()[2],
    () => push(1),
  );
  expect(haveChosen().slice(0, 3)).toEqual([false, false, true]);
  const before = match().count;
  await until(
    () => match().count >= before + 3,
    () => push(0).then(() => press('Enter')),
  );
});

test('a fault gives a calm screen and a download, and the page goes on', async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'Enter');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page
      .evaluate(() => {
        const { fill } = Uint8Array.prototype;
        Uint8Array.prototype.fill = () => {
          Uint8Array.prototype.fill = fill;
          throw new Error('spoiled');
        };
      })
      .then(() => frames(5)),
  ]);
  expect(download.suggestedFilename()).toBe('horror-vacui-fault-1.txt');
  expect(String(readFileSync(await download.path()))).toMatch(/^horror-vacui.*# step /s);
  await expect.poll(() => said('prompt')).toMatch(/^Sorry about that/);
  await frames(41);
  await press('Enter');
  expect(await said('spot')).toMatch(/^Horror Vacui: /);
});

test("clearing the site's data is no other tab, and the next change is saved", async () => {
  await press('Enter', 'Enter', 'ArrowUp', 'Enter', 'Enter');
  await page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage', { key: 'horror-vacui/save-a.bin', newValue: null }));
  });
  await until(
    ({ match }) => match.count > 3,
    () => press('Enter'),
  );
  expect([await page.locator('#ended').isHidden(), await said('prompt')]).toEqual([
    true,
    expect.not.stringMatching(/tab/),
  ]);
});

test('each step of Screen size changes the picture', async () => {
  await press(
    'Enter',
    'ArrowDown',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'Enter',
    'ArrowDown',
    'ArrowDown',
    'ArrowDown',
  );
  const widths = new Set();
  for (let step = 0; step < 5; step++)
    await press('ArrowRight').then(async () => widths.add((await page.locator('canvas').boundingBox()).width));
  expect(widths.size).toBe(5);
});

test('a key that is let go under Shift or Command does not stick', async () => {
  const send = (type, key, code) =>
    page.evaluate((init) => dispatchEvent(new KeyboardEvent(init.type, init)), { type, key, code });
  await press('Enter');
  for (const [type, key, code] of [
    ['keyup', '+', 'Equal'],
    ['keydown', 'Meta', 'MetaLeft'],
  ]) {
    await send('keydown', 'ArrowRight', type === 'keyup' ? code : 'ArrowRight');
    await send(type, key, code);
    await frames(50);
    expect(await said('spot')).toMatch(/^Storm Clouds: 2.6 players/);
    await press('ArrowLeft');
  }
});

test('Enter answers "Play here instead"', async () => {
  await page.evaluate(() =>
    dispatchEvent(new StorageEvent('storage', { key: 'horror-vacui/save-a.bin', newValue: 'A' })),
  );
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  expect(await page.locator('#ended').isHidden()).toBe(true);
});

test('a pad with no standard mapping steers by its hat', async () => {
  await page.evaluate(() => {
    window['pad'] = { mapping: '', id: 'old', buttons: [], axes: [0, 0, -1, 0, 0, -1, 0, 0, 0, 1.286] };
    navigator.getGamepads = () => [window['pad']];
  });
  await press('Enter');
  for (const hat of [-3 / 7, 1.286])
    await page.evaluate((value) => (window['pad'].axes[9] = value), hat).then(() => frames(3));
  expect(await said('spot')).toMatch(/^Storm Clouds: 2.6 players/);
});
