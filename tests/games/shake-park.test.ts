import { expect, test } from 'vitest';
import { SHAKE_PARK } from '../../src/core/games/shake-park/index.ts';
import { RULES } from '../../src/core/games/shake-park/rules/index.ts';
import { NEIGHBOURS } from '../../src/core/games/shake-park/rules/state.ts';
import { heldPosition } from '../../src/core/kit/game.ts';
import { medalOf, parseYardsticks, percentileOf } from '../../src/core/kit/medals.ts';
import { readAction } from '../../src/core/rules/reading.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { expectRefusal, legalActions, position, proceed, weights } from '../support/records.ts';

const state = heldPosition(RULES);
type Rest = [number, number, number, number, number];

const CHITS = 'chits 4 3 3 2 2 2 1 1 1';
const START = `shake-park;${CHITS}`;
const TIGHT = `shake-park variant=tight;${CHITS}`;
const saving = (turns) => Array(turns).fill('shake 2 2 2;end').join(';');
/** Ten of everything, in turn 5. */
const RICH = `${saving(4)};shake 2 2 2`;

test('1: nine chits are dealt, and the game lasts twelve turns', () => {
  position('shake-park');
  expect(legalActions(SHAKE_PARK).length).toBe(5040);
  expectRefusal(/1 1 1 2 2 2 3 3 4/, 'shake-park', 'chits 4 4 3 2 2 2 1 1 1');
  expect([position(START, saving(11)).over, position(START, saving(12)).over]).toEqual([false, true]);
});

test('2: a shake pays one or two of each, and two a third of the time', () => {
  expect(position(START, 'shake 1 2 1').stock).toEqual([{ wood: 1, metal: 2, money: 1 }]);
  position(START);
  expect(weights(SHAKE_PARK)).toMatchObject({ 'shake 1 1 1': 8, 'shake 2 1 1': 4, 'shake 1 2 2': 2, 'shake 2 2 2': 1 });
  expectRefusal(/starts with a shake/, START, 'end');
  expectRefusal(/1 or 2/, START, 'shake 3 1 1');
});

test.each([
  ['build minor a1', 4, [8, 9, 10]],
  ['build medium b1', 6, [7, 8, 10]],
  ['build major a2', 6, [6, 7, 10]],
  ['build minor c3;road c3 b3', 1, [7, 7, 10]],
  ['buy wood', 0, [11, 10, 8]],
  ['buy metal', 0, [10, 11, 8]],
  ['publicity', 2, [10, 10, 5]],
])('3: %s', (purchase, score, [wood, metal, money]) => {
  expect(position(START, RICH, purchase)).toMatchObject({ scores: [score], stock: [{ wood, metal, money }] });
});

test.each(['build minor a1', 'buy wood', 'publicity'])('3: %s must be paid for', (purchase) => {
  expectRefusal(/costs/, START, 'shake 1 1 1', purchase);
});

test('4: attractions are joined by road, and a road past an open site makes it defunct', () => {
  const first = `${RICH};build minor a1`;
  expectRefusal(/first attraction/, START, RICH, 'road a1 b1');
  expectRefusal(/road must reach/, START, first, 'build minor b1');
  expectRefusal(/no upgrades/, START, first, 'build major a1');
  expectRefusal(/side by side/, START, first, 'road a1 b2');
  expectRefusal(/on your network already/, START, first, 'road a1 b1', 'road b1 a1');
  expectRefusal(/defunct/, START, first, 'road a1 b1;road b1 c1', 'build minor b1');
  expect(position(START, first, 'road a1 b1;road a1 a2;build minor b1').scores).toEqual([7]);
  expect(position(START, first, 'road a1 b1;road b1 c1;road b1 b2').sites[0].slice(0, 5)).toEqual([
    'minor',
    'defunct',
    'reached',
    'open',
    'reached',
  ]);
});

test('5: every five things left, counted together, are two customers at the end', () => {
  expect([position(START, saving(11)).scores, position(START, saving(12)).scores]).toEqual([[0], [28]]);
});

test('house: players build parks of their own from the same shakes', () => {
  const pair = position(
    `shake-park players=2;${CHITS}`,
    'shake 2 1 1;build minor a1;end;build minor a1;end;shake 1 1 2;end',
  );
  expect(pair).toMatchObject({ scores: [4, 4], toMove: 1, stock: Array(2).fill({ wood: 1, metal: 1, money: 3 }) });
});

