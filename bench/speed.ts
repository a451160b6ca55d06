// Horror Vacui playouts: generated C against hand-written C, and against boardgame.io.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { compileTo } from '../build/c/compile.ts';
import { range } from '../src/core/machine/sections.ts';
import { iterationsASecond } from './boardgame-io.ts';
import { listedPlayouts, playouts } from './playouts.ts';
import { atLeast, heading, row, seconds } from './table.ts';

const FOLDER = 'dist/bench';
/** As in race.c, so that the sums agree. */
const GAMES = 300_000;

export async function speed(): Promise<void> {
  compileTo(resolve('bench/playouts.ts'), FOLDER);
  const flags = ['-std=gnu11', '-O2', '-fwrapv', '-Wall', '-Wextra', '-Werror', `-I${FOLDER}`];
  execFileSync(process.env.CC ?? 'cc', [
    ...flags,
    `${FOLDER}/core.c`,
    'bench/by-hand.c',
    'bench/race.c',
    '-o',
    `${FOLDER}/race`,
  ]);
  const lines = execFileSync(`${FOLDER}/race`, { encoding: 'utf8' }).trim().split('\n');
  const [[byHand, sum], [generated], [listed]] = lines.map((line) => line.split(' ').map(Number));
  const sums = new Set([...lines.map((line) => Number(line.split(' ')[1])), playouts(GAMES), listedPlayouts(GAMES)]);
  if (sums.size > 1) throw new Error(`the versions play different games: ${sum} against ${[...sums].join(', ')}`);
  const [underNode, listedUnderNode] = [playouts, listedPlayouts].map(
    (run) => GAMES / Math.min(...range(3).map(() => seconds(() => run(GAMES)))),
  );
  const theirs = await iterationsASecond();

  heading('Horror Vacui playouts');
  row('hand-written C, games a second', byHand);
  row('generated C ÷ hand-written C', generated / byHand, atLeast(0.9));
  row('the same, listing every action first', listed / byHand);
  row('boardgame.io, MCTS iterations a second', theirs);
  row('Node ÷ boardgame.io', underNode / theirs, atLeast(300));
  row('the same, listing every action first', listedUnderNode / theirs);
  row('generated C ÷ boardgame.io', generated / theirs, atLeast(1000));
  row('the same, listing every action first', listed / theirs);
}
