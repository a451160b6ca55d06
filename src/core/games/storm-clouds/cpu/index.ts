// The CPU's levels in Storm Clouds.
import { wholeValues } from '../../../machine/whole-values.ts';
import type { Action } from '../../../rules/actions.ts';
import { beam } from '../../../search/beam.ts';
import { CERTAIN, learnedJudge } from '../../../search/judge.ts';
import { lookahead } from '../../../search/lookahead.ts';
import { fateOf } from '../../../search/solver.ts';
import type { Cpu } from '../../../search/task.ts';
import { sizeOf } from '../rules/hex-sets.ts';
import { makeMove, RULES } from '../rules/index.ts';
import { type Position, type State, termsOf } from '../rules/state.ts';
import { isTurn } from '../rules/verbs.ts';
import { duelSearch } from './duel/search.ts';
import { SENSES, writeKey } from './senses.ts';
import { evaluate } from './worth.ts';

/** Where chance has little or no part, without this one line of play that beat the master once would always beat it. */
function whim(state: Position): number {
  if (sizeOf(state.gaps) > 1) return 0;
  return state.pools[state.turn] > 3 && state.quiet < state.players * 3 ? CERTAIN >> (state.players > 2 ? 6 : 4) : 0;
}

/** The last few moves each in a crowd, as the sky closes in. Before them, a longer look gains nothing. */
function isScramble(state: Position): boolean {
  return termsOf(state).spendsHexes && state.players > 2 && sizeOf(state.sky) < 16;
}

const LOOKAHEAD = lookahead<State>(duelSearch);
const BEAM = beam<State>({
  widths: [12, 8, 6, 4],
  crowdWidths: [10, 3, 2],
  habit: 300,
  wavering: (state) => (isScramble(state) ? 12000 : 0),
  whim,
  margin: 30000,
  guide: null,
});

const { copy } = wholeValues(RULES.create());
const trial = RULES.create();

/** A move that smothers the mover's own stones. */
function isFolly(state: Position, action: Action): boolean {
  if (!isTurn(action)) return false;
  copy(trial, state);
  makeMove(trial, action);
  return trial.stones[state.turn] < state.stones[state.turn];
}

export const CPU: Cpu<State> = {
  evaluate,
  slice: 520,
  plans: [
    { method: LOOKAHEAD, depth: 1, work: 200, noise: 50 },
    { method: LOOKAHEAD, depth: 2, work: 3000, noise: 14 },
    { method: LOOKAHEAD, depth: 6, work: 20000, noise: 0 },
    { method: BEAM, depth: 20, work: 8000, noise: 0, overtime: (state) => (isScramble(state) ? 22000 : 0) },
  ],
  isFolly,
  judge: learnedJudge(RULES, SENSES, 420),
  endgame: {
    isNear: (state) =>
      termsOf(state).spendsHexes && state.players === 2 && state.extraTurns === 0 && sizeOf(state.sky) <= 8,
    write: writeKey,
    isForScore: false,
    worthOf: (state, seat) => fateOf(RULES.winners(state), seat),
    work: 24000,
    slice: 1500,
  },
};
