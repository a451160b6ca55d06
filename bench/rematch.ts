// The master beside that of an earlier commit, AGAINST, on the same positions: its moves, its speed and its frames.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { HORROR_VACUI } from '../src/core/games/horror-vacui/index.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { readChoices, wordsOf } from '../src/core/rules/reading.ts';
import { rulesModule } from '../training/native.ts';
import type { Decision } from './rematch/under-node.ts';
import { atLeast, atMost, heading, row, skipped } from './table.ts';

const FOLDER = 'dist/rematch';
const OLD = resolve(FOLDER, 'old');
const ROOTS = [OLD, resolve('.')];
const NODE = ['--import', './build/register.js'];
const PLUGIN = resolve(FOLDER, 'cycles.so');
/** Emulation is slow, so it plays only the first few of the games. */
const EMULATED_GAMES = 2;

interface Trial {
  readonly game: Game;
  readonly tables: readonly string[];
  readonly games: number;
  /** A game is broken off after this many actions. */
  readonly longest: number;
  /** How many times as fast as at 158b0d2 it is to judge positions. */
  readonly target: number;
}

const TABLES = ['players=2 edition=classic', 'players=2 edition=revised', 'players=4 edition=revised'];
const TRIALS: readonly Trial[] = [
  { game: HORROR_VACUI, tables: ['size=4', 'size=5'], games: 5, longest: 120, target: 3 },
  { game: STORM_CLOUDS, tables: TABLES, games: 8, longest: 50, target: 2 },
  { game: APOCALYPSE, tables: TABLES, games: 6, longest: 1500, target: 2 },
];

function run(command: string, words: readonly (string | number)[], cwd = '.'): string {
  return execFileSync(command, words.map(String), { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
}

function unpack(commit: string): void {
  rmSync(OLD, { recursive: true, force: true });
  mkdirSync(OLD, { recursive: true });
  const paths = ['src', 'assets', 'build', 'training', 'package.json', 'tsconfig.json'];
  run('git', ['archive', '-o', `${OLD}.tar`, '--end-of-options', commit, ...paths]);
  run('tar', ['-xf', `${OLD}.tar`, '-C', OLD]);
}

/** Returns the folder of a module that offers one tree's game to both Node and C. */
function writeEntry(root: string, id: string): string {
  const folder = `${root}/${FOLDER}/${id}`;
  const game = `../../../src/core/games/${id}`;
  const lines = [
    `import { RULES } from '${game}/${rulesModule(id)}';`,
    `import { CPU } from '${game}/cpu/index.ts';`,
    `import { SENSES } from '${game}/cpu/senses.ts';`,
    "import { newSchool } from '../../../training/school.ts';",
    "import { newReferee } from '../../../src/core/rules/referee.ts';",
    'export const school = newSchool(RULES, CPU, SENSES);',
    'export const referee = newReferee(RULES, RULES.create());',
    'export const choices = (): Int32Array => school.choices;',
    ...Object.entries({ start: '', apply: 'a', toAct: '', roll: 'a, b', decide: 'a, b, c, d', slices: '' }).map(
      ([name, terms]) => `export const ${name} = (${terms.replace(/\w/g, '$&: number')}) => school.${name}(${terms});`,
    ),
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/entry.ts`, lines.join('\n'));
  return folder;
}

/** Each tree's own compiler writes its C. */
function buildForPowerPc(root: string, folder: string): void {
  run(process.execPath, [...NODE, 'build/c/main.ts', `${folder}/entry.ts`, folder], root);
  const flags = ['-std=gnu11', '-O2', '-mcpu=750', '-static', '-fno-pie', `-I${folder}`];
  run('powerpc-linux-gnu-gcc', [...flags, `${folder}/core.c`, 'bench/rematch/play.c', '-o', `${folder}/play`]);
}

function canEmulate(): boolean {
  if (['powerpc-linux-gnu-gcc', 'qemu-ppc'].some((tool) => spawnSync(tool, ['--version']).error)) return false;
  run(process.env.CC ?? 'cc', ['-O2', '-shared', '-fPIC', 'bench/rematch/cycles.c', '-o', PLUGIN]);
  return / version 7\./.test(run('qemu-ppc', ['--version']));
}

function total(decisions: readonly Decision[], field: 'frames' | 'microseconds'): number {
  return decisions.reduce((sum, decision) => sum + decision[field], 0);
}

/** In frames: of a move, or in Apocalypse of a turn. */
function longestWait(game: Game, decisions: readonly Decision[]): number {
  const waits = new Map<number, number>();
  for (const [index, { turn, frames }] of decisions.entries()) {
    const span = game === APOCALYPSE ? turn : index;
    waits.set(span, (waits.get(span) ?? 0) + frames);
  }
  return Math.max(...waits.values());
}

function compare({ game, games, longest, target }: Trial, table: string, folders: string[], emulates: boolean): void {
  const choices = [...readChoices(game.referee, wordsOf(table))];
  const entries = folders.map((folder) => `${folder}/entry.ts`);
  const words = [...NODE, 'bench/rematch/under-node.ts', ...entries, games, longest, ...choices];
  const [old, now] = JSON.parse(run(process.execPath, words)) as Decision[][];
  // V8 is still compiling during the first game.
  const timeOf = (decisions: Decision[]): number =>
    total(
      decisions.filter(({ seed }) => seed > 0),
      'microseconds',
    );
  const differing = now.filter(({ action }, i) => action !== old[i].action).length;
  row(`${table}: moves that differ, of ${now.length}`, differing, atMost(0));
  row(`${table}: under Node, times as fast`, timeOf(old) / timeOf(now), atLeast(target));
  row(`${table}: frames, new ÷ old`, total(now, 'frames') / total(old, 'frames'), atMost(0.5));
  const wait = longestWait(game, old);
  row(`${table}: longest wait, new ÷ the old ${wait} frames`, longestWait(game, now) / wait, atMost(0.5));
  if (!emulates) return skipped(`${table}: PowerPC cycles`, 'it needs powerpc-linux-gnu-gcc and qemu-ppc 7');
  const [before, after] = folders.map((folder) =>
    run('qemu-ppc', ['-cpu', 750, '-plugin', PLUGIN, `${folder}/play`, EMULATED_GAMES, longest, ...choices])
      .trim()
      .split('\n'),
  );
  row(`${table}: in PowerPC cycles, times as fast`, Number(before.pop()) / Number(after.pop()), atLeast(target));
  const astray = after.filter((line, i) => line !== `${now[i].action} ${now[i].frames}`).length;
  row(`${table}: moves or frames that differ between C and Node, of ${after.length}`, astray, atMost(0));
}

function rematch(trial: Trial): void {
  const commit = process.env.AGAINST ?? '158b0d2';
  heading(`${trial.game.title}: the master beside that of ${commit}`);
  if (spawnSync('git', ['cat-file', '-e', '--end-of-options', `${commit}^{commit}`]).status !== 0)
    return skipped('all', `this repository has no commit ${commit}`);
  unpack(commit);
  const emulates = canEmulate();
  const folders = ROOTS.map((root) => writeEntry(root, trial.game.referee.id));
  if (emulates) for (const [side, root] of ROOTS.entries()) buildForPowerPc(root, folders[side]);
  for (const table of trial.tables) compare(trial, table, folders, emulates);
}

export const REMATCH_PARTS: Record<string, () => void> = Object.fromEntries(
  TRIALS.map((trial) => [`rematch-${trial.game.referee.id}`, () => rematch(trial)]),
);
