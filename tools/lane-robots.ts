// Plays the seats of a game in which people play at once, a press at a time, each by its own D-pad.
import { CPU as PARK_CPU } from '../src/core/games/shake-park/cpu/index.ts';
import { RULES as PARK } from '../src/core/games/shake-park/rules/index.ts';
import { VIEW as PARK_VIEW } from '../src/core/games/shake-park/view/index.ts';
import { CPU as STOUT_CPU } from '../src/core/games/six-sided-stout/cpu/index.ts';
import { RULES as STOUT } from '../src/core/games/six-sided-stout/rules/index.ts';
import { VIEW as STOUT_VIEW } from '../src/core/games/six-sided-stout/view/index.ts';
import { type Game, heldPosition } from '../src/core/kit/game.ts';
import type { Spot } from '../src/core/kit/spots.ts';
import type { View } from '../src/core/kit/view.ts';
import { Key } from '../src/core/machine/input.ts';
import { NONE } from '../src/core/machine/numbers.ts';
import { frozen } from '../src/core/machine/whole-values.ts';
import type { Rules } from '../src/core/rules/rules.ts';
import { newSearch } from '../src/core/search/search.ts';
import { type Cpu, Level } from '../src/core/search/task.ts';
import { hands } from '../src/core/shell/screens/play/lane-choosing.ts';
import { goes, pendingOf } from '../src/core/shell/session/lanes.ts';
import { route } from './robot.ts';

/** What a person sees of their own board. */
export interface LaneSight {
  readonly isDone: boolean;
  readonly isChoosing: boolean;
  readonly isGuarded: boolean;
  readonly cursor: number;
  readonly previous: number;
  readonly picks: readonly number[];
  readonly spots: readonly Spot[];
  readonly pending: readonly number[];
}

/** Under Node. */
export function laneSight(seat: number): LaneSight {
  const { isDone, scene } = goes[seat];
  const { actions, count } = pendingOf(goes[seat]);
  return {
    isDone,
    isChoosing: scene.choosing,
    isGuarded: hands[seat].guard > 0,
    cursor: scene.cursor,
    previous: hands[seat].previous,
    picks: [...scene.picks.subarray(0, scene.depth)],
    spots: scene.spots.all.slice(0, scene.spots.count).map((spot) => ({ ...spot })),
    pending: [...actions.subarray(0, count)],
  };
}

export interface Wish {
  readonly action: number;
  readonly path: readonly number[];
  readonly finish: number;
}

type Wisher = (seat: number, pending: readonly number[]) => Wish;

function wisher<State extends { turn: number }>(rules: Rules<State>, cpu: Cpu<State>, view: View<State>): Wisher {
  const search = newSearch(rules, cpu);
  return (seat, pending) => {
    const state = Object.assign(structuredClone(heldPosition(rules)), { turn: seat });
    for (const action of pending) rules.apply(state, action);
    search.begin(frozen<State>(state), Level.Easy, 7, seat, null);
    while (search.step() === NONE);
    const path = [0, 1, 2, 3]
      .map((step) => view.spotOf(frozen<State>(state), search.step(), step))
      .filter((spot) => spot !== NONE);
    return { action: search.step(), path, finish: view.finish?.(frozen<State>(state)) ?? NONE };
  };
}

const WISHERS: Readonly<Record<string, Wisher>> = {
  [PARK.id]: wisher(PARK, PARK_CPU, PARK_VIEW),
  [STOUT.id]: wisher(STOUT, STOUT_CPU, STOUT_VIEW),
};

/** The move that a seat means next. It goes by that seat's own board alone, so it is the same in turns and at once. */
export function wishOf({ referee }: Game, seat: number, pending: readonly number[] = []): Wish {
  return WISHERS[referee.id](seat, pending);
}

/** The next key on the way to what a seat wishes, or 0 to wait. */
export function nextKey(game: Game, seat: number, sight: LaneSight): number {
  const { isDone, isChoosing, isGuarded, cursor, previous, picks, spots, pending } = sight;
  if (isDone || !isChoosing) return 0;
  const { path, finish } = wishOf(game, seat, pending);
  if (picks.some((spot, step) => spot !== path[step])) return Key.B;
  const next = path[picks.length];
  if (cursor === next) return isGuarded ? 0 : Key.Two;
  const keys = route(spots, cursor, previous, next, true);
  if (picks.length === 0 && next === finish && keys?.length !== 1) return Key.B;
  if (!keys) throw new Error(`the D-pad cannot reach spot ${next} from ${cursor}`);
  return keys[0];
}
