// Knows the card by its two saves: their lengths and headers, which hold a checksum of all the rest.
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { hasHeader, HEADER_SIZE } from './envelope.ts';

const seen: readonly Uint8Array[] = range(2).map(() => new Uint8Array(HEADER_SIZE));
const known: readonly Uint8Array[] = range(2).map(() => new Uint8Array(HEADER_SIZE));
const knownLengths = new Int32Array(2);
/** The slot of a write that has not succeeded, and its header. Any part of it may have reached the card. */
let doubtful = NONE;
const attempted = new Uint8Array(HEADER_SIZE);

/** Where the platform puts the start of a slot's file, before `mayWrite`. */
export function headBytes(slot: number): Uint8Array {
  return seen[slot];
}

function copyHead(to: Uint8Array, from: Uint8Array): void {
  for (let i = 0; i < HEADER_SIZE; i++) to[i] = from[i];
}

function startAlike(first: Uint8Array, second: Uint8Array, length: number): boolean {
  for (let i = 0; i < Math.min(length, HEADER_SIZE); i++) if (first[i] !== second[i]) return false;
  return true;
}

export function noteSlot(slot: number, bytes: Uint8Array, length: number): void {
  copyHead(known[slot], bytes);
  knownLengths[slot] = length;
  if (doubtful === slot) doubtful = NONE;
}

export function noteAttempt(slot: number, bytes: Uint8Array): void {
  // What an earlier attempt left is now what we know to be there.
  if (doubtful === slot) copyHead(known[slot], seen[slot]);
  copyHead(attempted, bytes);
  doubtful = slot;
}

/** Whether the slot in `headBytes` is as we left it. */
export function isAsLeft(slot: number, length: number): boolean {
  const unchanged = startAlike(seen[slot], known[slot], length);
  if (slot !== doubtful) return unchanged && length === knownLengths[slot];
  return unchanged || startAlike(seen[slot], attempted, length) || !hasHeader(seen[slot], length);
}
