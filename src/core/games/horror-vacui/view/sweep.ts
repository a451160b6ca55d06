// Ice Age and Inferno sweep the whole screen.
import type { Scene } from '../../../kit/scene.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { type Canvas, WIDTH } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { between, wave } from '../../../machine/numbers.ts';
import { Colour, GREYS } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { CENTRE, fillRect } from '../../../machine/screen.ts';
import { drawEnlarged } from '../../../machine/sprites.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { printLarge } from '../../../machine/text.ts';
import { Card, WATER } from '../rules.ts';
import { CARD_RAMPS, EMBLEMS } from './art.ts';

export const SWEEP_FRAMES = 110;
const RISE_FRAMES = 28;
const COLUMN = 4;

/** Ice comes down from the top, and fire up from the foot. `from` and `to` are distances from that edge. */
function fillColumn(canvas: Canvas, event: Card, x: number, from: number, to: number, colour: Colour): void {
  const near = Math.max(from, 0);
  const far = Math.min(to, TABLE_BOTTOM);
  fillRect(canvas, x, event === Card.IceAge ? near : TABLE_BOTTOM - far, COLUMN, far - near, colour);
}

export function drawSweep(canvas: Canvas, scene: Scene, event: Card, frame: number): void {
  const ramp = CARD_RAMPS[event];
  const icy = event === Card.IceAge;
  const flicker = scene.calm ? 0 : frame;
  const reach = between(-30, TABLE_BOTTOM + 50, Math.min(frame, SWEEP_FRAMES - frame), RISE_FRAMES);
  for (let x = 0; x < WIDTH; x += COLUMN) {
    const jag = icy
      ? Math.abs((x % 24) - 12) * 2 + scatter((x / 24) | 0, 0, 14)
      : wave(x + flicker * 3, 9) + wave(x * 3 - flicker * 5, 7);
    const tip = reach - jag;
    const glow = 26 + jag;
    fillColumn(canvas, event, x, 0, tip - 20, icy ? Colour.Navy : Colour.Maroon);
    fillColumn(canvas, event, x, 0, Math.min(glow, tip), ramp.dark);
    fillColumn(canvas, event, x, 0, Math.min(glow >> 1, tip), ramp.mid);
    fillColumn(canvas, event, x, tip - 20, tip - 8, ramp.mid);
    fillColumn(canvas, event, x, tip - 8, tip, ramp.light);
  }
  if (frame < RISE_FRAMES - 4 || frame > SWEEP_FRAMES - RISE_FRAMES + 4) return;
  for (let speck = 0; speck < 70; speck++) {
    const travelled = (scatter(speck, 0, TABLE_BOTTOM) + frame * (1 + (speck % 3))) % (TABLE_BOTTOM - 2);
    const x = scatter(speck, 1, WIDTH) + wave(frame + speck * 9, 5);
    fillRect(canvas, x, icy ? travelled : TABLE_BOTTOM - 2 - travelled, 2, 2, icy ? Colour.White : Colour.Yellow);
  }
  beginTextLayer();
  drawEnlarged(canvas, EMBLEMS[WATER][event], CENTRE, 76, 3, GREYS);
  printLarge(
    canvas,
    words`${icy ? 'ICE AGE' : 'INFERNO'}`,
    CENTRE + (icy || scene.calm ? 0 : wave(frame * 16, 1)),
    120,
    4,
    ramp,
  );
}
