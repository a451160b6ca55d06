// Draws anyone's face, in a mood.
import type { Canvas } from '../../machine/canvas.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour, GLOW, type Hue, type Ramp, rampOf, SHADOW } from '../../machine/palette.ts';
import { drawTinted } from '../../machine/sprites.ts';
import {
  COPPER,
  DUST,
  FLAME,
  GOLD,
  GRASS,
  ICE,
  LEAF,
  NIGHT,
  RED,
  ROSE,
  SEA,
  SKIN,
  SKY,
  STONE,
  STORM,
  TEAL,
  VIOLET,
  WOOD,
} from '../../paint/hues.ts';
import { choiceOf, FIRST_ANIMAL, isMade, levelOfLook, ordinalOfLook, Part } from './looks.ts';
import {
  BACK_HAIR,
  CHARACTERS,
  EXTRAS,
  FRONT_HAIR,
  HEADPHONES,
  HEADS,
  type Layers,
  LEFT_EYES,
  MOUTHS,
  RIGHT_EYES,
  SHIRT,
} from './parts.ts';

export enum Mood {
  Calm,
  Thinking,
  Glad,
  Startled,
  Sad,
}

/** In pixels, at size 1. The sizes are 1, 2 and 3. */
export const FACE_SIZE = 12;

const close = (colours: Hue, level: number): Ramp => ({
  dark: colours[level - 1],
  mid: colours[level],
  light: colours[level + 1],
});

const SKINS: readonly Ramp[] = [4, 5, 6, 7, 9, 10].map((level) => close(SKIN, level));
const DYES: readonly Ramp[] = [
  close(STONE, 1),
  close(WOOD, 3),
  close(GOLD, 5),
  close(FLAME, 3),
  close(STONE, 6),
  close(SEA, 4),
  close(ROSE, 5),
  close(LEAF, 5),
];
const SHIRTS: readonly Ramp[] = [
  close(SEA, 3),
  close(RED, 4),
  close(LEAF, 4),
  close(GOLD, 5),
  close(VIOLET, 4),
  close(TEAL, 4),
];
/** Black fur would hide the eyes. */
const FURS: readonly Ramp[] = [close(STONE, 5), close(WOOD, 5), ...DYES.slice(2)];

/** By level, and then for each of its kin. */
const COATS: readonly (readonly Ramp[])[] = [
  SHIRTS,
  [close(GRASS, 5), close(GOLD, 5), close(ROSE, 6), close(TEAL, 5), close(FLAME, 5), close(ICE, 4)],
  [close(SKY, 5), close(GOLD, 4), close(COPPER, 4), close(RED, 4), close(LEAF, 5), close(STONE, 5)],
  [close(DUST, 5), close(VIOLET, 4), close(STORM, 6), close(RED, 4), close(ICE, 3), close(TEAL, 4)],
  [rampOf(VIOLET, 3), rampOf(SEA, 3), rampOf(TEAL, 3), rampOf(ROSE, 3), rampOf(RED, 3), rampOf(NIGHT, 6)],
];

/** So that kin can be told apart without their colours: nothing, headphones, a bow, glasses, a moustache and earrings. */
const TRIMS: readonly Layers[] = [EXTRAS[0].layers, HEADPHONES, ...[6, 1, 3, 7].map((extra) => EXTRAS[extra].layers)];
const TRIM = close(STONE, 2);

const EYE_KINDS = 4;
/** By size: the left eye's top left, and the mouth's top. */
const EYE_XS = Int8Array.of(4, 7, 11);
const EYE_YS = Int8Array.of(5, 11, 16);
const MOUTH_YS = Int8Array.of(8, 16, 24);

function drawLayer(canvas: Canvas, layers: Layers, x: number, y: number, size: number, ramp: Ramp): void {
  const layer = layers[size - 1];
  drawTinted(canvas, layer.sprite, x + layer.x, y + layer.y, ramp);
}

function drawFeatures(canvas: Canvas, kind: number, mood: Mood, x: number, y: number, size: number, skin: Ramp): void {
  const eyes = mood === Mood.Calm ? kind : EYE_KINDS - 1 + mood;
  const [eye, mouth] = [LEFT_EYES[eyes][size - 1], MOUTHS[mood][size - 1]];
  const [across, top] = [size * FACE_SIZE, y + EYE_YS[size - 1]];
  drawTinted(canvas, eye, x + EYE_XS[size - 1], top, skin);
  drawTinted(canvas, RIGHT_EYES[eyes][size - 1], x + across - EYE_XS[size - 1] - eye.width, top, skin);
  drawTinted(canvas, mouth, x + ((across - mouth.width) >> 1), y + MOUTH_YS[size - 1], skin);
}

function drawMade(canvas: Canvas, look: number, x: number, y: number, size: number, mood: Mood): void {
  const [head, hair, dye] = [choiceOf(look, Part.Head), choiceOf(look, Part.Hair), choiceOf(look, Part.Dye)];
  const [shirt, extra] = [SHIRTS[choiceOf(look, Part.Shirt)], EXTRAS[choiceOf(look, Part.Extra)]];
  const isPerson = head < FIRST_ANIMAL;
  const skin = isPerson ? SKINS[choiceOf(look, Part.Skin)] : FURS[dye];
  if (isPerson) drawLayer(canvas, BACK_HAIR[hair], x, y, size, DYES[dye]);
  drawLayer(canvas, SHIRT, x, y, size, shirt);
  drawLayer(canvas, HEADS[head], x, y, size, skin);
  if (extra.isHair) drawLayer(canvas, extra.layers, x, y, size, DYES[dye]);
  drawFeatures(canvas, choiceOf(look, Part.Eyes), mood, x, y, size, skin);
  if (isPerson) drawLayer(canvas, FRONT_HAIR[hair], x, y, size, DYES[dye]);
  if (!extra.isHair) drawLayer(canvas, extra.layers, x, y, size, shirt);
}

const team = { dark: Colour.Ink, mid: Colour.Ink, light: Colour.Ink };

/** `x` and `y` are its top left. At a table, guests and CPUs wear the `colour` of their side. */
export function drawFace(
  canvas: Canvas,
  look: number,
  x: number,
  y: number,
  size = 1,
  mood: Mood = Mood.Calm,
  colour: number = NONE,
): void {
  if (isMade(look)) {
    drawMade(canvas, look, x, y, size, mood);
    return;
  }
  if (colour !== NONE) [team.dark, team.mid, team.light] = [SHADOW[colour], colour, GLOW[colour]];
  const coat = colour === NONE ? COATS[levelOfLook(look)][ordinalOfLook(look)] : team;
  drawLayer(canvas, CHARACTERS[levelOfLook(look)], x, y, size, coat);
  drawFeatures(canvas, levelOfLook(look) > 2 ? 2 : 0, mood, x, y, size, coat);
  drawLayer(canvas, TRIMS[ordinalOfLook(look)], x, y, size, TRIM);
}
