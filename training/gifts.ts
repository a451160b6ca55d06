// Gifts of points, which no head start gives. The benchmarks ask for one as a step of head start from GIFT on. This is in the subset.
import type { State as War } from '../src/core/games/apocalypse/rules/state.ts';
import type { State as Ishmar } from '../src/core/games/sword-and-planet/rules/state.ts';
import type { Rules, Seat } from '../src/core/rules/rules.ts';

export const GIFT = 8;

export const GIFTS = {
  apocalypse(state: War, seat: Seat, points: number): void {
    state.points[seat] += points;
  },
  'sword-and-planet'(state: Ishmar, seat: Seat, glory: number): void {
    state.glory[seat] += glory;
  },
};

/** Build time only. */
export function withGifts<State>(rules: Rules<State>): Rules<State> {
  const give = (GIFTS as Record<string, unknown>)[rules.id] as Rules<State>['giveHeadStart'];
  if (give === undefined) return rules;
  return {
    ...rules,
    giveHeadStart: (state, seat, step) =>
      step < GIFT ? rules.giveHeadStart?.(state, seat, step) : give(state, seat, step - GIFT),
  };
}
