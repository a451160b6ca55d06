// Loads the later of the two saves that is good, and says what the player should know of them.
import { GAMES } from '../../games/list.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { readContents } from './contents.ts';
import { Condition, inspect, NoFile, sequenceOf } from './envelope.ts';
import { applySettings, profile, resetProfile } from './profile.ts';
import { LARGEST_SAVE, slots } from './space.ts';

export const SLOT_NAMES: readonly string[] = ['save-a.bin', 'save-b.bin'];
const SLOT_BYTES: readonly Uint8Array[] = SLOT_NAMES.map((name) =>
  Uint8Array.from(`${name}\0`, (unit) => unit.charCodeAt(0)),
);

interface Loading {
  readonly lengths: Int32Array;
  /** The slot that was loaded, or NONE. */
  slot: number;
  /** Slots, as bits. */
  damaged: number;
  /** A slot that may hold a good save that we cannot use, or NONE. Nothing is saved while there is one. */
  closed: number;
  closedBy: Condition;
}

export const loading: Loading = {
  lengths: new Int32Array(2),
  slot: NONE,
  damaged: 0,
  closed: NONE,
  closedBy: Condition.Good,
};

/** In ASCII, ending with a zero. */
export function slotName(slot: number): Uint8Array {
  return SLOT_BYTES[slot];
}

/** Where the platform puts a slot's file, or as much as fits, before `boot`. */
export function slotBytes(slot: number): Uint8Array {
  return slots[slot];
}

/** A file that fills its slot has not been read to the end. */
export function conditionOf(slot: number, length: number): Condition {
  return length >= LARGEST_SAVE ? Condition.Unreadable : inspect(slots[slot], length);
}

export function loadSaves(firstLength: number, secondLength: number): void {
  loading.lengths[0] = firstLength;
  loading.lengths[1] = secondLength;
  loading.slot = NONE;
  loading.damaged = 0;
  loading.closed = NONE;
  resetProfile();
  const latest = ((sequenceOf(slots[1]) - sequenceOf(slots[0])) | 0) > 0 ? 1 : 0;
  for (let i = 0; i < 2; i++) {
    const slot = latest ^ i;
    let condition = conditionOf(slot, loading.lengths[slot]);
    if (condition === Condition.Good && loading.slot === NONE) {
      condition = readContents(slots[slot], loading.lengths[slot]);
      if (condition === Condition.Good) loading.slot = slot;
    }
    if (condition === Condition.Damaged) loading.damaged |= 1 << slot;
    if (condition !== Condition.Newer && condition !== Condition.Unreadable) continue;
    loading.closed = slot;
    loading.closedBy = condition;
  }
  for (const shelf of profile.shelves) if (shelf.setAside > 0) profile.changed = true;
  applySettings();
}

function sayWhyClosed(): void {
  if (loading.lengths[loading.closed] === NoFile.NoDevice)
    say`The drive that this was started from did not answer, so nothing is loaded or saved. Check it, and start again.`;
  else if (loading.closedBy === Condition.Newer)
    say`The save here is from a newer version of this game. It is left untouched, so nothing will be saved until you update.`;
  else {
    say`${SLOT_NAMES[loading.closed]} could not be read. It is left untouched, so nothing will be saved. `;
    say`Start again to try once more, or move that file away.`;
  }
}

function saySetAside(): void {
  let count = 0;
  let title = '';
  for (let game = 0; game < GAMES.length; game++) {
    count += profile.shelves[game].setAside;
    if (profile.shelves[game].setAside > 0) title = GAMES[game].title;
  }
  if (count === 1) say`This version cannot play a saved game of ${title}. It is kept for one that can.`;
  if (count > 1) say`This version cannot play ${count} of the saved games. They are kept for one that can.`;
}

/** Says nothing if all is well. */
export function sayLoadingNews(): void {
  if (loading.closed !== NONE) {
    sayWhyClosed();
    return;
  }
  if (loading.damaged !== 0 && loading.slot === NONE)
    say`The save is damaged, so we are starting afresh. A copy will be set aside first.`;
  else if (loading.damaged !== 0)
    say`One of the two saves is damaged, and will be set aside. The last good one is loaded. `;
  saySetAside();
}
