// Prints lines in the font.
import { type Canvas, display } from './canvas.ts';
import { FONT } from './font.ts';
import { addDigits, type Line } from './line.ts';
import { Colour, type Ramp } from './palette.ts';
import { fillRect } from './screen.ts';
import { drawInked, isInk, type Sprite } from './sprites.ts';
import { noteText, noteTextFault } from './text-audit.ts';
import { transcribe } from './transcript.ts';

export const LINE_HEIGHT = 10;
const CAPITAL_HEIGHT = 7;
const SPACE = ' '.charCodeAt(0);
const NEWLINE = '\n'.charCodeAt(0);
const ACCENT_MARK = '*'.charCodeAt(0);
const SMALL_ZERO = '₀'.charCodeAt(0);

const GLYPHS: readonly Sprite[] = FONT.map(([, glyph]) => glyph);
/** For each character, one more than its place in GLYPHS. */
const GLYPH_NUMBERS = new Uint8Array(0x2800);
FONT.forEach(([name], i) => (GLYPH_NUMBERS[name === 'space' ? SPACE : name.charCodeAt(0)] = i + 1));

function glyphOf(unit: number): Sprite {
  const number = unit < GLYPH_NUMBERS.length ? GLYPH_NUMBERS[unit] : 0;
  if (number === 0) noteTextFault();
  return GLYPHS[Math.max(number - 1, 0)];
}

function advanceOf(unit: number): number {
  return unit === ACCENT_MARK || unit === NEWLINE ? 0 : glyphOf(unit).width + 1;
}

/** @apart */
function spanWidth(text: Line, start: number, end: number): number {
  let width = 0;
  for (let i = start; i < end; i++) width += advanceOf(text.units[i]);
  return Math.max(width - 1, 0);
}

export function widthOfString(text: string): number {
  let width = 0;
  for (let i = 0; i < text.length; i++) width += advanceOf(text.charCodeAt(i));
  return Math.max(width - 1, 0);
}

export function widthOf(text: Line): number {
  return spanWidth(text, 0, text.length);
}

/** An accent may run on from an earlier row. */
function isAccentedAt(text: Line, at: number): boolean {
  let accented = false;
  for (let i = 0; i < at; i++) if (text.units[i] === ACCENT_MARK) accented = !accented;
  return accented;
}

function drawSpan(canvas: Canvas, text: Line, start: number, end: number, x: number, y: number, colour: Colour): void {
  let at = x;
  let accented = isAccentedAt(text, start);
  transcribe(text, start, end, canvas.x + x - display.wing, canvas.y + y);
  for (let i = start; i < end; i++) {
    const unit = text.units[i];
    if (unit === ACCENT_MARK) accented = !accented;
    else if (unit !== SPACE) drawInked(canvas, glyphOf(unit), at, y, accented ? Colour.Yellow : colour);
    at += advanceOf(unit);
  }
  if (at > x) noteText(canvas, x, y, at - x - 1, CAPITAL_HEIGHT);
}

export function print(canvas: Canvas, text: Line, x: number, y: number, colour: Colour): void {
  drawSpan(canvas, text, 0, text.length, x, y, colour);
  text.length = 0;
}

export function printCentred(canvas: Canvas, text: Line, x: number, y: number, colour: Colour): void {
  print(canvas, text, x - (widthOf(text) >> 1), y, colour);
}

export function printRight(canvas: Canvas, text: Line, right: number, y: number, colour: Colour): void {
  print(canvas, text, right - widthOf(text), y, colour);
}

/** Centred in a space that it must fit. */
export function printWithin(canvas: Canvas, text: Line, x: number, y: number, width: number, colour: Colour): void {
  if (widthOf(text) > width) noteTextFault();
  printCentred(canvas, text, x + (width >> 1), y, colour);
}

/** Where the row that begins at `start` ends. */
function rowEnd(text: Line, start: number, width: number): number {
  let used = -1;
  let lastSpace = start;
  for (let i = start; i < text.length; i++) {
    const unit = text.units[i];
    if (unit === NEWLINE) return i;
    if (unit === SPACE) lastSpace = i;
    used += advanceOf(unit);
    if (used > width && lastSpace > start) return lastSpace;
  }
  return text.length;
}

