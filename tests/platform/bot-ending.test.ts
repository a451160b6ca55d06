// A bot ends with its run, however that ends, and so does all that the bot has started.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratch } from '../support/c.ts';
import { bundledIn } from './bundled.ts';

const SIM = [bundledIn(scratch()), ...'sim horror-vacui --seats bot,random --games 1'.split(' ')];
const PLAY = 'while read -r line; do echo random; done';
/** Deaf to SIGTERM and to the end of its input, with a like child. Either, if it survives, says so. */
const stubborn = (play) => `trap '' TERM; (sleep 20; echo survived >&2) & ${play}; wait`;

/** All of a bot's processes share the run's standard error, so `messages` is whole only once they have all gone. */
function start(bot, ...flags) {
  const run = spawn(process.execPath, [...SIM, '--bot', bot, ...flags], { detached: true });
  return { run, messages: text(run.stderr), exit: once(run, 'exit') };
}

test.concurrent.each([
  ['an illegal answer', 'echo dance', /^The bot failed.*not an action.*\n$/],
  ['silence', ':', /^The bot failed.*no answer in 1 s.*\n$/],
])('a stubborn bot is ended after %s', async (_, play, message) => {
  const { messages, exit } = start(stubborn(play), '--bot-seconds', '1');
  expect([await exit, await messages]).toEqual([[1, null], expect.stringMatching(message)]);
});

test.concurrent(
  'a bot may finish after the last game, and its children are ended though nobody reads the result',
  async () => {
    const { run, messages, exit } = start(stubborn(`${PLAY}; echo finished >&2; exit`));
    run.stdout.destroy();
    expect([await exit, await messages]).toEqual([[0, null], 'finished\n']);
  },
);

test.concurrent.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'])('a stubborn bot is ended after %s', async (signal) => {
  const { run, messages, exit } = start(stubborn('read -r line; echo asked >&2'));
  await once(run.stderr, 'readable');
  // To the whole process group, as a terminal sends it.
  process.kill(-run.pid, signal);
  expect([await exit, await messages]).toEqual([[null, signal], 'asked\n']);
});

const canLeaveGroup = spawnSync('sh', ['-c', 'command -v pkill && command -v timeout']).status === 0;

test.runIf(canLeaveGroup).concurrent('a child in a process group of its own gets SIGTERM too', async () => {
  const child = `trap 'echo warned >&2; exit' TERM; sleep 20 & ${PLAY}; wait`;
  const { messages } = start(`timeout 30 sh -c "${child}"; :`);
  expect(await messages).toMatch(/^(warned\n)+$/);
});
