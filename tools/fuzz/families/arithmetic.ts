// Mixed arithmetic near the limits of 32 bits.
import { range } from '../../../src/core/machine/sections.ts';
import type { Dice } from '../dice.ts';
import { INPUTS, type Family, type Scene } from '../scene.ts';

const EDGES = [2 ** 31 - 1, 2 ** 31 - 2, -(2 ** 31), 1 - 2 ** 31, 2 ** 30, -(2 ** 30), 2e9, -19e8, 46341, 46340, 65536];

type Row = readonly [a: number, b: number, c: number];

/** `«…»` marks a number that has to fit in 32 bits. */
function expression(d: Dice, depth: number): string {
  if (depth === 0) return d.any('a', 'b', 'c', 'a', 'b', `(${operand(d)})`);
  const n = (): string => expression(d, d.below(depth));
  return d.either(
    () => `«${n()} ${d.any('+', '-', '*', '%')} ${n()}»`,
    () => `(${n()} ${d.any('&', '|', '^', '>>')} ${n()})`,
    () => `(${n()} << ${d.any('b', 'c', '1', '31', '32')})`,
    () => `((${n()} ${d.any('+', '-', '*', '/', '>>>')} ${n()}) | 0)`,
    () => `(${n()} >>> ${d.between(1, 31)})`,
    () => `«${d.any('-', '~', 'Math.abs', 'Math.sign', 'Math.clz32')}(${n()})»`,
    () => `Math.${d.any('min', 'max', 'imul')}(${n()}, ${n()})`,
    () => `«Math.${d.any('floor', 'ceil', 'trunc')}(${n()} / ${d.any('2', '-3', '65536', n())})»`,
    () => `((${n()} * ${n()} ${d.any('<', '>=')} ${n()}) ? ${n()} : ${n()})`,
  );
}

const operand = (d: Dice): number => d.any(d.any(...EDGES), d.any(...EDGES), d.between(-9, 9), d.any(-1, 0, 1, 3));
const rowsOf = (d: Dice): Row[] => INPUTS.map(() => [operand(d), operand(d), operand(d)]);

function fits(text: string, rows: readonly Row[]): boolean {
  let allFit = true;
  const kept = (value: number): number => ((allFit &&= value === (value | 0)), value);
  const work = new Function('kept', 'a', 'b', 'c', `return ${text.replaceAll('«', 'kept(').replaceAll('»', ')')}`);
  for (const row of rows) work(kept, ...row);
  return allFit;
}

function safe(d: Dice, rows: readonly Row[], depth: number): string {
  for (;;) {
    const text = expression(d, depth);
    if (fits(text, rows)) return text.replaceAll('«', '(').replaceAll('»', ')');
  }
}

const scene = (rows: readonly Row[], body: string): Scene => [
  `const rows = [${rows.map((row) => `[${row.join(', ')}]`).join(', ')}]; const cells = new Int32Array(1);
  function work(a: number, b: number, c: number): void {\n${body}\n}`,
  'work(rows[given][0], rows[given][1], rows[given][2]);',
];

/** Most of these bring a wide number or a fraction back to a whole one, so that Node's answer looks innocent. */
const consumed = (d: Dice, value: string): string =>
  d.any(
    `note(${value} % ${d.any('2147483647', '1000', '(c | 1)')});`,
    `note(${value} ${d.any('<', '>=', '===')} ${d.any('c', '0')} ? 1 : 2);`,
    `note(Math.max(Math.min(${value}, 999999), -999999));`,
    `note(Math.${d.any('sign', 'clz32')}(${value}));`,
    `note(Math.${d.any('floor', 'ceil', 'trunc')}(${value} / ${d.any('2', '65536', '-7')}));`,
    `note(${value} ${d.any('| 0', '>> 1', '>>> 4', '& c')});`,
    `note((${value} ${d.any('+', '-', '*', '/')} ${d.any('c', '3', value)}) | 0);`,
    `note((c > 0 ? ${value} : b) ${d.any('| 0', '% 7')});`,
    `note(${value} ? 1 : 2);`,
    `note((${value} || c) | 0);`,
    `const kept = ${value}; note(kept ${d.any('% 1000', '| 0', '> 0 ? 1 : 2')});`,
    `cells[0] = c; cells[0] ${d.any('=', '+=', '*=', '%=')} ${value}; note(cells[0]);`,
    `note(rows[0][${value}] ?? -1);`,
    `cells[0] = ${value}; note(cells.indexOf(${value}));`,
    `cells[0] = 0; cells.fill(1, ${value}); note(cells[0]);`,
    `switch (${value}) { case 0: case -2147483648: case -2: note(1); break; default: note(2); }`,
  );

const risk =
  (write: (d: Dice, n: () => string) => string) =>
  (d: Dice): Scene => {
    const rows = rowsOf(d);
    const value = write(d, () => d.any('a', 'b', safe(d, rows, 1)));
    return scene(rows, consumed(d, `(${value})`));
  };

export const arithmetic: Family = {
  valid: {
    'numbers that fit': (d) => {
      const rows = rowsOf(d);
      const lines = range(4).map(() => `note(${safe(d, rows, 3)});`);
      return scene(rows, lines.join('\n'));
    },
  },
  risky: {
    sum: risk((d, n) => `${n()} ${d.any('+', '-')} ${n()}`),
    product: risk((d, n) => `${n()} * ${n()}${d.any('', '', ' + c', ' * c')}`),
    halves: risk((d, n) => d.any(`${n()} / 2 + ${n()} / 2`, `${n()} / 2`, `${n()} / 4 - c / 3`)),
    'quotients that meet': (d) => {
      const quotient = (name: string): string => `${name} / ${d.any(2, 2, 3, -4)}`;
      const value = `(${quotient('a')} ${d.any('+', '+', '-', '*')} ${d.any(quotient('b'), quotient('b'), 'b')})`;
      return scene(rowsOf(d), d.any(`note(${value} ${d.any('| 0', '>> 1')});`, `cells[0] = ${value}; note(cells[0]);`));
    },
    'sum under a remainder': (d) =>
      scene(
        rowsOf(d),
        `note((a ${d.any('+', '-')} b${d.perhaps(' + c')}) % ${d.any('2147483647', '1000', '(c | 1)')});`,
      ),
    negation: risk((d, n) => `${d.any('-', 'Math.abs')}(${n()})`),
    'unsigned shift': risk((d, n) => `${n()} >>> ${d.any('0', '32', 'c')}`),
    division: risk((d, n) => d.any(`${n()} % c`, `Math.${d.any('floor', 'ceil', 'trunc')}(${n()} / c)`)),
    counting: risk((d) => d.any('++a', 'a--, a', 'a += b', 'a *= b', 'a -= b', 'a >>>= c')),
  },
};
