// The parts of a television screen, and the shapes that are drawn on a canvas.
import { type Canvas, pixelAt, pixels, WIDTH } from './canvas.ts';
import { Colour, SHADOW } from './palette.ts';

/** The middle 90%, which every television shows. */
export const SAFE_LEFT = 16;
export const SAFE_RIGHT = 304;
export const SAFE_TOP = 12;
export const SAFE_BOTTOM = 228;
export const SAFE_WIDTH = SAFE_RIGHT - SAFE_LEFT;
export const CENTRE = WIDTH / 2;

export function plot(canvas: Canvas, x: number, y: number, colour: Colour): void {
  if (x >= canvas.left && x < canvas.right && y >= canvas.top && y < canvas.bottom)
    pixels[pixelAt(canvas, x, y)] = colour;
}

/** Along a row, from an index into `pixels`. */
function fillRun(at: number, length: number, colour: Colour): void {
  // A call to `fill` costs more than a few pixels do.
  if (length > 8) pixels.fill(colour, at, at + length);
  else for (let i = at; i < at + length; i++) pixels[i] = colour;
}

export function fillRow(canvas: Canvas, x: number, y: number, width: number, colour: Colour): void {
  const left = Math.max(x, canvas.left);
  const right = Math.min(x + width, canvas.right);
  if (left < right && y >= canvas.top && y < canvas.bottom) fillRun(pixelAt(canvas, left, y), right - left, colour);
}

export function fillRect(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  const left = Math.max(x, canvas.left);
  const right = Math.min(x + width, canvas.right);
  const bottom = Math.min(y + height, canvas.bottom);
  if (left >= right) return;
  for (let row = Math.max(y, canvas.top); row < bottom; row++)
    fillRun(pixelAt(canvas, left, row), right - left, colour);
}

export function clear(canvas: Canvas, colour: Colour): void {
  fillRect(canvas, 0, 0, canvas.width, canvas.height, colour);
}

/** A rectangle without its corner pixels. */
export function fillRounded(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  fillRect(canvas, x + 1, y, width - 2, 1, colour);
  fillRect(canvas, x, y + 1, width, height - 2, colour);
  fillRect(canvas, x + 1, y + height - 1, width - 2, 1, colour);
}

export function outline(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  fillRect(canvas, x + 1, y, width - 2, 1, colour);
  fillRect(canvas, x + 1, y + height - 1, width - 2, 1, colour);
  fillRect(canvas, x, y + 1, 1, height - 2, colour);
  fillRect(canvas, x + width - 1, y + 1, 1, height - 2, colour);
}

export function shadeRect(canvas: Canvas, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, canvas.left);
  const right = Math.min(x + width, canvas.right);
  const bottom = Math.min(y + height, canvas.bottom);
  for (let row = Math.max(y, canvas.top); row < bottom; row++) {
    const end = pixelAt(canvas, right, row);
    for (let at = pixelAt(canvas, left, row); at < end; at++) pixels[at] = SHADOW[pixels[at]];
  }
}

export function fillDisc(canvas: Canvas, x: number, y: number, radius: number, colour: Colour): void {
  let half = radius;
  for (let row = 0; row <= radius; row++) {
    while (half * half + row * row > radius * radius + radius) half--;
    fillRect(canvas, x - half, y - row, half * 2 + 1, 1, colour);
    fillRect(canvas, x - half, y + row, half * 2 + 1, 1, colour);
  }
}

/** `dash` is the length of each dash and gap, or 0 for a solid line. */
export function drawLine(
  canvas: Canvas,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  dash: number,
  colour: Colour,
): void {
  if (Math.max(x0, x1) < canvas.left || Math.min(x0, x1) >= canvas.right) return;
  if (Math.max(y0, y1) < canvas.top || Math.min(y0, y1) >= canvas.bottom) return;
  const across = Math.abs(x1 - x0);
  const down = Math.abs(y1 - y0);
  let error = across - down;
  let x = x0;
  let y = y0;
  for (let step = Math.max(across, down); step >= 0; step--) {
    if (dash === 0 || step % (dash * 2) < dash) plot(canvas, x, y, colour);
    const doubled = error * 2;
    if (doubled > -down) {
      error -= down;
      x += Math.sign(x1 - x0);
    }
    if (doubled < across) {
      error += across;
      y += Math.sign(y1 - y0);
    }
  }
}

/** Horizontal bands of equal height, each joined to the next by a dithered seam. */
export function fillBands(canvas: Canvas, y: number, height: number, colours: readonly Colour[]): void {
  for (let i = 0; i < colours.length; i++) {
    const top = y + (((height * i) / colours.length) | 0);
    fillRect(canvas, 0, top, canvas.width, y + (((height * (i + 1)) / colours.length) | 0) - top, colours[i]);
    if (i === 0 || colours[i] === colours[i - 1]) continue;
    for (let x = 0; x < canvas.width; x += 2) {
      plot(canvas, x, top - 2, colours[i]);
      plot(canvas, x + 1, top + 1, colours[i - 1]);
    }
  }
}
