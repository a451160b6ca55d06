// The CPU in Six Sided Stout. Easy and normal go by rules of thumb, and hard plays those out to the end.
import { hasBit } from '../../../machine/numbers.ts';
import type { Action } from '../../../rules/actions.ts';
import { beam } from '../../../search/beam.ts';
import { CERTAIN, learnedJudge } from '../../../search/judge.ts';
import { rating } from '../../../search/rating.ts';
import { rollouts } from '../../../search/rollouts.ts';
import type { Cpu, Rater } from '../../../search/task.ts';
import { hasRoom, RULES } from '../rules/index.ts';
import {
  contestOf,
  Errand,
  isTasting,
  OUTCOMES,
  type Position,
  type State,
  storedMalt,
  termsOf,
  TURNS,
} from '../rules/state.ts';
import { Act, errandOf } from '../rules/verbs.ts';
import { rateClassic, surveyClassic } from './classic.ts';
import { LAST_TURN } from './last-turn.ts';
import { rateRevised, surveyRevised } from './revised.ts';
import { SENSES } from './senses.ts';

const RATER: Rater<State> = {
  survey: (state) => (termsOf(state).hasDeal ? surveyRevised(state) : surveyClassic(state)),
  rate: (state, action) =>
    termsOf(state).hasDeal ? rateRevised(state, action, contestOf(state).favourite) : rateClassic(state, action),
  overhead: 20,
};
const RATING = rating(RATER);

/** With one deal and shared dice, two masters would otherwise brew the same beer. */
function whim(state: Position): number {
  return state.players > 1 && !termsOf(state).dealsEach && state.round < 3 ? CERTAIN >> 5 : 0;
}

const BEAM = beam<State>({ widths: [5, 1], whim, margin: 8000, guide: null });

/** Leaving malt in the store at the end, or all of it at a tasting, roasting next to nothing, or buying what there is no room for. */
function isFolly(state: Position, action: Action): boolean {
  const brewer = state.brewers[state.turn];
  if (Act.end.is(action)) {
    const isDue = state.round === TURNS - 1 || (isTasting(state) && !hasBit(brewer.brewed, Errand.Malt));
    return isDue && storedMalt(brewer) > 0;
  }
  if (Act.roast.is(action)) return brewer.stock[Act.roast.malt(action)] < 2;
  return Act.market.is(action) && !hasRoom(brewer, OUTCOMES[errandOf(action)].gives);
}

export const CPU: Cpu<State> = {
  evaluate: RULES.score,
  slice: 20000,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 420 },
    { method: RATING, depth: 0, work: 0, noise: 170 },
    { method: rollouts(RATER), depth: 400, work: 200000, noise: 400 },
    { method: BEAM, depth: 20, work: 2500, noise: 0 },
  ],
  isFolly,
  judge: learnedJudge(RULES, SENSES, 230),
  endgame: LAST_TURN,
};
