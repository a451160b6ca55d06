// The checksummed header round a save's contents. docs/saves.md gives the layout, which no version may change.

const VERSION = 1;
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
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array, start: number, end: number): number {
  let crc = -1;
  for (let i = start; i < end; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc;
}

function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
}

function putWord(bytes: Uint8Array, at: number, value: number): void {
  for (let i = 0; i < 4; i++) bytes[at + i] = value >> (24 - i * 8);
}

/** Writes the header for contents that run from HEADER_SIZE to `end`. */
export function seal(bytes: Uint8Array, end: number, sequence: number): void {
  putWord(bytes, 0, MAGIC);
  putWord(bytes, VERSION_AT, VERSION);
  putWord(bytes, SEQUENCE_AT, sequence);
  putWord(bytes, LENGTH_AT, end - HEADER_SIZE);
  putWord(bytes, CONTENTS_CHECK_AT, crc32(bytes, HEADER_SIZE, end));
  putWord(bytes, HEADER_CHECK_AT, crc32(bytes, 0, HEADER_CHECK_AT));
}

/** `length` is negative for a file that does not exist. */
export function inspect(bytes: Uint8Array, length: number): Condition {
  if (length < 0) return Condition.Missing;
  if (length < HEADER_SIZE || wordAt(bytes, 0) !== MAGIC) return Condition.Damaged;
  // The header has a check of its own, so that a flipped bit cannot pass for a newer version.
  if (wordAt(bytes, HEADER_CHECK_AT) !== crc32(bytes, 0, HEADER_CHECK_AT)) return Condition.Damaged;
  if (wordAt(bytes, VERSION_AT) > VERSION) return Condition.Newer;
  if (wordAt(bytes, VERSION_AT) !== VERSION || wordAt(bytes, LENGTH_AT) !== length - HEADER_SIZE)
    return Condition.Damaged;
  return wordAt(bytes, CONTENTS_CHECK_AT) === crc32(bytes, HEADER_SIZE, length) ? Condition.Good : Condition.Damaged;
}

/** It rises by one with each save, and wraps. */
export function sequenceOf(bytes: Uint8Array): number {
  return wordAt(bytes, SEQUENCE_AT);
}
