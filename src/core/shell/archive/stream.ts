// Numbers, text and keyed sections as bytes. Whatever takes a key empties it, unless it says otherwise.
import { type Line, newLine, tagFor } from '../../machine/line.ts';

export const LARGEST_NUMBER = 0x3fffffff;
const NUMBER_SIZE = 5;
const LENGTH_SIZE = 3;

/** Spells a key, in a line that nothing else uses: asKey`seat/${seat}`. */
export const asKey = tagFor(newLine(256));

/** Going past `end`, or reading what is out of range, sets `failed` and does no harm. */
export interface Stream {
  bytes: Uint8Array;
  at: number;
  end: number;
  failed: boolean;
}

export function newStream(): Stream {
  return { bytes: new Uint8Array(0), at: 0, end: 0, failed: false };
}

export function openStream(stream: Stream, bytes: Uint8Array, at: number, end: number): void {
  stream.bytes = bytes;
  stream.at = at;
  stream.end = end;
  stream.failed = false;
}

export function hasRoom(stream: Stream, count: number): boolean {
  if (count > stream.end - stream.at) stream.failed = true;
  return !stream.failed;
}

export function putBytes(stream: Stream, bytes: Uint8Array, start: number, end: number): void {
  if (hasRoom(stream, end - start)) for (let i = start; i < end; i++) stream.bytes[stream.at++] = bytes[i];
}

/** As ASCII. */
export function putLine(stream: Stream, text: Line): void {
  if (hasRoom(stream, text.length)) for (let i = 0; i < text.length; i++) stream.bytes[stream.at++] = text.units[i];
  text.length = 0;
}

function encode(bytes: Uint8Array, at: number, value: number): number {
  for (; value >= 128; value >>= 7) bytes[at++] = value | 128;
  bytes[at] = value;
  return at + 1;
}

export function putNumber(stream: Stream, value: number): void {
  if (hasRoom(stream, NUMBER_SIZE)) stream.at = encode(stream.bytes, stream.at, value);
}

export function putNumbers(stream: Stream, values: Int32Array, count: number): void {
  if (!hasRoom(stream, count * NUMBER_SIZE)) return;
  const bytes = stream.bytes;
  let at = stream.at;
  for (let i = 0; i < count; i++) at = encode(bytes, at, values[i]);
  stream.at = at;
}

/** What it returns is from 0 to `most`, even from a bad save. */
export function takeNumber(stream: Stream, most: number): number {
  let value = 0;
  for (let shift = 0; shift < NUMBER_SIZE * 7 && stream.at < stream.end; shift += 7) {
    const byte = stream.bytes[stream.at++];
    if (shift === 28 && byte > 3) break;
    value |= (byte & 127) << shift;
    if (byte >= 128) continue;
    if (value <= most) return value;
    break;
  }
  stream.failed = true;
  return 0;
}

/** All of it has been read, and without fault. */
export function isUsedUp(stream: Stream): boolean {
  return stream.at === stream.end && !stream.failed;
}

function spells({ bytes, at, end }: Stream, text: Line): boolean {
  if (end - at !== text.length) return false;
  for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.units[i]) return false;
  return true;
}

/** Whether all that is left of the stream is this text. */
export function reads(stream: Stream, text: Line): boolean {
  const same = spells(stream, text);
  text.length = 0;
  return same;
}

/** Returns where the value starts, for `endSection`. */
export function beginSection(stream: Stream, key: Line): number {
  putNumber(stream, key.length);
  putLine(stream, key);
  if (hasRoom(stream, LENGTH_SIZE)) stream.at += LENGTH_SIZE;
  return stream.at;
}

export function endSection(stream: Stream, value: number): void {
  for (let i = 0; i < LENGTH_SIZE && !stream.failed; i++) stream.bytes[value - 1 - i] = (stream.at - value) >> (i * 8);
}

export function putNumberSection(stream: Stream, key: Line, number: number): void {
  const value = beginSection(stream, key);
  putNumber(stream, number);
  endSection(stream, value);
}

export function putTextSection(stream: Stream, key: Line, text: string): void {
  const value = beginSection(stream, key);
  if (hasRoom(stream, text.length))
    for (let i = 0; i < text.length; i++) stream.bytes[stream.at++] = text.charCodeAt(i);
  endSection(stream, value);
}

export interface Section {
  start: number;
  readonly key: Stream;
  readonly value: Stream;
}

export function newSection(): Section {
  return { start: 0, key: newStream(), value: newStream() };
}

/** False at the end of the stream, and at a section that runs past it. */
export function takeSection(stream: Stream, section: Section): boolean {
  if (stream.at === stream.end) return false;
  section.start = stream.at;
  const keyLength = takeNumber(stream, 127);
  if (!hasRoom(stream, keyLength + LENGTH_SIZE)) return false;
  openStream(section.key, stream.bytes, stream.at, stream.at + keyLength);
  stream.at += keyLength;
  let length = 0;
  for (let i = 0; i < LENGTH_SIZE; i++) length = (length << 8) | stream.bytes[stream.at++];
  if (!hasRoom(stream, length)) return false;
  openStream(section.value, stream.bytes, stream.at, stream.at + length);
  stream.at += length;
  return true;
}

/** Goes on to the next section with this key, which it leaves as it is. */
export function seekSection(stream: Stream, section: Section, key: Line): boolean {
  while (takeSection(stream, section)) if (spells(section.key, key)) return true;
  return false;
}
