// Usage: main.ts GAME [GAMES]  Trains that game's networks from nothing, and writes assets/GAME/network.txt.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gaugeOf } from '../src/core/kit/head-start-worths.ts';
import { sectionsOf } from '../src/core/machine/sections.ts';
import { readChoices, wordsOf } from '../src/core/rules/reading.ts';
import type { Rulebook } from '../src/core/rules/rules.ts';
import type { Networks } from '../src/core/search/network.ts';
import { COURSES } from './courses.ts';
import { buildNative, rulesModule } from './native.ts';
import { ONLY_NEWEST } from './newest.ts';

const SEED = 2006;

const [id, count] = process.argv.slice(2);
if (!Object.hasOwn(COURSES, id) || (count !== undefined && !/^[1-9]\d+$/.test(count))) {
  console.error(
    `Usage: make train GAME=ID [GAMES=NUMBER], with 10 games or more. The ids are ${Object.keys(COURSES).join(', ')}.`,
  );
  process.exit(1);
}

const { teacher, taught, straying, memory, reviews, gain, work, rate, company, tables } = COURSES[id];
const games = count ?? (ONLY_NEWEST ? COURSES[id].newestGames : undefined) ?? COURSES[id].games;
const file = `assets/${id}/network.txt`;
const folder = `../src/core/games/${id}`;

// The old networks may not fit the game's inputs any more, so the program is built without them.
const old = readFileSync(file, 'utf8');
let [program, names, choices]: [string, readonly string[], string[]] = ['', [], []];
try {
  writeFileSync(file, '');
  const { RULES }: { RULES: Rulebook } = await import(`${folder}/${rulesModule(id)}`);
  const { SENSES }: { SENSES: { networks: Networks } } = await import(`${folder}/cpu/senses.ts`);
  names = SENSES.networks.names;
  const gauge = gaugeOf(RULES.options);
  choices = tables
    .map((table) => readChoices(RULES, wordsOf(table)))
    .filter((table) => !ONLY_NEWEST || table[gauge] === RULES.options[gauge].choices.length - 1)
    .map((table) => table.join(''));
  program = buildNative(id, 'train');
} finally {
  writeFileSync(file, old);
}

const terms = [SEED, games, teacher, taught, straying, memory, reviews, gain, work, rate, company, ...choices].map(
  String,
);
const printed = execFileSync(program, terms, {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
  maxBuffer: 1 << 26,
});
// A network that no table has reached stays as it was. It knows nothing of the inputs that have been added since.
const sections = printed.split('\n\n').map((section, i) => {
  const lines = section.split('\n');
  const kept = sectionsOf(old).find(({ header }) => header === names[i])?.lines;
  const isTrained = lines.slice(2).some((line) => line !== '0');
  return isTrained || !kept ? section : lines.map((_, row) => kept[row] ?? '0').join('\n');
});
const lengths = ONLY_NEWEST
  ? `${/from \d+ games/.exec(old)?.[0]}, and then with NEWEST=1 from ${games}`
  : `from ${games} games`;
const heading = `// Written by \`make train GAME=${id}\`, ${lengths}. docs/master.md describes this file.\n`;
writeFileSync(file, heading + names.map((name, i) => `[${name}]\n${sections[i]}\n`).join(''));
console.log(`Wrote ${file}`);
