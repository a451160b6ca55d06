// The sign for ending a turn.
import { Colour } from '../machine/palette.ts';
import type { Sprite } from '../machine/sprites.ts';
import { LEAF } from '../paint/hues.ts';
import { lit } from '../paint/inks.ts';
import { paint } from '../paint/painting.ts';
import { stroke } from '../paint/shapes.ts';

/** Small, and large. */
export const TICKS: readonly Sprite[] = [0.7, 1].map((scale) =>
  paint(18, 16, (p) => p.edged(stroke(3.6, '3,8.5 7,12.5 15,3'), lit(LEAF, 5, 1.5), Colour.Ink), scale),
);
