// The lid of the box.
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { drawCentred, drawSprite, drawStanding } from '../../../machine/sprites.ts';
import { DUSK, GRASS, SEA } from '../../../paint/hues.ts';
import { chance, fading } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, oval } from '../../../paint/shapes.ts';
import { Card, EARTH, WATER } from '../rules.ts';
import { FIGURES, SIGNS } from './figures.ts';

const LID = paint(COVER_WIDTH, COVER_HEIGHT, (p) => {
  p.fill(box(0, 0, COVER_WIDTH, 46), fading(DUSK, -0.5, 5.5));
  for (let star = 0; star < 14; star++) p.dot(chance(star, 1) * COVER_WIDTH, chance(star, 2) * 24, Colour.White);
  p.fill(oval(24, 64, 70, 24), fading(SEA, 5, 0));
  p.solid(oval(76, 62, 40, 22), GRASS, 3.5, 4);
});

export function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  drawSprite(canvas, LID, x, y);
  drawStanding(canvas, FIGURES[1][WATER][Card.Normal][0], x + 22, y + 53 + wave(clock, 1));
  drawStanding(canvas, FIGURES[1][EARTH][Card.Normal][0], x + 66, y + 52);
  drawCentred(canvas, SIGNS[Card.Hot], x + 36, y + 12 + wave(clock + 20, 2));
  drawCentred(canvas, SIGNS[Card.Cold], x + 53, y + 13 + wave(clock + 50, 2));
}
