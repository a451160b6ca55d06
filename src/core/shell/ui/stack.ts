// The stack of screens, and the cursor on the top one.
import { findSpot, spotAt, spotRoundTo, spotToward } from '../../kit/spots.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { CONFIRM, DIRECTIONS, Key } from '../../machine/input.ts';
import { NONE } from '../../machine/numbers.ts';
import { DIM } from '../../machine/palette.ts';
import { shadeRows } from '../../machine/screen.ts';
import { BACK, TICK } from '../../machine/sounds.ts';
import { playEffect } from '../../machine/synth.ts';
import { beginTextLayer } from '../../machine/text-audit.ts';
import { beginTranscript } from '../../machine/transcript.ts';
import { command, currentPad, wasPressed } from './controls.ts';
import { promptPointedAt } from './prompts.ts';
import { clearSheet, front, newSheet, type Sheet } from './sheet.ts';

export interface Screen {
  readonly name: string;
  /** It is a window over the nearest whole screen beneath it. */
  readonly overlay: boolean;
  /** What is beneath the window is not dimmed. */
  readonly isClear?: () => boolean;
  /** Adds its spots and prompts. */
  readonly layout: (sheet: Sheet) => void;
  readonly update: () => void;
  /** It changes nothing but the pixels. */
  readonly draw: (canvas: Canvas, sheet: Sheet) => void;
  cursor: number;
}

const MAX_HEIGHT = 8;
const stack: (Screen | null)[] = Array.from({ length: MAX_HEIGHT }, () => null);
let height = 0;
/** Where the cursor was before its last move. */
let previous = NONE;
const behind = newSheet();

export function topScreen(): Screen | null {
  return height > 0 ? stack[height - 1] : null;
}

/** The highest screen that is no window. */
export function baseScreen(): Screen | null {
  for (let i = height - 1; i >= 0; i--) if (stack[i]?.overlay === false) return stack[i];
  return null;
}

export function isShowing(screen: Screen): boolean {
  for (let i = 0; i < height; i++) if (stack[i] === screen) return true;
  return false;
}

export function pushScreen(screen: Screen, cursor: number): void {
  if (isShowing(screen)) return;
  screen.cursor = cursor;
  stack[height++] = screen;
}

export function popScreen(): void {
  height--;
}

/** Closes every screen, and shows this one. */
export function showOnly(screen: Screen, cursor: number): void {
  height = 0;
  pushScreen(screen, cursor);
}

/** Closes the top screen if Back was pressed, and says whether it did. */
export function closeOnBack(): boolean {
  if (!wasPressed(Key.B)) return false;
  playEffect(BACK);
  popScreen();
  return true;
}

export function layOut(screen: Screen, sheet: Sheet = front): void {
  clearSheet(sheet);
  screen.layout(sheet);
}

/** A click on a prompt presses its button, and one on nothing does nothing unless the screen has no spots. */
export function translateClick(anywhere: boolean): void {
  const pad = currentPad();
  if (!pad.pointing || (pad.pressed & Key.A) === 0) return;
  const key = promptPointedAt();
  if (key !== 0) command.pressed = (command.pressed & ~Key.A) | key;
  else if (!anywhere) command.pressed &= ~Key.A;
}

export function pointedSpot(): number {
  const pad = currentPad();
  return pad.pointing ? spotAt(front.spots, pad.pointerX, pad.pointerY) : NONE;
}

/** `wraps` joins the ends of a list. */
export function moveCursor(screen: Screen, wraps: boolean, pointed = pointedSpot()): void {
  const { spots } = front;
  const from = screen.cursor;
  const direction = command.pressed & DIRECTIONS & -(command.pressed & DIRECTIONS);
  translateClick(spots.count === 0 || pointed !== NONE);
  if (spots.count === 0) return;
  if (findSpot(spots, from) === null) screen.cursor = spots.all[0].id;
  else if (direction !== 0)
    screen.cursor = wraps
      ? spotRoundTo(spots, from, previous, direction)
      : spotToward(spots, from, previous, direction);
  if (pointed !== NONE) screen.cursor = pointed;
  if (screen.cursor === from) return;
  previous = from;
  if (!wasPressed(CONFIRM)) playEffect(TICK);
}

/** The screen that shows round the top one, if that is a window. */
function screenBehind(): Screen | null {
  return topScreen()?.overlay === true ? baseScreen() : null;
}

/** For `drawScreens`, which changes nothing. */
export function layOutScreens(): void {
  const [under, top] = [screenBehind(), topScreen()];
  if (under !== null) layOut(under, behind);
  if (top !== null) layOut(top);
}

export function drawScreens(canvas: Canvas): void {
  const under = screenBehind();
  if (under !== null) {
    under.draw(canvas, behind);
    if (topScreen()?.isClear?.() !== true) shadeRows(canvas, 0, canvas.height, DIM);
    beginTextLayer();
  }
  beginTranscript();
  topScreen()?.draw(canvas, front);
}