export function rowsOf(text: Line, width: number): number {
  let rows = 0;
  for (let start = 0; start < text.length; start = rowEnd(text, start, width) + 1) rows++;
  return rows;
}

/** Wraps at spaces, and returns the height used. */
export function printWrapped(
  canvas: Canvas,
  text: Line,
  x: number,
  y: number,
  width: number,
  maxRows: number,
  colour: Colour,
): number {
  let rows = 0;
  let start = 0;
  while (start < text.length && rows < maxRows) {
    const end = rowEnd(text, start, width);
    if (spanWidth(text, start, end) > width) noteTextFault();
    drawSpan(canvas, text, start, end, x, y + rows * LINE_HEIGHT, colour);
    start = end + 1;
    rows++;
  }
  if (start < text.length) noteTextFault();
  text.length = 0;
  return rows * LINE_HEIGHT;
}

/** Three pixels by five a digit. These mark pieces on a map, which may scroll out of sight, so they are not audited. */
export function printSmall(canvas: Canvas, value: number, centre: number, y: number, colour: Colour): void {
  const { text } = canvas;
  addDigits(text, value, SMALL_ZERO);
  const left = centre - (widthOf(text) >> 1);
  for (let i = 0; i < text.length; i++) drawInked(canvas, glyphOf(text.units[i]), left + i * 4, y, colour);
  text.length = 0;
}

/** Centred, on a dark ground, and not audited. It is much cheaper than `printFloating`, for a board that has many. */
export function printTag(canvas: Canvas, text: Line, centre: number, y: number): void {
  let x = centre - (widthOf(text) >> 1);
  fillRect(canvas, x - 1, y - 1, widthOf(text) + 2, CAPITAL_HEIGHT + 2, Colour.Night);
  for (let i = 0; i < text.length; i++) {
    drawInked(canvas, glyphOf(text.units[i]), x, y, Colour.White);
    x += advanceOf(text.units[i]);
  }
  text.length = 0;
}

/** `grown` widens each stroke all round, for an outline. */
function drawLargeGlyph(
  canvas: Canvas,
  glyph: Sprite,
  x: number,
  y: number,
  scale: number,
  grown: number,
  upper: Colour,
  lower: Colour,
): void {
  for (let row = 0; row < glyph.height; row++) {
    for (let column = 0; column < glyph.width; column++) {
      const first = column;
      while (column < glyph.width && isInk(glyph, column, row)) column++;
      if (column === first) continue;
      const [left, top] = [x + first * scale - grown, y + row * scale - grown];
      fillRect(canvas, left, top, (column - first) * scale + 1 + grown * 2, scale + grown * 3, row < 4 ? upper : lower);
    }
  }
}

export function largeWidthOf(text: Line, scale: number): number {
  return widthOf(text) * scale + text.length;
}

/** Bold, in two tones, and outlined, so that it can be read on anything. It is centred, and not audited: it may move. */
export function printFloating(
  canvas: Canvas,
  text: Line,
  centre: number,
  y: number,
  scale: number,
  ramp: Ramp,
  edge: Colour = Colour.Ink,
): void {
  for (let grown = 1; grown >= 0; grown--) {
    const upper = grown > 0 ? edge : ramp.light;
    const lower = grown > 0 || scale === 1 ? upper : ramp.mid;
    let x = centre - (largeWidthOf(text, scale) >> 1);
    for (let i = 0; i < text.length; i++) {
      const glyph = glyphOf(text.units[i]);
      drawLargeGlyph(canvas, glyph, x, y, scale, grown, upper, lower);
      x += (glyph.width + 1) * scale + 1;
    }
  }
  text.length = 0;
}

/** The same, for a heading or a number that stays. */
export function printLarge(canvas: Canvas, text: Line, centre: number, y: number, scale: number, ramp: Ramp): void {
  const width = largeWidthOf(text, scale);
  transcribe(text, 0, text.length, canvas.x + centre - (width >> 1) - display.wing, canvas.y + y);
  noteText(canvas, centre - (width >> 1), y, width, CAPITAL_HEIGHT * scale);
  printFloating(canvas, text, centre, y, scale, ramp);
}
