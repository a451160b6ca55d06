// Each title's two matches in a save: the one in progress, and the last that was finished.
import { say } from '../../machine/line.ts';
import type { Referee } from '../../rules/referee.ts';
import { NOBODY } from '../../rules/rules.ts';
import { scratchMatch, type Match } from '../table/match.ts';
import { dropFound, findKept, findNextKept, found, kept, renameFound } from './kept.ts';
import { putMatch, replays, takeMatch } from './match-sections.ts';

/** How a match's key ends, and how it ends while the match is set aside. The two are of one length. */
interface Kind {
  readonly key: string;
  readonly aside: string;
  readonly over: boolean;
}

export const IN_PROGRESS: Kind = { key: 'match', aside: 'aside', over: false };
export const FINISHED: Kind = { key: 'ended', aside: 'stale', over: true };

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

export function hasFinished(referee: Referee): boolean {
  return findKept(say`${referee.id}/${FINISHED.key}`);
}

/** Copies the last finished game into `match`, if there is one. */
export function fetchFinished(referee: Referee, match: Match): boolean {
  return hasFinished(referee) && takeMatch(found.value, referee, match);
}

export function keepFinished(referee: Referee, match: Match): void {
  if (hasFinished(referee)) dropFound();
  const start = kept.at;
  putMatch(kept, say`${referee.id}/${FINISHED.key}`, referee, match);
  if (kept.failed) kept.at = start;
  kept.failed = false;
}
