// Finds a choice before the fault. Dice and CPUs would only do the same again.
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { MAX_ACTIONS } from '../../rules/rules.ts';
import { PERSON } from '../household/setup.ts';
import { type Match, playerAt } from '../session/match.ts';

/** Only so many of the latest actions have their alternatives counted, which is slow. */
const WEIGHED = 1000;

const legal = new Int32Array(MAX_ACTIONS);

/** The place of the last of the first `count` actions that a person chose among others, or NONE. */
export function lastChoice(referee: Referee, match: Match, count: number): number {
  let last = NONE;
  referee.start(match.setup.choices);
  for (let i = 0; i < count; i++) {
    const actor = referee.toAct();
    if (actor >= 0 && playerAt(match, actor) === PERSON && (i < count - WEIGHED || referee.list(legal, 0) > 1))
      last = i;
    // The very last may be the one that faults.
    if (i < count - 1) referee.apply(match.actions[i]);
  }
  return last;
}
