// Statistics, records, and who is in the household.
import { beforeEach, describe, expect, test } from 'vitest';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { addTrophy, newTrophy } from '../../src/core/shell/household/cabinet.ts';
import {
  beginTry,
  dailySeed,
  HAS_DAILY,
  hasTried,
  newTries,
  sayDay,
  scoreOn,
  scoreTry,
} from '../../src/core/shell/household/dailies.ts';
import { type Household, newHousehold } from '../../src/core/shell/household/household.ts';
import { joinHouseholds } from '../../src/core/shell/household/joining.ts';
import {
  freePlace,
  GUEST,
  LARGEST_COUNT,
  newMember,
  nextPlace,
  placeIn,
  placeOf,
} from '../../src/core/shell/household/members.ts';
import { removeMember } from '../../src/core/shell/household/membership.ts';
import { sayMember } from '../../src/core/shell/household/people.ts';
import { rateMembers } from '../../src/core/shell/household/ratings.ts';
import { countBests, countResult, householdWins } from '../../src/core/shell/household/results.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { copySetup, NUMBERED } from '../../src/core/shell/household/setup.ts';
import { outcomeOf, said, setupOf, withMembers } from '../support/household.ts';

let home: Household;
beforeEach(() => void (home = withMembers(newHousehold(), 'Ann', 'Bob', 'Cy')));

const recordsOf = (place, game = 0) => [...home.members[place].careers[game].records];
const shelf = () => [home.shelves[0].played, home.shelves[0].won].map((counts) => counts.join(''));

describe('a result', () => {
  test.each([
    [
      [1, 2],
      [5, 3],
      ['10000', '10000'],
      [1, 1, 0, 1],
    ],
    [
      [1, 2],
      [3, 3],
      ['10000', '10000'],
      [1, 0, 0, 0],
    ],
    [
      [1, 'hard', 'easy'],
      [5, 3, 1],
      ['00010', '00010'],
      [1, 1, 0, 0],
    ],
    [
      ['easy', 1],
      [5, 5],
      ['01000', '00000'],
      [1, 0, 0, 0],
    ],
    [
      ['easy', 1],
      [5, 2],
      ['01000', '00000'],
      [1, 0, 0, 0],
    ],
    [[1], [40], ['10000', '10000'], [1, 0, 0, 0]],
    [
      ['easy', 'hard'],
      [1, 2],
      ['00000', '00000'],
      [0, 0, 0, 0],
    ],
  ])('of %j with %j', (seats, scores, statistics, ann) => {
    countResult(home, outcomeOf(seats, scores));
    expect([shelf(), recordsOf(1).slice(0, 4), recordsOf(GUEST)]).toEqual([statistics, ann, Array(12).fill(0)]);
  });

  test('goes under its game and edition', () => {
    countResult(home, outcomeOf([1, 0], [5, 3], { game: 2, edition: 1 }));
    expect([recordsOf(1, 2), recordsOf(1)[0], home.shelves[2].played[0]]).toEqual([
      [0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0],
      0,
      1,
    ]);
  });

  test('says who finished ahead of whom, among those with names', () => {
    countResult(home, outcomeOf([1, 2, 3, 0], [5, 3, 3, 1]));
    expect(home.members.slice(0, 4).map(({ beaten }) => beaten.subarray(0, 4).join(''))).toEqual([
      '0000',
      '0011',
      '0000',
      '0000',
    ]);
  });

  test('stops counting where the screen is full', () => {
    home.shelves[0].played[0] = home.members[1].careers[0].records[0] = LARGEST_COUNT;
    countResult(home, outcomeOf([1, 2], [5, 3]));
    expect([home.shelves[0].played[0], home.shelves[0].won[0], recordsOf(1)[0]]).toEqual([99999, 0, 99999]);
  });
});

