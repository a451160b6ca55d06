// The shell, through its controllers, shown on Horror Vacui.
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Device, hasEnded, isRumbling, Key, quit, screenPercent } from '../../src/core/index.ts';
import { decide } from '../../src/core/kit/game.ts';
import { sayLine, takeLine } from '../../src/core/machine/line.ts';
import { samples } from '../../src/core/machine/synth.ts';
import { verbOf } from '../../src/core/rules/actions.ts';
import { Level } from '../../src/core/search/task.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { current } from '../../src/core/shell/occasions/current.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { refusal, sayMessage } from '../../src/core/shell/screens/play/play-drawing.ts';
import { portInCharge } from '../../src/core/shell/screens/play/play.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Item as Shelf } from '../../src/core/shell/screens/shelf/shelf.ts';
import { Stage } from '../../src/core/shell/session/flow.ts';
import { logLine } from '../../src/core/shell/session/log.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { toastText } from '../../src/core/shell/ui/toast.ts';
import { advise } from '../../src/platform/node/advice.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';

const [GAME] = GAMES;
const TWO_PEOPLE = [0, 3];
let rig;
let robot;

const text = (kept) => (sayLine(kept), takeLine());
const screen = async () => (await rig.look()).screen;
const history = () => Array.from(table.match.actions.subarray(0, table.match.count));
const upTo = (count) => robot.play(GAME, (sight) => sight.count >= count);
const loudest = (frames) => Math.max(...Array.from({ length: frames }, () => (rig.frame(), Math.max(...samples))));

beforeEach(() => {
  rig = new NodeRig();
  rig.drawEvery = 9;
  robot = new Robot(rig.boot(3));
});

describe('the original’s rules 8 and 9', () => {
  test('it opens with a chime, and the tune at game over loops', async () => {
    expect(loudest(5)).toBeGreaterThan(2000);
    await robot.newGame(GAME);
    await robot.play(GAME);
    await rig.wait(3000);
    expect(loudest(60)).toBeGreaterThan(1000);
  });

  test('1 and 2 both confirm', async () => {
    await robot.newGame(GAME, [], TWO_PEOPLE);
    for (const key of [Key.One, Key.Two]) {
      await robot.reachChoice();
      const { count } = await rig.look();
      await rig.press(key);
      expect(scene.count).toBe(count + 1);
    }
  });

  test('Minus asks once and restarts', async () => {
    await robot.newGame(GAME);
    await upTo(8);
    const before = history();
    await rig.press(Key.Minus);
    await robot.confirm();
    expect(history()).toEqual(before);
    await rig.press(Key.Minus);
    await robot.agree();
    expect(history().length).toBeLessThan(2);
  });

  test('Plus leaves a finished game for the title', async () => {
    await robot.newGame(GAME);
    await robot.play(GAME);
    await rig.wait(30);
    await rig.press(Key.Plus);
    expect(await screen()).toBe('title');
  });

  test.each([
    ['Home', () => rig.press(Key.Home).then(() => rig.press(Key.Home))],
    ['Reset or power', quit],
  ])('%s saves at once and ends, and Continue resumes exactly', async (_, leave) => {
    await robot.newGame(GAME);
    await upTo(10);
    await robot.make(GAME, await robot.intention(GAME));
    const before = history();
    await leave();
    await rig.wait(2);
    expect(hasEnded()).toBe(true);
    const card = new Map(rig.files);
    const endings = [];
    for (const seed of [98, 99]) {
      card.forEach((bytes, name) => rig.files.set(name, bytes));
      rig.boot(seed);
      await robot.takeDown(GAME);
      await robot.choose(Box.Continue);
      expect(history().slice(0, before.length)).toEqual(before);
      await robot.play(GAME);
      endings.push(history());
    }
    expect(endings[1]).toEqual(endings[0]);
  });
});

