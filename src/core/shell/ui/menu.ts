// A column of rows, each a command or a choice among values. A screen adds the rows when it lays itself out.
import { addSpot, type Spot } from '../../kit/spots.ts';
import { drawButton, drawButtonFace } from '../../kit/widgets.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { CONFIRM, Key } from '../../machine/input.ts';
import { keepLine, line, type Line, say, sayLine } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour, GOLDS } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { REFUSE, SELECT, TICK } from '../../machine/sounds.ts';
import { playEffect } from '../../machine/synth.ts';
import { print, printLarge, printWithin, printWrapped } from '../../machine/text.ts';
import { drawBackdrop } from './backdrop.ts';
import { command, currentPad, wasPressed } from './controls.ts';
import { drawFooter, footerLeft, footerWidth, footerY } from './footer.ts';
import { endGuard } from './guard.ts';
import { addPrompt } from './prompts.ts';
import { front, type Sheet } from './sheet.ts';
import { moveCursor, type Screen, topScreen } from './stack.ts';

export const ROW_PITCH = 15;
const VALUE_WIDTH = 96;

/** A menu's rows must be the screen's first spots. */
export function beginMenu({ menu }: Sheet, x: number, y: number, width: number, pitch = ROW_PITCH): void {
  [menu.count, menu.x, menu.y, menu.width, menu.pitch] = [0, x, y, width, pitch];
}

export function addChoice(sheet: Sheet, id: number, label: string, value: string, help: string): void {
  const { spots, menu } = sheet;
  const row = menu.rows[menu.count++];
  relabel(sheet, say`${label}`);
  revalue(sheet, say`${value}`);
  row.help = help;
  row.enabled = true;
  addSpot(spots, id, menu.x, menu.y, menu.width, ROW_PITCH - 2);
  menu.y += menu.pitch;
}

export function addCommand(sheet: Sheet, id: number, label: string, help: string): void {
  addChoice(sheet, id, label, '', help);
}

/** These three change the row just added. */
export function relabel({ menu }: Sheet, _label: Line): void {
  keepLine(menu.rows[menu.count - 1].label);
}

export function revalue({ menu }: Sheet, _value: Line): void {
  keepLine(menu.rows[menu.count - 1].value);
}

/** Narrows a command, and keeps the next beside it unless this one ends the row. */
export function placeCommand({ spots, menu }: Sheet, x: number, width: number): void {
  spots.all[menu.count - 1].x = menu.x + x;
  spots.all[menu.count - 1].width = width;
  if (x + width < menu.width) menu.y -= menu.pitch;
}

/** Starts another column of the same menu. */
export function beginColumn({ menu }: Sheet, x: number, y: number): void {
  menu.x = x;
  menu.y = y;
}

/** Greys out the row just added. Its help should say why. */
export function disableRow({ menu }: Sheet): void {
  menu.rows[menu.count - 1].enabled = false;
}

export function addMenuPrompts(sheet: Sheet, back: string): void {
  addPrompt(sheet, Key.Up, 'Move');
  addPrompt(sheet, Key.Two, 'Choose');
  addPrompt(sheet, Key.B, back);
}

function indexOf({ spots, menu }: Sheet, id: number): number {
  for (let i = 0; i < menu.count; i++) if (spots.all[i].id === id) return i;
  return NONE;
}

function valueLeft(spot: Spot): number {
  return spot.x + spot.width - VALUE_WIDTH;
}

/** Moves the cursor. Returns 1 if its row was chosen or its value stepped up, -1 if stepped down, and otherwise 0. */
export function updateMenu(screen: Screen): number {
  const { rows } = front.menu;
  // On a row of values Left and Right step, even where a button lies to that side.
  const sideways =
    indexOf(front, screen.cursor) !== NONE && rows[indexOf(front, screen.cursor)].value.length > 0
      ? command.pressed & (Key.Left | Key.Right)
      : 0;
  command.pressed &= ~sideways;
  moveCursor(screen, true);
  command.pressed |= sideways;
  const index = indexOf(front, screen.cursor);
  if (index === NONE) return 0;
  if (rows[index].value.length === 0) {
    if (!wasPressed(CONFIRM)) return 0;
    playEffect(rows[index].enabled ? SELECT : REFUSE);
    return rows[index].enabled ? 1 : 0;
  }
  if (!wasPressed(CONFIRM | Key.Left | Key.Right)) return 0;
  playEffect(TICK);
  endGuard();
  const pointed = currentPad().pointerX - valueLeft(front.spots.all[index]);
  return wasPressed(Key.Left) || (currentPad().pointing && pointed >= -8 && pointed < 24) ? -1 : 1;
}

export function drawMenu(canvas: Canvas, sheet: Sheet, screen: Screen): void {
  for (let i = 0; i < sheet.menu.count; i++) {
    const spot = sheet.spots.all[i];
    const row = sheet.menu.rows[i];
    const focused = spot.id === screen.cursor;
    if (row.value.length === 0) {
      drawButton(canvas, sayLine(row.label), spot, row.enabled, focused);
      continue;
    }
    drawButtonFace(canvas, spot, true, focused);
    print(canvas, sayLine(row.label), spot.x + 6, spot.y + 3, Colour.White);
    printWithin(canvas, sayLine(row.value), valueLeft(spot) + 8, spot.y + 3, VALUE_WIDTH - 20, Colour.Yellow);
    print(canvas, say`◀`, valueLeft(spot), spot.y + 3, focused ? Colour.White : Colour.Grey);
    print(canvas, say`▶`, spot.x + spot.width - 9, spot.y + 3, focused ? Colour.White : Colour.Grey);
  }
}

/** The help for the row under the cursor, just above the prompts. */
export function drawMenuHelp(canvas: Canvas, sheet: Sheet, screen: Screen): void {
  const index = indexOf(sheet, screen.cursor);
  drawHelp(canvas, index === NONE ? line : say`${sheet.menu.rows[index].help}`);
}

export function drawHeading(canvas: Canvas, title: string): void {
  drawBackdrop(canvas);
  printLarge(canvas, say`${title}`, CENTRE, 14, 2, GOLDS);
}

/** In place of `drawMenuHelp`, for help that has to be put together. */
export function drawHelp(canvas: Canvas, help: Line): void {
  drawFooter(canvas, footerY(2) - 3, topScreen()?.overlay === true);
  printWrapped(canvas, help, footerLeft(), footerY(2), footerWidth(), 2, Colour.White);
}
