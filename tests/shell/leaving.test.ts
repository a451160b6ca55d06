// Resigning, calling off, head starts and codes, through the controllers.
import { beforeEach, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Key } from '../../src/core/machine/input.ts';
import { Level } from '../../src/core/search/task.ts';
import { sayCode } from '../../src/core/shell/household/codes.ts';
import { scoreTry } from '../../src/core/shell/household/dailies.ts';
import { cup, household, members } from '../../src/core/shell/household/household.ts';
import { startDaily } from '../../src/core/shell/occasions/daily.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { Item as CupSetup } from '../../src/core/shell/screens/cup/cup-setup.ts';
import { Item as Standings } from '../../src/core/shell/screens/cup/cup.ts';
import { Item as Leaving } from '../../src/core/shell/screens/play/leaving.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { DONE } from '../../src/core/shell/screens/setup/head-starts.ts';
import { CODE, FIRST_SEAT, HEAD_STARTS, START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Item as Daily } from '../../src/core/shell/screens/shelf/daily.ts';
import { MORE } from '../../src/core/shell/screens/shelf/in-progress.ts';
import { Item as Shelf } from '../../src/core/shell/screens/shelf/shelf.ts';
import { selectGame, table } from '../../src/core/shell/session/table.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { tourCoach } from '../../tools/family-tour.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { actionsOnTable, goingIn, playOn, ratings, screenName, startAt } from '../support/evening.ts';
import { FIRST_SIX } from '../support/games.ts';
import { PARK, said, setName, STORM, withMembers } from '../support/household.ts';
import { fastCard, goingAt } from '../support/saves.ts';
import { wordsOn } from '../support/sitting.ts';

const [GAME] = GAMES;
let rig: NodeRig;
let robot: Robot;

beforeEach(async () => {
  rig = Object.assign(new NodeRig(), { drawEvery: 7 });
  fastCard(rig.files);
  robot = new Robot(rig.boot(3));
  withMembers(household, 'Ann', 'Bob', 'Cy');
  await robot.confirm();
  return () => expect(rig.textFault).toBeUndefined();
});

async function underWay(seats: number[], game = GAME, options = []) {
  await robot.newGame(game, options, seats);
  await robot.play(game, ({ count }) => count > 8);
}

async function pause(item: Pause) {
  await rig.press(Key.Plus);
  await robot.choose(item);
}

test('Restart against a CPU says that it is a loss, and Cancel keeps the game', async () => {
  await underWay([1]);
  const before = actionsOnTable();
  await rig.press(Key.Minus);
  expect(wordsOn(rig)).toMatch(/leaving it is a loss for Ann/);
  await robot.confirm();
  expect([screenName(), actionsOnTable(), ratings()[0]]).toEqual(['play', before, 850]);
  await rig.press(Key.Minus);
  await robot.agree();
  expect([table.match.count < 3, ratings()[0]]).toEqual([true, 814]);
});

test.each([
  ['restarted', () => rig.press(Key.Minus), ['free: Ann and Bob']],
  ['resigned', () => pause(Pause.Resign), []],
])('a game that is to be %s is called off only if each agrees', async (_, open, after) => {
  await underWay([1, 4]);
  for (const bobAgrees of [false, true]) {
    await open();
    await robot.choose(Leaving.CallOff);
    expect(wordsOn(rig)).toMatch(/^Ann, do you agree/);
    await robot.agree();
    expect(wordsOn(rig)).toMatch(/^Bob, do you agree/);
    if (bobAgrees) await robot.agree();
    else while (screenName() !== 'play') await rig.press(Key.B);
    expect(goingAt(0).count > 8).toBe(!bobAgrees);
  }
  expect([ratings(), goingIn(0)]).toEqual([[850, 850, 850], after]);
});

test.each(FIRST_SIX)('$title can be resigned, watched again and gone over', async (game) => {
  await underWay([1], game, game.referee.options[0].choices[0].value === '1' ? [1] : []);
  await pause(Pause.Resign);
  await robot.agree();
  await rig.wait(40);
  expect([wordsOn(rig), ratings()[0]]).toEqual([expect.stringMatching(/Cog wins.*Ann resigned/), 814]);
  await tourCoach(robot, '', () => rig.draw());
  await robot.choose(Results.Watch);
  await rig.press(Key.B);
  await robot.until(({ screen }) => screen === 'results');
  expect(ratings()[0]).toBe(814);
});

