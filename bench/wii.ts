// Frame times in Dolphin, from the last `make test-dolphin`.
import { existsSync, readFileSync } from 'node:fs';
import { GAMES } from '../src/core/games/list.ts';
import type { Timing } from '../tools/dolphin/rig.ts';
import { atMost, heading, row, skipped } from './table.ts';

const LONGEST = 'dist/dolphin/longest.json';

type Played = Timing & { coachFrames: number };

export function wii(): void {
  heading('On the Wii');
  if (existsSync(LONGEST)) {
    const timing = JSON.parse(readFileSync(LONGEST, 'utf8')) as Timing;
    row('Continue, undo and saves at 61,000 actions: worst frame, ms', timing.worstFrame / 1000, atMost(12));
    row('the frame buffer to a drawn texture, ms', timing.upload / 1000);
  } else skipped('the longest game', 'run `make test-dolphin` first');
  for (const game of GAMES) {
    const { id } = game.referee;
    const atOnce = `dist/dolphin/${id}-at-once.json`;
    if (existsSync(atOnce))
      row(
        `${game.title}: worst frame with four at once, ms`,
        (JSON.parse(readFileSync(atOnce, 'utf8')) as Timing).worstFrame / 1000,
        atMost(12),
      );
    const files = ['D-pad', 'pointer'].map((way) => `dist/dolphin/${id}-${way}.json`);
    if (files.every(existsSync)) {
      const timings = files.map((file) => JSON.parse(readFileSync(file, 'utf8')) as Played);
      const worst = (field: keyof Played): number => Math.max(...timings.map((timing) => timing[field]));
      row(`${game.title}: worst drawing, ms`, worst('worstDrawing') / 1000, atMost(5));
      row(`${game.title}: worst frame without search, ms`, worst('worstWithoutSearch') / 1000);
      row(`${game.title}: worst frame of all, ms`, worst('worstFrame') / 1000, atMost(12));
      row(`${game.title}: the coach's first mistake comes in, s`, worst('coachFrames') / 60, atMost(5));
      row(`${game.title}: dropped frames and sound gaps`, worst('dropped') + worst('soundGaps'), atMost(0));
    } else skipped(`${game.title}: frame times`, 'run `make test-dolphin` first');
  }
}
