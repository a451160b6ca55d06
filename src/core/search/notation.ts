// An action is one integer: a verb and up to three arguments. A game says how each verb is written, as data, and
// records are written and read from that.
import { say } from '../machine/line.ts';
import { range } from '../machine/sections.ts';

export interface Vocabulary {
  /** What a word stands for, for messages: "a cell". */
  readonly meaning: string;
  /** An entry may be several words, or none. */
  readonly words: readonly string[];
}

export interface Form {
  readonly verb: string;
  readonly slots: readonly Vocabulary[];
}

export function actionOf(verb: number, first: number, second: number, third: number): number {
  return verb | (first << 6) | (second << 14) | (third << 22);
}

export function verbOf(action: number): number {
  return action & 63;
}

export function firstOf(action: number): number {
  return (action >> 6) & 255;
}

export function secondOf(action: number): number {
  return (action >> 14) & 255;
}

export function thirdOf(action: number): number {
  return (action >> 22) & 255;
}

export function argumentOf(action: number, slot: number): number {
  return (action >> (6 + slot * 8)) & 255;
}

export function isWellFormed(forms: readonly Form[], action: number): boolean {
  if (action < 0 || verbOf(action) >= forms.length) return false;
  const slots = forms[verbOf(action)].slots;
  for (let slot = 0; slot < slots.length; slot++)
    if (argumentOf(action, slot) >= slots[slot].words.length) return false;
  return action >> (6 + slots.length * 8) === 0;
}

/** As a record has it. */
export function sayAction(forms: readonly Form[], action: number): void {
  const form = forms[verbOf(action)];
  say`${form.verb}`;
  for (let slot = 0; slot < form.slots.length; slot++) {
    const word = form.slots[slot].words[argumentOf(action, slot)];
    if (word !== '') say` ${word}`;
  }
}

export function form(verb: string, ...slots: Vocabulary[]): Form {
  return { verb, slots };
}

export function vocabulary(meaning: string, words: readonly string[]): Vocabulary {
  if (words.length > 256) throw new Error(`${meaning} has more than 256 values`);
  return { meaning, words };
}

/** Each number stands for itself. */
export function numbersTo(meaning: string, most: number): Vocabulary {
  return vocabulary(meaning, range(most + 1).map(String));
}

/** A die's argument is one less than its face. */
export const DIE = vocabulary('a die from 1 to 6', ['1', '2', '3', '4', '5', '6']);

/** `a1`, `b1`, … row by row from the top left. */
export function squareCells(size: number): Vocabulary {
  const names = range(size * size).map((cell) => `${'abcdefgh'[cell % size]}${Math.floor(cell / size) + 1}`);
  return vocabulary(`a cell from a1 to ${names[names.length - 1]}`, names);
}

/** For each cell of a `size` board laid out in rows of `stride`, the cells that share a side with it. */
export function squareNeighbours(size: number, stride: number): Int8Array[] {
  const onBoard = (column: number, row: number): boolean => column >= 0 && row >= 0 && column < size && row < size;
  return range(stride * stride).map((cell) => {
    const [column, row] = [cell % stride, Math.floor(cell / stride)];
    const around = [
      [column, row - 1],
      [column - 1, row],
      [column + 1, row],
      [column, row + 1],
    ];
    return Int8Array.from(
      around.filter(([x, y]) => onBoard(column, row) && onBoard(x, y)),
      ([x, y]) => y * stride + x,
    );
  });
}

/** "Northern Europe" is `northern-europe` in a record. */
export function slug(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}
