// Saves made to order.
import { GAMES } from '../../src/core/games/list.ts';
import { Level } from '../../src/core/search/task.ts';
import { LARGEST_SAVE, writeContents } from '../../src/core/shell/saves/contents.ts';
import { seal } from '../../src/core/shell/saves/envelope.ts';
import { profile, resetProfile, Setting } from '../../src/core/shell/saves/profile.ts';
import { beginMatch } from '../../src/core/shell/table/match.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';

export function profileBytes(sequence = 1) {
  const bytes = new Uint8Array(LARGEST_SAVE);
  const end = writeContents(bytes);
  seal(bytes, end, sequence);
  return bytes.slice(0, end);
}

export function randomGame(game, choices, seed) {
  return playOut(game.rules, choices, Array(6).fill(cpuPlayer(game, Level.Random)), seed);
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
