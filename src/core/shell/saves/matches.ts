// Each title's matches in a save: the one in progress, the cup's, the last that was finished, and each player's last.
import { type Line, say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { NOBODY } from '../../rules/rules.ts';
import { type Match, scratchMatch } from '../table/match.ts';
import { dropFound, findKept, findNextKept, found, isKept, kept, renameFound } from './kept.ts';
import { putMatch, replays, takeMatch } from './match-sections.ts';
import { hasRoomForLastGames, LONGEST_LAST } from './room.ts';
import { newStream, openStream } from './stream.ts';

/** How a match's key ends, and how it ends while the match is set aside. The two are of one length. */
interface Kind {
  readonly key: string;
  readonly aside: string;
  readonly over: boolean;
}

export const IN_PROGRESS: Kind = { key: 'match', aside: 'aside', over: false };
export const FINISHED: Kind = { key: 'ended', aside: 'stale', over: true };

export const IN_THE_CUP: Kind = { key: 'heat', aside: 'cold', over: false };

/** The match that is being played through, for when that faults. */
interface Trial {
  referee: Referee | null;
  match: Match;
  size: number;
  wasAside: boolean;
}

export const trial: Trial = { referee: null, match: scratchMatch, size: 0, wasAside: false };
/** The sizes of the matches whose trials have faulted. */
const suspects = new Int32Array(16);

let setAside = 0;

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

function isPlayable(kind: Kind, referee: Referee, match: Match, wasAside = false): boolean {
  trial.size = found.value.end - found.start;
  if (suspects.includes(trial.size) || !takeMatch(found.value, referee, match)) return false;
  [trial.match, trial.wasAside] = [match, wasAside];
  trial.referee = referee;
  const isSound = replays(referee, match) && (!kind.over || referee.toAct() === NOBODY);
  trial.referee = null;
  return isSound;
}

/** A match that cannot be replayed is set aside. Where there is none, one that an earlier release set aside comes back. */
function findPlayable(kind: Kind, referee: Referee, match: Match): boolean {
  while (findKept(say`${referee.id}/${kind.key}`)) {
    if (isPlayable(kind, referee, match)) return true;
    renameFound(kind.aside);
    setAside++;
  }
  let there = findKept(say`${referee.id}/${kind.aside}`);
  while (there && !isPlayable(kind, referee, match, true)) there = findNextKept(say`${referee.id}/${kind.aside}`);
  if (there) renameFound(kind.key);
  return there;
}

/** Returns how many it cannot play. A match that is in progress already stays, and the save's waits for its place. */
export function takeMatches(referee: Referee, match: Match): number {
  setAside = 0;
  findPlayable(FINISHED, referee, scratchMatch);
  if (match.inProgress) {
    if (findKept(say`${referee.id}/${IN_PROGRESS.key}`)) renameFound(IN_PROGRESS.aside);
  } else if (findPlayable(IN_PROGRESS, referee, match)) {
    match.inProgress = true;
    dropFound();
  }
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

const addition = newStream();

/** The match that had this key goes only once the new one is whole. False if there is no room. */
function keep(key: Line, referee: Referee, match: Match): boolean {
  const hasOlder = isKept(key);
  openStream(addition, kept.bytes, kept.at, kept.end);
  putMatch(addition, key, referee, match);
  if (addition.failed) return false;
  kept.at = addition.at;
  if (hasOlder) dropFound();
  return true;
}

export function keepFinished(referee: Referee, match: Match): boolean {
  return keep(say`${referee.id}/${FINISHED.key}`, referee, match);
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

/** False if it is too long, or there is no room. The player's earlier one then stays. */
export function keepLastGame(place: number, referee: Referee, match: Match): boolean {
  return match.count <= LONGEST_LAST && hasRoomForLastGames() && keep(sayLastKey(place, referee), referee, match);
}

/** False if there is none, or this release cannot replay it. */
export function fetchLastGame(place: number, referee: Referee, match: Match): boolean {
  return hasLastGame(place, referee) && isPlayable(FINISHED, referee, match);
}
