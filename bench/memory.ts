// What the core takes, as C and under Node.
import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { GAMES } from '../src/core/games/list.ts';
import * as core from '../src/core/index.ts';
import { atMost, heading, row, skipped } from './table.ts';

const MEGABYTE = 1e6;
const DOL = 'dist/apps/horror-vacui/boot.dol';
/** Left alone, the title shows a demo of each game in this many frames. */
const ROUND_OF_DEMOS = GAMES.length * 4800;

function runDemos(): void {
  for (let frame = 0; frame < ROUND_OF_DEMOS; frame++) {
    core.update(60);
    core.draw();
    core.nextSamples();
  }
}

/** Bytes of objects after a collection. The compiler's own output is in other spaces, or settles in the warm-up. */
function liveBytes(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.includes('code'));
  return spaces.reduce((sum, space) => sum + space.space_used_size, 0);
}

export function memory(): void {
  heading('Memory');
  if (existsSync(DOL)) row('`boot.dol`, MB', statSync(DOL).size / MEGABYTE, atMost(2));
  else skipped('`boot.dol`', 'run `make wii` first');

  execFileSync(process.env.CC ?? 'cc', ['-O2', '-c', 'dist/c/core.c', '-o', 'dist/core.o']);
  const [, , , total] = execFileSync('size', ['dist/core.o'], { encoding: 'utf8' }).split('\n')[1].trim().split(/\s+/);
  const needed = execFileSync('nm', ['-u', 'dist/core.o'], { encoding: 'utf8' });
  row("the core's code and static data, MB", Number(total) / MEGABYTE, atMost(8));
  row('allocators that the C refers to', needed.match(/alloc|free|sbrk|mmap/g)?.length ?? 0, atMost(0));

  core.boot(1, false, -1, -1);
  for (let round = 0; round < 3; round++) runDemos();
  liveBytes();
  const before = liveBytes();
  runDemos();
  row(
    'heap growth under Node, whole bytes a frame',
    Math.max(Math.floor((liveBytes() - before) / ROUND_OF_DEMOS), 0),
    atMost(0),
  );
}
