// People who play at once, those who wait for another, and joining a game.
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { Device, frameBuffer, isRumbling, Key, WIDTH } from '../../src/core/index.ts';
import { Mood } from '../../src/core/kit/faces/portrait.ts';
import { middleX, middleY } from '../../src/core/kit/spots.ts';
import { below } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { Level } from '../../src/core/search/task.ts';
import { cup, household } from '../../src/core/shell/household/household.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { PERSON } from '../../src/core/shell/household/setup.ts';
import { Item as CupSetup } from '../../src/core/shell/screens/cup/cup-setup.ts';
import { hands } from '../../src/core/shell/screens/play/lane-choosing.ts';
import { laneX, laneY } from '../../src/core/shell/screens/play/lane-places.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Item as Shelf } from '../../src/core/shell/screens/shelf/shelf.ts';
import { remark } from '../../src/core/shell/session/company.ts';
import { flow, Stage } from '../../src/core/shell/session/flow.ts';
import { goes, lanes } from '../../src/core/shell/session/lanes.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { portOf } from '../../src/core/shell/ui/seating.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { addPlayer, beginHeat } from '../../tools/family-robot.ts';
import { laneSight, wishOf } from '../../tools/lane-robots.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { Sofa } from '../../tools/sofa.ts';
import { wordsOn } from '../support/sitting.ts';

let rig;

beforeEach(() => {
  rig = new NodeRig();
  rig.drawEvery = 37;
  rig.boot(2);
  return () => expect(rig.textFault).toBeUndefined();
});

const history = () => Array.from(table.match.actions.subarray(0, table.match.count));
const pending = (seat) => laneSight(seat).pending;
const isTogether = () => flow.stage === Stage.Together;
const only = (port) => (key, other) => (other === port ? key : 0);
const PEOPLE = [PERSON, PERSON, PERSON, PERSON];

/** The same people and CPUs, one after another. */
function inTurns(game) {
  const { setup, seed } = table.match;
  const players = Array.from(setup.players, (level, seat) =>
    level === PERSON ? () => wishOf(game, seat).action : cpuPlayer(game, level),
  );
  return playOut(game.referee, setup.choices, players, seed);
}

function idle(sofa, frames) {
  for (let frame = 0; frame < frames; frame++) sofa.press([]);
}

function tap(sofa, port, key) {
  sofa.press(range(port + 1).map((other) => (other === port ? key : 0)));
  sofa.press([]);
}

describe.each([SHAKE_PARK, SIX_SIDED_STOUT])('$title at once', (game) => {
  test.each([
    [PEOPLE, 4, 1],
    [PEOPLE, 4, 2],
    [PEOPLE, 3, 3],
    [[Level.Normal, PERSON, Level.Master, PERSON], 2, 4],
    [[PERSON, PERSON], 2, 5],
  ])(
    'seats %j on %i remotes, in any order, with undos and double and late presses, give the record of turns (%i)',
    (players, remotes, seed) => {
      const random = { counter: seed };
      const since = range(remotes).map(() => Infinity);
      const sofa = new Sofa(rig, game, remotes, () => 1 + below(random, below(random, 6) === 0 ? 40 : 4)).start(
        players,
        seed,
      );
      let undone = 0;
      const meddle = (key, port) => {
        const isEcho = since[port] < 30 && below(random, 3) === 0;
        const isLate =
          lanes.isOn && !isTogether() && flow.stage !== Stage.Over && scene.count < 60 && below(random, 9) === 0;
        if (isEcho || isLate) return Key.Two;
        const isUndo = isTogether() && below(random, 150) === 0;
        undone += Number(isUndo);
        if (key !== 0 || isUndo) since[port] = key === Key.Two && !isUndo ? 0 : Infinity;
        return isUndo ? Key.Minus : key;
      };
      sofa.play(() => (since.forEach((_, port) => since[port]++), topScreen().name !== 'play'), meddle);
      const played = history();
      expect([topScreen().name, undone > 3, table.match.helped]).toEqual(['results', true, 0]);
      expect(played).toEqual(inTurns(game));
    },
  );

  test('the last seat’s board stays in the same turn as the rest when it is done first', () => {
    const sofa = new Sofa(rig, game, 2).start([PERSON, PERSON], 3);
    const left = game === SHAKE_PARK ? 118 : 2;
    const turnOn = (seat) =>
      range(7 * 20).map(
        (i) => frameBuffer()[(laneY(seat) + 4 + Math.floor(i / 20)) * WIDTH + laneX(seat) + left + (i % 20)],
      );
    for (let round = 0; round < 2; round++) {
      sofa.play(() => isTogether() && !goes[1].isDone);
      sofa.play(() => goes[1].isDone, only(1));
      idle(sofa, 60);
      rig.draw();
      expect(turnOn(1)).toEqual(turnOn(0));
      sofa.play(() => !isTogether());
    }
  });

  test('a power cut in mid-turn loses nothing, whether one remote comes back or both', async () => {
    for (const remotes of [2, 1]) {
      rig.files.clear();
      let sofa = new Sofa(rig.boot(2), game, 2).start([PERSON, PERSON], 3);
      sofa.play(() => isTogether() && scene.count > 20 && pending(1).length === 0 && !goes[1].isDone);
      sofa.play(() => goes[1].isDone, only(1));
      const [before, kept] = [history(), pending(1)];
      idle(sofa, 130);
      const robot = new Robot(rig.boot(9));
      sofa = new Sofa(rig, game, remotes);
      await robot.takeDown(game);
      tap(sofa, remotes - 1, Key.Left);
      await robot.choose(Box.Continue);
      await robot.until(({ stage }) => stage === (remotes === 2 ? Stage.Together : Stage.Choosing));
      expect([history(), pending(1)]).toEqual([before, kept]);
      if (remotes === 2) sofa.play(() => table.match.count > before.length);
      else await robot.play(game, () => pending(1).length === 0);
      expect(history().join()).toContain(kept.join());
    }
  });
});