describe('help', () => {
  test('a refused move says why', async () => {
    await robot.newGame(GAME);
    await upTo(6);
    const { spots, count } = await rig.look();
    await robot.choose(spots.find(({ id }) => !scene.open[id]).id);
    expect([text(refusal), scene.count]).toEqual([expect.stringMatching(/empty cell/), count]);
  });

  test('a hint is the master’s move, with its reason', async () => {
    await robot.newGame(GAME);
    await upTo(20);
    await rig.press(Key.Plus);
    await robot.choose(Pause.Hint);
    const { guide, cursor } = await robot.until(({ stage }) => stage === Stage.Choosing);
    expect(guide).toBe(decide(GAME, Level.Master, 0, 0));
    const shown = (sayMessage(), takeLine());
    expect(shown).toBe(advise(GAME, Level.Master));
    expect(cursor).toBe(GAME.view.spotOf(guide, 0));
  });

  test('after an undo the same cards come, and the game sets no best score', async () => {
    await robot.newGame(GAME);
    await upTo(20);
    const draws = () => history().filter((action) => verbOf(action) === 0);
    const before = draws();
    for (let undos = 0; undos < 3; undos++) {
      await rig.press(Key.Plus);
      await robot.choose(Pause.Undo);
      await robot.reachChoice();
    }
    expect(draws().length).toBeLessThanOrEqual(before.length - 6);
    robot.level = Level.Random;
    await robot.play(GAME);
    expect(draws().slice(0, before.length)).toEqual(before);
    expect([...household.shelves[table.index].best, ...household.shelves[table.index].played]).toEqual([
      0, 0, 0, 0, 0, 0, 0, 1, 0, 0,
    ]);
  });

  test('the log says what the CPU did', async () => {
    await robot.newGame(GAME);
    await upTo(5);
    expect(text(logLine(0))).toMatch(/^Cog (plays|sacrifices|draws) /);
  });

  test('holding a button hurries the CPU', async () => {
    const frames = [];
    for (const keys of [0, Key.Two]) {
      rig.files.clear();
      rig.boot(3);
      await robot.newGame(GAME, [], [1, 4]);
      const start = rig.hashes.length;
      rig.setButtons(0, Device.Remote, keys);
      await robot.until(({ count }) => count >= 16);
      frames.push(rig.hashes.length - start);
    }
    expect(frames[1]).toBeLessThan(frames[0] / 2);
  });
});

describe('after a game', () => {
  beforeEach(async () => {
    await robot.newGame(GAME);
    await robot.play(GAME);
    await rig.wait(30);
  });

  test('the statistics have it once, however often it is watched again', async () => {
    const final = positionOf(GAME);
    await robot.choose(Results.Watch);
    await robot.until(({ count }) => count === 5);
    await robot.until((sight) => sight.screen === 'results');
    expect(positionOf(GAME)).toEqual(final);
    const { played, won, best } = household.shelves[table.index];
    expect([played[2], won[2], best[2]]).toEqual([
      1,
      +(final.winners.join() === '0'),
      final.winners.join() === '0' ? final.scores[0] : 0,
    ]);
  });

  test('its record is one that replay reads', async () => {
    const final = positionOf(GAME);
    await robot.choose(Results.Scores);
    await robot.choose(Results.Record);
    await robot.choose(Results.Record);
    expect(text(toastText)).toBe('The record is saved as horror-vacui-2.txt');
    expect(positionOf(replayBytes(rig.files.get('horror-vacui-1.txt'), 'record').game)).toEqual(final);
  });

  test('a rematch has other cards', async () => {
    const { seed } = table.match;
    await robot.choose(Results.Rematch);
    expect([await screen(), table.match.seed === seed, table.match.inProgress]).toEqual(['play', false, true]);
  });
});

test('a title left alone shows a demo, which a button ends and no save keeps', async () => {
  await rig.wait(1500);
  expect([await screen(), current.occasion.key, scene.count > 2]).toEqual(['play', 'demo', true]);
  await rig.press(Key.B);
  expect([await screen(), rig.files.size]).toEqual(['title', 0]);
});

test('settings take effect, and are kept', async () => {
  await robot.confirm();
  await robot.choose(Shelf.Settings);
  for (const setting of [Setting.Music, Setting.Music, Setting.Music, Setting.Effects, Setting.Effects, Setting.Screen])
    await robot.choose(setting);
  await rig.wait(70);
  rig.boot();
  expect([loudest(200), screenPercent()]).toEqual([0, 96]);
});

