// The picture and the sound, in each video mode.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { Key, SAMPLE_RATE, WIDTH } from '../../src/core/index.ts';
import { Robot } from '../../tools/robot.ts';
import {
  boundsOf,
  colourErrors,
  expectCleanExit,
  expectPicture,
  firstPitch,
  folderWith,
  keep,
  soundOf,
  switchOn,
} from './support.ts';

const [GAME] = GAMES;
const shoot = (rig) => PNG.sync.read(rig.screenshot());
/** The chime starts on D5. */
const CHIME_HERTZ = 587;
const MODES = ['480i', '480p', '576i', '576p', '480i-pal'].flatMap((video) =>
  [false, true].map((wide) => ({ video, wide })),
);

test.for(MODES)('$video, wide $wide: picture, pointer, pace and pitch', async ({ video, wide }, context) => {
  const rig = await switchOn(context, { video, wide });
  const robot = new Robot(rig, true);
  await robot.newGame(GAME);
  await robot.reachChoice();
  await expectPicture(rig, `${video}${wide ? '-wide' : ''}`, wide);
  const [ticks, { frames }] = [rig.memory.read('table_scene.clock'), rig.timing()];
  await expectCleanExit(rig);
  const sound = soundOf(rig);
  expect(ticks / frames).toBeCloseTo(video.startsWith('576') ? 1.2 : 1, 1);
  expect(Math.abs(firstPitch(sound, SAMPLE_RATE) - CHIME_HERTZ)).toBeLessThan(6);
});

test.for(MODES.flatMap((mode) => [1, 0.5].map((clock) => ({ ...mode, clock }))))(
  '$video, wide $wide, clock $clock: the picture keeps one size',
  async (settings, context) => {
    const rig = await switchOn(context, settings);
    await new Robot(rig).newGame(GAME, [1], [3, 1]);
    const sizes = new Set();
    for (let shots = 0; shots < 24; shots++) {
      await rig.wait(1 + (shots % 3));
      sizes.add(JSON.stringify(boundsOf(shoot(rig))));
    }
    expect([...sizes]).toHaveLength(1);
  },
);

test.for(['480i', '576i'])('%s: the screen is black until the first frame', async (video, context) => {
  const greens = [];
  await switchOn(context, { video, clock: 0.25 }, folderWith(context), (rig) => {
    const { data, width, height } = shoot(rig);
    if (rig.timing().frames === 0) greens.push(data[((height >> 1) * width + (width >> 1)) * 4 + 1]);
  });
  expect(greens.length).toBeGreaterThan(3);
  expect(Math.max(...greens)).toBeLessThan(10);
});

// Whether blanking the screen hangs depends on the moment: about one try in two.
test.for([0, 1, 2, 3, 4, 5, 6, 7])('576p: the power button switches off, %i frames on', async (frames, context) => {
  const rig = await switchOn(context, { video: '576p', wide: frames % 2 === 1 });
  await rig.wait(frames);
  rig.pressPower();
  expect(await rig.ending()).toBe('power off');
});

test('a wide picture is as quick to hand over as any', async (context) => {
  const rig = await switchOn(context, { wide: true });
  const uploads = [];
  for (; uploads.length < 9; await rig.wait(1)) uploads.push(rig.timing().upload);
  keep('wide-upload.json', JSON.stringify(uploads));
  expect(Math.min(...uploads)).toBeLessThan(200);
});

test('a change of a few pixels reaches the screen', async (context) => {
  const rig = await switchOn(context);
  const robot = new Robot(rig);
  await robot.newGame(GAME);
  await robot.reachChoice();
  await rig.press(Key.Plus);
  for (let x = 20; x < 70; x += 7) {
    await rig.point(x, 205);
    await rig.wait(20);
    const errors = colourErrors(shoot(rig), await rig.pixels()).subarray(205 * WIDTH, 215 * WIDTH);
    expect(errors.filter((error, i) => i % WIDTH < 90 && error > 120).length, `at ${x}`).toBeLessThan(8);
  }
});

test('it leaves cleanly from a Dolphin that cannot run the sound mixer', async (context) => {
  await expectCleanExit(await switchOn(context, { lowLevelSound: false }));
  const rig = await switchOn(context, { lowLevelSound: false });
  rig.pressPower();
  expect(await rig.ending()).toBe('power off');
});
