// The coach's judgement: that it agrees with hints and masters, finds blunders, solves endings, and says what is true.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HORROR_VACUI } from '../../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../../src/core/games/six-sided-stout/index.ts';
import { STORM_CLOUDS } from '../../src/core/games/storm-clouds/index.ts';
import { SWORD_AND_PLANET } from '../../src/core/games/sword-and-planet/index.ts';
import { habitBetween } from '../../src/core/kit/advice.ts';
import { unforetold } from '../../src/core/kit/challenges.ts';
import { decide, heldPosition } from '../../src/core/kit/game.ts';
import { EVERYONE } from '../../src/core/kit/view.ts';
import { countBits, hasBit } from '../../src/core/machine/numbers.ts';
import { range, sectionsOf } from '../../src/core/machine/sections.ts';
import { actionText, readAction, readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { MAX_ACTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import { moveAt } from '../../src/core/search/chart.ts';
import { bend, KNOT_SCALE, readCurves } from '../../src/core/search/curves.ts';
import { CERTAIN } from '../../src/core/search/judge.ts';
import { beginReview, continueReview, Pass, review } from '../../src/core/search/review.ts';
import { Kept } from '../../src/core/search/reviewer.ts';
import { Level } from '../../src/core/search/task.ts';
import { verdict } from '../../src/core/search/verdict.ts';
import { advise, hintOf } from '../../src/platform/node/advice.ts';
import { reportOf } from '../../src/platform/node/report.ts';
import { choicesFor, cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { honestCurve } from '../../training/fitting.ts';
import { crowdsOf } from '../../training/forecasts.ts';
import { legalIn } from '../../training/habits.ts';
import { offeredOf } from '../../training/matches.ts';
import { checkReason } from '../support/claims.ts';
import { after, FACTS, legalIn as legalFor } from '../support/facts.ts';
import { FIRST_SIX } from '../support/games.ts';
import { plantedGame } from '../support/planting.ts';

const choicesOf = (game, options) => readChoices(game.referee, wordsOf(options));
const duelOf = (game) => (game === HORROR_VACUI ? '' : `players=2 ${offeredOf(game)}`);
const gameBy = (game, options, level, seed) =>
  playOut(game.referee, choicesOf(game, options), Array(6).fill(cpuPlayer(game, level)), seed);

function goTo({ referee }, choices, actions) {
  referee.start(choices);
  actions.forEach((action) => referee.apply(action));
}

/** The mistakes between two actions, costliest first. */
function mistakesIn({ reviewer }, choices, actions, from, to, seats = EVERYONE) {
  beginReview(reviewer, choices, Int32Array.from(actions), Math.min(to, actions.length), seats, from, to);
  while (review.pass < Pass.Luck) continueReview(reviewer);
  return review.blunders.slice(0, review.blunderCount).map((found) => ({ ...found }));
}

/** `player` has the decisions before action `to`, and easy finishes the game. */
const until = (game, to, player) => (seed, count) =>
  count < to ? player(seed, count) : decide(game, Level.Easy, seed, count);

describe.each(FIRST_SIX)('in $title', (game) => {
  const choices = choicesOf(game, duelOf(game));
  const { id } = game.referee;
  const length = Number(game.minutes) > 10 ? 90 : 24;

  test('no move of a master is faulted, whatever its seed', () => {
    const master = until(game, length, cpuPlayer(game, Level.Master));
    expect(mistakesIn(game, choices, playOut(game.referee, choices, [master, master], 77), 0, length)).toEqual([]);
  });

  test('hints keep to the line that they gave, and none is faulted', () => {
    let promised = [];
    const follower = until(game, length, (_, count) => {
      const { hint, line } = hintOf(game, Level.Master);
      if (promised[count]) expect(hint).toBe(promised[count]);
      const isOwn = (at) =>
        game.referee.hasSecrets || game === SHAKE_PARK ? !/^(draw|roll|shake)/.test(line[at]) : false;
      promised = [];
      for (let at = 1; at < line.length && isOwn(at); at++) promised[count + at] = line[at];
      return readAction(game.referee, wordsOf(hint));
    });
    expect(mistakesIn(game, choices, playOut(game.referee, choices, [follower, follower], 5), 0, length)).toEqual([]);
  });

  test('a planted blunder is found, within five seconds of a Wii', () => {
    const { actions, at, seat } = plantedGame(game, choices, 2, cpuPlayer(game, Level.Normal));
    let frames = 0;
    beginReview(game.reviewer, choices, Int32Array.from(actions), actions.length, 1 << seat, 0, actions.length);
    for (; review.blunderCount === 0 && frames < 300; frames++) continueReview(game.reviewer);
    expect(review.blunders[0]).toMatchObject({ at, seat, isClear: true });
    expect(review.blunderCount).toBe(1);
  });

  test('every number and claim in 350 reasons is true, and every fact has its check', () => {
    const most = Number(game.referee.options.find(({ key }) => key === 'players')?.choices.at(-1).value ?? 2);
    const used = new Set();
    let hints = 0;
    const player = (seed, count) => {
      if ((seed + count) % 3 === 0 && hints++ < 350) {
        const checked = checkReason(game, advise(game, hints % 25 === 0 ? Level.Master : Level.Easy));
        expect(checked.faults).toEqual([]);
        for (const says of checked.used) used.add(says);
      }
      return decide(game, Level.Easy, seed, count);
    };
    for (let seed = 0; hints < 350; seed++) {
      const options =
        game === HORROR_VACUI ? `size=${4 + (seed & 1)}` : seed % 3 === 2 ? 'edition=classic' : offeredOf(game);
      playOut(game.referee, choicesFor(game.referee, [options], seed & 1 ? most : 2), Array(6).fill(player), seed);
    }
    const checked = Object.keys(FACTS[id].facts);
    expect([...new Set(game.witness.facts.map(({ says }) => says))].sort()).toEqual(checked.sort());
    expect(used.size).toBeGreaterThan(checked.length / 2);
  });

  test('no proved solution is faulted', () => {
    for (const { name, choices, solution, start, seat, fails } of game.challenges) {
      const to = unforetold(game.challenges, choices, solution, solution.length);
      expect(fails < 0 ? [] : mistakesIn(game, choices, solution, start, to, 1 << seat), name).toEqual([]);
    }
  });

  test('there are three to five lessons, each worth having, whose drills are clear mistakes against its habit', () => {
    expect(game.lessons.length).toBeOneOf([3, 4, 5]);
    for (const [habit, { name, wins, choices, drills }] of game.lessons.entries()) {
      expect([wins >= 54, drills.length], name).toEqual([true, 3]);
      for (const actions of drills) {
        goTo(game, choices, actions.subarray(0, -1));
        advise(game, Level.Master, actions.at(-1));
        game.reviewer.recall(Kept.Root);
        const [kept, broken] = [verdict.better, verdict.other].map((action) => game.witness.merit(habit, action));
        expect([verdict.isClear, kept > broken], name).toEqual([true, true]);
        expect(habitBetween(game, verdict.better, verdict.other), name).toBeGreaterThanOrEqual(0);
      }
    }
  });
});

describe('an ending', () => {
  /** What a seat can make sure of: its score, or with two whether it wins. */
  function bestFor(rules, state, seat, known) {
    if (rules.toAct(state) === NOBODY)
      return rules.seats(state) === 1 ? rules.score(state, 0) : Number(rules.winners(state) === 1 << seat);
    const [key, isOwn] = [JSON.stringify(state), rules.toAct(state) === seat];
    const worthOf = (action) => bestFor(rules, after(rules, state, action), seat, known);
    const legal = () => legalFor(rules, state);
    if (!known.has(key))
      known.set(
        key,
        rules.seats(state) === 1
          ? Math.max(...legal().map(worthOf))
          : Number(legal()[isOwn ? 'some' : 'every'](worthOf)),
      );
    return known.get(key);
  }

  test.each([STORM_CLOUDS, SHAKE_PARK, SIX_SIDED_STOUT])(
    'of $title costs exactly what trying everything finds',
    (game) => {
      const { rules } = FACTS[game.referee.id];
      const costs = game.challenges.slice(0, 6).flatMap(({ choices, solution, start }) => {
        goTo(game, choices, solution.subarray(0, game === STORM_CLOUDS ? start : -2));
        const [state, seat] = [structuredClone(heldPosition(rules)), game.referee.toAct()];
        const known = new Map();
        return (seat < 0 ? [] : legalIn(game).slice(0, 4)).flatMap((action) => {
          advise(game, Level.Master, action);
          if (verdict.exactBetter < 0) return [];
          const lost = bestFor(rules, state, seat, known) - bestFor(rules, after(rules, state, action), seat, known);
          expect(verdict.cost).toBe(lost * (game === STORM_CLOUDS ? CERTAIN : 1024));
          return lost;
        });
      });
      expect(Math.max(...costs)).toBeGreaterThan(0);
    },
  );
});

describe('a reason', () => {
  test('says when the hint itself loses clouds', () => {
    const record =
      'place b1; place f5; place b2; place e5; place b3; place d6; place b4; place c5; move a2 c2; move g1 f2; move b1 d3; place e2; place c4; move e2 d2; place c1; place e4; move a4 b5; move e5 e3; move b5 c6; move d6 d7; move c1 d1; move d2 e1; move b3 d5; move e4 f3';
    const actions = record.split(';').map((words) => readAction(STORM_CLOUDS.referee, wordsOf(words)));
    goTo(STORM_CLOUDS, choicesOf(STORM_CLOUDS, 'edition=revised'), actions);
    const { rules } = FACTS['storm-clouds'];
    const { hint, reason } = hintOf(STORM_CLOUDS, Level.Master);
    const [was, is] = [heldPosition(rules), after(rules, heldPosition(rules), readAction(rules, wordsOf(hint)))];
    const lost = was.stones[0] + was.pools[0] - is.stones[0] - is.pools[0];
    expect(Number(/it loses (\d+) of your clouds/.exec(reason)?.[1] ?? 0)).toBe(lost);
    expect(reason).toMatch(/^Loses to the best play/);
  });

  test('that names a city to take is followed by the attack on it', () => {
    const game = SWORD_AND_PLANET;
    let [city, kept] = ['', 0];
    const follower = until(game, 200, () => {
      const { hint, reason } = hintOf(game, Level.Master);
      if (city !== '' && hint.startsWith('attack')) expect([hint.split(' ')[1], ++kept > 0]).toEqual([city, true]);
      const named = /: you are [1-9]\d*% to take ([^,]+),/.exec(reason)?.[1] ?? '';
      city = hint.startsWith('march') ? named.toLowerCase().replace(' ', '-') : '';
      return readAction(game.referee, wordsOf(hint));
    });
    playOut(game.referee, choicesOf(game, duelOf(game)), [follower, follower], 3);
    expect(kept).toBeGreaterThan(2);
  });
});

describe('a curve', () => {
  test('turns the chances that were given into those that came, and they still add up', () => {
    const forecasts = range(100).map((i) => ({ rated: [0.5, 0.25, 0.25], won: i < 70 ? [1, 0, 0] : [0, 0.5, 0.5] }));
    const knots = honestCurve(forecasts).map((knot) => Math.round(knot * KNOT_SCALE));
    const chances = Int32Array.of(CERTAIN / 2, CERTAIN / 4, CERTAIN / 4);
    bend(readCurves(`[a]\n3: ${knots.join(' ')}`), 0, 3, chances);
    expect(Array.from(chances, (chance) => Math.round((chance * 100) / CERTAIN))).toEqual([70, 15, 15]);
  });

  test.each(FIRST_SIX.slice(1))('is there for every crowd of $title, with the rules on offer', (game) => {
    const text = readFileSync(`assets/${game.referee.id}/curves.txt`, 'utf8');
    const crowds = crowdsOf(game, offeredOf(game)).map(({ players }) => players);
    expect(
      sectionsOf(text)
        .at(-1)
        .lines.map((row) => parseInt(row)),
    ).toEqual(crowds);
  });

  test('that is left out changes nothing, and a bad one fails the build', () => {
    const chances = Int32Array.of(CERTAIN / 2, CERTAIN / 8, (CERTAIN * 3) / 8);
    bend(readCurves(''), 1, 3, chances);
    expect([...chances]).toEqual([CERTAIN / 2, CERTAIN / 8, (CERTAIN * 3) / 8]);
    expect(() => readCurves('[a]\n3: 0 2 1 3 4 5 6 7 8')).toThrow(/make train/);
  });
});

describe('the review of a game', () => {
  test.each(FIRST_SIX)('of $title goes from the start to the result, by luck and play', (game) => {
    const options = duelOf(game);
    const actions = gameBy(game, options, Level.Easy, 3);
    const winners = game.referee.winners();
    const { chances, luck, play, mistakes } = reportOf(game, choicesOf(game, options), actions);
    expect(chances).toHaveLength(actions.length + 1);
    expect(chances.at(-1)).toEqual(range(2).map((seat) => Number(hasBit(winners, seat)) / countBits(winners)));
    for (const [first, second] of chances) expect(first + second).toBeCloseTo(1, 2);
    expect(chances[0][0] + luck[0] + play[0]).toBeCloseTo(chances.at(-1)[0], 2);
    expect(mistakes.length).toBeGreaterThan(0);
    expect(mistakes.map(({ cost }) => cost)).toEqual(mistakes.map(({ cost }) => cost).sort((a, b) => b - a));
    for (const { action, played, better, line, refutation } of mistakes) {
      expect([played, better === played]).toEqual([actionText(game.referee, actions[action - 1]), false]);
      expect([line[0], refutation[0]]).toEqual([better, played]);
      for (const words of [line, refutation]) {
        goTo(game, choicesOf(game, options), actions.slice(0, action - 1));
        for (const next of words.map((text) => readAction(game.referee, wordsOf(text)))) {
          expect(game.referee.refusal(next)).toBe('');
          game.referee.apply(next);
        }
      }
    }
    expect(luck[0] + luck[1]).toBeCloseTo(0, 2);
  });

  test('puts a beginner’s losses at Stout down to play, and not to the dice that all share', () => {
    const choices = choicesOf(SIX_SIDED_STOUT, 'players=2 edition=revised');
    const players = [Level.Easy, Level.Master].map((level) => cpuPlayer(SIX_SIDED_STOUT, level));
    const reports = range(3).map((seed) =>
      reportOf(SIX_SIDED_STOUT, choices, playOut(SIX_SIDED_STOUT.referee, choices, players, seed)),
    );
    const mean = (part) => reports.reduce((sum, report) => sum + report[part][0], 0) / reports.length;
    expect(Math.abs(mean('luck'))).toBeLessThan(0.25);
    expect(mean('play')).toBeLessThan(-0.3);
  });

  test('counts moves without the cards that are drawn', () => {
    const actions = gameBy(HORROR_VACUI, '', Level.Easy, 3);
    reportOf(HORROR_VACUI, choicesOf(HORROR_VACUI, ''), actions);
    expect([1, 3, 13].map(moveAt)).toEqual([1, 2, 7]);
  });

  test('keeps two who build the same park level, though one builds before the other', () => {
    const actions = gameBy(SHAKE_PARK, 'players=2', Level.Hard, 4);
    const { chances } = reportOf(SHAKE_PARK, choicesOf(SHAKE_PARK, 'players=2'), actions);
    expect(new Set(chances.flat())).toEqual(new Set([0.5]));
  });

  test('finds the move that threw away a certain win', () => {
    const { choices, solution, start, seat } = STORM_CLOUDS.retiredChallenges[4];
    const { referee } = STORM_CLOUDS;
    const offered = new Int32Array(MAX_ACTIONS);
    const master = cpuPlayer(STORM_CLOUDS, Level.Master);
    const player = (seed, count, past) => {
      if (count !== start) return count < start ? solution[count] : master(seed, count, past);
      return offered.subarray(0, referee.list(offered, 0)).find((action) => action !== solution[start]);
    };
    const { mistakes } = reportOf(STORM_CLOUDS, choices, playOut(referee, choices, [player, player], 1));
    const thrown = mistakes.find(({ action }) => action === start + 1);
    expect(thrown).toMatchObject({ seat, better: actionText(referee, solution[start]), cost: 1 });
  });

  test('of a game alone counts in points, and a beginner’s play loses some', () => {
    const choices = choicesOf(SHAKE_PARK, 'edition=revised');
    const actions = gameBy(SHAKE_PARK, 'edition=revised', Level.Easy, 8);
    const score = SHAKE_PARK.referee.score(0);
    const { unit, chances, play } = reportOf(SHAKE_PARK, choices, actions);
    expect([unit, chances.at(-1)]).toEqual(['points', [score]]);
    expect(play[0]).toBeLessThan(-3);
  });
});
