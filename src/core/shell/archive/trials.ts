// Plays kept matches through. One that this release cannot play is set aside, and comes back in a release that can.
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { NOBODY } from '../../rules/rules.ts';
import { found, kept, renameFound } from './kept.ts';
import { replays, takeMatch } from './match-sections.ts';
import { findNth, FINISHED, hasMatch, type Slot, spareMatch } from './matches.ts';

/** The match that is being played through is `spareMatch`. This is for when that faults. */
interface Trial {
  referee: Referee | null;
  size: number;
  wasAside: boolean;
}

export const trial: Trial = { referee: null, size: 0, wasAside: false };
/** The sizes of the matches whose trials have faulted. */
const suspects = new Int32Array(16);

export function clearSuspects(): void {
  suspects.fill(0);
  trial.referee = null;
}

/** After a fault, has the match on trial count as unplayable. False if there is none, or there have been too many. */
export function blameTrial(): boolean {
  const place = trial.referee === null ? NONE : suspects.indexOf(0);
  if (place !== NONE) suspects[place] = trial.size;
  trial.referee = null;
  return place !== NONE;
}

/** Of the found section. */
export function isPlayable(referee: Referee, isOver: boolean, wasAside = false): boolean {
  trial.size = found.value.end - found.start;
  if (suspects.includes(trial.size) || !takeMatch(found.value, referee, spareMatch)) return false;
  trial.wasAside = wasAside;
  trial.referee = referee;
  const isSound = replays(referee, spareMatch) && (!isOver || referee.toAct() === NOBODY || spareMatch.resigned !== 0);
  trial.referee = null;
  return isSound;
}

/** Returns how many it cannot play. Of two for one place, the second waits until that is free. */
export function sortOut(referee: Referee, slot: Slot): number {
  let unplayable = 0;
  for (let nth = 0, owner = 0; (owner = findNth(kept, referee, slot, slot.word, nth)) !== NONE;) {
    const { start } = found;
    const isFirst = hasMatch(referee, slot, owner) && found.start === start;
    findNth(kept, referee, slot, slot.word, nth);
    const isSound = isPlayable(referee, slot === FINISHED);
    if (isSound && isFirst) nth++;
    else renameFound(slot.aside);
    unplayable += Number(!isSound);
  }
  for (let nth = 0, owner = 0; (owner = findNth(kept, referee, slot, slot.aside, nth)) !== NONE;) {
    const isFree = !hasMatch(referee, slot, owner);
    findNth(kept, referee, slot, slot.aside, nth);
    if (isFree && isPlayable(referee, slot === FINISHED, true)) renameFound(slot.word);
    else nth++;
  }
  return unplayable;
}
