// Arrows on a map: a march that is planned, an attack, and the way that a rival came.
import type { Canvas } from '../../machine/canvas.ts';
import { between } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { fillRect } from '../../machine/screen.ts';

/** Near enough, with no square root. */
function lengthOf(across: number, down: number): number {
  return Math.max(across, down) + ((Math.min(across, down) * 3) >> 3);
}

/** It stops `gap` short of each end. `weight` is the thickness of its shaft. @apart */
export function drawArrow(
  canvas: Canvas,
  x: number,
  y: number,
  toX: number,
  toY: number,
  gap: number,
  weight: number,
  colour: Colour,
): void {
  const length = Math.max(lengthOf(Math.abs(toX - x), Math.abs(toY - y)), 1);
  const head = weight + 3;
  const tip = Math.max(length - gap, (length + head) >> 1);
  for (let edge = 1; edge >= 0; edge--) {
    const ink = edge > 0 ? Colour.Ink : colour;
    for (let step = Math.min(gap, tip - head - 2); step <= tip - head; step++) {
      const aside = (weight >> 1) + edge;
      fillRect(
        canvas,
        between(x, toX, step, length) - aside,
        between(y, toY, step, length) - aside,
        weight + edge * 2,
        weight + edge * 2,
        ink,
      );
    }
    for (let back = 0; back <= head; back++) {
      const [atX, atY] = [between(x, toX, tip - back, length), between(y, toY, tip - back, length)];
      const half = (back * 3) >> 2;
      for (let side = 0 - half; side <= half; side++) {
        const [across, down] = [Math.trunc(((y - toY) * side) / length), Math.trunc(((toX - x) * side) / length)];
        fillRect(canvas, atX + across - edge, atY + down - edge, 1 + edge * 2, 1 + edge * 2, ink);
      }
    }
  }
}
