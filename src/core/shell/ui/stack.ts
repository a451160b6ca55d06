// The stack of screens, and the cursor on the top one.
import { clearSpots, findSpot, spotAt, spotCount, spotRoundTo, spots, spotToward } from '../../kit/spots.ts';
import { CONFIRM, DIRECTIONS, Key } from '../../machine/input.ts';
import { NONE } from '../../machine/numbers.ts';
import { HEIGHT, shadeRect, WIDTH } from '../../machine/screen.ts';
import { BACK, TICK } from '../../machine/sounds.ts';
import { playEffect } from '../../machine/synth.ts';
import { beginTextLayer } from '../../machine/text-audit.ts';
import { beginTranscript } from '../../machine/transcript.ts';
import { command, currentPad, wasPressed } from './controls.ts';
import { clearPrompts, promptPointedAt } from './prompts.ts';

export interface Screen {
  readonly name: string;
  /** It is a window over the nearest whole screen beneath it. */
  readonly overlay: boolean;
  /** Adds its spots and prompts. */
  readonly layout: () => void;
  readonly update: () => void;
  readonly draw: () => void;
  cursor: number;
}

const MAX_HEIGHT = 8;
const stack: (Screen | null)[] = Array.from({ length: MAX_HEIGHT }, () => null);
let height = 0;
let previous = NONE;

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

export function layOut(screen: Screen): void {
  clearSpots();
  clearPrompts();
  screen.layout();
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
  return pad.pointing ? spotAt(pad.pointerX, pad.pointerY) : NONE;
}

/** `wraps` joins the ends of a list. */
export function moveCursor(screen: Screen, wraps: boolean, pointed = pointedSpot()): void {
  const from = screen.cursor;
  const direction = command.pressed & DIRECTIONS & -(command.pressed & DIRECTIONS);
  translateClick(spotCount() === 0 || pointed !== NONE);
  if (spotCount() === 0) return;
  if (findSpot(from) === null) screen.cursor = spots[0].id;
  else if (direction !== 0)
    screen.cursor = wraps ? spotRoundTo(from, previous, direction) : spotToward(from, previous, direction);
  if (pointed !== NONE) screen.cursor = pointed;
  if (screen.cursor === from) return;
  previous = from;
  if (!wasPressed(CONFIRM)) playEffect(TICK);
}

export function drawScreens(): void {
  const top = topScreen();
  if (top === null) return;
  const under = top.overlay ? baseScreen() : null;
  if (under !== null) {
    layOut(under);
    under.draw();
    shadeRect(0, 0, WIDTH, HEIGHT);
    beginTextLayer();
  }
  layOut(top);
  beginTranscript();
  top.draw();
}
