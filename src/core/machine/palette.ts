import huesText from '../../../assets/hues.txt';
import paletteText from '../../../assets/palette.txt';
import { linesOf, lookUp, range } from './sections.ts';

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
  const [key, name, rgb] = line.split(/\s+/);
  if (Colour[i] !== name) throw new Error(`the palette has ${name} where the Colour enum has ${Colour[i]}`);
  return { key, rgb: parseInt(rgb, 16) };
});

export const colourOfKey = lookUp(
  'colour',
  ROWS.map(({ key }, i) => [key, i]),
);

/** Colours in a row, from shadow to light. */
export type Hue = readonly Colour[];
/** For each colour, another. It has a place for every byte, so that C can look a pixel up without a check. */
export type Recolouring = Uint8Array;

const RGBS = ROWS.map(({ rgb }) => rgb);
const partsOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

/** Build time only. */
export function mixed(from: number, to: number, share: number): number {
  const ends = partsOf(to);
  return partsOf(from).reduce((rgb, part, i) => (rgb << 8) | Math.round(part + (ends[i] - part) * share), 0);
}

const HUES = linesOf(huesText).map((line): [string, Hue] => {
  const [name, steps, ...stops] = line.split(/\s+/);
  const colourAt = (step: number): Colour => {
    const along = (step * (stops.length - 1)) / (Number(steps) - 1);
    const [from, to] = [Math.floor(along), Math.ceil(along)].map((stop) => parseInt(stops[stop], 16));
    return RGBS.push(mixed(from, to, along % 1)) - 1;
  };
  return [name, range(Number(steps)).map(colourAt)];
});

export const hue = lookUp('hue', HUES);

/** The values from here up mean other things in a sprite. */
export const MOST_COLOURS = 250;
if (RGBS.length > MOST_COLOURS) throw new Error(`the palette has ${RGBS.length} colours, and room for ${MOST_COLOURS}`);

/** 0xRRGGBB for each colour. */
export const PALETTE = Int32Array.from(RGBS);

/** Build time only, like the four below. */
export function nearest(rgb: number): Colour {
  let [best, least] = [0, Infinity];
  for (let colour = 0; colour < RGBS.length; colour++) {
    const other = RGBS[colour];
    const red = (other >> 16) - (rgb >> 16);
    const green = ((other >> 8) & 255) - ((rgb >> 8) & 255);
    const blue = (other & 255) - (rgb & 255);
    const gap = red * red * 3 + green * green * 4 + blue * blue * 2;
    if (gap < least) [best, least] = [colour, gap];
  }
  return best;
}

/** From 0 to 1. */
export function lightOf(colour: Colour): number {
  const [red, green, blue] = partsOf(RGBS[colour]);
  return (red * 3 + green * 6 + blue) / 2550;
}

export function recolouring(change: (colour: Colour) => Colour): Recolouring {
  return Uint8Array.from({ length: 256 }, (_, colour) => (colour < RGBS.length ? change(colour) : colour));
}

/** Every colour, as seen through a mist of one. */
export function veil(rgb: number, share: number): Recolouring {
  return recolouring((colour) => nearest(mixed(RGBS[colour], rgb, share)));
}

/** Every colour, so many steps up its own hue. A named one has no hue, and is mixed with white or black. */
export function stepped(steps: number): Recolouring {
  return recolouring((colour) => {
    const own = HUES.find(([, colours]) => colours.includes(colour))?.[1];
    const within = own?.[own.indexOf(colour) + steps];
    return (
      within ?? nearest(mixed(RGBS[colour], steps > 0 ? 0xfffff0 : 0x100c20, Math.min(Math.abs(steps) * 0.2, 0.9)))
    );
  });
}

export const UNCHANGED = recolouring((colour) => colour);
export const SHADOW = stepped(-2);
export const GLOW = stepped(2);

/** Every colour becomes one of a hue, by its lightness: from level `darkest` to level `lightest`. */
export function bathed(colours: Hue, darkest: number, lightest: number): Recolouring {
  return recolouring(
    (colour) => colours[Math.min(Math.round(darkest + (lightest - darkest) * lightOf(colour)), colours.length - 1)],
  );
}

/** For what lies behind a window, under text, and out of reach. */
export const DIM = bathed(hue('night'), 1, 8);
export const DARK = bathed(hue('night'), 1.6, 4.6);
export const FADED = bathed(hue('dust'), 1, 6.6);

/** Three tones of one hue. A sprite's `1`, `2` and `3` take them, so one drawing serves every player. */
export interface Ramp {
  readonly dark: Colour;
  readonly mid: Colour;
  readonly light: Colour;
}

/** The middle tone is at `level`. Build time only. */
export function rampOf(colours: Hue, level: number): Ramp {
  return {
    dark: colours[Math.max(level - 2, 0)],
    mid: colours[level],
    light: colours[Math.min(level + 2, colours.length - 1)],
  };
}

export const BLUES: Ramp = { dark: Colour.Navy, mid: Colour.Blue, light: Colour.Sky };
export const REDS: Ramp = { dark: Colour.Maroon, mid: Colour.Red, light: Colour.Pink };
export const GREENS: Ramp = { dark: Colour.Forest, mid: Colour.Green, light: Colour.Lime };
export const GOLDS: Ramp = { dark: Colour.Brown, mid: Colour.Gold, light: Colour.Yellow };
export const PURPLES: Ramp = { dark: Colour.Plum, mid: Colour.Purple, light: Colour.Lilac };
export const TEALS: Ramp = { dark: Colour.Deep, mid: Colour.Teal, light: Colour.Aqua };
export const BROWNS: Ramp = { dark: Colour.Brown, mid: Colour.Tan, light: Colour.Sand };
export const GREYS: Ramp = { dark: Colour.Slate, mid: Colour.Grey, light: Colour.Mist };

export const WHITES: Ramp = { dark: Colour.Grey, mid: Colour.Mist, light: Colour.White };

/** Paler than Lime, which some eyes take for Gold. */
const PALE_LIME = hue('grass')[6];
const LIMES: Ramp = { dark: Colour.Forest, mid: PALE_LIME, light: PALE_LIME };
const LILACS: Ramp = { dark: Colour.Plum, mid: Colour.Lilac, light: Colour.Lilac };

/** The middle tones stay apart under each kind of colour blindness, which a test checks. */
export const SEAT_RAMPS: readonly Ramp[] = [BLUES, REDS, LIMES, GOLDS, LILACS, TEALS];

/** For each colour, the one that is easiest to read on it. */
export const INK_ON = recolouring((colour) => (lightOf(colour) > 0.451 ? Colour.Ink : Colour.White));
