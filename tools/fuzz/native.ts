// Compiles the C of a batch, and runs its programs.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INPUTS } from './scene.ts';

const FLAGS = ['-std=gnu11', '-O2', '-Wall', '-Wextra', '-Werror', '-DCORE_AUDIT'];
const HANG_SECONDS = 2;

export const STOP = 'stops at line ';

/** Each program has a process of its own, so that a crash or a hang costs no other. */
const driver = (seeds: readonly number[]): string => `#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include "core.h"
void core_fault(int line) { printf("${STOP}%d;", line); _exit(0); }
static int32_t (*const runs[])(int32_t) = {${seeds.map((seed) => `core_run${seed}`)}};
static const int32_t inputs[] = {${INPUTS}};
int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  for (int i = 0; i < ${seeds.length}; i++) {
    const pid_t child = fork();
    if (child == 0) {
      setrlimit(RLIMIT_CPU, &(struct rlimit){${HANG_SECONDS}, ${HANG_SECONDS + 1}});
      for (int j = 0; j < ${INPUTS.length}; j++) printf("%d;", (int)runs[i](inputs[j]));
      _exit(0);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) return 1;
    if (WIFSIGNALED(status)) printf(WTERMSIG(status) == SIGXCPU ? "hangs (signal %d);" : "crashes (signal %d);", WTERMSIG(status));
    printf("\\n");
  }
}
`;

/** For each seed, an answer for each input, or as many as come before it ends otherwise. It throws what gcc says. */
export function answersInC(seeds: readonly number[], folder: string): string[][] {
  const run = (command: string, ...words: string[]): string =>
    execFileSync(command, words, { cwd: folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
  writeFileSync(join(folder, 'main.c'), driver(seeds));
  run(process.env.CC ?? 'cc', ...FLAGS, 'core.c', 'main.c', '-o', 'program');
  return run('./program')
    .split('\n')
    .map((line) => line.split(';').slice(0, -1));
}
