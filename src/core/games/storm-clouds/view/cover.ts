// The lid of the box.
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { drawCentred, drawSprite } from '../../../machine/sprites.ts';
import { GRASS, RED, SKY, STORM, WHEAT } from '../../../paint/hues.ts';
import { fading } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, oval, polygon, puffs, stroke } from '../../../paint/shapes.ts';
import { BOLT, FRONTS, Look } from './fronts.ts';

const LID = paint(COVER_WIDTH, COVER_HEIGHT, (p) => {
  p.fill(box(0, 0, COVER_WIDTH, 50), fading(SKY, 3, 9));
  p.solid(puffs('4,0,10 20,-2,11 38,0,9 54,-3,10 72,0,11 88,1,8'), STORM, 4, 5);
  p.solid(oval(70, 58, 44, 14), WHEAT, 6, 3);
  p.solid(oval(14, 60, 46, 15), GRASS, 3.6, 3);
  p.solid(polygon('42,52 42,45 48,40 54,45 54,52'), RED, 4, 1);
  p.fill(stroke(1.2, '41,45.5 48,39.5 55,45.5'), Colour.White);
  p.edged(box(46.5, 47, 3, 5), RED[1], Colour.White);
});

export function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  drawSprite(canvas, LID, x, y);
  drawCentred(canvas, FRONTS[1][0][Look.Calm], x + 20, y + 27 + wave(clock, 2));
  drawCentred(canvas, FRONTS[1][1][Look.Afraid], x + 68, y + 23 + wave(clock + 24, 2));
  drawCentred(canvas, BOLT, x + 44, y + 22 + wave(clock * 2, 1));
}
