// Buttons among a game's spots.
import { say, type Line } from '../machine/line.ts';
import { Colour } from '../machine/palette.ts';
import { CENTRE, outline } from '../machine/screen.ts';
import { print, printCentred, printWithin } from '../machine/text.ts';
import { isFocused, isPicked } from './scene.ts';
import { addSpot, findSpot } from './spots.ts';
import { drawButtonFace, drawWindow } from './widgets.ts';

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

const COUNTS_A_ROW = 11;
const COUNT_PITCH = 18;

/** A window of numbers to choose from, largest first. The spot of each is `base + count`. */
export function addCounts(base: number, least: number, most: number, y: number): void {
  const left = CENTRE - ((Math.min(most - least + 1, COUNTS_A_ROW) * COUNT_PITCH) >> 1);
  for (let i = 0; i <= most - least; i++)
    addSpot(base + most - i, left + (i % COUNTS_A_ROW) * COUNT_PITCH, y + 16 + ((i / COUNTS_A_ROW) | 0) * 14, 17, 13);
}

/** `isAll` labels the largest "All". */
export function drawCounts(
  question: string,
  base: number,
  least: number,
  most: number,
  isAll: boolean,
  y: number,
): void {
  const width = Math.max(Math.min(most - least + 1, COUNTS_A_ROW) * COUNT_PITCH + 8, 100);
  drawWindow(CENTRE - (width >> 1), y, width, 34 + (((most - least) / COUNTS_A_ROW) | 0) * 14, Colour.Yellow);
  printCentred(say`${question}`, CENTRE, y + 5, Colour.White);
  for (let count = least; count <= most; count++)
    drawSpotButton(isAll && count === most ? say`All` : say`${count}`, base + count, true);
}