test('house: in the tight game chits shrink after turns 4 and 8, and leftovers bring nothing', () => {
  const scores = [3, 4, 7, 8].map((turns) => position(TIGHT, saving(turns), 'shake 2 2 2;build major a1').scores[0]);
  expect(scores).toEqual([12, 9, 9, 6]);
  expect(position(TIGHT, saving(8)).chits).toEqual([2, 1, 1, 0, 0, 0, 0, 0, 0]);
  expect(position(TIGHT, saving(12)).scores).toEqual([0]);
});

/** Tries every single purchase in every turn, with none of the planner's shortcuts. */
function bestByExhaustion() {
  const known = new Map();
  function best(round, used, open, wood, metal, money) {
    if (Math.min(wood, metal, money) < 0) return -Infinity;
    const key = ((((round * 512 + used) * 512 + open) * 32 + wood) * 32 + metal) * 32 + money;
    if (known.has(key)) return known.get(key);
    const [w, m, g] = state.shakes.subarray(round * 3 + 3);
    const leftovers = state.tight ? 0 : Math.floor((wood + metal + money) / 5) * 2;
    let most = round === 11 ? leftovers : best(round + 1, used, open, wood + w, metal + m, money + g);
    const attempt = (gain, ...next) => (most = Math.max(most, gain + best(round, ...(next as Rest))));
    attempt(0, used, open, wood + 1, metal, money - 2);
    attempt(0, used, open, wood, metal + 1, money - 2);
    attempt(2, used, open, wood, metal, money - 5);
    for (let site = 0, bit = 1; site < 9; site++, bit *= 2) {
      const chit = Math.max(state.parks[0].chits[site] - (state.tight ? round >> 2 : 0), 0);
      for (let size = 1; size <= 3 && (used === 0 || open & bit); size++)
        attempt(chit * size, used | bit, open & ~bit, wood - size - 1, metal - size, money);
      for (const to of (used | open) & bit ? NEIGHBOURS[site] : [])
        if (!((used | open) & (1 << to))) attempt(0, used | bit, (open & ~bit) | (1 << to), wood - 1, metal - 2, money);
    }
    known.set(key, most);
    return most;
  }
  const [wood, metal, money] = state.shakes;
  return best(0, 0, 0, wood, metal, money);
}

test.each([0, 1])('the best possible score is exact, in variant %i', (variant) => {
  playOut(SHAKE_PARK.referee, Int32Array.of(0, variant, 0), [cpuPlayer(SHAKE_PARK, Level.Random)], 3);
  // With every third shake left out, exhaustion is quick.
  for (let round = 2; round < 12; round += 3) state.shakes.fill(0, round * 3, round * 3 + 3);
  expect(proceed(SHAKE_PARK).bestPossible).toBe(bestByExhaustion());
});

test('hard makes the best possible score in the plain game, and never more in the tight one', () => {
  for (let seed = 0; seed < 20; seed++) {
    playOut(SHAKE_PARK.referee, Int32Array.of(0, seed % 2, 0), [cpuPlayer(SHAKE_PARK, Level.Hard)], seed);
    const { scores, bestPossible } = proceed(SHAKE_PARK);
    if (seed % 2 === 0) expect(scores[0]).toBe(bestPossible);
    else expect(scores[0]).toBeLessThanOrEqual(bestPossible);
  }
});

test('there is a warning before a road makes a site defunct', () => {
  position(START, RICH, 'build minor a1;road a1 b1');
  const warnings = ['road b1 c1', 'road a1 a2'].map((text) =>
    SHAKE_PARK.view.warning(readAction(SHAKE_PARK.referee, text.split(' '))),
  );
  expect(warnings).toEqual([expect.stringMatching(/defunct/), '']);
});

test('a medal goes by each level’s median, and a percentile by all their games', () => {
  const [yardstick] = parseYardsticks('[x]\neasy 1:1 2:2\nnormal 5:3\nhard 8:1 9:2 20:1');
  expect([1, 2, 8, 9].map((score) => medalOf(yardstick, score))).toEqual([3, 2, 1, 0]);
  expect([0, 5, 9, 500].map((score) => percentileOf(yardstick, score))).toEqual([0, 30, 70, 100]);
});