test('one of three who resigns is told that a CPU plays on, and the others do', async () => {
  await underWay([1, 4, 4], GAMES[1], [1]);
  await pause(Pause.Resign);
  await robot.choose(1);
  expect(wordsOn(rig)).toMatch(/^Bob, do you resign.*a CPU plays on/);
  await robot.agree();
  await robot.play(GAMES[1], () => table.game.referee.toAct() === 1);
  expect([screenName(), ratings()[1]]).toEqual(['results', 790]);
});

test('the longest questions fit', async () => {
  withMembers(household, 'D', 'E', 'F');
  for (const member of members.slice(1, 7)) setName(member, 'MMMMMMMMiiiiiiii');
  startAt(STORM, FREE, [1, 2, 3, 4, 5, 6], [4]);
  playOn(6);
  startAt(STORM, FREE, [1, 2]);
  rig.draw();
  const last = (await rig.look()).spots.at(-1);
  expect([screenName(), last.y + last.height < 212]).toEqual(['leaving', true]);
});

test('Continue lists every game in progress, a page at a time', async () => {
  withMembers(household, ...'DEFGHIJKL');
  setName(members[12], 'MMMMMMMMiiiiiiii');
  selectGame(PARK);
  for (const place of members.keys()) startDaily(place, 20271231);
  goTo('shelf');
  await robot.takeDown(GAMES[PARK]);
  for (const spot of [Box.Continue, MORE]) await robot.choose(spot);
  await robot.goTo(12);
  rig.draw();
  await robot.confirm();
  expect([screenName(), table.match.setup.tags[0]]).toEqual(['play', 12]);
});

test("today's deal says whose try it is, and shows the scores of other days", async () => {
  const { tries } = members[2].careers[PARK];
  for (const day of [17, 18]) scoreTry(tries, 20061100 + day, day + 20);
  household.current = 2;
  await robot.takeDown(GAMES[PARK]);
  await robot.choose(Box.Daily);
  expect(wordsOn(rig)).toMatch(/Bob 38.*Begin Bob's first try/);
  await robot.goTo(Daily.Day);
  const days = [];
  for (const key of [Key.Left, Key.Left, Key.Right, Key.Right, Key.Right])
    days.push((await rig.press(key), /(\d+) Nov/.exec(wordsOn(rig))[1]));
  expect(days).toEqual(['17', '19', '17', '18', '19']);
});

test('a head start goes with its player from seat to seat', async () => {
  await robot.takeDown(GAME);
  await robot.choose(Box.New);
  await robot.stepUp(FIRST_SEAT);
  for (const spot of [HEAD_STARTS, 0, DONE]) await robot.choose(spot);
  await robot.stepUp(FIRST_SEAT);
  for (let step = 0; step < 4; step++) await robot.stepUp(FIRST_SEAT + 1);
  await robot.choose(START);
  expect([goingIn(0), table.match.setup.choices.join('')]).toEqual([['free: Bob and Ann'], '0000010000']);
});

test('a code brings its head starts, and outlasts a change of seat, Back and Restart; an option asks first', async () => {
  const code = said(() => sayCode(0, Int32Array.of(1, 0, 0, 0, 0, 3), 77));
  await robot.takeDown(GAME);
  for (const spot of [Box.New, CODE]) await robot.choose(spot);
  rig.type(`${code}\n`);
  await robot.stepUp(FIRST_SEAT + 1);
  await robot.stepUp(0);
  expect(wordsOn(rig)).toMatch(/Drop the code/);
  await robot.confirm();
  await rig.press(Key.B);
  await robot.choose(Box.New);
  expect(wordsOn(rig)).toContain(code);
  await robot.choose(START);
  await robot.reachChoice();
  await rig.press(Key.Minus);
  await robot.agree();
  expect([table.match.seed, table.match.setup.choices.join(''), table.match.setup.players[1]]).toEqual([
    77,
    '1000030000',
    Level.Hard,
  ]);
  goTo('shelf');
  await robot.newGame(GAME);
  expect(goingIn(0)).toEqual(['free: Guest and Flint', 'coded: From a code: Guest and Flint']);
});

test('the cabinet is open before the first cup, and during one', async () => {
  for (const spot of [Shelf.Cup, CupSetup.Cabinet]) await robot.choose(spot);
  expect([screenName(), wordsOn(rig)]).toEqual(['cabinet', expect.stringMatching(/first cup/)]);
  await robot.confirm();
  for (const spot of [CupSetup.Start, Standings.Cabinet]) await robot.choose(spot);
  expect([screenName(), cup.inProgress]).toEqual(['cabinet', true]);
});
