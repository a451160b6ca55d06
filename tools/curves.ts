// Usage: curves.ts [GAME]  Fits the chances of each crowd to games between full masters, and writes assets/GAME/curves.txt.
import { KNOT_SCALE, readCurves } from '../src/core/search/curves.ts';
import { choicesFor } from '../src/platform/node/simulation.ts';
import { honestCurve } from '../training/fitting.ts';
import { crowdsOf, type Forecast, forecastsOf } from '../training/forecasts.ts';
import { match, offeredOf, variantsOf } from '../training/matches.ts';
import { writeTable } from '../training/tables.ts';
import { gamesMeant } from './games-meant.ts';

/** The benchmark of the chances has another, so that its games are fresh. */
const SEEDS = [2006, 1];
/** Of each game, so many positions at most. */
const SAMPLE = 100;

for (const game of gamesMeant(process.argv[2])) {
  const { SENSES }: { SENSES: { curves?: Int32Array } } = await import(
    `../src/core/games/${game.referee.id}/cpu/senses.ts`
  );
  if (!SENSES.curves) continue;
  SENSES.curves.set(readCurves(''));
  writeTable(game, 'curves.txt', 'Written by `make train`. docs/master.md describes this file.', (variant) => {
    // The menu offers the newest edition, and may offer other options with it.
    const options = variant === variantsOf(game).at(-1) ? offeredOf(game) : variant;
    const lines = crowdsOf(game, options).map(({ players, games }) => {
      const choices = choicesFor(game.referee, [options], players);
      const found: Forecast[][] = [];
      const after = (actions: number[]): void =>
        void found.push(
          forecastsOf(game, choices, actions).filter((_, i) => i % Math.ceil(actions.length / SAMPLE) === 0),
        );
      for (const seed of SEEDS) match(game, Array(players).fill('master'), { options: [options], games, seed, after });
      return `${players}: ${honestCurve(found.flat())
        .map((knot) => Math.round(knot * KNOT_SCALE))
        .join(' ')}`;
    });
    return lines.join('\n');
  });
}
