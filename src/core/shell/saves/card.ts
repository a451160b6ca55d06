// Knows the card by its two saves: their lengths and headers, which hold a checksum of all the rest.
import { host } from '../../machine/host.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { LARGEST_SAVE } from '../archive/space.ts';
import { hasHeader, HEADER_SIZE, isSuperseded, NoFile } from './envelope.ts';
import { loading } from './loading.ts';

/** What a look at the card finds. */
export enum Look {
  AsLeft,
  Unreadable,
  OtherCard,
  /** A save that could not be read before can be now, and may hold what we lack. */
  Readable,
}

const seen: readonly Uint8Array[] = range(2).map(() => new Uint8Array(HEADER_SIZE));
const seenLengths = new Int32Array(2);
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

function isAsLeft(slot: number, length: number): boolean {
  // A browser has no other card: its saves go when the site's data is cleared.
  if (host.isBrowser && length === NoFile.Missing) return true;
  const unchanged = startAlike(seen[slot], known[slot], length);
  if (slot !== doubtful) return unchanged && length === knownLengths[slot];
  return unchanged || startAlike(seen[slot], attempted, length) || !hasHeader(seen[slot], length);
}

export function isReadable(length: number): boolean {
  return length >= NoFile.Missing && length < LARGEST_SAVE;
}

/** Judges what is in `headBytes`, by the slots that have been read. A record may go beside a save that has not. */
export function lookAtCard(firstLength: number, secondLength: number): Look {
  [seenLengths[0], seenLengths[1]] = [firstLength, secondLength];
  for (const [slot, length] of seenLengths.entries()) {
    if (hasBit(loading.unread, slot)) continue;
    if (length < NoFile.Missing) return Look.Unreadable;
    if (!isAsLeft(slot, length)) return Look.OtherCard;
  }
  return firstLength < NoFile.Missing && secondLength < NoFile.Missing ? Look.Unreadable : Look.AsLeft;
}

/** Goes on to the slots that have not been read. One that is gone, or older than the save of `sequence`, need not be. */
export function lookAtUnread(sequence: number): Look {
  for (const [slot, length] of seenLengths.entries()) {
    if (!hasBit(loading.unread, slot) || !isReadable(length)) continue;
    const isSpent = length === NoFile.Missing || (loading.slot !== NONE && isSuperseded(seen[slot], length, sequence));
    if (!isSpent || loading.damaged !== 0) return Look.Readable;
    noteSlot(slot, seen[slot], length);
    loading.unread &= ~(1 << slot);
  }
  return loading.unread === 0 ? Look.AsLeft : Look.Unreadable;
}
