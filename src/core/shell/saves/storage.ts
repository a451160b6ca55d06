// Decides what to write and when. Saves alternate between two files, so a write that is cut short spoils only the
// older one. The platform writes one file at a time, in the background, and says how it went.
import { host } from '../../machine/host.ts';
import { keepLine, line, say, sayLine } from '../../machine/line.ts';
import { lowestBit, NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { noteSaveSize, resetRoom } from '../archive/room.ts';
import { LARGEST_SAVE, outgoing, slots } from '../archive/space.ts';
import { newStream, openStream, putLine } from '../archive/stream.ts';
import { household, noteChange } from '../household/household.ts';
import { LARGEST_COUNT } from '../household/members.ts';
import { hasUnsavedChanges } from '../occasions/current.ts';
import { type Match, MAX_HISTORY } from '../session/match.ts';
import { showToast } from '../ui/toast.ts';
import { Look, lookAtCard, lookAtUnread, noteAttempt, noteSlot } from './card.ts';
import { writeContents } from './contents.ts';
import { beginSealing, continueSealing, sequenceOf } from './envelope.ts';
import { loading, SLOT_NAMES } from './loading.ts';
import {
  askedRecord,
  beginRecord,
  continueRecord,
  faultRecord,
  fillRecord,
  type GameRecord,
  recordText,
} from './record.ts';
import { sayTrouble, Trouble } from './troubles.ts';

export enum Job {
  None,
  Save,
  SetAside,
  Record,
}

/** Frames between saves, to spare the card; and after a failure. */
const SAVE_INTERVAL = 60;
const RETRY_INTERVAL = 600;
/** Each look at an unread slot waits this much longer than the last, up to RETRY_INTERVAL. */
const LOOK_INTERVAL = 10;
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
  /** The start of that copy's name. */
  label: string;
  /** The record in hand. */
  record: GameRecord;
  /** While a slot is unread, a save is offered for the look at the card that it brings. This counts those. */
  looks: number;
  /** Something has changed since it was loaded. */
  isTouched: boolean;
  /** An unread slot can be read now; and the platform is reading it, so no job may use its bytes. */
  wantsReload: boolean;
  isReloading: boolean;
  wait: number;
  /** All that is due is to be written without delay, until something fails. */
  hurrying: boolean;
  /** Why the last save was not written. */
  trouble: Trouble;

  job: Job;
  isPreparing: boolean;
  /** The platform may have the job. */
  ready: boolean;
  /** It was begun while hurrying. */
  hurried: boolean;
  /** Why it should fail, if it does. */
  objection: Trouble;
  length: number;
}

export const storage: Storage = {
  present: false,
  slot: 0,
  sequence: 0,
  damaged: 0,
  stale: 0,
  copy: 1,
  claimed: false,
  label: '',
  record: askedRecord,
  looks: 0,
  isTouched: false,
  wantsReload: false,
  isReloading: false,
  wait: 0,
  hurrying: false,
  trouble: Trouble.None,
  job: Job.None,
  isPreparing: false,
  ready: false,
  hurried: false,
  objection: Trouble.Failed,
  length: 0,
};

const nameBytes = new Uint8Array(64);
const name = newStream();

function isWritable(): boolean {
  return storage.present && !loading.isOutdated && storage.trouble !== Trouble.Fault;
}

/** Goes on from what `loadSaves` found. */
export function startStorage(present: boolean): void {
  storage.present = present;
  storage.slot = loading.slot === 0 ? 1 : 0;
  storage.sequence = loading.slot === NONE ? 0 : sequenceOf(slots[loading.slot]);
  storage.damaged = present && !loading.isOutdated && loading.unread === 0 ? loading.damaged : 0;
  storage.stale = 0;
  resetRoom(loading.slot === NONE ? 0 : loading.lengths[loading.slot]);
  storage.copy = 1;
  storage.claimed = false;
  storage.label = 'damaged';
  storage.looks = 0;
  storage.isTouched = storage.wantsReload = storage.isReloading = storage.isPreparing = false;
  storage.wait = 0;
  storage.hurrying = false;
  storage.trouble = Trouble.None;
  storage.job = Job.None;
  storage.ready = false;
  for (let slot = 0; slot < 2; slot++) noteSlot(slot, slots[slot], loading.lengths[slot]);
  if (!present && !loading.isOutdated && loading.unread === 0)
    showToast(
      say`${host.isBrowser ? 'This browser blocks storage' : 'There is no SD card or other storage'}. You can play, but nothing will be saved.`,
    );
}

export function canSave(): boolean {
  return isWritable() && loading.unread === 0 && storage.trouble === Trouble.None;
}

/** A browser can give out a record even where it cannot save. */
export function canWriteRecords(): boolean {
  return storage.present || host.isBrowser;
}

export function requestRecord(referee: Referee, match: Match): void {
  if (!canWriteRecords()) showToast(say`Nothing can be saved here, so the record cannot be written.`);
  else if (askedRecord.referee !== null) showToast(say`A record is still being written.`);
  else fillRecord(askedRecord, referee, match);
}

