// Plays the games of one `sim`: on every core, or in order if a bot takes part.
import { fork } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { decide } from '../../core/kit/game.ts';
import { range } from '../../core/machine/sections.ts';
import { NotationError, recordOf } from '../../core/rules/reading.ts';
import { Bot } from './bot.ts';
import { InputError } from './files.ts';
import { gameNamed } from './records.ts';
import { choicesOfGame, decisions, LEVELS, seated, seedOfGame } from './simulation.ts';
import { type Outcome, outcomeOf, type Summary, Totals } from './totals.ts';

export const BOT = 'bot';
/** The hidden command that a helper process is started with. */
export const HELPER = 'sim-helper';
/** Starting helpers takes about this long, so a run that is nearly done by then has none. */
const HEAD_START_MILLISECONDS = 700;

export interface Run {
  readonly id: string;
  readonly choices: number[];
  readonly seats: string[];
  readonly games: number;
  readonly seed: number;
  readonly records?: string;
  readonly bot?: string;
  readonly botSeconds: number;
  readonly cores: number;
}

interface Share {
  readonly run: Run;
  readonly first: number;
  readonly step: number;
}

/** Node's own flags may name files relative to it. */
const STARTED_IN = process.cwd();
export const ALL_CORES = availableParallelism();

function onDisk(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === 'EEXIST'
        ? `${path}: this is there already. Name another folder.`
        : `${path}: cannot write it (${code}).`,
    );
  }
}

function keepRecord({ id, choices, seats, games, records }: Run, index: number, actions: number[]): void {
  if (records === undefined) return;
  const path = join(records, `${id}-${`${index + 1}`.padStart(`${games}`.length, '0')}.txt`);
  const record = recordOf(gameNamed(id).referee, choicesOfGame(choices, seats.length, index), actions);
  const text = record.replace('\n', `\n# ${seated(seats, index).join(', ')}\n`);
  onDisk(path, () => writeFileSync(path, text, { flag: 'wx' }));
}

async function playGame(run: Run, index: number, bot: Bot | null): Promise<Outcome> {
  const game = gameNamed(run.id);
  const [seats, seed] = [seated(run.seats, index), seedOfGame(run.seed, index)];
  const play = decisions(game.referee, choicesOfGame(run.choices, seats.length, index), seed);
  let step = play.next();
  try {
    while (step.done !== true) {
      const name = seats[game.referee.toAct()];
      step = play.next(
        bot && name === BOT ? await bot.choose(game, seed, step.value) : decide(game, LEVELS[name], seed, step.value),
      );
    }
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw new InputError(`The bot failed in game ${index + 1}, at action ${Number(step.value) + 1}. ${error.message}`);
  }
  keepRecord(run, index, step.value);
  return outcomeOf(game, index, step.value);
}

/** In a helper process: plays the share that it is sent, and sends back each outcome, or the message of a fault. */
export function help(): void {
  const send = (message: Outcome | string): Promise<unknown> => new Promise((done) => process.send?.(message, done));
  process.once('message', async ({ run, first, step }: Share) => {
    try {
      for (let index = first; index < run.games && process.connected; index += step)
        await send(await playGame(run, index, null));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await send(error.message);
    }
    if (process.connected) process.disconnect();
  });
}

async function shareOut(run: Run, from: number, take: (outcome: Outcome) => void): Promise<void> {
  const step = Math.min(run.cores, run.games - from);
  const helpers = range(step).map(() => fork(process.argv[1], [HELPER], { cwd: STARTED_IN }));
  const finished = helpers.map(
    (helper, i) =>
      new Promise<void>((done, fail) => {
        helper.on('message', (message: Outcome | string) =>
          typeof message === 'string' ? fail(new InputError(message)) : take(message),
        );
        helper.on('error', fail);
        helper.on('close', (status, signal) =>
          status === 0 ? done() : fail(new InputError(`A helper process ended early (${signal ?? status}).`)),
        );
        helper.send({ run: { ...run, records: run.records && resolve(run.records) }, first: from + i, step });
      }),
  );
  await Promise.all(finished).finally(() => helpers.forEach((helper) => helper.kill()));
}

export async function playRun(run: Run, progress: (done: number) => void): Promise<Summary> {
  const { records } = run;
  if (records !== undefined) onDisk(records, () => mkdirSync(records, { recursive: true }));
  const totals = new Totals(run.seats.length);
  const take = (outcome: Outcome): void => {
    totals.add(outcome);
    progress(totals.games);
  };
  const bot = run.bot === undefined ? null : new Bot(run.bot, run.botSeconds);
  const start = performance.now();
  const isWorthSharing = (): boolean => {
    const spent = performance.now() - start;
    const toCome = (spent / totals.games) * (run.games - totals.games);
    return !bot && run.cores > 1 && spent > HEAD_START_MILLISECONDS && toCome > HEAD_START_MILLISECONDS * 4;
  };
  try {
    do take(await playGame(run, totals.games, bot));
    while (totals.games < run.games && !isWorthSharing());
    if (totals.games < run.games) await shareOut(run, totals.games, take);
  } finally {
    await bot?.dismiss();
  }
  return totals.summary();
}
