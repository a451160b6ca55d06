// What the games share in which each player works on a board of their own, from the same luck.
import type { Canvas } from '../machine/canvas.ts';
import { add, type Line, words } from '../machine/line.ts';
import { lowestBit, NONE } from '../machine/numbers.ts';
import { Colour, SEAT_RAMPS, WHITES } from '../machine/palette.ts';
import { outline } from '../machine/screen.ts';
import { printCentred, printLarge } from '../machine/text.ts';
import type { Frozen } from '../machine/whole-values.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';
import { drawBadge } from './badges.ts';
import { hopOf, soFar } from './cues/playing.ts';
import { seatNames, shortened } from './names.ts';
import { drawPlate, drawSitter, leaderOf } from './plates.ts';
import { BOARD_TAB, isActing, isEnding, isOpen, type Scene } from './scene.ts';
import { addSpot, findSpot, type Spot, type Spots } from './spots.ts';

export const SEAT_NAMES: readonly string[] = seatNames(['Blue', 'Red', 'Green', 'Amber']);

/** Starts a message with the seat's name, unless it plays alone. */
export function sayWhose(text: Line, seats: number, seat: Seat): void {
  if (seats > 1) add(text, words`${SEAT_NAMES[seat]}: `);
}

/** Whose turn is being played or shown; at the end, the winner's. */
function activeSeat<State>(rules: Rules<State>, state: Frozen<NoInfer<State>>, scene: Scene): Seat {
  if (isActing(scene) && scene.actor >= 0) return scene.actor;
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

/** Whose board is coming on screen as the turn passes, or NOBODY. */
export function comingSeat<State>(rules: Rules<State>, state: Frozen<NoInfer<State>>, scene: Scene): Seat {
  const isPassing = isActing(scene) && scene.actor >= 0 && scene.looked === NOBODY && rules.toAct(state) !== NOBODY;
  return isPassing && rules.turn(state) !== scene.actor ? rules.turn(state) : NOBODY;
}

const [TALL_PLATE, NAMED_PLATE] = [50, 70];

/** A seat's plate, which is also the spot that shows its board. With one seat there is nothing to choose. */
export function addPlate(
  spots: Spots,
  seats: number,
  seat: Seat,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  addSpot(spots, BOARD_TAB + seat, x, y, width, height).steered = seats > 1;
}

function drawScore(canvas: Canvas, scene: Scene, seat: Seat, score: number, x: number, y: number, scale: number): void {
  printLarge(canvas, words`${score}`, x, y + hopOf(scene, seat), scale, WHITES);
}

function drawSeatPlate(
  canvas: Canvas,
  scene: Scene,
  { id, x, y, width, height }: Spot,
  score: number,
  isActive: boolean,
  leads: boolean,
): void {
  const seat = id - BOARD_TAB;
  const ramp = SEAT_RAMPS[seat];
  drawPlate(canvas, x, y, width, height, ramp, isActive);
  if (height >= TALL_PLATE) {
    drawSitter(canvas, scene, seat, x + (width >> 1) - 18, y + 1, 3, ramp, leads);
    printCentred(canvas, shortened(words`${SEAT_NAMES[seat]}`, width - 3), x + (width >> 1), y + 38, Colour.White);
    drawScore(canvas, scene, seat, score, x + (width >> 1), y + 48, 1);
    return;
  }
  drawSitter(canvas, scene, seat, x + 1, y + 1, 2, ramp, leads);
  if (width >= NAMED_PLATE)
    printCentred(canvas, shortened(words`${SEAT_NAMES[seat]}`, width - 29), x + (width >> 1) + 12, y + 2, Colour.White);
  else drawBadge(canvas, seat, NONE, x + (width >> 1) + 12, y + 7, ramp.mid);
  drawScore(
    canvas,
    scene,
    seat,
    score,
    x + (width >> 1) + 12,
    y + (width >= NAMED_PLATE ? 11 : 15),
    width >= NAMED_PLATE ? 2 : 1,
  );
}

/** Everyone's face and score, as far as that has been counted. */
export function drawPlates<State>(
  canvas: Canvas,
  rules: Rules<State>,
  state: Frozen<NoInfer<State>>,
  scene: Scene,
): void {
  const scoreOf = (seat: Seat): number => soFar(scene, seat, rules.score(state, seat));
  const leader = leaderOf(rules.seats(state), scoreOf);
  const isOver = rules.toAct(state) === NOBODY && !isActing(scene);
  const lit = isOver ? shownSeat(rules, state, scene) : activeSeat(rules, state, scene);
  for (let seat = 0; seat < rules.seats(state); seat++) {
    const spot = findSpot(scene.spots, BOARD_TAB + seat);
    if (spot !== null)
      drawSeatPlate(canvas, scene, spot, scoreOf(seat), seat === lit && !isEnding(scene), seat === leader);
  }
}

/** In a quarter of the screen, there is only the owner's face and score. */
export function drawOwner<State>(
  canvas: Canvas,
  rules: Rules<State>,
  state: Frozen<NoInfer<State>>,
  scene: Scene,
  x: number,
  y: number,
): void {
  const seat = shownSeat(rules, state, scene);
  drawPlate(canvas, x, y, 38, 12, SEAT_RAMPS[seat], false);
  drawSitter(canvas, scene, seat, x, y, 1, SEAT_RAMPS[seat], false);
  printCentred(canvas, words`${soFar(scene, seat, rules.score(state, seat))}`, x + 25, y + 3, Colour.White);
}

/** Parts a quarter from its neighbours, in its owner's colour. */
export function drawQuarterFrame(canvas: Canvas, seat: Seat): void {
  outline(canvas, 0, 0, canvas.width, canvas.height, SEAT_RAMPS[seat].mid);
}