describe('controllers', () => {
  test.each(['Nunchuk', 'Classic', 'GameCube', 'Keyboard', 'Gamepad'])('a whole game on a %s', async (name) => {
    Object.assign(rig, { device: Device[name], port: name.startsWith('Game') ? 5 : 0 });
    await robot.newGame(GAME);
    await robot.play(GAME);
    expect(await screen()).toBe('results');
  });

  test('by pointer alone: a tutorial, a game, and the prompts', async () => {
    robot = new Robot(rig, true);
    await robot.takeDown(GAME);
    await robot.choose(Box.Learn);
    await robot.play(GAME);
    expect([await screen(), household.shelves[table.index].tutored]).toEqual(['setup', true]);
    await rig.point(162, 222);
    await robot.confirm();
    expect(await screen()).toBe('shelf');
    await robot.newGame(GAME);
    await robot.play(GAME);
    expect(await screen()).toBe('results');
  });

  test('a held D-pad and a stick both repeat', async () => {
    await robot.newGame(GAME);
    await robot.reachChoice();
    rig.setButtons(0, Device.Remote, Key.Down);
    await rig.wait(17);
    expect(scene.cursor).toBe(1);
    await rig.wait(13);
    expect(scene.cursor).toBe(3);
    rig.setButtons(0, Device.Nunchuk, 0, 10, -90);
    await rig.wait(30);
    expect(scene.cursor).toBe(18);
  });

  test('two people have a remote each, unless they choose to share', async () => {
    rig.port = 1;
    await robot.confirm();
    rig.port = 0;
    await robot.newGame(GAME, [], TWO_PEOPLE);
    await robot.reachChoice();
    const { count } = await rig.look();
    rig.port = 1 - GAME.referee.toAct();
    await robot.confirm();
    expect([scene.count, text(refusal)]).toEqual([count, expect.stringMatching(/turn, on remote \d/)]);
    household.settings[Setting.Controllers] = 1;
    await robot.confirm();
    expect(scene.count).toBe(count + 1);
  });

  test('one that connects changes nothing, and losing the one in use pauses', async () => {
    await robot.newGame(GAME);
    await upTo(4);
    rig.setButtons(2, Device.Remote, 0);
    await rig.wait(3);
    rig.setButtons(2, Device.None, 0);
    await rig.wait(3);
    expect(await screen()).toBe('play');
    await robot.make(GAME, await robot.intention(GAME));
    const { count } = scene;
    rig.setButtons(0, Device.None, 0);
    await rig.wait(300);
    expect([await screen(), scene.count]).toEqual(['dialog', count]);
    rig.port = 3;
    await robot.confirm();
    await robot.play(GAME);
    expect(await screen()).toBe('results');
  });

  describe('with a remote each for three people', () => {
    const CLOUDS = GAMES[1];
    const sleep = (port) => (rig.setButtons(port, Device.None, 0), rig.wait(3));
    async function moveWith(port) {
      await robot.reachChoice();
      rig.port = port;
      const { count } = scene;
      await robot.make(CLOUDS, await robot.intention(CLOUDS));
      expect(scene.count).toBe(count + 1);
    }
    beforeEach(async () => {
      for (rig.port of [2, 1, 0]) await rig.press(Key.Up);
      // In the classic edition the first seat starts.
      await robot.newGame(CLOUDS, [1, 0, 0, 1], [0, 3, 3]);
      await robot.reachChoice();
    });

    test('a waiting one sleeps unnoticed until its turn, and every seat keeps its own', async () => {
      await sleep(1);
      expect(await screen()).toBe('play');
      await moveWith(0);
      await robot.until((sight) => sight.screen === 'dialog', 200);
      rig.port = 1;
      await robot.confirm();
      await moveWith(1);
      await robot.reachChoice();
      await sleep(1);
      expect([await screen(), portInCharge()]).toEqual(['play', 2]);
    });

    test('another may stand in for one that sleeps, until it wakes', async () => {
      await sleep(0);
      rig.port = 2;
      expect(await screen()).toBe('dialog');
      await robot.confirm();
      for (const port of [2, 1, 2]) await moveWith(port);
      await robot.reachChoice();
      rig.setButtons(0, Device.Remote, 0);
      expect([await screen(), portInCharge()]).toEqual(['play', 0]);
    });

    test('a fourth takes no seat, unless the mover’s is away', async () => {
      rig.port = 3;
      await rig.press(Key.Up);
      expect(portInCharge()).toBe(0);
      await sleep(0);
      await robot.confirm();
      expect(portInCharge()).toBe(3);
    });
  });

  test('a GameCube pad’s failed transfer is neither a loss nor a second press', async () => {
    Object.assign(rig, { device: Device.GameCube, port: 4 });
    await robot.newGame(GAME);
    await robot.reachChoice();
    for (const device of [Device.GameCube, Device.None, Device.GameCube]) {
      rig.setButtons(4, device, Key.Right);
      rig.frame();
    }
    expect([await screen(), scene.cursor]).toEqual(['play', 1]);
    for (let frame = 0; frame < 12; frame++) rig.setButtons(4, Device.None, 0);
    rig.frame();
    expect(await screen()).toBe('dialog');
  });

  test.each([1, 0])('a move rumbles briefly if Rumble is %i', async (setting) => {
    household.settings[Setting.Rumble] = setting;
    await robot.newGame(GAME);
    await robot.reachChoice();
    await robot.confirm();
    expect(isRumbling(0)).toBe(setting === 1);
    await rig.wait(4);
    expect(isRumbling(0)).toBe(false);
  });

  test('a second has as many ticks at 50 Hz as at 60', async () => {
    const start = scene.clock;
    rig.rate = 50;
    await rig.wait(100);
    expect(scene.clock - start).toBe(120);
  });
});
