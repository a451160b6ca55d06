import { COVER_HEIGHT, COVER_WIDTH, type Game } from '../../../kit/game.ts';
import { Colour } from '../../../machine/palette.ts';
import { clipTo, outline, unclip } from '../../../machine/screen.ts';

/** A game's picture, in a frame. */
export function drawCover(game: Game, x: number, y: number, border: Colour): void {
  clipTo(x, y, COVER_WIDTH, COVER_HEIGHT);
  game.drawCover(x, y);
  unclip();
  outline(x - 1, y - 1, COVER_WIDTH + 2, COVER_HEIGHT + 2, border);
}
