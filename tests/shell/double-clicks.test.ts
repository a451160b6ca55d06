// A double click makes one choice, and a press that is held back shows that it was.
import { describe, expect, test } from 'vitest';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { GAMES } from '../../src/core/games/list.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { middleX, middleY } from '../../src/core/kit/spots.ts';
import { Device, Key, pads } from '../../src/core/machine/input.ts';
import { below } from '../../src/core/machine/random.ts';
import { SEATS } from '../../src/core/shell/household/setup.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { FIRST_SEAT, START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { flow, isWatching, Stage } from '../../src/core/shell/session/flow.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { isGuarding } from '../../src/core/shell/ui/guard.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { FIRST_SIX } from '../support/games.ts';
import { fastCard } from '../support/saves.ts';
import { narration, sitDownTo } from '../support/sitting.ts';

/** Every gap from 50 to 600 ms, in frames. */
const GAPS = Array.from({ length: 34 }, (_, i) => 3 + i);
const quietRig = (device) => Object.assign(new NodeRig(), { drawEvery: 1e9, device });

/** Notes where each of its presses has left it, once all is still. `echo` comes first, and says how many frames it took. */
class Noting extends Robot {
  readonly notes = [];
  echo = async (_key: Key) => 0;

  override async confirm() {
    await super.confirm();
    await this.rig.wait(40 - (await this.echo(this.pointing ? Key.A : Key.Two)));
    const { screen, picks, stage, count } = await this.until(({ screen }) => screen !== 'play' || !isWatching());
    this.notes.push(screen === 'play' ? `${Stage[stage]} ${count} ${picks}` : screen);
  }
}

async function notesOf(game, device, pointing, echo?) {
  const rig = quietRig(device);
  fastCard(rig.files);
  const robot = new Noting(rig.boot(4), pointing);
  if (echo) robot.echo = (key) => echo(rig, key);
  const counts = [];
  // Alone or with two people, nothing but a press moves the game on.
  await robot.takeDown(game);
  await robot.choose(Box.New);
  const isSolo = SEATS[GAMES.indexOf(game)][0] === 1;
  if (!isSolo) for (let step = 0; step < 2; step++) await robot.goTo(FIRST_SEAT + 1).then(() => rig.press(Key.Minus));
  await robot.choose(START);
  await robot.play(game, ({ count }) => counts.push(count) > 45);
  return [...robot.notes, table.match.actions.slice(0, table.match.count).join()];
}

describe.each(FIRST_SIX)('$title', (game) => {
  test.each([
    ['mouse', Device.Keyboard, true, 2],
    ['remote that shakes as it is pressed', Device.Remote, true, 5],
    ['keyboard', Device.Keyboard, false, 0],
  ])('no double click of a %s, at any gap, makes a second choice', async (_, device, pointing, drift) => {
    const careful = await notesOf(game, device, pointing);
    const random = { counter: 3 };
    const tried = new Set();
    for (let first = 0; tried.size < GAPS.length || first < 2 * 17; first += 17) {
      let presses = first;
      const echo = async (rig: NodeRig, key) => {
        const gap = GAPS[presses++ % GAPS.length];
        const by = () => below(random, drift * 2 + 1) - drift;
        tried.add(gap);
        await rig.wait(gap - 2);
        if (pointing) rig.setPointer(0, pads[0].pointerX + by(), pads[0].pointerY + by());
        rig.jab(key);
        return gap;
      };
      expect(await notesOf(game, device, pointing, echo)).toEqual(careful);
    }
  });

  test('a quick player who clicks every 300 ms is obeyed, or is shown that a click came too soon', async () => {
    const rig = quietRig(Device.Keyboard);
    const robot = await sitDownTo(rig, game, '', '');
    const outcomes = { obeyed: 0, shown: 0 };
    for (let clicks = 0; clicks < 150 && topScreen().name !== 'results'; clicks++) {
      if (flow.stage !== Stage.Choosing) await robot.reachChoice();
      const before = await rig.look();
      if (before.screen !== 'play') {
        await robot.agree();
        continue;
      }
      const action = await robot.intention(game);
      const isOnTheWay = before.picks.every((spot, step) => spot === game.view.spotOf(action, step));
      if (!isOnTheWay) {
        await rig.press(Key.B);
        continue;
      }
      const spot = before.spots.find(({ id }) => id === game.view.spotOf(action, before.picks.length));
      await rig.wait(15);
      await rig.point(middleX(spot), middleY(spot));
      rig.jab(Key.A);
      const after = await rig.look();
      const isObeyed =
        `${[after.screen, after.count, after.picks]}` !== `${[before.screen, before.count, before.picks]}`;
      if (!isObeyed) expect(narration()).toMatch(/^Too soon/);
      outcomes[isObeyed ? 'obeyed' : 'shown']++;
    }
    expect(outcomes.obeyed).toBeGreaterThan(outcomes.shown * 3);
  });
});

test('after a shake that was hurried, clicks 400 ms apart are soon obeyed', async () => {
  const rig = quietRig(Device.Keyboard);
  await sitDownTo(rig, SHAKE_PARK, '', 'chits 4 3 3 2 2 2 1 1 1');
  await rig.press(Key.Two);
  let held = 0;
  for (let clicks = 0; clicks < 20 && scene.depth === 0 && scene.count < 3 && topScreen().name === 'play'; clicks++) {
    await rig.wait(22);
    const wasChoosing = flow.stage === Stage.Choosing && isGuarding();
    rig.jab(Key.Two);
    if (wasChoosing) expect([narration(), ++held]).toEqual([expect.stringMatching(/^Too soon/), held]);
  }
  expect([held > 0 && held <= 2, scene.depth > 0 || scene.count > 2 || topScreen().name !== 'play']).toEqual([
    true,
    true,
  ]);
});

test('a mouse that lies on a button does not take the cursor of the results, or of the menu', async () => {
  const rig = quietRig(Device.Keyboard);
  const robot = await sitDownTo(rig, HORROR_VACUI, '', '', 1);
  await robot.play(HORROR_VACUI);
  const { spots } = await rig.look();
  const actions = Array.from(table.match.actions.subarray(0, table.match.count - 1));
  const shelf = spots.find(({ id }) => id === Results.Shelf);
  await sitDownTo(rig, HORROR_VACUI, '', actions);
  await rig.point(160, 130);
  await rig.press(Key.Plus);
  await rig.wait(5);
  expect(await rig.look()).toMatchObject({ screen: 'pause', cursor: 0 });
  await rig.press(Key.B);
  await robot.make(HORROR_VACUI, await robot.intention(HORROR_VACUI));
  await rig.point(middleX(shelf), middleY(shelf));
  await robot.until(({ screen }) => screen === 'results');
  await rig.wait(60);
  expect((await rig.look()).cursor).toBe(Results.Rematch);
});
