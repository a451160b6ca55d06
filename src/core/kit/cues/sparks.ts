// Sparks that fly out from a point, and fall.
import type { Canvas } from '../../machine/canvas.ts';
import { eased, falling, wave } from '../../machine/numbers.ts';
import { Colour, type Ramp } from '../../machine/palette.ts';
import { scatter } from '../../machine/random.ts';
import { fillRect } from '../../machine/screen.ts';
import { addCue, type Cue, type Timeline } from '../timeline.ts';

const SPARKS = 12;

function draw(canvas: Canvas, { x, y, frames, amount, ramp }: Cue, age: number, isCalm: boolean): void {
  const size = age * 3 < frames ? 3 : age * 3 < frames * 2 ? 2 : 1;
  for (let spark = 0; spark < SPARKS && !isCalm; spark++) {
    const reach = eased(amount >> 2, (amount >> 1) + scatter(spark, x & 31, amount), age, frames);
    const angle = spark * 5 + y;
    const colour = spark % 3 === 0 ? Colour.White : spark % 3 === 1 ? ramp.light : ramp.mid;
    fillRect(
      canvas,
      x + wave(angle, reach),
      y + wave(angle + 16, reach) + falling(0, amount >> 1, age, frames),
      size,
      size,
      colour,
    );
  }
}

export function cueSparks(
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
