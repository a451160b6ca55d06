// The master: its strength, its thinking time, and the honesty of its chances.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { HORROR_VACUI } from '../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { choicesFor } from '../src/platform/node/simulation.ts';
import { crowdsOf, duelsFor, forecastsOf } from '../training/forecasts.ts';
import { match, offeredOf, sharedWins, variantsOf } from '../training/matches.ts';
import { Calibration } from './calibration.ts';
import { atLeast, atMost, heading, row } from './table.ts';
import { TimedMaster } from './thinking.ts';

interface Trial {
  readonly game: Game;
  /** Its share against hard. */
  readonly target: number;
  readonly games: number;
}

const CROWD_GAMES = Number(process.env.GAMES ?? 400);
const SELF_PLAY_GAMES = Number(process.env.GAMES ?? 600);

const TRIALS: readonly Trial[] = [
  { game: HORROR_VACUI, target: 55, games: CROWD_GAMES * 10 },
  { game: STORM_CLOUDS, target: 75, games: CROWD_GAMES },
  { game: SHAKE_PARK, target: 62, games: CROWD_GAMES },
  { game: SIX_SIDED_STOUT, target: 62, games: CROWD_GAMES },
  { game: APOCALYPSE, target: 70, games: CROWD_GAMES },
  { game: SWORD_AND_PLANET, target: 80, games: CROWD_GAMES },
];

/** Those that RULES names, or else the ones that the menu offers. */
function tablesOf(game: Game): string[] {
  if (process.env.RULES) return [process.env.RULES];
  if (game === HORROR_VACUI) return variantsOf(game);
  // In the classic Shake Park the master plays as hard does.
  return game === SHAKE_PARK ? [offeredOf(game)] : ['edition=classic', offeredOf(game)];
}

function strength({ game, target, games }: Trial): void {
  const master = new TimedMaster(game);
  for (const table of tablesOf(game)) {
    const options = [table];
    row(
      `${table}: against hard, % of ${games}`,
      sharedWins(game, [master.play, 'hard'], { options, games }),
      atLeast(target),
    );
    if (game === HORROR_VACUI) continue;
    const share = sharedWins(game, [master.play, 'hard', 'hard', 'hard'], { options, games: CROWD_GAMES });
    row(`${table}: among three hard, times its share`, share / 25, atLeast(1.5));
  }
  row(`longest ${master.span.name} on a Wii, s`, master.longest / 60, atMost(master.span.limit));
}

/** No temper or curve was fitted to its games. */
const FRESH_SEED = 3;

function selfPlay(game: Game, options: string, players: number, games: number): void {
  const choices = choicesFor(game.referee, [options], players);
  const calibration = new Calibration();
  const after = (actions: number[]): void => calibration.add(forecastsOf(game, choices, actions));
  match(game, Array(players).fill('master'), { options: [options], games, seed: FRESH_SEED, after });
  const tenths = calibration.won().map((won) => (isNaN(won) ? '-' : Math.round(won)));
  row(
    `${options}, ${players} masters: won in each tenth ${tenths.join(' ')}; widest gap`,
    calibration.widestGap(),
    atMost(7),
  );
}

function honesty({ game }: Trial): void {
  for (const options of tablesOf(game)) {
    selfPlay(game, options, 2, duelsFor(options, SELF_PLAY_GAMES));
    for (const { players, games } of crowdsOf(game, options)) selfPlay(game, options, players, games);
  }
}

/** At the table where the master has least in hand. */
export function thinkingTime(): void {
  const [{ game, games }] = TRIALS;
  heading(`${game.title}, 4×4: the master against hard`);
  for (const work of [0, 3500, 14000]) {
    const master = new TimedMaster(game, work);
    const share = sharedWins(game, [master.play, 'hard'], { games });
    row(`with ${(master.longest / 60).toFixed(2)} s a move, % of ${games}`, share);
  }
}

export const MASTER_PARTS: Record<string, () => void> = Object.fromEntries(
  TRIALS.flatMap((trial) =>
    Object.entries({ master: strength, chances: honesty }).map(([name, measure]) => [
      `${name}-${trial.game.referee.id}`,
      () => {
        heading(trial.game.title);
        measure(trial);
      },
    ]),
  ),
);
