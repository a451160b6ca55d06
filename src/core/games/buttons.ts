// Buttons among a game's spots.
import type { Line } from '../machine/line.ts';
import { Colour } from '../machine/palette.ts';
import { outline } from '../machine/screen.ts';
import { findSpot } from '../machine/spots.ts';
import { drawButtonFace } from '../machine/widgets.ts';
import { print, printWithin } from '../machine/text.ts';
import { isFocused, isPicked } from './scene.ts';

function drawLabelled(label: Line, id: number, enabled: boolean, centred: boolean): void {
  const spot = findSpot(id);
  if (spot === null) {
    label.length = 0;
    return;
  }
  const y = spot.y + ((spot.height - 7) >> 1);
  drawButtonFace(spot, enabled, isFocused(id));
  if (isPicked(id)) outline(spot.x, spot.y, spot.width, spot.height, Colour.Yellow);
  if (centred) printWithin(label, spot.x + 2, y, spot.width - 4, enabled ? Colour.White : Colour.Grey);
  else print(label, spot.x + 4, y, enabled ? Colour.White : Colour.Grey);
}

/** Draws nothing if the spot is not laid out. */
export function drawSpotButton(label: Line, id: number, enabled: boolean): void {
  drawLabelled(label, id, enabled, true);
}

/** With its label at the left, leaving room for a price or a count. */
export function drawSpotRow(label: Line, id: number, enabled: boolean): void {
  drawLabelled(label, id, enabled, false);
}
