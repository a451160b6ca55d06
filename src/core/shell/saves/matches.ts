// Each title's matches in a save: the one in progress, the cup's, the last that was finished, and each player's last.
import { type Line, say } from '../../machine/line.ts';
import type { Referee } from '../../rules/referee.ts';
import { NOBODY } from '../../rules/rules.ts';
import { type Match, scratchMatch } from '../table/match.ts';
import { dropFound, findKept, findNextKept, found, kept, renameFound } from './kept.ts';
import { putMatch, replays, takeMatch } from './match-sections.ts';
import { KEPT_AT } from './space.ts';

/** How a match's key ends, and how it ends while the match is set aside. The two are of one length. */
interface Kind {
  readonly key: string;
  readonly aside: string;
  readonly over: boolean;
}

export const IN_PROGRESS: Kind = { key: 'match', aside: 'aside', over: false };
export const FINISHED: Kind = { key: 'ended', aside: 'stale', over: true };

export const IN_THE_CUP: Kind = { key: 'heat', aside: 'cold', over: false };

/** A player's last game is not kept if it is longer than this, or if the kept sections have grown larger. */
const LONGEST_LAST = 4000;
const FULLEST = 256 * 1024;

let setAside = 0;

function isPlayable(kind: Kind, referee: Referee, match: Match): boolean {
  return (
    takeMatch(found.value, referee, match) && replays(referee, match) && (!kind.over || referee.toAct() === NOBODY)
  );
}

/** A match that cannot be replayed is set aside. Where there is none, one that an earlier release set aside comes back. */
function findPlayable(kind: Kind, referee: Referee, match: Match): boolean {
  while (findKept(say`${referee.id}/${kind.key}`)) {
    if (isPlayable(kind, referee, match)) return true;
    renameFound(kind.aside);
    setAside++;
  }
  let there = findKept(say`${referee.id}/${kind.aside}`);
  while (there && !isPlayable(kind, referee, match)) there = findNextKept(say`${referee.id}/${kind.aside}`);
  if (there) renameFound(kind.key);
  return there;
}

/** Returns how many it had to set aside. */
export function takeMatches(referee: Referee, match: Match): number {
  setAside = 0;
  findPlayable(FINISHED, referee, scratchMatch);
  match.inProgress = findPlayable(IN_PROGRESS, referee, match);
  if (match.inProgress) dropFound();
  return setAside;
}

export function takeCupMatch(referee: Referee, match: Match): void {
  match.inProgress = findPlayable(IN_THE_CUP, referee, match);
  if (match.inProgress) dropFound();
}

export function hasFinished(referee: Referee): boolean {
  return findKept(say`${referee.id}/${FINISHED.key}`);
}

/** Copies the last finished game into `match`, if there is one. */
export function fetchFinished(referee: Referee, match: Match): boolean {
  return hasFinished(referee) && takeMatch(found.value, referee, match);
}

function keep(key: Line, referee: Referee, match: Match): void {
  const start = kept.at;
  putMatch(kept, key, referee, match);
  if (kept.failed) kept.at = start;
  kept.failed = false;
}

export function keepFinished(referee: Referee, match: Match): void {
  if (hasFinished(referee)) dropFound();
  keep(say`${referee.id}/${FINISHED.key}`, referee, match);
}

function sayLastKey(place: number, referee: Referee): Line {
  return say`player/${place}/${referee.id}/last`;
}

export function hasLastGame(place: number, referee: Referee): boolean {
  return findKept(sayLastKey(place, referee));
}

export function dropLastGame(place: number, referee: Referee): void {
  if (hasLastGame(place, referee)) dropFound();
}

export function keepLastGame(place: number, referee: Referee, match: Match): void {
  if (match.count > LONGEST_LAST) return;
  dropLastGame(place, referee);
  if (kept.at - KEPT_AT < FULLEST) keep(sayLastKey(place, referee), referee, match);
}

/** False if there is none, or this release cannot replay it. */
export function fetchLastGame(place: number, referee: Referee, match: Match): boolean {
  return hasLastGame(place, referee) && isPlayable(FINISHED, referee, match);
}
