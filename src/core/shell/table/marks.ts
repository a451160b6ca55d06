// Goes through a match, leaving marks: positions from which an undo or a Continue need replay only the last few actions.
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { CHANCE } from '../../rules/rules.ts';
import { MAX_HISTORY, PERSON, type Match, type Progress } from './match.ts';

export const MARK_INTERVAL = 32;

function copyProgress(to: Progress, from: Progress): void {
  to.count = from.count;
  to.chances = from.chances;
  to.undoPoint = from.undoPoint;
}

export function advance(progress: Progress, referee: Referee, match: Match, action: number): void {
  const actor = referee.toAct();
  if (actor === CHANCE) progress.chances++;
  else if (match.setup.players[actor] === PERSON) progress.undoPoint = progress.count;
  referee.apply(action);
  // With secret hands, a move taken back after another seat's answer would be made again with a look at its cards.
  const told = referee.hasSecrets && referee.toAct() !== actor;
  if (told || referee.reveals(action) || progress.count >= MAX_HISTORY) progress.undoPoint = NONE;
  if (++progress.count % MARK_INTERVAL !== 0 || progress.count > MAX_HISTORY) return;
  const mark = match.marks[((progress.count / MARK_INTERVAL) | 0) % match.marks.length];
  copyProgress(mark.progress, progress);
  referee.keep(mark.slot);
}

/** Sets out the latest position that is known from the first `count` actions: a mark, or else the start. */
export function goBack(progress: Progress, referee: Referee, match: Match, count: number): void {
  referee.start(match.setup.choices);
  progress.count = 0;
  progress.chances = 0;
  progress.undoPoint = NONE;
  for (const mark of match.marks) {
    if (mark.progress.count <= progress.count || mark.progress.count > count) continue;
    copyProgress(progress, mark.progress);
    referee.recall(mark.slot);
  }
}
