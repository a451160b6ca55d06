// Sprites: read from text at build time, drawn at run time.
import { type Canvas, display, pixelAt, pixels } from './canvas.ts';
import {
  Colour,
  colourOfKey,
  GLOW,
  GREYS,
  type Hue,
  MOST_COLOURS,
  type Ramp,
  type Recolouring,
  SHADOW,
} from './palette.ts';
import { lookUp, sectionsOf } from './sections.ts';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly dots: Uint8Array;
}

const [DARKEST, DARK, MID, LIGHT, LIGHTEST] = [0, 1, 2, 3, 4].map((tone) => MOST_COLOURS + tone);
export const CLEAR = 255;
/** Dots that take their colours from the ramp that a sprite is drawn with. */
export const TINT: Hue = [DARKEST, DARK, MID, LIGHT, LIGHTEST];
const SPECIAL_KEYS: Record<string, number> = {
  '.': CLEAR,
  '0': DARKEST,
  '1': DARK,
  '2': MID,
  '#': MID,
  '3': LIGHT,
  '4': LIGHTEST,
};

/** A header names its sprites, and each line under it holds one row of each, side by side. */
export function parseSprites(text: string): [string, Sprite][] {
  return sectionsOf(text).flatMap(({ header, lines }) =>
    header.split(' ').map((name, column): [string, Sprite] => {
      const rows = lines.map((line) => line.split(/ +/)[column] ?? '');
      const ragged = rows.findIndex((row) => row.length !== rows[0].length || row === '');
      if (ragged >= 0) throw new Error(`row ${ragged + 1} of the sprite "${name}" is not as wide as its first`);
      const dots = Uint8Array.from(rows.join(''), (key) => SPECIAL_KEYS[key] ?? colourOfKey(key));
      return [name, { width: rows[0].length, height: rows.length, dots }];
    }),
  );
}

export function spriteSheet(text: string): (name: string) => Sprite {
  return lookUp('sprite', parseSprites(text));
}

/** The colour for each value of a dot. */
const inks = Uint8Array.from({ length: 256 }, (_, i) => i);

function useRamp(ramp: Ramp): void {
  inks[DARKEST] = SHADOW[ramp.dark];
  inks[DARK] = ramp.dark;
  inks[MID] = ramp.mid;
  inks[LIGHT] = ramp.light;
  inks[LIGHTEST] = GLOW[ramp.light];
}

/** Each dot takes its colour from `table`. @apart */
export function drawThrough(canvas: Canvas, sprite: Sprite, x: number, y: number, table: Recolouring): void {
  const { dots, width } = sprite;
  const [left, top] = [Math.max(0, canvas.left - x), Math.max(0, canvas.top - y)];
  const across = Math.min(width, canvas.right - x) - left;
  let from = top * width + left;
  let to = pixelAt(canvas, x + left, y + top);
  for (let rows = Math.min(sprite.height, canvas.bottom - y) - top; rows > 0 && across > 0; rows--) {
    const [end, gap] = [(from + across) | 0, (to - from) | 0];
    for (let at = from; at < end; at++) {
      const dot = dots[at];
      if (dot !== CLEAR) pixels[(at + gap) | 0] = table[dot];
    }
    from = (from + width) | 0;
    to = (to + display.width) | 0;
  }
}

export function drawSprite(canvas: Canvas, sprite: Sprite, x: number, y: number): void {
  drawTinted(canvas, sprite, x, y, GREYS);
}

/** @apart */
export function drawTinted(canvas: Canvas, sprite: Sprite, x: number, y: number, ramp: Ramp): void {
  useRamp(ramp);
  drawThrough(canvas, sprite, x, y, inks);
}

/** @apart */
export function drawCentred(canvas: Canvas, sprite: Sprite, x: number, y: number, ramp: Ramp = GREYS): void {
  drawTinted(canvas, sprite, x - (sprite.width >> 1), y - (sprite.height >> 1), ramp);
}

export function drawCentredThrough(canvas: Canvas, sprite: Sprite, x: number, y: number, table: Recolouring): void {
  drawThrough(canvas, sprite, x - (sprite.width >> 1), y - (sprite.height >> 1), table);
}

/** With the middle of its lowest row just above `x`, `foot`. @apart */
export function drawStanding(canvas: Canvas, sprite: Sprite, x: number, foot: number, ramp: Ramp = GREYS): void {
  drawTinted(canvas, sprite, x - (sprite.width >> 1), foot - sprite.height, ramp);
}

/** Draws a sprite whose `#` dots take one colour. */
export function drawInked(canvas: Canvas, sprite: Sprite, x: number, y: number, colour: Colour): void {
  inks[MID] = colour;
  drawThrough(canvas, sprite, x, y, inks);
}

/** Centred on `x` and `y`. A negative width mirrors it. */
export function drawStretched(
  canvas: Canvas,
  sprite: Sprite,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp = GREYS,
): void {
  useRamp(ramp);
  const across = Math.abs(width);
  if (across === 0) return;
  const left = x - (across >> 1);
  const top = y - (height >> 1);
  const stride = (((sprite.width << 16) + across - 1) / across) | 0;
  const right = Math.min(across, canvas.right - left);
  const bottom = Math.min(height, canvas.bottom - top);
  for (let row = Math.max(0, canvas.top - top); row < bottom; row++) {
    const from = (((row * sprite.height) / height) | 0) * sprite.width;
    const to = pixelAt(canvas, left, top + row);
    for (let column = Math.max(0, canvas.left - left); column < right; column++) {
      const dot = sprite.dots[from + (((width < 0 ? across - 1 - column : column) * stride) >> 16)];
      if (dot !== CLEAR) pixels[to + column] = inks[dot];
    }
  }
}

export function isInk(sprite: Sprite, column: number, row: number): boolean {
  return sprite.dots[row * sprite.width + column] !== CLEAR;
}
