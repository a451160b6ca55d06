// Saves made to order.
import { crc32 } from 'node:zlib';
import { GAMES } from '../../src/core/games/list.ts';
import { slotBytes } from '../../src/core/index.ts';
import { takeLine } from '../../src/core/machine/line.ts';
import { Level } from '../../src/core/search/task.ts';
import { dropMatch, fetchMatch, keepMatch, ownerOf, spareMatch } from '../../src/core/shell/archive/matches.ts';
import { outgoing } from '../../src/core/shell/archive/space.ts';
import { household } from '../../src/core/shell/household/household.ts';
import { Setting } from '../../src/core/shell/household/settings.ts';
import { PERSON } from '../../src/core/shell/household/setup.ts';
import { stow } from '../../src/core/shell/occasions/current.ts';
import { FREE } from '../../src/core/shell/occasions/free.ts';
import { nthInProgress } from '../../src/core/shell/occasions/list.ts';
import { clearContents, writeContents } from '../../src/core/shell/saves/contents.ts';
import { loadSaves, sayLoadingNews } from '../../src/core/shell/saves/loading.ts';
import { beginMatch, newMatch } from '../../src/core/shell/session/match.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { FIRST_SIX } from './games.ts';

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

/** Gives a game's shelf a free game in progress. Seats that are not given are as a set-up offers them. */
export function shelve(game, choices, actions, seed = 1, players = [], tags = []) {
  const match = newMatch();
  const { setup } = household.shelves[GAMES.indexOf(game)];
  setup.choices.set(choices);
  beginMatch(match, setup, seed);
  match.setup.players.set(players);
  match.setup.tags.set(tags);
  match.actions.set(actions);
  match.count = actions.length;
  keepMatch(game.referee, FREE.slot, match);
  return match;
}

/** The match that a game's Continue offers first, by the game's place in the list; or else a blank one. */
export function goingAt(game: number) {
  const match = newMatch();
  stow();
  const occasion = nthInProgress(game, 0);
  if (occasion) fetchMatch(GAMES[game].referee, occasion.slot, ownerOf(spareMatch.setup), match);
  return { ...match, occasion };
}

export const dropGoing = (game: number) => dropMatch(GAMES[game].referee, FREE.slot, 0);

export const PEOPLE = Array(6).fill(PERSON);

export function saveWithEveryGame(count, sequence = 1) {
  clearContents();
  const choices = new Int32Array(4);
  for (const game of FIRST_SIX) shelve(game, choices, randomGame(game, choices, 3).slice(0, count));
  return profileBytes(sequence);
}

/** Leaves `files` as a card whose only change from new is the fastest animation. */
export function fastCard(files = new Map()) {
  clearContents();
  household.settings[Setting.Speed] = 3;
  files.clear();
  return files.set('save-a.bin', profileBytes());
}
