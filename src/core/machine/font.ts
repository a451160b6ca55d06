// The font, with its accented letters put together from plain ones. Build time only.
import fontText from '../../../assets/font.txt';
import { lookUp, range } from './sections.ts';
import { isInk, parseSprites, type Sprite } from './sprites.ts';

/** Each is in the font in both cases, but for the sharp s. Turkish pairs its own two with the plain I and i. */
export const ACCENTED = 'àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßāăąćčďēęěğīıİłńňōőřśşšťūůűźżž';

const TAILS = ['327', '328'];
const BASELINE = 7;
const ROWS = 9;
/** Rows that a capital can do without, to make room for an accent. */
const SPARE_ROWS = [1, 5];

const PLAIN = parseSprites(fontText);
const plain = lookUp('glyph', PLAIN);

function rowsOfGlyph(glyph: Sprite): string[] {
  return range(ROWS).map((row) =>
    range(glyph.width)
      .map((column) => (row < glyph.height && isInk(glyph, column, row) ? '#' : '.'))
      .join(''),
  );
}

function compose(letter: string): [string, Sprite] {
  const [base, combining] = letter.normalize('NFD');
  const code = combining.charCodeAt(0).toString(16);
  const mark = rowsOfGlyph(plain(code)).slice(0, 2);
  const body = rowsOfGlyph(plain(base === 'i' ? 'ı' : base));
  const isTall = body[0].includes('#') || body[1].includes('#');
  const lowered = body.filter((_, row) => (isTall ? !SPARE_ROWS.includes(row) : row >= 2));
  const rows = TAILS.includes(code) ? [...body.slice(0, BASELINE), ...mark] : [...mark, ...lowered];
  const width = Math.max(body[0].length, mark[0].length);
  const centred = rows.map((row) => row.padStart((width + row.length + 1) >> 1, '.').padEnd(width, '.'));
  return parseSprites([`[${letter}]`, ...centred].join('\n'))[0];
}

const LETTERS = [...new Set(ACCENTED + ACCENTED.replace('ß', '').toUpperCase())];

export const FONT: readonly (readonly [string, Sprite])[] = [
  ...PLAIN.filter(([name]) => name.length === 1 || name === 'space'),
  ...LETTERS.filter((letter) => letter.normalize('NFD') !== letter).map(compose),
];
