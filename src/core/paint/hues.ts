// The palette's hues, by name. `assets/hues.txt` has their colours.
import { hue } from '../machine/palette.ts';

export const NIGHT = hue('night');
export const DUSK = hue('dusk');
export const STONE = hue('stone');
export const STORM = hue('storm');
export const DUST = hue('dust');
export const SKY = hue('sky');
export const SEA = hue('sea');
export const ICE = hue('ice');
export const TEAL = hue('teal');
export const LEAF = hue('leaf');
export const GRASS = hue('grass');
export const WHEAT = hue('wheat');
export const GOLD = hue('gold');
export const FLAME = hue('flame');
export const RED = hue('red');
export const ROSE = hue('rose');
export const VIOLET = hue('violet');
export const WOOD = hue('wood');
export const COPPER = hue('copper');
export const BRICK = hue('brick');
export const SAND = hue('sand');
export const SKIN = hue('skin');
