// Takes a match that has faulted back to a choice before the fault. Dice and CPUs would only do the same again.
import { NONE } from '../../machine/numbers.ts';
import type { Referee } from '../../rules/referee.ts';
import { MAX_ACTIONS } from '../../rules/rules.ts';
import { clearMatch, type Match, PERSON, shorten } from '../table/match.ts';

/** Only so many of the latest actions have their alternatives counted, which is slow. */
const WEIGHED = 1000;

const legal = new Int32Array(MAX_ACTIONS);

/** The place of the last of the first `count` actions that a person chose among others, or NONE. */
function lastChoice(referee: Referee, match: Match, count: number): number {
  let last = NONE;
  referee.start(match.setup.choices);
  for (let i = 0; i < count; i++) {
    const actor = referee.toAct();
    if (actor >= 0 && match.setup.players[actor] === PERSON && (i < count - WEIGHED || referee.list(legal, 0) > 1))
      last = i;
    // The very last may be the one that faults.
    if (i < count - 1) referee.apply(match.actions[i]);
  }
  return last;
}

/** The fault came within `count` actions. A match in which nobody has chosen since `least` holds no play, and is cleared. */
export function retreat(referee: Referee, match: Match, least: number, count: number): void {
  // If the search faults too, at least the last action has gone.
  shorten(match, Math.max(count - 1, least));
  match.hasFaulted = true;
  const choice = lastChoice(referee, match, count);
  if (choice < least) clearMatch(match);
  else shorten(match, choice);
}
