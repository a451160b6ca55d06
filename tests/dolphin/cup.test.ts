// A cup of three games on the real boot.dol, with the console switched off in the middle.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Item as Shelf } from '../../src/core/shell/screens/shelf/shelf.ts';
import { addPlayer, beginHeat, finishHeat, startCup } from '../../tools/family-robot.ts';
import { Robot } from '../../tools/robot.ts';
import { expectCleanExit, expectPicture, keep, switchOn } from './support.ts';

test('a named player and the master play a cup to its podium, with a restart in the second game', async (context) => {
  let rig = await switchOn(context);
  let robot = new Robot(rig);
  const onTable = () => GAMES[rig.memory.read('table_table.index')];
  await robot.confirm();
  await addPlayer(robot, 'Zoë', 5);
  await startCup(robot, [1, 4]);
  await beginHeat(robot);
  expect(rig.memory.read('table_scene.people')).toBeOneOf([1, 2]);
  await finishHeat(robot, onTable());
  await beginHeat(robot);
  await robot.play(onTable(), ({ count }) => count > 8);
  const { count } = await rig.look();
  const today = new Date();
  expect(rig.memory.read('host_host.day')).toBe(
    (today.getFullYear() * 100 + today.getMonth() + 1) * 100 + today.getDate(),
  );
  await expectCleanExit(rig);

  rig = await switchOn(context, {}, rig.folder);
  robot = new Robot(rig);
  await robot.confirm();
  await robot.choose(Shelf.Cup);
  await expectPicture(rig, 'cup-standings');
  await beginHeat(robot);
  await robot.reachChoice();
  expect((await rig.look()).count).toBe(count);
  await finishHeat(robot, onTable());
  await beginHeat(robot);
  await finishHeat(robot, onTable());
  await rig.wait(90);
  keep('cup-podium.png', rig.screenshot());
  expect([(await rig.look()).screen, rig.memory.read('household_household.cabinet.count')]).toEqual(['podium', 1]);
  expect(rig.timing()).toMatchObject({ dropped: 0, soundGaps: 0 });
  await expectCleanExit(rig);
});
