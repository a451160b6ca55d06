// When the core faults: a calm screen, a record that leads back to the fault, and nothing else lost.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { STANDINGS } from '../../src/core/games/sword-and-planet/view/controls.ts';
import { hasEnded, Key, recover } from '../../src/core/index.ts';
import { changes, household } from '../../src/core/shell/household/household.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { flow, Stage } from '../../src/core/shell/session/flow.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { reproduce } from '../../tools/reproduction.ts';
import { Robot } from '../../tools/robot.ts';
import { FIRST_SIX } from '../support/games.ts';
import { goingAt, load } from '../support/saves.ts';
import { sitDownTo, wordsOn } from '../support/sitting.ts';
import { storedProfile } from '../support/stored.ts';

const HOUSEHOLD = readFileSync('tests/fixtures/saves/v2/household.bin');
let rig: NodeRig;
let robot: Robot;

beforeEach(() => {
  rig = Object.assign(new NodeRig(), { faults: [], asksAll: true });
  rig.files.set('save-a.bin', HOUSEHOLD);
  robot = new Robot(rig);
  return () => expect(rig.textFault).toBeUndefined();
});
afterEach(() => vi.restoreAllMocks());

/** Has a function fault whenever `isDue`. */
function spoil(owner, name, isDue) {
  const original = owner[name];
  vi.spyOn(owner, name).mockImplementation((...values) => {
    if (isDue(...values)) throw new Error('spoiled');
    return original(...values);
  });
}

const records = () => [...rig.files].filter(([name]) => name.includes('-fault-'));
const saved = () => (load(rig.files.get('save-a.bin'), rig.files.get('save-b.bin')), storedProfile());

async function expectReproduced() {
  expect(records()).toHaveLength(1);
  await expect(reproduce(new NodeRig(), records()[0][1], 'record')).rejects.toThrow('spoiled');
  vi.restoreAllMocks();
  await reproduce(Object.assign(new NodeRig(), { drawEvery: 50 }), records()[0][1], 'record');
}

async function playUntilFault(game) {
  await robot.play(game).catch((error) => expect(topScreen().name, error.message).toBe('fault'));
  await rig.wait(70);
  expect(topScreen().name).toBe('fault');
}

const { referee, view } = HORROR_VACUI;
const isLate = () => table.isLaid && scene.count >= 21;

test.each([
  ['the rules', () => spoil(referee, 'apply', () => isLate())],
  ['a CPU', () => spoil(HORROR_VACUI, 'think', () => isLate() && flow.stage === Stage.Thinking)],
  ['a picture', () => spoil(view, 'draw', isLate)],
  ['the words for a screen reader', () => spoil(view, 'saySpot', isLate)],
])('a fault in %s costs one move, and nothing else', async (_, arrange) => {
  const { games, ...others } = saved();
  rig.drawEvery = 3;
  rig.boot();
  await robot.takeDown(HORROR_VACUI);
  await robot.choose(Box.Continue);
  arrange();
  await playUntilFault(HORROR_VACUI);
  expect(wordsOn(rig)).toMatch(/Continue.* goes on from the move before.*saved as horror-vacui-fault-2.txt/);
  await robot.confirm();
  expect(topScreen().name).toBe('shelf');
  const after = saved();
  expect({ ...after, games: { ...after.games, 'horror-vacui': games['horror-vacui'] } }).toEqual({
    ...others,
    games,
    records: 2,
  });

  rig.boot();
  await robot.takeDown(HORROR_VACUI);
  expect(wordsOn(rig)).toMatch(/the move before the program went wrong/);
  await robot.choose(Box.Continue);
  await rig.wait(300);
  expect([rig.faults.length, flow.stage, scene.count > 16 && scene.count <= 21]).toEqual([1, Stage.Choosing, true]);
  await expectReproduced();
});

test.each([
  [
    'at the table',
    () => robot.choose(STANDINGS),
    () => spoil(SWORD_AND_PLANET.view, 'draw', () => scene.depth > 0 && scene.picks[0] === STANDINGS),
  ],
  [
    'in a menu over it',
    async () => (await rig.press(Key.Plus), await robot.choose(Pause.Rules), await rig.press(Key.Right)),
    () => spoil(SWORD_AND_PLANET.examples, 'draw', (_canvas, page) => page === 1),
  ],
])('the record has the presses that led to a fault %s', async (_, act, arrange) => {
  await sitDownTo(rig, SWORD_AND_PLANET, '', '');
  await robot.play(SWORD_AND_PLANET, ({ count }) => count > 6);
  arrange();
  await act();
  await rig.wait(5);
  await expectReproduced();
});

test('a fault away from the table leaves every game as it was', async () => {
  const before = saved();
  rig.boot();
  spoil(STORM_CLOUDS.examples, 'draw', () => true);
  await robot.takeDown(STORM_CLOUDS);
  await robot.choose(Box.Rules);
  await rig.wait(70);
  expect([topScreen().name, saved()]).toEqual(['fault', { ...before, records: 2 }]);
  await expectReproduced();
});

test('the screen and the record name the line that a platform gives', async () => {
  rig.boot();
  recover(41, Buffer.from('src/core/kit/scene.ts'));
  await rig.wait(70);
  expect(wordsOn(rig)).toContain('src/core/kit/scene.ts:41');
  expect(Buffer.from(records()[0][1]).toString()).toContain('faulted here, at src/core/kit/scene.ts:41.');
});

test('a game that faults before anyone has moved is put away', async () => {
  rig.files.clear();
  rig.boot();
  spoil(view, 'draw', () => true);
  await robot.newGame(HORROR_VACUI);
  expect([wordsOn(rig), goingAt(0).inProgress]).toEqual([expect.stringMatching(/put away/), false]);
});

test('a saved game that faults as it loads is set aside alone, is told of once, and comes back', async () => {
  const before = saved();
  const isTheMatch = () => STORM_CLOUDS.referee.seats() === 4;
  spoil(STORM_CLOUDS.referee, 'apply', isTheMatch);
  rig.boot();
  await rig.wait(130);
  expect(wordsOn(rig)).toMatch(/in opening the save.*storm-clouds-fault-2.txt/);
  rig.boot();
  expect([topScreen().name, records().length]).toEqual(['title', 1]);
  expect(FIRST_SIX.map((_, game) => goingAt(game).inProgress)).toEqual(FIRST_SIX.map((game) => game !== STORM_CLOUDS));
  await expectReproduced();
  expect(saved()).toEqual({ ...before, records: 2 });
});

test('a save that faults in the making leaves the last good one, and play goes on', async () => {
  rig.boot();
  vi.spyOn(household, 'lastId', 'get').mockImplementation(() => {
    throw new Error('spoiled');
  });
  changes.areUnsaved = true;
  await rig.wait(1300);
  expect([rig.faults.length, rig.files.get('save-a.bin'), rig.files.has('save-b.bin')]).toEqual([1, HOUSEHOLD, false]);
});

test('faults that never stop end the program', () => {
  rig.boot();
  vi.spyOn(scene, 'clock', 'set').mockImplementation(() => {
    throw new Error('spoiled');
  });
  for (let frames = 0; !hasEnded(); frames++, rig.frame()) expect(frames).toBeLessThan(20);
});
