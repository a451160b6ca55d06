import paletteText from '../../../assets/palette.txt';
import { linesOf, lookUp } from './sections.ts';

export enum Colour {
  Ink,
  Night,
  Dusk,
  Slate,
  Grey,
  Mist,
  White,
  Navy,
  Blue,
  Sky,
  Ice,
  Deep,
  Teal,
  Aqua,
  Forest,
  Green,
  Lime,
  Umber,
  Brown,
  Tan,
  Sand,
  Maroon,
  Red,
  Orange,
  Gold,
  Yellow,
  Plum,
  Purple,
  Lilac,
  Rose,
  Pink,
  Olive,
}

const ROWS = linesOf(paletteText).map((line, i) => {
  const [key, name, rgb, shadow] = line.split(/\s+/);
  if (Colour[i] !== name) throw new Error(`the palette has ${name} where the Colour enum has ${Colour[i]}`);
  return { key, rgb: parseInt(rgb, 16), shadow };
});

export const colourOfKey = lookUp(
  'colour',
  ROWS.map(({ key }, i) => [key, i]),
);

/** 0xRRGGBB for each colour. */
export const PALETTE = Int32Array.from(ROWS, ({ rgb }) => rgb);
/** It has a place for every byte, so that C can look a pixel up without a check. */
export const SHADOW = Uint8Array.from({ length: 256 }, (_, colour) => colourOfKey(ROWS[colour % ROWS.length].shadow));

/** Three tones of one hue. A sprite's `1`, `2` and `3` take them, so one drawing serves every player. */
export interface Ramp {
  readonly dark: Colour;
  readonly mid: Colour;
  readonly light: Colour;
}

export const BLUES: Ramp = { dark: Colour.Navy, mid: Colour.Blue, light: Colour.Sky };
export const REDS: Ramp = { dark: Colour.Maroon, mid: Colour.Red, light: Colour.Pink };
export const GREENS: Ramp = { dark: Colour.Forest, mid: Colour.Green, light: Colour.Lime };
export const GOLDS: Ramp = { dark: Colour.Brown, mid: Colour.Gold, light: Colour.Yellow };
export const PURPLES: Ramp = { dark: Colour.Plum, mid: Colour.Purple, light: Colour.Lilac };
export const TEALS: Ramp = { dark: Colour.Deep, mid: Colour.Teal, light: Colour.Aqua };
export const BROWNS: Ramp = { dark: Colour.Brown, mid: Colour.Tan, light: Colour.Sand };
export const GREYS: Ramp = { dark: Colour.Slate, mid: Colour.Grey, light: Colour.Mist };

const LIMES: Ramp = { dark: Colour.Forest, mid: Colour.Lime, light: Colour.Lime };
const LILACS: Ramp = { dark: Colour.Plum, mid: Colour.Lilac, light: Colour.Lilac };

/** The middle tones stay apart under each kind of colour blindness, which a test checks. */
export const SEAT_RAMPS: readonly Ramp[] = [BLUES, REDS, LIMES, GOLDS, LILACS, TEALS];

/** For each colour, the one that is easiest to read on it. */
export const INK_ON = Uint8Array.from(PALETTE, (rgb) =>
  (rgb >> 16) * 3 + ((rgb >> 8) & 255) * 6 + (rgb & 255) > 1150 ? Colour.Ink : Colour.White,
);
