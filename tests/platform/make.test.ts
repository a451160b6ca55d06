import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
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

test.for([
  ['', /Set WIILOAD to tcp:/],
  ['127.0.0.1', /Set WIILOAD to tcp:/],
  ['tcp:', /Set WIILOAD to tcp:/],
  ['tcp:127.0.0.1', /wiiload is not on the path/],
] as const)(
  'make send with WIILOAD="%s" and no wiiload says what is wrong, and builds nothing',
  ([address, advice]) => {
    const path = process.env.PATH.split(delimiter).filter((part) => !existsSync(join(part, 'wiiload')));
    const { status, stdout } = spawnSync(
      'make',
      ['-s', 'send', `DEVKITPRO=${folder}`, `DEVKITPPC=${folder}/devkitPPC`],
      {
        encoding: 'utf8',
        env: { ...process.env, PATH: path.join(delimiter), WIILOAD: address },
      },
    );
    expect(status).not.toBe(0);
    expect(stdout).toMatch(advice);
    expect(stdout).not.toMatch(/devkitPPC/);
  },
);
