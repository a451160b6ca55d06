// Each title's two matches in a save: the one in progress, and the last that was finished.
import { say } from '../../machine/line.ts';
import { NOBODY, type Rules } from '../../search/rules.ts';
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

function isPlayable(kind: Kind, rules: Rules, match: Match): boolean {
  return takeMatch(found.value, rules, match) && replays(rules, match) && (!kind.over || rules.toAct() === NOBODY);
}

/** A match that cannot be replayed is set aside. Where there is none, one that an earlier release set aside comes back. */
function findPlayable(kind: Kind, rules: Rules, match: Match): boolean {
  while (findKept(say`${rules.id}/${kind.key}`)) {
    if (isPlayable(kind, rules, match)) return true;
    renameFound(kind.aside);
    setAside++;
  }
  let there = findKept(say`${rules.id}/${kind.aside}`);
  while (there && !isPlayable(kind, rules, match)) there = findNextKept(say`${rules.id}/${kind.aside}`);
  if (there) renameFound(kind.key);
  return there;
}

/** Returns how many it had to set aside. */
export function takeMatches(rules: Rules, match: Match): number {
  setAside = 0;
  findPlayable(FINISHED, rules, scratchMatch);
  match.inProgress = findPlayable(IN_PROGRESS, rules, match);
  if (match.inProgress) dropFound();
  return setAside;
}

export function hasFinished(rules: Rules): boolean {
  return findKept(say`${rules.id}/${FINISHED.key}`);
}

/** Copies the last finished game into `match`, if there is one. */
export function fetchFinished(rules: Rules, match: Match): boolean {
  return hasFinished(rules) && takeMatch(found.value, rules, match);
}

export function keepFinished(rules: Rules, match: Match): void {
  if (hasFinished(rules)) dropFound();
  const start = kept.at;
  putMatch(kept, say`${rules.id}/${FINISHED.key}`, rules, match);
  if (kept.failed) kept.at = start;
  kept.failed = false;
}
