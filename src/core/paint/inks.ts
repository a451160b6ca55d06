// What a shape can be filled with: light, gradients, dither and noise. Build time only.
import type { Colour, Hue } from '../machine/palette.ts';
import { scramble } from '../machine/random.ts';
import type { Shape } from './shapes.ts';

/** A pixel that is being painted. `x` and `y` are in the design's units. */
export interface Dab {
  x: number;
  y: number;
  column: number;
  row: number;
  /** How far inside the shape it is. */
  depth: number;
  shape: Shape;
  /** The dot that is there already. */
  under: number;
}

/** A colour, or another of a sprite's dots. */
export type Ink = number | ((dab: Dab) => number);

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

export function toneOf(colours: Hue, level: number): Colour {
  return colours[Math.max(0, Math.min(Math.round(level), colours.length - 1))];
}

/** What to add to a level before rounding it: from -1/2 to 1/2. */
export function ditherAt({ column, row }: Dab): number {
  return (BAYER[(row & 3) * 4 + (column & 3)] - 7.5) / 16;
}

/** A level for each pixel. `seam` is the share of each step that is dithered into the next. */
export function graded(colours: Hue, levelAt: (dab: Dab) => number, seam = 0.5): Ink {
  return (dab) => toneOf(colours, levelAt(dab) + ditherAt(dab) * seam);
}

/** From one level at the shape's top to another at its foot. */
export function fading(colours: Hue, upper: number, lower: number, seam = 0.5): Ink {
  return graded(
    colours,
    ({ y, shape: { bounds } }) => upper + ((lower - upper) * (y - bounds[1])) / (bounds[3] - bounds[1]),
    seam,
  );
}

/** From one level at the shape's edge to another, `reach` inside it. */
export function glowing(colours: Hue, outer: number, inner: number, reach: number, seam = 0): Ink {
  return graded(colours, ({ depth }) => outer + (inner - outer) * Math.min(depth / reach, 1), seam);
}

/** How much lighter a point is, from -1.2 to 0.4, if the shape's edge is rounded over `bevel` and lit from the upper left. */
export function lightAt({ x, y, depth, shape }: Dab, bevel: number): number {
  if (depth >= bevel) return 0;
  const [across, down] = [shape.distance(x + 0.3, y) + depth, shape.distance(x, y + 0.3) + depth];
  const tilt = 1 - depth / bevel;
  const facing = (across * -0.5 + down * -0.64) / (Math.sqrt(across * across + down * down) || 1);
  return facing * tilt + 0.58 * (Math.sqrt(1 - tilt * tilt) - 1);
}

/** Rounded and lit, about a level. With no `bevel` it is rounded all the way to its middle. */
export function lit(colours: Hue, level: number, bevel?: number, strength = 2.6): Ink {
  return (dab) => {
    const [left, top, right, bottom] = dab.shape.bounds;
    const light = lightAt(dab, bevel ?? Math.min(right - left, bottom - top) / 2);
    return toneOf(colours, level + light * strength * (light > 0 ? 1.15 : 0.8));
  };
}

/** From 0 to 1. The same numbers always give the same one. */
export function chance(item: number, aspect = 0): number {
  return scramble(item * 7919 + aspect * 104729 + 13) / 2 ** 30;
}

/** From -1 to 1, changing over about `size`. */
export function noise(x: number, y: number, size: number, seed = 0): number {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [across, down] = [x / size - column, y / size - row];
  const [right, lower] = [across * across * (3 - 2 * across), down * down * (3 - 2 * down)];
  const upperEdge = chance(column, row + seed * 97) * (1 - right) + chance(column + 1, row + seed * 97) * right;
  const lowerEdge = chance(column, row + 1 + seed * 97) * (1 - right) + chance(column + 1, row + 1 + seed * 97) * right;
  return (upperEdge * (1 - lower) + lowerEdge * lower) * 2 - 1;
}
