// Deals that can be shared: the day's, and any other by its code.
import { GAMES } from '../../games/list.ts';
import { type Line, line, say, sayUnit } from '../../machine/line.ts';
import { NONE, wrap } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import { countVariants, variantOf } from '../../rules/rules.ts';
import type { Match } from '../table/match.ts';

/** Without I, L, O and U, which are easily misread. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 9;
const SEED_DIGITS = 6;
const GAME_BITS = 3;

const DIGITS = new Int8Array(128).fill(NONE);
for (const [digit, letter] of [...CODE_LETTERS].entries())
  DIGITS[letter.charCodeAt(0)] = DIGITS[letter.toLowerCase().charCodeAt(0)] = digit;
for (const letter of 'iIlLoO') DIGITS[letter.charCodeAt(0)] = /o/i.test(letter) ? 0 : 1;

/** By game, whether it can be played alone. */
export const HAS_DAILY = GAMES.map(({ referee }) =>
  referee.options.some(({ key, choices }) => key === 'players' && choices[0].value === '1'),
);

export function dailySeed(game: number, day: number): number {
  return scramble(scramble(day) ^ game);
}

export function digitOf(unit: number): number {
  return DIGITS[unit] ?? NONE;
}

/** Five bits at a time: the seed, the game with its options, and a check. */
const digits = new Int8Array(CODE_LENGTH);

/** The weights are odd, so any one wrong character changes it. */
function checkDigit(): number {
  let sum = 0;
  for (let i = 0; i < CODE_LENGTH - 1; i++) sum += digits[i] * (i * 2 + 3);
  return (sum + 7) & 31;
}

export function sayCode(game: number, { seed, setup }: Match): Line {
  const terms = (variantOf(GAMES[game].referee.options, setup.choices) << GAME_BITS) | game;
  for (let i = 0; i < CODE_LENGTH - 1; i++)
    digits[i] = (i < SEED_DIGITS ? seed >> (i * 5) : terms >> ((i - SEED_DIGITS) * 5)) & 31;
  digits[CODE_LENGTH - 1] = checkDigit();
  for (const [i, digit] of digits.entries()) {
    if (i > 0 && i % 3 === 0) say`-`;
    sayUnit(CODE_LETTERS.charCodeAt(digit));
  }
  return line;
}

/** What `readCode` found. */
export const deal = { game: 0, variant: 0, seed: 0 };

/** `code` has no hyphens. False if it is mistyped. */
export function readCode(code: Line): boolean {
  if (code.length !== CODE_LENGTH) return false;
  for (const i of digits.keys()) digits[i] = digitOf(code.units[i]);
  const terms = digits[SEED_DIGITS] | (digits[SEED_DIGITS + 1] << 5);
  deal.seed = 0;
  for (let i = 0; i < SEED_DIGITS; i++) deal.seed |= digits[i] << (i * 5);
  deal.game = terms & ((1 << GAME_BITS) - 1);
  deal.variant = terms >> GAME_BITS;
  if (digits.includes(NONE) || digits[CODE_LENGTH - 1] !== checkDigit()) return false;
  return deal.game < GAMES.length && deal.variant < countVariants(GAMES[deal.game].referee.options);
}

const MONTHS: readonly string[] = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function sayDay(day: number): Line {
  return day === 0
    ? line
    : say`${day % 100} ${MONTHS[wrap((Math.trunc(day / 100) % 100) - 1, 12)]} ${Math.trunc(day / 10000)}`;
}
