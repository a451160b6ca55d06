// The save format: what loads, what is refused, and what is carried along.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/core/games/list.ts';
import { keptKeys } from '../../src/core/shell/archive/kept.ts';
import { fetchMatch, spareMatch } from '../../src/core/shell/archive/matches.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { clearContents } from '../../src/core/shell/saves/contents.ts';
import { readSave } from '../../src/platform/node/saves.ts';
import { FIRST_SIX } from '../support/games.ts';
import { position } from '../support/records.ts';
import {
  dropGoing,
  goingAt,
  load,
  profileBytes,
  saveOf,
  saveWithEveryGame,
  seal,
  sections,
  shelve,
} from '../support/saves.ts';

const [GAME] = GAMES;
const older = saveWithEveryGame(6, 7);
const latest = saveWithEveryGame(9, 8);
const counts = () =>
  FIRST_SIX.map(({ referee }) => (fetchMatch(referee, FREE.slot, 0, spareMatch) ? spareMatch.count : 'none'));
const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}`);
const holds = (bytes, pairs) => Buffer.from(bytes).includes(sections(pairs));

function expectOlderLoads(spoiled) {
  for (const slots of [
    [older, spoiled],
    [spoiled, older],
  ]) {
    if (!/damaged.*last good one/.test(load(...slots)) || counts().some((count) => count !== 6))
      expect.fail(`the older save did not load beside ${Buffer.from(spoiled).toString('hex')}`);
  }
}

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
  for (let at = 0; at < latest.length; at++) expectOlderLoads(latest.with(at, latest[at] ^ [1, 0x80, 0xff][at % 3]));
});

test('a right checksum over a section that runs past the end is damage', () => {
  expectOlderLoads(seal(latest.subarray(0, -1), 8));
});

describe('what a later release wrote', () => {
  const NEW = [
    ['setting/subtitles', Buffer.of(1)],
    ['setting/animation', Buffer.of(9)],
    ['horror-vacui/option/edition', 'revised'],
    ['horror-vacui/option/size', '6'],
    ['horror-vacui/seat/1', 'grandmaster'],
    ['horror-vacui/results/grandmaster', Buffer.of(3, 1, 8)],
    ['chess/match', [['actions', 'e4']]],
    ['players', [['name', 'Zoë']]],
  ];

  test('is carried along, however often it is saved', () => {
    let save = saveOf([['setting/music', Buffer.of(1)], ...NEW]);
    for (let round = 0; round < 3; round++) {
      expect([load(save), household.settings[Setting.Music], household.settings[Setting.Speed]]).toEqual(['', 1, 1]);
      save = profileBytes();
      expect(holds(save, NEW)).toBe(true);
    }
  });

  test('gives way to a value that the player sets', () => {
    load(saveOf(NEW));
    household.settings[Setting.Speed] = 2;
    load(profileBytes());
    expect(household.settings[Setting.Speed]).toBe(2);
    expect(keptKeys()).toEqual(NEW.map(([key]) => key).filter((key) => key !== 'setting/animation'));
  });

  test('stays with its match, whose options go by key and may be left out', () => {
    const fields = [
      ['option/size', '5'],
      ['coach', 'notes'],
      ['option/players', '3'],
    ];
    load(saveOf([['storm-clouds/match', fields]]));
    expect(readSave(profileBytes(), 'save').games['storm-clouds'].match).toBe(
      'storm-clouds players=3 edges=wall size=5\n',
    );
    expect(holds(profileBytes(), [['coach', 'notes']])).toBe(true);
  });
});

describe.each([
  ['an illegal move', [['actions', Buffer.of(1)]]],
  ['an unknown action', [['actions', Buffer.of(63)]]],
  ['other rules', [['revision', Buffer.of(2)]]],
  ['an unknown option', [['option/edition', 'revised']]],
  ['an unknown value', [['option/size', '6']]],
  ['an unknown player', [['seat/1', 'grandmaster']]],
])('a match with %s', (_, fields) => {
  test.each([
    ['match', 'aside'],
    ['ended', 'stale'],
  ])('loses only itself, with one message, and its bytes are kept: %s', (key, aside) => {
    const save = seal(Buffer.concat([latest, sections([[`horror-vacui/${key}`, fields]])]));
    const spoiled = seal(Buffer.concat([save.subarray(0, 24), save.subarray(latest.length), latest.subarray(24)]));
    expect(load(spoiled)).toMatch(/cannot play a saved game of Horror Vacui/);
    expect(counts()).toEqual(FIRST_SIX.map(() => 9));
    const again = profileBytes();
    expect(holds(again, [[`horror-vacui/${aside}`, fields]])).toBe(true);
    expect([load(again), readSave(again, 'save').games['horror-vacui'].setAside]).toEqual(['', 1]);
  });
});

test('a match that was set aside comes back in a release that can play it, once the shelf is free', () => {
  clearContents();
  shelve(GAME, [0], [0]);
  const aside = ['horror-vacui/aside', [['actions', Buffer.of(64, 1)]]];
  load(seal(Buffer.concat([profileBytes(), sections([aside])])));
  expect(counts()[0]).toBe(1);
  dropGoing(0);
  expect(readSave(profileBytes(), 'save').games['horror-vacui']).toMatchObject({
    match: 'horror-vacui size=4\ndraw hot\nplace a1\n',
    setAside: 0,
  });
});

describe.each(['v1', 'v2'])('the fixtures of %s', (version) => {
  const expected = JSON.parse(String(fixture('v1/expected.json')));
  const asSaved = (bytes) => [bytes, (load(bytes), profileBytes())];

  test.each(Object.keys(expected).slice(0, version === 'v1' ? 6 : 1))(
    '%s opens whole, and again once it is saved',
    (name) => {
      for (const bytes of asSaved(fixture(`${version}/${name}`))) {
        const { games } = readSave(bytes, name);
        for (const [id, { position: reached, ...game }] of Object.entries<Record<string, object>>(expected[name])) {
          expect(games[id]).toMatchObject(game);
          if (game.match) expect(position(games[id].match)).toMatchObject(reached);
        }
      }
    },
  );

  test('every field of the profile opens, and again once it is saved', () => {
    for (const bytes of asSaved(fixture(`${version}/profile.bin`))) {
      expect(load(bytes)).toBe('');
      const shelves = FIRST_SIX.map(({ referee }, i) => {
        const { setup, tutored, played, won, best } = household.shelves[i];
        const match = goingAt(i);
        const { seed, helped, count } = match;
        const actions = crc32(match.actions.slice(0, count).join());
        // These saves know no editions or lengths. Their matches have the defaults, and their set-ups what is on offer.
        const choices = setup.choices.map((choice, option) => {
          const { offered } = referee.options[option] ?? {};
          if (offered !== undefined) expect([match.setup.choices[option], choice]).toEqual([0, offered]);
          return offered === undefined ? choice : 0;
        });
        // Nor do they know head starts, or the master.
        const [options, ...results] = [choices, played, won, best].map((all) => {
          expect(Math.max(...all.subarray(4))).toBe(0);
          return all.subarray(0, 4);
        });
        return [
          referee.id,
          {
            ...setup,
            choices: options,
            tutored,
            played: results[0],
            won: results[1],
            best: results[2],
            seed,
            helped: helped !== 0,
            count,
            actions,
          },
        ];
      });
      const plain = (_, value) => (ArrayBuffer.isView(value) ? (value as Int32Array).join(' ') : value);
      const loaded = {
        settings: household.settings.slice(0, 6),
        records: household.records,
        ...Object.fromEntries(shelves),
      };
      expect(JSON.parse(JSON.stringify(loaded, plain))).toMatchObject(JSON.parse(String(fixture('v1/profile.json'))));
    }
  });
});

test('the finished games of version 2 open', () => {
  const { games } = readSave(fixture('v2/finished.bin'), 'save');
  const records = JSON.parse(String(fixture('v2/finished.json')));
  expect(Object.keys(records)).toHaveLength(6);
  for (const [id, record] of Object.entries(records)) expect(games[id].finished).toBe(record);
});

test('one action of a version 1 save that the rules refuse loses only its match', () => {
  const bytes = Buffer.from(fixture('v1/profile.bin'));
  // The last byte is the end of the last game's last action.
  bytes[bytes.length - 1] = 127;
  expect(load(seal(bytes, 1, 1))).toMatch(/cannot play a saved game of Sword and Planet/);
  expect([counts().slice(0, 2), counts()[5], household.shelves[5].played[1]]).toEqual([[85, 121], 'none', 205]);
});
