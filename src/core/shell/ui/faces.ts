// Draws the faces of players, guests and CPUs.
import type { Canvas } from '../../machine/canvas.ts';
import { GREYS } from '../../machine/palette.ts';
import { drawEnlarged } from '../../machine/sprites.ts';
import { FACE_COUNT, FACE_SIZE, FACES, STOCK_FACES, TINTS } from '../household/people.ts';

/** `x` and `y` are its top left. */
export function drawFace(canvas: Canvas, look: number, x: number, y: number, scale = 1): void {
  const sprite =
    look < FACE_COUNT ? FACES[Math.trunc(look / TINTS.length)] : STOCK_FACES[(look - FACE_COUNT) % STOCK_FACES.length];
  const half = (FACE_SIZE * scale) >> 1;
  drawEnlarged(canvas, sprite, x + half, y + half, scale, look < FACE_COUNT ? TINTS[look % TINTS.length] : GREYS);
}
