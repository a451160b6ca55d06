// The CPU in Six Sided Stout. Easy and normal go by rules of thumb, and hard plays those out to the end.
import { rating } from '../../../search/rating.ts';
import { rollouts } from '../../../search/rollouts.ts';
import type { Cpu, Rater } from '../../../search/task.ts';
import { RULES } from '../rules/index.ts';
import type { State } from '../rules/state.ts';
import { rateClassic, surveyClassic } from './classic.ts';
import { rateRevised, surveyRevised } from './revised.ts';

const RATER: Rater<State> = {
  survey: (state) => (state.revised ? surveyRevised(state) : surveyClassic(state)),
  rate: (state, action) =>
    state.revised ? rateRevised(state, action, state.contest.favourite) : rateClassic(state, action),
  overhead: 20,
};
const RATING = rating(RATER);

export const CPU: Cpu<State> = {
  evaluate: RULES.score,
  slice: 20000,
  plans: [
    { method: RATING, depth: 0, work: 0, noise: 420 },
    { method: RATING, depth: 0, work: 0, noise: 170 },
    { method: rollouts(RATER), depth: 400, work: 200000, noise: 400 },
  ],
};
