// What a game tells the coach: its names for moves, the facts that reasons are made of, and its lessons.
import type { Line } from '../machine/line.ts';
import { frozen, type Frozen, wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { NOBODY, type Rules, type Seat } from '../rules/rules.ts';

/** Something that can be counted in a position, for the seat that had the choice. */
export interface Measure<State> {
  /** A clause. # is the count, $ the count that it is set against, and @ the subject. What is in brackets is for a plural. */
  readonly says: string;
  /** Roughly what one more is worth. It picks which facts are told, and has no part in the judgement. */
  readonly weight: number;
  /** It is what a player looks at first, so a reason with room to spare says where both moves leave it alike. */
  readonly isHeadline?: boolean;
  /** It is counted once for each of these. */
  readonly subjects: readonly string[];
  /** From 0, or NONE where it does not apply. `root` is the position in which the choice was made. */
  readonly of: (state: Frozen<State>, seat: Seat, subject: number, root: Frozen<State>) => number;
}

/** For a measure that is counted once. */
export const ONCE: readonly string[] = [''];
/** The weight of a measure of what a move destroys of the mover's own. That is told whatever the other move would do. */
export const TOLL = 0;

/** A way of playing that a lesson teaches. */
export interface Habit<State> {
  readonly name: string;
  readonly advice: string;
  /** To keep the habit is to take an action that has the most of this. */
  readonly merit: (state: Frozen<State>, after: Frozen<State>, action: Action) => number;
}

export interface Teaching<State> {
  /** A few words that can follow "Better than". */
  readonly sayMove: (text: Line, state: Frozen<State>, action: Action) => void;
  readonly measures: readonly Measure<State>[];
  /** Whether the seat is in the middle of something, so that the facts are to be counted after its next action. */
  readonly goesOn?: (state: Frozen<State>, root: Frozen<State>) => boolean;
  /** The position to count in, where the rules have gone on from the choice to what follows it. */
  readonly settle?: (state: Frozen<State>, root: Frozen<State>) => Frozen<State>;
  /** Whether an action is to do nothing more. A hint that is obvious is set against that. */
  readonly isIdle?: (action: Action) => boolean;
  readonly habits?: readonly Habit<State>[];
}

/** A measure, for one subject. */
export interface Fact {
  readonly says: string;
  readonly weight: number;
  readonly isHeadline: boolean;
  readonly subject: string;
}

export const MOST_FACTS = 320;

/** The same, about the position that a reviewer holds, whose type is hidden. */
export interface Witness {
  readonly facts: readonly Fact[];
  /** Takes the position as the one in which the choice is made. */
  readonly begin: () => void;
  /** Writes a count for each fact. */
  readonly count: (counts: Int32Array) => void;
  readonly goesOn: () => boolean;
  readonly isIdle: (action: Action) => boolean;
  readonly sayMove: (text: Line, action: Action) => void;
  readonly merit: (habit: number, action: Action) => number;
  /** Whether the game is over, and won by that seat alone. */
  readonly isWon: () => boolean;
}

/** Build time only. */
export function newWitness<State extends object>(
  rules: Rules<State>,
  teaching: Teaching<State>,
  position: Frozen<State>,
): Witness {
  const { measures } = teaching;
  const habits = teaching.habits ?? [];
  const { copy } = wholeValues(rules.create());
  const [root, after] = [rules.create(), rules.create()];
  const facts = measures.flatMap(({ says, weight, isHeadline = false, subjects }) =>
    subjects.map((subject): Fact => ({ says, weight, isHeadline, subject })),
  );
  if (facts.length > MOST_FACTS) throw new Error(`${rules.id} has more than ${MOST_FACTS} facts to count`);
  return {
    facts,
    begin: () => copy(root, position),
    count(counts) {
      const seat = rules.toAct(frozen(root));
      const state = teaching.settle?.(position, frozen(root)) ?? position;
      let at = 0;
      for (const { of, subjects } of measures)
        for (const subject of subjects.keys()) counts[at++] = of(state, seat, subject, frozen(root));
    },
    goesOn: () =>
      rules.toAct(position) === rules.toAct(frozen(root)) && (teaching.goesOn?.(position, frozen(root)) ?? false),
    isIdle: (action) => teaching.isIdle?.(action) ?? false,
    sayMove: (text, action) => teaching.sayMove(text, position, action),
    merit(habit, action) {
      copy(after, position);
      rules.apply(after, action);
      return habits[habit].merit(position, frozen(after), action);
    },
    isWon: () => rules.toAct(position) === NOBODY && rules.winners(position) === 1 << rules.toAct(frozen(root)),
  };
}
