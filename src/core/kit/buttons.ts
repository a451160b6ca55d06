// Buttons among a game's spots.
import type { Canvas } from '../machine/canvas.ts';
import { type Line, words } from '../machine/line.ts';
import { Colour, FADED, type Ramp } from '../machine/palette.ts';
import { outline, shadeRect } from '../machine/screen.ts';
import { drawCentred, type Sprite } from '../machine/sprites.ts';
import { printSmall, printWithin, widthOf } from '../machine/text.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { GOLD, SAND, WOOD } from '../paint/hues.ts';
import { isFocused, isPicked, type Scene } from './scene.ts';
import { addSpot, findSpot, middleX, middleY, type Spot, type Spots } from './spots.ts';
import { drawButton, drawButtonFace, drawSlab } from './widgets.ts';

/** Draws nothing if the spot is not laid out. */
export function drawSpotButton(canvas: Canvas, scene: Scene, label: Line, id: number, enabled: boolean): void {
  const spot = findSpot(scene.spots, id);
  if (spot === null) {
    label.length = 0;
    return;
  }
  drawButton(canvas, label, spot, enabled, isFocused(scene, id));
  if (isPicked(scene, id)) outline(canvas, spot.x, spot.y, spot.width, spot.height, Colour.Yellow);
}

/** By whether it can be chosen: in shadow, or on cream card. */
const TILE_RAMPS: readonly Ramp[] = [
  { dark: WOOD[1], mid: WOOD[2], light: WOOD[2] },
  { dark: SAND[4], mid: SAND[6], light: SAND[7] },
];
const CHOSEN_TILE: Ramp = { dark: GOLD[3], mid: GOLD[5], light: GOLD[7] };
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

/** A button with a picture beside its label; or if it is tall, a tile with one above. @apart */
export function drawTool(
  canvas: Canvas,
  scene: Scene,
  icon: Sprite,
  ramp: Ramp,
  label: Line,
  id: number,
  enabled: boolean,
): void {
  const spot = findSpot(scene.spots, id);
  if (spot === null) {
    label.length = 0;
    return;
  }
  const isTall = spot.height > 16;
  if (isTall) drawTile(canvas, scene, id, enabled);
  else drawButtonFace(canvas, spot, enabled, isFocused(scene, id) || isPicked(scene, id));
  const indent = isTall ? 0 : icon.width;
  const x = isTall || label.length === 0 ? middleX(spot) : middleX(spot) - (widthOf(label) >> 1) - 1;
  const y = isTall ? spot.y + 8 : middleY(spot);
  drawCentred(canvas, icon, x, y, ramp);
  if (!enabled) shadeRect(canvas, spot.x + 1, spot.y + 1, spot.width - 2, spot.height - 2, FADED);
  const top = isTall ? spot.y + spot.height - 10 : spot.y + ((spot.height - 7) >> 1);
  printWithin(
    canvas,
    label,
    spot.x + indent,
    top,
    spot.width - indent,
    !enabled ? Colour.Mist : isTall ? Colour.Ink : Colour.White,
  );
}

const COUNT_PITCH = 17;

/** A row of numbers that ends at `right`. The spot of each is `base + count`. */
export function addCounts(
  spots: Spots,
  base: number,
  least: number,
  most: number,
  right: number,
  y: number,
  width: number,
): void {
  const pitch = Math.min(COUNT_PITCH, Math.floor(width / (most - least + 1)));
  for (let count = least; count <= most; count++)
    addSpot(spots, base + count, right - (most - count + 1) * pitch, y, pitch, 13);
}

/** The one that is `chosen` is lit. @apart */
export function drawCounts(canvas: Canvas, scene: Scene, base: number, most: number, chosen: number): void {
  for (let count = 0; count <= most; count++) {
    const spot = findSpot(scene.spots, base + count);
    if (spot === null) continue;
    drawSlab(
      canvas,
      spot.x,
      spot.y,
      spot.width,
      spot.height,
      count === chosen ? CHOSEN_TILE : TILE_RAMPS[1],
      Colour.Ink,
    );
    if (spot.width < 13) printSmall(canvas, count, middleX(spot), spot.y + 4, Colour.Ink);
    else printWithin(canvas, words`${count}`, spot.x + 1, spot.y + 3, spot.width - 1, Colour.Ink);
  }
}
