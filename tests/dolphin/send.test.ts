// `make send` through the real wiiload, to a listener on this machine that stands in for the Homebrew Channel.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';

/** wiiload knows no other. */
const PORT = 4299;
const FILES = ['boot.dol', 'icon.png', 'meta.xml'];

function expectApp(zip, folder) {
  const files = unzipSync(zip);
  expect(Object.keys(files)).toEqual(FILES.map((name) => `${folder}/${name}`));
  for (const name of FILES)
    expect(readFileSync(`dist/apps/horror-vacui/${name}`).equals(files[`${folder}/${name}`]), name).toBe(true);
}

test('make send gives the Channel a zip with the app in its one folder', async (context) => {
  const server = createServer().listen(PORT, '127.0.0.1');
  context.onTestFinished(() => void server.close());
  await once(server, 'listening');
  const [sent] = await Promise.all([
    once(server, 'connection').then(([socket]) => buffer(socket)),
    promisify(execFile)('make', ['send', 'WIILOAD=tcp:127.0.0.1']),
  ]);
  // The header ends with the length sent, and the length before wiiload's own packing, which a zip is spared.
  expect([sent.toString('latin1', 0, 4), sent.readUInt32BE(12)]).toEqual(['HAXX', 0]);
  expectApp(sent.subarray(16, 16 + sent.readUInt32BE(8)), 'horror-vacui');
});

test('the other zip unpacks at the top of a card', () => {
  expectApp(readFileSync('dist/horror-vacui-wii.zip'), 'apps/horror-vacui');
});
