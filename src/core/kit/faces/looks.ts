// A look is one number: a face made of parts, a guest or a CPU. Saves have them, so new choices need a new range.
import { range } from '../../machine/sections.ts';

export enum Part {
  Head,
  Skin,
  Hair,
  Dye,
  Eyes,
  Extra,
  Shirt,
}

/** By Part. */
export const CHOICE_NAMES: readonly (readonly string[])[] = [
  'Round Oval Square Cat Dog Owl Bear Frog Ghost',
  '1 2 3 4 5 6',
  'Crop Parting Bob Long Plaits Curls Locs Bun Ponytail Spikes Scarf None',
  'Black Brown Blond Ginger Silver Blue Pink Green',
  'Bright Lashes Calm Small',
  'None Glasses Beard Moustache Freckles Cap Bow Earrings',
  'Blue Red Green Yellow Purple Teal',
].map((names) => names.split(' '));

export const FIRST_ANIMAL = CHOICE_NAMES[Part.Head].indexOf('Cat');
/** The guests have as many looks as each level of CPU. */
export const KIN = 6;
const FIRST_STOCK = 64;
const FIRST_MADE = 128;

/** By Part, what one step of it adds to a look; and last, how many faces there are. */
const WEIGHTS = Int32Array.from(range(CHOICE_NAMES.length + 1), (part) =>
  CHOICE_NAMES.slice(0, part).reduce((product, names) => product * names.length, 1),
);
const MADE = WEIGHTS[CHOICE_NAMES.length];

/** Level 0 is the guests'. */
export function stockLook(level: number, ordinal: number): number {
  return FIRST_STOCK + level * KIN + (ordinal % KIN);
}

export function isMade(look: number): boolean {
  return look >= FIRST_MADE;
}

export function levelOfLook(look: number): number {
  return Math.floor((look - FIRST_STOCK) / KIN);
}

export function ordinalOfLook(look: number): number {
  return (look - FIRST_STOCK) % KIN;
}

export function choiceOf(look: number, part: Part): number {
  return Math.floor((look - FIRST_MADE) / WEIGHTS[part]) % CHOICE_NAMES[part].length;
}

export function withChoice(look: number, part: Part, choice: number): number {
  return look + (choice - choiceOf(look, part)) * WEIGHTS[part];
}

/** Any number gives a face. */
export function madeLook(number: number): number {
  return FIRST_MADE + (number % MADE);
}

/** From the names of its choices, in the order of Part. Build time only. */
export function lookNamed(names: string): number {
  return names.split(' ').reduce((look, name, part) => {
    if (!CHOICE_NAMES[part].includes(name)) throw new Error(`"${name}" is no choice of ${Part[part]}`);
    return withChoice(look, part, CHOICE_NAMES[part].indexOf(name));
  }, FIRST_MADE);
}

/** Save format 2 has twelve faces in four tints each, and after them the guest's and each level's. */
const SAVED_FACES = Int32Array.from(
  [
    'Round 5 Crop * Bright None',
    'Oval 5 Plaits * Lashes None',
    'Round 2 Curls * Bright None',
    'Square 3 Crop * Bright Cap',
    'Oval 5 None * Calm Beard',
    'Oval 3 Bun * Lashes Earrings',
    ...CHOICE_NAMES[Part.Head].slice(FIRST_ANIMAL).map((animal) => `${animal} 4 None * Bright None`),
  ].flatMap((face) =>
    ['Brown Green', 'Blond Yellow', 'Ginger Red', 'Blue Blue']
      .map((tint) => tint.split(' '))
      .map(([dye, shirt]) => lookNamed(`${face.replace('*', dye)} ${shirt}`)),
  ),
);
const LEVELS = 5;

/** The look that a number in a save stands for. */
export function savedLook(number: number): number {
  if (number < SAVED_FACES.length) return SAVED_FACES[number];
  if (number < FIRST_STOCK) return stockLook((number - SAVED_FACES.length) % LEVELS, 0);
  if (isMade(number)) return madeLook(number - FIRST_MADE);
  return stockLook(levelOfLook(number) % LEVELS, ordinalOfLook(number));
}

/** The same for a named player, whose face is always one that can be changed. */
export function savedFace(number: number): number {
  return savedLook(isMade(number) ? number : number % SAVED_FACES.length);
}
