// Runs random programs under Node and as C at -O2, many to a build.
import { mkdirSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { loadProgram } from '../../build/c/check/program.ts';
import { compileTo } from '../../build/c/compile.ts';
import { SubsetError } from '../../build/c/diagnostics.ts';
import { failure, judgeAnswers, judgeRefusal, type Verdict } from './judge.ts';
import { answersInC } from './native.ts';
import { answersUnderNode, within } from './node.ts';
import { programOf, type Program } from './programs.ts';

const STEP_SECONDS = 120;

export const fileOf = ({ seed }: Program): string => `p${seed}.ts`;

function writeEntry(programs: readonly Program[], folder: string): string {
  const entry = resolve(folder, 'entry.ts');
  writeFileSync(entry, programs.map((one) => `export { run as run${one.seed} } from './${fileOf(one)}';\n`).join(''));
  return entry;
}

/** The first line of the message that starts with a place in the program. */
function complaintAbout(program: Program, message: string): string | undefined {
  return new RegExp(`^(?:[^:\\n]*/)?p${program.seed}\\.ts:(\\d+: .*)`, 'm').exec(message)?.[1];
}

/** The step reports type errors as it does refusals, but they are the fuzzer's mistakes and must not pass for fates. */
function judgeRefusals(refused: readonly Program[], message: string, folder: string): Verdict[] {
  const complaint = (program: Program): string => `line ${complaintAbout(program, message)}`;
  try {
    loadProgram(writeEntry(refused, folder));
  } catch {
    return refused.map((program) => failure(program, `does not pass the type checker: ${complaint(program)}`));
  }
  return refused.map((program) => judgeRefusal(program, complaint(program)));
}

/** Finds by halving which programs caused an error that names none. */
function blame(programs: readonly Program[], message: string, folder: string): Verdict[] {
  const reason = /error: .*/.exec(message)?.[0] ?? message.split('\n')[0];
  if (programs.length === 1) return [failure(programs[0], reason)];
  const half = programs.length >> 1;
  const verdicts = [programs.slice(0, half), programs.slice(half)].flatMap((part) => judgeBuild(part, folder));
  if (verdicts.some(({ fate }) => fate === 'failed')) return verdicts;
  return programs.map((program) => failure(program, `only in a build with others: ${reason}`));
}

function judgeBuild(programs: readonly Program[], folder: string): Verdict[] {
  if (programs.length === 0) return [];
  const seeds = programs.map(({ seed }) => seed);
  let inC: string[][];
  try {
    within(STEP_SECONDS, () => compileTo(writeEntry(programs, folder), folder));
    inC = answersInC(seeds, folder);
  } catch (error) {
    const { message } = error as Error;
    const refused = programs.filter((program) => error instanceof SubsetError && complaintAbout(program, message));
    if (refused.length === 0) return blame(programs, message, folder);
    const others = programs.filter((program) => !refused.includes(program));
    return [...judgeRefusals(refused, message, folder), ...judgeBuild(others, folder)];
  }
  return programs.map((program, i) => judgeAnswers(program, answersUnderNode(program.source), inC[i]));
}

/** The programs stay in `folder`. */
export function judgeRandomPrograms(seeds: readonly number[], folder: string): Verdict[] {
  mkdirSync(folder, { recursive: true });
  const programs = seeds.map((seed) => programOf(seed, relative(folder, resolve('src/core/machine'))));
  for (const program of programs) writeFileSync(resolve(folder, fileOf(program)), program.source);
  // Apart, so that a refusal does not have the valid ones, which include the largest, compiled again.
  const builds = [false, true].map((isRisky) => programs.filter((program) => program.isRisky === isRisky));
  return builds.flatMap((build) => judgeBuild(build, folder)).sort((a, b) => a.program.seed - b.program.seed);
}

/** Gives the seeds whose programs fail. */
export function compareRandomPrograms(seeds: readonly number[], folder: string): number[] {
  return judgeRandomPrograms(seeds, folder)
    .filter(({ fate }) => fate === 'failed')
    .map(({ program }) => program.seed);
}
