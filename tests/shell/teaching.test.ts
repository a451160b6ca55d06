// The coach as a teacher: its pages, finding the better move, mistakes that come back, the tutor, lessons and puzzles.
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { frameBuffer, Key, WIDTH } from '../../src/core/index.ts';
import { advice } from '../../src/core/kit/advice.ts';
import { findSpot } from '../../src/core/kit/spots.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { Colour } from '../../src/core/machine/palette.ts';
import { Pass, review } from '../../src/core/search/review.ts';
import { Level } from '../../src/core/search/task.ts';
import { verdict } from '../../src/core/search/verdict.ts';
import { countMistakes } from '../../src/core/shell/archive/mistakes.ts';
import { members } from '../../src/core/shell/household/household.ts';
import { Item as Coach } from '../../src/core/shell/screens/coach/coach.ts';
import { findings } from '../../src/core/shell/screens/coach/findings.ts';
import { Page, study } from '../../src/core/shell/screens/coach/study.ts';
import { Item as Pause } from '../../src/core/shell/screens/play/pause.ts';
import { Item as Results } from '../../src/core/shell/screens/play/results.ts';
import { Item as Box } from '../../src/core/shell/screens/shelf/box.ts';
import { Item as Lessons, mistakesDue } from '../../src/core/shell/screens/shelf/lessons.ts';
import { choosing } from '../../src/core/shell/session/choosing.ts';
import { scene, table } from '../../src/core/shell/session/table.ts';
import { isDrilling } from '../../src/core/shell/session/vetting.ts';
import { advise } from '../../src/platform/node/advice.ts';
import { reportOf } from '../../src/platform/node/report.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { legalIn } from '../../training/habits.ts';
import { FIRST_SIX } from '../support/games.ts';
import { fastCard } from '../support/saves.ts';
import { wordsOn as accented } from '../support/sitting.ts';

const [GAME] = GAMES;
let rig;
let robot;

beforeEach(() => {
  rig = new NodeRig();
  fastCard(rig.files);
  rig.drawEvery = 31;
  robot = new Robot(rig.boot(4));
});

const screen = async () => (await rig.look()).screen;
const wordsOn = (rig) => accented(rig).replaceAll('*', '');
const history = () => Array.from(table.match.actions.subarray(0, table.match.count));

async function restart() {
  await rig.wait(130);
  rig.boot(9);
}

async function offer(game, action) {
  await robot.offer(game, action);
  await robot.until(() => choosing.vetted === NONE);
  await rig.wait(2);
}

async function reachDrill() {
  await robot.until(({ screen }) => screen === 'play' && isDrilling() && scene.choosing);
}

/** The legal actions by what they give up, least first. It leaves the table to think again. */
function ranked(game) {
  const costs = legalIn(game).map((action) => (advise(game, Level.Master, action), { action, ...verdict }));
  choosing.isPondered = false;
  return costs.sort((a, b) => a.cost - b.cost);
}

async function loseAndAskTheCoach() {
  robot.level = Level.Random;
  await robot.newGame(GAME);
  await robot.play(GAME);
  await rig.wait(40);
  await robot.choose(Results.Coach);
  await robot.until(() => review.pass === Pass.Done);
}

describe('the coach', () => {
  test('lets you find the better move, says what the command line says, plays both lines, and changes nothing', async () => {
    await loseAndAskTheCoach();
    const [played, { at, better, other }] = [history(), review.blunders[0]];
    await robot.choose(0);
    await robot.confirm();
    await reachDrill();
    await offer(GAME, other);
    expect([wordsOn(rig), scene.count]).toEqual([expect.stringMatching(/Not that: it costs about \d+%/), at]);
    await offer(GAME, better);
    await robot.until(() => study.isReady);
    expect(wordsOn(rig)).toMatch(/Yes! At the tick: .+ At the cross: /);
    await robot.confirm();
    await rig.wait(2);
    const shown = wordsOn(rig);
    for (const { line } of [advice.other, advice.better]) {
      await robot.confirm();
      await robot.until(() => study.shown === line.count);
      expect([scene.count, scene.last]).toEqual([at + line.count, line.actions[line.count - 1]]);
    }
    await robot.confirm();
    expect([await screen(), history(), rig.textFault]).toEqual(['coach', played, undefined]);
    await rig.press(Key.B);
    await robot.until(({ screen }) => screen === 'results');
    const final = GAME.referee.hash();
    const { mistakes } = reportOf(GAME, table.match.setup.choices, played);
    const { reason } = mistakes.find(({ action }) => action === at + 1);
    expect([shown.replace('Cog', 'Earth'), GAME.referee.hash()]).toEqual([expect.stringContaining(reason), final]);
  });

  test('points to the lesson that fits', async () => {
    await loseAndAskTheCoach();
    const { lesson } = findings;
    await robot.choose(Coach.Lesson);
    expect(await rig.look()).toMatchObject({ screen: 'lessons', cursor: lesson });
  });

  test('keeps clear mistakes once, and sets them on later days until they are solved at the first try', async () => {
    await loseAndAskTheCoach();
    const clear = review.blunders.slice(0, review.blunderCount).filter(({ isClear }) => isClear).length;
    await rig.press(Key.B);
    await robot.until(({ screen }) => screen === 'results');
    await rig.wait(40);
    await robot.choose(Results.Coach);
    await robot.until(() => review.pass === Pass.Done);
    expect([clear > 1, countMistakes(GAME.referee, 0), mistakesDue()]).toEqual([true, clear, 0]);

    rig.setDate(2006, 11, 20);
    await restart();
    await robot.takeDown(GAME);
    expect(mistakesDue()).toBe(clear);
    await robot.choose(Box.Lessons);
    await robot.choose(Lessons.Mistakes);
    for (let i = 0; i < clear; i++) {
      await reachDrill();
      const moves = ranked(GAME);
      if (i === 0) await offer(GAME, moves.at(-1).action);
      await offer(GAME, moves[0].action);
      await rig.press(Key.Plus);
    }
    expect([await screen(), countMistakes(GAME.referee, 0), mistakesDue()]).toEqual(['lessons', 1, 0]);
    rig.setDate(2006, 11, 21);
    await restart();
    await robot.takeDown(GAME);
    expect(mistakesDue()).toBe(1);
  });
});

