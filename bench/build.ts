// How long the build and the tests take.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compile } from '../build/c/compile.ts';
import { range } from '../src/core/machine/sections.ts';
import { atMost, heading, row, seconds } from './table.ts';

const FUNCTIONS = 20;
const LINES_A_FUNCTION = 10;

/** Each function calls the one before, so that all are reached. */
function moduleText(): string {
  const functions = range(FUNCTIONS).map(
    (i) => `export function step${i}(count: number): number {
  let total = ${i > 0 ? `step${i - 1}(count - 1)` : '0'};
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > count && state.turn !== ${i}) total += cells[cell] >> 1;
    else cells[cell] = (total / 3) | 0;
  }
  state.turn ^= Math.min(total, count);
  return total % ${i + 2};
}
`,
  );
  return `interface State { turn: number }\nconst state: State = { turn: 0 };\nconst cells = new Int16Array(9);\n${functions.join('\n')}`;
}

function secondsFor(lines: number): number {
  const folder = resolve(`dist/bench/lines-${lines}`);
  const modules = range(lines / (FUNCTIONS * LINES_A_FUNCTION));
  mkdirSync(folder, { recursive: true });
  for (const i of modules) writeFileSync(`${folder}/m${i}.ts`, moduleText());
  writeFileSync(
    `${folder}/entry.ts`,
    modules.map((i) => `export { step${FUNCTIONS - 1} as run${i} } from './m${i}.ts';`).join('\n'),
  );
  return seconds(() => compile(`${folder}/entry.ts`));
}

const make = (...words: string[]): number => seconds(() => execFileSync('make', words, { stdio: 'ignore' }));

export function build(): void {
  heading('Building, in seconds');
  for (const lines of [10_000, 20_000, 40_000])
    row(
      `TypeScript to C, ${lines.toLocaleString('en')} made-up lines`,
      secondsFor(lines),
      lines === 20_000 ? atMost(20) : undefined,
    );
  row('`make c`', make('-W', 'src/core/index.ts', 'c'), atMost(20));
  row('`make test`', make('test'), atMost(180));
}
