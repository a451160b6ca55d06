// The checksummed header round a save's contents. docs/saves.md gives the layout, which no version may change.

const VERSION = 2;
export const HEADER_SIZE = 24;

const MAGIC = 0x48564143; // "HVAC"
const VERSION_AT = 4;
const SEQUENCE_AT = 8;
const LENGTH_AT = 12;
const CONTENTS_CHECK_AT = 16;
const HEADER_CHECK_AT = 20;

export enum Condition {
  Missing,
  Good,
  Damaged,
  Newer,
  Unreadable,
}

/** What a platform gives in place of a save's length. */
export enum NoFile {
  Missing = -1,
  /** It may be there, but opening or reading it failed. */
  Unreadable = -2,
  /** The device that should hold it did not answer. */
  NoDevice = -3,
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** `before` is the checksum of the bytes that came earlier, or 0. */
function crc32(before: number, bytes: Uint8Array, start: number, end: number): number {
  let crc = ~before;
  for (let i = start; i < end; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc;
}

function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
}

function putWord(bytes: Uint8Array, at: number, value: number): void {
  for (let i = 0; i < 4; i++) bytes[at + i] = value >> (24 - i * 8);
}

let sealed = 0;
let checksum = 0;

export function beginSealing(): void {
  sealed = HEADER_SIZE;
  checksum = 0;
}

/** Takes in up to `count` more of the contents, which run to `end`. After the last it writes the header, and says so. */
export function continueSealing(bytes: Uint8Array, end: number, sequence: number, count: number): boolean {
  const stop = Math.min(sealed + count, end);
  checksum = crc32(checksum, bytes, sealed, stop);
  sealed = stop;
  if (stop < end) return false;
  putWord(bytes, 0, MAGIC);
  putWord(bytes, VERSION_AT, VERSION);
  putWord(bytes, SEQUENCE_AT, sequence);
  putWord(bytes, LENGTH_AT, end - HEADER_SIZE);
  putWord(bytes, CONTENTS_CHECK_AT, checksum);
  putWord(bytes, HEADER_CHECK_AT, crc32(0, bytes, 0, HEADER_CHECK_AT));
  return true;
}

/** The header has a check of its own, so that a flipped bit cannot pass for a newer version. */
export function hasHeader(bytes: Uint8Array, length: number): boolean {
  if (length < HEADER_SIZE || wordAt(bytes, 0) !== MAGIC) return false;
  return wordAt(bytes, HEADER_CHECK_AT) === crc32(0, bytes, 0, HEADER_CHECK_AT);
}

/** `length` may be a NoFile. */
export function inspect(bytes: Uint8Array, length: number): Condition {
  if (length < 0) return length === NoFile.Missing ? Condition.Missing : Condition.Unreadable;
  if (!hasHeader(bytes, length)) return Condition.Damaged;
  if (versionOf(bytes) > VERSION) return Condition.Newer;
  if (versionOf(bytes) < 1 || wordAt(bytes, LENGTH_AT) !== length - HEADER_SIZE) return Condition.Damaged;
  return wordAt(bytes, CONTENTS_CHECK_AT) === crc32(0, bytes, HEADER_SIZE, length) ? Condition.Good : Condition.Damaged;
}

export function versionOf(bytes: Uint8Array): number {
  return wordAt(bytes, VERSION_AT);
}

/** It rises by one with each save, and wraps. */
export function sequenceOf(bytes: Uint8Array): number {
  return wordAt(bytes, SEQUENCE_AT);
}

export function isLater(sequence: number, other: number): boolean {
  return ((sequence - other) | 0) > 0;
}

/** By its header alone: a save that this version may write over, once it has loaded that of `sequence`. */
export function isSuperseded(head: Uint8Array, length: number, sequence: number): boolean {
  return hasHeader(head, length) && versionOf(head) <= VERSION && isLater(sequence, sequenceOf(head));
}
