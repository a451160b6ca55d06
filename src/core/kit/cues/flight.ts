// A thing that flies from its cause to its effect.
import type { Canvas } from '../../machine/canvas.ts';
import { arc, between } from '../../machine/numbers.ts';
import { GREYS } from '../../machine/palette.ts';
import { drawCentred, type Sprite } from '../../machine/sprites.ts';
import { addCue, type Cue, type Timeline } from '../timeline.ts';

function draw(canvas: Canvas, { x, y, toX, toY, frames, amount, sprite, ramp }: Cue, age: number): void {
  if (sprite !== null)
    drawCentred(
      canvas,
      sprite,
      between(x, toX, age, frames),
      between(y, toY, age, frames) - arc(amount, age, frames),
      ramp,
    );
}

/** The cue's `amount` is the height of its arc. @apart */
export function cueFlight(
  timeline: Timeline,
  sprite: Sprite,
  start: number,
  frames: number,
  x: number,
  y: number,
  toX: number,
  toY: number,
): Cue {
  const cue = addCue(timeline, draw, start, frames, x, y);
  [cue.toX, cue.toY, cue.sprite, cue.ramp] = [toX, toY, sprite, GREYS];
  cue.amount = Math.min((Math.abs(toX - x) + Math.abs(toY - y)) >> 3, 16);
  return cue;
}
