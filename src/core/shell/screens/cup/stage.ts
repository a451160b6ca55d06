// The stage that a cup is given on: its curtains, its lights and the cup itself.
import { type Canvas, display } from '../../../machine/canvas.ts';
import { between, wave } from '../../../machine/numbers.ts';
import { GLOW } from '../../../machine/palette.ts';
import { drawScenery } from '../../../machine/scenery.ts';
import { CENTRE, fillDisc, fillRect, fillSky, shadeOval, shadeRect } from '../../../machine/screen.ts';
import { GOLD, NIGHT, RED, VIOLET, WOOD } from '../../../paint/hues.ts';
import { paint } from '../../../paint/painting.ts';
import { box, joined, oval, paired, rim, star, within } from '../../../paint/shapes.ts';
import { drawWood } from '../../ui/backdrop.ts';

export const FLOOR = 186;
const BACKCLOTH = [NIGHT[3], VIOLET[0], VIOLET[1], VIOLET[2]];
const FOLDS = Int8Array.of(1, 2, 2, 3, 3, 4, 4, 3, 3, 2, 2, 1);

export const CUP = paint(30, 32, (p) => {
  p.solid(paired(rim(oval(6, 10, 4.6, 5.4), 1.6), 15), GOLD, 5, 1);
  p.solid(
    joined([within(oval(15, 4, 8.6, 16), box(0, 2, 30, 20)), box(13.4, 18, 3.2, 8), oval(15, 25.5, 6, 2)], 1),
    GOLD,
    5.2,
    5,
  );
  p.fill(star(15, 10, 5, 4, 1.7), GOLD[7]);
  p.solid(box(7, 26.5, 16, 4.5, 1), WOOD, 3, 2);
});

function paintStage(canvas: Canvas): void {
  const inner = 136 + display.room;
  fillSky(canvas, 0, FLOOR, BACKCLOTH);
  drawWood(canvas, FLOOR - 8);
  for (let side = -1; side <= 1; side += 2) {
    for (let out = 0; out < 100; out++) {
      const drop = out < 26 ? 30 + Math.floor((out * out) / 5) : FLOOR - 2 + (FOLDS[out % FOLDS.length] >> 1);
      fillRect(canvas, CENTRE + side * (inner - 16 + out), 0, 1, drop, RED[FOLDS[out % FOLDS.length]]);
    }
  }
  for (let x = -64; x < 400; x += 32) {
    fillDisc(canvas, x, -6, 20, GOLD[5]);
    fillDisc(canvas, x, -8, 20, RED[3]);
    fillDisc(canvas, x, -13, 18, RED[2]);
  }
}

export function drawStage(canvas: Canvas, clock: number): void {
  drawScenery(canvas, 'stage', 0, () => paintStage(canvas));
  for (let side = -1; side <= 1; side += 2) {
    const aim = CENTRE + side * wave(clock >> 1, 22);
    for (let y = 12; y < FLOOR - 2; y += 2) {
      const half = between(3, 44, y, FLOOR);
      shadeRect(canvas, between(CENTRE + side * 110, aim - side * 60, y, FLOOR) - half, y, half * 2, 2, GLOW);
    }
    shadeOval(canvas, aim - side * 60, FLOOR + 2, 38, 5, GLOW);
  }
}
