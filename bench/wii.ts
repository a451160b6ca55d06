// Frame times in Dolphin, from the last `make test-dolphin`; and thinking times, which are counted in frames.
import { existsSync, readFileSync } from 'node:fs';
import { GAMES } from '../src/core/games/list.ts';
import type { Game } from '../src/core/kit/game.ts';
import { NONE } from '../src/core/machine/numbers.ts';
import { Level } from '../src/core/search/task.ts';
import { playOut } from '../src/platform/node/simulation.ts';
import type { Timing } from '../tools/dolphin/rig.ts';
import { atMost, heading, row, skipped } from './table.ts';

const SEEDS = 4;
const LONGEST = 'dist/dolphin/longest.json';

/** What is timed in the two large games: the actions of a seat between those that `starts` accepts. */
const SPANS: Record<string, { name: string; limit: number; starts: (verb: string, newSeat: boolean) => boolean }> = {
  apocalypse: { name: 'turn', limit: 3, starts: (_, newSeat) => newSeat },
  'sword-and-planet': { name: 'card', limit: 1, starts: (verb) => !/^(march|attack|halt)$/.test(verb) },
};
const MOVE = { name: 'move', limit: 1.5, starts: (): boolean => true };

/** The CPU does one slice a frame, so its time on the Wii is known from any machine, as long as no frame is dropped. */
function longestThought(game: Game, choices: Int32Array, seed: number): number {
  const { referee } = game;
  const { starts } = SPANS[referee.id] ?? MOVE;
  let [longest, frames, seat] = [0, 0, NONE];
  const hard = (gameSeed: number, count: number): number => {
    let slices = 1;
    game.beginThinking(Level.Hard, gameSeed, count, null);
    while (game.think() === NONE) slices++;
    const action = game.think();
    frames = (starts(referee.forms[action & 63].verb, referee.turn() !== seat) ? 0 : frames) + slices;
    seat = referee.turn();
    longest = Math.max(longest, frames);
    return action;
  };
  playOut(referee, choices, Array(6).fill(hard), seed);
  return longest / 60;
}

export function wii(): void {
  heading('On the Wii');
  if (existsSync(LONGEST)) {
    const timing = JSON.parse(readFileSync(LONGEST, 'utf8')) as Timing;
    row('Continue, undo and saves at 61,000 actions: worst frame, ms', timing.worstFrame / 1000, atMost(12));
    row('the frame buffer to a drawn texture, ms', timing.upload / 1000);
  } else skipped('the longest game', 'run `make test-dolphin` first');
  for (const game of GAMES) {
    const { id, options } = game.referee;
    const files = ['D-pad', 'pointer'].map((way) => `dist/dolphin/${id}-${way}.json`);
    if (files.every(existsSync)) {
      const timings = files.map((file) => JSON.parse(readFileSync(file, 'utf8')) as Timing);
      const worst = (field: keyof Timing): number => Math.max(...timings.map((timing) => timing[field]));
      row(`${game.title}: worst frame without search, ms`, worst('worstWithoutSearch') / 1000, atMost(4));
      row(`${game.title}: worst frame of all, ms`, worst('worstFrame') / 1000, atMost(12));
      row(`${game.title}: dropped frames and sound gaps`, worst('dropped') + worst('soundGaps'), atMost(0));
    } else skipped(`${game.title}: frame times`, 'run `make test-dolphin` first');
    const fullest = Int32Array.from({ length: 4 }, (_, i) => (options[i]?.choices.length ?? 1) - 1);
    const thoughts = Array.from({ length: SEEDS }, (_, seed) =>
      longestThought(game, seed % 2 ? fullest : new Int32Array(4), seed),
    );
    const { name, limit } = SPANS[id] ?? MOVE;
    row(`${game.title}: longest hard ${name}, s`, Math.max(...thoughts), atMost(limit));
  }
}
