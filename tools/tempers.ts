// Usage: tempers.ts [GAME]  Fits the coach's chances to games between full masters, and writes assets/GAME/tempers.txt.
import type { Game } from '../src/core/kit/game.ts';
import { readCurves } from '../src/core/search/curves.ts';
import { KEEN } from '../src/core/search/network.ts';
import { choicesFor } from '../src/platform/node/simulation.ts';
import { likeliestTemper } from '../training/fitting.ts';
import { duelsFor, type Forecast, forecastsOf } from '../training/forecasts.ts';
import { match } from '../training/matches.ts';
import { writeTable } from '../training/tables.ts';
import { gamesMeant } from './games-meant.ts';

/** Not the benchmarks' seed, so that their games are fresh. */
const SEED = 2006;
const DUELS = 200;
const CROWD_GAMES = 50;

/** A number of players that is given twice has twice the games. */
function temperOf(game: Game, variant: string, tables: readonly number[], gamesEach: number): number {
  const forecasts = [...new Set(tables)].flatMap((players) => {
    const choices = choicesFor(game.referee, [variant], players);
    const found: Forecast[][] = [];
    match(game, Array(players).fill('master'), {
      options: [variant],
      games: gamesEach * tables.filter((count) => count === players).length,
      seed: SEED,
      after: (actions) => found.push(forecastsOf(game, choices, actions)),
    });
    return found.flat();
  });
  return Math.round(likeliestTemper(forecasts) * KEEN);
}

for (const game of gamesMeant(process.argv[2])) {
  const { id, options } = game.referee;
  const { SENSES }: { SENSES: { tempers: Int32Array; curves?: Int32Array } } = await import(
    `../src/core/games/${id}/cpu/senses.ts`
  );
  SENSES.tempers.fill(KEEN);
  SENSES.curves?.set(readCurves(''));
  const most = Number(options.find(({ key }) => key === 'players')?.choices.at(-1)?.value ?? 2);
  writeTable(game, 'tempers.txt', 'Written by `make train`. docs/master.md describes this file.', (variant) => {
    const tempers = [temperOf(game, variant, [2], duelsFor(variant, DUELS))];
    if (most > 2) tempers.push(temperOf(game, variant, [3, 4, most], CROWD_GAMES));
    return tempers.join(' ');
  });
}
