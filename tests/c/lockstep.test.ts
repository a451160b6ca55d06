// The same input must give the same pixels, samples and files under Node and as C.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { execute, needs, run, scratch, TARGETS, WARNINGS } from '../support/c.ts';

const folder = scratch();
const made = new Map();
const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);

const build = (target) =>
  once(target, async () => {
    const { compiler, flags } = TARGETS[target];
    const object = join(folder, `${target}.o`);
    await run(compiler, [...WARNINGS, ...flags, '-c', 'dist/c/core.c', '-o', object]);
    // The harness is not under test, and hashes much faster without the sanitizers.
    await run(compiler, [...WARNINGS, '-O2', '-Idist/c', '-c', 'tests/support/lockstep.c', '-o', `${object}.main.o`]);
    await run(compiler, [...flags, object, `${object}.main.o`, '-o', join(folder, target)]);
    return join(folder, target);
  });

const underNode = (scenario) =>
  once(scenario, async () => {
    const script = ['--import', './build/register.js', 'tests/support/scenarios.js', scenario, join(folder, scenario)];
    return JSON.parse((await run(process.execPath, script)).stdout);
  });

async function expectLockstep(context, scenario, target) {
  needs(context, TARGETS[target].compiler, ...TARGETS[target].runner.slice(0, 1));
  const [{ hashes, ...seen }, program] = await Promise.all([underNode(scenario), build(target)]);
  const inC = (await execute(target, program, [join(folder, scenario)])).stdout.trim().split('\n').map(Number);
  expect(inC.length).toBe(hashes.length);
  expect(
    hashes.findIndex((hash, frame) => hash !== inC[frame]),
    'the first frame that differs',
  ).toBe(-1);
  expect(new Set(hashes).size).toBeGreaterThan(hashes.length / 20);
  expect(seen.textFault).toBeNull();
  return { ...seen, frames: hashes.length };
}

describe.concurrent('lockstep', () => {
  test.for(Object.keys(TARGETS))('a whole game of each title, as %s C', async (target, context) => {
    expect((await expectLockstep(context, 'games', target)).ended).toEqual(GAMES.map(() => 'results'));
  });

  test.for(Object.keys(TARGETS))('the master, the coach and a cup, as %s C', async (target, context) => {
    const { screens } = await expectLockstep(context, 'family', target);
    expect(screens).toEqual(expect.arrayContaining(['cup-podium', 'first-coach', 'daily']));
  });

  test('200,000 frames of random buttons, as sanitized C', async (context) => {
    const { frames, screens, played, longestWait } = await expectLockstep(context, 'monkey', 'sanitized');
    expect(frames).toBeGreaterThanOrEqual(200_000);
    expect(played).toEqual(GAMES.map(({ referee }) => referee.id).sort());
    expect(screens).toEqual(
      expect.arrayContaining(['dialog', 'home', 'log', 'pause', 'play', 'results', 'rules', 'settings', 'shelf']),
    );
    expect(longestWait).toBeLessThan(600);
  });

  test('altered saves with right checksums, as sanitized C', async (context) => {
    const { loaded, refused } = await expectLockstep(context, 'fuzz', 'sanitized');
    expect(Math.min(loaded, refused)).toBeGreaterThan(50);
  });

  test('the core refers to no allocator, nor to anything else but memory copies', async () => {
    await build('sanitized');
    const symbols = (await run('nm', ['-u', join(folder, 'sanitized.o')])).stdout.match(/\w+$/gm);
    const allowed = /^_*(asan|ubsan|mem(set|cpy|move)|bzero|core_fault|stack_chk|GLOBAL_OFFSET)/;
    expect(symbols.filter((name) => !allowed.test(name))).toEqual([]);
  });
});
