// Usage: main.ts COUNT [FIRST_SEED [BATCH]]
import { rmSync } from 'node:fs';
import { range } from '../../src/core/machine/sections.ts';
import { fileOf, judgeRandomPrograms } from './compare.ts';
import { FATES } from './judge.ts';

const [count, first = 0, batch = 200] = process.argv.slice(2).map(Number);
if (!(count > 0 && first >= 0 && batch > 0) || ![count, first, batch].every(Number.isInteger)) {
  console.error('Give a number of programs, and perhaps the first seed and the number to a build.');
  process.exit(1);
}
const tally: Record<string, Record<string, number>> = {};
for (let done = 0; done < count; done += batch) {
  const seeds = range(Math.min(batch, count - done)).map((i) => first + done + i);
  const folder = `dist/fuzz/${seeds[0]}`;
  const verdicts = judgeRandomPrograms(seeds, folder);
  for (const { program, fate, reason } of verdicts) {
    const { family, scene, isRisky } = program;
    const path = `${folder}/${fileOf(program)}`;
    (tally[family] ??= Object.fromEntries(FATES.map((name) => [name, 0])))[fate]++;
    if (fate === 'failed') console.log(`${path} (${family}, ${isRisky ? 'risky' : 'valid'}, ${scene}): ${reason}`);
    else rmSync(path);
  }
  if (verdicts.some(({ fate }) => fate === 'failed')) process.exitCode = 1;
  else rmSync(folder, { recursive: true });
}
console.table(tally);
