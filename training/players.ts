// The CPU levels as native programs. They make the same moves as under Node, several times faster.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '../src/core/kit/game.ts';
import { NONE } from '../src/core/machine/numbers.ts';
import { range } from '../src/core/machine/sections.ts';
import { CHOICES } from '../src/core/rules/rules.ts';
import { Level } from '../src/core/search/task.ts';
import type { Past, Player } from '../src/platform/node/simulation.ts';
import { buildNative } from './native.ts';

class Server {
  private readonly questions: number;
  private readonly answers: number;
  private past: Past | undefined;
  private told = 0;
  /** The action, and the frames that it took. */
  readonly answer = new Int32Array(2);

  constructor(id: string) {
    const program = buildNative(id, 'serve');
    const folder = mkdtempSync(join(tmpdir(), 'horror-vacui-'));
    const pipes = ['questions', 'answers'].map((name) => join(folder, name));
    execFileSync('mkfifo', pipes);
    spawn(program, pipes, { stdio: ['ignore', 'ignore', 'inherit'] }).unref();
    this.questions = openSync(pipes[0], 'w');
    this.answers = openSync(pipes[1], 'r');
    rmSync(folder, { recursive: true });
  }

  decide(level: Level, work: number, seed: number, past: Past): number {
    const isNew = past !== this.past;
    const news = past.actions.slice(isNew ? 0 : this.told);
    const choices = range(CHOICES).map((i) => past.choices[i] ?? 0);
    writeSync(this.questions, Int32Array.of(level, seed, work, Number(isNew), news.length, ...choices, ...news));
    [this.past, this.told] = [past, past.actions.length];
    if (readSync(this.answers, this.answer) < this.answer.byteLength) throw new Error('the native player has stopped');
    return this.answer[0];
  }
}

const servers = new Map<Game, Server>();

function serverOf(game: Game): Server {
  if (!servers.has(game)) servers.set(game, new Server(game.referee.id));
  return servers.get(game) as Server;
}

/** `work` replaces what the level is allowed for a decision. */
export function nativePlayer(game: Game, level: Level, work = NONE): Player {
  return (seed, _count, past) => serverOf(game).decide(level, work, seed, past);
}

/** How many frames the game's last native decision would have taken on a Wii. */
export function framesTaken(game: Game): number {
  return serverOf(game).answer[1];
}
