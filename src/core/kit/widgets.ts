// Pieces of picture that the shell and the games share.
import { type Canvas, MOST_WIDTH, MOST_WING } from '../machine/canvas.ts';
import type { Line } from '../machine/line.ts';
import { hasBit } from '../machine/numbers.ts';
import { Colour, type Ramp } from '../machine/palette.ts';
import { scatter } from '../machine/random.ts';
import { fillRect, fillRounded, outline, plot } from '../machine/screen.ts';
import { beginTextLayer } from '../machine/text-audit.ts';
import { printWithin } from '../machine/text.ts';
import { NIGHT, SEA } from '../paint/hues.ts';
import type { Spot } from './spots.ts';

export function drawPanel(canvas: Canvas, x: number, y: number, width: number, height: number, border: Colour): void {
  fillRounded(canvas, x, y, width, height, Colour.Night);
  outline(canvas, x, y, width, height, border);
}

/** A panel that lies over whatever is there. */
export function drawWindow(canvas: Canvas, x: number, y: number, width: number, height: number, border: Colour): void {
  beginTextLayer();
  fillRounded(canvas, x - 1, y - 1, width + 3, height + 4, Colour.Ink);
  drawPanel(canvas, x, y, width, height, border);
}

/** Raised, with a light top and a dark foot. @apart */
export function drawSlab(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
  edge: Colour,
): void {
  fillRounded(canvas, x, y, width, height, edge);
  fillRect(canvas, x + 1, y + 1, width - 2, height - 2, ramp.mid);
  fillRect(canvas, x + 2, y + 1, width - 4, 1, ramp.light);
  fillRect(canvas, x + 1, y + height - 2, width - 2, 1, ramp.dark);
}

/** By whether it is enabled, and then by whether it has the cursor. */
const BUTTON_RAMPS: readonly (readonly Ramp[])[] = [
  [
    { dark: NIGHT[2], mid: NIGHT[2], light: NIGHT[2] },
    { dark: Colour.Dusk, mid: Colour.Slate, light: Colour.Slate },
  ],
  [
    { dark: NIGHT[4], mid: NIGHT[6], light: NIGHT[7] },
    { dark: SEA[2], mid: SEA[3], light: SEA[5] },
  ],
];

export function drawButtonFace(canvas: Canvas, spot: Spot, enabled: boolean, focused: boolean): void {
  const edge = focused ? Colour.White : enabled ? Colour.Ink : Colour.Dusk;
  drawSlab(canvas, spot.x, spot.y, spot.width, spot.height, BUTTON_RAMPS[Number(enabled)][Number(focused)], edge);
}

export function drawButton(canvas: Canvas, label: Line, spot: Spot, enabled: boolean, focused: boolean): void {
  drawButtonFace(canvas, spot, enabled, focused);
  printWithin(
    canvas,
    label,
    spot.x + 2,
    spot.y + ((spot.height - 7) >> 1),
    spot.width - 4,
    enabled ? Colour.White : Colour.Grey,
  );
}

/** `grown` widens each stroke all round, for an outline. */
function drawCorners(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  grown: number,
  colour: Colour,
): void {
  const arm = Math.min(8, Math.min(width, height) >> 2) + 1;
  const [long, thick] = [arm + grown * 2, 2 + grown * 2];
  for (let corner = 0; corner < 4; corner++) {
    const [right, low] = [hasBit(corner, 0), hasBit(corner, 1)];
    fillRect(canvas, (right ? x + width - arm : x) - grown, (low ? y + height - 2 : y) - grown, long, thick, colour);
    fillRect(canvas, (right ? x + width - 2 : x) - grown, (low ? y + height - arm : y) - grown, thick, long, colour);
  }
}

/** Four corners round a spot, `gap` pixels out. */
export function drawBrackets(canvas: Canvas, spot: Spot, gap: number, colour: Colour): void {
  const [x, y, width, height] = [spot.x - gap, spot.y - gap, spot.width + gap * 2, spot.height + gap * 2];
  drawCorners(canvas, x, y, width, height, 1, Colour.Ink);
  drawCorners(canvas, x, y, width, height, 0, colour);
}

/** The pips of each face, as bits of a three-by-three grid. */
const PIPS = Int16Array.of(0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555);

/** `pip` is the size of a pip; the die is five pips and two pixels wide. Face 0 is blank. */
export function drawDie(
  canvas: Canvas,
  face: number,
  x: number,
  y: number,
  pip: number,
  body: Colour,
  ink: Colour,
): void {
  const step = pip + 1;
  const size = pip * 5 + 2;
  fillRounded(canvas, x + 1, y + 1, size, size, Colour.Ink);
  fillRounded(canvas, x, y, size, size, body);
  for (let i = 0; i < 9; i++) {
    if (hasBit(PIPS[face], i))
      fillRect(canvas, x + pip + (i % 3) * step, y + pip + ((i / 3) | 0) * step, pip, pip, ink);
  }
}

/** Stars that wink, over the whole of a wide screen. */
export function drawStars(canvas: Canvas, count: number, height: number, clock: number): void {
  for (let star = 0; star < count; star++) {
    const glow = ((clock >> 3) + scatter(star, 0, 32)) & 31;
    const [x, y] = [scatter(star, 1, MOST_WIDTH) - MOST_WING, scatter(star, 2, height)];
    if (glow < 4 && star % 2 === 0) {
      fillRect(canvas, x - 2 + (glow & 1), y, 5 - (glow & 1) * 2, 1, Colour.Lilac);
      fillRect(canvas, x, y - 2 + (glow & 1), 1, 5 - (glow & 1) * 2, Colour.Lilac);
    }
    plot(canvas, x, y, glow < 8 ? Colour.White : glow < 20 ? Colour.Mist : Colour.Grey);
  }
}

/** The smallest die: seven pixels across. */
export function drawPips(canvas: Canvas, face: number, x: number, y: number, body: Colour): void {
  fillRounded(canvas, x, y, 7, 7, body);
  for (let i = 0; i < 9; i++)
    if (hasBit(PIPS[face], i)) plot(canvas, x + 1 + (i % 3) * 2, y + 1 + Math.floor(i / 3) * 2, Colour.Ink);
}