describe('a best score', () => {
  test.each([
    ['a win', [1, 'easy'], [9, 3], {}, true, 9],
    ['a tie', [1, 'easy'], [9, 9], {}, false, 9],
    ['a loss', [1, 'easy'], [9, 12], {}, false, 9],
    ['a helped win', [1, 2], [9, 3], { helped: 1 }, false, 0],
    ['a win over someone who was helped', [1, 2], [9, 3], { helped: 2 }, true, 9],
    ['a win with a head start at the table', [1, 2], [9, 3], { hasHeadStart: true }, false, 0],
    ['a win by resignation', [1, 2], [9, 3], { isCutShort: true }, false, 0],
    ["a CPU's score in a seat that was resigned", [1, 2, 3], [9, 3, 1], { resigned: 1 }, false, 0],
    ['a game alone', [1], [9], {}, true, 9],
    ["a guest's win", [0, 1], [9, 3], {}, true, 3],
  ])('from %s', (_, seats, scores, more, isNew, own) => {
    expect([countBests(home, outcomeOf(seats, scores, more)), recordsOf(1)[2], recordsOf(0)[2]]).toEqual([
      isNew,
      own,
      0,
    ]);
    expect(Math.max(...home.shelves[0].best)).toBe(isNew ? 9 : 0);
  });

  test('must be bettered, and is kept by options and opponent', () => {
    const tries = [
      [9, 0],
      [9, 0],
      [7, 1],
      [8, 1],
      [5, 0],
    ].map(([score, variant]) => countBests(home, outcomeOf([1, 'hard'], [score, 0], { variant, edition: variant })));
    const { best, bests } = home.shelves[0];
    expect([tries, best[3], bests[3], bests[8]]).toEqual([[true, false, true, true, false], 9, 9, 8]);
    expect([recordsOf(1)[2], recordsOf(1)[6]]).toEqual([9, 8]);
  });
});

describe('removing a player', () => {
  test("changes nobody else's figures, nor the household's", () => {
    for (const scores of [
      [3, 2, 1],
      [3, 2, 1],
      [1, 3, 2],
    ]) {
      countResult(home, outcomeOf([1, 2, 3], scores));
      rateMembers(home.members, outcomeOf([1, 2, 3], scores));
    }
    const others = () => structuredClone([home.members[0], home.members.slice(2), shelf(), householdWins(home, 0)]);
    const before = others();
    removeMember(home, 1);
    expect([others(), before[3], home.members[1]]).toEqual([before, 3, newMember()]);
  });

  test('frees the place for a newcomer, who has a new id and no past', () => {
    countResult(home, outcomeOf([1, 2], [1, 2]));
    removeMember(home, 1);
    expect([placeOf(home.members, 1), placeIn(home.members, setupOf([1]), 0)]).toEqual([NONE, GUEST]);
    withMembers(home, 'Di');
    expect([home.members[1].id, home.members[2].beaten[1], placeOf(home.members, 4)]).toEqual([4, 0, 1]);
  });

  test('takes them and their head start out of the set-ups, and a guest goes on in the cup', () => {
    copySetup(home.shelves[1].setup, setupOf([2, 1], [0, 0, 0, 1, 3, 2]));
    copySetup(home.cup.field, setupOf([NUMBERED, 1, 'easy', 2]));
    home.cup.field.tags[2] = NUMBERED + 1;
    home.current = 2;
    removeMember(home, 1);
    const { tags, choices } = home.shelves[1].setup;
    expect([tags.join(''), choices.join(''), home.current]).toEqual(['200000', '0001300000', 2]);
    expect([home.shelves[2].setup.choices[3], home.shelves[1].setup.choices[3]]).toEqual([0, 1]);
    expect([...home.cup.field.tags.subarray(0, 4)]).toEqual([NUMBERED, NUMBERED + 1, NUMBERED + 1, 2]);
    removeMember(home, 2);
    expect(home.current).toBe(GUEST);
  });
});

test('places go round the guest and the named, and there are twelve', () => {
  removeMember(home, 2);
  const steps = [
    [0, 1],
    [1, 1],
    [3, 1],
    [0, -1],
  ].map(([from, step]) => nextPlace(home.members, from, step));
  expect([steps, freePlace(home.members)]).toEqual([[1, 3, 0, 3], 2]);
  expect(freePlace(withMembers(home, ...'abcdefghij').members)).toBe(NONE);
});

