// Draws a move on the board without making it: a good one with a broad arrow and a tick, a poor one with a thin arrow and a cross.
import { MAX_PICKS } from '../../../kit/scene.ts';
import { findSpot, isButton, isTile, middleX, middleY, type Spot } from '../../../kit/spots.ts';
import { drawArrow } from '../../../kit/war/arrows.ts';
import { drawBrackets } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { outline } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import type { Frozen } from '../../../machine/whole-values.ts';
import { paint } from '../../../paint/painting.ts';
import { box, oval, paired, stroke } from '../../../paint/shapes.ts';
import type { Action } from '../../../rules/actions.ts';
import { scene, table } from '../../session/table.ts';

const SIZE = 15;
const TICK = paint(SIZE, SIZE, (p) => {
  p.edged(oval(7.5, 7.5, 6.4), Colour.Lime, Colour.Ink);
  p.fill(stroke(2, '4,7.5 6.5,10.5 11,4.5'), Colour.Ink);
});
const CROSS = paint(SIZE, SIZE, (p) => {
  p.edged(box(1, 1, 13, 13), Colour.Red, Colour.Ink);
  p.fill(paired(stroke(2, '4,4 11,11'), 7.5), Colour.White);
});

/** Of an action's spots that are on screen, the first or the last. */
function endOf(action: Action, isLast: boolean): Frozen<Spot> | null {
  let end: Frozen<Spot> | null = null;
  for (let step = 0; step < MAX_PICKS && table.game.view.spotOf(action, step) !== NONE; step++) {
    const spot = findSpot(scene.spots, table.game.view.spotOf(action, step));
    if (spot !== null && (isLast || end === null)) end = spot;
  }
  return end;
}

/** The lowest row that a move's marks reach. */
export function footOf(action: Action): number {
  const [from, to] = [endOf(action, false), endOf(action, true)];
  return from === null || to === null ? 0 : Math.max(from.y + from.height, to.y + to.height);
}

function isPlace(spot: Frozen<Spot>): boolean {
  return !isButton(spot) && !isTile(spot);
}

/** The two signs take different corners, since both moves may end on one spot. */
export function drawMove(canvas: Canvas, action: Action, isGood: boolean): void {
  const [from, to] = [endOf(action, false), endOf(action, true)];
  if (from === null || to === null) return;
  const colour = isGood ? Colour.Lime : Colour.Pink;
  if (from !== to && isPlace(from) && isPlace(to))
    drawArrow(canvas, middleX(from), middleY(from), middleX(to), middleY(to), 4, isGood ? 3 : 1, colour);
  else if (from !== to) drawBrackets(canvas, from, Number(isGood) * 2, colour);
  if (isGood) outline(canvas, to.x - 1, to.y - 1, to.width + 2, to.height + 2, colour);
  else drawBrackets(canvas, to, 0, colour);
  // On a cell's very corner it could be any of four cells'.
  const inset = isPlace(to) && to.height > SIZE ? to.height >> 2 : 0;
  drawCentred(
    canvas,
    isGood ? TICK : CROSS,
    isGood ? to.x + to.width - 1 - inset : to.x + inset,
    to.height > SIZE ? to.y + inset : to.y - 6,
  );
}
