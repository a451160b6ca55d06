// Holds an evening that began with no save while the save is loaded after all, and then adds it to that.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { found, kept, renameFound } from '../archive/kept.ts';
import { takeMatch } from '../archive/match-sections.ts';
import { findNth, FINISHED, hasMatch, keepMatch, ownerOf, type Slot, spareMatch } from '../archive/matches.ts';
import { KEPT_AT, LARGEST_SAVE } from '../archive/space.ts';
import { putBytes } from '../archive/stream.ts';
import { copyHousehold, household, members, newHousehold, noteChange } from '../household/household.ts';
import { joinHouseholds } from '../household/joining.ts';
import { placeOf } from '../household/members.ts';
import { NUMBERED } from '../household/setup.ts';
import { stow } from '../occasions/current.ts';
import { HEAT } from '../occasions/heat.ts';
import { SLOTS } from '../occasions/list.ts';
import { applySettings } from '../ui/preferences.ts';

const evening = newHousehold();
const sections = { bytes: new Uint8Array(LARGEST_SAVE), at: 0, end: LARGEST_SAVE, failed: false };
const places = new Int32Array(members.length);
let isHeld = false;

export function holdEvening(): void {
  isHeld = true;
  stow();
  copyHousehold(evening, household);
  sections.at = 0;
  putBytes(sections, kept.bytes, KEPT_AT, Math.min(kept.at, KEPT_AT + LARGEST_SAVE));
}

/** Anyone who has no place at home gets an id that is nobody's. */
function reseat(tags: Int32Array): void {
  for (const [seat, tag] of tags.entries()) {
    if (tag === 0 || tag >= NUMBERED) continue;
    const place = places[placeOf(evening.members, tag)] ?? NONE;
    tags[seat] = place === NONE ? ++household.lastId : members[place].id;
  }
}

/** A stored match in progress waits until its place is free again. */
function joinMatches(referee: Referee, slot: Slot): void {
  for (let nth = 0; findNth(sections, referee, slot, slot.word, nth) !== NONE; nth++) {
    takeMatch(found.value, referee, spareMatch);
    reseat(spareMatch.setup.tags);
    if (slot !== FINISHED && hasMatch(referee, slot, ownerOf(spareMatch.setup))) renameFound(slot.aside);
    keepMatch(referee, slot, spareMatch);
  }
}

/** Does nothing unless an evening is held. */
export function joinEvening(): void {
  if (!isHeld) return;
  isHeld = false;
  joinHouseholds(household, evening, places);
  for (const { referee } of GAMES) for (const slot of SLOTS) if (slot !== HEAT.slot) joinMatches(referee, slot);
  applySettings();
  noteChange();
}
