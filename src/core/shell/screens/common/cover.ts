import { COVER_HEIGHT, COVER_WIDTH, type Game } from '../../../kit/game.ts';
import { type Canvas, clipped } from '../../../machine/canvas.ts';
import { Colour } from '../../../machine/palette.ts';
import { outline } from '../../../machine/screen.ts';
import { time } from '../../ui/time.ts';

/** A game's picture, in a frame. */
export function drawCover(canvas: Canvas, game: Game, x: number, y: number, border: Colour): void {
  clipped(canvas, x, y, COVER_WIDTH, COVER_HEIGHT, () => game.drawCover(canvas, x, y, time.clock));
  outline(canvas, x - 1, y - 1, COVER_WIDTH + 2, COVER_HEIGHT + 2, border);
}
