// Deal codes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { scramble } from '../../src/core/machine/random.ts';
import { range } from '../../src/core/machine/sections.ts';
import { CHOICES, MAX_OPTIONS } from '../../src/core/rules/rules.ts';
import { CODE_LETTERS, newDeal, readCode, Reading, sayCode } from '../../src/core/shell/household/codes.ts';
import { APOCALYPSE_AT, said, STORM, VACUI } from '../support/household.ts';

function read(code: string) {
  const [deal, bare] = [newDeal(), code.replaceAll('-', '')];
  deal.choices.fill(1);
  const reading = readCode(
    { units: Uint16Array.from(bare, (letter) => letter.charCodeAt(0)), length: bare.length },
    deal,
  );
  return reading === Reading.Good ? [deal.game, deal.choices.join(''), deal.seed] : Reading[reading];
}

const codeOf = (game, choices: string, seed) => said(() => sayCode(game, Int32Array.from(choices, Number), seed));

test.each([
  ['ZEN-QG1-S9S', STORM, '4111000000'],
  ['VME-466-W39', APOCALYPSE_AT, '3110000000'],
  ['CKQ-VRK-00X', VACUI, '0000000000'],
])('the released code %s reads, and is written the same', (code, game, choices) => {
  const [, , seed] = read(code);
  expect([read(code), codeOf(game, choices, seed)]).toEqual([[game, choices, seed], code]);
});

test('whatever a menu offers has a short code, if nobody has a head start', () => {
  for (const [game, { referee }] of GAMES.slice(0, 6).entries()) {
    const fullest = range(CHOICES).map((i) => (referee.options[i]?.choices.length ?? 1) - 1);
    expect(codeOf(game, fullest.join(''), 5)).toHaveLength(11);
  }
});

test('a long code is as docs/saves.md has it', () => {
  // Seed 33; game 1; three players, from bit 37; and for the second seat 2 steps, from bit 55.
  expect(codeOf(STORM, '1000020000', 33)).toBe('110-000-140-002-00M');
});

test('any deal comes back whole, and any one wrong character is noticed', () => {
  const property = fc.property(fc.nat(GAMES.length - 1), fc.nat(2 ** 30 - 1), fc.nat(), (game, seed, lot) => {
    const { options, headStarts } = GAMES[game].referee;
    const limit = (i) => (i < MAX_OPTIONS ? (options[i]?.choices.length ?? 1) : lot % 2 ? headStarts.length + 1 : 1);
    const choices = range(CHOICES)
      .map((i) => scramble(lot ^ i) % limit(i))
      .join('');
    const code = codeOf(game, choices, seed).replaceAll('-', '');
    expect(read(code)).toEqual([game, choices, seed]);
    const at = lot % code.length;
    const wrong = CODE_LETTERS[(CODE_LETTERS.indexOf(code[at]) + 1 + (seed % 31)) % 32];
    expect(read(code.slice(0, at) + wrong + code.slice(at + 1))).toBe('Mistyped');
  });
  fc.assert(property, { seed: 2006, numRuns: 200 });
});

test('it may be typed in small letters, with O for 0 and I or L for 1', () => {
  expect(read('il0-oO0-L4o-002-00m')).toEqual([STORM, '1000020000', 33]);
});

test.each(['', 'CKQ-VRK-00', 'CKQ-VRK-00XX', 'CKQ-VRK-U0X', 'CKQ-VRK-é0X', '000-000-601', '000-000-G19'])(
  '"%s" is no code',
  (code) => {
    expect(read(code)).toBe('Mistyped');
  },
);

test.each([
  ['game', GAMES.length, '0000000000'],
  ['choice', VACUI, '2000000000'],
  ['option', VACUI, '0010000000'],
  ['head start', VACUI, '0000500000'],
])("a later version's %s is told from a slip", (_, game, choices) => {
  expect(read(codeOf(game, choices, 5))).toBe('Newer');
});

test('a code has room for every game', () => {
  for (const { options, headStarts } of GAMES.map(({ referee }) => referee))
    expect([
      options.length <= 5,
      Math.max(headStarts.length + 1, ...options.map(({ choices }) => choices.length)) <= 8,
    ]).toEqual([true, true]);
});
