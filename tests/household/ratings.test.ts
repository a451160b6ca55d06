// Ratings, with numbers worked by hand.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '../../src/core/machine/numbers.ts';
import { scramble } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { newHousehold } from '../../src/core/shell/household/household.ts';
import { isRatedTable, newRatings, rate, rateMembers } from '../../src/core/shell/household/ratings.ts';
import { outcomeOf, setupOf, withMembers } from '../support/household.ts';

/** `games` is how many each has played. */
function rated(points: number[], result, games = points.map(() => 0)) {
  const [before, after] = [newRatings(), newRatings()];
  before.points.set(points);
  before.games.set(games);
  rate(before, result, after);
  return { points: [...after.points.subarray(0, points.length)], games: [...after.games.subarray(0, points.length)] };
}

test.each([
  ['equal newcomers stake 120, and half of it moves', [850, 850], [0, 0], [1, 0], [910, 790]],
  ['the ninth game is still a first one', [850, 850], [9, 9], [0, 1], [790, 910]],
  ['after ten games the stake is 40', [850, 850], [10, 10], [1, 0], [870, 830]],
  ['a newcomer and an old hand stake 80', [850, 850], [0, 50], [1, 0], [890, 810]],
  ['a lead of 200 expects 76%, so a win brings 24% of 40', [1050, 850], [10, 10], [1, 0], [1059, 841]],
  ['and a loss costs 76%', [850, 1050], [10, 10], [1, 0], [880, 1020]],
  ['and a tie 26%', [1050, 850], [10, 10], [1, 1], [1040, 860]],
  ['a lead under 25 is none', [874, 850], [10, 10], [1, 1], [874, 850]],
  ['no lead expects more than 99%', [2300, 400], [0, 0], [0, 1], [2182, 518]],
  ['nobody goes below 300', [310, 310], [0, 0], [1, 0], [320, 300]],
  ['or above 2400', [2395, 2395], [0, 0], [1, 0], [2400, 2390]],
  ['in either seat', [2395, 2395], [0, 0], [0, 1], [2390, 2400]],
  ['one that is outside those is not pulled in', [290, 290], [0, 0], [0, 1], [290, 290]],
  ['on either side', [2500, 2500], [0, 0], [1, 0], [2500, 2500]],
])('%s', (_, points, games, scores, expected) => {
  expect(rated(points, outcomeOf([1, 2], scores), games)).toEqual({ points: expected, games: games.map((n) => n + 1) });
});

test('with three, each pair has half the stake', () => {
  expect(rated([850, 850, 850], outcomeOf([1, 2, 3], [5, 9, 1])).points).toEqual([850, 910, 790]);
});

test('a CPU stands still, and the person goes at their own pace', () => {
  // 150 behind expects 30%.
  expect(rated([1000, 850], outcomeOf(['normal', 1], [0, 1]), [50, 0]).points).toEqual([1000, 934]);
  expect(rated([850, 1000], outcomeOf([1, 'normal'], [0, 1]), [50, 0]).points).toEqual([838, 1000]);
});

test('a guest is passed over', () => {
  expect(rated([850, NONE], outcomeOf([1, 0], [1, 0]))).toEqual({ points: [850, NONE], games: [0, 0] });
  expect(rated([850, NONE, 850], outcomeOf([1, 0, 2], [1, 2, 0]))).toEqual({
    points: [910, NONE, 790],
    games: [1, 0, 1],
  });
});

test('a head start counts as that much rating', () => {
  const edges = (...worths) => ({ edges: Int32Array.from(worths) });
  expect(rated([850, 850], outcomeOf([1, 2], [1, 0], edges(200, 0)), [10, 10]).points).toEqual([859, 841]);
  expect(rated([850, 850], outcomeOf([1, 2], [1, 0], edges(0, 200)), [10, 10]).points).toEqual([880, 820]);
});

test.each([
  ["the loser's changes nothing", 0b10, [910, 790], [1, 1]],
  ["the winner's voids that gain, and not the loss", 0b01, [850, 790], [0, 1]],
])('help: %s', (_, helped, points, games) => {
  expect(rated([850, 850], outcomeOf([1, 2], [1, 0], { helped }))).toEqual({ points, games });
});

test('a helped tie between equals is still a rated game', () => {
  expect(rated([850, 850], outcomeOf([1, 2], [1, 1], { helped: 3 })).games).toEqual([1, 1]);
});

test('when a game is cut short, only whoever resigned is placed, and never gains', () => {
  const left = outcomeOf([1, 2, 3], [1, 1, 0], { isCutShort: true, resigned: 0b100 });
  expect(rated([1050, 850, 850], left, [10, 10, 10]).points).toEqual([1054, 860, 836]);
  expect(rated([850, 1050], outcomeOf([1, 2], [0, 0], { resigned: 3 }), [10, 10]).points).toEqual([850, 1040]);
});

test('among people the sum never changes, whatever the order of the seats', () => {
  const seat = fc.tuple(fc.integer({ min: 300, max: 2400 }), fc.nat(20), fc.nat(3), fc.nat(500));
  const sum = (points) => points.reduce((total, one) => total + one);
  const property = fc.property(fc.array(seat, { minLength: 2, maxLength: 6 }), (seats) => {
    const [points, games, scores, edges] = range(4).map((field) => seats.map((one) => one[field]));
    const result = outcomeOf(
      range(seats.length).map((i) => i + 1),
      scores,
      { edges: Int32Array.from(edges) },
    );
    const after = rated(points, result, games).points;
    expect([sum(after), Math.min(...after) >= 300, Math.max(...after) <= 2400]).toEqual([sum(points), true, true]);
  });
  fc.assert(property, { seed: 2006, numRuns: 200 });
});

test('two who meet only each other for 500 games still average 850', () => {
  const home = withMembers(newHousehold(), 'Ann', 'Bob');
  for (const game of range(500)) rateMembers(home.members, outcomeOf([1, 2], [scramble(game) % 5, 1]));
  const [guest, ann, bob] = home.members;
  expect([ann.rating + bob.rating, ann.rating > 900, ann.rated, guest.rated]).toEqual([1700, true, 500, 0]);
});

test('members are rated against the levels, at 700, 1000, 1300 and 1600', () => {
  const after = ['easy', 'normal', 'hard', 'master'].map((level) => {
    const home = withMembers(newHousehold(), 'Ann');
    rateMembers(home.members, outcomeOf([0, level, 1], [0, 1, 2]));
    return [home.members[1].rating, home.members[0].rating];
  });
  expect(after).toEqual([886, 934, 961, 968].map((rating) => [rating, 850]));
});

test.each([
  [[1, 2], true],
  [['easy', 1], true],
  [[1, 0], false],
  [[1], false],
  [[0, 'easy', 'hard'], false],
  [[1, 7], false],
])('a table of %j is rated: %s', (seats, expected) => {
  const home = withMembers(newHousehold(), 'Ann', 'Bob');
  expect(isRatedTable(home.members, setupOf(seats), seats.length)).toBe(expected);
});
