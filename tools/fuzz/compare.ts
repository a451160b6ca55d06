// Runs random programs under Node and as C at -O2, many to a build.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { compileTo } from '../../build/c/compile.ts';
import { randomProgram } from './generator.ts';

const FLAGS = ['-std=gnu11', '-O2', '-Wall', '-Wextra', '-Werror'];

/** Gives the seeds whose programs differ, which stay in `folder`. It throws on a refusal or a warning. */
export function compareRandomPrograms(seeds: readonly number[], folder: string): number[] {
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  const linesOf = (command: string, ...words: string[]): string[] =>
    execFileSync(command, words, { cwd: folder, encoding: 'utf8' }).split('\n');
  mkdirSync(folder, { recursive: true });
  for (const seed of seeds) write(`p${seed}.ts`, randomProgram(seed, relative(folder, resolve('src/core/machine'))));
  write('entry.ts', seeds.map((seed) => `export { run as run${seed} } from './p${seed}.ts';\n`).join(''));
  // A second run starts from all that the first has changed.
  write(
    'main.ts',
    `import * as all from './entry.ts';\nfor (const run of [${seeds.map((seed) => `all.run${seed}`)}]) console.log([run(), run()].join(' '));`,
  );
  write(
    'main.c',
    `#include <setjmp.h>
    #include <stdio.h>
    #include "core.h"
    static jmp_buf stop;
    void core_fault(int line) { printf("fault at line %d\\n", line); longjmp(stop, 1); }
    static void show(int32_t (*run)(void)) { if (!setjmp(stop)) { const int first = run(); printf("%d %d\\n", first, (int)run()); } }
    int main(void) { ${seeds.map((seed) => `show(core_run${seed});`).join(' ')} }`,
  );
  compileTo(resolve(folder, 'entry.ts'), folder);
  linesOf(process.env.CC ?? 'cc', ...FLAGS, 'core.c', 'main.c', '-o', 'program');
  buildSync({
    entryPoints: [join(folder, 'main.ts')],
    outfile: join(folder, 'main.mjs'),
    bundle: true,
    format: 'esm',
    logLevel: 'error',
  });
  const [inC, underNode] = [linesOf('./program'), linesOf(process.execPath, 'main.mjs')];
  return seeds.filter((_, i) => inC[i] !== underNode[i]);
}
