// The frame buffer, and the parts of it that are handed to whatever draws.
import { type Line, newLine } from './line.ts';
import { clamp } from './numbers.ts';
import { range } from './sections.ts';

/** Of the stage: the middle of the picture, which every screen has. */
export const WIDTH = 320;
export const HEIGHT = 240;
/** At 16:9. */
export const MOST_WIDTH = 424;
export const MOST_WING = (MOST_WIDTH - WIDTH) / 2;
/** The Wii's textures are made of tiles this wide. */
const WIDTH_STEP = 8;

/** A wide picture has a wing at each side of the stage. Its `room` is the part of that which every television shows. */
export const display = { width: WIDTH, wing: 0, room: 0 };

export const PAGE = MOST_WIDTH * HEIGHT;
export const SPARE_PAGES = 2;
/** The frame buffer, and after it the pages that scenery is kept in. They are one array, so that a copy is one move. */
export const pages = new Uint8Array(PAGE * (1 + SPARE_PAGES));
/** One palette index a pixel, in rows of `display.width`. */
export const pixels = pages.subarray(0, PAGE);

const PICTURES = range((MOST_WIDTH - WIDTH) / WIDTH_STEP + 1).map((steps) =>
  pages.subarray(0, (WIDTH + steps * WIDTH_STEP) * HEIGHT),
);

/** The screen's shape, in any unit. The picture takes the nearest to it from 320×240 to 424×240, and is never wider. */
export function setScreenShape(across: number, down: number): void {
  const wanted = Math.floor((clamp(across, 0, 1 << 20) * HEIGHT) / Math.max(down, 1));
  display.width = clamp(wanted - (wanted % WIDTH_STEP), WIDTH, MOST_WIDTH);
  display.wing = (display.width - WIDTH) >> 1;
  display.room = Math.floor((display.wing * 9) / 10);
}

export function screenWidth(): number {
  return display.width;
}

/** One palette index a pixel, row by row. */
export function frameBuffer(): Uint8Array {
  return PICTURES[Math.floor((display.width - WIDTH) / WIDTH_STEP)];
}

export interface Canvas {
  /** Where its own 0, 0 is in the frame buffer. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The clip, in its own coordinates. Nothing lands outside it, and it never reaches beyond the frame buffer. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** For a label that is put together from several parts. Printing it empties it. */
  readonly text: Line;
}

/** It covers a frame buffer that has no wings. Build time only. */
export function newCanvas(): Canvas {
  return {
    x: 0,
    y: 0,
    width: WIDTH,
    height: HEIGHT,
    left: 0,
    top: 0,
    right: WIDTH,
    bottom: HEIGHT,
    text: newLine(512),
  };
}

/** Its 0, 0 is the stage's, so the left wing is at negative `x`. */
export function coverScreen(canvas: Canvas): void {
  [canvas.x, canvas.y, canvas.width, canvas.height] = [display.wing, 0, WIDTH, HEIGHT];
  [canvas.left, canvas.top, canvas.right, canvas.bottom] = [0 - display.wing, 0, WIDTH + display.wing, HEIGHT];
  canvas.text.length = 0;
}

/** Makes `canvas` a part of `parent`, whose clip it keeps to. It may draw `wing` pixels beyond each side. */
export function placeCanvas(
  canvas: Canvas,
  parent: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  wing = 0,
): void {
  canvas.x = parent.x + x;
  canvas.y = parent.y + y;
  canvas.width = width;
  canvas.height = height;
  canvas.left = Math.max(parent.left - x, 0 - wing);
  canvas.top = Math.max(parent.top - y, 0);
  canvas.right = Math.min(parent.right - x, width + wing);
  canvas.bottom = Math.min(parent.bottom - y, height);
  canvas.text.length = 0;
}

/** Narrows the clip while `draw` runs. */
export function clipped(canvas: Canvas, x: number, y: number, width: number, height: number, draw: () => void): void {
  const { left, top, right, bottom } = canvas;
  canvas.left = Math.max(x, left);
  canvas.top = Math.max(y, top);
  canvas.right = Math.min(x + width, right);
  canvas.bottom = Math.min(y + height, bottom);
  draw();
  [canvas.left, canvas.top, canvas.right, canvas.bottom] = [left, top, right, bottom];
}

/** Where a point of the canvas is in `pixels`. */
export function pixelAt(canvas: Canvas, x: number, y: number): number {
  // In 32 bits, which a Wii multiplies at once. An index that wraps is still checked where it is used.
  return (Math.imul(canvas.y + y, display.width) + canvas.x + x) | 0;
}
