// The parts of a television screen, and the shapes that are drawn on a canvas.
import { type Canvas, pixelAt, pixels, WIDTH } from './canvas.ts';
import { Colour, type Recolouring, SHADOW } from './palette.ts';

/** The middle 90% of the stage, which every television shows. A wide one adds `display.room` at each side. */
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

/** @apart */
export function fillRow(canvas: Canvas, x: number, y: number, width: number, colour: Colour): void {
  const left = Math.max(x, canvas.left);
  const right = Math.min(x + width, canvas.right);
  if (left < right && y >= canvas.top && y < canvas.bottom) fillRun(pixelAt(canvas, left, y), right - left, colour);
}

/** @apart */
export function fillRect(canvas: Canvas, x: number, y: number, width: number, height: number, colour: Colour): void {
  const left = Math.max(x, canvas.left);
  const right = Math.min(x + width, canvas.right);
  const bottom = Math.min(y + height, canvas.bottom);
  if (left >= right) return;
  for (let row = Math.max(y, canvas.top); row < bottom; row++)
    fillRun(pixelAt(canvas, left, row), right - left, colour);
}

export function clear(canvas: Canvas, colour: Colour): void {
  fillRect(canvas, canvas.left, 0, canvas.right - canvas.left, canvas.height, colour);
}

/** A rectangle without its corner pixels. @apart */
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

/** @apart */
export function shadeRect(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  table: Recolouring = SHADOW,
): void {
  const left = Math.max(x, canvas.left);
  const right = Math.min(x + width, canvas.right);
  const bottom = Math.min(y + height, canvas.bottom);
  for (let row = Math.max(y, canvas.top); row < bottom; row++) {
    const end = pixelAt(canvas, right, row);
    for (let at = pixelAt(canvas, left, row); at < end; at++) pixels[at] = table[pixels[at]];
  }
}

export const WEAVE = 32;

/** A row of a pattern, WEAVE square, that is fixed to the canvas. Each of its dots is a place in `colours`. @apart */
export function weaveRow(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  pattern: Uint8Array,
  colours: Recolouring,
): void {
  if (y < canvas.top || y >= canvas.bottom) return;
  const [from, to] = [(y & (WEAVE - 1)) * WEAVE, pixelAt(canvas, 0, y)];
  const right = Math.min(x + width, canvas.right);
  for (let at = Math.max(x, canvas.left); at < right; at++)
    pixels[(to + at) | 0] = colours[pattern[from + (at & (WEAVE - 1))]];
}

/** From one side of the canvas to the other. */
export function shadeRows(canvas: Canvas, y: number, height: number, table: Recolouring): void {
  shadeRect(canvas, canvas.left, y, canvas.right - canvas.left, height, table);
}

/** A rectangle without its corner pixels. */
export function shadeRounded(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  table: Recolouring,
): void {
  shadeRect(canvas, x + 1, y, width - 2, 1, table);
  shadeRect(canvas, x, y + 1, width, height - 2, table);
  shadeRect(canvas, x + 1, y + height - 1, width - 2, 1, table);
}

/** Half an oval's width at a row, given that at the row before. */
function halfAt(half: number, row: number, across: number, down: number): number {
  while (half > 0 && half * half * down * down + (row * row + row) * across * across > across * across * down * down)
    half--;
  return half;
}

/** Centred. `across` and `down` are its radii. */
export function shadeOval(
  canvas: Canvas,
  x: number,
  y: number,
  across: number,
  down: number,
  table: Recolouring,
): void {
  let half = across;
  for (let row = 0; row < down; row++) {
    half = halfAt(half, row, across, down);
    shadeRect(canvas, x - half, y + row, half * 2, 1, table);
    shadeRect(canvas, x - half, y - row - 1, half * 2, 1, table);
  }
}

export function fillDisc(canvas: Canvas, x: number, y: number, radius: number, colour: Colour): void {
  let half = radius;
  for (let row = 0; row <= radius; row++) {
    while (half * half + row * row > radius * radius + radius) half--;
    fillRow(canvas, x - half, y - row, half * 2 + 1, colour);
    fillRow(canvas, x - half, y + row, half * 2 + 1, colour);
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

/** Eighths of a colour, each as the four pixels of an even row and then of an odd one. */
const DITHERS = Uint8Array.of(0x00, 0x00, 0x01, 0x05, 0xa5, 0xf5, 0xf7, 0xff);

/** Runs through `colours` from the top down, with dithered seams, from one side of the canvas to the other. */
export function fillSky(canvas: Canvas, y: number, height: number, colours: readonly Colour[]): void {
  const across = canvas.right - canvas.left;
  for (let row = Math.max(y, canvas.top); row < Math.min(y + height, canvas.bottom); row++) {
    const along = Math.floor(((row - y) * (colours.length - 1) * 8) / height);
    const pattern = DITHERS[along & 7] >> ((row & 1) * 4);
    const at = pixelAt(canvas, canvas.left, row);
    for (let x = 0; x < Math.min(4, across); x++)
      pixels[at + x] = colours[(along >> 3) + ((pattern >> ((canvas.left + x) & 3)) & 1)];
    for (let done = 4; done < across; done *= 2) pixels.copyWithin(at + done, at, at + Math.min(done, across - done));
  }
}

/** Moves the whole picture down, or up. The rows that this uncovers stay as they were. */
export function jolt(canvas: Canvas, down: number): void {
  const [across, rows] = [canvas.right - canvas.left, canvas.bottom - canvas.top - Math.abs(down)];
  for (let i = 0; i < rows && down !== 0; i++) {
    const row = down > 0 ? canvas.bottom - 1 - i : canvas.top + i;
    const from = pixelAt(canvas, canvas.left, row - down);
    pixels.copyWithin(pixelAt(canvas, canvas.left, row), from, from + across);
  }
}

/** Doubles the top left quarter of a square to fill it. The square must lie within the clip. */
export function magnify(canvas: Canvas, x: number, y: number, size: number): void {
  for (let row = size - 1; row >= 0; row--) {
    const [from, to] = [pixelAt(canvas, x, y + (row >> 1)), pixelAt(canvas, x, y + row)];
    for (let column = size - 1; column >= 0; column--) pixels[to + column] = pixels[from + (column >> 1)];
  }
}

/** Centred. `across` and `down` are its radii. @apart */
export function fillOval(canvas: Canvas, x: number, y: number, across: number, down: number, colour: Colour): void {
  let half = across;
  for (let row = 0; row < down; row++) {
    half = halfAt(half, row, across, down);
    fillRow(canvas, x - half, y + row, half * 2, colour);
    fillRow(canvas, x - half, y - row - 1, half * 2, colour);
  }
}
