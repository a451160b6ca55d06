// A press belongs to what was on screen when it was decided. For a moment after the choices change, confirm does nothing.
import { CONFIRM, DIRECTIONS, hasPointerMoved, pads, restPointer } from '../machine/input.ts';
import { command, currentPad, wasPressed } from './controls.ts';

/** In frames: longer than the gap in a double click, and than the time that it takes to notice a change. */
export const AFTER_A_PRESS = 18;
export const AFTER_A_CHANGE = 30;
/** A pointer that has gone this far is being aimed at something new. */
const AIMED = 16;

export const guard = { left: 0, length: 0, firm: false, x: 0, y: 0 };

/** A `firm` guard is for someone who may be hammering a button: every press starts it again, and only the D-pad ends it early. */
export function beginGuard(frames: number, firm: boolean): void {
  if (wasPressed(DIRECTIONS)) return;
  guard.firm = firm || (guard.firm && guard.left > 0);
  guard.left = guard.length = Math.max(frames, guard.left);
  guard.x = currentPad().pointerX;
  guard.y = currentPad().pointerY;
}

/** For a press that is meant to be repeated, such as one that steps a value. */
export function endGuard(): void {
  guard.left = 0;
}

export function isGuarding(): boolean {
  return guard.left > 0;
}

/** Takes an unmeant press out of the frame's command, and guards against the echo of one that is let through. */
export function filterCommand(): void {
  const pad = currentPad();
  const aimed = pad.pointing && Math.abs(pad.pointerX - guard.x) + Math.abs(pad.pointerY - guard.y) > AIMED;
  if (wasPressed(DIRECTIONS) || (aimed && !guard.firm)) endGuard();
  if (isGuarding()) {
    guard.left = guard.firm && wasPressed(CONFIRM) ? guard.length : guard.left - 1;
    if (wasPressed(CONFIRM) && !hasPointerMoved(pad)) restPointer(pad);
    command.pressed &= ~CONFIRM;
  } else if (wasPressed(CONFIRM)) beginGuard(AFTER_A_PRESS, false);
}

/** For a screen that comes unasked: its cursor is not to be taken by a pointer that is lying there. */
export function interrupt(): void {
  beginGuard(AFTER_A_CHANGE, true);
  for (const pad of pads) restPointer(pad);
}
