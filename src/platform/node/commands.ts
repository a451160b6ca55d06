// The command line: play, replay, save, sim and challenges.
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { GAMES } from '../../core/games/list.ts';
import { NONE } from '../../core/machine/numbers.ts';
import { HEAD_START } from '../../core/rules/head-starts.ts';
import { NotationError, optionsText, recordOf } from '../../core/rules/reading.ts';
import { Level } from '../../core/search/task.ts';
import { hintOf } from './advice.ts';
import { InputError } from './files.ts';
import { positionOf, positionText } from './position.ts';
import { withProgress } from './progress.ts';
import { gameNamed, replayFile } from './records.ts';
import { reportOf, reportText } from './report.ts';
import { ALL_CORES, BOT, help, HELPER, playRun, type Run } from './runs.ts';
import { readSaveFile, saveText } from './saves.ts';
import { serve, USUAL_PORT } from './serve.ts';
import { choicesFor, LEVELS } from './simulation.ts';
import type { Summary } from './totals.ts';

const SEAT_WORDS = [...Object.keys(LEVELS), BOT];

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function levelNames(text: string): string[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  if (names.every((name) => SEAT_WORDS.includes(name))) return names;
  throw new InvalidArgumentError(`Each seat is one of ${SEAT_WORDS.join(', ')}.`);
}

function headingOf(files: string[], i: number): string {
  return files.length > 1 ? `${i > 0 ? '\n' : ''}${files[i]}: ` : '';
}

function levelName(text: string): Level {
  if (Object.hasOwn(LEVELS, text.toLowerCase())) return LEVELS[text.toLowerCase()];
  throw new InvalidArgumentError(`The level is one of ${Object.keys(LEVELS).join(', ')}.`);
}

async function replay(
  files: string[],
  { json, hint, level, analyse }: { json?: boolean; hint?: boolean; level?: Level; analyse?: boolean },
): Promise<void> {
  if (level !== undefined && !hint) throw new InputError('--level says who gives the hint, so it needs --hint.');
  for (const [i, file] of files.entries()) {
    const actions: number[] = [];
    const { game, choices } = replayFile(file, analyse ? actions : undefined);
    const position = { ...positionOf(game), ...(hint && hintOf(game, level ?? Level.Master)) };
    const analysis = analyse ? await withProgress((show) => reportOf(game, choices, actions, show)) : undefined;
    if (json) console.log(JSON.stringify({ ...position, analysis }));
    else
      console.log(
        headingOf(files, i) + positionText(game, position) + (analysis ? `\n${reportText(game, analysis)}` : ''),
      );
  }
}

function save(files: string[], { json }: { json?: boolean }): void {
  files.forEach((file, i) => {
    const contents = readSaveFile(file);
    console.log(json ? JSON.stringify(contents) : headingOf(files, i) + saveText(contents));
  });
}

function challenges({ json }: { json?: boolean }): void {
  for (const { referee, sideNames, challenges: all } of GAMES) {
    for (const { name, story, seat, target, choices, solution, start } of all) {
      const fields = {
        game: referee.id,
        name,
        seat,
        target: target === NONE ? null : target,
        solution: recordOf(referee, choices, solution),
        start,
        story,
      };
      const goal = target === NONE ? `win as ${sideNames[seat]}` : `score ${target}`;
      console.log(json ? JSON.stringify(fields) : `${referee.id}: ${name} (${goal})`);
    }
  }
}

function summaryText(
  { games, ties, meanActions, wins, meanScores, seatWins, endings }: Summary,
  seats: string[],
): string {
  const row = (...cells: string[]): string =>
    cells.map((cell, i) => (i === 0 ? cell.padEnd(7) : cell.padStart(11))).join('');
  return [
    `${games} games, ${ties} tied, ${meanActions.toFixed(1)} actions on average`,
    row('player', 'wins', 'share', 'mean score'),
    ...seats.map((name, i) =>
      row(name, `${wins[i]}`, `${((100 * wins[i]) / games).toFixed(1)}%`, meanScores[i].toFixed(2)),
    ),
    `Wins by seat: ${seatWins.join(', ')}`,
    `Endings: ${Object.entries(endings)
      .map((entry) => entry.join(' '))
      .join(', ')}`,
  ].join('\n');
}

