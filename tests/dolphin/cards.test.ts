// Saving, through the real libraries, to Dolphin's SD card.
import { closeSync, openSync, readFileSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { Key } from '../../src/core/index.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Stage } from '../../src/core/shell/session/flow.ts';
import { readSave } from '../../src/platform/node/saves.ts';
import { cardOf, fillCard, listCard, readFromCard, writeToCard } from '../../tools/dolphin/user-folder.ts';
import { Robot } from '../../tools/robot.ts';
import { amidMoves, longSave } from '../support/long-match.ts';
import { expectCleanExit, expectPicture, folderWith, keep, switchOn, textOf } from './support.ts';

const [GAME] = GAMES;
const released = (name) => readFileSync(`tests/fixtures/saves/v1/${name}`);
const cardWith = (bytes) => new Map([['save-a.bin', bytes]]);

test('with no card it says so, and plays', async (context) => {
  const rig = await switchOn(context, { card: false });
  expect(rig.memory.read('toast_toastText.length')).toBeGreaterThan(0);
  await expectPicture(rig, 'no-card');
  const robot = new Robot(rig);
  await robot.newGame(GAME);
  await robot.play(GAME, ({ count }) => count > 4);
  await expectCleanExit(rig);
});

test('the power button saves, and Continue resumes exactly after a restart', async (context) => {
  const first = await switchOn(context);
  await new Robot(first).newGame(GAME);
  await new Robot(first).play(GAME, ({ count }) => count > 8);
  await first.mirror();
  const position = GAME.fields();
  first.pressPower();
  expect(await first.ending()).toBe('power off');

  const second = await switchOn(context, {}, first.folder);
  const robot = new Robot(second);
  await robot.takeDown(GAME);
  await robot.choose(Box.Continue);
  await robot.until(({ stage }) => stage === Stage.Choosing);
  GAME.referee.start(new Int32Array(4));
  await second.mirror();
  expect(GAME.fields()).toEqual(position);
});

test('a damaged save is set aside with a message', async (context) => {
  const first = await switchOn(context);
  await expectCleanExit(first);
  writeToCard(first.folder, new Map([['save-b.bin', Buffer.from('not a save')]]));
  const second = await switchOn(context, {}, first.folder);
  expect((await second.look()).screen).toBe('dialog');
  await expectCleanExit(second);
  expect(readFromCard(second.folder, 'damaged-save-b.bin').toString()).toBe('not a save');
});

test('a released save opens, and is written back whole in today’s format', async (context) => {
  const rig = await switchOn(context, {}, folderWith(context, cardWith(released('save-2.bin'))));
  const robot = new Robot(rig);
  await robot.takeDown(GAME);
  await robot.choose(Box.New);
  await robot.choose(0);
  await expectCleanExit(rig);
  const written = readSave(readFromCard(rig.folder, 'save-b.bin'), 'save');
  expect(written).toEqual({ ...readSave(released('save-2.bin'), 'save'), version: 2 });
});

test('a drive that never answers is reported, and the SD card is not used instead', async (context) => {
  const folder = folderWith(context, cardWith(released('save-0.bin')));
  let waiting;
  const rig = await switchOn(context, { startedFrom: 'usb:/apps/horror-vacui/boot.dol' }, folder, (starting) => {
    const shot = starting.screenshot();
    if (starting.timing().frames === 0) waiting = shot;
  });
  keep('waiting.png', waiting);
  expect(textOf(rig, 'dialog_dialogText')).toMatch(/did not answer/);
  await expectPicture(rig, 'no-drive');
  const robot = new Robot(rig);
  await robot.confirm();
  await robot.newGame(GAME);
  await expectCleanExit(rig);
  expect(listCard(folder)).toEqual(['apps/horror-vacui/save-a.bin']);
});

test('a card that is slow to mount is waited for, and saves go beside the program', async (context) => {
  const folder = folderWith(context, cardWith(released('save-0.bin')), 'games');
  const image = openSync(cardOf(folder), 'r+');
  const bootSector = Buffer.alloc(512);
  readSync(image, bootSector, 0, 512, 0);
  writeSync(image, Buffer.alloc(512), 0, 512, 0);
  let due;
  const rig = await switchOn(context, { startedFrom: 'sd:/apps/games/boot.dol' }, folder, () => {
    due ??= Date.now() + 6000;
    if (Date.now() > due) writeSync(image, bootSector, 0, 512, 0);
  });
  closeSync(image);
  expect([Date.now() > due, (await rig.look()).screen]).toEqual([true, 'title']);
  const robot = new Robot(rig);
  await robot.takeDown(GAME);
  await robot.choose(Box.Continue);
  await robot.reachChoice();
  await robot.make(GAME, await robot.intention(GAME));
  await expectCleanExit(rig);
  expect(listCard(folder)).toEqual(['apps/games/save-a.bin', 'apps/games/save-b.bin']);
});

test('a drive that answers only after the wait is over has its save read then, and is written to', async (context) => {
  const folder = folderWith(context, cardWith(released('save-2.bin')), 'games');
  const bootSector = readFileSync(cardOf(folder)).subarray(0, 512);
  writeFileSync(cardOf(folder), Buffer.alloc(512), { flag: 'r+' });
  const rig = await switchOn(context, { startedFrom: 'sd1:/apps/games/boot.dol' }, folder);
  expect(textOf(rig, 'dialog_dialogText')).toMatch(/did not answer/);
  writeFileSync(cardOf(folder), bootSector, { flag: 'r+' });
  const robot = new Robot(rig);
  await robot.until(() => /read after all/.test(textOf(rig, 'toast_toastText')), 700);
  await robot.takeDown(GAME);
  await robot.choose(Box.New);
  await robot.choose(0);
  await expectCleanExit(rig);
  const written = readSave(readFromCard(folder, 'save-b.bin', 'games'), 'save');
  expect(written).toEqual({ ...readSave(released('save-2.bin'), 'save'), version: 2 });
});

test('a save that cannot be read at the start is left alone, and read when it can be', async (context) => {
  const save = longSave(61_000);
  const folder = folderWith(context, cardWith(save));
  const card = readFileSync(cardOf(folder));
  // The file's chain of clusters is cut, in the first table.
  const table = card.readUInt16LE(14) * 512;
  writeFileSync(cardOf(folder), Buffer.from(card).fill(0, table + 512, table + 1024), { flag: 'r+' });
  const rig = await switchOn(context, {}, folder);
  expect(textOf(rig, 'dialog_dialogText')).toMatch(/save-a.bin could not be read/);
  await rig.wait(120);
  expect(listCard(folder)).toEqual(['apps/horror-vacui/save-a.bin']);
  writeFileSync(cardOf(folder), card, { flag: 'r+' });
  const robot = new Robot(rig);
  await robot.until(() => /read after all/.test(textOf(rig, 'toast_toastText')), 700);
  keep('reload.json', JSON.stringify(rig.timing()));
  await robot.takeDown(APOCALYPSE);
  await robot.choose(Box.Continue);
  expect((await robot.until(({ stage }) => stage === Stage.Choosing)).count).toBeGreaterThanOrEqual(61_000);
});

test('another card put in during play is left alone, and the first is used again when it is back', async (context) => {
  const other = readFileSync(cardOf(folderWith(context, cardWith(released('save-1.bin')))));
  const rig = await switchOn(context);
  const robot = new Robot(rig);
  await robot.newGame(GAME, [1]);
  await robot.reachChoice();
  await rig.wait(150);
  const first = readFileSync(cardOf(rig.folder));
  writeFileSync(cardOf(rig.folder), other, { flag: 'r+' });
  await robot.play(GAME, ({ count }) => count > 6);
  await rig.wait(70);
  expect(textOf(rig, 'toast_toastText')).toMatch(/another card/);
  await expectPicture(rig, 'other-card');
  expect(readFileSync(cardOf(rig.folder)).equals(other)).toBe(true);
  writeFileSync(cardOf(rig.folder), first, { flag: 'r+' });
  const { count } = await rig.look();
  await expectCleanExit(rig);
  const lengths = ['a', 'b'].map(
    (slot) =>
      readSave(readFromCard(rig.folder, `save-${slot}.bin`), slot).games['horror-vacui'].match.split('\n').length - 2,
  );
  expect(Math.max(...lengths)).toBe(count);
});

test('a full card is reported, and left with nothing of the save that did not fit', async (context) => {
  const folder = folderWith(context, cardWith(released('save-0.bin')));
  fillCard(folder);
  const rig = await switchOn(context, {}, folder);
  const robot = new Robot(rig);
  await robot.takeDown(GAME);
  await robot.choose(Box.New);
  await robot.choose(0);
  await robot.until(() => /card is full/.test(textOf(rig, 'toast_toastText')), 300);
  await expectCleanExit(rig);
  expect(listCard(folder)).toEqual(['apps/horror-vacui/save-a.bin']);
  expect(readFromCard(folder, 'save-a.bin')).toEqual(released('save-0.bin'));
});

test('Quit does not wait for ever on a card that hangs', async (context) => {
  const rig = await switchOn(context);
  // The driver's fifth word is its function for reading. It becomes a branch to itself, in memory that nothing uses.
  const [READ_SECTORS, SPARE, BRANCH_TO_SELF] = [16, 0x81700000, 0x48000000];
  rig.memory.poke(SPARE, BRANCH_TO_SELF);
  rig.memory.poke(rig.memory.addressOf('__io_wiisd') + READ_SECTORS, SPARE);
  await new Robot(rig).newGame(GAME);
  await expectCleanExit(rig);
});

test('Continue, undo and saving drop no frame in the longest of games', async (context) => {
  const UNDOS = 170;
  const count = amidMoves(61_000, UNDOS);
  const rig = await switchOn(context, {}, folderWith(context, cardWith(longSave(count))));
  const robot = new Robot(rig);
  await robot.takeDown(APOCALYPSE);
  await robot.choose(Box.Continue);
  let replayed = false;
  for (let undos = 0; undos < UNDOS && !replayed; undos++) {
    expect((await robot.until(({ stage }) => stage === Stage.Choosing)).count).toBe(count - undos);
    await rig.press(Key.Plus);
    await robot.choose(Pause.Undo);
    replayed = (await rig.look()).stage === Stage.SettingOut;
  }
  expect(replayed, 'undone past the last mark').toBe(true);
  await expectPicture(rig, 'setting-out');
  await robot.until(({ stage }) => stage === Stage.Choosing);
  keep('longest.json', JSON.stringify(rig.timing()));
  expect(rig.timing()).toMatchObject({ dropped: 0, soundGaps: 0 });
});
