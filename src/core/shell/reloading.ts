// Takes in the saves: at the start, and again when one that could not be read then can be after all.
import { line, say } from '../machine/line.ts';
import { hasBit, lowestBit, NONE } from '../machine/numbers.ts';
import { slots } from './archive/space.ts';
import { cup, noteChange } from './household/household.ts';
import { hasUnsavedChanges } from './occasions/current.ts';
import { isReadable, noteSlot } from './saves/card.ts';
import { Condition, isLater, sequenceOf } from './saves/envelope.ts';
import { holdEvening, joinEvening } from './saves/evening.ts';
import { conditionOf, loading, loadSaves, sayLoadingNews, SLOT_NAMES } from './saves/loading.ts';
import { Job, saveNow, startStorage, storage } from './saves/storage.ts';
import { home } from './screens/common/home.ts';
import { tell, withdraw } from './ui/dialog.ts';
import { baseScreen } from './ui/stack.ts';
import { showToast } from './ui/toast.ts';

/** A platform that is leaving has this many frames in which to ask for a reload. */
const GRACE_FRAMES = 3;

/** The screens that hold nothing of the household. */
const RESTING_PLACES: readonly string[] = ['title', 'shelf', 'box', 'players'];

let graceLeft = 0;
/** The dialog on the title tells of an unread slot. */
let isTelling = false;

export function takeInSaves(firstLength: number, secondLength: number): void {
  loadSaves(firstLength, secondLength);
  startStorage(storage.present);
  joinEvening();
  graceLeft = GRACE_FRAMES;
}

export function tellLoadingNews(): void {
  sayLoadingNews();
  isTelling = loading.unread !== 0;
  if (line.length > 0) tell(line);
}

function stopTelling(): void {
  if (isTelling && baseScreen()?.name === 'title') withdraw();
  isTelling = false;
}

/** Called once a frame. */
export function updateReloading(): void {
  if (loading.unread === 0 || baseScreen()?.name !== 'title') stopTelling();
  if (home.leaving && storage.wantsReload) graceLeft = Math.max(graceLeft - 1, 0);
}

export function awaitsReload(): boolean {
  return storage.wantsReload && graceLeft > 0;
}

function isTouched(): boolean {
  return storage.isTouched || hasUnsavedChanges();
}

/** Play has gone on from the other save, which lacks only the last change that the unread one has. */
function hasMovedOn(): boolean {
  return loading.slot !== NONE && isTouched();
}

/** A load uses the table, moves the players about, and brings its own cup. */
function mayLoad(): boolean {
  return home.leaving || (RESTING_PLACES.includes(baseScreen()?.name ?? '') && !(isTouched() && cup.inProgress));
}

/** Ask once a frame. If it says so, put each save in `slotBytes` again, and call `finishReload`. That may take many frames. */
export function beginReload(): boolean {
  if (!storage.wantsReload || storage.job !== Job.None || !(hasMovedOn() || mayLoad())) return false;
  storage.wantsReload = false;
  storage.isReloading = true;
  return true;
}

function setUnreadAside(slot: number, length: number): void {
  const condition = conditionOf(slot, length);
  loading.lengths[slot] = length;
  loading.unread = 0;
  loading.isOutdated = condition === Condition.Newer;
  noteSlot(slot, slots[slot], length);
  noteChange();
  storage.wait = 0;
  if (condition !== Condition.Good && condition !== Condition.Damaged) return;
  if (condition === Condition.Good && isLater(sequenceOf(slots[slot]), storage.sequence))
    storage.sequence = sequenceOf(slots[slot]);
  storage.damaged = 1 << slot;
  storage.label = condition === Condition.Good ? 'unread' : 'damaged';
  storage.looks = 0;
  showToast(say`${SLOT_NAMES[slot]} can be read now. Play has moved on, so it is set aside, and saving goes on.`);
}

function loadAfterAll(firstLength: number, secondLength: number): void {
  const isJoining = isTouched();
  stopTelling();
  if (isJoining) holdEvening();
  takeInSaves(firstLength, secondLength);
  tellLoadingNews();
  if (loading.slot !== NONE)
    showToast(
      say`The save has been read after all${isJoining ? ', and what you have played since is added to it' : ''}.`,
    );
}

/** The lengths are as for `boot`. */
export function finishReload(firstLength: number, secondLength: number): void {
  if (!storage.isReloading) return;
  storage.isReloading = false;
  const unread = Number(!isReadable(firstLength)) | (Number(!isReadable(secondLength)) << 1);
  const isNoBetter = unread === loading.unread || (unread & ~loading.unread) !== 0;
  if (isNoBetter) return;
  if (hasMovedOn()) setUnreadAside(lowestBit(loading.unread), hasBit(loading.unread, 0) ? firstLength : secondLength);
  else if (mayLoad()) loadAfterAll(firstLength, secondLength);
  if (home.leaving) saveNow();
}