async function sim(
  id: string,
  words: string[],
  options: Omit<Run, 'id' | 'choices'> & { json?: boolean },
): Promise<void> {
  const { seats, games, bot, json } = options;
  const { referee } = gameNamed(id);
  const choices = choicesFor(
    referee,
    words.map((word) => word.toLowerCase()),
    seats.length,
  );
  if (seats.includes(BOT) && !bot?.trim())
    throw new InputError("A seat is a bot, so give its program: --bot 'COMMAND'.");
  if (!seats.includes(BOT) && bot !== undefined) throw new InputError('--bot needs a seat, as in --seats bot,hard.');
  const run = { ...options, id: referee.id, choices: [...choices] };
  const summary = await withProgress((show) => playRun(run, (done) => show(`${done} of ${games} games`)));
  console.log(json ? JSON.stringify(summary) : summaryText(summary, seats));
}

function gamesHelp(): string {
  const lines = GAMES.map(({ referee }) => `  ${referee.id} ${optionsText(referee).join(' ')}`);
  return `\nGames and their options (the first value is the default):\n${lines.join('\n')}\nAll take ${HEAD_START}=STEP,STEP…, with a step from 0 for each seat.`;
}

function programFor(site: string): Command {
  // Commander would exit straight after its help, before a failed write is reported.
  const program = new Command('horror-vacui')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  program
    .command('play')
    .description('serve the game to a browser on this machine')
    .option('--port <number>', `the port (default: ${USUAL_PORT}, or any that is free)`, wholeNumber(0, 65535))
    .action(async ({ port }: { port?: number }) =>
      console.log(`Open ${await serve(site, port)} to play. Ctrl+C stops the server.`),
    );
  program
    .command('replay')
    .description('play game records through the rules, and print the position that each reaches')
    .argument('<file...>', 'a record: a header line, then one action a line ("-" reads standard input)')
    .option('--json', 'print one line of JSON for each file')
    .option('--hint', 'add the action that the master would take, and why')
    .option('--level <level>', 'take the hint from another CPU level', levelName)
    .option('--analyse', "add each side's chances through the game, the costliest decisions, and luck against play")
    .addHelpText('after', gamesHelp)
    .action(replay);
  program
    .command('save')
    .description('show what save files hold')
    .argument('<file...>', 'a save, such as save-a.bin ("-" reads standard input)')
    .option('--json', 'print one line of JSON for each file')
    .action(save);
  program
    .command('sim')
    .description('play CPUs against each other, rotating them through the seats')
    .argument('<game>', "a game's id")
    .argument('[key=value...]', "the game's options")
    .option('--seats <levels>', `one of ${SEAT_WORDS.join(', ')} for each player`, levelNames, ['normal', 'normal'])
    .option('--games <number>', 'how many games to play', wholeNumber(1, 1e9), 100)
    .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--records <folder>', "write each game's record there")
    .option('--bot <command>', 'the program that plays the bot seats: a line of JSON in, and an action out')
    .option('--bot-seconds <number>', 'how long to wait for each of its answers', wholeNumber(1, 86400), 60)
    .option('--cores <number>', 'how many processor cores to use', wholeNumber(1, 1024), ALL_CORES)
    .option('--json', 'print the results as JSON')
    .addHelpText('after', gamesHelp)
    .action(sim);
  program
    .command('challenges')
    .description('list the puzzles and scenarios')
    .option('--json', 'print one line of JSON for each, with a record that solves it')
    .action(challenges);
  program.command(HELPER, { hidden: true }).action(help);
  return program;
}

/** Runs the command that was typed, and returns its exit status. */
async function statusOf(program: Command): Promise<number> {
  // With no command it plays. Commander's own default would take a mistyped command for an argument.
  const words = process.argv.slice(2);
  if (words.length === 0 || words[0].startsWith('--port')) words.unshift('play');
  try {
    await program.parseAsync(words, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof InputError || error instanceof NotationError)) throw error;
    console.error(error.message);
    return 1;
  }
}

/** `site` is the folder of the built page. */
export async function runCommand(site: string): Promise<void> {
  const status = statusOf(programFor(site));
  process.stdout.on('error', async ({ code }: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop listening. That is no failure, and must not hide one.
    if (code === 'EPIPE') process.exit(await status);
    console.error(`Cannot write the output (${code}).`);
    process.exit(1);
  });
  // There is nowhere to report a message that could not be written.
  process.stderr.on('error', () => {});
  process.exitCode = await status;
}
