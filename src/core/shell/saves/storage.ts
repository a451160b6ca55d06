// Decides what to write and when. Saves alternate between two files, so a write that is cut short spoils only the
// older one. The platform writes one file at a time, in the background, and says how it went.
import { host } from '../../machine/host.ts';
import { line, say } from '../../machine/line.ts';
import { lowestBit, NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { LARGEST_COUNT } from '../family/members.ts';
import { type Match, MAX_HISTORY } from '../table/match.ts';
import { showToast } from '../toast.ts';
import { isAsLeft, noteAttempt, noteSlot } from './card.ts';
import { writeContents } from './contents.ts';
import { beginSealing, continueSealing, NoFile, sequenceOf } from './envelope.ts';
import { loading, SLOT_NAMES } from './loading.ts';
import { profile } from './profile.ts';
import { beginRecord, continueRecord, copyForRecord, recordText } from './record.ts';
import { LARGEST_SAVE, outgoing, slots } from './space.ts';
import { newStream, openStream, putLine } from './stream.ts';

export enum Job {
  None,
  Save,
  SetAside,
  Record,
}

enum Trouble {
  None,
  Failed,
  OtherCard,
  NameTaken,
  TooLarge,
}

/** Frames between saves, to spare the card; and after a failure. */
const SAVE_INTERVAL = 60;
const RETRY_INTERVAL = 600;
/** What is made ready in one frame: about a millisecond's work on a Wii. */
const BYTES_A_FRAME = 65536;
const LINES_A_FRAME = 512;

interface Storage {
  /** There is somewhere to write. */
  present: boolean;
  /** The slot that the next save goes to. */
  slot: number;
  sequence: number;
  /** Slots, as bits, that are still to be set aside. */
  damaged: number;
  /** Slots that have been set aside, and are still to be written over. */
  stale: number;
  /** Which copy of a damaged save this would be, and whether a file of that name is our own failed attempt. */
  copy: number;
  claimed: boolean;
  /** The game whose record is wanted. */
  record: Referee | null;
  wait: number;
  /** All that is due is to be written without delay, until something fails. */
  hurrying: boolean;
  /** Why the last save was not written. */
  trouble: Trouble;

  job: Job;
  /** The platform may have the job. */
  ready: boolean;
  /** It was begun while hurrying. */
  hurried: boolean;
  /** Why it should fail, if it does. */
  objection: Trouble;
  length: number;
}

const storage: Storage = {
  present: false,
  slot: 0,
  sequence: 0,
  damaged: 0,
  stale: 0,
  copy: 1,
  claimed: false,
  record: null,
  wait: 0,
  hurrying: false,
  trouble: Trouble.None,
  job: Job.None,
  ready: false,
  hurried: false,
  objection: Trouble.Failed,
  length: 0,
};

const nameBytes = new Uint8Array(64);
const name = newStream();

function isWritable(): boolean {
  return storage.present && loading.closed === NONE;
}

/** Goes on from what `loadSaves` found. */
export function startStorage(present: boolean): void {
  storage.present = present;
  storage.slot = loading.slot === 0 ? 1 : 0;
  storage.sequence = loading.slot === NONE ? 0 : sequenceOf(slots[loading.slot]);
  storage.damaged = isWritable() ? loading.damaged : 0;
  storage.stale = 0;
  storage.copy = 1;
  storage.claimed = false;
  storage.record = null;
  storage.wait = 0;
  storage.hurrying = false;
  storage.trouble = Trouble.None;
  storage.job = Job.None;
  storage.ready = false;
  for (let slot = 0; slot < 2; slot++) noteSlot(slot, slots[slot], loading.lengths[slot]);
  if (!present && loading.closed === NONE)
    showToast(
      say`${host.isBrowser ? 'This browser blocks storage' : 'There is no SD card or other storage'}. You can play, but nothing will be saved.`,
    );
}

export function canSave(): boolean {
  return isWritable() && storage.trouble === Trouble.None;
}

export function requestRecord(referee: Referee, match: Match): void {
  if (!storage.present && !host.isBrowser) showToast(say`Nothing can be saved here, so the record cannot be written.`);
  else if (storage.record !== null) showToast(say`A record is still being written.`);
  else {
    storage.record = referee;
    copyForRecord(match);
  }
}

function sayName(): void {
  if (storage.job === Job.Save) say`${SLOT_NAMES[storage.slot]}`;
  else if (storage.job === Job.SetAside) {
    say`damaged-`;
    if (storage.copy > 1) say`${storage.copy}-`;
    say`${SLOT_NAMES[lowestBit(storage.damaged)]}`;
  } else if (storage.record !== null) say`${storage.record.id}-${profile.records + 1}.txt`;
}

function offerJob(length: number): void {
  sayName();
  nameBytes.fill(0);
  openStream(name, nameBytes, 0, nameBytes.length - 1);
  putLine(name, line);
  storage.length = length;
  storage.objection = Trouble.Failed;
  storage.ready = true;
}

/** A damaged save goes first: its bytes lie where any other file would be made. */
function nextJob(): Job {
  const due = storage.hurrying || storage.wait === 0;
  if (storage.damaged !== 0) return due || storage.record !== null ? Job.SetAside : Job.None;
  if (storage.record !== null) return Job.Record;
  return due && profile.changed && isWritable() ? Job.Save : Job.None;
}

function beginJob(): void {
  storage.job = nextJob();
  storage.hurried = storage.hurrying;
  if (storage.job === Job.None) storage.hurrying = false;
  else if (storage.job === Job.SetAside) offerJob(loading.lengths[lowestBit(storage.damaged)]);
  else if (storage.record !== null) beginRecord(storage.record);
  else {
    profile.changed = false;
    storage.length = writeContents();
    beginSealing();
  }
}

function prepareJob(): void {
  if (storage.job === Job.None) beginJob();
  if (storage.job === Job.None || storage.ready) return;
  if (storage.job === Job.Record && storage.record !== null) {
    if (!continueRecord(storage.record, storage.hurrying ? MAX_HISTORY : LINES_A_FRAME)) return;
    if (recordText.failed) finishJob(Trouble.TooLarge);
    else offerJob(recordText.at);
  } else if (storage.length === NONE) finishJob(Trouble.TooLarge);
  else if (
    continueSealing(
      outgoing,
      storage.length,
      (storage.sequence + 1) | 0,
      storage.hurrying ? LARGEST_SAVE : BYTES_A_FRAME,
    )
  )
    offerJob(storage.length);
}

/** Called once a frame. `hasTime` is false in a frame that has had heavy work already. */
export function updateStorage(hasTime: boolean): void {
  storage.wait = Math.max(storage.wait - 1, 0);
  if (hasTime) prepareJob();
}

/** For a page that is being hidden. Each job is then ready as soon as the last is done, until there is none. */
export function saveNow(): void {
  storage.hurrying = true;
  prepareJob();
}

/** After `saveNow`: everything has been written, or has been tried and failed. */
export function isSettled(): boolean {
  return storage.job === Job.None && !storage.hurrying;
}

/** What there is to write. It stays the same until `fileWritten`. */
export function fileJob(): Job {
  return storage.ready ? storage.job : Job.None;
}

/** In ASCII, ending with a zero. */
export function fileName(): Uint8Array {
  return nameBytes;
}

export function fileBytes(): Uint8Array {
  return storage.job === Job.SetAside ? slots[lowestBit(storage.damaged)] : outgoing;
}

export function fileLength(): number {
  return storage.length;
}

function objectionTo(firstLength: number, secondLength: number, nameTaken: boolean): Trouble {
  let recognised = false;
  for (let slot = 0; slot < 2; slot++) {
    const length = slot === 0 ? firstLength : secondLength;
    // A record may be written beside a save that never could be read.
    if (loading.lengths[slot] < NoFile.Missing) continue;
    if (length < NoFile.Missing) return Trouble.Failed;
    if (!isAsLeft(slot, length)) return Trouble.OtherCard;
    recognised = true;
  }
  if (!recognised) return Trouble.Failed;
  return nameTaken && storage.job !== Job.Save && !storage.claimed ? Trouble.NameTaken : Trouble.None;
}

/**
 * Ask before each write, with the start of both saves in `headBytes`, their lengths as for `boot`, and whether
 * `fileName` exists. If the answer is no, write nothing and call `fileWritten(false)`.
 */
export function mayWrite(firstLength: number, secondLength: number, nameTaken: boolean): boolean {
  const objection = objectionTo(firstLength, secondLength, nameTaken);
  if (objection !== Trouble.None) storage.objection = objection;
  else if (storage.job === Job.Save) noteAttempt(storage.slot, outgoing);
  else if (storage.job === Job.SetAside) storage.claimed = true;
  return objection === Trouble.None;
}

function sayTrouble(trouble: Trouble): void {
  if (trouble === Trouble.TooLarge) say`there is too much to fit in a file.`;
  else if (host.isBrowser)
    say`${trouble === Trouble.OtherCard ? 'another tab has saved since.' : "the browser's storage is full or blocked."}`;
  else if (trouble === Trouble.OtherCard) say`this is another card, so it is left alone. Put the first one back.`;
  else say`the card is full, locked or missing.`;
}

function finishRecord(trouble: Trouble): void {
  if (trouble === Trouble.None) {
    say`The record is saved as `;
    sayName();
    profile.records = (profile.records + 1) % LARGEST_COUNT;
    profile.changed = true;
  } else {
    say`Could not write the record: `;
    sayTrouble(trouble);
  }
  showToast(line);
  storage.record = null;
}

function failToSave(trouble: Trouble): void {
  if (storage.job === Job.SetAside && storage.record !== null) finishRecord(trouble);
  else if (trouble !== storage.trouble) {
    say`${storage.job === Job.Save ? 'Could not save' : 'Could not set the damaged save aside'}: `;
    sayTrouble(trouble);
    showToast(line);
  }
  if (storage.job === Job.Save) profile.changed = true;
  if (storage.hurried) storage.hurrying = false;
  storage.trouble = trouble;
  storage.wait = RETRY_INTERVAL;
}

function finishSave(): void {
  if (storage.trouble !== Trouble.None) showToast(say`Saving works again.`);
  noteSlot(storage.slot, outgoing, storage.length);
  storage.sequence = (storage.sequence + 1) | 0;
  storage.stale &= ~(1 << storage.slot);
  storage.slot ^= 1;
  if (storage.stale !== 0) profile.changed = true;
  storage.trouble = Trouble.None;
  storage.wait = SAVE_INTERVAL;
}

function finishSettingAside(): void {
  const slot = lowestBit(storage.damaged);
  storage.damaged &= ~(1 << slot);
  storage.stale |= 1 << slot;
  storage.copy = 1;
  storage.claimed = false;
  storage.wait = 0;
  profile.changed = true;
}

function finishJob(trouble: Trouble): void {
  if (storage.job === Job.Record) finishRecord(trouble);
  else if (trouble !== Trouble.None) failToSave(trouble);
  else if (storage.job === Job.Save) finishSave();
  else finishSettingAside();
  storage.job = Job.None;
  storage.ready = false;
  if (storage.hurrying) prepareJob();
}

export function fileWritten(succeeded: boolean): void {
  if (!storage.ready) return;
  if (succeeded || storage.objection !== Trouble.NameTaken) {
    finishJob(succeeded ? Trouble.None : storage.objection);
    return;
  }
  if (storage.job === Job.Record) profile.records = (profile.records + 1) % LARGEST_COUNT;
  else storage.copy++;
  offerJob(storage.length);
}
