// Judges a person's move before it is made: for the tutor, and in a drill.
import { askAbout, beginAdvice, continueAdvice, isWeighed, ponder } from '../../kit/advice.ts';
import { newLine, type Line } from '../../machine/line.ts';
import { hasBit, NONE } from '../../machine/numbers.ts';
import type { Action } from '../../rules/actions.ts';
import { Level } from '../../search/task.ts';
import { verdict } from '../../search/verdict.ts';
import { choosing } from './choosing.ts';
import { scene, table } from './table.ts';

/** How a drill was left. */
export enum Effort {
  Found,
  Shown,
  Left,
}

/** One decision of a match that is not in play, in which a person is to find a good move. */
interface Drill {
  /** The number of actions before it, or NONE while there is no drill. */
  at: number;
  readonly task: Line;
  /** The move to better, if the player is told of it; otherwise NONE. */
  crossed: Action;
  /** The tries that have failed, and the one that did not. */
  misses: number;
  found: Action;
  end: (effort: Effort) => void;
}

export const drill: Drill = { at: NONE, task: newLine(96), crossed: NONE, misses: 0, found: NONE, end(_effort) {} };

export function isDrilling(): boolean {
  return drill.at === scene.count && table.isReplaying;
}

export function isTutored(): boolean {
  const seat = table.game.referee.toAct();
  return seat >= 0 && !table.isReplaying && hasBit(table.match.setup.tutored, seat);
}

function beginPondering(): void {
  table.game.consult(!table.isReplaying);
  beginAdvice(table.game, Level.Master, NONE, 0);
  choosing.isPondered = true;
}

/** One frame's thought about the choice in hand, so that a move is judged the sooner. */
export function ponderChoice(): void {
  if (choosing.isPondered) ponder(table.game);
  else beginPondering();
}

export function beginVetting(action: Action): void {
  if (!choosing.isPondered) beginPondering();
  askAbout(action);
  [choosing.vetted, choosing.isPondered] = [action, false];
}

/** A drill takes only what is as good as the hint. The tutor lets all pass but a clear mistake. */
export function isFaulted(): boolean {
  return isDrilling() ? verdict.cost > 0 : verdict.isClear;
}

/** One frame's work. Says whether the move has passed, or else what is wrong with it is known. */
export function continueVetting(): boolean {
  return continueAdvice(table.game) || (isWeighed() && !isFaulted());
}
