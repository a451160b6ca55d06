// Runs a program under Node.
import { compileFunction, Script } from 'node:vm';
import { transformSync } from 'esbuild';
import * as intrinsics from '../../src/core/machine/intrinsics.ts';
import * as wholeValues from '../../src/core/machine/whole-values.ts';
import { INPUTS } from './scene.ts';

const MACHINE = { ...intrinsics, ...wholeValues };

/** One for each input; if the program throws, the last says so. `globals` are names that it may use undeclared. */
export function answersUnderNode(source: string, globals: Record<string, unknown> = {}): string[] {
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  const module = { exports: {} as { run(given: number): unknown } };
  const answers: string[] = [];
  try {
    const load = compileFunction(`'use strict';${code}`, ['module', 'require', ...Object.keys(globals)]);
    load(module, () => MACHINE, ...Object.values(globals));
    for (const given of INPUTS) answers.push(String(module.exports.run(given)));
  } catch (error) {
    answers.push(`throws ${error}`);
  }
  return answers;
}

/** Throws if the work takes longer, even in a loop that never yields. */
export function within<Result>(seconds: number, work: () => Result): Result {
  return new Script('work()').runInNewContext({ work }, { timeout: seconds * 1000 });
}
