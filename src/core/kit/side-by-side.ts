// What the games share in which each player works on a board of their own, from the same luck.
import type { Canvas } from '../machine/canvas.ts';
import { add, type Line, words } from '../machine/line.ts';
import { lowestBit, NONE } from '../machine/numbers.ts';
import { Colour, SEAT_RAMPS } from '../machine/palette.ts';
import { fillRect, fillRounded, outline } from '../machine/screen.ts';
import { print, printWithin, widthOf } from '../machine/text.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { drawBadge } from './badges.ts';
import { briefNames, seatNames, shortened } from './names.ts';
import { BOARD_TAB, isAnimating, isOpen, type Scene } from './scene.ts';
import { addSpot, type Spots } from './spots.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['Blue', 'Red', 'Green', 'Amber']);

const BRIEF_NAMES = briefNames(SEAT_NAMES);

/** Starts a message with the seat's name, unless it plays alone. */
export function sayWhose(text: Line, seats: number, seat: Seat): void {
  if (seats > 1) add(text, words`${SEAT_NAMES[seat]}: `);
}

/** Whose turn is being played or shown; at the end, the winner's. */
function activeSeat<State>(rules: Rules<State>, state: Frozen<NoInfer<State>>, scene: Scene): Seat {
  if (isAnimating(scene) && scene.actor >= 0) return scene.actor;
  return rules.toAct(state) === NOBODY ? lowestBit(rules.winners(state)) : rules.turn(state);
}

/** Whose board is on screen. */
export function shownSeat<State>(rules: Rules<State>, state: Frozen<NoInfer<State>>, scene: Scene): Seat {
  return scene.looked === NOBODY ? activeSeat(rules, state, scene) : scene.looked;
}

/** A spot is open on the board of the seat in turn, and on no other. */
export function isOpenHere(scene: Scene, spot: number): boolean {
  return scene.looked === NOBODY && isOpen(scene, spot);
}

const TAB_Y = 12;

export function addScoreTabs(spots: Spots, seats: number, x: number, width: number): void {
  const pitch = Math.floor((width + 1) / seats);
  for (let seat = 0; seat < seats && seats > 1; seat++)
    addSpot(spots, BOARD_TAB + seat, x + seat * pitch, TAB_Y, pitch - 1, 13);
}

/** Everyone's score in a row. The one whose board is shown is lit, and a mark stands over the one whose turn it is. */
export function drawScoreTabs<State>(
  canvas: Canvas,
  rules: Rules<State>,
  state: Frozen<NoInfer<State>>,
  scene: Scene,
  x: number,
  width: number,
): void {
  const seats = rules.seats(state);
  const pitch = Math.floor((width + 1) / seats);
  for (let seat = 0; seat < seats; seat++) {
    const left = x + seat * pitch;
    const shown = seat === shownSeat(rules, state, scene);
    fillRounded(canvas, left, TAB_Y, pitch - 1, 13, SEAT_RAMPS[seat].dark);
    if (shown) outline(canvas, left, TAB_Y, pitch - 1, 13, Colour.White);
    if (seats > 1 && rules.toAct(state) !== NOBODY && seat === activeSeat(rules, state, scene))
      for (let row = 0; row < 4; row++)
        fillRect(canvas, left + (pitch >> 1) - 4 + row, TAB_Y - 4 + row, 7 - row * 2, 1, Colour.Yellow);
    if (pitch > 48) add(canvas.text, words`${seats > 1 ? BRIEF_NAMES[seat] : 'Score'} `);
    // Where a name leaves no room for the score, the colour must do.
    if (widthOf(add(canvas.text, words`${rules.score(state, seat)}`)) >= pitch) {
      canvas.text.length = 0;
      add(canvas.text, words`${rules.score(state, seat)}`);
    }
    printWithin(canvas, canvas.text, left, TAB_Y + 3, pitch - 1, shown ? Colour.White : Colour.Mist);
  }
}

const OWNER_WIDTH = 54;

/** Says whose board is shown, by name, colour and shape, up to `right`. */
export function drawOwner(canvas: Canvas, seat: Seat, suffix: string, right: number, y: number): void {
  add(canvas.text, shortened(words`${SEAT_NAMES[seat]}`, OWNER_WIDTH));
  const width = widthOf(add(canvas.text, words`${suffix}`));
  print(canvas, canvas.text, right - width, y, SEAT_RAMPS[seat].light);
  drawBadge(canvas, seat, NONE, right - width - 8, y + 3, SEAT_RAMPS[seat].mid);
}
