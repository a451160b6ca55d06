// How a header and actions are written in records.
import { say } from '../machine/line.ts';
import { range } from '../machine/sections.ts';
import { verbOf, wordOf, type Action, type Form, type Vocabulary } from './actions.ts';
import { hasHeadStart, HEAD_START, sayHeadStarts } from './head-starts.ts';
import type { Option } from './rules.ts';

export function isWellFormed(forms: readonly Form[], action: Action): boolean {
  if (action < 0 || verbOf(action) >= forms.length) return false;
  const slots = forms[verbOf(action)].slots;
  for (let slot = 0; slot < slots.length; slot++) if (wordOf(action, slot) >= slots[slot].words.length) return false;
  return action >> (6 + slots.length * 8) === 0;
}

/** As a record has it. */
export function sayAction(forms: readonly Form[], action: Action): void {
  const form = forms[verbOf(action)];
  say`${form.verb}`;
  for (let slot = 0; slot < form.slots.length; slot++) {
    const word = form.slots[slot].words[wordOf(action, slot)];
    if (word !== '') say` ${word}`;
  }
}

export function vocabulary(meaning: string, words: readonly string[], least = 0): Vocabulary {
  if (words.length > 256) throw new Error(`${meaning} has more than 256 values`);
  return { meaning, words, least };
}

/** Each number stands for itself. */
export function numbers(meaning: string, least: number, most: number): Vocabulary {
  return vocabulary(
    meaning,
    range(most - least + 1).map((i) => `${least + i}`),
    least,
  );
}

export const DIE = numbers('a die from 1 to 6', 1, 6);

/** `a1`, `b1`, … row by row from the top left. */
export function squareCells(size: number): Vocabulary {
  const names = range(size * size).map((cell) => `${'abcdefgh'[cell % size]}${Math.floor(cell / size) + 1}`);
  return vocabulary(`a cell from a1 to ${names[names.length - 1]}`, names);
}

/** "Northern Europe" is `northern-europe` in a record. */
export function slug(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export function sayHeader(id: string, options: readonly Option[], choices: Int32Array): void {
  say`${id}`;
  for (const [i, option] of options.entries())
    if (option.isAddition !== true || choices[i] !== 0) say` ${option.key}=${option.choices[choices[i]].value}`;
  if (!hasHeadStart(choices)) return;
  say` ${HEAD_START}=`;
  sayHeadStarts(choices);
}
