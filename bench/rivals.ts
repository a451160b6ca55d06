// Plain players that the hard CPU is measured against. They share no search code with it.
import { rivalOf, RULES, type State } from '../src/core/games/horror-vacui/rules.ts';
import { gainOf, isMalt, shoreOf, Stuff } from '../src/core/games/six-sided-stout/rules/beer.ts';
import { RULES as STOUT } from '../src/core/games/six-sided-stout/rules/index.ts';
import { Errand, Help, TURNS } from '../src/core/games/six-sided-stout/rules/state.ts';
import { Act, errandOf, helpOf } from '../src/core/games/six-sided-stout/rules/verbs.ts';
import { heldPosition } from '../src/core/kit/game.ts';
import { below, reseed } from '../src/core/machine/random.ts';
import { range } from '../src/core/machine/sections.ts';
import { CHANCE, MAX_ACTIONS, NOBODY, weightOf } from '../src/core/rules/rules.ts';
import type { Player } from '../src/platform/node/simulation.ts';

const lists = range(16).map(() => new Int32Array(32));

function valuesOf(state: State, seat: number, plies: number, height: number): [number, number][] {
  return Array.from(lists[height].subarray(0, RULES.list(state, lists[height], 0)), (action) => {
    const next = { ...state };
    RULES.apply(next, action);
    return [action, expectimax(next, seat, next.turn === state.turn ? plies : plies - 1, height + 1)];
  });
}

function expectimax(state: State, seat: number, plies: number, height: number): number {
  const actor = RULES.toAct(state);
  if (plies === 0 || actor === NOBODY) return RULES.score(state, seat) - RULES.score(state, rivalOf(seat));
  const values = valuesOf(state, seat, plies, height);
  if (actor === CHANCE)
    return values.reduce((sum, [action, value]) => sum + (value * weightOf(RULES, state, action)) / 32, 0);
  return (actor === seat ? Math.max : Math.min)(...values.map(([, value]) => value));
}

/** Maximises the expected lead in Normal cards after `plies` turns, choosing evenly among equals. One ply is greedy. */
export function countingPlayer(plies: number): Player {
  const random = { counter: 0 };
  return (seed, count) => {
    const state = heldPosition(RULES);
    const scored = valuesOf(state, state.turn, plies, 0);
    const most = Math.max(...scored.map(([, value]) => value));
    const best = scored.filter(([, value]) => value === most);
    reseed(random, seed + 1, count);
    return best[below(random, best.length)][0];
  };
}

const offered = new Int32Array(MAX_ACTIONS);
const { Malt, Hops, Yeast, RoastPale, RoastCaramel } = Errand;
/** Two lots of malt roasted to chocolate and a third as far as time allows, with one visit each for hops and yeast. */
const CHOCOLATE_PLAN = [Malt, RoastPale, RoastCaramel, Malt, RoastPale, RoastCaramel, Yeast, Malt, Hops, RoastPale];

/** In Six Sided Stout it keeps to that plan, calls every expert that it can, and puts each piece where it scores most. */
export const chocolatier: Player = () => {
  const brewery = heldPosition(STOUT);
  const { grid, contest } = brewery.brewers[brewery.turn];
  const worth = (action: number): number => {
    if (Act.end.is(action)) return 0;
    if (!Act.put.is(action))
      return (
        (errandOf(action) === CHOCOLATE_PLAN[brewery.round] ? 10 : 0) +
        (helpOf(action) === Help.Expert ? 2 : Number(helpOf(action) === Help.Wild))
      );
    const stuff: Stuff = Act.put.stuff(action);
    const early = isMalt(stuff) && brewery.round < TURNS - 1;
    return early
      ? -1
      : 1 +
          gainOf(contest, grid, stuff, Act.put.cell(action)) +
          (stuff === Stuff.Yeast ? shoreOf(contest, Act.put.cell(action)) : 0);
  };
  return offered
    .subarray(0, STOUT.list(brewery, offered, 0))
    .reduce((best, action) => (worth(action) > worth(best) ? action : best));
};
