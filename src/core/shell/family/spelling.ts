// The characters that a name may have. None of them means anything to the code that prints it.
import { ACCENTED } from '../../machine/font.ts';
import type { Line } from '../../machine/line.ts';

export const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-'.";

const SMALL = [...PLAIN_LETTERS, ...ACCENTED, ' '];
const UNITS =
  Math.max(...SMALL.flatMap((letter) => [letter, letter.toUpperCase()]).map((letter) => letter.charCodeAt(0))) + 1;

/** For each character of a name, its capital; and for any other, 0. */
const CAPITALS = new Uint16Array(UNITS);
for (const letter of SMALL) {
  const capital = (letter === 'ß' ? letter : letter.toUpperCase()).charCodeAt(0);
  CAPITALS[letter.charCodeAt(0)] = CAPITALS[capital] = capital;
}

export function capitalOf(unit: number): number {
  return CAPITALS[unit] ?? 0;
}

/** Whatever their case. */
export function isSameName(first: Line, second: Line): boolean {
  for (let i = 0; i < first.length; i++) if (capitalOf(first.units[i]) !== capitalOf(second.units[i])) return false;
  return first.length === second.length;
}
