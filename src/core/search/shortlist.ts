// A guide for the master, from a game's rules of thumb: the best-looking few of each kind of action.
import type { Frozen } from '../machine/whole-values.ts';
import { type Action, type Form, verbOf } from '../rules/actions.ts';
import type { Guide } from './beam.ts';
import { Level, type Rater } from './task.ts';

export interface Shortlisting<State> {
  /** By verb, how many are worth judging. */
  readonly most: Int8Array;
  /** Of the actions that give the same number, only one is. */
  readonly familyOf: (state: Frozen<State>, action: Action) => number;
  /** An action loses this much of a chance for each point that it is rated below the best, up to `doubt` points. */
  readonly trust: number;
  readonly doubt: number;
  /** An action that is rated this far below the best is left out. */
  readonly gap: (state: Frozen<State>) => number;
}

const picked = new Int8Array(64);

export function shortlisting<State>(
  rater: Rater<State>,
  { most, familyOf, trust, doubt, gap }: Shortlisting<State>,
): Guide<State> {
  /** `ratings` holds the bonuses when it is done. */
  function shortlist(
    state: Frozen<State>,
    actions: Int32Array,
    first: number,
    end: number,
    ratings: Int32Array,
  ): number {
    rater.survey(state, Level.Hard);
    for (let i = first; i < end; i++) ratings[i] = rater.rate(state, actions[i]);
    picked.fill(0);
    let kept = first;
    while (kept < end) {
      let best = kept;
      for (let i = kept + 1; i < end; i++) if (ratings[i] > ratings[best]) best = i;
      if (kept > first && ratings[best] <= ratings[first] - gap(state)) break;
      const action = actions[best];
      const rating = ratings[best];
      actions[best] = actions[kept];
      ratings[best] = ratings[kept];
      actions[kept] = action;
      ratings[kept] = rating;
      kept++;
      const verb = verbOf(action);
      const family = familyOf(state, action);
      const isFull = ++picked[verb] >= most[verb];
      for (let i = kept; i < end; i++) {
        if (verbOf(actions[i]) !== verb || (!isFull && familyOf(state, actions[i]) !== family)) continue;
        end--;
        actions[i] = actions[end];
        ratings[i] = ratings[end];
        i--;
      }
    }
    for (let i = kept - 1; i >= first; i--) ratings[i] = Math.max(ratings[i] - ratings[first], -doubt) * trust;
    return kept;
  }

  return shortlist;
}

/** For `most`. A verb that is not named has one. Build time only. */
export function mostOf(forms: readonly Form[], counts: Readonly<Record<string, number>>): Int8Array {
  return Int8Array.from(forms, ({ verb }) => counts[verb] ?? 1);
}
