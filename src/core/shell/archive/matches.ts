// The matches that are off the table. Each is a kept section, in a slot of its game: `ID/WORD` or `ID/OWNER/WORD`.
import type { Line } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { NUMBERED, PERSON, type Setup } from '../household/setup.ts';
import { type Match, newMatch } from '../session/match.ts';
import { dropFound, findKept, found, isKept, kept } from './kept.ts';
import { putMatch, takeMatch } from './match-sections.ts';
import { FINISHED_ROOM } from './room.ts';
import { KEPT_AT } from './space.ts';
import { asKey, newStream, openStream, reads, type Stream, takeSection } from './stream.ts';

export interface Slot {
  /** How its key ends, and how that ends while the match is set aside. The two are of one length. */
  readonly word: string;
  readonly aside: string;
  /** Each player has one, by their id. The guest's is 0. */
  readonly isOwned: boolean;
}

export function newSlot(word: string, isOwned = false, aside = word.toUpperCase()): Slot {
  return { word, aside, isOwned };
}

export const FINISHED = newSlot('ended', false, 'stale');

/** For a match that is only looked at. */
export const spareMatch = newMatch();

const [SLASH, ZERO] = [...'/0'].map((mark) => mark.charCodeAt(0));
const search = newStream();
const addition = newStream();

export function keyOf(referee: Referee, slot: Slot, owner: number): Line {
  return slot.isOwned ? asKey`${referee.id}/${owner}/${slot.word}` : asKey`${referee.id}/${slot.word}`;
}

/** The tag of its first person. */
export function ownerOf({ players, tags }: Setup): number {
  return tags[players.indexOf(PERSON)] ?? 0;
}

/** The owner that the found key names, if it is of this game and ends in this word. Otherwise NONE. */
function ownerFound({ id }: Referee, { isOwned }: Slot, word: string): number {
  const { bytes, at, end } = found.key;
  if (bytes[end - 1] !== word.charCodeAt(word.length - 1) || bytes[at + id.length] !== SLASH) return NONE;
  let owner = 0;
  for (let i = at + id.length + 1; isOwned && i < end && bytes[i] !== SLASH; i++)
    owner = (owner * 10 + bytes[i] - ZERO) & (NUMBERED * 2 - 1);
  return reads(found.key, isOwned ? asKey`${id}/${owner}/${word}` : asKey`${id}/${word}`) ? owner : NONE;
}

/** Finds the nth of a slot's matches among these sections, by its word or the one for those set aside. Returns its owner, or NONE. */
export function findNth(sections: Stream, referee: Referee, slot: Slot, word: string, nth: number): number {
  openStream(search, sections.bytes, sections === kept ? KEPT_AT : 0, sections.at);
  while (takeSection(search, found)) {
    const owner = ownerFound(referee, slot, word);
    if (owner !== NONE && nth-- === 0) return owner;
  }
  return NONE;
}

export function hasMatch(referee: Referee, slot: Slot, owner: number): boolean {
  return findKept(keyOf(referee, slot, owner));
}

export function dropMatch(referee: Referee, slot: Slot, owner: number): void {
  if (hasMatch(referee, slot, owner)) dropFound();
}

/** Copies it into `match`, if it is there. */
export function fetchMatch(referee: Referee, slot: Slot, owner: number, match: Match, withActions = true): boolean {
  if (!hasMatch(referee, slot, owner) || !takeMatch(found.value, referee, match, withActions)) return false;
  match.inProgress = slot !== FINISHED;
  return true;
}

/** The match that had this key goes only once the new one is whole. False if all would then take more than `room` bytes. */
export function keepAs(key: Line, referee: Referee, match: Match, room: number): boolean {
  const older = isKept(key) ? found.value.end - found.start : 0;
  openStream(addition, kept.bytes, kept.at, kept.end);
  putMatch(addition, key, referee, match);
  if (addition.failed || addition.at - older - KEPT_AT > room) return false;
  kept.at = addition.at;
  if (older > 0) dropFound();
  return true;
}

export function keepMatch(referee: Referee, slot: Slot, match: Match): boolean {
  return keepAs(
    keyOf(referee, slot, ownerOf(match.setup)),
    referee,
    match,
    slot === FINISHED ? FINISHED_ROOM : kept.end,
  );
}
