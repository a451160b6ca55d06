// The lid of the box.
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { drawCentred, drawSprite } from '../../../machine/sprites.ts';
import { BRICK, FLAME, RED } from '../../../paint/hues.ts';
import { fading, lit } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, oval, star } from '../../../paint/shapes.ts';
import { AVATARS } from './things.ts';

const LID = paint(COVER_WIDTH, COVER_HEIGHT, (p) => {
  p.fill(box(0, 0, COVER_WIDTH, COVER_HEIGHT), fading(FLAME, 0, 5));
  p.fill(star(44, 22, 16, 30, 22), FLAME[6]);
  p.fill(oval(44, 22, 20), RED[0]);
  p.fill(oval(44, 70, 70, 26), lit(BRICK, 2, 4));
});

export function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  drawSprite(canvas, LID, x, y);
  for (let seat = 1; seat < AVATARS.length; seat++)
    drawCentred(
      canvas,
      AVATARS[seat][1],
      x + (seat < 3 ? 13 : 75),
      y + 13 + (seat & 1) * 20 + wave(clock + seat * 12, 1),
    );
  drawCentred(canvas, AVATARS[0][2], x + 44, y + 24 + wave(clock, 1));
}
