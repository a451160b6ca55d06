// Usage: main.ts COUNT [FIRST_SEED]
import { rmSync } from 'node:fs';
import { range } from '../../src/core/machine/sections.ts';
import { compareRandomPrograms } from './compare.ts';

const BATCH = 25;
const [count, first = 0] = process.argv.slice(2).map(Number);
if (!(count > 0) || !Number.isInteger(count + first)) {
  console.error('Give a number of programs, and perhaps the first seed.');
  process.exit(1);
}
let failed = 0;
for (let done = 0; done < count; done += BATCH) {
  const seeds = range(Math.min(BATCH, count - done)).map((i) => first + done + i);
  const folder = `dist/fuzz/${seeds[0]}`;
  try {
    const different = compareRandomPrograms(seeds, folder);
    for (const seed of different) console.log(`${folder}/p${seed}.ts differs`);
    if (different.length === 0) rmSync(folder, { recursive: true });
    failed += different.length;
  } catch (error) {
    console.log(`${folder} was not built: ${(error as Error).message.slice(0, 2000)}`);
    failed += seeds.length;
  }
}
console.log(`${count - failed} programs agree, ${failed} do not`);
process.exitCode = failed > 0 ? 1 : 0;
