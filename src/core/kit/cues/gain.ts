// A gain or a loss, as a number that springs from the place that made it.
import { type Canvas, HEIGHT } from '../../machine/canvas.ts';
import { add, words } from '../../machine/line.ts';
import { eased } from '../../machine/numbers.ts';
import { Colour, type Ramp } from '../../machine/palette.ts';
import { fillRounded } from '../../machine/screen.ts';
import { largeWidthOf, printFloating } from '../../machine/text.ts';
import { addCue, type Cue, type Timeline } from '../timeline.ts';

const GAINS: Ramp = { dark: Colour.Gold, mid: Colour.Yellow, light: Colour.White };
const LOSSES: Ramp = { dark: Colour.Maroon, mid: Colour.Red, light: Colour.Pink };

/** On a dark bubble, centred, so that it can be read over any piece. */
export function drawGain(canvas: Canvas, amount: number, x: number, y: number, scale: number): void {
  const text = add(canvas.text, words`${amount > 0 ? '+' : ''}${amount}`);
  const [width, height] = [largeWidthOf(text, scale) + 6, scale * 7 + 4];
  fillRounded(canvas, x - (width >> 1) - 1, y - (height >> 1) - 1, width + 2, height + 2, Colour.White);
  fillRounded(canvas, x - (width >> 1), y - (height >> 1), width, height, Colour.Ink);
  printFloating(canvas, text, x, y - (height >> 1) + 2, scale, amount > 0 ? GAINS : LOSSES);
}

function draw(canvas: Canvas, { x, y, amount }: Cue, age: number): void {
  drawGain(canvas, amount, x, eased(y + 2, y - 10, age, 10), canvas.height < HEIGHT >> 1 ? 1 : 2);
}

export function cueGain(timeline: Timeline, start: number, frames: number, x: number, y: number, amount: number): void {
  if (amount !== 0) addCue(timeline, draw, start, frames, x, y).amount = amount;
}
