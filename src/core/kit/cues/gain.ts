// A gain or a loss, as a number that springs from the place that made it.
import type { Canvas } from '../../machine/canvas.ts';
import { words } from '../../machine/line.ts';
import { eased } from '../../machine/numbers.ts';
import { Colour, type Ramp } from '../../machine/palette.ts';
import { printFloating } from '../../machine/text.ts';
import { addCue, type Cue, type Timeline } from './timeline.ts';

export const GAINS: Ramp = { dark: Colour.Gold, mid: Colour.Yellow, light: Colour.White };
export const LOSSES: Ramp = { dark: Colour.Maroon, mid: Colour.Red, light: Colour.Pink };

function draw(canvas: Canvas, { x, y, amount }: Cue, age: number): void {
  printFloating(
    canvas,
    words`${amount > 0 ? '+' : ''}${amount}`,
    x,
    eased(y - 4, y - 16, age, 10),
    2,
    amount > 0 ? GAINS : LOSSES,
  );
}

export function cueGain(timeline: Timeline, start: number, frames: number, x: number, y: number, amount: number): void {
  if (amount !== 0) addCue(timeline, draw, start, frames, x, y).amount = amount;
}
