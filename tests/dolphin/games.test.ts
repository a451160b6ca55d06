// A whole game of each title on the real boot.dol, against the master, through Dolphin's emulated remote.
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { SAMPLE_RATE } from '../../src/core/index.ts';
import { Key } from '../../src/core/machine/input.ts';
import { Pass } from '../../src/core/search/review.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { positionOf } from '../../src/platform/node/position.ts';
import { replayBytes } from '../../src/platform/node/records.ts';
import { readFromCard } from '../../tools/dolphin/user-folder.ts';
import { Robot } from '../../tools/robot.ts';
import { expectCleanExit, expectPicture, keep, soundOf, switchOn } from './support.ts';

describe.each(GAMES.map((game) => [game.referee.id, game]))('%s', (id, game) => {
  test.for(['D-pad', 'pointer'])('by %s', async (way, context) => {
    // The busier game has the wider picture to draw, too.
    const wide = way === 'pointer';
    const rig = await switchOn(context, { wide, video: process.env.VIDEO ?? '480i' });
    const robot = new Robot(rig, way === 'pointer');
    // By pointer it plays the last choice of every option, which makes for the fullest table and the busiest screens.
    // The edition is the one that the menu offers.
    const options = game.referee.options.map(({ key, choices }) =>
      way === 'pointer' && key !== 'goal' && key !== 'edition' ? choices.length - 1 : 0,
    );
    game.referee.start(Int32Array.of(...options, 0, 0, 0));
    await robot.newGame(
      game,
      options,
      Array.from({ length: game.referee.seats() }, (_, seat) => Math.sign(seat) * 2),
    );
    await robot.play(game, ({ count }) => count >= 20);
    await expectPicture(rig, `${id}-${way}`, wide);
    await robot.play(game);
    await rig.mirror();
    const final = positionOf(game);
    expect([(await rig.look()).screen, final.over]).toEqual(['results', true]);
    // The whole of the ending is drawn, and timed.
    await rig.wait(400);
    await robot.choose(Results.Scores);
    await robot.choose(Results.Record);
    await robot.until(() => rig.memory.read('household_household.records') === 1, 120);
    await robot.choose(Results.Coach);
    const opened = rig.timing().frames;
    const isDone = () => rig.memory.read('review_review.pass') === Pass.Done;
    await robot.until(() => isDone() || rig.memory.read('review_review.blunderCount') > 0);
    const timing = { ...rig.timing(), coachFrames: rig.timing().frames - opened };
    await robot.until(isDone);
    await robot.choose(0);
    await robot.until(() => rig.memory.read('coach_study_study.isReady') !== 0);
    await rig.press(Key.Plus);
    for (const frames of [30, 300, 300]) {
      await robot.confirm();
      await rig.wait(frames);
    }
    await expectPicture(rig, `${id}-${way}-coach`, wide);
    Object.assign(timing, rig.timing());
    keep(`${id}-${way}.json`, JSON.stringify(timing));
    expect(timing).toMatchObject({ dropped: 0, soundGaps: 0 });
    await expectCleanExit(rig);

    expect(positionOf(replayBytes(readFromCard(rig.folder, `${id}-1.txt`), 'record').game)).toEqual(final);
    const sound = soundOf(rig);
    expect(sound.length / SAMPLE_RATE).toBeGreaterThan(timing.frames / 61);
    expect(sound.filter((sample) => Math.abs(sample) > 300).length).toBeGreaterThan(sound.length / 2);
  });
});
