// A game between good players, with one blunder put in.
import { MAX_SEATS } from '../../src/core/rules/rules.ts';
import { CERTAIN } from '../../src/core/search/judge.ts';
import { playOut } from '../../src/platform/node/simulation.ts';
import { legalIn } from '../../training/habits.ts';

const chances = new Int32Array(MAX_SEATS);

/** The blunder is the first chance, after a few decisions, to give up 20 points of a chance at a glance. There may be none. */
export function plantedGame(game, choices, seed, player) {
  const planted = { at: undefined, seat: 0 };
  let decisions = 0;
  const planter = (_, count, past) => {
    const [usual, seat] = [player(seed, count, past), game.referee.toAct()];
    if (planted.at !== undefined || decisions++ < 4 + (seed % 8)) return usual;
    game.consult(true);
    const worthOf = (action) => (game.reviewer.forecast(action, chances), chances[seat]);
    const [[worst, least]] = legalIn(game)
      .map((action) => [action, worthOf(action)])
      .sort((a, b) => a[1] - b[1]);
    if (worthOf(usual) - least < CERTAIN / 5) return usual;
    Object.assign(planted, { at: count, seat });
    return worst;
  };
  return { actions: playOut(game.referee, choices, Array(MAX_SEATS).fill(planter), seed), ...planted };
}
