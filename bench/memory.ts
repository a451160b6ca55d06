// What the core takes, as C and under Node.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { writeHeapSnapshot } from 'node:v8';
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

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The live heap, in bytes: all of it, and the part that is JavaScript's values rather than V8's own code and tables. */
function liveBytes(): { all: number; values: number } {
  const { snapshot, nodes } = JSON.parse(readFileSync(writeHeapSnapshot('dist/heap.heapsnapshot'), 'utf8')) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { all: 0, values: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const size = nodes[at + fields.indexOf('self_size')];
    bytes.all += size;
    if (/^(object|closure|regexp|number)$|string/.test(types[nodes[at + fields.indexOf('type')]])) bytes.values += size;
  }
  return bytes;
}

export function memory(): void {
  heading('Memory');
  if (existsSync(DOL)) row('`boot.dol`, MB', statSync(DOL).size / MEGABYTE, atMost(5));
  else skipped('`boot.dol`', 'run `make wii` first');

  execFileSync(process.env.CC ?? 'cc', ['-O2', '-c', 'dist/c/core.c', '-o', 'dist/core.o']);
  const [, , , total] = execFileSync('size', ['dist/core.o'], { encoding: 'utf8' }).split('\n')[1].trim().split(/\s+/);
  const needed = execFileSync('nm', ['-u', 'dist/core.o'], { encoding: 'utf8' });
  row("the core's code and static data, MB", Number(total) / MEGABYTE, atMost(14));
  row('allocators that the C refers to', needed.match(/alloc|free|sbrk|mmap/g)?.length ?? 0, atMost(0));

  core.boot(1, false, -1, -1);
  for (let round = 0; round < 3; round++) runDemos();
  liveBytes();
  const before = liveBytes();
  runDemos();
  const after = liveBytes();
  const growth = (part: 'all' | 'values'): number =>
    Math.max(Math.round((after[part] - before[part]) / ROUND_OF_DEMOS), 0);
  row("Node's heap growth, bytes a frame: JavaScript values", growth('values'), atMost(0));
  row("the same, with V8's compiled code and its tables", growth('all'));
}
