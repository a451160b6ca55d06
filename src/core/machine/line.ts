// Text is put together in one buffer, since joining strings would allocate. Printing the line empties it.
import { templateTag } from './intrinsics.ts';
import { NONE } from './numbers.ts';

export interface Line {
  readonly units: Uint16Array;
  length: number;
}

export function newLine(capacity: number): Line {
  return { units: new Uint16Array(capacity), length: 0 };
}

export const line = newLine(1024);

export function sayUnit(unit: number): void {
  if (line.length < line.units.length) line.units[line.length++] = unit;
}

const FIRST_ALIAS = 0xe000;

/** A string made by `aliased` is said as one of these, while that is not empty. */
export const aliases: readonly Line[] = Array.from({ length: 12 }, () => newLine(16));

/** Build time only. */
export function aliased(alias: number, text: string): string {
  return String.fromCharCode(FIRST_ALIAS + alias) + text;
}

/** For code outside the subset. */
export function unaliased(text: string): string {
  return text.replace(/[\ue000-\ue00f]/g, '');
}

function sayString(text: string): void {
  const alias = text.length > 0 ? text.charCodeAt(0) - FIRST_ALIAS : NONE;
  const isAliased = alias >= 0 && alias < aliases.length;
  if (isAliased && aliases[alias].length > 0) sayLine(aliases[alias]);
  else for (let i = Number(isAliased); i < text.length; i++) sayUnit(text.charCodeAt(i));
}

/** `zero` is the character that stands for 0. */
export function sayDigits(value: number, zero: number): void {
  if (value >= 10) sayDigits((value / 10) | 0, zero);
  sayUnit(zero + (value % 10));
}

const ZERO = '0'.charCodeAt(0);

function sayNumber(value: number): void {
  if (value < 0) sayString('-');
  sayDigits(Math.abs(value), ZERO);
}

/** Adds to the line: say`Turn ${turn}`. Words between asterisks are printed in the accent colour. */
export const say = templateTag(sayString, sayNumber, line);

/** "1 card", "2 cards" */
export function sayCount(count: number, noun: string): Line {
  return say`${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function sayLine(kept: Line): Line {
  for (let i = 0; i < kept.length; i++) sayUnit(kept.units[i]);
  return line;
}

/** Moves the line into `kept`, for saying again later. */
export function keepLine(kept: Line): void {
  kept.length = Math.min(line.length, kept.units.length);
  for (let i = 0; i < kept.length; i++) kept.units[i] = line.units[i];
  line.length = 0;
}

/** The line as a string, for code outside the subset. */
export function takeLine(): string {
  const text = String.fromCharCode(...line.units.subarray(0, line.length));
  line.length = 0;
  return text;
}
