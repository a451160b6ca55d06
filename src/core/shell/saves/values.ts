// Single values of the household, each as a section.
import { NAME_WIDTH } from '../../kit/names.ts';
import type { Line } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { widthOf } from '../../machine/text.ts';
import { dropFound, findKept, found, isKept } from '../archive/kept.ts';
import {
  beginSection,
  endSection,
  isUsedUp,
  newStream,
  putNumber,
  putNumberSection,
  putTextSection,
  takeNumber,
} from '../archive/stream.ts';
import { capitalOf } from '../household/spelling.ts';

/** The save that is being written. */
export const file = newStream();

/** A value that we could not read stays in the save until the player changes ours. If not, the key is left as it is. */
export function givesWay(key: Line, isUsual: boolean): boolean {
  if (!isKept(key)) return false;
  if (isUsual) key.length = 0;
  else dropFound();
  return isUsual;
}

export function writeNumber(key: Line, value: number, usual: number): void {
  if (!givesWay(key, value === usual)) putNumberSection(file, key, value);
}

export function writeText(key: Line, text: string, isUsual: boolean): void {
  if (!givesWay(key, isUsual)) putTextSection(file, key, text);
}

/** Takes the found section out if `value` came of reading it, and otherwise leaves it and gives `usual`. */
export function accept(value: number, usual: number): number {
  if (value === NONE) return usual;
  dropFound();
  return value;
}

export function readNumber(key: Line, most: number, usual: number): number {
  if (!findKept(key)) return usual;
  const value = takeNumber(found.value, most);
  return accept(isUsedUp(found.value) ? value : NONE, usual);
}

/** `count` numbers from `first` on. It writes nothing while all are 0. */
export function writeNumbers(key: Line, values: Int32Array, first: number, count: number): void {
  let isUsual = true;
  for (let i = first; i < first + count; i++) isUsual &&= values[i] === 0;
  if (isUsual) {
    key.length = 0;
    return;
  }
  givesWay(key, false);
  const value = beginSection(file, key);
  for (let i = first; i < first + count; i++) putNumber(file, values[i]);
  endSection(file, value);
}

/** Says whether the section was there and sound. If not, the numbers are 0. */
export function readNumbers(key: Line, values: Int32Array, first: number, count: number, most: number): boolean {
  const isThere = findKept(key);
  for (let i = first; i < first + count && isThere; i++) values[i] = takeNumber(found.value, most);
  if (isThere && isUsedUp(found.value)) {
    dropFound();
    return true;
  }
  values.fill(0, first, first + count);
  return false;
}

export function writeName(key: Line, name: Line): void {
  givesWay(key, false);
  const value = beginSection(file, key);
  for (let i = 0; i < name.length; i++) putNumber(file, name.units[i]);
  endSection(file, value);
}

const STAND_IN = '-'.charCodeAt(0);

/** A name that cannot be printed is cut to fit, with a dash for each character that the font lacks. */
export function readName(key: Line, name: Line): void {
  name.length = 0;
  if (findKept(key)) {
    while (found.value.at < found.value.end && !found.value.failed && name.length < name.units.length)
      name.units[name.length++] = takeNumber(found.value, 0xffff);
    dropFound();
  }
  for (let i = 0; i < name.length; i++) if (capitalOf(name.units[i]) === 0) name.units[i] = STAND_IN;
  while (widthOf(name) > NAME_WIDTH) name.length--;
  if (name.length === 0) name.units[name.length++] = STAND_IN;
}
