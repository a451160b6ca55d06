// In older saves a day's deal, a scenario or a game tried again lies in the slot of the free game.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { found } from '../archive/kept.ts';
import { dropMatch, fetchMatch, hasMatch, keepMatch, ownerOf, type Slot, spareMatch } from '../archive/matches.ts';
import { asKey, newSection, newStream, openStream, seekSection } from '../archive/stream.ts';
import { beginTry, scoreOn } from '../household/dailies.ts';
import { members } from '../household/household.ts';
import { placeOf } from '../household/members.ts';
import { CHALLENGE } from '../occasions/challenge.ts';
import { DAILY, PRACTICE } from '../occasions/daily.ts';
import { FREE } from '../occasions/free.ts';
import type { Occasion } from '../occasions/occasion.ts';
import { RETRY } from '../occasions/retry.ts';
import type { Match } from '../session/match.ts';

const field = newSection();
const fields = newStream();

function hasField(referee: Referee, slot: Slot, name: string): boolean {
  hasMatch(referee, slot, 0);
  openStream(fields, found.value.bytes, found.value.at, found.value.end);
  const key = asKey`${name}`;
  const isThere = seekSection(fields, field, key);
  key.length = 0;
  return isThere;
}

/** A deal that already has its player's score is practice. */
function dailyOccasion(game: number, { setup, day }: Match): Occasion {
  const place = placeOf(members, ownerOf(setup));
  if (place === NONE) return DAILY;
  const { tries } = members[place].careers[game];
  beginTry(tries, day);
  return scoreOn(tries, day) === NONE ? DAILY : PRACTICE;
}

export function moveToOwnSlot(game: number): void {
  const { referee, challenges } = GAMES[game];
  const match = spareMatch;
  if (FREE.slot === null || !fetchMatch(referee, FREE.slot, 0, match)) return;
  let occasion = hasField(referee, FREE.slot, 'retried') ? RETRY : FREE;
  if (match.day > 0) occasion = dailyOccasion(game, match);
  if (match.challenge > 0 && match.challenge <= challenges.length) {
    occasion = CHALLENGE;
    match.start = Math.min(challenges[match.challenge - 1].start, match.count);
  }
  const { slot } = occasion;
  if (slot !== null && !hasMatch(referee, slot, ownerOf(match.setup)) && keepMatch(referee, slot, match))
    dropMatch(referee, FREE.slot, 0);
}
