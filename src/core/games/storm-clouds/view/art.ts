// How the sky, its hexes and its lightning look.
import spritesText from '../../../../../assets/storm-clouds/sprites.txt';
import { briefNames, seatNames } from '../../../kit/names.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { unaliased } from '../../../machine/line.ts';
import { between } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { scatter } from '../../../machine/random.ts';
import { drawLine, fillRect } from '../../../machine/screen.ts';
import { type Sprite, spriteSheet } from '../../../machine/sprites.ts';
import { boardOf, type Position } from '../rules/state.ts';

export const sprite = spriteSheet(spritesText);
export const SEAT_NAMES: readonly string[] = seatNames(['Rain', 'Heat', 'Gale', 'Dust', 'Fog', 'Hail']);
export const FRONTS: readonly Sprite[] = SEAT_NAMES.map((name) => sprite(unaliased(name).toLowerCase()));

function fillHex(canvas: Canvas, x: number, y: number, half: number, side: number, colour: Colour): void {
  fillRect(canvas, x - half, y - side, half * 2, side * 2, colour);
  for (let row = 0; row * 2 + 1 < half; row++) {
    const reach = half - 1 - row * 2;
    fillRect(canvas, x - reach, y - side - 1 - row, reach * 2, 1, colour);
    fillRect(canvas, x - reach, y + side + row, reach * 2, 1, colour);
  }
}

/** A hexagon with a point at the top, `half` wide to each side of `x`. */
export function drawTile(canvas: Canvas, x: number, y: number, half: number, border: Colour, ground: Colour): void {
  const side = (half + 2) >> 1;
  fillHex(canvas, x, y, half, side, border);
  fillHex(canvas, x, y, half - 1, side - 1, ground);
}

/** A hole in the sky. */
export function drawSpent(canvas: Canvas, x: number, y: number, half: number): void {
  drawTile(canvas, x, y, half, Colour.Night, Colour.Ink);
  drawLine(canvas, x - 3, y - 3, x + 2, y + 2, 0, Colour.Slate);
  drawLine(canvas, x + 2, y - 3, x - 3, y + 2, 0, Colour.Slate);
}

export function drawDrizzle(
  canvas: Canvas,
  left: number,
  top: number,
  width: number,
  height: number,
  drops: number,
  clock: number,
): void {
  for (let drop = 0; drop < drops; drop++) {
    const fallen = (scatter(drop, 0, height) + clock * (2 + (drop & 1))) % height;
    const x = left + ((scatter(drop, 1, width) + (fallen >> 2)) % width);
    fillRect(canvas, x, top + fallen, 1, 4, Colour.Dusk);
  }
}

/** Each `fork` zigzags in its own way. */
export function drawLightning(canvas: Canvas, x: number, top: number, foot: number, fork: number): void {
  const joints = 2 + ((foot - top) >> 4);
  let from = x + scatter(fork, 0, 31) - 15;
  for (let joint = 1; joint <= joints; joint++) {
    const to = joint === joints ? x : x + (joint % 2 === 0 ? 1 : -1) * (3 + scatter(fork, joint, 8));
    const upper = between(top, foot, joint - 1, joints);
    const lower = between(top, foot, joint, joints);
    for (let strand = -1; strand <= 1; strand++)
      drawLine(canvas, from + strand, upper, to + strand, lower, 0, strand === 0 ? Colour.White : Colour.Yellow);
    from = to;
  }
}

export const BRIEF_NAMES: readonly string[] = briefNames(SEAT_NAMES);

const MIDDLE_X = 113;
const MIDDLE_Y = 101;

export function half(state: Position): number {
  return boardOf(state).size === 4 ? 14 : 11;
}

export function hexX(state: Position, hex: number): number {
  return MIDDLE_X + boardOf(state).across[hex] * half(state);
}

export function hexY(state: Position, hex: number): number {
  return MIDDLE_Y + boardOf(state).down[hex] * (boardOf(state).size === 4 ? 22 : 18);
}
