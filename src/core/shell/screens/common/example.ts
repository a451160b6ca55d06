// A part of a game's table, showing the position of one of its rule pages.
import { newScene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { type Canvas, HEIGHT, newCanvas, placeCanvas, WIDTH } from '../../../machine/canvas.ts';
import { beginTextLayer, textAudit } from '../../../machine/text-audit.ts';
import { transcript } from '../../../machine/transcript.ts';
import { table } from '../../session/table.ts';
import { keepTime } from '../../ui/time.ts';

const example = newScene();
/** The picture, and the whole table that it is a part of. */
const [frame, board] = [newCanvas(), newCanvas()];

export function layOutExample(page: number, age: number): void {
  keepTime(example);
  table.game.examples.layout(example, page, age);
}

export function drawExample(canvas: Canvas, page: number, left: number, top: number): void {
  const { x, y, width, height } = table.game.pages[page].picture;
  placeCanvas(frame, canvas, left, top, width, height);
  placeCanvas(board, frame, 0 - x, 0 - y, WIDTH, table.game.view.fillsScreen ? HEIGHT : TABLE_BOTTOM);
  // What is written on the table is not the screen's own text.
  const [{ enabled }, { listening }] = [textAudit, transcript];
  textAudit.enabled = transcript.listening = false;
  table.game.examples.draw(board, page, example);
  [textAudit.enabled, transcript.listening] = [enabled, listening];
  beginTextLayer();
}
