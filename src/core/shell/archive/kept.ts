// The sections that are held as bytes. A save is loaded into here, and the household takes out what it understands.
// What stays is written back as it is: matches, and whatever a later release has added.
import type { Line } from '../../machine/line.ts';
import { KEPT_AT, space } from './space.ts';
import { hasRoom, newSection, newStream, openStream, seekSection, type Stream, takeSection } from './stream.ts';

/** Writing to it adds sections. */
export const kept: Stream = { bytes: space, at: KEPT_AT, end: space.length, failed: false };
/** The section that a search came to. */
export const found = newSection();
const search = newStream();

export function clearKept(): void {
  openStream(kept, space, KEPT_AT, space.length);
}

function rewind(): void {
  openStream(search, space, KEPT_AT, kept.at);
}

export function isWellFramed(): boolean {
  rewind();
  while (takeSection(search, found));
  return !search.failed && !kept.failed;
}

/** Leaves the key as it is. */
export function isKept(key: Line): boolean {
  rewind();
  return seekSection(search, found, key);
}

export function findKept(key: Line): boolean {
  rewind();
  return findNextKept(key);
}

/** The next section with this key, after the one found. */
export function findNextKept(key: Line): boolean {
  const there = seekSection(search, found, key);
  key.length = 0;
  return there;
}

export function dropFound(): void {
  space.copyWithin(found.start, found.value.end, kept.at);
  kept.at -= found.value.end - found.start;
}

/** Writes over the end of the found section's key. */
export function renameFound(ending: string): void {
  for (let i = 0; i < ending.length; i++) space[found.key.end - ending.length + i] = ending.charCodeAt(i);
}

/** Before all that has been written to `outgoing` since `at`, so that on loading, taking a small section out moves little. */
export function putKept(stream: Stream, at: number): void {
  const size = kept.at - KEPT_AT;
  if (!hasRoom(stream, size)) return;
  space.copyWithin(at + size, at, stream.at);
  space.copyWithin(at, KEPT_AT, kept.at);
  stream.at += size;
}

/** The key of each section, for code outside the subset. */
export function keptKeys(): string[] {
  const keys: string[] = [];
  for (rewind(); takeSection(search, found);)
    keys.push(String.fromCharCode(...space.subarray(found.key.at, found.key.end)));
  return keys;
}
