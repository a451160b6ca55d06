// The frame buffer, and the parts of it that are handed to whatever draws.
import { type Line, newLine } from './line.ts';

export const WIDTH = 320;
export const HEIGHT = 240;

/** One palette index a pixel, row by row. */
export const pixels = new Uint8Array(WIDTH * HEIGHT);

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

/** It covers the frame buffer. Build time only. */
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

/** Makes `canvas` a part of `parent`, whose clip it keeps to. */
export function placeCanvas(canvas: Canvas, parent: Canvas, x: number, y: number, width: number, height: number): void {
  canvas.x = parent.x + x;
  canvas.y = parent.y + y;
  canvas.width = width;
  canvas.height = height;
  canvas.left = Math.max(parent.left - x, 0);
  canvas.top = Math.max(parent.top - y, 0);
  canvas.right = Math.min(parent.right - x, width);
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
  return (canvas.y + y) * WIDTH + canvas.x + x;
}
