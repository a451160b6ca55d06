// The occasion in hand: laying its match on the table, keeping it, and counting it when it ends.
import { say } from '../../machine/line.ts';
import { NOBODY } from '../../rules/rules.ts';
import { dropMatch, fetchMatch, keepMatch, ownerOf, spareMatch } from '../archive/matches.ts';
import { changes, members, noteChange } from '../household/household.ts';
import { newOutcome } from '../household/outcome.ts';
import { isRatedTable } from '../household/ratings.ts';
import { seatsOf } from '../household/setup.ts';
import { readOutcome } from '../session/ending.ts';
import { clearTable, layTable } from '../session/flow.ts';
import { isUnderWay, type Match } from '../session/match.ts';
import { table } from '../session/table.ts';
import { goTo } from '../ui/navigation.ts';
import { showToast } from '../ui/toast.ts';
import { defineOccasion, type Occasion } from './occasion.ts';

interface Current {
  occasion: Occasion;
  /** Its match has set the household's best score. */
  isNewBest: boolean;
}

const NO_OCCASION = defineOccasion({ key: 'none' });

export const current: Current = { occasion: NO_OCCASION, isNewBest: false };
/** Of the match that ended last, or whose results are on show. */
export const outcome = newOutcome();

function isToBeKept(): boolean {
  return table.isLaid && table.match.inProgress && table.match.isChanged && current.occasion.slot !== null;
}

export function hasUnsavedChanges(): boolean {
  return changes.areUnsaved || isToBeKept();
}

/** Brings the kept copy of the match on the table up to date. One that began from a set position is kept once it has gone on. */
export function stow(): void {
  const { match, game } = table;
  const { slot } = current.occasion;
  if (!isToBeKept() || slot === null) return;
  match.isChanged = false;
  if (match.start > 0 && match.count === match.start && !match.hasFaulted)
    dropMatch(game.referee, slot, ownerOf(match.setup));
  else if (!keepMatch(game.referee, slot, match))
    showToast(say`The save is too full to keep this game's latest moves.`);
  noteChange();
}

/** A game whose last move is still being shown has ended all the same. */
export function putInOrder(): void {
  if (table.isLaid && table.match.inProgress && table.game.referee.toAct() === NOBODY) conclude();
  stow();
}

export function leaveTable(): void {
  putInOrder();
  clearTable();
}

/** For a match that has been put in `table.match`, after `leaveTable`. */
export function takeUp(occasion: Occasion): void {
  current.occasion = occasion;
  current.isNewBest = false;
  layTable(occasion.isGuided);
  goTo('play');
}

/** Whether the chosen game has a match of this occasion. If so, all but its actions are then in `spareMatch`. */
export function peek({ slot }: Occasion, owner: number): boolean {
  return slot !== null && fetchMatch(table.game.referee, slot, owner, spareMatch, false);
}

/** Goes on with the chosen game's match of this occasion. */
export function resume(occasion: Occasion, owner: number): void {
  leaveTable();
  if (occasion.slot !== null && fetchMatch(table.game.referee, occasion.slot, owner, table.match)) takeUp(occasion);
}

/** Takes a match of the chosen game out of its slot, for good. It counts if it has ended, or someone has resigned. */
export function close({ slot, settle }: Occasion, match: Match, hasEnded: boolean): void {
  const { referee } = table.game;
  match.inProgress = false;
  if (slot !== null) dropMatch(referee, slot, ownerOf(match.setup));
  if (hasEnded || match.resigned !== 0) {
    readOutcome(outcome, table.index, match, !hasEnded || referee.toAct() !== NOBODY);
    settle(outcome, match);
  }
  if (slot !== null) noteChange();
}

/** For a table at which nothing more is to be played. It may be called again. */
export function conclude(): void {
  const isOver = table.game.referee.toAct() === NOBODY;
  table.isReplaying = false;
  if (table.match.inProgress) close(current.occasion, table.match, isOver || table.isGuided);
  readOutcome(outcome, table.index, table.match, !isOver);
}

/** Whether leaving this match of the chosen game is a loss. */
export function isAtStake({ isRated }: Occasion, match: Match): boolean {
  const { index, game } = table;
  if (!isRated || !isRatedTable(members, match.setup, seatsOf(index, match.setup))) return false;
  return isUnderWay(game.referee, match);
}
