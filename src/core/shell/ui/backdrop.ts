// What lies behind the menus: a wooden table from above, with a cloth on it, and the games' pieces at its edges.
import { drawDie } from '../../kit/widgets.ts';
import { type Canvas, display, HEIGHT, MOST_WIDTH, MOST_WING, WIDTH } from '../../machine/canvas.ts';
import { Colour, SEAT_RAMPS, SHADOW } from '../../machine/palette.ts';
import { scatter } from '../../machine/random.ts';
import { drawScenery } from '../../machine/scenery.ts';
import { clear, fillRect, fillRounded, outline, plot, shadeRect } from '../../machine/screen.ts';
import { drawCentred, TINT } from '../../machine/sprites.ts';
import { GOLD, NIGHT, RED, SAND, WOOD } from '../../paint/hues.ts';
import { paint } from '../../paint/painting.ts';
import { box, joined, oval, polygon, rim, stroke, turned } from '../../paint/shapes.ts';

const PLANK = 30;

const PAWN = paint(16, 22, (p) =>
  p.solid(joined([oval(8, 5.5, 4.2), polygon('6,8 10,8 13,19 3,19'), oval(8, 18.5, 6, 2.2)], 1), TINT, 2, 3),
);
const MUG = paint(38, 32, (p) => {
  p.fill(oval(17, 18, 14), WOOD[1]);
  p.solid(box(26, 12, 10, 6, 3), RED, 5);
  p.solid(oval(15, 15, 13), RED, 5, 3);
  p.fill(oval(15, 15, 10.5), SAND[7]);
  p.fill(oval(15, 15, 9), WOOD[2]);
  p.fill(turned(rim(oval(15, 15, 5, 3.5), 1), 30, 15, 15), WOOD[5]);
});
const PENCIL = paint(20, 50, (p) => {
  p.fill(stroke(4, '7,8 16,44'), WOOD[1]);
  p.solid(polygon('3,8 7,7 3.5,1.5'), SAND, 6);
  p.solid(stroke(4, '5.3,9 14,42'), GOLD, 5);
  p.solid(oval(14.3, 43.5, 2.2), RED, 6);
});

/** Planks, with a grain. */
export function drawWood(canvas: Canvas, top: number): void {
  for (let y = top; y < HEIGHT; y += PLANK) {
    fillRect(canvas, -MOST_WING, y, MOST_WIDTH, PLANK, WOOD[4]);
    for (let streak = 0; streak < 40; streak++) {
      const x = scatter(y + streak, 1, MOST_WIDTH + 40) - MOST_WING - 40;
      fillRect(
        canvas,
        x,
        y + 2 + scatter(y + streak, 2, PLANK - 3),
        8 + scatter(y + streak, 3, 40),
        1,
        WOOD[streak % 3 === 0 ? 5 : 3],
      );
    }
    fillRect(canvas, -MOST_WING, y, MOST_WIDTH, 1, WOOD[5]);
    fillRect(canvas, -MOST_WING, y + PLANK - 1, MOST_WIDTH, 1, WOOD[2]);
  }
}

function paintTable(canvas: Canvas): void {
  const margin = 7 - (display.wing >> 2);
  const width = WIDTH - margin * 2;
  clear(canvas, WOOD[4]);
  drawWood(canvas, 0);
  shadeRect(canvas, margin + 2, 7, width, HEIGHT, SHADOW);
  fillRounded(canvas, margin, 5, width, HEIGHT, NIGHT[3]);
  for (let y = 14; y < HEIGHT; y += 8)
    for (let x = margin + 8 + ((y >> 3) & 1) * 4; x < margin + width - 6; x += 8) plot(canvas, x, y, NIGHT[4]);
  outline(canvas, margin, 5, width, HEIGHT, NIGHT[5]);
  outline(canvas, margin + 3, 8, width - 6, HEIGHT, GOLD[3]);
  if (display.wing < MOST_WING - 8) return;
  drawCentred(canvas, MUG, margin + width + 22, 40);
  drawCentred(canvas, PENCIL, margin + width + 20, 150);
  drawDie(canvas, 5, margin - 28, 36, 3, Colour.White, Colour.Ink);
  drawDie(canvas, 2, margin - 22, 60, 3, Colour.White, Colour.Ink);
  for (let pawn = 0; pawn < 3; pawn++)
    drawCentred(canvas, PAWN, margin - 26 + (pawn & 1) * 12, 126 + pawn * 17, SEAT_RAMPS[pawn]);
}

export function drawBackdrop(canvas: Canvas): void {
  drawScenery(canvas, 'table', 0, () => paintTable(canvas));
}
