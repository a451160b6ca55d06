// Four remotes play a whole game at once, on the real boot.dol.
import { expect, test } from 'vitest';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { Key } from '../../src/core/machine/input.ts';
import { NOBODY } from '../../src/core/rules/rules.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Stage } from '../../src/core/shell/session/flow.ts';
import { nextKey } from '../../tools/lane-robots.ts';
import { Robot } from '../../tools/robot.ts';
import { expectCleanExit, keep, switchOn } from './support.ts';

test.for([SHAKE_PARK, SIX_SIDED_STOUT])('four remotes play $title at once', async (game, context) => {
  const rig = await switchOn(context, { remotes: ['None', 'None', 'None', 'None'], wide: true });
  const robot = new Robot(rig);
  await robot.takeDown(game);
  await robot.choose(Box.New);
  for (rig.port = 1; rig.port < 4; rig.port++) await rig.press(Key.Plus);
  rig.port = 0;
  await robot.choose(START);
  const pressers = new Set();
  for (let sight = await rig.look(); sight.screen === 'play'; sight = await rig.look()) {
    rig.port = (rig.port + 1) % 4;
    if (sight.stage === Stage.Inviting) await rig.press(Key.Two);
    const lane = sight.stage === Stage.Together ? await rig.laneSight(rig.port) : undefined;
    await rig.mirror();
    // A round may have ended between the two looks.
    const key = lane && (await rig.look()).count === sight.count ? nextKey(game, rig.port, lane) : 0;
    if (key === 0) continue;
    // Each has one hint, so that the search's frames are among those that are timed.
    if (!pressers.has(rig.port) && sight.count > 40) {
      pressers.add(rig.port);
      await rig.press(Key.Plus);
      await robot.choose(Pause.Hint);
      keep(`${game.referee.id}-at-once.png`, rig.screenshot());
    } else await rig.press(key);
  }
  await rig.mirror();
  expect([game.referee.seats(), game.referee.toAct(), pressers.size]).toEqual([4, NOBODY, 4]);
  keep(`${game.referee.id}-at-once.json`, JSON.stringify(rig.timing()));
  expect(rig.timing()).toMatchObject({ dropped: 0, soundGaps: 0 });
  await expectCleanExit(rig);
});