describe('the tutor', () => {
  test('asks before a clear mistake and no other move, counts as help, and is saved with the game', async () => {
    await robot.newGame(GAME);
    await robot.play(GAME, () => ranked(GAME).at(-1).isClear);
    await rig.press(Key.Plus);
    await robot.choose(Pause.Tutor);
    await restart();
    await robot.takeDown(GAME);
    await robot.choose(Box.Continue);
    await robot.reachChoice();
    const [moves, count] = [ranked(GAME), scene.count];
    expect(table.match.helped).toBe(0);
    await offer(GAME, moves.at(-1).action);
    expect(wordsOn(rig)).toMatch(/Are you sure\? That costs about \d+% of your chances/);
    await rig.press(Key.B);
    expect([scene.count, table.match.helped]).toEqual([count, 1]);
    const mild = moves.findLast(({ isClear }) => !isClear).action;
    await offer(GAME, mild);
    expect([await screen(), history()[count]]).toEqual(['play', mild]);

    await robot.reachChoice();
    await rig.press(Key.Y);
    await robot.reachChoice();
    await offer(GAME, moves.at(-1).action);
    await robot.agree();
    expect(history()[count]).toBe(moves.at(-1).action);
  });
});

describe.each(FIRST_SIX)('in $title', (game) => {
  test('a lesson is learnt by finding its moves, both of which are marked clear of the note', async () => {
    await robot.takeDown(game);
    await robot.choose(Box.Lessons);
    for (const lesson of game.lessons.keys()) {
      await robot.goTo(lesson);
      expect(wordsOn(rig)).toContain(`${game.lessons[lesson].wins}% of games`);
    }
    await robot.choose(0);
    for (let drill = 0; drill < 3; drill++) {
      await reachDrill();
      advise(game, Level.Master);
      choosing.isPondered = false;
      await offer(game, verdict.better);
      await robot.until(() => study.isReady);
      if (study.page === Page.Both) await robot.confirm();
      await rig.wait(2);
      rig.draw();
      const colours = new Set(frameBuffer().subarray(0, WIDTH * 204));
      const spots = [verdict.better, verdict.other].map((action) =>
        [0, 1, 2, 3].some((step) => findSpot(scene.spots, game.view.spotOf(action, step))),
      );
      expect([spots, colours.has(Colour.Lime), colours.has(Colour.Pink)]).toEqual([[true, true], true, true]);
      await rig.press(Key.Plus);
    }
    await restart();
    expect([members[0].careers[GAMES.indexOf(game)].learnt, rig.textFault]).toEqual([1, undefined]);
  });
});

test('a lesson whose answers are shown earns no star, and Leave goes back to the list', async () => {
  await robot.takeDown(GAME);
  await robot.choose(Box.Lessons);
  await robot.choose(1);
  for (let press = 0; press < 6; press++) {
    await rig.wait(30);
    await rig.press(Key.Plus);
  }
  expect([await screen(), members[0].careers[0].learnt]).toEqual(['lessons', 0]);
  await robot.choose(1);
  await reachDrill();
  await rig.press(Key.Minus);
  expect(await rig.look()).toMatchObject({ screen: 'lessons', cursor: 1 });
});

test.each(GAMES.slice(0, 4))(
  'a puzzle of $title shows what is to come, and a failed try is told where it went wrong',
  async (game) => {
    const number = game.challenges.findLastIndex(
      ({ ahead, fails }) => fails === 100 && (ahead.length > 0 || game === GAMES[1]),
    );
    const { ahead, solution, start, target } = game.challenges[number];
    await robot.takeDown(game);
    await robot.choose(Box.Challenges);
    await robot.choose(number);
    await robot.reachChoice();
    expect(wordsOn(rig).includes(`To come: ${ahead.join(', ')}`)).toBe(ahead.length > 0);
    await robot.make(
      game,
      legalIn(game).findLast((action) => game.challenges[number].wins.every((win) => win[0] !== action)),
    );
    await robot.play(game);
    await rig.wait(40);
    expect(history()[start]).not.toBe(solution[start]);
    expect(wordsOn(rig)).toMatch(
      target < 0 ? /sure win went at your move 1, / : /The best line has \d+ for .+ at your move 1, /,
    );
    expect(rig.textFault).toBeUndefined();
  },
);