describe('an evening that is joined to a household', () => {
  function joined(arrange) {
    const evening = withMembers(newHousehold(), 'bob', 'Di');
    const places = new Int32Array(13);
    arrange(evening);
    joinHouseholds(home, evening, places);
    return [...places.subarray(0, 4)];
  }

  test('matches players by name, and adds up their games', () => {
    for (const one of [countResult, countBests]) one(home, outcomeOf([2, 1], [7, 1]));
    home.members[2].careers[0].solved = 1;
    const places = joined((evening) => {
      for (const one of [countResult, countBests]) one(evening, outcomeOf([1, 2], [5, 3]));
      rateMembers(evening.members, outcomeOf([1, 2], [5, 3]));
      [evening.members[0].careers[0].solved, evening.members[1].careers[0].solved, evening.members[2].face] = [8, 4, 6];
    });
    const [guest, , bob, , di] = home.members;
    expect([places, recordsOf(2).slice(0, 4), shelf()]).toEqual([
      [0, 2, 4, NONE],
      [2, 2, 7, 2],
      ['20000', '20000'],
    ]);
    expect([bob.rating, bob.beaten.join(''), bob.careers[0].solved, guest.careers[0].solved]).toEqual([
      850,
      '0100100000000',
      5,
      8,
    ]);
    expect([said(() => sayMember(home.members, 4)), di.id, di.face, di.rating, di.rated]).toEqual(['Di', 4, 6, 790, 1]);
    expect([home.shelves[0].best[0], home.shelves[0].bests[0]]).toEqual([7, 7]);
  });

  test('keeps what either has set, learnt or won', () => {
    home.settings[Setting.Music] = 1;
    home.shelves[0].tutored = true;
    home.shelves[1].formerWins = 2;
    addTrophy(home.cabinet, { ...newTrophy(), day: 1 });
    joined((evening) => {
      evening.settings[Setting.Effects] = 0;
      evening.shelves[1].tutored = true;
      evening.shelves[1].formerWins = 3;
      for (const day of [2, 3]) addTrophy(evening.cabinet, { ...newTrophy(), day });
    });
    const {
      settings,
      shelves,
      cabinet: { count, trophies },
    } = home;
    expect([
      settings[0],
      settings[1],
      shelves.slice(0, 3).map(({ tutored }) => tutored),
      shelves[1].formerWins,
    ]).toEqual([1, 0, [true, true, false], 5]);
    expect(trophies.slice(0, count).map(({ day }) => day)).toEqual([3, 2, 1]);
  });

  test("gives nobody a second try at a day's deal", () => {
    const { tries } = home.members[2].careers[2];
    beginTry(tries, 10);
    joined((evening) => [10, 11, 12].forEach((day) => scoreTry(evening.members[1].careers[2].tries, day, day * 2)));
    expect([tries.days.subarray(0, 4).join(), tries.scores.subarray(0, 4).join()]).toEqual([
      '12,11,10,0',
      '24,22,-1,-1',
    ]);
  });

  test('gives the guest nothing of someone for whom there is no room', () => {
    withMembers(home, ...'abcdefghi');
    const places = joined((evening) => {
      countResult(evening, outcomeOf([1, 2], [5, 3]));
      evening.members[2].careers[0].solved = 1;
    });
    expect([places, home.members[0], Math.max(...home.members[2].beaten)]).toEqual([
      [0, 2, NONE, NONE],
      newMember(),
      0,
    ]);
  });
});

describe("tries at a day's deal", () => {
  test('only the first score of a day is kept, even when the clock goes back and on again', () => {
    const tries = newTries();
    for (const [day, score] of [
      [10, 30],
      [9, -4],
      [10, 99],
    ])
      scoreTry(tries, day, score);
    beginTry(tries, 11);
    expect([9, 10, 11, 12].map((day) => [hasTried(tries, day), scoreOn(tries, day)])).toEqual([
      [true, 0],
      [true, 30],
      [true, NONE],
      [false, NONE],
    ]);
  });

  test('sixteen are remembered', () => {
    const tries = newTries();
    for (const day of range(17)) scoreTry(tries, day + 1, day);
    expect([hasTried(tries, 1), scoreOn(tries, 2), scoreOn(tries, 17)]).toEqual([false, 1, 16]);
  });

  test('the seed and the date are as ever', () => {
    expect([dailySeed(2, 20061119), HAS_DAILY.slice(0, 6)]).toEqual([
      1042190335,
      [false, false, true, true, false, false],
    ]);
    expect([20270310, 20061231, 0].map((day) => said(() => sayDay(day)))).toEqual(['10 Mar 2027', '31 Dec 2006', '']);
  });
});
