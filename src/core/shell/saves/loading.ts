// Loads the later of the two saves that is good, and says what the player should know of them.
import { GAMES } from '../../games/list.ts';
import { say } from '../../machine/line.ts';
import { hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { LARGEST_SAVE, slots } from '../archive/space.ts';
import { noteChange } from '../household/household.ts';
import { applySettings } from '../ui/preferences.ts';
import { clearContents, readContents, setAside } from './contents.ts';
import { Condition, inspect, isLater, NoFile, sequenceOf } from './envelope.ts';

export const SLOT_NAMES: readonly string[] = ['save-a.bin', 'save-b.bin'];
const SLOT_BYTES: readonly Uint8Array[] = SLOT_NAMES.map((name) =>
  Uint8Array.from(`${name}\0`, (unit) => unit.charCodeAt(0)),
);

interface Loading {
  readonly lengths: Int32Array;
  /** The slot that was loaded, or NONE. */
  slot: number;
  /** Slots, as bits. An unread one may hold a good save, so nothing is saved until it has been seen. */
  damaged: number;
  unread: number;
  /** A slot holds the save of a later version. Nothing is saved beside it. */
  isOutdated: boolean;
  /** The slot that is being taken in, or NONE; and as bits, those at which that has faulted. */
  inHand: number;
  faulty: number;
}

export const loading: Loading = {
  lengths: new Int32Array(2),
  slot: NONE,
  damaged: 0,
  unread: 0,
  isOutdated: false,
  inHand: NONE,
  faulty: 0,
};

/** In ASCII, ending with a zero. */
export function slotName(slot: number): Uint8Array {
  return SLOT_BYTES[slot];
}

/** Where the platform puts a slot's file, or as much as fits, before `boot` or `finishReload`. */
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
  loading.unread = 0;
  loading.isOutdated = false;
  clearContents();
  const latest = isLater(sequenceOf(slots[1]), sequenceOf(slots[0])) ? 1 : 0;
  for (let i = 0; i < 2; i++) {
    const slot = latest ^ i;
    let condition = hasBit(loading.faulty, slot) ? Condition.Damaged : conditionOf(slot, loading.lengths[slot]);
    if (condition === Condition.Good && loading.slot === NONE) {
      loading.inHand = slot;
      condition = readContents(slots[slot], loading.lengths[slot]);
      loading.inHand = NONE;
      if (condition === Condition.Good) loading.slot = slot;
    }
    if (condition === Condition.Damaged) loading.damaged |= 1 << slot;
    if (condition === Condition.Unreadable) loading.unread |= 1 << slot;
    loading.isOutdated ||= condition === Condition.Newer;
  }
  if (setAside.some((count) => count > 0) && loading.unread === 0) noteChange();
  applySettings();
}

function sayWhyClosed(): void {
  if (loading.isOutdated) {
    say`The save here is from a newer version of this game. It is left untouched, so nothing will be saved until you update.`;
    return;
  }
  const slot = lowestBit(loading.unread);
  if (loading.lengths[slot] === NoFile.NoDevice) say`The drive that this was started from did not answer. `;
  else say`${SLOT_NAMES[slot]} could not be read, and is left untouched. `;
  if (loading.lengths[slot] >= LARGEST_SAVE) say`It is too large for a save. Nothing is saved until it is moved away.`;
  else say`You can play. It will be tried again and again, and nothing is saved until that works.`;
}

function saySetAside(): void {
  let count = 0;
  let title = '';
  for (let game = 0; game < GAMES.length; game++) {
    count += setAside[game];
    if (setAside[game] > 0) title = GAMES[game].title;
  }
  if (count === 1) say`This version cannot play a saved game of ${title}. It is kept for one that can.`;
  if (count > 1) say`This version cannot play ${count} of the saved games. They are kept for one that can.`;
}

/** Says nothing if all is well. */
export function sayLoadingNews(): void {
  if (loading.isOutdated || loading.unread !== 0) {
    sayWhyClosed();
    return;
  }
  if (loading.damaged !== 0 && loading.slot === NONE)
    say`The save is damaged, so we are starting afresh. A copy will be set aside first.`;
  else if (loading.damaged !== 0)
    say`One of the two saves is damaged, and will be set aside. The last good one is loaded. `;
  saySetAside();
}
