// Two games that differ only in cards that the viewer may not know look, sound and read alike.
import { describe, expect, test } from 'vitest';
import { CPU } from '../../src/core/games/sword-and-planet/cpu/index.ts';
import { SWORD_AND_PLANET as GAME } from '../../src/core/games/sword-and-planet/index.ts';
import { CARDS, FIRST_ACTION } from '../../src/core/games/sword-and-planet/rules/cards.ts';
import { RULES } from '../../src/core/games/sword-and-planet/rules/index.ts';
import { Act } from '../../src/core/games/sword-and-planet/rules/verbs.ts';
import { VIEW } from '../../src/core/games/sword-and-planet/view/index.ts';
import { frameBuffer, MOST_WIDTH, WIDTH } from '../../src/core/index.ts';
import { decide, defineGame, heldPosition } from '../../src/core/kit/game.ts';
import { newCanvas } from '../../src/core/machine/canvas.ts';
import { Device, Key } from '../../src/core/machine/input.ts';
import { line } from '../../src/core/machine/line.ts';
import { below } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { LEGAL, NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { Narration } from '../../src/core/shell/narration.ts';
import { resume } from '../../src/core/shell/occasions/current.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { choosing } from '../../src/core/shell/session/choosing.ts';
import { flow, isWatching, play, proceed, skipAnimation, Stage } from '../../src/core/shell/session/flow.ts';
import { scene } from '../../src/core/shell/session/table.ts';
import { topScreen } from '../../src/core/shell/ui/stack.ts';
import { hintOf } from '../../src/platform/node/advice.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { PEOPLE, profileBytes, shelve } from '../support/saves.ts';
import { narration, sitDownTo, wordsOn } from '../support/sitting.ts';

const { referee } = GAME;
const state = heldPosition(RULES);
const random = { counter: 19 };

const gameOf = (options, seed, level = Level.Normal) =>
  playOut(referee, readChoices(referee, wordsOf(options)), Array(6).fill(cpuPlayer(GAME, level)), seed);

/** Leaves the referee at the end, and gives who drew each card; or undefined if an action is illegal. */
function replay(options, actions) {
  referee.start(readChoices(referee, wordsOf(options)));
  const turns = [];
  for (const action of actions) {
    if (referee.refusal(action) !== LEGAL) return undefined;
    turns.push(referee.turn());
    referee.apply(action);
  }
  return turns;
}

/** The same game, but for cards that others than `viewer` drew and still hold. */
function twinOf(options, actions, viewer) {
  const turns = replay(options, actions);
  const seen = () => JSON.stringify([GAME.fields(viewer === NOBODY ? 9 : viewer), state.spent, state.hold]);
  const expected = seen();
  let twin = actions;
  for (const at of range(actions.length)
    .filter((i) => Act.draw.is(actions[i]) && turns[i] !== viewer)
    .slice(-14)) {
    const [first, end] = Act.draw.card(actions[at]) < FIRST_ACTION ? [0, FIRST_ACTION] : [FIRST_ACTION, CARDS];
    const other = twin.with(at, Act.draw.of(first + below(random, end - first)));
    if (replay(options, other) && seen() === expected) twin = other;
  }
  return twin;
}

/** Every frame's pixels, sound, narration and buttons, with the spots and the hint at each stop of a walk through the screens. */
async function impressionOf(options, actions, people, lifts, seed) {
  const rig = Object.assign(new NodeRig(), { drawEvery: 1e9, device: Device.Keyboard });
  clearContents();
  shelve(GAME, readChoices(referee, wordsOf(options)), actions.slice(0, -1), seed, PEOPLE.slice(0, people));
  rig.files.set('save-a.bin', profileBytes());
  const robot = new Robot(rig);
  const sights = [];
  const stop = async () => sights.push([await rig.look(), choosing.guide, wordsOn(rig)]);
  // From a fresh start, so that the clock and the music agree. The last action is shown as it is in play.
  rig.boot(1, false);
  await robot.takeDown(GAME);
  resume(FREE, 0);
  while (flow.stage === Stage.SettingOut) rig.frame();
  narration(Narration.Log);
  play(actions.at(-1));
  const from = rig.hashes.length;
  Object.assign(rig, { drawEvery: 2, asksAll: true });
  await robot.until(() => !isWatching());
  if (lifts && flow.stage === Stage.Curtain) await robot.confirm();
  await stop();
  if (flow.stage === Stage.Choosing) {
    await rig.press(Key.X);
    Object.assign(rig, { drawEvery: 40 });
    await robot.until(({ stage }) => stage !== Stage.Hinting);
    await stop();
    for (const { id } of (await rig.look()).spots.filter(
      (spot, i) => spot.steered && (i % 4 === 0 || GAME.view.browses(spot.id)),
    )) {
      await robot.goTo(id);
      await stop();
      if (!GAME.view.browses(id)) continue;
      await robot.confirm();
      await stop();
      await rig.press(Key.B);
    }
  }
  await rig.press(Key.Plus);
  await stop();
  for (const item of [Pause.Log, Pause.Rules]) {
    await robot.choose(item);
    await stop();
    await rig.press(Key.B);
  }
  rig.drawEvery = 1;
  await rig.press(Key.Home);
  return { sights, frames: rig.hashes.slice(from) };
}

test('the view and the reasons are given the same whatever the others hold', () => {
  const options = 'players=3 edition=revised';
  const whole = gameOf(options, 3, Level.Easy);
  const turns = replay(options, whole);
  const count = whole.findIndex((action, i) => i > 60 && Act.play.is(action));
  const [actions, viewer] = [whole.slice(0, count), turns[count]];
  const given = [];
  const note = (_out, first, second = undefined) => void given.push(JSON.stringify([first, second]));
  const view = { ...VIEW, draw: note, describe: note };
  const measures = [{ says: '', weight: 1, subjects: [''], of: (state) => (note(null, state), 0) }];
  const unused = { tallies: {}, verdict() {}, fields: () => ({}) };
  const spy = defineGame({
    ...GAME,
    ...unused,
    rules: { ...RULES },
    cpu: CPU,
    view,
    teaching: { sayMove: note, measures },
  });
  const impressions = [actions, twinOf(options, actions, viewer)].map((played) => {
    spy.referee.start(readChoices(referee, wordsOf(options)));
    for (const action of played) {
      spy.view.remember();
      spy.referee.apply(action);
    }
    spy.view.look(viewer);
    spy.view.draw(newCanvas(), scene);
    spy.view.describe(line, played.at(-1), scene);
    given.push(JSON.stringify(hintOf(spy, Level.Master)));
    return { truth: spy.referee.hash(), given: given.splice(0) };
  });
  expect(impressions[0].truth).not.toBe(impressions[1].truth);
  expect(impressions[0].given.length).toBeGreaterThanOrEqual(6);
  expect(impressions[0].given).toEqual(impressions[1].given);
});

describe.each([
  ['players=2 edition=revised', 2],
  ['players=3', 3],
  ['players=3 edition=revised', 1],
])('%s, with %i people', (options, people) => {
  const actions = gameOf(options, people);
  const movers = [];
  referee.start(readChoices(referee, wordsOf(options)));
  for (const action of actions) movers.push((referee.apply(action), referee.toAct()));
  /** The first position of each phase in which a person chooses, and some more. */
  const phases = [];
  replay(options, []);
  for (const action of actions) phases.push((referee.apply(action), state.phase));
  const counts = range(actions.length).filter((i) => i > 60 && movers[i] >= 0 && movers[i] < people);
  const sampled = counts.filter((i, n) => n % 41 === 0 || counts.find((first) => phases[first] === phases[i]) === i);

  test.each(people > 1 ? ['behind the curtain', 'for the mover'] : ['for the mover'])('%s', async (who) => {
    let differing = 0;
    for (const at of sampled) {
      const lifts = who === 'for the mover';
      const played = actions.slice(0, at + 1);
      const twin = twinOf(options, played, lifts ? movers[at] : NOBODY);
      differing += Number(`${twin}` !== `${played}`);
      // Another seed would have dealt the twin's cards. It also steers a hint, so the mover's games share theirs.
      const first = await impressionOf(options, played, people, lifts, 5);
      expect(await impressionOf(options, twin, people, lifts, lifts ? 5 : 6), `after ${at + 1} actions`).toEqual(first);
    }
    expect(differing).toBeGreaterThan(3);
  });
});

test('a hint does not depend on the cards that were spent face down', () => {
  const options = 'players=3 edition=revised';
  const actions = gameOf(options, 4);
  let tried = 0;
  replay(options, []);
  for (const [count, action] of actions.entries()) {
    referee.apply(action);
    if (referee.toAct() < 0 || count % 3 !== 0) continue;
    const hint = decide(GAME, Level.Master, 1, count);
    referee.keep(0);
    for (const pile of [state.hold, state.spent]) {
      for (let swaps = 0; swaps < 30; swaps++) {
        const [first, end] = pile === state.hold ? [0, FIRST_ACTION] : [FIRST_ACTION, CARDS];
        const [spent, drawn] = [0, 0].map(() => first + below(random, end - first));
        if (pile[spent] === 0 || state.deck[drawn] === 0) continue;
        pile[spent]--;
        pile[drawn]++;
        state.deck[spent]++;
        state.deck[drawn]--;
        tried++;
      }
    }
    expect(decide(GAME, Level.Master, 1, count), `after ${count + 1} actions`).toBe(hint);
    referee.recall(0);
  }
  expect(tried).toBeGreaterThan(500);
});

test('with two people, a hand is shown only after a curtain, once anything has been shown to both', async () => {
  const options = 'players=2 edition=revised';
  const rig = Object.assign(new NodeRig(), { drawEvery: 1e9 });
  let sameSeatAfterGlory = 0;
  for (let seed = 0; seed < 4; seed++) {
    const actions = gameOf(options, seed, Level.Random);
    await sitDownTo(rig, GAME, options, actions.slice(0, 4));
    for (const action of actions.slice(4)) {
      if (flow.stage === Stage.Curtain) proceed();
      const [actor, round] = [referee.toAct(), state.round];
      play(action);
      const isForBoth = state.round > round || (referee.toAct() >= 0 && referee.toAct() !== actor && actor >= 0);
      if (isForBoth) expect(scene.viewer).toBe(NOBODY);
      skipAnimation();
      if (isForBoth && referee.toAct() >= 0) expect(flow.stage).toBe(Stage.Curtain);
      sameSeatAfterGlory += Number(state.round > round && referee.toAct() === actor);
    }
  }
  expect([sameSeatAfterGlory > 0, topScreen().name]).toEqual([true, 'play']);
});

test('the curtain leaves nothing of the last picture, on a wide screen too', async () => {
  const rig = Object.assign(new NodeRig(), { drawEvery: 1e9 }).setWidth(MOST_WIDTH);
  await sitDownTo(rig, GAME, '', 'capital ondara;general sergeant-dow;capital korvath;general prince-ammon');
  const pictures = [3, 7].map((colour) => (frameBuffer().fill(colour), rig.draw(), frameBuffer().join()));
  rig.setWidth(WIDTH);
  expect([flow.stage, pictures[0] === pictures[1]]).toEqual([Stage.Curtain, true]);
});
