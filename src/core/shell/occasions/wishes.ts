// What may be asked for at the table, by the state of play and by the occasion.
import { members } from '../household/household.ts';
import { isRatedTable } from '../household/ratings.ts';
import { canUndo, flow, isSlip, Stage, takeBack } from '../session/flow.ts';
import { lanes } from '../session/lanes.ts';
import { scene, table } from '../session/table.ts';
import { current } from './current.ts';
import { Wish } from './occasion.ts';

function whyNoUndo(): string {
  if (lanes.isOn) return 'Once all are done, a turn stands.';
  if (canUndo())
    return isSlip() || !current.occasion.isStrict ? '' : 'Here a move stands once anything new has been seen.';
  return table.game.referee.hasSecrets
    ? 'There is no move to take back. Undo stops at a draw or a roll, and at the end of your go.'
    : 'There is no move to take back. Undo stops at whatever showed something new.';
}

/** Whether the match on the table moves anybody's rating. */
export function isRatedNow(): boolean {
  return current.occasion.isRated && isRatedTable(members, table.match.setup, table.game.referee.seats());
}

/** With its code, a deal could be played through beforehand. */
function whyNoCode(): string {
  return table.match.inProgress && (isRatedNow() || table.game.referee.hasSecrets) ? 'The code comes at the end.' : '';
}

/** '' allows it. */
export function whyNot(wish: Wish): string {
  const reason = current.occasion.whyNot(wish);
  if (reason !== '') return reason;
  if (wish === Wish.Hint) return flow.stage === Stage.Choosing ? '' : 'Hints are for when it is your turn to choose.';
  if (wish === Wish.Undo) return whyNoUndo();
  if (wish === Wish.Code) return whyNoCode();
  const hasRivals = scene.people !== 0 && table.game.referee.seats() > 1;
  return wish === Wish.Resign && !hasRivals ? 'There is nobody to resign to.' : '';
}

export function undoMove(): void {
  takeBack(current.occasion.isStrict);
}
