// Saves made to order.
import { crc32 } from 'node:zlib';
import { GAMES } from '../../src/core/games/list.ts';
import { slotBytes } from '../../src/core/index.ts';
import { takeLine } from '../../src/core/machine/line.ts';
import { Level } from '../../src/core/search/task.ts';
import { writeContents } from '../../src/core/shell/saves/contents.ts';
import { loadSaves, sayLoadingNews } from '../../src/core/shell/saves/loading.ts';
import { profile, resetProfile, Setting } from '../../src/core/shell/saves/profile.ts';
import { outgoing } from '../../src/core/shell/saves/space.ts';
import { beginMatch } from '../../src/core/shell/table/match.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';

/** Writes the header as docs/saves.md has it, without the core's help. */
export function seal(bytes, sequence = 1, version = 2) {
  const file = Buffer.from(bytes);
  file.write('HVAC');
  [version, sequence, file.length - 24, crc32(file.subarray(24)) | 0].forEach((word, i) =>
    file.writeInt32BE(word, 4 + i * 4),
  );
  file.writeUInt32BE(crc32(file.subarray(0, 20)), 20);
  return new Uint8Array(file);
}

export function profileBytes(sequence = 1) {
  return seal(outgoing.subarray(0, writeContents()), sequence);
}

/** Loads the two saves, and gives what the player would be told. */
export function load(first?, second?) {
  [first, second].forEach((bytes, slot) => bytes && slotBytes(slot).set(bytes));
  loadSaves(first?.length ?? -1, second?.length ?? -1);
  sayLoadingNews();
  return takeLine();
}

/** A value is text, bytes, or more sections as `[key, value]` pairs. */
export function sections(pairs) {
  return Buffer.concat(
    pairs.map(([key, value]) => {
      const bytes = Array.isArray(value) ? sections(value) : Buffer.from(value);
      const length = Buffer.alloc(3);
      length.writeUIntBE(bytes.length, 0, 3);
      return Buffer.concat([Buffer.of(key.length), Buffer.from(key), length, bytes]);
    }),
  );
}

export const saveOf = (pairs, sequence = 1) => seal(Buffer.concat([Buffer.alloc(24), sections(pairs)]), sequence);

export function randomGame(game, choices, seed) {
  return playOut(game.referee, choices, Array(6).fill(cpuPlayer(game, Level.Random)), seed);
}

/** Gives a game's shelf a match in progress. */
export function shelve(game, choices, actions, seed = 1) {
  const { match, setup } = profile.shelves[GAMES.indexOf(game)];
  setup.choices.set(choices);
  beginMatch(match, setup, seed);
  match.actions.set(actions);
  match.count = actions.length;
  return match;
}

export function saveWithEveryGame(count, sequence = 1) {
  resetProfile();
  const choices = new Int32Array(4);
  for (const game of GAMES) shelve(game, choices, randomGame(game, choices, 3).slice(0, count));
  return profileBytes(sequence);
}

/** Leaves `files` as a card whose only change from new is the fastest animation. */
export function fastCard(files = new Map()) {
  resetProfile();
  profile.settings[Setting.Speed] = 3;
  files.clear();
  return files.set('save-a.bin', profileBytes());
}
