// The household in a save: its keys and values, as docs/saves.md gives them.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { madeLook, savedFace } from '../../src/core/kit/faces/looks.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { keptKeys } from '../../src/core/shell/archive/kept.ts';
import { hasTried } from '../../src/core/shell/household/dailies.ts';
import { cabinet, cup, household, members, newHousehold } from '../../src/core/shell/household/household.ts';
import { GUEST } from '../../src/core/shell/household/members.ts';
import { removeMember } from '../../src/core/shell/household/membership.ts';
import { NUMBERED } from '../../src/core/shell/household/setup.ts';
import { CHALLENGE } from '../../src/core/shell/occasions/challenge.ts';
import { CODED } from '../../src/core/shell/occasions/coded.ts';
import { hasUnsavedChanges } from '../../src/core/shell/occasions/current.ts';
import { startDaily } from '../../src/core/shell/occasions/daily.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { HEAT } from '../../src/core/shell/occasions/heat.ts';
import { holdEvening, joinEvening } from '../../src/core/shell/saves/evening.ts';
import { selectGame } from '../../src/core/shell/session/table.ts';
import { goTo } from '../../src/core/shell/ui/navigation.ts';
import { goingIn, playOn, startAt, switchOn } from '../support/evening.ts';
import { APOCALYPSE_AT, PARK, STORM, STOUT, VACUI, withMembers } from '../support/household.ts';
import { goingAt, load, profileBytes, saveOf, sections } from '../support/saves.ts';
import { text } from '../support/sitting.ts';

beforeEach(() => switchOn());

const NEW = newHousehold();
const encode = (n: number) => (n < 128 ? [n] : [(n & 127) | 128, ...encode(n >> 7)]);
const bytesOf = (...numbers: number[]) => Buffer.from(numbers.flatMap(encode));
const nameBytes = (name: string) => bytesOf(...[...name].map((letter) => letter.charCodeAt(0)));
const asPairs = (values) =>
  Object.entries<string | number[]>(values).map(([key, value]) => [
    key,
    Array.isArray(value) ? bytesOf(...value) : value,
  ]);
const loadWith = (values) => expect(load(saveOf(asPairs(values)))).toBe('');

function sectionsIn(bytes: Buffer) {
  const all: Record<string, Buffer> = {};
  for (let at = 0; at < bytes.length;) {
    const end = at + 1 + bytes[at];
    all[bytes.toString('latin1', at + 1, end)] = bytes.subarray(end + 3, (at = end + 3 + bytes.readUIntBE(end, 3)));
  }
  return all;
}

const written = () => sectionsIn(Buffer.from(profileBytes().subarray(24)));

const CUP = {
  'cup/terms': [1, 1, 1],
  'cup/seat/1': 'hard',
  'cup/seat/2': 'person',
  'cup/who': [7, NUMBERED, 0, 0, 0, 0],
  'cup/spare': [3, 2],
  'cup/round': [2, 1, 4321],
  'cup/game/0': 'shake-park',
  'cup/game/1': 'horror-vacui',
  'cup/entrant/0': [3, 10, 1, 11],
  'cup/entrant/1': [1, 0, 0, 1],
  'cup/entrant/2': [2, 5, 0, 0],
};

