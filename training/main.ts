// Usage: main.ts GAME [GAMES]  Trains that game's networks from nothing, and writes assets/GAME/network.txt.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { readChoices, wordsOf } from '../src/core/rules/reading.ts';
import type { Rulebook } from '../src/core/rules/rules.ts';
import type { Networks } from '../src/core/search/network.ts';
import { COURSES } from './courses.ts';
import { buildNative, rulesModule } from './native.ts';

const SEED = 2006;

const [id, count] = process.argv.slice(2);
if (!Object.hasOwn(COURSES, id) || (count !== undefined && !/^[1-9]\d+$/.test(count))) {
  console.error(
    `Usage: make train GAME=ID [GAMES=NUMBER], with 10 games or more. The ids are ${Object.keys(COURSES).join(', ')}.`,
  );
  process.exit(1);
}

const { teacher, taught, straying, memory, reviews, gain, work, rate, company, tables } = COURSES[id];
const games = count ?? COURSES[id].games;
const file = `assets/${id}/network.txt`;
const folder = `../src/core/games/${id}`;

// The old networks may not fit the game's inputs any more, so the program is built without them.
const old = readFileSync(file);
let [program, names, choices]: [string, readonly string[], string[]] = ['', [], []];
try {
  writeFileSync(file, '');
  const { RULES }: { RULES: Rulebook } = await import(`${folder}/${rulesModule(id)}`);
  const { SENSES }: { SENSES: { networks: Networks } } = await import(`${folder}/cpu/senses.ts`);
  names = SENSES.networks.names;
  choices = tables.map((table) => readChoices(RULES, wordsOf(table)).join(''));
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
const sections = printed.split('\n\n');
const heading = `// Written by \`make train GAME=${id}\`, from ${games} games. docs/master.md describes this file.\n`;
writeFileSync(file, heading + names.map((name, i) => `[${name}]\n${sections[i]}\n`).join(''));
console.log(`Wrote ${file}`);
