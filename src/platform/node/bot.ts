// Any program as a player: it is sent a line of JSON for each decision, and answers with a line.
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { decide, type Game } from '../../core/kit/game.ts';
import { actionText, NotationError, readAction, wordsOf } from '../../core/rules/reading.ts';
import { LEGAL, MAX_ACTIONS } from '../../core/rules/rules.ts';
import { positionOf } from './position.ts';
import { type Program, startProgram } from './programs.ts';
import { LEVELS } from './simulation.ts';

const offered = new Int32Array(MAX_ACTIONS);
const LONGEST_ANSWER = 65536;
const PARTING_MILLISECONDS = 500;

export class Bot {
  private readonly program: Program;
  private readonly lines: AsyncIterator<string>;
  private readonly ended: Promise<string>;
  private unread = 0;

  constructor(
    command: string,
    private readonly seconds: number,
  ) {
    this.program = startProgram(command);
    const { shell } = this.program;
    this.ended = new Promise((done) => {
      shell.on('error', ({ message }) => done(message));
      shell.on('exit', (status, signal) => done(signal ?? `exit status ${status}`));
    });
    // A program that has gone is noticed when its answer is due.
    shell.stdin.on('error', () => {});
    const reader = createInterface({ input: shell.stdout });
    this.lines = reader[Symbol.asyncIterator]();
    shell.stdout.on('data', (bytes: Buffer) => {
      this.unread = bytes.includes('\n') ? 0 : this.unread + bytes.length;
      if (this.unread > LONGEST_ANSWER) reader.close();
    });
  }

  private async answer(question: object): Promise<string> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<null>((done) => (timer = setTimeout(() => done(null), this.seconds * 1000)));
    this.program.shell.stdin.write(`${JSON.stringify(question)}\n`);
    const line = await Promise.race([this.lines.next(), late]);
    clearTimeout(timer);
    if (line === null)
      throw new NotationError(`It gave no answer in ${this.seconds} s. It must flush each line that it writes.`);
    if (!line.done) return line.value;
    if (this.unread > LONGEST_ANSWER) throw new NotationError('Its answer has no end of line.');
    const why = await Promise.race([this.ended, sleep(PARTING_MILLISECONDS, 'it closed its output', { ref: false })]);
    throw new NotationError(`It ended without an answer (${why}).`);
  }

  /** Throws a NotationError if the program fails. */
  async choose(game: Game, seed: number, count: number): Promise<number> {
    const { referee } = game;
    const seat = referee.toAct();
    const legal = Array.from(offered.subarray(0, referee.list(offered, 0)), (action) => actionText(referee, action));
    const words = wordsOf(await this.answer({ seat, legal, position: positionOf(game, seat) }));
    if (words.length === 0) throw new NotationError("It answered with an empty line, not an action or a level's name.");
    if (words.length === 1 && Object.hasOwn(LEVELS, words[0])) return decide(game, LEVELS[words[0]], seed, count);
    const action = readAction(referee, words);
    const refusal = referee.refusal(action);
    if (refusal !== LEGAL) throw new NotationError(`"${actionText(referee, action)}" is illegal. ${refusal}`);
    return action;
  }

  /** Closes its input, gives it a moment to finish, and ends what is left. */
  async dismiss(): Promise<void> {
    const { shell, end } = this.program;
    shell.stdin.end();
    await Promise.race([this.ended, sleep(PARTING_MILLISECONDS, '', { ref: false })]);
    await end();
    shell.stdin.destroy();
    shell.stdout.destroy();
    shell.unref();
  }
}
