// Random games of Horror Vacui on the game's own rules. This is in the subset, and runs under Node and as C.
// Each function returns the sum of Water's leads, so that the work is needed and the versions can be compared.
import { Card, RULES, sacrificeTargets, state, Verb } from '../src/core/games/horror-vacui/rules.ts';
import { countBits, lowestBit } from '../src/core/machine/numbers.ts';
import { below, type Random } from '../src/core/machine/random.ts';
import { actionOf } from '../src/core/search/notation.ts';
import { MAX_OPTIONS, NOBODY, randomAction } from '../src/core/search/rules.ts';

const random: Random = { counter: 0 };
const choices = new Int32Array(MAX_OPTIONS);
const DRAWS = Int8Array.from({ length: 32 }, (_, i) => (i < 30 ? Math.floor(i / 10) : Card.IceAge + i - 30));

function nthBit(bits: number, n: number): number {
  let left = bits;
  for (let i = 0; i < n; i++) left &= left - 1;
  return lowestBit(left);
}

/** Picks each move straight from the sets of cells, as by-hand.c does. */
export function playouts(games: number): number {
  let total = 0;
  random.counter = 0;
  for (let game = 0; game < games; game++) {
    RULES.start(choices);
    while (state.empty !== 0) {
      const card = DRAWS[below(random, 32)];
      RULES.apply(actionOf(Verb.Draw, card, 0, 0));
      if (card >= Card.IceAge) continue;
      const targets = sacrificeTargets();
      const places = countBits(state.empty);
      const pick = below(random, places + countBits(targets));
      if (pick < places) RULES.apply(actionOf(Verb.Place, nthBit(state.empty, pick), 0, 0));
      else RULES.apply(actionOf(Verb.Sacrifice, nthBit(targets, pick - places), 0, 0));
    }
    total += RULES.score(0) - RULES.score(1);
  }
  return total;
}

/** The same games by the loop that serves all six, which lists every legal action and then picks one. */
export function listedPlayouts(games: number): number {
  let total = 0;
  random.counter = 0;
  for (let game = 0; game < games; game++) {
    RULES.start(choices);
    while (RULES.toAct() !== NOBODY) RULES.apply(randomAction(RULES, random));
    total += RULES.score(0) - RULES.score(1);
  }
  return total;
}
