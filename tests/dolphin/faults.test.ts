// Real faults in the core, provoked by spoiling the console's memory from outside.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Key } from '../../src/core/index.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { readSave } from '../../src/platform/node/saves.ts';
import { listCard, readFromCard } from '../../tools/dolphin/user-folder.ts';
import { Robot } from '../../tools/robot.ts';
import { expectCleanExit, expectPicture, switchOn } from './support.ts';

const [GAME] = GAMES;
const OUT_OF_RANGE = 1000;
const namesOn = (folder) => listCard(folder).map((path) => path.split('/').at(-1));

test('a fault in play shows a calm screen, leaves a record, and the game goes on', async (context) => {
  const rig = await switchOn(context);
  const robot = new Robot(rig);
  await robot.newGame(GAME, [1]);
  await robot.play(GAME, ({ count }) => count > 16);
  await robot.reachChoice();
  const { count } = await rig.look();
  // Back looks up the latest of the spots picked.
  rig.memory.writeField('table_scene.depth', OUT_OF_RANGE);
  await rig.press(Key.B);
  await robot.until(({ screen }) => screen === 'fault', 60);
  await robot.until(() => rig.memory.read('household_household.records') === 1, 120);
  await expectPicture(rig, 'fault');
  await robot.confirm();
  expect((await rig.look()).screen).toBe('shelf');
  await robot.takeDown(GAME);
  await robot.choose(Box.Continue);
  await robot.reachChoice();
  // It goes back to the person's last choice, which is before the CPU's turn.
  expect((await rig.look()).count).toSatisfy((now) => now > 0 && now < count);
  await robot.play(GAME, (sight) => sight.count > count);
  expect(rig.timing()).toMatchObject({ dropped: 0, soundGaps: 0 });
  await expectCleanExit(rig);

  expect(namesOn(rig.folder)).toEqual(['horror-vacui-fault-1.txt', 'save-a.bin', 'save-b.bin']);
  const record = readFromCard(rig.folder, 'horror-vacui-fault-1.txt');
  expect(record.toString()).toMatch(/faulted here, at src\/core\/[\w/-]+\.ts:\d+\./);
  replayBytes(record, 'record');
  for (const name of ['save-a.bin', 'save-b.bin'])
    expect(readSave(readFromCard(rig.folder, name), name).games['horror-vacui'].match).toBeDefined();
});

test('a fault in mixing the sound leaves no gap in it', async (context) => {
  const rig = await switchOn(context);
  const robot = new Robot(rig);
  await robot.confirm();
  await rig.wait(120);
  rig.memory.writeField('synth_music.frame', -OUT_OF_RANGE);
  await robot.until(({ screen }) => screen === 'fault', 120);
  await robot.confirm();
  await rig.wait(60);
  expect([(await rig.look()).screen, rig.timing().soundGaps]).toEqual(['shelf', 0]);
  await expectCleanExit(rig);
});

test('a fault in the recovery itself is recovered from', async (context) => {
  const rig = await switchOn(context);
  rig.memory.write('stack_height', OUT_OF_RANGE);
  await expect.poll(() => rig.memory.read('recovery_faults.inARow'), { interval: 5, timeout: 10_000 }).toBe(2);
  expect((await rig.look()).screen).toBe('fault');
  await expectCleanExit(rig);
});

test('a fault that comes back in every frame ends at the loader, with the saves good', async (context) => {
  const rig = await switchOn(context);
  const before = readFromCard(rig.folder, 'save-a.bin');
  rig.memory.writeField('toast_toastText.length', OUT_OF_RANGE);
  expect(await rig.ending()).toBe('loader');
  expect(readFromCard(rig.folder, 'save-a.bin')).toEqual(before);
  expect(namesOn(rig.folder)).toEqual(['horror-vacui-fault-1.txt', 'save-a.bin', 'save-b.bin']);
  expect(readSave(readFromCard(rig.folder, 'save-b.bin'), 'save').settings).toEqual(readSave(before, 'save').settings);
});
