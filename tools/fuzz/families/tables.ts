// Enums, and records that are used as tables.
import type { Dice } from '../dice.ts';
import type { Family } from '../scene.ts';

const NAMES = ['A', 'B', 'C'];

/** Numbered in order, with gaps, backwards, or as flags. */
function tiles(d: Dice): string {
  const values = d.any([0, 1, 2], [1, 2, 3], [0, 2, 5], [2, 1, 0], [1, 2, 4], [-1, 0, 1]);
  return `enum Tile { ${NAMES.map((name, i) => `${name} = ${values[i]}`).join(', ')} } const TILES = [Tile.A, Tile.B, Tile.C];`;
}

const WORDS = "type Word = 'a$' | 'b$' | 'c$'; const WORDS: Word[] = ['a$', 'b$', 'c$'];";

function entries(d: Dice, key: (name: string) => string, count = 3): string {
  const names = d.any(NAMES, ['C', 'A', 'B'], ['B', 'C', 'A']).slice(0, count);
  return `{ ${names.map((name) => `${key(name)}: ${d.small()}`).join(', ')} }`;
}
const byTile = (name: string): string => `[Tile.${name}]`;
const byWord = (name: string): string => `${name.toLowerCase()}$`;

const uses = (d: Dice, key: string, known: string): string =>
  d.steps(
    `note(table[${key}]);`,
    `table[${key}] ${d.any('=', '+=', '^=')} ${d.small()};`,
    `note(table[${known}]++);`,
    `switch (${key}) { case ${known}: note(1); ${d.perhaps('break;')} default: note(2); }`,
  );

const lookUp = (d: Dice, entry: string): string =>
  d.any(
    `note(${entry} ?? -1);`,
    `note(${entry} === undefined ? 1 : 2);`,
    `note(${entry}! | 0);`,
    `${entry} = given; note(${entry}!);`,
  );

export const tables: Family = {
  valid: {
    'by enum': (d) => [
      `${tiles(d)} const table: Record<Tile, number> = ${entries(d, byTile)};`,
      `${uses(d, 'TILES[given % 3]', 'Tile.B')} for (const tile of TILES) note(table[tile] + tile);`,
    ],
    'by word': (d) => [
      `${WORDS} const table: Record<Word, number> = ${entries(d, byWord)};`,
      `${uses(d, 'WORDS[given % 3]', "'b$'")} note(table.a$ + table.c$);`,
    ],
    nested: (d) => [
      `${tiles(d)} ${WORDS}
      const row = (): Record<Word, number> => (${entries(d, byWord)}); const shared = row();
      const rows: Record<Tile, Record<Word, number>> = { [Tile.A]: shared, [Tile.B]: row(), [Tile.C]: ${d.any('shared', 'row()')} };`,
      `const table = rows[TILES[given % 3]]; ${uses(d, 'WORDS[given >> 1]', "'a$'")} note(shared.a$);`,
    ],
  },
  risky: {
    'key not in the table': (d) => [
      `${tiles(d)} const table: Record<Tile, number> = ${entries(d, byTile)};`,
      `const tile: Tile = ${d.any('given', 'given - 1', 'TILES[given % 3] | Tile.B')}; ${lookUp(d, 'table[tile]')} note(table[Tile.C]);`,
    ],
    'word not in the table': (d) => [
      `${WORDS} const table: Record<Word, number> = ${entries(d, byWord)}; const texts = ['a$', 'c$', 'd', '', 'b$', 'A'];`,
      lookUp(d, 'table[texts[given] as Word]'),
    ],
    'partial table': (d) => [
      `${tiles(d)} const table: Partial<Record<Tile, number>> = ${entries(d, byTile, d.below(3))};`,
      `const tile = TILES[given % 3]; ${lookUp(d, 'table[tile]')}`,
    ],
    'open table': (d) => [
      `const table: ${d.any('Record<number, number>', '{ [key: number]: number }')} = { 0: ${d.small()}, ${d.between(1, 5)}: 2 };`,
      lookUp(d, 'table[given]'),
    ],
    'enum by number': (d) => [
      tiles(d),
      d.any(
        'note(+(Tile[given] !== undefined));',
        'note(Tile[TILES[given % 3]].length);',
        'note(Tile[given] ? 1 : 2);',
        "note(+(Tile[given] === 'B'));",
      ),
    ],
    'enum by name': (d) => [
      `${tiles(d)} const names: (keyof typeof Tile)[] = ['C', 'A', 'B'];`,
      d.any(
        'note(Tile[names[given % 3]]);',
        "note(Tile['B']);",
        'const { B } = Tile; note(B);',
        'note(+(given in Tile));',
      ),
    ],
    'unusual enum': (d) => [
      `${d.any(
        "enum Tile { A = 'a', B = '' }",
        'enum Tile { A = 1, B = 1 }',
        "enum Tile { A = 'abc'.length, B = 1 << 31 }",
        "enum Tile { A = 0, B = 'b' }",
        'const enum Tile { A = 4, B = A * 2 }',
        'enum Tile { A } enum Tile { B = 7 }',
        'enum Tile { A = 0.5, B = 0x80000000 }',
      )} const TILES: Tile[] = [Tile.A, Tile.B];`,
      'const tile = TILES[given & 1]; note(tile ? 1 : 2); note(+(tile === Tile.B)); note(TILES.indexOf(tile));',
    ],
    'switch without its case': (d) => [
      `${tiles(d)} function worth(tile: Tile): number { switch (tile) { ${NAMES.map((name) => `case Tile.${name}: return ${d.small()};`).join(' ')} } }`,
      d.any('note(worth(given) ?? -1);', 'note(worth(given) | 0);', 'worth(given); note(1);'),
    ],
  },
};