describe('at once', () => {
  test('each has a hint, an undo and a rumble of their own, and Back takes back being done', async () => {
    const sofa = new Sofa(rig, SHAKE_PARK, 4).start(PEOPLE, 1);
    sofa.play(() => isTogether() && scene.count > 30);
    idle(sofa, 60);
    sofa.play(() => pending(2).length > 0, only(2));
    expect(range(4).map(isRumbling)).toEqual([false, false, true, false]);
    sofa.play(() => goes[2].isDone, only(2));
    const made = pending(2);
    tap(sofa, 2, Key.B);
    expect([goes[2].isDone, pending(2)]).toEqual([false, made.slice(0, -1)]);
    tap(sofa, 1, Key.Plus);
    await new Robot(rig).choose(Pause.Hint);
    idle(sofa, 120);
    expect([goes.map(({ picker }) => picker.guide >= 0), table.match.helped]).toEqual([[false, true, false, false], 2]);
    expect(hands[1].noticeLeft).toBeGreaterThan(0);
  });

  test('an errand cannot be seen until all have chosen', () => {
    const pictures = [0, 1].map((steps) => {
      rig.files.clear();
      const sofa = new Sofa(rig.boot(2), SIX_SIDED_STOUT, 2).start([PERSON, PERSON], 3);
      sofa.play(isTogether);
      idle(sofa, 40);
      tap(sofa, 0, steps > 0 ? Key.Right : 0);
      for (let press = 0; press < 2; press++) {
        tap(sofa, 0, Key.Two);
        idle(sofa, 45);
      }
      rig.draw();
      return {
        chosen: pending(0).join(),
        isDone: goes[0].isDone,
        picture: frameBuffer()
          .subarray(0, WIDTH * 204)
          .join(),
      };
    });
    expect(pictures[0].chosen).not.toBe(pictures[1].chosen);
    expect([pictures[0].isDone, pictures[0].picture === pictures[1].picture]).toEqual([true, true]);
  });

  test('a pointer chooses on its own board, and on no other', () => {
    const sofa = new Sofa(rig, SIX_SIDED_STOUT, 2).start([PERSON, PERSON], 3);
    sofa.play(isTogether);
    idle(sofa, 40);
    const spot = laneSight(1).spots.find(({ id }) => id === wishOf(SIX_SIDED_STOUT, 1).path[0]);
    const picks = [0, 1].map((board) => {
      rig.setPointer(1, laneX(board) + middleX(spot), laneY(board) + middleY(spot));
      idle(sofa, 2);
      tap(sofa, 1, Key.A);
      return [laneSight(0).picks, laneSight(1).picks];
    });
    expect(picks).toEqual([
      [[], []],
      [[], [spot.id]],
    ]);
  });

  test('the sand-glass is off unless it is asked for, and then ends the last one’s turn', () => {
    const sofa = new Sofa(rig, SHAKE_PARK, 2).start([PERSON, PERSON], 3);
    sofa.play(isTogether);
    sofa.play(() => goes[0].isDone, only(0));
    const { count } = scene;
    idle(sofa, 1000);
    expect(scene.count).toBe(count);
    household.settings[Setting.SandGlass] = 1;
    idle(sofa, 890);
    expect(scene.count).toBe(count);
    idle(sofa, 30);
    expect(scene.count).toBeGreaterThan(count);
  });

  test('a remote that sleeps pauses the game, and another can finish its turn', async () => {
    const sofa = new Sofa(rig, SHAKE_PARK, 2).start([PERSON, PERSON], 3);
    sofa.play(isTogether);
    sofa.play(() => pending(1).length > 0, only(1));
    const [kept, { count }] = [pending(1), scene];
    rig.setButtons(1, Device.None, 0);
    await rig.wait(5);
    expect(wordsOn(rig)).toMatch(/asleep/);
    await rig.press(Key.Two);
    new Sofa(rig, SHAKE_PARK, 1).play(() => scene.count > count);
    expect(history().slice(count).join()).toContain(kept.join());
  });

  test('with one controller, or shared ones, it is played in turns', async () => {
    new Sofa(rig, SHAKE_PARK, 1).start([PERSON, PERSON], 3);
    expect([await new Robot(rig).reachChoice(), lanes.isOn]).toEqual([true, false]);
    rig.files.clear();
    rig.boot(2);
    household.settings[Setting.Controllers] = 1;
    new Sofa(rig, SHAKE_PARK, 2).start([PERSON, PERSON], 3);
    expect([await new Robot(rig).reachChoice(), lanes.isOn]).toEqual([true, false]);
  });
});

