// The characters that a name may have. None of them means anything to the code that prints it.
import { ACCENTED } from '../../machine/font.ts';
import type { Line } from '../../machine/line.ts';

export const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-'.";

const SMALL = [...PLAIN_LETTERS, ...ACCENTED, ' '];
const BOTH_CASES = [...new Set(SMALL.flatMap((letter) => [letter, letter === 'ß' ? letter : letter.toUpperCase()]))];

/** For each character of a name, its capital; and for any other, 0. */
const CAPITALS = new Uint16Array(Math.max(...BOTH_CASES.map((letter) => letter.charCodeAt(0))) + 1);
for (const letter of BOTH_CASES)
  CAPITALS[letter.charCodeAt(0)] = (letter === 'ß' ? letter : letter.toUpperCase()).charCodeAt(0);

export function capitalOf(unit: number): number {
  return CAPITALS[unit] ?? 0;
}

const unitsOf = (text: string): Uint16Array => Uint16Array.from(text, (letter) => letter.charCodeAt(0));

/** Keyboards give these for an apostrophe, a hyphen or a space. */
const LOOKALIKES = unitsOf('‘’ʼ`´‐‑–\u00a0\u202f');
const MEANT = unitsOf("'''''---  ");

export function plainFormOf(unit: number): number {
  return MEANT[LOOKALIKES.indexOf(unit)] ?? unit;
}

const COMPOSED = BOTH_CASES.filter((letter) => letter.normalize('NFD').length === 2).map((letter) => ({
  unit: letter.charCodeAt(0),
  base: letter.normalize('NFD').charCodeAt(0),
  accent: letter.normalize('NFD').charCodeAt(1),
}));

/** The letter that a combining accent makes of the one before it, or 0. */
export function composedOf(before: number, unit: number): number {
  return COMPOSED.find(({ base, accent }) => base === before && accent === unit)?.unit ?? 0;
}

/** Whatever their case. */
export function isSameName(first: Line, second: Line): boolean {
  for (let i = 0; i < first.length; i++) if (capitalOf(first.units[i]) !== capitalOf(second.units[i])) return false;
  return first.length === second.length;
}
