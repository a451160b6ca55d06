// Builds one game's rules and CPU as C, into the programs that train and measure its master.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compileTo } from '../build/c/compile.ts';

export type Program = 'train' | 'serve';

const FLAGS = ['-std=gnu11', '-Wall', '-Wextra', '-Werror', '-O3', '-march=native'];

/** What core.h is to offer: a name, its parameters, and its value. */
const EXPORTS: readonly (readonly [string, string, string])[] = [
  ...Object.entries({
    start: '',
    apply: 'action',
    seats: '',
    toAct: '',
    winners: '',
    roll: 'seed, chances',
    decide: 'level, seed, stream, work',
    slices: '',
    survey: '',
    describe: 'seat',
    outcome: 'seat',
    network: 'seat',
    stage: '',
    revise: '',
  }).map(([name, parameters]) => [name, parameters, `school.${name}(${parameters})`] as const),
  ...['inputs', 'units', 'weights', 'outputs', 'keenness'].map(
    (name) => [name, '', `SENSES.networks.${name}`] as const,
  ),
  ['choices', '', 'school.choices'],
  ['isTally', '', 'SENSES.isTally'],
  ['seenCount', '', 'seen.count'],
  ['seenInputs', '', 'seen.inputs'],
  ['seenAmounts', '', 'seen.amounts'],
];

export function rulesModule(id: string): string {
  return existsSync(`src/core/games/${id}/rules.ts`) ? 'rules.ts' : 'rules/index.ts';
}

function entryText(id: string): string {
  const from = (path: string): string => `from '../../../${path}';`;
  const game = `src/core/games/${id}`;
  return [
    `import { RULES } ${from(`${game}/${rulesModule(id)}`)}`,
    `import { CPU } ${from(`${game}/cpu/index.ts`)}`,
    `import { SENSES } ${from(`${game}/cpu/senses.ts`)}`,
    `import { seen } ${from('src/core/search/inputs.ts')}`,
    `import { newSchool } ${from('training/school.ts')}`,
    `import { withGifts } ${from('training/gifts.ts')}`,
    'const school = newSchool(withGifts(RULES), CPU, SENSES);',
    ...EXPORTS.map(
      ([name, parameters, value]) =>
        `export const ${name} = (${parameters.replace(/\w+/g, '$&: number')}) => ${value};`,
    ),
  ].join('\n');
}

/** Returns the program's path. */
export function buildNative(id: string, program: Program): string {
  const folder = `dist/training/${id}-${program}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/entry.ts`, entryText(id));
  compileTo(resolve(`${folder}/entry.ts`), folder);
  const sources = [folder, 'training'].flatMap((place) =>
    readdirSync(place).flatMap((name) => (/\.[ch]$/.test(name) ? readFileSync(`${place}/${name}`, 'utf8') : [])),
  );
  const path = `${folder}/${createHash('sha256').update(sources.join()).digest('hex').slice(0, 12)}`;
  const files = [`${folder}/core.c`, `training/${program}.c`];
  if (!existsSync(path))
    execFileSync(process.env.CC ?? 'cc', [...FLAGS, '-ffast-math', `-I${folder}`, ...files, '-lm', '-o', path]);
  return path;
}
