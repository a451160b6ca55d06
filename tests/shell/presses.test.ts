// Presses that were not meant, places that must be in reach, and things that must not go unseen.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { APOCALYPSE } from '../../src/core/games/apocalypse/index.ts';
import { ZONE_KEYS, ZONES } from '../../src/core/games/apocalypse/rules/world.ts';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { NEIGHBOURS as TOUCHING } from '../../src/core/games/six-sided-stout/rules/beer.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { BOARDS, HEX_NAMES } from '../../src/core/games/storm-clouds/rules/board.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { MAP, SPACES } from '../../src/core/games/sword-and-planet/rules/world.ts';
import { frameBuffer } from '../../src/core/index.ts';
import type { Game } from '../../src/core/kit/game.ts';
import { BOARD_TAB } from '../../src/core/kit/scene.ts';
import { addPlace, newSpots, Shape } from '../../src/core/kit/spots.ts';
import { Device, Key } from '../../src/core/machine/input.ts';
import { line, takeLine } from '../../src/core/machine/line.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { below } from '../../src/core/machine/random.ts';
import { linesOf, range } from '../../src/core/machine/sections.ts';
import { transcript } from '../../src/core/machine/transcript.ts';
import { actionText, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { bestIndex, household } from '../../src/core/shell/household/household.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { refusal } from '../../src/core/shell/screens/play/play-drawing.ts';
import { START } from '../../src/core/shell/screens/setup/setup.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { choosing } from '../../src/core/shell/session/choosing.ts';
import { flow, isWatching, Stage } from '../../src/core/shell/session/flow.ts';
import { logCount, logLine, logTotal, weightOf } from '../../src/core/shell/session/log.ts';
import { scene } from '../../src/core/shell/session/table.ts';
import { currentPad } from '../../src/core/shell/ui/controls.ts';
import { dialogText } from '../../src/core/shell/ui/dialog.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { applySettings } from '../../src/core/shell/ui/preferences.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot, route } from '../../tools/robot.ts';
import { goingAt, load, profileBytes } from '../support/saves.ts';
import { sitDownTo, text, wordsOn } from '../support/sitting.ts';

let rig: NodeRig;

function sitAt(game: Game, options: string, record: string | number[], people = 6) {
  rig = new NodeRig();
  rig.drawEvery = 7;
  return sitDownTo(rig, game, options, record, people);
}

/** The actions of a game between easy CPUs, up to the first at which `isWanted` holds just before it. */
function playUntil(game: Game, options: string, isWanted: (action: number) => boolean) {
  for (let seed = 0; seed < 60; seed++) {
    let [count, found] = [0, -1];
    const actions = playOut(
      game.referee,
      readChoices(game.referee, wordsOf(options)),
      Array(6).fill(cpuPlayer(game, Level.Easy)),
      seed,
      (action) => {
        if (found < 0 && isWanted(action)) found = count;
        count++;
      },
    );
    if (found >= 0) return actions.slice(0, found + 1);
  }
  throw new Error('no game came to that');
}

const log = () =>
  range(logCount())
    .map((age) => text(logLine(age)))
    .join('\n');

describe('a press that was not meant', () => {
  test.each([2, 8, 16, 26])('a double click on Start, %i frames apart, throws no game away', async (gap) => {
    await sitAt(HORROR_VACUI, '', 'draw hot;place a1;draw hot');
    goTo('shelf');
    const robot = new Robot(rig, true);
    rig.device = Device.Keyboard;
    await robot.takeDown(HORROR_VACUI);
    await robot.choose(Box.New);
    await robot.choose(START);
    await rig.wait(gap);
    rig.jab(Key.A);
    await rig.wait(60);
    expect([(await rig.look()).screen, (await rig.look()).cursor, goingAt(0).count]).toEqual(['dialog', 1, 3]);
  });

  test('a resting pointer does not take the cursor from a hint', async () => {
    const robot = await sitAt(HORROR_VACUI, '', 'draw hot');
    rig.device = Device.Keyboard;
    await rig.point(140, 80);
    await rig.press(Key.X);
    await robot.until(({ stage }) => stage === Stage.Choosing);
    await rig.wait(9);
    expect(scene.preview).toBe(choosing.guide);
  });

  test('hammering never lifts the curtain', async () => {
    const robot = await sitAt(
      SWORD_AND_PLANET,
      '',
      'capital ondara;general sergeant-dow;capital korvath;general prince-ammon',
    );
    await robot.reachChoice();
    await robot.choose((await rig.look()).cursor);
    for (let press = 0; press < 40; press++) await (rig.jab(Key.Two), rig.wait(9));
    expect([flow.stage, scene.viewer]).toEqual([Stage.Curtain, NOBODY]);
  });

  test('a first tap shows what a move would do, and the second makes it', async () => {
    await sitAt(HORROR_VACUI, '', 'draw hot');
    rig.device = Device.Touch;
    await rig.point(140, 80);
    await rig.press(Key.A);
    expect([scene.count, actionText(HORROR_VACUI.referee, scene.preview)]).toEqual([1, 'place b2']);
    await rig.press(Key.A);
    expect(scene.count).toBe(2);
  });
});

