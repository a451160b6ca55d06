// A game's rules together with one position. Through this the shell, records and saves play a game without knowing its type.
import type { Random } from '../machine/random.ts';
import { range } from '../machine/sections.ts';
import { frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from './actions.ts';
import { startGame } from './head-starts.ts';
import { isWellFormed } from './notation.ts';
import { NOBODY, randomAction, type Rulebook, type Rules, type Seat, weightOf } from './rules.ts';

/** How many positions a referee can keep to come back to. */
export const KEPT_POSITIONS = 9;
/** The last is for a moment's use. */
export const SPARE_SLOT = KEPT_POSITIONS - 1;

export interface Referee extends Rulebook {
  readonly hasSecrets: boolean;
  readonly start: (choices: Int32Array) => void;
  readonly seats: () => number;
  readonly toAct: () => Seat;
  readonly turn: () => Seat;
  readonly list: (actions: Int32Array, at: number) => number;
  readonly weight: (action: Action) => number;
  /** For any number at all, in any position. */
  readonly refusal: (action: Action) => string;
  readonly apply: (action: Action) => void;
  readonly score: (seat: Seat) => number;
  readonly tiebreak: (seat: Seat) => number;
  readonly winners: () => number;
  readonly reveals: (action: Action) => boolean;
  readonly randomAction: (random: Random) => Action;
  readonly hash: () => number;
  readonly keep: (slot: number) => void;
  readonly recall: (slot: number) => void;
}

/** The referee plays on `state`, which others may watch. */
export function newReferee<State extends object>(rules: Rules<State>, state: State): Referee {
  const { copy, hash } = wholeValues(rules.create());
  const blank = frozen(rules.create());
  const kept = range(KEPT_POSITIONS).map(() => rules.create());
  const now = frozen(state);
  return {
    id: rules.id,
    revision: rules.revision,
    options: rules.options,
    headStarts: rules.headStarts,
    forms: rules.forms,
    hasSecrets: rules.disguise !== null,
    start(choices) {
      copy(state, blank);
      startGame(rules, state, choices);
    },
    seats: () => rules.seats(now),
    toAct: () => rules.toAct(now),
    turn: () => rules.turn(now),
    list: (actions, at) => rules.list(now, actions, at),
    weight: (action) => weightOf(rules, now, action),
    refusal(action) {
      if (rules.toAct(now) === NOBODY) return 'The game is over.';
      return isWellFormed(rules.forms, action) ? rules.refusal(now, action) : 'There is no such action.';
    },
    apply: (action) => rules.apply(state, action),
    score: (seat) => rules.score(now, seat),
    tiebreak: (seat) => rules.tiebreak?.(now, seat) ?? 0,
    winners: () => rules.winners(now),
    reveals: (action) => rules.reveals !== null && rules.reveals(action),
    randomAction: (random) => randomAction(rules, now, random),
    hash: () => hash(now),
    keep: (slot) => copy(kept[slot], now),
    recall: (slot) => copy(state, frozen(kept[slot])),
  };
}
