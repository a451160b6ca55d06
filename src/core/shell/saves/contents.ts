// The household and its matches as sections. docs/saves.md lists the keys.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import { clearKept, isWellFramed, kept, putKept } from '../archive/kept.ts';
import { LARGEST_SAVE, outgoing } from '../archive/space.ts';
import { asKey, openStream, putBytes } from '../archive/stream.ts';
import { sortOut } from '../archive/trials.ts';
import { changes, household, resetHousehold } from '../household/household.ts';
import { LARGEST_COUNT } from '../household/members.ts';
import { SETTINGS } from '../household/settings.ts';
import { stow } from '../occasions/current.ts';
import { SLOTS } from '../occasions/list.ts';
import { table } from '../session/table.ts';
import { readCabinet, readCup, writeCabinet, writeCup } from './cup-sections.ts';
import { Condition, HEADER_SIZE, versionOf } from './envelope.ts';
import { readMembers, writeMembers } from './member-sections.ts';
import { moveToOwnSlot } from './shared-slot.ts';
import { readShelf, writeShelf } from './shelf-sections.ts';
import { file, readNumber, writeNumber } from './values.ts';
import { translateVersion1 } from './version-1.ts';

/** By game: how many of its matches the last load had to set aside. */
export const setAside = new Int32Array(GAMES.length);

/** Writes to `outgoing`, after the header. Returns where the contents end, or NONE if they would not load again. */
export function writeContents(): number {
  stow();
  changes.areUnsaved = false;
  openStream(file, outgoing, HEADER_SIZE, outgoing.length);
  for (const [i, { key, usual }] of SETTINGS.entries())
    writeNumber(asKey`setting/${key}`, household.settings[i], usual);
  writeNumber(asKey`records`, household.records, 0);
  for (const [game, { referee }] of GAMES.entries()) writeShelf(household.shelves[game], referee);
  writeMembers();
  writeCup();
  writeCabinet();
  putKept(file, HEADER_SIZE);
  return file.failed || file.at >= LARGEST_SAVE ? NONE : file.at;
}

export function clearContents(): void {
  table.match.inProgress = false;
  resetHousehold();
  clearKept();
  setAside.fill(0);
}

/** Loads a save whose envelope is good. Unless the result is Good, all is left as new. */
export function readContents(bytes: Uint8Array, end: number): Condition {
  clearContents();
  let condition = Condition.Good;
  if (versionOf(bytes) === 1) condition = translateVersion1(bytes, end, kept);
  else putBytes(kept, bytes, HEADER_SIZE, end);
  if (condition === Condition.Good && !isWellFramed()) condition = Condition.Damaged;
  if (condition !== Condition.Good) {
    clearKept();
    return condition;
  }
  for (const [i, { key, values, usual }] of SETTINGS.entries())
    household.settings[i] = readNumber(asKey`setting/${key}`, values.length - 1, usual);
  household.records = readNumber(asKey`records`, LARGEST_COUNT, 0);
  readMembers();
  readCup();
  readCabinet();
  for (const [game, { referee }] of GAMES.entries()) readShelf(household.shelves[game], referee);
  for (const [game, { referee }] of GAMES.entries()) {
    for (const slot of SLOTS) setAside[game] += sortOut(referee, slot);
    moveToOwnSlot(game);
  }
  return Condition.Good;
}
