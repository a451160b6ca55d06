// The part of a screen that a game draws its table on.
import { shakeOf } from '../../../kit/cues/playing.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { type Canvas, HEIGHT, MOST_WING, newCanvas, placeCanvas, WIDTH } from '../../../machine/canvas.ts';
import { jolt } from '../../../machine/screen.ts';
import { scene, table } from '../../session/table.ts';
import { drawBackdrop } from '../../ui/backdrop.ts';

const board = newCanvas();

/** A view that does not fill the screen lies on the table's wood. */
export function boardIn(canvas: Canvas): Canvas {
  const { fillsScreen } = table.game.view;
  if (!fillsScreen && canvas.left < 0) drawBackdrop(canvas);
  placeCanvas(board, canvas, 0, 0, WIDTH, fillsScreen ? HEIGHT : TABLE_BOTTOM, fillsScreen ? MOST_WING : 0);
  return board;
}

export function drawBoard(canvas: Canvas): void {
  table.game.view.draw(canvas, scene);
  jolt(canvas, shakeOf(scene));
}
