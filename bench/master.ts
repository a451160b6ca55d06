// The master: its strength, its thinking time, the honesty of its chances, and the revised games with it at the table.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { HORROR_VACUI } from '../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import type { Game } from '../src/core/kit/game.ts';
import { countBits, hasBit, wrap } from '../src/core/machine/numbers.ts';
import { bestSeats } from '../src/core/rules/rules.ts';
import { Level } from '../src/core/search/task.ts';
import { choicesFor, type Player } from '../src/platform/node/simulation.ts';
import { duelsFor, forecastsOf } from '../training/forecasts.ts';
import { match, variantsOf } from '../training/matches.ts';
import { nativePlayer } from '../training/players.ts';
import { Calibration } from './calibration.ts';
import { type Gallery, PARK_PLANS, STORM_PLANS, STOUT_PLANS, SWORD_PLANS, WAR_OPENINGS, WAR_PLANS } from './gallery.ts';
import { percent } from './study.ts';
import { atLeast, atMost, heading, row } from './table.ts';
import { TimedMaster } from './thinking.ts';

interface Trial {
  readonly game: Game;
  /** Its share against hard, and the sets of options in which that is asked. */
  readonly target: number;
  readonly tables: readonly string[];
  readonly games: number;
  readonly plans: Gallery;
}

const EDITIONS = ['edition=classic', 'edition=revised'];
const [, REVISED] = EDITIONS;
const CROWD_GAMES = 400;
const PLAN_GAMES = 100;
const SELF_PLAY_GAMES = 600;

const TRIALS: readonly Trial[] = [
  { game: HORROR_VACUI, target: 55, tables: ['size=4', 'size=5'], games: 4000, plans: {} },
  { game: STORM_CLOUDS, target: 75, tables: EDITIONS, games: 400, plans: STORM_PLANS },
  { game: SHAKE_PARK, target: 62, tables: [REVISED], games: 400, plans: PARK_PLANS },
  { game: SIX_SIDED_STOUT, target: 62, tables: EDITIONS, games: 400, plans: STOUT_PLANS },
  { game: APOCALYPSE, target: 70, tables: EDITIONS, games: 400, plans: { ...WAR_OPENINGS, ...WAR_PLANS } },
  { game: SWORD_AND_PLANET, target: 80, tables: EDITIONS, games: 400, plans: SWORD_PLANS },
];

const nameOf = (options: string): string => options.replace('edition=', '');

/** The first player's share, with each tie divided among its winners. */
function sharedWins(game: Game, seats: (string | Player)[], options: string, games: number): number {
  let [won, played] = [0, 0];
  const after = (): void => {
    const winners = game.referee.winners();
    won += Number(hasBit(winners, wrap(-played++, seats.length))) / countBits(winners);
  };
  match(game, seats, { options: [options], games, after });
  return percent(won, games);
}

/** Storm Clouds has no dice, so hard CPUs repeat few openings. Here easy makes every seat's first move. */
function afterEasyOpening(master: Player, options: string): number {
  const [easy, hard] = [Level.Easy, Level.Hard].map((level) => nativePlayer(STORM_CLOUDS, level));
  const seats = [master, hard, hard, hard].map(
    (player): Player =>
      (seed, count, past) =>
        (count < 4 + Number(options === REVISED) ? easy : player)(seed, count, past),
  );
  return sharedWins(STORM_CLOUDS, seats, options, CROWD_GAMES);
}

function strength({ game, target, tables, games, plans }: Trial): void {
  const master = new TimedMaster(game);
  for (const options of tables) {
    row(
      `${nameOf(options)}: against hard, % of ${games}`,
      sharedWins(game, [master.play, 'hard'], options, games),
      atLeast(target),
    );
    if (game === HORROR_VACUI) continue;
    const share = sharedWins(game, [master.play, 'hard', 'hard', 'hard'], options, CROWD_GAMES);
    row(`${nameOf(options)}: among three hard, times its share`, share / 25, atLeast(1.5));
    if (game === STORM_CLOUDS)
      row(`${nameOf(options)}: the same, after easy's openings`, afterEasyOpening(master.play, options) / 25);
  }
  row(`longest ${master.span.name} on a Wii, s`, master.longest / 60, atMost(master.span.limit));
  for (const [name, plan] of Object.entries(plans))
    row(`“${name}” against master, %`, sharedWins(game, [plan, 'master'], REVISED, PLAN_GAMES), atMost(40));
}

function selfPlay(game: Game, options: string, players: number, games: number): void {
  const name = `${nameOf(options)}, ${players} masters`;
  const choices = choicesFor(game.referee, [options], players);
  const calibration = new Calibration();
  let [led, held] = [0, 0];
  const after = (actions: number[]): void => {
    const winners = game.referee.winners();
    calibration.add(forecastsOf(game, choices, actions));
    game.referee.start(choices);
    actions.slice(0, actions.length >> 1).forEach(game.referee.apply);
    const leaders = bestSeats(players, game.referee.score);
    if (countBits(leaders) === 1) [led, held] = [led + 1, held + Number(leaders === winners)];
  };
  const { seatWins, endings } = match(game, Array(players).fill('master'), { options: [options], games, after });
  const tenths = calibration.won().map((won) => (isNaN(won) ? '-' : Math.round(won)));
  row(`${name}: won in each tenth ${tenths.join(' ')}; widest gap`, calibration.widestGap(), atMost(7));
  if (options !== REVISED) return;
  const [[ending, most], other] = Object.entries(endings).sort(([, a], [, b]) => b - a);
  row(`${name}: best seat's wins ÷ fair share`, (Math.max(...seatWins) * players) / games, atMost(1.25));
  if (players === 2) row(`${name}: the leader at halfway wins, %`, percent(held, led), atMost(80));
  if (other) row(`${name}: the commonest ending (${ending}), %`, percent(most, games));
}

function honesty({ game }: Trial): void {
  for (const options of variantsOf(game)) {
    selfPlay(game, options, 2, duelsFor(options, SELF_PLAY_GAMES));
    if (game !== HORROR_VACUI) selfPlay(game, options, 4, CROWD_GAMES);
  }
}

/** At the table where the master has least in hand. */
export function thinkingTime(): void {
  const [{ game, games }] = TRIALS;
  heading(`${game.title}, 4×4: the master against hard`);
  for (const work of [0, 3500, 14000]) {
    const master = new TimedMaster(game, work);
    const share = sharedWins(game, [master.play, 'hard'], 'size=4', games);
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
