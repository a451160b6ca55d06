// A stroke of lightning, from the top of the screen to a hex.
import { addCue, type Cue, type Timeline } from '../../../kit/timeline.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { between } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { fillRect } from '../../../machine/screen.ts';

/** Each `fork` zigzags in its own way. */
function drawLightning(canvas: Canvas, x: number, top: number, foot: number, fork: number): void {
  const joints = 2 + ((foot - top) >> 4);
  let from = x + scatter(fork, 0, 31) - 15;
  for (let joint = 1; joint <= joints; joint++) {
    const to = joint === joints ? x : x + (joint % 2 === 0 ? 1 : -1) * (3 + scatter(fork, joint, 8));
    const [upper, lower] = [between(top, foot, joint - 1, joints), between(top, foot, joint, joints)];
    for (let y = upper; y < lower; y++) {
      const at = between(from, to, y - upper, lower - upper);
      fillRect(canvas, at - 3, y, 7, 1, Colour.Brown);
      fillRect(canvas, at - 2, y, 5, 1, Colour.Yellow);
      fillRect(canvas, at - 1, y, 3, 1, Colour.White);
    }
    from = to;
  }
}

function draw(canvas: Canvas, { x, y }: Cue, age: number, isCalm: boolean): void {
  drawLightning(canvas, x, 0, y - 6, ((x + y) & 63) + (isCalm ? 0 : age >> 3));
}

export function cueLightning(timeline: Timeline, start: number, frames: number, x: number, y: number): void {
  addCue(timeline, draw, start, frames, x, y);
}
