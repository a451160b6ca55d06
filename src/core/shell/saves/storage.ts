// Decides what to write and when. Saves alternate between two files, so a write that is cut short spoils only the
// older one. The platform writes one file at a time, in the background, and says how it went.
import { say } from '../../machine/line.ts';
import { hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import type { Rules } from '../../search/rules.ts';
import type { Match } from '../table/match.ts';
import { showToast } from '../toast.ts';
import { LARGEST_COUNT, LARGEST_SAVE, readContents, writeContents } from './contents.ts';
import { Condition, inspect, seal, sequenceOf } from './envelope.ts';
import { applySettings, profile, resetProfile } from './profile.ts';
import { putLine, writeRecord } from './record.ts';

export enum Job {
  None,
  Save,
  SetAside,
  Record,
}

/** Frames between saves, to spare the card; and after a failure. */
const SAVE_INTERVAL = 60;
const RETRY_INTERVAL = 600;

const SLOT_NAMES: readonly string[] = ['save-a.bin', 'save-b.bin'];
const slots: readonly Uint8Array[] = range(2).map(() => new Uint8Array(LARGEST_SAVE));
const lengths = new Int32Array(2);
const name = new Uint8Array(48);

interface Storage {
  writable: boolean;
  /** The slot that the next save goes to. */
  slot: number;
  sequence: number;
  /** Slots, as bits, that are still to be set aside. */
  damaged: number;
  /** Slots that have been set aside, and are still to be written over. */
  stale: number;
  wait: number;
  failing: boolean;
  /** What the platform is writing. */
  job: Job;
  source: number;
  length: number;
  /** A record that is waiting its turn. */
  recordRules: Rules | null;
  recordMatch: Match | null;
}

const storage: Storage = {
  writable: false,
  slot: 0,
  sequence: 0,
  damaged: 0,
  stale: 0,
  wait: 0,
  failing: false,
  job: Job.None,
  source: 0,
  length: 0,
  recordRules: null,
  recordMatch: null,
};

/** Moves the line into `name`. */
function takeName(): Uint8Array {
  name[putLine(name, 0)] = 0;
  return name;
}

/** In ASCII, ending with a zero. */
export function slotName(slot: number): Uint8Array {
  say`${SLOT_NAMES[slot]}`;
  return takeName();
}

/** Where the platform puts a slot's file, or as much as fits, before `boot`. */
export function slotBytes(slot: number): Uint8Array {
  return slots[slot];
}

/** Loads the latest good save, and returns what the player should be told, or ''. */
export function loadSaves(writable: boolean, firstLength: number, secondLength: number): string {
  lengths[0] = Math.min(firstLength, LARGEST_SAVE);
  lengths[1] = Math.min(secondLength, LARGEST_SAVE);
  const latest = ((sequenceOf(slots[1]) - sequenceOf(slots[0])) | 0) > 0 ? 1 : 0;
  let loaded = NONE;
  let newer = false;
  storage.damaged = 0;
  storage.stale = 0;
  resetProfile();
  for (let i = 0; i < 2; i++) {
    const slot = latest ^ i;
    let condition = inspect(slots[slot], lengths[slot]);
    if (condition === Condition.Good && loaded === NONE) {
      condition = readContents(slots[slot], lengths[slot]);
      if (condition === Condition.Good) loaded = slot;
      else resetProfile();
    }
    if (condition === Condition.Damaged) storage.damaged |= 1 << slot;
    if (condition === Condition.Newer) newer = true;
  }
  applySettings();
  storage.writable = writable && !newer;
  storage.slot = loaded === 0 ? 1 : 0;
  storage.sequence = loaded === NONE ? 0 : sequenceOf(slots[loaded]);
  storage.wait = 0;
  storage.failing = false;
  storage.job = Job.None;
  storage.recordMatch = null;
  if (newer)
    return 'The save here is from a newer version of this game. It is left untouched, so nothing will be saved until you update.';
  if (!writable) showToast(say`There is no SD card or other storage. You can play, but nothing will be saved.`);
  if (storage.damaged === 0) return '';
  if (loaded === NONE) return 'The save was damaged, and has been set aside. We are starting afresh.';
  return 'One of the two saves was damaged, and has been set aside. The last good one is loaded.';
}

export function canSave(): boolean {
  return storage.writable && !storage.failing;
}

export function requestRecord(rules: Rules, match: Match): void {
  if (!storage.writable) {
    showToast(say`Nothing can be saved here, so the record cannot be written.`);
    return;
  }
  storage.recordRules = rules;
  storage.recordMatch = match;
}

function sayRecordName(rules: Rules): void {
  say`${rules.id}-${profile.records + 1}.txt`;
}

function beginJob(job: Job, source: number, length: number): void {
  takeName();
  storage.job = job;
  storage.source = source;
  storage.length = length;
}

function beginRecord(rules: Rules, match: Match): void {
  storage.recordMatch = null;
  const length = writeRecord(slots[0], rules, match);
  if (length === NONE) {
    showToast(say`This game is too long to write as a record.`);
    return;
  }
  sayRecordName(rules);
  beginJob(Job.Record, 0, length);
}

/** Called once a frame. `urgent` saves without waiting, before leaving. */
export function updateStorage(urgent: boolean): void {
  storage.wait = Math.max(storage.wait - 1, 0);
  if (!storage.writable || storage.job !== Job.None) return;
  if (storage.damaged !== 0) {
    const slot = lowestBit(storage.damaged);
    say`damaged-${SLOT_NAMES[slot]}`;
    beginJob(Job.SetAside, slot, lengths[slot]);
  } else if (storage.recordRules !== null && storage.recordMatch !== null) {
    beginRecord(storage.recordRules, storage.recordMatch);
  } else if (profile.changed && (urgent || storage.wait === 0)) {
    profile.changed = false;
    const end = writeContents(slots[0]);
    seal(slots[0], end, (storage.sequence + 1) | 0);
    say`${SLOT_NAMES[storage.slot]}`;
    beginJob(Job.Save, 0, end);
  }
}

export function isSettled(): boolean {
  return storage.job === Job.None && (!canSave() || !profile.changed);
}

/** What there is to write. It stays the same until `fileWritten`. */
export function fileJob(): Job {
  return storage.job;
}

export function fileName(): Uint8Array {
  return name;
}

export function fileBytes(): Uint8Array {
  return slots[storage.source];
}

export function fileLength(): number {
  return storage.length;
}

function finishSave(succeeded: boolean): void {
  if (succeeded) {
    storage.sequence = (storage.sequence + 1) | 0;
    storage.stale &= ~(1 << storage.slot);
    storage.slot ^= 1;
  } else if (!storage.failing) showToast(say`Could not save: the card is full, locked or missing. You can play on.`);
  if (!succeeded || hasBit(storage.stale, storage.slot)) profile.changed = true;
  storage.failing = !succeeded;
  storage.wait = succeeded ? SAVE_INTERVAL : RETRY_INTERVAL;
}

function finishRecord(succeeded: boolean): void {
  if (!succeeded || storage.recordRules === null) {
    showToast(say`Could not write the record: the card is full, locked or missing.`);
    return;
  }
  say`The record is saved as `;
  sayRecordName(storage.recordRules);
  showToast(say``);
  profile.records = (profile.records + 1) % LARGEST_COUNT;
  profile.changed = true;
}

export function fileWritten(succeeded: boolean): void {
  if (storage.job === Job.Save) finishSave(succeeded);
  else if (storage.job === Job.Record) finishRecord(succeeded);
  else if (storage.job === Job.SetAside) {
    storage.damaged &= ~(1 << storage.source);
    storage.stale |= 1 << storage.source;
    profile.changed = true;
  }
  storage.job = Job.None;
}
