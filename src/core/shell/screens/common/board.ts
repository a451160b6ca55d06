// The part of a screen that a game draws its table on.
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { type Canvas, newCanvas, placeCanvas, WIDTH } from '../../../machine/canvas.ts';

const board = newCanvas();

export function boardIn(canvas: Canvas): Canvas {
  placeCanvas(board, canvas, 0, 0, WIDTH, TABLE_BOTTOM);
  return board;
}