function dueRecord(): GameRecord | null {
  return askedRecord.referee !== null ? askedRecord : faultRecord.referee !== null ? faultRecord : null;
}

function sayName(): void {
  if (storage.job === Job.Save) say`${SLOT_NAMES[storage.slot]}`;
  else if (storage.job === Job.SetAside) {
    say`${storage.label}-`;
    if (storage.copy > 1) say`${storage.copy}-`;
    say`${SLOT_NAMES[lowestBit(storage.damaged)]}`;
  } else say`${storage.record.referee?.id ?? ''}${storage.record.tag}-${household.records + 1}.txt`;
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
  if (storage.isReloading) return Job.None;
  if (storage.damaged !== 0) return due || dueRecord() !== null ? Job.SetAside : Job.None;
  if (dueRecord() !== null) return Job.Record;
  return due && (hasUnsavedChanges() || loading.unread !== 0) && isWritable() ? Job.Save : Job.None;
}

function beginJob(): void {
  storage.job = nextJob();
  storage.hurried = storage.hurrying;
  storage.record = dueRecord() ?? askedRecord;
  if (storage.job === Job.None) storage.hurrying = false;
  else if (storage.job === Job.SetAside) offerJob(loading.lengths[lowestBit(storage.damaged)]);
  else if (storage.record.referee !== null) beginRecord(storage.record, storage.record.referee);
  else {
    storage.isTouched ||= hasUnsavedChanges();
    storage.length = writeContents();
    beginSealing();
  }
}

function continueJob(): void {
  const { record, hurrying, length } = storage;
  if (storage.job === Job.Record && record.referee !== null) {
    if (!continueRecord(record, record.referee, hurrying ? MAX_HISTORY : LINES_A_FRAME)) return;
    if (recordText.failed) finishJob(Trouble.TooLarge);
    else offerJob(recordText.at);
  } else if (length === NONE) finishJob(Trouble.TooLarge);
  else if (continueSealing(outgoing, length, (storage.sequence + 1) | 0, hurrying ? LARGEST_SAVE : BYTES_A_FRAME))
    offerJob(length);
}

function prepareJob(): void {
  storage.isPreparing = true;
  if (storage.job === Job.None) beginJob();
  if (storage.job !== Job.None && !storage.ready) continueJob();
  storage.isPreparing = false;
}

/** After a fault. A save that faults in the making would do so again, so the last good one is left to stand. */
export function recoverStorage(): void {
  storage.wait = 0;
  if (!storage.isPreparing) return;
  storage.isPreparing = false;
  finishJob(Trouble.Fault);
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
  return storage.job === Job.None && !storage.hurrying && !storage.isReloading;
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
  let look = lookAtCard(firstLength, secondLength);
  if (look === Look.AsLeft && storage.job === Job.Save && loading.unread !== 0) {
    look = lookAtUnread(storage.sequence);
    storage.looks += Number(look === Look.AsLeft);
  }
  storage.wantsReload ||= look === Look.Readable;
  if (look !== Look.AsLeft) return look === Look.OtherCard ? Trouble.OtherCard : Trouble.Failed;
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

function finishRecord(trouble: Trouble): void {
  const { record } = storage;
  if (trouble === Trouble.None) {
    say`The record is saved as `;
    sayName();
    household.records = (household.records + 1) % LARGEST_COUNT;
    noteChange();
  } else {
    say`Could not write the record: `;
    sayTrouble(trouble);
  }
  keepLine(record.outcome);
  if (record === askedRecord) showToast(sayLine(record.outcome));
  record.referee = null;
}

function failToSave(trouble: Trouble): void {
  if (storage.hurried) storage.hurrying = false;
  // The player has been told of an unread slot already.
  if (loading.unread !== 0 && trouble !== Trouble.Fault) {
    storage.looks++;
    storage.wait = Math.min(storage.looks * LOOK_INTERVAL, RETRY_INTERVAL);
    return;
  }
  if (storage.job === Job.SetAside && storage.record.referee !== null) finishRecord(trouble);
  else if (trouble !== storage.trouble) {
    say`${storage.job === Job.Save ? 'Could not save' : 'Could not set the damaged save aside'}: `;
    sayTrouble(trouble);
    showToast(line);
  }
  if (storage.job === Job.Save) noteChange();
  storage.trouble = trouble;
  storage.wait = RETRY_INTERVAL;
}

function finishSave(): void {
  if (storage.trouble !== Trouble.None || storage.looks > 0) showToast(say`Saving works again.`);
  storage.looks = 0;
  noteSaveSize(storage.length);
  noteSlot(storage.slot, outgoing, storage.length);
  storage.sequence = (storage.sequence + 1) | 0;
  storage.stale &= ~(1 << storage.slot);
  storage.slot ^= 1;
  if (storage.stale !== 0) noteChange();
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
  noteChange();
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
  if (storage.job === Job.Record) household.records = (household.records + 1) % LARGEST_COUNT;
  else storage.copy++;
  offerJob(storage.length);
}
