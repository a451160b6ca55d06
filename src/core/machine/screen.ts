// The frame buffer, and the shapes that are drawn on it.
import { SHADOW, type Colour } from './palette.ts';

export const WIDTH = 320;
export const HEIGHT = 240;

/** The middle 90%, which every television shows. */
export const SAFE_LEFT = 16;
export const SAFE_RIGHT = 304;
export const SAFE_TOP = 12;
export const SAFE_BOTTOM = 228;
export const SAFE_WIDTH = SAFE_RIGHT - SAFE_LEFT;
export const CENTRE = WIDTH / 2;

/** One palette index a pixel, row by row. */
export const pixels = new Uint8Array(WIDTH * HEIGHT);

interface Clip {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const clip: Clip = { left: 0, top: 0, right: WIDTH, bottom: HEIGHT };

export function clipTo(x: number, y: number, width: number, height: number): void {
  clip.left = Math.max(x, 0);
  clip.top = Math.max(y, 0);
  clip.right = Math.min(x + width, WIDTH);
  clip.bottom = Math.min(y + height, HEIGHT);
}

export function unclip(): void {
  clipTo(0, 0, WIDTH, HEIGHT);
}

export function plot(x: number, y: number, colour: Colour): void {
  if (x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom) pixels[y * WIDTH + x] = colour;
}

/** Along a row, from an index into `pixels`, without clipping. */
export function fillRun(at: number, length: number, colour: Colour): void {
  // A call to `fill` costs more than a few pixels do.
  if (length > 8) pixels.fill(colour, at, at + length);
  else for (let i = at; i < at + length; i++) pixels[i] = colour;
}

export function fillRect(x: number, y: number, width: number, height: number, colour: Colour): void {
  const left = Math.max(x, clip.left);
  const right = Math.min(x + width, clip.right);
  const bottom = Math.min(y + height, clip.bottom);
  if (left >= right) return;
  for (let row = Math.max(y, clip.top); row < bottom; row++) fillRun(row * WIDTH + left, right - left, colour);
}

export function clear(colour: Colour): void {
  fillRect(0, 0, WIDTH, HEIGHT, colour);
}

/** A rectangle without its corner pixels. */
export function fillRounded(x: number, y: number, width: number, height: number, colour: Colour): void {
  fillRect(x + 1, y, width - 2, 1, colour);
  fillRect(x, y + 1, width, height - 2, colour);
  fillRect(x + 1, y + height - 1, width - 2, 1, colour);
}

export function outline(x: number, y: number, width: number, height: number, colour: Colour): void {
  fillRect(x + 1, y, width - 2, 1, colour);
  fillRect(x + 1, y + height - 1, width - 2, 1, colour);
  fillRect(x, y + 1, 1, height - 2, colour);
  fillRect(x + width - 1, y + 1, 1, height - 2, colour);
}

export function shadeRect(x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, clip.left);
  const right = Math.min(x + width, clip.right);
  const bottom = Math.min(y + height, clip.bottom);
  for (let row = Math.max(y, clip.top); row < bottom; row++) {
    for (let at = row * WIDTH + left; at < row * WIDTH + right; at++) pixels[at] = SHADOW[pixels[at]];
  }
}

export function fillDisc(x: number, y: number, radius: number, colour: Colour): void {
  let half = radius;
  for (let row = 0; row <= radius; row++) {
    while (half * half + row * row > radius * radius + radius) half--;
    fillRect(x - half, y - row, half * 2 + 1, 1, colour);
    fillRect(x - half, y + row, half * 2 + 1, 1, colour);
  }
}

/** `dash` is the length of each dash and gap, or 0 for a solid line. */
export function drawLine(x0: number, y0: number, x1: number, y1: number, dash: number, colour: Colour): void {
  if (Math.max(x0, x1) < clip.left || Math.min(x0, x1) >= clip.right) return;
  if (Math.max(y0, y1) < clip.top || Math.min(y0, y1) >= clip.bottom) return;
  const across = Math.abs(x1 - x0);
  const down = Math.abs(y1 - y0);
  let error = across - down;
  let x = x0;
  let y = y0;
  for (let step = Math.max(across, down); step >= 0; step--) {
    if (dash === 0 || step % (dash * 2) < dash) plot(x, y, colour);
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
export function fillBands(y: number, height: number, colours: readonly Colour[]): void {
  for (let i = 0; i < colours.length; i++) {
    const top = y + (((height * i) / colours.length) | 0);
    fillRect(0, top, WIDTH, y + (((height * (i + 1)) / colours.length) | 0) - top, colours[i]);
    if (i === 0 || colours[i] === colours[i - 1]) continue;
    for (let x = 0; x < WIDTH; x += 2) {
      plot(x, top - 2, colours[i]);
      plot(x + 1, top + 1, colours[i - 1]);
    }
  }
}
