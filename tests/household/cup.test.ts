// The cup's standings, heats and cabinet.
import { beforeEach, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { madeLook, stockLook } from '../../src/core/kit/faces/looks.ts';
import { sayLine } from '../../src/core/machine/line.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { addTrophy, engrave, newTrophy } from '../../src/core/shell/household/cabinet.ts';
import {
  beginCup,
  type Cup,
  entrantAt,
  entrantInRow,
  heatSize,
  heatsOf,
  likeliestGame,
  newCup,
  pickGame,
  rankOf,
  settleHeat,
  setUpHeat,
  whyNotPicked,
} from '../../src/core/shell/household/cup.ts';
import { type Household, newHousehold } from '../../src/core/shell/household/household.ts';
import { sayWhoFully } from '../../src/core/shell/household/people.ts';
import { copySetup, newSetup, NUMBERED } from '../../src/core/shell/household/setup.ts';
import { FIRST_SIX } from '../support/games.ts';
import { outcomeOf, PARK, said, setupOf, STORM, STOUT, SWORD, VACUI, withMembers } from '../support/household.ts';

let home: Household;
let own: Cup;

function begin(seats, seed = 1, evening = 0) {
  copySetup(own.field, setupOf(seats));
  [own.size, own.evening] = [seats.length, evening];
  beginCup(own, home.members, seed);
}

const heat = () => range(heatSize(own)).map((seat) => entrantAt(own, seat));
const column = (values) => [...values.subarray(0, own.size)];

/** Plays a round, in which each entrant has this score. Gives its heats. */
function playRound(game, scores, outsider = 0) {
  pickGame(own, game);
  return range(heatsOf(own, game)).map(() => {
    const entrants = heat();
    const made = [...entrants.map((entrant) => scores[entrant]), ...(entrants.length === 1 ? [outsider] : [])];
    settleHeat(
      own,
      outcomeOf(
        made.map(() => 0),
        made,
      ),
      20270310,
    );
    return entrants;
  });
}

beforeEach(() => {
  home = withMembers(newHousehold(), ...'ABCDEF');
  own = home.cup;
});

test.each([
  [
    [9, 1],
    [10, 0],
    [1, 0],
  ],
  [
    [5, 5],
    [5, 5],
    [0, 0],
  ],
  [
    [9, 5, 1],
    [10, 5, 0],
    [1, 0, 0],
  ],
  [
    [9, 9, 1],
    [8, 8, 0],
    [0, 0, 0],
  ],
  [
    [9, 7, 5, 1],
    [10, 7, 3, 0],
    [1, 0, 0, 0],
  ],
  [
    [6, 5, 4, 4, 2, 1],
    [10, 8, 5, 5, 2, 0],
    [1, 0, 0, 0, 0, 0],
  ],
])('scores of %j give %j', (scores, points, wins) => {
  begin(scores.map((_, i) => i + 1));
  playRound(STORM, scores);
  expect([column(own.points), column(own.gains), column(own.wins), own.round]).toEqual([points, points, wins, 1]);
});

test('points come first, then wins; equals share a rank, and have a row each', () => {
  begin([1, 2, 3, 4, 5]);
  own.points.set([10, 11, 10, 10, 0, 99]);
  own.wins.set([1, 0, 6, 1, 0]);
  expect(range(5).map((entrant) => rankOf(own, entrant))).toEqual([2, 0, 1, 2, 4]);
  const rows = range(20).map(
    (seed) => (
      (own.seed = seed),
      range(5)
        .map((row) => entrantInRow(own, row))
        .join('')
    ),
  );
  expect([...new Set(rows)].sort()).toEqual(['12034', '12304']);
});

test('whoever trails picks, and the heats go by the standings', () => {
  begin([1, 2, 3, 4, 5]);
  playRound(STORM, [3, 5, 1, 4, 2]);
  expect([column(own.order), own.games[1]]).toEqual([[2, 4, 0, 3, 1], NONE]);
  pickGame(own, PARK);
  settleHeat(own, outcomeOf([0, 0, 0], [3, 2, 1]), 0);
  expect([heat(), column(own.gains), own.round]).toEqual([[3, 1], [0, NONE, 10, NONE, 5], 1]);
  settleHeat(own, outcomeOf([0, 0], [3, 2]), 0);
  expect([column(own.gains), column(own.points), own.heat]).toEqual([[0, 0, 10, 10, 5], [5, 10, 10, 18, 8], 0]);
});

test('a CPU that trails picks at once: a short game, with the fewest heats', () => {
  const picks = (seats, evening) => {
    const picked = range(30).map((seed) => (begin(seats, seed, evening), own.games[0]));
    return new Set(picked.filter((game) => game < FIRST_SIX.length));
  };
  expect(picks(['easy', 'easy'], 2)).toEqual(new Set([VACUI, STORM, PARK, STOUT]));
  expect(picks(Array(6).fill('easy'), 2)).toEqual(new Set([STORM]));
  expect(likeliestGame(own)).toBeOneOf([PARK, STOUT, ...range(GAMES.length).slice(FIRST_SIX.length)]);
});

test('no game is played twice, and a short evening has no long one', () => {
  begin([1, 2]);
  playRound(PARK, [1, 0]);
  expect([VACUI, PARK, SWORD].map((game) => whyNotPicked(own, game))).toEqual([
    '',
    expect.stringMatching(/has been played/),
    expect.stringMatching(/too long/),
  ]);
  own.evening = 1;
  expect(whyNotPicked(own, SWORD)).toBe('');
});

test.each([3, 5])('with %i, the spare place goes to each in turn, from cup to cup, whoever leads', (size) => {
  const scores = range(size);
  const spares = range(size * 2).map((seed) => {
    begin(
      scores.map((i) => i + 1),
      seed,
    );
    playRound(STORM, scores);
    const heats = playRound(VACUI, scores);
    expect(heats.slice(0, -1).flat()).toEqual(scores.filter((entrant) => entrant !== heats.at(-1)[0]));
    expect([heats.at(-1).length, own.spare]).toEqual([1, NONE]);
    return heats.at(-1)[0];
  });
  expect(spares).toEqual(spares.map((_, i) => (spares[0] + i) % size));
});

test('the first spare place goes by lot, and an even field has none', () => {
  const firsts = range(20).map((seed) => ((own = newCup()), begin([1, 2, 3], seed), pickGame(own, VACUI), own.spare));
  expect(new Set(firsts).size).toBe(3);
  own = newCup();
  begin([1, 2, 3, 4]);
  pickGame(own, VACUI);
  expect([own.spare, own.lastSpare]).toEqual([NONE, NONE]);
});

test('a heat is set up with its entrants, an outside CPU if need be, and head starts if the cup has them', () => {
  const setup = newSetup();
  Object.assign(home.members[1], { rating: 700, rated: 3 });
  begin([1, 'normal', 0, 0, 'normal']);
  own.order.set([0, 1, 2, 3, 4]);
  pickGame(own, STOUT);
  setUpHeat(own, home.members, setup);
  expect([setup.choices.join(''), setup.players.join(''), [...setup.tags.subarray(0, 3)]]).toEqual([
    '2200000000',
    '020222',
    [1, NUMBERED, NUMBERED],
  ]);
  own.hasHeadStarts = true;
  setUpHeat(own, home.members, setup);
  expect(setup.choices.join('')).toBe('2200500000');
  [own.games[0], own.heat] = [VACUI, 2];
  setUpHeat(own, home.members, setup);
  expect(range(2).map((seat) => said(() => sayWhoFully(home.members, setup, seat)))).toEqual([
    'Normal: Bolt',
    'Normal: Gear',
  ]);
});

test('after its last game a cup awaits its podium, and a new one starts from nothing', () => {
  begin([1, 0, 'hard', 2]);
  for (const game of [STORM, PARK]) playRound(game, [3, 4, 2, 1]);
  expect([own.inProgress, own.awaitsPodium]).toEqual([true, false]);
  playRound(STOUT, [4, 3, 2, 1]);
  expect([own.inProgress, own.awaitsPodium]).toEqual([false, true]);
  const trophy = newTrophy();
  engrave(trophy, own, home.members);
  expect([trophy.day, trophy.games, trophy.entrants]).toEqual([20270310, 3, 4]);
  expect(
    trophy.finishers.map(({ name, look, rank, points }) => [said(() => sayLine(name)), look, rank, points]),
  ).toEqual([
    ['Guest 1', stockLook(0, 0), 0, 27],
    ['A', madeLook(0), 1, 24],
    ['Flint', stockLook(3, 0), 2, 9],
  ]);
  begin([1, 2]);
  expect([own.round, own.games.join(), own.points.join(''), own.wins.join(''), own.gains[0]]).toEqual([
    0,
    '-1,-1,-1,-1,-1,-1',
    '000000',
    '000000',
    NONE,
  ]);
});

test('the cabinet has the latest first, and loses none when it is full', () => {
  for (const day of range(251)) addTrophy(home.cabinet, { ...newTrophy(), day });
  expect([home.cabinet.count, ...[0, 1, 249].map((i) => home.cabinet.trophies[i].day)]).toEqual([250, 249, 248, 0]);
});
