// Each seat's badge has a shape of its own, so that sides can be told apart without their colours.
import type { Canvas } from '../machine/canvas.ts';
import { NONE } from '../machine/numbers.ts';
import { Colour, INK_ON } from '../machine/palette.ts';
import { fillRect } from '../machine/screen.ts';
import { printSmall } from '../machine/text.ts';

const HEIGHT = 9;

/** By seat, and then one for a side that is nobody's: how far each row is drawn in from the sides. */
const INSETS: readonly Int8Array[] = [
  [3, 1, 1, 0, 0, 0, 1, 1, 3], // round
  [0, 0, 0, 0, 0, 0, 1, 2, 4], // a shield
  [4, 2, 1, 0, 0, 0, 0, 0, 0], // a house
  [0, 0, 1, 2, 2, 2, 1, 0, 0], // an hourglass
  [4, 3, 2, 1, 0, 1, 2, 3, 4], // a diamond
  [0, 2, 0, 2, 0, 2, 0, 2, 0], // a cog
  [1, 1, 1, 1, 1, 1, 1, 1, 1],
].map((rows) => Int8Array.from(rows));

/** Centred. It is 9 high, and as wide as its number needs. A `count` of NONE leaves it blank. @apart */
export function drawBadge(
  canvas: Canvas,
  side: number,
  count: number,
  x: number,
  y: number,
  ground: Colour,
  edge: Colour = Colour.Ink,
): void {
  const half = count > 99 ? 8 : count > 9 ? 6 : count === NONE ? 4 : 5;
  const insets = INSETS[Math.min(side, INSETS.length - 1)];
  const top = y - (HEIGHT >> 1);
  for (const [row, inset] of insets.entries())
    fillRect(canvas, x - half + inset - 1, top + row - 1, (half - inset) * 2 + 3, 3, edge);
  for (const [row, inset] of insets.entries())
    fillRect(canvas, x - half + inset, top + row, (half - inset) * 2 + 1, 1, ground);
  if (count !== NONE) printSmall(canvas, count, x, y - 2, INK_ON[ground]);
}
