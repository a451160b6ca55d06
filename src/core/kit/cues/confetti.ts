// Paper that falls over the whole canvas.
import type { Canvas } from '../../machine/canvas.ts';
import { wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { scatter } from '../../machine/random.ts';
import { fillRect } from '../../machine/screen.ts';

const COLOURS: readonly Colour[] = [Colour.Yellow, Colour.Pink, Colour.Sky, Colour.Lime, Colour.White];
const BITS = 70;
const FALL = 260;

/** It starts above the canvas at an `age` of 0. Each bit falls `times` times. */
export function drawConfetti(canvas: Canvas, age: number, times: number): void {
  for (let bit = 0; bit < BITS; bit++) {
    const fallen = ((age * (3 + (bit % 3))) >> 2) - scatter(bit, 1, FALL >> 1);
    if (fallen < 0 || fallen >= FALL * times) continue;
    const x = canvas.left + scatter(bit, 0, canvas.right - canvas.left) + wave(age + bit * 9, 4);
    const isFlat = ((age >> 3) + bit) % 3 === 0;
    fillRect(canvas, x, (fallen % FALL) - 4, isFlat ? 3 : 2, isFlat ? 1 : 3, COLOURS[bit % COLOURS.length]);
  }
}
