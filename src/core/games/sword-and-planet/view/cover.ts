// The lid of the box.
import { Mood } from '../../../kit/faces/portrait.ts';
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { wave } from '../../../machine/numbers.ts';
import { drawCentred, drawSprite } from '../../../machine/sprites.ts';
import { COPPER, DUSK, ICE, SAND, TEAL } from '../../../paint/hues.ts';
import { fading } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, oval } from '../../../paint/shapes.ts';
import { CAST } from '../rules/cast.ts';
import { ship } from './card-art.ts';
import { drawPortrait } from './portraits.ts';
import { TOWERS } from './things.ts';

const LID = paint(COVER_WIDTH, COVER_HEIGHT, (p) => {
  p.fill(box(0, 0, COVER_WIDTH, COVER_HEIGHT), fading(DUSK, 0, 7));
  p.solid(oval(76, 10, 7), SAND, 6.4);
  p.solid(oval(60, 6, 3), ICE, 5);
  p.stamp(TOWERS, 67, 33, TEAL.slice(1, 6));
  p.solid(oval(40, 66, 70, 20), COPPER, 3.6, 3);
});
const SHIP = paint(24, 24, (p) => ship(p, SAND, 7), 0.8);
const QUEEN = CAST.findIndex(({ name }) => name === 'Queen Tessal');

export function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  drawSprite(canvas, LID, x, y);
  drawCentred(canvas, SHIP, x + 44 + wave(clock >> 1, 2), y + 12 + wave(clock, 1));
  drawPortrait(canvas, QUEEN, x + 2, y + 10, 3, Mood.Calm);
}
