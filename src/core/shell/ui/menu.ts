// A column of rows, each a command or a choice among values. A screen adds the rows when it lays itself out.
import { scene } from '../../kit/scene.ts';
import { addSpot, type Spot, spots } from '../../kit/spots.ts';
import { drawButton, drawButtonFace } from '../../kit/widgets.ts';
import { CONFIRM, Key } from '../../machine/input.ts';
import { keepLine, line, type Line, newLine, say, sayLine } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour, GOLDS } from '../../machine/palette.ts';
import { CENTRE, clear, fillRect, HEIGHT, SAFE_LEFT, SAFE_WIDTH, WIDTH } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { REFUSE, SELECT, TICK } from '../../machine/sounds.ts';
import { playEffect } from '../../machine/synth.ts';
import { print, printLarge, printWithin, printWrapped } from '../../machine/text.ts';
import { command, currentPad, wasPressed } from './controls.ts';
import { endGuard } from './guard.ts';
import { addPrompt } from './prompts.ts';
import { moveCursor, type Screen } from './stack.ts';

export const ROW_PITCH = 15;
const VALUE_WIDTH = 96;

interface Row {
  readonly label: Line;
  /** Empty for a command. */
  readonly value: Line;
  help: string;
  enabled: boolean;
}

const rows: readonly Row[] = range(16).map(() => ({ label: newLine(56), value: newLine(32), help: '', enabled: true }));
let count = 0;
let left = 0;
let nextY = 0;
let rowWidth = 0;
let rowPitch = ROW_PITCH;

/** A menu's rows must be the screen's first spots. */
export function beginMenu(x: number, y: number, width: number, pitch = ROW_PITCH): void {
  rowPitch = pitch;
  count = 0;
  left = x;
  nextY = y;
  rowWidth = width;
}

export function addChoice(id: number, label: string, value: string, help: string): void {
  const row = rows[count++];
  relabel(say`${label}`);
  revalue(say`${value}`);
  row.help = help;
  row.enabled = true;
  addSpot(id, left, nextY, rowWidth, ROW_PITCH - 2);
  nextY += rowPitch;
}

export function addCommand(id: number, label: string, help: string): void {
  addChoice(id, label, '', help);
}

/** These three change the row just added. */
export function relabel(_label: Line): void {
  keepLine(rows[count - 1].label);
}

export function revalue(_value: Line): void {
  keepLine(rows[count - 1].value);
}

/** Narrows a command, and keeps the next beside it unless this one ends the row. */
export function placeCommand(x: number, width: number): void {
  spots[count - 1].x = left + x;
  spots[count - 1].width = width;
  if (x + width < rowWidth) nextY -= rowPitch;
}

/** Starts another column of the same menu. */
export function beginColumn(x: number, y: number): void {
  left = x;
  nextY = y;
}

/** Greys out the row just added. Its help should say why. */
export function disableRow(): void {
  rows[count - 1].enabled = false;
}

export function addMenuPrompts(back: string): void {
  addPrompt(Key.Up, 'Move');
  addPrompt(Key.Two, 'Choose');
  addPrompt(Key.B, back);
}

function indexOf(id: number): number {
  for (let i = 0; i < count; i++) if (spots[i].id === id) return i;
  return NONE;
}

function valueLeft(spot: Spot): number {
  return spot.x + spot.width - VALUE_WIDTH;
}

/** Moves the cursor. Returns 1 if its row was chosen or its value stepped up, -1 if stepped down, and otherwise 0. */
export function updateMenu(screen: Screen): number {
  // On a row of values Left and Right step, even where a button lies to that side.
  const sideways =
    indexOf(screen.cursor) !== NONE && rows[indexOf(screen.cursor)].value.length > 0
      ? command.pressed & (Key.Left | Key.Right)
      : 0;
  command.pressed &= ~sideways;
  moveCursor(screen, true);
  command.pressed |= sideways;
  const index = indexOf(screen.cursor);
  if (index === NONE) return 0;
  if (rows[index].value.length === 0) {
    if (!wasPressed(CONFIRM)) return 0;
    playEffect(rows[index].enabled ? SELECT : REFUSE);
    return rows[index].enabled ? 1 : 0;
  }
  if (!wasPressed(CONFIRM | Key.Left | Key.Right)) return 0;
  playEffect(TICK);
  endGuard();
  const pointed = currentPad().pointerX - valueLeft(spots[index]);
  return wasPressed(Key.Left) || (currentPad().pointing && pointed >= -8 && pointed < 24) ? -1 : 1;
}

export function drawMenu(screen: Screen): void {
  for (let i = 0; i < count; i++) {
    const spot = spots[i];
    const row = rows[i];
    const focused = spot.id === screen.cursor;
    if (row.value.length === 0) {
      drawButton(sayLine(row.label), spot, row.enabled, focused);
      continue;
    }
    drawButtonFace(spot, true, focused);
    print(sayLine(row.label), spot.x + 6, spot.y + 3, Colour.White);
    printWithin(sayLine(row.value), valueLeft(spot) + 8, spot.y + 3, VALUE_WIDTH - 20, Colour.Yellow);
    print(say`◀`, valueLeft(spot), spot.y + 3, focused ? Colour.White : Colour.Slate);
    print(say`▶`, spot.x + spot.width - 9, spot.y + 3, focused ? Colour.White : Colour.Slate);
  }
}

/** The help for the row under the cursor, just above the prompts. */
export function drawMenuHelp(screen: Screen): void {
  const index = indexOf(screen.cursor);
  drawHelp(index === NONE ? line : say`${rows[index].help}`);
}

/** The slowly sliding checks behind the menus. */
export function drawBackdrop(): void {
  const slide = (scene.clock >> 2) % 48;
  clear(Colour.Night);
  for (let y = slide - 48; y < HEIGHT; y += 24) {
    for (let x = slide - 48 + ((y - slide) % 48 === 0 ? 0 : 24); x < WIDTH; x += 48)
      fillRect(x + 11, y + 11, 2, 2, Colour.Dusk);
  }
}

export function drawHeading(title: string): void {
  drawBackdrop();
  printLarge(say`${title}`, CENTRE, 14, 2, GOLDS);
}

/** In place of `drawMenuHelp`, for help that has to be put together. */
export function drawHelp(help: Line): void {
  fillRect(0, 193, WIDTH, HEIGHT - 193, Colour.Ink);
  printWrapped(help, SAFE_LEFT, 196, SAFE_WIDTH, 2, Colour.Mist);
}
