import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { beforeEach, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { hasEnded, quit, slotBytes } from '../../src/core/index.ts';
import { sayLine, takeLine } from '../../src/core/machine/line.ts';
import { seal } from '../../src/core/shell/saves/envelope.ts';
import { profile, resetProfile } from '../../src/core/shell/saves/profile.ts';
import { loadSaves } from '../../src/core/shell/saves/storage.ts';
import { toastText } from '../../src/core/shell/toast.ts';
import { NodeRig } from '../../tools/node-rig.ts';
import { Robot } from '../../tools/robot.ts';
import { profileBytes, saveWithEveryGame, shelve } from '../support/saves.js';

const [GAME] = GAMES;
const older = saveWithEveryGame(6, 7);
const latest = saveWithEveryGame(9, 8);
const counts = () => profile.shelves.map(({ match }) => (match.inProgress ? match.count : 'none'));
const toast = () => (sayLine(toastText), takeLine());
let rig;

function load(first, second) {
  [first, second].forEach((bytes, slot) => bytes && slotBytes(slot).set(bytes));
  return loadSaves(true, first?.length ?? -1, second?.length ?? -1);
}

function expectOlderLoads(spoiled) {
  for (const slots of [
    [older, spoiled],
    [spoiled, older],
  ]) {
    expect(load(...slots)).toMatch(/damaged.*last good one/);
    expect(counts()).toEqual(GAMES.map(() => 6));
  }
}

beforeEach(() => {
  rig = new NodeRig();
  rig.drawEvery = 50;
});

test('the later save loads, from either slot, even when the sequence wraps', () => {
  for (const slots of [
    [older, latest],
    [latest, older],
    [saveWithEveryGame(6, 0x7fffffff), saveWithEveryGame(9, -0x80000000)],
  ]) {
    expect([load(...slots), counts()[0]]).toEqual(['', 9]);
  }
});

test('a write cut at any byte leaves the previous save', () => {
  const overwritten = saveWithEveryGame(11, 6);
  for (let cut = 0; cut < latest.length; cut++) {
    expectOlderLoads(latest.subarray(0, cut));
    if (cut > 11) expectOlderLoads(Uint8Array.from(overwritten, (byte, i) => (i < cut ? latest[i] : byte)));
  }
});

test('any flipped byte leaves the previous save', () => {
  for (let at = 0; at < latest.length; at++) {
    for (const bits of [1, 0x80, 0xff]) expectOlderLoads(latest.map((byte, i) => (i === at ? byte ^ bits : byte)));
  }
});

test.each([
  ['a setting', () => (profile.settings[0] = 6)],
  ['an option', () => (profile.shelves[0].setup.choices[0] = 2)],
  ['a player', () => (profile.shelves[0].setup.players[1] = 4)],
  ['more wins than games', () => (profile.shelves[0].won[0] = 1)],
  ['an illegal move', () => shelve(GAME, [0], [1])],
  ['an unknown action', () => shelve(GAME, [0], [0x3fffffff])],
])('a right checksum over %s that is impossible is refused', (_, spoil) => {
  resetProfile();
  spoil();
  expectOlderLoads(profileBytes(8));
});

test('a damaged save is set aside, and not reported twice', async () => {
  const damaged = latest.subarray(0, 40);
  rig.files.set('save-a.bin', older).set('save-b.bin', damaged);
  await rig.boot().wait(3);
  expect([(await rig.look()).screen, rig.files.get('damaged-save-b.bin'), rig.files.get('save-a.bin')]).toEqual([
    'dialog',
    damaged,
    older,
  ]);
  expect([(await rig.boot().look()).screen, counts()[0]]).toEqual(['title', 6]);
});

test('two damaged saves are both set aside', async () => {
  rig.files.set('save-a.bin', Uint8Array.of(1)).set('save-b.bin', Uint8Array.of(2));
  await rig.boot().wait(130);
  expect(['a', 'b'].map((slot) => rig.files.get(`damaged-save-${slot}.bin`)[0])).toEqual([1, 2]);
  expect((await rig.boot().look()).screen).toBe('title');
});

describe.each([
  [
    'a later format',
    () => {
      const bytes = Buffer.from(latest);
      bytes.writeUInt32BE(2, 4);
      bytes.writeUInt32BE(crc32(bytes.subarray(0, 20)), 20);
      return bytes;
    },
  ],
  [
    'a game that we lack',
    () => {
      const bytes = Buffer.concat([latest, Buffer.from('\x05chess\x00\x00')]);
      seal(bytes, bytes.length, 8);
      return bytes;
    },
  ],
])('a save with %s', (_, make) => {
  test('is left untouched, with a message', async () => {
    expect(load(older, make())).toMatch(/newer version/);
    const before = new Map(rig.files.set('save-a.bin', older).set('save-b.bin', make()));
    const robot = new Robot(rig.boot());
    await robot.confirm();
    await robot.newGame(GAME);
    await robot.play(GAME);
    expect(rig.files).toEqual(before);
  });
});

test('saves alternate between the slots as play goes', async () => {
  const robot = new Robot(rig.boot());
  await robot.newGame(GAME);
  await robot.play(GAME, ({ count }) => count > 20);
  const sequences = ['save-a.bin', 'save-b.bin'].map((name) => Buffer.from(rig.files.get(name)).readInt32BE(8));
  expect(Math.abs(sequences[0] - sequences[1])).toBe(1);
  expect(sequences[0]).toBeGreaterThan(4);
});

test('with no card there is a message, and play goes on', async () => {
  const robot = new Robot(rig.boot(1, false));
  expect(toast()).toMatch(/nothing will be saved/);
  await robot.newGame(GAME);
  await robot.play(GAME);
  expect([(await rig.look()).screen, rig.files.size]).toEqual(['results', 0]);
});

test('a full or locked card gives a message, is tried again, and does not hold up quitting', async () => {
  const robot = new Robot(rig.boot());
  rig.cardWorks = false;
  await robot.newGame(GAME);
  expect(toast()).toMatch(/full, locked or missing/);
  await robot.play(GAME, ({ count }) => count > 8);
  rig.cardWorks = true;
  await rig.wait(601);
  expect([...rig.files.keys()]).toEqual(['save-a.bin']);
  rig.cardWorks = false;
  await robot.confirm();
  quit();
  await rig.wait(1);
  expect(hasEnded()).toBe(true);
});

test('the fixture of version 1 opens whole', () => {
  const fixture = readFileSync('tests/fixtures/saves/v1/profile.bin');
  expect(load(fixture)).toBe('');
  const shelves = GAMES.map(({ rules }, i) => {
    const { setup, tutored, played, won, best, match } = profile.shelves[i];
    const { seed, helped, count } = match;
    const actions = crc32(match.actions.slice(0, count).join());
    return [
      rules.id,
      { choices: setup.choices, players: setup.players, tutored, played, won, best, seed, helped, count, actions },
    ];
  });
  const plain = (_, value) => (ArrayBuffer.isView(value) ? value.join(' ') : value);
  const loaded = JSON.parse(
    JSON.stringify({ settings: profile.settings, records: profile.records, ...Object.fromEntries(shelves) }, plain),
  );
  expect(loaded).toMatchObject(JSON.parse(readFileSync('tests/fixtures/saves/v1/profile.json', 'utf8')));
});
