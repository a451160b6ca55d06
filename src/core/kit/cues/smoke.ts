// Puffs that roll out from a point, rise and thin away: dust, steam or a cloud that has burst.
import type { Canvas } from '../../machine/canvas.ts';
import { between, eased, wave } from '../../machine/numbers.ts';
import type { Ramp } from '../../machine/palette.ts';
import { fillDisc } from '../../machine/screen.ts';
import { addCue, type Cue, type Timeline } from '../timeline.ts';

const PUFFS = 7;

function draw(canvas: Canvas, { x, y, frames, amount, ramp }: Cue, age: number, isCalm: boolean): void {
  const reach = eased(amount >> 1, amount, age, frames);
  for (let puff = 0; puff < PUFFS && !isCalm; puff++) {
    const radius = between(2 + (amount >> 3) + (puff & 1), 0, age, frames);
    const across = x + wave(puff * 9 + x, reach);
    const down = y + (wave(puff * 9 + x + 16, reach) >> 1) - (age >> 1);
    fillDisc(canvas, across, down + 1, radius, ramp.mid);
    fillDisc(canvas, across, down, radius, ramp.light);
  }
}

export function cueSmoke(
  timeline: Timeline,
  start: number,
  frames: number,
  x: number,
  y: number,
  reach: number,
  ramp: Ramp,
): void {
  const cue = addCue(timeline, draw, start, frames, x, y);
  [cue.amount, cue.ramp] = [reach, ramp];
}
