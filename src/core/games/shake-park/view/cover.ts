// The lid of the box.
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { BLUES, REDS, SEAT_RAMPS } from '../../../machine/palette.ts';
import { drawSprite, drawStanding } from '../../../machine/sprites.ts';
import { DUSK, GOLD, GRASS } from '../../../paint/hues.ts';
import { fading } from '../../../paint/inks.ts';
import { paint } from '../../../paint/painting.ts';
import { box, oval } from '../../../paint/shapes.ts';
import { Site } from '../rules/state.ts';
import { PEOPLE, PHASES, RIDES } from './things.ts';

const LID = paint(COVER_WIDTH, COVER_HEIGHT, (p) => {
  p.fill(box(0, 0, COVER_WIDTH, 50), fading([...DUSK.slice(2), GOLD[7]], 0, 6.6));
  p.fill(oval(50, 22, 9), GOLD[7]);
  p.solid(oval(44, 62, 80, 20), GRASS, 3, 3);
});

export function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  drawSprite(canvas, LID, x, y);
  drawStanding(canvas, RIDES[1][Site.Major][(clock >> 3) % PHASES], x + 23, y + 51, BLUES);
  drawStanding(canvas, RIDES[1][Site.Medium][(clock >> 3) % PHASES], x + 66, y + 52, REDS);
  for (let i = 0; i < 4; i++)
    drawStanding(canvas, PEOPLE[1][i][(clock >> 4) & 1], x + 34 + i * 7, y + 56, SEAT_RAMPS[i]);
}
