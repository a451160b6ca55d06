// Building and running C in tests.
import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const run = (command, args, options = {}) =>
  promisify(execFile)(command, args, { maxBuffer: 1 << 28, encoding: 'utf8', ...options });

export const has = (command) => spawnSync('sh', ['-c', `command -v ${command}`]).status === 0;

/** Skips a test, saying why, when a program is missing. CI installs them all, so there a missing one is a failure. */
export function needs(context, ...commands) {
  const missing = commands.filter((command) => !has(command));
  if (missing.length === 0) return;
  if (process.env.CI) throw new Error(`not installed: ${missing.join(', ')}`);
  console.warn(`Skipped "${context.task.name}": ${missing.join(' and ')} not installed.`);
  context.skip();
}

/** A folder that is removed after the file's tests. It is inside the checkout, so that its modules find ours. */
export function scratch() {
  mkdirSync('dist/tmp', { recursive: true });
  const folder = resolve(mkdtempSync(join('dist/tmp', 'test-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const WARNINGS = ['-std=gnu11', '-Wall', '-Wextra', '-Werror'];

export const TARGETS = {
  sanitized: {
    compiler: process.env.CC ?? 'cc',
    flags: ['-O1', '-g1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'],
    runner: [],
  },
  powerpc: {
    compiler: 'powerpc-linux-gnu-gcc',
    flags: ['-O2', '-mcpu=750', '-static'],
    runner: ['qemu-ppc', '-cpu', '750'],
  },
};

export function execute(target, program, args = [], options = {}) {
  const [command, ...rest] = [...TARGETS[target].runner, program, ...args];
  return run(command, rest, options);
}
