// Buttons among a game's spots.
import type { Canvas } from '../machine/canvas.ts';
import { type Line, words } from '../machine/line.ts';
import { Colour, type Ramp } from '../machine/palette.ts';
import { CENTRE, outline } from '../machine/screen.ts';
import { print, printCentred, printWithin } from '../machine/text.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { GOLD, SAND, WOOD } from '../paint/hues.ts';
import { isFocused, isPicked, type Scene } from './scene.ts';
import { addSpot, findSpot, type Spot, type Spots } from './spots.ts';
import { drawButtonFace, drawSlab, drawWindow } from './widgets.ts';

function drawLabelled(canvas: Canvas, scene: Scene, label: Line, id: number, enabled: boolean, centred: boolean): void {
  const spot = findSpot(scene.spots, id);
  if (spot === null) {
    label.length = 0;
    return;
  }
  const y = spot.y + ((spot.height - 7) >> 1);
  drawButtonFace(canvas, spot, enabled, isFocused(scene, id));
  if (isPicked(scene, id)) outline(canvas, spot.x, spot.y, spot.width, spot.height, Colour.Yellow);
  if (centred) printWithin(canvas, label, spot.x + 2, y, spot.width - 4, enabled ? Colour.White : Colour.Grey);
  else print(canvas, label, spot.x + 4, y, enabled ? Colour.White : Colour.Grey);
}

/** Draws nothing if the spot is not laid out. */
export function drawSpotButton(canvas: Canvas, scene: Scene, label: Line, id: number, enabled: boolean): void {
  drawLabelled(canvas, scene, label, id, enabled, true);
}

/** With its label at the left, leaving room for a price or a count. */
export function drawSpotRow(canvas: Canvas, scene: Scene, label: Line, id: number, enabled: boolean): void {
  drawLabelled(canvas, scene, label, id, enabled, false);
}

/** By whether it can be chosen: in shadow, or on cream card. */
const TILE_RAMPS: readonly Ramp[] = [
  { dark: WOOD[1], mid: WOOD[2], light: WOOD[2] },
  { dark: SAND[4], mid: SAND[6], light: SAND[7] },
];
const LIT_TILE: Ramp = { dark: GOLD[5], mid: Colour.White, light: Colour.White };

/** The ground for a thing that can be picked up. Returns its spot, or null if that is not laid out. */
export function drawTile(canvas: Canvas, scene: Scene, id: number, enabled: boolean): Frozen<Spot> | null {
  const spot = findSpot(scene.spots, id);
  const isLit = enabled && (isFocused(scene, id) || isPicked(scene, id));
  if (spot === null) return null;
  drawSlab(canvas, spot.x, spot.y, spot.width, spot.height, isLit ? LIT_TILE : TILE_RAMPS[Number(enabled)], Colour.Ink);
  if (isPicked(scene, id)) outline(canvas, spot.x + 1, spot.y + 1, spot.width - 2, spot.height - 2, Colour.Orange);
  return spot;
}

const COUNTS_A_ROW = 11;
const COUNT_PITCH = 18;

/** A window of numbers to choose from, largest first. The spot of each is `base + count`. */
export function addCounts(spots: Spots, base: number, least: number, most: number, y: number): void {
  const left = CENTRE - ((Math.min(most - least + 1, COUNTS_A_ROW) * COUNT_PITCH) >> 1);
  for (let i = 0; i <= most - least; i++)
    addSpot(
      spots,
      base + most - i,
      left + (i % COUNTS_A_ROW) * COUNT_PITCH,
      y + 16 + ((i / COUNTS_A_ROW) | 0) * 14,
      17,
      13,
    );
}

/** `isAll` labels the largest "All". */
export function drawCounts(
  canvas: Canvas,
  scene: Scene,
  question: string,
  base: number,
  least: number,
  most: number,
  isAll: boolean,
  y: number,
): void {
  const width = Math.max(Math.min(most - least + 1, COUNTS_A_ROW) * COUNT_PITCH + 8, 100);
  drawWindow(canvas, CENTRE - (width >> 1), y, width, 34 + (((most - least) / COUNTS_A_ROW) | 0) * 14, Colour.Yellow);
  printCentred(canvas, words`${question}`, CENTRE, y + 5, Colour.White);
  for (let count = least; count <= most; count++)
    drawSpotButton(canvas, scene, isAll && count === most ? words`All` : words`${count}`, base + count, true);
}
