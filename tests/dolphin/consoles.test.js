// Televisions, controllers and cards, as far as Dolphin can show them.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { Device, Key, SAMPLE_RATE } from '../../src/core/index.ts';
import { Item as Box } from '../../src/core/shell/screens/box.ts';
import { Stage } from '../../src/core/shell/table/flow.ts';
import { PIPE_BUTTONS, readFromCard, writeToCard } from '../../tools/dolphin/user-folder.ts';
import { Robot } from '../../tools/robot.ts';
import { expectCleanExit, expectPicture, firstPitch, soundOf, switchOn } from './support.js';

const [GAME] = GAMES;
/** The chime starts on D5. */
const CHIME_HERTZ = 587;
const MODES = ['480i', '480p', '576i', '480i-pal'].flatMap((video) => [false, true].map((wide) => ({ video, wide })));

test.for(MODES)('$video, wide $wide: picture, pointer, pace and pitch', async ({ video, wide }, context) => {
  const rig = await switchOn(context, { video, wide });
  const robot = new Robot(rig, true);
  await robot.newGame(GAME);
  await robot.reachChoice();
  await expectPicture(rig, `${video}${wide ? '-wide' : ''}`, wide);
  const [ticks, { frames }] = [rig.memory.read('scene_scene.clock'), rig.timing()];
  await expectCleanExit(rig);
  const sound = soundOf(rig);
  expect(ticks / frames).toBeCloseTo(video === '576i' ? 1.2 : 1, 1);
  expect(Math.abs(firstPitch(sound, SAMPLE_RATE) - CHIME_HERTZ)).toBeLessThan(6);
});

test('with no card it says so, and plays', async (context) => {
  const rig = await switchOn(context, { card: false });
  expect(rig.memory.read('toast_toastText.length')).toBeGreaterThan(0);
  await expectPicture(rig, 'no-card');
  const robot = new Robot(rig);
  await robot.newGame(GAME);
  await robot.play(GAME, ({ count }) => count > 4);
  await expectCleanExit(rig);
});

test('four remotes, a Nunchuk, a Classic Controller and a GameCube pad each make moves', async (context) => {
  const rig = await switchOn(context, { remotes: ['None', 'Nunchuk', 'Classic', 'None'], gameCubePad: true });
  const devices = [Device.Remote, Device.Nunchuk, Device.Classic, Device.Remote, Device.GameCube];
  expect(devices.map((_, port) => rig.pad('device', port))).toEqual(devices);
  const robot = new Robot(rig);
  await robot.newGame(GAME, [1]);
  for (rig.port = 0; rig.port < devices.length; rig.port++) {
    const before = (await rig.look()).count;
    await robot.play(GAME, ({ count }) => count > before + 2);
  }
  rig.port = 4;
  await expectCleanExit(rig);
});

test('two people play with a remote each', async (context) => {
  const rig = await switchOn(context, { remotes: ['None', 'None'] });
  const robot = new Robot(rig);
  await robot.newGame(GAME, [], [0, 2]);
  rig.port = 1;
  await rig.press(Key.B);
  for (let moves = 0; moves < 4 && (await robot.reachChoice()); moves++) {
    const action = await robot.intention(GAME);
    const { count } = await rig.look();
    rig.port = 1 - GAME.rules.toAct();
    await robot.confirm();
    expect((await rig.look()).count).toBe(count);
    rig.port = GAME.rules.toAct();
    await robot.make(GAME, action);
    expect((await rig.look()).count).toBeGreaterThan(count);
  }
});

test('shaking the remote rattles the box in Shake Park, until the shaking stops', async (context) => {
  const rig = await switchOn(context);
  const robot = new Robot(rig);
  await robot.newGame(SHAKE_PARK);
  const { count } = await robot.until(({ stage }) => stage === Stage.Inviting);
  rig.send(`PRESS ${PIPE_BUTTONS.Shake}`);
  await rig.wait(90);
  expect([(await rig.look()).count, rig.memory.read('scene_scene.rattle') > 60]).toEqual([count, true]);
  rig.send(`RELEASE ${PIPE_BUTTONS.Shake}`);
  await robot.until((sight) => sight.count > count, 120);
});

test('the power button saves, and Continue resumes exactly after a restart', async (context) => {
  const first = await switchOn(context);
  await new Robot(first).newGame(GAME);
  await new Robot(first).play(GAME, ({ count }) => count > 8);
  await first.mirror();
  const position = GAME.fields();
  first.pressPower();
  expect(await first.exited).toBe(0);

  const second = await switchOn(context, {}, first.folder);
  const robot = new Robot(second);
  await robot.takeDown(GAME);
  await robot.choose(Box.Continue);
  await robot.until(({ stage }) => stage === Stage.Choosing);
  GAME.rules.start(new Int32Array(4));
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