test.each([1, 4, 5].map((game) => GAMES[game]))(
  'in $title one who waits can cheer, groan and look up, and changes nothing else',
  async (game) => {
    const sofa = new Sofa(rig, game, 2).start([PERSON, PERSON], 3);
    await new Robot(rig).until(({ stage }) => stage === Stage.Choosing || stage === Stage.Curtain);
    const waiter = 1 - game.referee.toAct();
    idle(sofa, 60);
    if (flow.stage === Stage.Curtain) tap(sofa, 1 - waiter, Key.Two);
    const state = () => [scene.count, scene.cursor, scene.depth, scene.viewer];
    const before = state();
    for (const [key, mood] of [
      [Key.Up, Mood.Glad],
      [Key.Down, Mood.Sad],
    ]) {
      idle(sofa, 50);
      tap(sofa, waiter, key);
      expect([remark.seat, scene.moods[waiter]]).toEqual([waiter, mood]);
    }
    const spot = scene.spots.all[scene.spots.count >> 1];
    rig.setPointer(waiter, middleX(spot), middleY(spot));
    idle(sofa, 2);
    const pictures = [0, Key.B].map((key) => {
      rig.setButtons(waiter, Device.Remote, key);
      rig.frame();
      rig.draw();
      return frameBuffer().filter((colour) => colour === game.seatRamps[waiter].light).length;
    });
    expect(pictures[1]).toBeGreaterThan(pictures[0] + 40);
    expect(state()).toEqual(before);
  },
);

test('at the set-up each joins by pressing +, picks a face, and keeps that controller', async () => {
  const robot = new Robot(rig);
  const sofa = new Sofa(rig, SHAKE_PARK, 4);
  await robot.confirm();
  await addPlayer(robot, 'Ann', 1);
  await robot.takeDown(SHAKE_PARK);
  await robot.choose(Box.New);
  for (const port of [3, 1, 1]) tap(sofa, port, Key.Plus);
  await robot.choose(START);
  const { players, tags } = table.match.setup;
  expect([SHAKE_PARK.referee.seats(), [...players.subarray(0, 3)], tags[2] > 0]).toEqual([
    3,
    [PERSON, PERSON, PERSON],
    true,
  ]);
  expect(range(3).map(portOf)).toEqual([0, 3, 1]);
});

test.each([
  ['that they joined with', [3, 1], [0, 3, 1]],
  ['that they were dealt', [], [0, 1, 3]],
])('in a cup, people play at once and keep the controllers %s', async (_, joiners, ports) => {
  const robot = new Robot(rig);
  const sofa = new Sofa(rig, SHAKE_PARK, 4);
  await robot.confirm();
  await robot.choose(Shelf.Cup);
  cup.field.players.fill(PERSON);
  if (joiners.length === 0) await robot.stepUp(CupSetup.Size);
  for (const port of [1, 3]) tap(sofa, port, Key.X);
  for (const port of joiners) tap(sofa, port, Key.Plus);
  await robot.choose(CupSetup.Start);
  cup.order.set([2, 0, 1]);
  cup.games[0] = GAMES.indexOf(SHAKE_PARK);
  await beginHeat(robot);
  sofa.play(isTogether);
  expect([cup.size, range(3).map(portOf)]).toEqual([3, [ports[2], ports[0], ports[1]]]);
});
