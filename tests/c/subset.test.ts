import { writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { compile, compileTo } from '../../build/c/compile.ts';
import { range } from '../../src/core/machine/sections.ts';
import { compareRandomPrograms } from '../../tools/fuzz/compare.ts';
import { execute, needs, run, scratch, TARGETS, WARNINGS } from '../support/c.ts';
import { FAULTS, PRELUDE, REFUSALS, SNIPPETS } from './snippets.ts';

const folder = scratch();
const all = Object.entries({ ...SNIPPETS, ...FAULTS });
const indexOf = (name) => all.findIndex(([candidate]) => candidate === name);

// One program holds every snippet, each in a module of its own, and runs the one that its argument names.
beforeAll(() => {
  const intrinsics = relative(folder, resolve('src/core/machine/intrinsics.ts'));
  const wholeValues = relative(folder, resolve('src/core/machine/whole-values.ts'));
  all.forEach(([, code], i) =>
    writeFileSync(
      join(folder, `s${i}.ts`),
      code.replace('INTRINSICS', intrinsics).replace('WHOLE_VALUES', wholeValues) + PRELUDE,
    ),
  );
  writeFileSync(join(folder, 'entry.ts'), all.map((_, i) => `export { run as run${i} } from './s${i}.ts';`).join('\n'));
  writeFileSync(
    join(folder, 'main.c'),
    `#include <stdio.h>
    #include <stdlib.h>
    #include "core.h"
    void core_fault(int line) { printf("fault at %s:%d", core_fault_file(), line); exit(0); }
    int main(int count, char **arguments) {
      int32_t (*const snippets[])(void) = {${all.map((_, i) => `core_run${i}`)}};
      printf("%d", snippets[atoi(arguments[count - 1])]());
    }`,
  );
  compileTo(join(folder, 'entry.ts'), folder);
});

const underNode = new Map();
async function expected(name) {
  if (!underNode.has(name)) underNode.set(name, (await import(join(folder, `s${indexOf(name)}.ts`))).run());
  return underNode.get(name);
}

describe.each(Object.keys(TARGETS))('as %s C', (target) => {
  const { compiler, flags, runner } = TARGETS[target];
  const program = join(folder, target);
  let built;
  async function inC(context, name) {
    needs(context, compiler, ...runner.slice(0, 1));
    built ??= run(compiler, [...WARNINGS, ...flags, 'core.c', 'main.c', '-o', program], { cwd: folder });
    await built;
    return (await execute(target, program, [String(indexOf(name))])).stdout;
  }

  test.for(Object.keys(SNIPPETS))('%s', async (name, context) => {
    expect(await inC(context, name)).toBe(String(await expected(name)));
  });

  test.for(Object.keys(FAULTS))('%s stops the program', async (name, context) => {
    expect(await inC(context, name)).toMatch(new RegExp(`^fault at .*/s${indexOf(name)}\\.ts:2$`));
  });
});

test.each(REFUSALS.map(([code, remedy, top]) => [code, remedy, top ?? '']))('refuses %s', (code, remedy, top) => {
  const file = join(folder, 'refused.ts');
  writeFileSync(file, `// first line\n${top} export function run(n: number): number { ${code} }`);
  expect(() => compile(file)).toThrow(remedy);
  expect(() => compile(file)).toThrow(/refused\.ts:2: /);
});

test('code that no entry point reaches is not held to the subset', () => {
  const file = join(folder, 'unreached.ts');
  writeFileSync(
    file,
    'const half = (): number => 0.5; const N = half() * 8; export function four(): number { return N; }',
  );
  expect(compile(file).get('core-data.h')).toMatch(/unreached_N\D+4\b/);
});

test('a check that cannot fail is left out, and a table that nobody writes is const', () => {
  const file = join(folder, 'proved.ts');
  const code = (index) => {
    const loop = `let best = 0; for (let i = 0; i < 8; i++) best = Math.max(best, T[${index}] * 3 + i); return best;`;
    writeFileSync(
      file,
      `const T = Int8Array.of(1, 2, 3, 4, 5, 6, 7, 8);\nexport function run(n: number): number { ${loop} }`,
    );
    return compile(file);
  };
  expect(code('(i ^ n) & 7').get('core.c')).toMatch(/#line 2 ".*proved\.ts"[^]*PROVED/);
  expect(code('(i ^ n) & 7').get('core.c')).not.toContain('checked');
  expect(code('i + n').get('core.c')).toContain('js_checked_add');
  expect(code('i + n').get('core.c')).not.toContain('PROVED');
  expect(code('i').get('core-data.h')).toMatch(/const int8_t proved_T/);
});

test('all refusals come in one run, each at the line to change', () => {
  writeFileSync(
    join(folder, 'data.ts'),
    '\nexport const WIDE = new Float64Array(1);\n\nexport const half = (n: number): number => n / 2;',
  );
  const lines = [
    "import { half, WIDE } from './data.ts';",
    'export function run(n: number): number {',
    'var m = half(n);',
    'n **= 2;',
    'return WIDE[0] + m;',
    '}',
  ];
  writeFileSync(join(folder, 'several.ts'), lines.join('\n'));
  for (const place of ['data.ts:2: ', 'data.ts:4: ', 'several.ts:3: ', 'several.ts:4: '])
    expect(() => compile(join(folder, 'several.ts'))).toThrow(place);
});

test('random programs give the same results under Node and as C', () => {
  expect(compareRandomPrograms(range(12), join(folder, 'random'))).toEqual([]);
});