describe('reach', () => {
  const placesOnly = async () =>
    (await rig.look()).spots.filter(({ shape }) => shape !== Shape.Box).map((spot) => ({ ...spot, steered: true }));

  test.each([0, 1])('each touching hex of board %i is two presses away at most', async (size) => {
    await sitAt(STORM_CLOUDS, `size=${4 + size}`, '');
    const spots = await placesOnly();
    for (const hex of BOARDS[size].hexes)
      for (const next of BOARDS[size].beyond.subarray(hex * 6, hex * 6 + 6).filter((other) => other >= 0))
        expect(route(spots, hex, NONE, next).length, `${HEX_NAMES[hex]} to ${HEX_NAMES[next]}`).toBeLessThanOrEqual(2);
  });

  test('and so is each touching diamond', async () => {
    await sitAt(SIX_SIDED_STOUT, '', '');
    const spots = await placesOnly();
    TOUCHING.forEach((cells, cell) =>
      cells.forEach((next) => expect(route(spots, cell, NONE, next).length).toBeLessThanOrEqual(2)),
    );
  });

  test('any choice of spaces on Ishmar can be steered through', () => {
    const random = { counter: 1 };
    for (let trial = 0; trial < 150; trial++) {
      const spots = newSpots();
      for (const space of range(SPACES))
        if (below(random, 8) <= trial % 8) addPlace(spots, space, Shape.Round, MAP[space].x, MAP[space].y, 7);
      const chosen = spots.all.slice(0, spots.count);
      for (const [i, { id }] of chosen.entries()) expect(route(chosen, id, NONE, chosen.at(i - 1).id)).toBeDefined();
    }
  });

  test('a click anywhere on the land of a zone means that zone, and one on the sea says so', async () => {
    await sitAt(APOCALYPSE, '', '');
    const land = linesOf(readFileSync('assets/apocalypse/land.txt', 'utf8'));
    const seen = new Set();
    for (let y = 0; y < land.length; y += 3) {
      for (let x = y % 7; x < land[y].length; x += 7) {
        if (!ZONE_KEYS.includes(land[y][x])) continue;
        await rig.point(x, 36 + y);
        if (currentPad().pointing) expect(scene.cursor).toBe(ZONE_KEYS.indexOf(land[y][x]));
        seen.add(scene.cursor);
      }
    }
    expect(seen.size).toBe(ZONES);
    await rig.point(20, 150);
    await rig.press(Key.A);
    expect([scene.count, text(refusal)]).toEqual([0, 'There is nothing to choose there.']);
  });
});

