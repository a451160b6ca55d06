// Goes through the match on the table, leaving marks: positions from which an undo need replay only the last few actions.
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { wholeValues } from '../../machine/whole-values.ts';
import { type Referee, SPARE_SLOT } from '../../rules/referee.ts';
import { CHANCE } from '../../rules/rules.ts';
import { PERSON } from '../household/setup.ts';
import { type Match, MAX_HISTORY, playerAt } from './match.ts';

export const MARK_INTERVAL = 32;

/** How far a match has come. */
export interface Progress {
  count: number;
  chances: number;
  /** How many actions would be left after an undo, or NONE if there can be none. */
  undoPoint: number;
}

export function newProgress(): Progress {
  return { count: 0, chances: 0, undoPoint: NONE };
}

const { copy } = wholeValues(newProgress());
const START = newProgress();
/** By the slot in which the referee keeps the position. One with a count of 0 is not in use. */
const marks = range(SPARE_SLOT).map(newProgress);

export function dropMarksAfter(count: number): void {
  for (const mark of marks) if (mark.count > count) mark.count = 0;
}

export function advance(progress: Progress, referee: Referee, match: Match, action: number): void {
  const actor = referee.toAct();
  if (actor === CHANCE) progress.chances++;
  else if (playerAt(match, actor) === PERSON) progress.undoPoint = progress.count;
  referee.apply(action);
  // With secret hands, a move taken back after another seat's answer would be made again with a look at its cards.
  const told = referee.hasSecrets && referee.toAct() !== actor;
  if (told || referee.reveals(action) || progress.count >= MAX_HISTORY) progress.undoPoint = NONE;
  if (++progress.count % MARK_INTERVAL !== 0 || progress.count > MAX_HISTORY) return;
  const slot = ((progress.count / MARK_INTERVAL) | 0) % marks.length;
  copy(marks[slot], progress);
  referee.keep(slot);
}

/** Sets out the latest position that is known from the first `count` actions: a mark, or else the start. */
export function goBack(progress: Progress, referee: Referee, match: Match, count: number): void {
  referee.start(match.setup.choices);
  copy(progress, START);
  for (const [slot, mark] of marks.entries()) {
    if (mark.count <= progress.count || mark.count > count) continue;
    copy(progress, mark);
    referee.recall(slot);
  }
}