const EVERYTHING = {
  'setting/music': [5],
  'setting/flashes': [0],
  'setting/sand-glass': [2],
  records: [300],
  'storm-clouds/option/players': '4',
  'storm-clouds/option/edition': 'classic',
  'storm-clouds/seat/5': 'master',
  'storm-clouds/who': [0, 7, 0, 0, 0, 0],
  'storm-clouds/head-start': [0, 4, 0, 0, 0, 0],
  'storm-clouds/tutored': [1],
  'storm-clouds/results/master': [9, 4, 21],
  'storm-clouds/best/master': [20],
  'storm-clouds/best/master/players=6/edges=open/size=5/edition=revised': [21],
  'storm-clouds/former-wins': [6],
  players: [9, 12],
  'player/0/horror-vacui/solved': [5],
  'player/12': [7, 300, 1234, 56],
  'player/12/name': nameBytes('Zoë'),
  'player/12/beaten': [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  'player/12/shake-park/classic': [4, 3, 50, 2],
  'player/12/shake-park/revised': [8, 7, 60, 1],
  'player/12/shake-park/revised-2': [6, 5, 70, 3],
  'player/12/shake-park/head-start': [5],
  'player/12/shake-park/tries': [20270310, 20270309, 20270301, ...Array(13).fill(0)],
  'player/12/shake-park/daily': [20270310, 0, 20270301, 44],
  ...CUP,
  'trophy/0': [20270101, 4, 2, 300, 0, 30, 76, 1, 10, 128, 0, 0],
  'trophy/0/0': nameBytes('Zoë'),
  'trophy/0/1': nameBytes('Pip'),
  'trophy/1': [20260101, 6, 6, 129, 0, 60, 130, 0, 60, 131, 2, 5],
  ...Object.fromEntries(['A', 'B', 'C'].map((name, row) => [`trophy/1/${row}`, nameBytes(name)])),
};

test('every key is read into its place', () => {
  loadWith(EVERYTHING);
  const [shelf, zoe] = [household.shelves[STORM], members[12]];
  const { records, headStart, tries } = zoe.careers[PARK];
  expect([keptKeys(), household.settings.join(''), household.records, household.lastId, household.current]).toEqual([
    [],
    '541010002',
    300,
    9,
    12,
  ]);
  expect([shelf.setup.choices, shelf.setup.players, shelf.setup.tags].map((all) => all.join(''))).toEqual([
    '2000040000',
    '022224',
    '070000',
  ]);
  expect([
    shelf.tutored,
    shelf.played[4],
    shelf.won[4],
    shelf.best[4],
    shelf.bests[4],
    shelf.bests[294],
    shelf.formerWins,
  ]).toEqual([true, 9, 4, 21, 20, 21, 6]);
  expect([
    zoe.id,
    zoe.face,
    zoe.rating,
    zoe.rated,
    text(zoe.name),
    zoe.beaten[1],
    members[0].careers[0].solved,
  ]).toEqual([7, 300, 1234, 56, 'Zoë', 2, 5]);
  expect([records.join(), headStart, tries.scores.subarray(0, 4).join(), tries.days[1]]).toEqual([
    '4,3,50,2,8,7,60,1,6,5,70,3',
    5,
    '0,-1,44,-1',
    20270309,
  ]);
  expect(cup).toMatchObject({
    size: 3,
    evening: 1,
    hasHeadStarts: true,
    inProgress: true,
    awaitsPodium: false,
    day: 0,
    round: 1,
    heat: 1,
    seed: 4321,
    spare: 2,
    lastSpare: 1,
  });
  expect(
    [cup.field.players, cup.games, cup.order, cup.points, cup.wins, cup.gains].map((all) => all.subarray(0, 3).join()),
  ).toEqual(['0,3,0', '2,0,-1', '1,2,0', '10,0,5', '1,0,0', '10,0,-1']);
  const { day, games, entrants, finishers } = cabinet.trophies[0];
  expect([cabinet.count, day, games, entrants, text(finishers[1].name), finishers[1]]).toMatchObject([
    2,
    20270101,
    4,
    2,
    'Pip',
    { look: 76, rank: 1, points: 10 },
  ]);
});

test('and is written back the same, with nothing else but what a new household has', () => {
  const usual = written();
  expect(Object.keys(usual).filter((key) => /^(player|cup|trophy)|results|best|who/.test(key))).toEqual([]);
  loadWith(EVERYTHING);
  expect(written()).toEqual({ ...usual, ...sectionsIn(sections(asPairs(EVERYTHING))) });
  load();
  expect(written()).toEqual(usual);
});

test.each([
  ['setting/music', [6]],
  ['setting/music', [1, 1]],
  ['records', [100000]],
  ['horror-vacui/option/size', '6'],
  ['horror-vacui/seat/0', 'grandmaster'],
  ['horror-vacui/who', [NUMBERED, 0, 0, 0, 0, 0]],
  ['horror-vacui/head-start', [1, 5, 0, 0, 0, 0]],
  ['horror-vacui/results/easy', [3, 4, 0]],
  ['horror-vacui/best/easy', [3]],
  ['player/0/horror-vacui/head-start', [5]],
  ['player/1', [1, 2, 3]],
  ['player/1/beaten', Array(13).fill(1)],
  ['players', [NUMBERED - 1, 0]],
  ['cup/terms', [5, 0, 0]],
])('a value of %s that cannot be used changes nothing, and is carried along', (key, value) => {
  loadWith({ [key]: value });
  expect([household.shelves, members, household.settings, household.records, household.lastId, cup.size]).toEqual([
    NEW.shelves,
    NEW.members,
    NEW.settings,
    0,
    0,
    2,
  ]);
  const bytes = profileBytes();
  expect([
    written()[key],
    Buffer.from(bytes)
      .toString('latin1')
      .split(String.fromCharCode(key.length) + key).length,
  ]).toEqual([Buffer.from(asPairs({ value })[0][1]), 2]);
});

test('one that is carried along gives way to figures of our own', () => {
  loadWith({
    'horror-vacui/who': [1],
    'horror-vacui/results/easy': [3, 4, 0],
    'horror-vacui/seat/0': 'x',
    'player/1/name': [65],
  });
  withMembers(household, 'Bo');
  const { setup, played } = household.shelves[0];
  setup.tags[0] = setup.players[0] = played[1] = 1;
  load(profileBytes());
  expect([keptKeys(), setup.tags[0], setup.players[0], played[1], text(members[1].name)]).toEqual([[], 1, 1, 1, 'Bo']);
});

test('figures that would not fit the screen are brought within it', () => {
  loadWith({
    players: [0, 5],
    'player/1': [8, 49, 10000, 100000],
    'player/2': [3, 0, 0, 0],
    'player/2/name': nameBytes('a*b'),
    'player/3': [4, 0, 0, 0],
    'player/3/name': nameBytes('i'.repeat(20)),
    'player/4': [5, 0, 0, 0],
    'player/4/name': nameBytes('W'.repeat(16)),
    'player/5': [0, 1, 1, 1],
    'player/1/shake-park/daily': [0, 5, 20270310, 9, 20270311],
    'trophy/0': [1, 9, 1, 0, 2, 100, 0, 2, 0, 0, 0, 0],
    'cup/terms': [0, 4, 0],
    'cup/spare': [3, 3],
  });
  expect([members[1], household.lastId, household.current, members[5].face]).toMatchObject([
    { face: savedFace(1), rating: 9999, rated: 99999 },
    8,
    GUEST,
    madeLook(0),
  ]);
  expect(range(4).map((i) => text(members[i + 1].name))).toEqual(['-', 'a-b', 'i'.repeat(16), 'W'.repeat(8)]);
  expect([members[1].careers[PARK].tries.days.subarray(0, 2).join(), cup.evening, cup.spare]).toEqual([
    '20270310,0',
    1,
    NONE,
  ]);
  expect(cabinet.trophies[0]).toMatchObject({
    games: 6,
    entrants: 2,
    finishers: [{ rank: 0, points: 99 }, { rank: 1 }, {}],
  });
});

describe('a cup', () => {
  test.each([
    ['its round is 0', { 'cup/round': [0, 0, 1], 'cup/game/0': 'chess', 'cup/game/1': 'chess' }],
    [
      'its round is past its evening',
      { 'cup/round': [5, 0, 1], 'cup/game/2': 'apocalypse', 'cup/game/3': 'storm-clouds' },
    ],
    ['a past game is unknown', { 'cup/game/0': 'chess' }],
    ['a later game is picked', { 'cup/game/2': 'apocalypse' }],
    ['its heat is past the last', { 'cup/round': [2, 2, 1] }],
    ['it has a heat and no game', { 'cup/game/1': 'chess' }],
    ['two have one place', { 'cup/entrant/2': [1, 0, 0, 0] }],
    ['one has none', { 'cup/entrant/2': [0, 0, 0, 0] }],
    ['one is past the last', { 'cup/entrant/2': [4, 0, 0, 0] }],
    ['its podium comes early', { 'cup/podium': [5] }],
  ])('cannot go on if %s', (_, change) => {
    loadWith({ ...CUP, ...change });
    expect([cup.inProgress, cup.awaitsPodium]).toEqual([false, false]);
  });

  test('goes on before its first game is picked', () => {
    loadWith({ ...CUP, 'cup/round': [1, 0, 1], 'cup/game/0': 'chess', 'cup/game/1': 'chess' });
    expect([cup.inProgress, cup.games[0]]).toEqual([true, NONE]);
  });

  test('of all six games awaits its podium, though no date is known', () => {
    const games = Object.fromEntries(range(6).map((game) => [`cup/game/${game}`, GAMES[game].referee.id]));
    loadWith({ ...CUP, ...games, 'cup/terms': [1, 2, 0], 'cup/round': [7, 3, 1], 'cup/podium': [0] });
    load(profileBytes());
    expect([cup.inProgress, cup.awaitsPodium, cup.hasHeadStarts]).toEqual([false, true, false]);
  });
});

describe('what an older save has in the place of the free game', () => {
  const ANN = { 'player/1': [4, 0, 850, 0], 'player/1/name': nameBytes('Ann') };
  const older = (fields, more = {}) =>
    expect(
      load(saveOf([...asPairs({ ...ANN, ...more }), ['shake-park/match', asPairs({ 'who/0': [4], ...fields })]])),
    ).toBe('');
  const day = [20270310];

  test.each([
    [{}, {}, 'free: Ann alone'],
    [{ day }, {}, "daily: Ann's first try of 10 Mar 2027"],
    [{ day }, { 'player/1/shake-park/daily': [...day, 30] }, "practice: Ann's practice at 10 Mar 2027"],
    [{ day, 'who/0': [9] }, {}, "daily: A former player's first try of 10 Mar 2027"],
    [{ challenge: [20] }, {}, "challenge: Ann's puzzle 20"],
    [{ challenge: [21] }, {}, 'free: Ann alone'],
    [{ retried: [1] }, {}, 'retry: Trying again: Ann alone'],
  ])('%j with %j goes to its own', (fields, more, about) => {
    older(fields, more);
    expect(goingIn(PARK)).toEqual([about]);
  });

  test('uses up the first try, and its help was for every seat', () => {
    older({ day, helped: [1] });
    expect([hasTried(members[1].careers[PARK].tries, day[0]), goingAt(PARK).helped]).toEqual([true, 0b111111]);
  });

  test('cannot be undone past the start of its scenario', () => {
    load(readFileSync('tests/fixtures/saves/v2/household.bin'));
    expect(goingAt(APOCALYPSE_AT)).toMatchObject({
      occasion: CHALLENGE,
      start: GAMES[APOCALYPSE_AT].challenges[1].start,
    });
  });
});

test('an evening without the save brings its matches, each to its own player and slot', () => {
  withMembers(household, 'Ann', 'Bob');
  startAt(VACUI, FREE, [1, 2]);
  goTo('shelf');
  selectGame(PARK);
  startDaily(1, 20270310);
  const stored = profileBytes();

  switchOn('Di', 'Gone', 'Bob');
  startAt(VACUI, FREE, [3, 1]);
  playOn();
  startAt(VACUI, FREE, [1, 0]);
  startAt(STORM, HEAT, [1, 3]);
  startAt(STOUT, CODED, [2, NUMBERED + 2], [1]);
  removeMember(household, 2);
  goTo('shelf');
  selectGame(PARK);
  startDaily(3, 20270310);
  holdEvening();
  load(stored);
  joinEvening();
  joinEvening();
  expect([VACUI, PARK, STOUT].flatMap(goingIn)).toEqual([
    'free: Di and Guest',
    "daily: Ann's first try of 10 Mar 2027",
    "daily: Bob's first try of 10 Mar 2027",
    'coded: From a code: Guest and Guest 3',
  ]);
  expect([household.lastId, goingAt(STOUT).setup.tags[0], household.shelves[0].played[0], hasUnsavedChanges()]).toEqual(
    [4, 4, 1, true],
  );
  expect(
    keptKeys()
      .filter((key) => /^(horror|storm)/.test(key))
      .sort(),
  ).toEqual(['horror-vacui/aside', 'horror-vacui/ended', 'horror-vacui/match']);
});
