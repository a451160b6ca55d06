// Who sits where, what they are called, and their head starts.
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { stockLook } from '../../src/core/kit/faces/looks.ts';
import { parseWorths } from '../../src/core/kit/head-start-worths.ts';
import { takeLine } from '../../src/core/machine/line.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { range } from '../../src/core/machine/sections.ts';
import { MAX_OPTIONS, NOBODY } from '../../src/core/rules/rules.ts';
import {
  recallHeadStarts,
  rememberHeadStarts,
  settledRating,
  takeSuggestions,
} from '../../src/core/shell/household/head-starts.ts';
import { newHousehold } from '../../src/core/shell/household/household.ts';
import type { Members } from '../../src/core/shell/household/members.ts';
import {
  lookIn,
  ordinalIn,
  sayWhoFully,
  stepSeat,
  unseatDoubles,
  whyReserved,
} from '../../src/core/shell/household/people.ts';
import { NUMBERED, peopleIn, PERSON } from '../../src/core/shell/household/setup.ts';
import { capitalOf, composedOf, isSameName, plainFormOf } from '../../src/core/shell/household/spelling.ts';
import { PARK, said, setupOf, STORM, VACUI, withMembers } from '../support/household.ts';

let own: Members;
beforeEach(() => void (own = withMembers(newHousehold(), 'Ann', 'Bob').members));

const namesAt = (setup, seats) => range(seats).map((seat) => said(() => sayWhoFully(own, setup, seat)));
const lineOf = (text) => ({
  units: Uint16Array.from(text, (letter: string) => letter.charCodeAt(0)),
  length: text.length,
});

test('each seat has a name of its own', () => {
  const setup = setupOf([2, 'easy', 0, 'easy', NUMBERED + 3, 'master']);
  expect(namesAt(setup, 6)).toEqual(['Bob', 'Easy: Pip', 'Guest', 'Easy: Dot', 'Guest 4', 'Master: Sage']);
  own[2].face = 500;
  expect(range(3).map((seat) => lookIn(own, setup, seat))).toEqual([500, stockLook(1, 0), stockLook(0, 0)]);
  expect([ordinalIn(own, setupOf([1, 0, 0]), 2), peopleIn(STORM, setupOf([1, 'easy', 0, 2], [1]))]).toEqual([1, 0b101]);
});

test('a seat goes round the guest, those who have no other seat, and the levels', () => {
  const setup = setupOf([1, 0, 2]);
  const round = (step) => range(6).map(() => (stepSeat(own, setup, 2, 1, step), namesAt(setup, 2)[1].split(':')[0]));
  expect(round(1)).toEqual(['Bob', 'Easy', 'Normal', 'Hard', 'Master', 'Guest']);
  expect(round(-1)).toEqual(['Master', 'Hard', 'Normal', 'Easy', 'Bob', 'Guest']);
  stepSeat(own, setup, 2, 1, 1);
  unseatDoubles(own, setup, 3);
  expect(namesAt(setup, 3)).toEqual(['Ann', 'Bob', 'Guest']);
});

test.each([
  ['guest', /no name/],
  ['GUEST 6', /no name/],
  ['Guest 1', /no name/],
  ['atlas', /CPU/],
  ['Guest 7', /^$/],
  ['Pippa', /^$/],
])('the name %s', (name, reason) => {
  expect([whyReserved(lineOf(name)), takeLine()]).toEqual([expect.stringMatching(reason), '']);
});

test('letters have capitals, look-alikes and accents', () => {
  const unit = (letter) => letter.charCodeAt(0);
  expect([...'aÉßł7*Ἰ'].map((letter) => capitalOf(unit(letter)))).toEqual([...[...'AÉßŁ7'].map(unit), 0, 0]);
  expect([...'’–\u00a0x'].map((letter) => plainFormOf(unit(letter)))).toEqual([..."'- x"].map(unit));
  expect([composedOf(unit('e'), 0x308), composedOf(unit('x'), 0x308), composedOf(unit('e'), unit('a'))]).toEqual([
    unit('ë'),
    0,
    0,
  ]);
  expect(['ZOË', 'Zoe', 'Zoëy', 'Zo'].map((name) => isSameName(lineOf('Zoë'), lineOf(name)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe('a head start', () => {
  const steps = (setup) => setup.choices.subarray(MAX_OPTIONS).join('');
  function change(game, setup, seat, how) {
    rememberHeadStarts(own, game, setup);
    how();
    recallHeadStarts(own, game, setup, seat);
    return steps(setup);
  }

  test('follows its player, and does not stay on the seat', () => {
    const setup = setupOf([1, 'hard'], [0, 0, 0, 0, 2, 1]);
    const seat = (at, who) => change(VACUI, setup, at, () => ([setup.players[at], setup.tags[at]] = [PERSON, who]));
    expect([seat(0, 2), seat(0, 0), seat(1, 1), seat(1, 0)]).toEqual(['010000', '010000', '020000', '000000']);
    expect(own.slice(0, 3).map(({ careers }) => [careers[VACUI].headStart, careers[STORM].headStart])).toEqual([
      [0, 0],
      [2, 0],
      [0, 0],
    ]);
  });

  test('is put away while its player is alone or has no seat, and comes back', () => {
    const setup = setupOf([1, 'easy', 2], [2, 0, 1, 0, 4, 1, 3]);
    const players = (count) => change(PARK, setup, NOBODY, () => (setup.choices[0] = count - 1));
    expect([players(2), players(1), players(3)]).toEqual(['410000', '000000', '403000']);
  });

  test('is suggested from settled ratings, against the strongest', () => {
    const setup = setupOf([1, 2, 0, 'normal', 'master'], [2, 0, 0, 1]);
    Object.assign(own[1], { rating: 700, rated: 3 });
    Object.assign(own[2], { rating: 2000, rated: 2 });
    takeSuggestions(own, STORM, setup);
    expect([steps(setup), range(4).map((seat) => settledRating(own, setup, seat))]).toEqual([
      '200000',
      [700, NONE, NONE, 1000],
    ]);
    own[2].rated = 3;
    takeSuggestions(own, STORM, setup);
    expect(steps(setup)).toBe('400400');
  });

  test('is worth more with each step, in every game, however the measurements fell', () => {
    const tables = [
      ...GAMES.flatMap(({ headStartWorths }) => headStartWorths),
      ...parseWorths('[a]\n30 20 50 50 45 100 100'),
    ];
    for (const worths of tables)
      expect([worths[0], worths.every((worth, i) => i === 0 || worth > worths[i - 1])]).toEqual([0, true]);
  });
});