describe('nothing happens unseen', () => {
  test('any board can be looked at, in the game and after it', async () => {
    const robot = await sitAt(SIX_SIDED_STOUT, 'players=4', '', 1);
    await robot.goTo(BOARD_TAB + 2);
    expect(scene.looked).toBe(2);
    await robot.play(SIX_SIDED_STOUT);
    await rig.wait(200);
    await rig.press(Key.B);
    const seen = new Set();
    for (let press = 0; press < 4; press++) await rig.press(Key.Right).then(() => seen.add(scene.looked));
    expect(seen).toEqual(new Set([0, 1, 2, 3]));
  });

  test('one press skips to the next decision, and tells what touched you', async () => {
    const { referee } = APOCALYPSE;
    let last = '';
    const actions = playUntil(APOCALYPSE, 'players=4', (action) => {
      const handedOver = last === '0 end' && referee.turn() === 1;
      last = `${referee.toAct()} ${actionText(referee, action)}`;
      return handedOver && Number(APOCALYPSE.fields().round) > 3;
    }).slice(0, -1);
    const robot = await sitAt(APOCALYPSE, 'players=4', actions.slice(0, -1), 1);
    await robot.make(APOCALYPSE, actions.at(-1));
    const [count, frames] = [scene.count, rig.hashes.length];
    await rig.press(Key.B);
    await robot.reachChoice();
    expect(scene.count - count).toBeGreaterThan(10);
    expect(rig.hashes.length - frames).toBeLessThan(scene.count - count);
    const skipped = range(logTotal() - flow.skippedFrom);
    expect([skipped.some(weightOf), skipped.every(weightOf), rig.draw(), rig.textFault]).toEqual([
      true,
      false,
      undefined,
      undefined,
    ]);
  });

  test('a summary that cannot hold everything keeps the loss of a building', async () => {
    const { referee, view } = APOCALYPSE;
    const options = 'players=5 edition=revised';
    const choices = readChoices(referee, wordsOf(options));
    let seen = 0;
    for (let seed = 0; seed < 4; seed++) {
      const ends = [];
      const players = Array(5).fill(cpuPlayer(APOCALYPSE, Level.Normal));
      let count = 0;
      const actions = playOut(referee, choices, players, seed, (action) => {
        if (referee.toAct() === 0 && actionText(referee, action) === 'end') ends.push(count);
        count++;
      });
      for (const end of ends.slice(6, 26)) {
        const robot = await sitAt(APOCALYPSE, options, actions.slice(0, end), 1);
        rig.drawEvery = 1e9;
        await robot.make(APOCALYPSE, actions[end]);
        await rig.press(Key.B);
        await robot.until(() => !isWatching());
        if (flow.skippedFrom === NONE || view.isOut(0) || referee.toAct() === NOBODY) continue;
        const lines = range(Math.min(logTotal() - flow.skippedFrom, logCount())).map((age) => text(logLine(age)));
        wordsOn(rig);
        const shown = text(transcript.text).replaceAll(' ', '');
        for (const loss of lines.filter(
          (line) => line.includes(`${APOCALYPSE.sideNames[0]}'s`) && /falls/.test(line),
        )) {
          expect(shown).toContain(loss.replaceAll(' ', ''));
          seen += Number(shown.includes('menuhasmore'));
        }
      }
    }
    expect(seen).toBeGreaterThan(0);
  });

  test('lost yeast is told', async () => {
    await sitAt(SIX_SIDED_STOUT, '', 'market malt;roll 1 1 1;put pale a1;end;market yeast;roll 6 6 1');
    expect(log()).toMatch(/4 yeast lost/);
  });

  test('a blockade is not called a capture', async () => {
    const standing = () => range(6).filter((seat) => STORM_CLOUDS.referee.score(seat) > 0).length;
    const actions = playUntil(STORM_CLOUDS, 'players=6 edges=open', () => standing() < 6);
    await sitAt(STORM_CLOUDS, 'players=6 edges=open', actions.slice(0, -1));
    expect(text(logLine(0))).toMatch(/^[^*]*\*blocked in\*, and out/);
  });

  test('the last turn of Shake Park asks before it ends with an attraction in reach', async () => {
    const robot = await sitAt(SHAKE_PARK, '', `chits 4 3 3 2 2 2 1 1 1;${'shake 1 1 1;end;'.repeat(11)}shake 1 1 1`);
    await robot.choose(SHAKE_PARK.view.finish());
    expect(text(dialogText)).toMatch(/could still build/);
  });

  test.each([
    ['the horde attacks', /The horde attacks\* \w+/],
    ['a city revolts', /\*[\w ]+ revolts\* against/],
    ['an army cannot retreat', /all \d+ lost, with no retreat/],
  ])('the log tells when %s', (_, pattern) => {
    const { referee, view } = SWORD_AND_PLANET;
    const told = [];
    for (let seed = 0; seed < 4; seed++) {
      const actions = playOut(
        referee,
        Int32Array.of(2, 0, 0, 0),
        Array(4).fill(cpuPlayer(SWORD_AND_PLANET, Level.Normal)),
        seed,
      );
      referee.start(Int32Array.of(2, 0, 0, 0));
      for (const action of actions) {
        [scene.actor, scene.last] = [referee.toAct(), action];
        view.remember();
        referee.apply(action);
        view.look(NOBODY);
        view.describe(line, action, scene);
        told.push(takeLine());
      }
    }
    expect(told.join('\n')).toMatch(pattern);
  });

  test('a battle is shown with all hands hidden, and the curtain comes back', async () => {
    const { referee } = SWORD_AND_PLANET;
    const verbs = [];
    const actions = playUntil(SWORD_AND_PLANET, '', (action) => {
      verbs.push(actionText(referee, action).split(' ')[0]);
      return `${verbs.slice(-2)}` === 'pass,hits';
    });
    const robot = await sitAt(SWORD_AND_PLANET, '', actions.slice(0, -2));
    await robot.reachChoice();
    await robot.make(SWORD_AND_PLANET, actions.at(-2));
    await robot.until(() => scene.count === actions.length);
    expect(scene.viewer).toBe(NOBODY);
    expect((await robot.until(() => !isWatching())).stage).toBe(Stage.Curtain);
  });
});

test('best scores are kept for each set of options, and saved', () => {
  clearContents();
  const [shelf] = household.shelves;
  const large = bestIndex(1, Level.Hard);
  [shelf.bests[large], shelf.best[Level.Hard]] = [12, 12];
  expect(load(profileBytes())).toBe('');
  expect([shelf.bests[large], shelf.bests[bestIndex(0, Level.Hard)]]).toEqual([12, 0]);
});

test('with flashes off, a waiting board is still', async () => {
  await sitAt(APOCALYPSE, '', '');
  const pictures = async () => {
    const seen = new Set();
    for (let frame = 0; frame < 64; frame++) seen.add((rig.frame(), rig.draw(), frameBuffer().join()));
    return seen.size;
  };
  expect(await pictures()).toBeGreaterThan(1);
  household.settings[Setting.Flashes] = 0;
  applySettings();
  expect(await pictures()).toBe(1);
});
