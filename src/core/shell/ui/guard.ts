// A press belongs to what was on screen when it was decided. What then appears under a pointer or a cursor that has not
// moved cannot be chosen for a moment; whatever is steered to or pointed at can be at once.
import { findSpot, middleX, spotAt } from '../../kit/spots.ts';
import { drawWindow } from '../../kit/widgets.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { CONFIRM, Device, DIRECTIONS, hasPointerMoved, pads, restPointer } from '../../machine/input.ts';
import { say } from '../../machine/line.ts';
import { between, clamp } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE, fillRect, SAFE_LEFT, SAFE_RIGHT, SAFE_TOP } from '../../machine/screen.ts';
import { printWithin } from '../../machine/text.ts';
import { command, currentPad, wasPressed } from './controls.ts';
import { front, type Sheet } from './sheet.ts';

/** In frames: longer than the slowest double click, of 600 ms; the time that it takes to notice a change; a late press. */
export const ECHO = 39;
export const AFTER_A_CHANGE = 30;
const LATE = 18;
/** Presses that are no further apart than this are hammering. */
const HAMMERING = 18;
/** In pixels. A pointer that has gone this far is aimed at something new; less will do if it is on another spot. */
const FAR = 16;
const MOUSE_DRIFT = 4;
const HAND_DRIFT = 10;
const SIGN_FRAMES = 24;
const SIGN_WIDTH = 48;
export const SIGN_TEXT = 'Too soon';

export enum Firmness {
  /** Aiming or any other button ends it. */
  Loose,
  /** Only the D-pad ends it early, and hammering starts it again. */
  Firm,
  /** Any press starts it again. */
  Sealed,
}

export const guard = {
  left: 0,
  length: 0,
  firmness: Firmness.Loose,
  /** Where the pointer was at the last press or change, and whether it has been aimed elsewhere since. */
  x: 0,
  y: 0,
  isAimed: false,
  /** The same, for the press of this frame. */
  wasAimed: false,
  sincePress: ECHO,
  /** Frames for which a press that was held back is still to be shown. */
  signFor: 0,
};

function holdFor(frames: number, firmness: Firmness): void {
  guard.firmness = isGuarding() ? Math.max(firmness, guard.firmness) : firmness;
  guard.left = guard.length = Math.max(frames, guard.left);
}

export function beginGuard(frames: number, firmness: Firmness): void {
  if (wasPressed(DIRECTIONS)) return;
  holdFor(frames, firmness);
  [guard.x, guard.y, guard.isAimed] = [currentPad().pointerX, currentPad().pointerY, false];
}

/** For someone who goes again, and may have aimed at their next choice already. */
export function guardLatePress(): void {
  if (!guard.isAimed && !wasPressed(DIRECTIONS)) holdFor(LATE, Firmness.Loose);
}

/** For a screen that comes unasked, or asks: its cursor is not to be taken by a pointer that is lying there. */
export function interrupt(): void {
  beginGuard(AFTER_A_CHANGE, command.pressed === 0 ? Firmness.Firm : Firmness.Loose);
  hideSign();
  for (const pad of pads) restPointer(pad);
}

/** For a press that is meant to be repeated, such as one that steps a value. */
export function endGuard(): void {
  guard.left = 0;
}

export function isGuarding(): boolean {
  return guard.left > 0;
}

/** The button has been down for longer than a click takes. */
export function isLongPress(): boolean {
  return (command.held & CONFIRM) !== 0 && guard.sincePress > LATE;
}

/** Shows that a press has chosen nothing. */
export function showSign(): void {
  guard.signFor = Math.max(guard.left, SIGN_FRAMES);
}

export function wasHeldBack(): boolean {
  return guard.sincePress === 0 && guard.signFor > 0;
}

/** For a press that was held back, and has done something all the same. */
export function hideSign(): void {
  guard.signFor = 0;
}

function isAimed(): boolean {
  const { pointing, pointerX, pointerY, device } = currentPad();
  const moved = pointing ? Math.abs(pointerX - guard.x) + Math.abs(pointerY - guard.y) : 0;
  if (moved <= (device === Device.Keyboard ? MOUSE_DRIFT : HAND_DRIFT)) return false;
  return moved > FAR || spotAt(front.spots, pointerX, pointerY) !== spotAt(front.spots, guard.x, guard.y);
}

function holdBack(): void {
  const isHammering = guard.firmness === Firmness.Firm && guard.sincePress <= HAMMERING;
  if (isHammering || guard.firmness === Firmness.Sealed) guard.left = guard.length;
  if (!hasPointerMoved(currentPad())) restPointer(currentPad());
  command.pressed &= ~CONFIRM;
  showSign();
}

/** Takes an unmeant press out of the frame's command, and guards against the echo of one that is let through. */
export function filterCommand(): void {
  guard.isAimed ||= isAimed();
  guard.wasAimed = guard.isAimed;
  guard.sincePress = Math.min(guard.sincePress + 1, ECHO);
  guard.signFor = Math.max(guard.signFor - 1, 0);
  if (wasPressed(DIRECTIONS) || (guard.firmness === Firmness.Loose && (guard.isAimed || wasPressed(~CONFIRM))))
    endGuard();
  const wasGuarding = isGuarding();
  guard.left = Math.max(guard.left - 1, 0);
  if (!wasPressed(CONFIRM)) return;
  if (wasGuarding) holdBack();
  else {
    hideSign();
    beginGuard(ECHO, Firmness.Loose);
  }
  guard.sincePress = 0;
}

/** Above the pointer or the cursor, with a bar that runs out as the guard does. */
export function drawSign(canvas: Canvas, sheet: Sheet, cursor: number): void {
  if (guard.signFor === 0) return;
  const { pointing, pointerX, pointerY } = currentPad();
  const spot = findSpot(sheet.spots, cursor);
  const middle = pointing ? pointerX : spot === null ? CENTRE : middleX(spot);
  const x = clamp(middle - (SIGN_WIDTH >> 1), SAFE_LEFT, SAFE_RIGHT - SIGN_WIDTH);
  const y = clamp((pointing ? pointerY - 4 : (spot?.y ?? 216)) - 17, SAFE_TOP, 200);
  drawWindow(canvas, x, y, SIGN_WIDTH, 14, Colour.Orange);
  printWithin(canvas, say`${SIGN_TEXT}`, x, y + 2, SIGN_WIDTH, Colour.White);
  fillRect(canvas, x + 2, y + 10, between(0, SIGN_WIDTH - 4, guard.left, Math.max(guard.length, 1)), 2, Colour.Orange);
}
