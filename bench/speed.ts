// The hard CPU's search as generated C, against the same search written by hand.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { compileTo } from '../build/c/compile.ts';
import { range } from '../src/core/machine/sections.ts';
import { atLeast, heading, row, skipped } from './table.ts';

const FOLDER = 'dist/bench';
const GAMES = ['Horror Vacui', 'Storm Clouds'];
const HEATS = 9;
const TRIALS = [48, 240];
/** Tracing is slow, so fewer decisions are counted. */
const TRACED = [1, 4];

/** The generated C is built as the Wii's is, and the hand-written at the level that suits it best. */
function buildRace(compiler: string, name: string, flags: string[], level: string): string {
  const common = ['-std=gnu11', '-Wall', '-Wextra', '-Werror', `-I${FOLDER}`, ...flags];
  const [object, program] = [`${FOLDER}/${name}.o`, `${FOLDER}/${name}${level}`];
  execFileSync(compiler, [...common, '-O2', '-c', `${FOLDER}/core.c`, '-o', object]);
  execFileSync(compiler, [
    ...common,
    level,
    object,
    ...['main', 'vacuum', 'storm'].map((file) => `bench/race/${file}.c`),
    '-o',
    program,
  ]);
  return program;
}

function run(
  command: string[],
  game: number,
  side: number,
  trials: number,
): { seconds: number; nodes: number; choices: number } {
  const words = [...command.slice(1), `${game}`, `${side}`, `${trials}`];
  const [seconds, nodes, choices] = execFileSync(command[0], words, { encoding: 'utf8' }).split(' ').map(Number);
  return { seconds, nodes, choices };
}

function raceNatively(programs: string[], game: number): void {
  const heats = range(HEATS).flatMap(() =>
    programs.map((program) => [0, 1].map((side) => run([program], game, side, TRIALS[game]))),
  );
  const [ours, theirs] = heats[0];
  if (ours.nodes !== theirs.nodes || ours.choices !== theirs.choices)
    throw new Error(`the two searches of ${GAMES[game]} differ: ${JSON.stringify(heats[0])}`);
  const [generated, byHand] = [0, 1].map((side) => ours.nodes / Math.min(...heats.map((heat) => heat[side].seconds)));
  row(`${GAMES[game]}: generated C, million nodes a second`, generated / 1e6);
  row(`${GAMES[game]}: hand-written C, million nodes a second`, byHand / 1e6);
  row(`${GAMES[game]}: native ratio`, generated / byHand, atLeast(0.8));
}

/** QEMU lists each block of instructions as it translates it, and names it every time that it runs. */
async function instructionsOf(program: string, game: number, side: number, trials: number): Promise<number> {
  const words = ['-cpu', '750', '-d', 'in_asm,exec,nochain', program, `${game}`, `${side}`, `${trials}`];
  const { stderr } = spawn('qemu-ppc', words, { stdio: ['ignore', 'ignore', 'pipe'] });
  const sizes = new Map<string, number>();
  let listed = 0;
  let total = 0;
  await new Promise((done) =>
    createInterface({ input: stderr })
      .on('line', (line) => {
        if (line.startsWith('0x')) listed++;
        if (!line.startsWith('Trace')) return;
        const block = line.slice(9, line.indexOf(' ', 9));
        if (listed > 0) sizes.set(block, listed);
        listed = 0;
        total += sizes.get(block) ?? NaN;
      })
      .on('close', done),
  );
  return total;
}

async function raceOnPowerPc(programs: string[], game: number): Promise<void> {
  const { nodes } = run(['qemu-ppc', programs[0]], game, 0, TRACED[game]);
  const each = async (program: string, side: number): Promise<number> =>
    ((await instructionsOf(program, game, side, TRACED[game])) - (await instructionsOf(program, game, side, 0))) /
    nodes;
  const generated = await each(programs[0], 0);
  const byHand = Math.min(...(await Promise.all(programs.map((program) => each(program, 1)))));
  row(`${GAMES[game]}: generated C, PowerPC instructions a node`, generated);
  row(`${GAMES[game]}: hand-written C, PowerPC instructions a node`, byHand);
  row(`${GAMES[game]}: PowerPC ratio`, byHand / generated, atLeast(0.8));
}

export async function speed(): Promise<void> {
  const levels = ['-O2', '-O3'];
  compileTo(resolve('bench/race/entry.ts'), FOLDER);
  heading("The hard CPU's search");
  const native = levels.map((level) => buildRace(process.env.CC ?? 'cc', 'native', ['-march=native'], level));
  for (const game of GAMES.keys()) raceNatively(native, game);
  if (['powerpc-linux-gnu-gcc', 'qemu-ppc'].some((tool) => spawnSync(tool, ['--version']).error))
    return skipped('PowerPC instructions', 'powerpc-linux-gnu-gcc or qemu-ppc is missing');
  const powerPc = levels.map((level) =>
    buildRace('powerpc-linux-gnu-gcc', 'powerpc', ['-mcpu=750', '-static', '-fno-pie'], level),
  );
  for (const game of GAMES.keys()) await raceOnPowerPc(powerPc, game);
}
