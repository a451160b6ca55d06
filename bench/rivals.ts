// Plain Horror Vacui players that the hard CPU is measured against. They share no search code with it.
import { RULES, state } from '../src/core/games/horror-vacui/rules.ts';
import { below, reseed } from '../src/core/machine/random.ts';
import { CHANCE, NOBODY } from '../src/core/search/rules.ts';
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
