// Four in a Row on screen. A spot is a column.
import { cueSound } from '../../kit/timeline.ts';
import { seatNames } from '../../kit/names.ts';
import { isAnimating } from '../../kit/scene.ts';
import { addSpot } from '../../kit/spots.ts';
import type { View } from '../../kit/view.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { add, words } from '../../machine/line.ts';
import { between, NONE } from '../../machine/numbers.ts';
import { Colour, SEAT_RAMPS } from '../../machine/palette.ts';
import { CENTRE, clear, fillDisc, fillRounded } from '../../machine/screen.ts';
import { PLACE } from '../../machine/sounds.ts';
import type { Seat } from '../../rules/rules.ts';
import { Act, COLUMNS, landing, ROWS, RULES, type State } from './rules.ts';

export const SEAT_NAMES = seatNames(['Blue', 'Red']);
const PITCH = 24;
const LEFT = CENTRE - (COLUMNS * PITCH) / 2;
const TOP = 42;
const FALL_FRAMES = 16;

const xOf = (cell: number): number => LEFT + (cell % COLUMNS) * PITCH + (PITCH >> 1);
const yOf = (cell: number): number => TOP + Math.floor(cell / COLUMNS) * PITCH + (PITCH >> 1);

/** The seats differ in shape as well as in colour. */
export function drawDisc(canvas: Canvas, seat: Seat, x: number, y: number): void {
  fillDisc(canvas, x, y, 9, SEAT_RAMPS[seat].mid);
  if (seat === 1) fillDisc(canvas, x, y, 4, Colour.White);
}

export const VIEW: View<State> = {
  layout(spots) {
    for (let column = 0; column < COLUMNS; column++)
      addSpot(spots, column, LEFT + column * PITCH, TOP, PITCH, ROWS * PITCH);
  },
  spotOf: (_seen, action, step) => (step === 0 ? Act.drop.column(action) : NONE),
  whyNot: (seen, column) => RULES.refusal(seen, Act.drop.of(column)),
  prompt(text, seen) {
    add(text, words`${SEAT_NAMES[seen.turn]}: choose a column.`);
  },
  present(_before, _seen, _action, _scene, timeline) {
    cueSound(timeline, PLACE, FALL_FRAMES - 1);
    return FALL_FRAMES;
  },
  describe(text, before, _seen, action) {
    add(text, words`${SEAT_NAMES[before.turn]} drops a disc in column ${Act.drop.column(action) + 1}.`);
  },
  draw(canvas, before, seen, scene) {
    const falling = isAnimating(scene) ? landing(before, Act.drop.column(scene.last)) : NONE;
    clear(canvas, Colour.Ink);
    fillRounded(canvas, LEFT, TOP, COLUMNS * PITCH, ROWS * PITCH, Colour.Dusk);
    for (const [cell, owner] of seen.cells.entries()) {
      fillDisc(canvas, xOf(cell), yOf(cell), 10, Colour.Ink);
      if (owner !== NONE && cell !== falling) drawDisc(canvas, owner, xOf(cell), yOf(cell));
    }
    if (falling !== NONE)
      drawDisc(canvas, before.turn, xOf(falling), between(TOP - 14, yOf(falling), scene.frame, FALL_FRAMES));
    else if (scene.preview !== NONE) drawDisc(canvas, seen.turn, xOf(scene.cursor), TOP - 14);
  },
};
