// Ice Age and Inferno: a front that crosses the whole screen, and changes each card as it passes.
import { addCue, type Cue, type Timeline } from '../../../kit/timeline.ts';
import { type Canvas, HEIGHT, MOST_WING } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { eased, falling, wave } from '../../../machine/numbers.ts';
import { bathed, Colour } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { CENTRE, fillRect, shadeRect } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { printFloating } from '../../../machine/text.ts';
import { FLAME, ICE, RED, SEA } from '../../../paint/hues.ts';
import { Card } from '../rules.ts';
import { CARD_RAMPS } from './cards.ts';
import { SIGNS } from './figures.ts';

export const SWEEP_FRAMES = 132;
/** In pixels a frame. */
const SPEED = 6;
/** From the front's edge to its tail. */
const LENGTH = 300;
const START = -MOST_WING - 20;
const BAND = 4;

const FROZEN = bathed([SEA[1], ...ICE], 0, 9);
const BURNT = bathed([RED[0], ...FLAME], 0, 9);

/** The frame of the sweep at which its edge reaches a column. */
export function reachedAt(x: number): number {
  return Math.floor((x - START) / SPEED);
}

function draw(canvas: Canvas, { amount: card }: Cue, age: number, isCalm: boolean): void {
  const isIce = card === Card.IceAge;
  const colours = isIce ? ICE : FLAME;
  const edge = START + age * SPEED;
  for (let y = 0; y < HEIGHT && !isCalm; y += BAND) {
    const jag = isIce
      ? Math.abs((y % 24) - 12) * 2 + scatter(Math.floor(y / 24), 0, 22)
      : 14 + wave(y + age * 3, 9) + wave(y * 3 - age * 5, 7);
    shadeRect(canvas, edge - jag - LENGTH, y, LENGTH - 22, BAND, isIce ? FROZEN : BURNT);
    for (let layer = 0; layer < 4; layer++)
      fillRect(canvas, edge - jag - 24 + layer * 6, y, 6, BAND, colours[isIce ? 4 + layer : 7 - layer]);
  }
  for (let speck = 0; speck < 40 && !isCalm; speck++) {
    const [x, y] = [
      edge - scatter(speck, 0, LENGTH),
      (scatter(speck, 1, HEIGHT) + (isIce ? age : SWEEP_FRAMES - age) * 2) % HEIGHT,
    ];
    if (speck < 10) drawCentred(canvas, SIGNS[isIce ? Card.Cold : Card.Hot], x, y);
    else fillRect(canvas, x, y, 2, 2, isIce ? Colour.White : Colour.Yellow);
  }
  const y = isCalm ? 16 : eased(-40, 16, age, 10) + falling(0, -60, age - 90, 12);
  printFloating(canvas, words`${isIce ? 'ICE AGE' : 'INFERNO'}`, CENTRE, y, 3, CARD_RAMPS[card]);
}

export function cueSweep(timeline: Timeline, event: Card, start: number): void {
  addCue(timeline, draw, start, SWEEP_FRAMES, 0, 0).amount = event;
}
