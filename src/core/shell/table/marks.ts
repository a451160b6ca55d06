// Goes through a match, leaving marks: positions from which an undo or a Continue need replay only the last few actions.
import { NONE } from '../../machine/numbers.ts';
import { CHANCE, type Rules } from '../../search/rules.ts';
import { MAX_HISTORY, PERSON, type Match, type Progress } from './match.ts';

export const MARK_INTERVAL = 32;

function copyProgress(to: Progress, from: Progress): void {
  to.count = from.count;
  to.chances = from.chances;
  to.undoPoint = from.undoPoint;
}

export function advance(progress: Progress, rules: Rules, match: Match, action: number): void {
  const actor = rules.toAct();
  if (actor === CHANCE) progress.chances++;
  else if (match.setup.players[actor] === PERSON) progress.undoPoint = progress.count;
  rules.apply(action);
  // With secret hands, a move taken back after another seat's answer would be made again with a look at its cards.
  const told = rules.disguise !== null && rules.toAct() !== actor;
  if (told || rules.reveals(action) || progress.count >= MAX_HISTORY) progress.undoPoint = NONE;
  if (++progress.count % MARK_INTERVAL !== 0 || progress.count > MAX_HISTORY) return;
  const mark = match.marks[((progress.count / MARK_INTERVAL) | 0) % match.marks.length];
  copyProgress(mark.progress, progress);
  rules.save(mark.position, 0);
}

/** Sets out the latest position that is known from the first `count` actions: a mark, or else the start. */
export function goBack(progress: Progress, rules: Rules, match: Match, count: number): void {
  rules.start(match.setup.choices);
  progress.count = 0;
  progress.chances = 0;
  progress.undoPoint = NONE;
  for (const mark of match.marks) {
    if (mark.progress.count <= progress.count || mark.progress.count > count) continue;
    copyProgress(progress, mark.progress);
    rules.load(mark.position, 0);
  }
}
