import { COVER_HEIGHT, COVER_WIDTH, type Game } from '../../../kit/game.ts';
import { type Canvas, clipped } from '../../../machine/canvas.ts';
import { Colour, GLOW, SHADOW } from '../../../machine/palette.ts';
import { fillRect, outline, shadeRect } from '../../../machine/screen.ts';
import { SAND } from '../../../paint/hues.ts';
import { idleTime } from '../../ui/time.ts';

const DEPTH = 3;

/** A game's picture, in a frame. */
export function drawCover(canvas: Canvas, game: Game, x: number, y: number, border: Colour): void {
  clipped(canvas, x, y, COVER_WIDTH, COVER_HEIGHT, () => {
    if (canvas.left < canvas.right) game.drawCover(canvas, x, y, idleTime());
  });
  outline(canvas, x - 1, y - 1, COVER_WIDTH + 2, COVER_HEIGHT + 2, border);
}

/** The same, as the lid of a box that has a top and a side. */
export function drawBox(canvas: Canvas, game: Game, x: number, y: number, border: Colour): void {
  shadeRect(canvas, x + COVER_WIDTH + DEPTH, y, 3, COVER_HEIGHT, SHADOW);
  outline(canvas, x + DEPTH - 1, y - DEPTH - 1, COVER_WIDTH + 2, COVER_HEIGHT + 2, border);
  for (let step = 1; step <= DEPTH; step++) {
    fillRect(canvas, x + step, y - step, COVER_WIDTH, 1, SAND[6]);
    fillRect(canvas, x + COVER_WIDTH + step - 1, y - step, 1, COVER_HEIGHT, SAND[3]);
  }
  drawCover(canvas, game, x, y, border);
  shadeRect(canvas, x, y, COVER_WIDTH, 1, GLOW);
}
