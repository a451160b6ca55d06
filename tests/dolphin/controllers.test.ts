// Controllers, as far as Dolphin can show them.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { Device, Key } from '../../src/core/index.ts';
import { Stage } from '../../src/core/shell/session/flow.ts';
import { PIPE_BUTTONS } from '../../tools/dolphin/user-folder.ts';
import { Robot } from '../../tools/robot.ts';
import { expectCleanExit, switchOn } from './support.ts';

const [GAME] = GAMES;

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
  await robot.newGame(GAME, [], [0, 3]);
  rig.port = 1;
  await rig.press(Key.B);
  for (let moves = 0; moves < 4 && (await robot.reachChoice()); moves++) {
    const action = await robot.intention(GAME);
    const { count } = await rig.look();
    rig.port = 1 - GAME.referee.toAct();
    await robot.confirm();
    expect((await rig.look()).count).toBe(count);
    rig.port = GAME.referee.toAct();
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
  expect([(await rig.look()).count, rig.memory.read('table_scene.rattle') > 60]).toEqual([count, true]);
  rig.send(`RELEASE ${PIPE_BUTTONS.Shake}`);
  await robot.until((sight) => sight.count > count, 120);
});

test('a waiting player’s remote falls asleep, and the game pauses only at their turn', async (context) => {
  const rig = await switchOn(context, { remotes: ['None', 'None'] });
  const robot = new Robot(rig);
  await robot.newGame(GAME, [], [0, 3]);
  rig.port = 1;
  await rig.press(Key.B);
  rig.port = 0;
  await robot.reachChoice();
  await rig.mirror();
  rig.port = GAME.referee.toAct();
  const sleeper = 1 - rig.port;
  expect(rig.memory.read('__wpad_idletimeout')).toBe(1800);
  rig.memory.write('__wpad_idletimeout', 4);
  for (let presses = 0; rig.pad('device', sleeper) !== Device.None; presses++) {
    expect(presses).toBeLessThan(400);
    await rig.press(presses % 2 ? Key.Left : Key.Right);
  }
  rig.memory.write('__wpad_idletimeout', 1800);
  expect((await rig.look()).screen).toBe('play');
  await robot.play(GAME);
  expect((await rig.look()).screen).toBe('dialog');
  await rig.mirror();
  expect(GAME.referee.toAct()).toBe(sleeper);
});
