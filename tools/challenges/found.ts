// A challenge that has been found, and what the searches for them share.
import { reseed } from '../../src/core/machine/random.ts';
import { frozen, type WholeValues, wholeValues } from '../../src/core/machine/whole-values.ts';
import { CHANCE, MAX_ACTIONS, randomAction, type Rules } from '../../src/core/rules/rules.ts';
import type { Cpu } from '../../src/core/search/task.ts';

export interface Found {
  readonly story: string;
  readonly options: string;
  readonly seat: number;
  readonly target: number | 'win';
  readonly seed: number;
  readonly rivals: 'normal' | 'hard';
  readonly opening: readonly number[];
  readonly solution: readonly number[];
  /** The rest are for puzzles, and are as in `Challenge`. */
  readonly fails?: number;
  readonly isProvedBest?: boolean;
  readonly ahead?: readonly string[];
  readonly otherWins?: readonly (readonly number[])[];
}

/** A position, with the place that it has come to in the dice. */
export interface Point<State> {
  readonly state: State;
  readonly chances: number;
}

/** A game's rules with its dice fixed by a seed, as they are in play. */
export class Fixed<State extends object> {
  private readonly values: WholeValues<State>;
  private readonly offered = new Int32Array(MAX_ACTIONS);

  constructor(
    readonly rules: Rules<State>,
    readonly cpu: Cpu<State>,
    public seed = 0,
  ) {
    this.values = wholeValues(rules.create());
  }

  /** After these actions, which include chance's. */
  reach(choices: Int32Array, actions: readonly number[]): Point<State> {
    const state = this.rules.create();
    let chances = 0;
    this.rules.start(state, choices);
    for (const action of actions) {
      chances += Number(this.rules.toAct(frozen(state)) === CHANCE);
      this.rules.apply(state, action);
    }
    return { state, chances };
  }

  /** After an action and all the chance that follows it. `played` is given both. */
  after(point: Point<State>, action: number, played?: number[]): Point<State> {
    const [state, dice] = [this.rules.create(), { counter: 0 }];
    let { chances } = point;
    this.values.copy(state, frozen(point.state));
    for (let next = action; ; next = randomAction(this.rules, frozen(state), dice)) {
      played?.push(next);
      this.rules.apply(state, next);
      if (this.rules.toAct(frozen(state)) !== CHANCE) return { state, chances };
      reseed(dice, this.seed, chances++);
    }
  }

  toAct({ state }: Point<State>): number {
    return this.rules.toAct(frozen(state));
  }

  legal({ state }: Point<State>): number[] {
    return [...this.offered.subarray(0, this.rules.list(frozen(state), this.offered, 0))];
  }

  isSame(one: Point<State>, other: Point<State>): boolean {
    return one.chances === other.chances && this.values.equal(frozen(one.state), frozen(other.state));
  }

  key({ state, chances }: Point<State>): number {
    return this.values.hash(frozen(state)) * 1024 + chances;
  }
}

export function bestBy<Item>(items: readonly Item[], merit: (item: Item) => number): Item[] {
  const merits = items.map(merit);
  return items.filter((_, i) => merits[i] === Math.max(...merits));
}
