// The lid of the box.
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import { drawDie } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Colour } from '../../../machine/palette.ts';
import { range } from '../../../machine/sections.ts';
import { drawCentred, drawSprite } from '../../../machine/sprites.ts';
import { COPPER, WOOD } from '../../../paint/hues.ts';
import { graded } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box } from '../../../paint/shapes.ts';
import { Stuff } from '../rules/beer.ts';
import { drawGlass } from './brewhouse.ts';
import { TILES } from './things.ts';

const LID = paint(COVER_WIDTH, COVER_HEIGHT, (p) => {
  p.fill(
    box(0, 0, COVER_WIDTH, 48),
    graded(COPPER, ({ x, y }) => 6.4 - Math.hypot(x - 44, y - 26) / 11),
  );
  p.solid(box(-4, 48, COVER_WIDTH + 8, 12), WOOD, 4, 2);
});
const STOUT = Int8Array.from(range(24), (cell) => (cell < 4 ? Stuff.Yeast : cell < 8 ? Stuff.Hops : Stuff.Chocolate));

export function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  drawSprite(canvas, LID, x, y);
  drawGlass(canvas, STOUT, x + 44, y + 53, clock);
  drawCentred(canvas, TILES[Stuff.Hops][1], x + 15, y + 17);
  drawCentred(canvas, TILES[Stuff.Pale][1], x + 74, y + 17);
  drawDie(canvas, 6, x + 7, y + 35, 3, Colour.White, Colour.Ink);
  drawDie(canvas, 5, x + 64, y + 35, 3, Colour.White, Colour.Ink);
}
