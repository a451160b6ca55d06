// Pieces of picture that the shell and the games share.
import { type Canvas, WIDTH } from '../machine/canvas.ts';
import type { Line } from '../machine/line.ts';
import { hasBit } from '../machine/numbers.ts';
import { Colour } from '../machine/palette.ts';
import { scatter } from '../machine/random.ts';
import { fillRect, fillRounded, outline, plot } from '../machine/screen.ts';
import { beginTextLayer } from '../machine/text-audit.ts';
import { printWithin } from '../machine/text.ts';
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

export function drawButtonFace(canvas: Canvas, spot: Spot, enabled: boolean, focused: boolean): void {
  const face = focused ? (enabled ? Colour.Blue : Colour.Slate) : enabled ? Colour.Dusk : Colour.Night;
  fillRounded(canvas, spot.x, spot.y, spot.width, spot.height, face);
  outline(
    canvas,
    spot.x,
    spot.y,
    spot.width,
    spot.height,
    focused ? Colour.White : enabled ? Colour.Slate : Colour.Dusk,
  );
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

function drawCorners(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  const arm = Math.min(6, Math.min(width, height) >> 2) + 1;
  for (let corner = 0; corner < 4; corner++) {
    const right = hasBit(corner, 0);
    const low = hasBit(corner, 1);
    fillRect(canvas, right ? x + width - arm : x, low ? y + height - 2 : y, arm, 2, colour);
    fillRect(canvas, right ? x + width - 2 : x, low ? y + height - arm : y, 2, arm, colour);
  }
}

/** Four corners round a spot, `gap` pixels out. */
export function drawBrackets(canvas: Canvas, spot: Spot, gap: number, colour: Colour): void {
  drawCorners(canvas, spot.x - gap + 1, spot.y - gap + 1, spot.width + gap * 2, spot.height + gap * 2, Colour.Ink);
  drawCorners(canvas, spot.x - gap, spot.y - gap, spot.width + gap * 2, spot.height + gap * 2, colour);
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

export function drawStars(canvas: Canvas, count: number, height: number, clock: number): void {
  for (let star = 0; star < count; star++) {
    const glow = ((clock >> 3) + scatter(star, 0, 32)) & 31;
    const colour = glow < 2 ? Colour.White : glow < 12 ? Colour.Grey : Colour.Slate;
    plot(canvas, scatter(star, 1, WIDTH), scatter(star, 2, height), colour);
  }
}

/** The smallest die: seven pixels across. */
export function drawPips(canvas: Canvas, face: number, x: number, y: number, body: Colour): void {
  fillRounded(canvas, x, y, 7, 7, body);
  for (let i = 0; i < 9; i++)
    if (hasBit(PIPS[face], i)) plot(canvas, x + 1 + (i % 3) * 2, y + 1 + Math.floor(i / 3) * 2, Colour.Ink);
}
