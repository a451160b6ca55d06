// How a park looks: its sites, roads, moving rides and crowds.
import spritesText from '../../../../../assets/shake-park/sprites.txt';
import type { Canvas } from '../../../machine/canvas.ts';
import { words } from '../../../machine/line.ts';
import { between, wave } from '../../../machine/numbers.ts';
import { Colour, GREYS, type Ramp, SEAT_RAMPS } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawLine, fillDisc, fillRect, fillRounded, outline, plot } from '../../../machine/screen.ts';
import { drawCentred, drawStretched, type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import { printCentred } from '../../../machine/text.ts';
import { Site } from '../rules/state.ts';

export const sprite = spriteSheet(spritesText);
const STALLS: readonly Sprite[] = ['minor', 'kiosk'].map(sprite);
const CANOPY = sprite('canopy');
const HORSE = sprite('horse');
const CABIN = sprite('cabin');
const VISITOR = sprite('visitor');
const BALLOON = sprite('balloon');
export const DEFUNCT = sprite('defunct');
export const TREE = sprite('tree');

export const PLOT_WIDTH = 46;
export const PLOT_HEIGHT = 42;

export function siteX(site: number): number {
  return 43 + (site % 3) * 62;
}

export function siteY(site: number): number {
  return 52 + ((site / 3) | 0) * 56;
}

function drawCarousel(canvas: Canvas, x: number, foot: number, ramp: Ramp, clock: number): void {
  fillRounded(canvas, x - 16, foot - 4, 33, 4, Colour.Brown);
  fillRect(canvas, x - 15, foot - 4, 31, 1, Colour.Sand);
  fillRect(canvas, x - 3, foot - 20, 7, 16, Colour.Plum);
  for (let horse = 0; horse < 4; horse++) {
    const angle = (clock >> 1) + horse * 16;
    const across = x + wave(angle, 13);
    fillRect(canvas, across, foot - 20, 1, 16, Colour.Yellow);
    if (wave(angle + 16, 8) >= 0) drawCentred(canvas, HORSE, across, foot - 11 + wave(angle * 3, 2), GREYS);
  }
  drawCentred(canvas, CANOPY, x, foot - 26, ramp);
}

export function drawWheel(canvas: Canvas, x: number, foot: number, clock: number): void {
  const hub = foot - 23;
  for (let spoke = 0; spoke < 16; spoke++) {
    const angle = (clock >> 3) + spoke * 4;
    const rimX = x + wave(angle, 17);
    const rimY = hub + wave(angle + 16, 17);
    drawLine(canvas, rimX, rimY, x + wave(angle + 4, 17), hub + wave(angle + 20, 17), 0, Colour.Navy);
    if (spoke % 2 === 0) drawLine(canvas, x, hub, rimX, rimY, 0, Colour.Blue);
  }
  for (let side = -1; side <= 1; side += 2) {
    drawLine(canvas, x, hub, x + side * 9, foot - 1, 0, Colour.Maroon);
    drawLine(canvas, x + side, hub, x + side * 10, foot - 1, 0, Colour.Red);
  }
  fillDisc(canvas, x, hub, 2, Colour.Yellow);
  for (let cabin = 0; cabin < 8; cabin++) {
    const angle = (clock >> 3) + cabin * 8;
    drawCentred(canvas, CABIN, x + wave(angle, 17), hub + 2 + wave(angle + 16, 17), SEAT_RAMPS[cabin & 3]);
  }
}

export function drawAttraction(canvas: Canvas, size: Site, site: number, x: number, foot: number, clock: number): void {
  const ramp = SEAT_RAMPS[(site * 2 + 1) % 5];
  if (size === Site.Major) drawWheel(canvas, x, foot, clock + site * 9);
  else if (size === Site.Medium) drawCarousel(canvas, x, foot, ramp, clock);
  else {
    drawCentred(canvas, STALLS[site & 1], x, foot - 12, ramp);
    drawCentred(canvas, BALLOON, x + 14, foot - 22 + wave(clock + site * 8, 2), SEAT_RAMPS[site % 6]);
  }
}

export function drawPlot(canvas: Canvas, site: number, reached: boolean): void {
  const left = siteX(site) - (PLOT_WIDTH >> 1);
  const top = siteY(site) - (PLOT_HEIGHT >> 1);
  fillRounded(canvas, left, top, PLOT_WIDTH, PLOT_HEIGHT, reached ? Colour.Sand : Colour.Forest);
  if (reached) outline(canvas, left, top, PLOT_WIDTH, PLOT_HEIGHT, Colour.Tan);
  for (let tuft = 0; tuft < 8; tuft++) {
    const x = left + 2 + scatter(site, tuft, PLOT_WIDTH - 4);
    plot(canvas, x, top + 2 + scatter(site, tuft + 8, PLOT_HEIGHT - 4), reached ? Colour.Tan : Colour.Green);
  }
}

export function drawChit(canvas: Canvas, value: number, x: number, y: number): void {
  fillDisc(canvas, x, y + 1, 8, Colour.Ink);
  fillDisc(canvas, x, y, 8, Colour.Gold);
  fillDisc(canvas, x, y, 6, Colour.White);
  printCentred(canvas, words`${value}`, x, y - 3, Colour.Ink);
}

/** `laid` of `length` is done. */
export function drawRoad(canvas: Canvas, from: number, to: number, laid: number, length: number): void {
  const x = between(siteX(from), siteX(to), laid, length);
  const y = between(siteY(from), siteY(to), laid, length);
  const left = Math.min(x, siteX(from));
  const top = Math.min(y, siteY(from));
  fillRect(canvas, left - 5, top - 5, Math.abs(x - siteX(from)) + 11, Math.abs(y - siteY(from)) + 11, Colour.Slate);
  drawLine(canvas, siteX(from), siteY(from), x, y, 3, Colour.White);
}

/** They walk in from the gate at the foot of the park, until `arrived` reaches `arrival`, and then mill about. */
export function drawCrowd(
  canvas: Canvas,
  site: number,
  count: number,
  arrived: number,
  arrival: number,
  clock: number,
): void {
  for (let person = 0; person < count; person++) {
    const who = site * 12 + person;
    const homeX = siteX(site) - 19 + ((person * 17) % 39) + wave((clock >> 2) + scatter(who, 1, 64), 2);
    const homeY = siteY(site) + 16 + (person % 3) * 2;
    const walked = arrived - (person >> 1) * 3;
    const hop = ((clock >> 3) + person) % 4 === 0 ? 1 : 0;
    const y = between(200, homeY, walked, arrival - 18) - hop;
    drawStretched(
      canvas,
      VISITOR,
      between(105, homeX, walked, arrival - 18),
      y,
      VISITOR.width,
      VISITOR.height,
      SEAT_RAMPS[who % 6],
    );
  }
}
