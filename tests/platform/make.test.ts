import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratch } from '../support/c.ts';

const folder = scratch();

test('make wii says what to install when devkitPro is missing', () => {
  const { status, stdout } = spawnSync('make', ['wii', `DEVKITPRO=${folder}`, `DEVKITPPC=${folder}/devkitPPC`], {
    encoding: 'utf8',
  });
  expect(status).not.toBe(0);
  expect(stdout).toMatch(/wii-dev[^]*devkitpro\.org[^]*GRRLIB/);
});
