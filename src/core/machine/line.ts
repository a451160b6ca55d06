// Text is put together in a Line, since joining strings would allocate. Whatever is handed one to print or keep empties it.
import { type TemplateTag, templateTag } from './intrinsics.ts';
import { NONE } from './numbers.ts';

export interface Line {
  readonly units: Uint16Array;
  length: number;
}

export function newLine(capacity: number): Line {
  return { units: new Uint16Array(capacity), length: 0 };
}

export function addUnit(text: Line, unit: number): void {
  if (text.length < text.units.length) text.units[text.length++] = unit;
}

function addCopy(text: Line, other: Line): void {
  for (let i = 0; i < other.length; i++) addUnit(text, other.units[i]);
}

/** Moves `more` to the end of `text`. @apart */
export function add(text: Line, more: Line): Line {
  addCopy(text, more);
  more.length = 0;
  return text;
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

/** @apart */
function addString(text: Line, more: string): void {
  const alias = more.length > 0 ? more.charCodeAt(0) - FIRST_ALIAS : NONE;
  const isAliased = alias >= 0 && alias < aliases.length;
  if (isAliased && aliases[alias].length > 0) addCopy(text, aliases[alias]);
  else for (let i = Number(isAliased); i < more.length; i++) addUnit(text, more.charCodeAt(i));
}

/** `zero` is the character that stands for 0. */
export function addDigits(text: Line, value: number, zero: number): void {
  if (value >= 10) addDigits(text, (value / 10) | 0, zero);
  addUnit(text, zero + (value % 10));
}

const ZERO = '0'.charCodeAt(0);

function addNumber(text: Line, value: number): void {
  if (value < 0) addString(text, '-');
  addDigits(text, Math.abs(value), ZERO);
}

/** A tag that adds to `text`, and gives it. In C a tag is a constant, so it cannot be a parameter. Build time only. */
export function tagFor(text: Line): TemplateTag<Line> {
  return templateTag(
    (more) => addString(text, more),
    (value) => addNumber(text, value),
    text,
  );
}

/**
 * Stands for a string, and must be handed on at once: add(text, words`Turn ${turn}`), print(canvas, words`Done`, …).
 * Words between asterisks are printed in the accent colour.
 */
export const words = tagFor(newLine(512));

/** "1 card", "2 cards" */
export function counted(count: number, noun: string): Line {
  return words`${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The shell's own line, for its menus and messages. The kit and the games never see it, unless they are handed it. */
export const line = newLine(1024);

/** Adds to the shell's line: say`Turn ${turn}`. */
export const say = tagFor(line);

export function sayUnit(unit: number): void {
  addUnit(line, unit);
}

export function sayCount(count: number, noun: string): Line {
  return add(line, counted(count, noun));
}

export function sayLine(kept: Line): Line {
  addCopy(line, kept);
  return line;
}

/** Moves the shell's line into `kept`, for saying again later. */
export function keepLine(kept: Line): void {
  kept.length = 0;
  add(kept, line);
}

/** Empties a line into a string, for code outside the subset. */
export function takeLine(text = line): string {
  const taken = String.fromCharCode(...text.units.subarray(0, text.length));
  text.length = 0;
  return taken;
}
