// Runs the modules' top level under Node, so that what it leaves behind can be written as static C data.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { transformSync } from 'esbuild';
import type ts from 'typescript';
import { place, SubsetError } from './diagnostics.ts';
import { modulesOf, topLevelOf, type TopLevel } from './program.ts';

export type Values = Map<TopLevel, unknown>;

export function evaluate(program: ts.Program): Values {
  const files = new Map(modulesOf(program).map((file) => [resolve(file.fileName), file]));
  const modules = new Map<string, { exports: unknown }>();
  const readers: [TopLevel[], () => unknown[]][] = [];

  function load(path: string): unknown {
    if (path.endsWith('.txt')) return readFileSync(path, 'utf8');
    const known = modules.get(path);
    if (known) return known.exports;
    const file = files.get(path);
    if (!file) throw new Error(`cannot import ${path}. Import core files by relative path, with their .ts ending.`);
    const module = { exports: {} };
    modules.set(path, module);
    const declarations = topLevelOf(file);
    const reads = declarations.map(({ name }) => `typeof ${name.text} === 'undefined' ? undefined : ${name.text}`);
    const { code } = transformSync(`${file.text}\n;__expose(() => [${reads.join()}]);`, {
      loader: 'ts',
      format: 'cjs',
    });
    try {
      compileFunction(`'use strict';${code}`, ['module', 'require', '__expose'], { filename: path })(
        module,
        (name: string) => load(resolve(dirname(path), name)),
        (read: () => unknown[]) => readers.push([declarations, read]),
      );
    } catch (error) {
      if (error instanceof SubsetError) throw error;
      throw new SubsetError(`${place(file, 0)}: this module's top level failed: ${(error as Error).message}`);
    }
    return module.exports;
  }

  load(resolve(program.getRootFileNames()[0]));
  // Read last: a later module may have changed an earlier one's variables.
  return new Map(
    readers.flatMap(([declarations, read]) => read().map((value, i) => [declarations[i], value] as const)),
  );
}
