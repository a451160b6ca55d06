// Deal codes: a game, its options, head starts and seed, as letters. docs/saves.md gives the two forms.
import { GAMES } from '../../games/list.ts';
import { line, type Line, say, sayUnit } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { headStartOf } from '../../rules/head-starts.ts';
import { CHOICES, MAX_OPTIONS, MAX_SEATS } from '../../rules/rules.ts';

/** Without I, L, O and U, which are easily misread. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const SHORT_CODE = 9;
export const LONG_CODE = 15;

const SEED_BITS = 30;
const CHOICE_BITS = 3;
const GAME_BITS = 7;
const CODED_OPTIONS = 5;
/**
 * For a short code, by game: blocks of variants, each of which says how many choices every option has. A deal takes the first block
 * that it fits. A block must never change, and a new one goes at the end.
 */
const SHORT_BLOCKS: readonly (readonly Int8Array[])[] = [
  '2 22',
  '5222 5223',
  '422 423',
  '42 43',
  '422 423',
  '522 5232',
].map((blocks) => blocks.split(' ').map((counts) => Int8Array.from(counts, Number)));
const SHORT_GAME_BITS = 3;
const VARIANT_BITS = 7;

const DIGITS = new Int8Array(128).fill(NONE);
for (const [digit, letter] of [...CODE_LETTERS].entries())
  DIGITS[letter.charCodeAt(0)] = DIGITS[letter.toLowerCase().charCodeAt(0)] = digit;
for (const letter of 'iIlLoO') DIGITS[letter.charCodeAt(0)] = /o/i.test(letter) ? 0 : 1;

export interface Deal {
  game: number;
  seed: number;
  readonly choices: Int32Array;
}

export enum Reading {
  Good,
  Mistyped,
  /** It has a game, an option or a head start that this version lacks. */
  Newer,
}

export function newDeal(): Deal {
  return { game: 0, seed: 0, choices: new Int32Array(CHOICES) };
}

export function digitOf(unit: number): number {
  return DIGITS[unit] ?? NONE;
}

/** A code's digits hold five bits each, lowest first. */
const stream = { digits: new Int8Array(LONG_CODE), bit: 0 };

function put(value: number, bits: number): void {
  for (let i = 0; i < bits; i++, stream.bit++)
    stream.digits[Math.trunc(stream.bit / 5)] |= ((value >> i) & 1) << (stream.bit % 5);
}

function take(bits: number): number {
  let value = 0;
  for (let i = 0; i < bits; i++, stream.bit++)
    value |= ((stream.digits[Math.trunc(stream.bit / 5)] >> (stream.bit % 5)) & 1) << i;
  return value;
}

/** The weights are odd, so any one wrong character changes it. */
function checkDigit(length: number): number {
  let sum = 7;
  for (let i = 0; i < length - 1; i++) sum += stream.digits[i] * (i * 2 + 3);
  return sum & 31;
}

function sizeOf(block: Int8Array): number {
  return block.reduce((size, count) => size * count, 1);
}

/** NONE for a deal that needs a long code. */
function shortVariant(game: number, choices: Int32Array): number {
  if (game >= SHORT_BLOCKS.length) return NONE;
  let first = 0;
  for (const counts of SHORT_BLOCKS[game]) {
    if (choices.every((choice, i) => choice < (counts[i] ?? 1)))
      return first + counts.reduce((variant, count, i) => variant * count + choices[i], 0);
    first += sizeOf(counts);
  }
  return NONE;
}

export function sayCode(game: number, choices: Int32Array, seed: number): Line {
  const variant = shortVariant(game, choices);
  const length = variant === NONE ? LONG_CODE : SHORT_CODE;
  stream.digits.fill(0);
  stream.bit = 0;
  put(seed, SEED_BITS);
  if (variant !== NONE) put(game | (variant << SHORT_GAME_BITS), SHORT_GAME_BITS + VARIANT_BITS);
  else {
    put(game, GAME_BITS);
    for (let i = 0; i < CODED_OPTIONS; i++) put(i < MAX_OPTIONS ? choices[i] : 0, CHOICE_BITS);
    for (let seat = 0; seat < MAX_SEATS; seat++) put(headStartOf(choices, seat), CHOICE_BITS);
  }
  stream.digits[length - 1] = checkDigit(length);
  for (let i = 0; i < length; i++) {
    if (i > 0 && i % 3 === 0) say`-`;
    sayUnit(CODE_LETTERS.charCodeAt(stream.digits[i]));
  }
  return line;
}

function takeShort(deal: Deal): Reading {
  deal.game = take(SHORT_GAME_BITS);
  if (deal.game >= SHORT_BLOCKS.length) return Reading.Mistyped;
  let variant = take(VARIANT_BITS);
  for (const counts of SHORT_BLOCKS[deal.game]) {
    if (variant < sizeOf(counts)) {
      for (let i = counts.length - 1; i >= 0; i--) {
        deal.choices[i] = variant % counts[i];
        variant = Math.trunc(variant / counts[i]);
      }
      return Reading.Good;
    }
    variant -= sizeOf(counts);
  }
  return Reading.Mistyped;
}

function takeLong(deal: Deal): Reading {
  deal.game = take(GAME_BITS);
  for (let i = 0; i < CODED_OPTIONS; i++) {
    const choice = take(CHOICE_BITS);
    if (i < MAX_OPTIONS) deal.choices[i] = choice;
    else if (choice > 0) return Reading.Newer;
  }
  for (let seat = 0; seat < MAX_SEATS; seat++) deal.choices[MAX_OPTIONS + seat] = take(CHOICE_BITS);
  return Reading.Good;
}

function isKnown({ game, choices }: Deal): boolean {
  if (game >= GAMES.length) return false;
  const { options, headStarts } = GAMES[game].referee;
  return choices.every((choice, i) =>
    i < MAX_OPTIONS ? choice < (options[i]?.choices.length ?? 1) : choice <= headStarts.length,
  );
}

/** `code` has no hyphens. */
export function readCode({ units, length }: Line, deal: Deal): Reading {
  if (length !== SHORT_CODE && length !== LONG_CODE) return Reading.Mistyped;
  for (let i = 0; i < length; i++) {
    stream.digits[i] = digitOf(units[i]);
    if (stream.digits[i] === NONE) return Reading.Mistyped;
  }
  if (stream.digits[length - 1] !== checkDigit(length)) return Reading.Mistyped;
  stream.bit = 0;
  deal.seed = take(SEED_BITS);
  deal.choices.fill(0);
  const reading = length === SHORT_CODE ? takeShort(deal) : takeLong(deal);
  return reading === Reading.Good && !isKnown(deal) ? Reading.Newer : reading;
}
