// Plain players that the hard CPU is measured against. They share no search code with it.
import { RULES, state } from '../src/core/games/horror-vacui/rules.ts';
import { gainOf, isMalt, SHORE, Stuff } from '../src/core/games/six-sided-stout/beer.ts';
import {
  brewers,
  Errand,
  errandOf,
  Help,
  RULES as STOUT,
  state as brewery,
  TURNS,
  Verb,
} from '../src/core/games/six-sided-stout/rules.ts';
import { below, reseed } from '../src/core/machine/random.ts';
import { firstOf, secondOf, verbOf } from '../src/core/search/notation.ts';
import { CHANCE, MAX_ACTIONS, NOBODY } from '../src/core/search/rules.ts';
import type { Player } from '../src/platform/node/simulation.ts';

const positions = Array.from({ length: 16 }, () => new Int32Array(16));
const lists = Array.from({ length: 16 }, () => new Int32Array(32));

function valuesOf(seat: number, plies: number, height: number, visit: (action: number, value: number) => void): void {
  const count = RULES.list(lists[height], 0);
  const turn = state.turn;
  RULES.save(positions[height], 0);
  for (let i = 0; i < count; i++) {
    RULES.apply(lists[height][i]);
    const value = expectimax(seat, state.turn === turn ? plies : plies - 1, height + 1);
    RULES.load(positions[height], 0);
    visit(lists[height][i], value);
  }
}

function expectimax(seat: number, plies: number, height: number): number {
  const actor = RULES.toAct();
  if (plies === 0 || actor === NOBODY) return RULES.score(seat) - RULES.score(seat ^ 1);
  let result = actor === CHANCE ? 0 : actor === seat ? -Infinity : Infinity;
  valuesOf(seat, plies, height, (action, value) => {
    if (actor === CHANCE) result += (value * RULES.weight(action)) / 32;
    else result = actor === seat ? Math.max(result, value) : Math.min(result, value);
  });
  return result;
}

/** Maximises the expected lead in Normal cards after `plies` turns, choosing evenly among equals. One ply is greedy. */
export function countingPlayer(plies: number): Player {
  const random = { counter: 0 };
  return (seed, count) => {
    const scored: [number, number][] = [];
    valuesOf(RULES.toAct(), plies, 0, (action, value) => scored.push([action, value]));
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
  const { grid } = brewers[brewery.turn];
  const worth = (action: number): number => {
    if (verbOf(action) === Verb.End) return 0;
    if (verbOf(action) !== Verb.Put)
      return (
        (errandOf(action) === CHOCOLATE_PLAN[brewery.round] ? 10 : 0) +
        (secondOf(action) === Help.Expert ? 2 : secondOf(action) / 2)
      );
    const stuff: Stuff = firstOf(action);
    const early = isMalt(stuff) && brewery.round < TURNS - 1;
    return early
      ? -1
      : 1 + gainOf(grid, stuff, secondOf(action)) + (stuff === Stuff.Yeast ? SHORE[secondOf(action)] : 0);
  };
  return offered
    .subarray(0, STOUT.list(offered, 0))
    .reduce((best, action) => (worth(action) > worth(best) ? action : best));
};
