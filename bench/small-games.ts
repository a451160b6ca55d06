// The strength of the CPU, and the balance of the house rules, in the four small games.
import { HORROR_VACUI } from '../src/core/games/horror-vacui/index.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import { RULES as STORM } from '../src/core/games/storm-clouds/rules/index.ts';
import { Ending } from '../src/core/games/storm-clouds/rules/state.ts';
import { type Game, heldPosition } from '../src/core/kit/game.ts';
import { countBits } from '../src/core/machine/numbers.ts';
import { match, share } from '../training/matches.ts';
import { ladder, Tally } from './matches.ts';
import { chocolatier, countingPlayer } from './rivals.ts';
import { atLeast, atMost, heading, row } from './table.ts';

export function horrorVacui(): void {
  const versus = (rival: string | ReturnType<typeof countingPlayer>): number =>
    share(match(HORROR_VACUI, ['hard', rival], { games: 1000 }));
  heading('Horror Vacui, 1,000 games');
  row('hard against random, %', versus('random'), atLeast(95));
  row('hard against greedy, %', versus(countingPlayer(1)), atLeast(72));
  row('hard against three-ply expectimax, %', versus(countingPlayer(3)), atLeast(55));
  row('hard against normal, %', versus('normal'));
  row('normal against easy, %', share(match(HORROR_VACUI, ['normal', 'easy'], { games: 1000 })));
}

export function stormClouds(): void {
  const storm = heldPosition(STORM);
  const endings = new Tally(3);
  heading('Storm Clouds, 400 games of two');
  ladder(STORM_CLOUDS, 65);
  const after = (): void => {
    const tied = countBits(STORM_CLOUDS.referee.winners()) > 1;
    endings.add(storm.ending === Ending.LastStanding ? 0 : tied || storm.stones[0] === storm.stones[1] ? 2 : 1);
  };
  const { ties, games } = match(STORM_CLOUDS, ['hard', 'hard'], { after });
  row('hard against hard: one front left, %', endings.percent(0));
  row('hard against hard: settled by stones, %', endings.percent(1));
  row('hard against hard: settled by clear sky, %', endings.percent(2) - (100 * ties) / games);
  row('hard against hard: tied, %', (100 * ties) / games, atMost(20));
}

/** Each level's mean score, playing alone. */
function climb(game: Game, label: string, options: string[]): Record<string, number> {
  const means: Record<string, number> = {};
  let below = 0;
  for (const level of ['random', 'easy', 'normal', 'hard']) {
    [means[level]] = match(game, [level], { options }).meanScores;
    row(`${label}${level}, mean score`, means[level], below > 0 ? atLeast(Math.ceil(below * 11) / 10) : undefined);
    below = means[level];
  }
  return means;
}

export function shakePark(): void {
  heading('Shake Park, 400 games');
  const [plain, tight] = ['plain', 'tight'].map((variant) => climb(SHAKE_PARK, `${variant}: `, [`variant=${variant}`]));
  row('hard, tight ÷ plain', tight.hard / plain.hard, atMost(0.75));
  row('plain: hard ÷ the greedy builder (easy)', plain.hard / plain.easy);
  row(
    'tight: hard ÷ the greedy builder (easy)',
    tight.hard / tight.easy,
    atLeast(Math.ceil((100 * plain.hard) / plain.easy) / 100),
  );
}

export function sixSidedStout(): void {
  heading('Six Sided Stout, 400 games');
  const { hard } = climb(SIX_SIDED_STOUT, '', []);
  const [chocolate] = match(SIX_SIDED_STOUT, [chocolatier]).meanScores;
  row('the chocolate-only plan, mean score', chocolate);
  row('the chocolate-only plan ÷ hard', chocolate / hard, atMost(0.9));
}
