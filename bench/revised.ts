// Whether each revised game is fair, ends well, and has no dull plan that wins.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { RULES as WAR } from '../src/core/games/apocalypse/rules/index.ts';
import { SHAKE_PARK } from '../src/core/games/shake-park/index.ts';
import { RULES as PARK } from '../src/core/games/shake-park/rules/index.ts';
import { Act as Park } from '../src/core/games/shake-park/rules/verbs.ts';
import { SIX_SIDED_STOUT } from '../src/core/games/six-sided-stout/index.ts';
import { GOOD_NAMES } from '../src/core/games/six-sided-stout/rules/verbs.ts';
import { STORM_CLOUDS } from '../src/core/games/storm-clouds/index.ts';
import { makeMove, RULES as STORM } from '../src/core/games/storm-clouds/rules/index.ts';
import { SWORD_AND_PLANET } from '../src/core/games/sword-and-planet/index.ts';
import { RULES as SWORD } from '../src/core/games/sword-and-planet/rules/index.ts';
import { decide, type Game, heldPosition } from '../src/core/kit/game.ts';
import { countBits } from '../src/core/machine/numbers.ts';
import { range } from '../src/core/machine/sections.ts';
import { CHANCE, NOBODY } from '../src/core/rules/rules.ts';
import { Level } from '../src/core/search/task.ts';
import { choicesFor, type Player } from '../src/platform/node/simulation.ts';
import { GAMES_A_MATCH, match, share } from '../training/matches.ts';
import {
  brewer,
  type Gallery,
  PARK_PLANS,
  STORM_PLANS,
  STOUT_PLANS,
  SWORD_PLANS,
  WAR_OPENINGS,
  WAR_PLANS,
} from './gallery.ts';
import { percent, study, type Study, type Watcher } from './study.ts';
import { atLeast, atMost, heading, median, row, within } from './table.ts';

const REVISED = ['edition=revised'];
const LADDER = [
  ['hard', 'normal'],
  ['normal', 'easy'],
];

const versus = (game: Game, seats: (string | Player)[], games?: number): number =>
  share(match(game, seats, { options: REVISED, games }));

function ladder(game: Game): void {
  for (const pair of LADDER) row(`${pair.join(' against ')}, %`, versus(game, pair), atLeast(60));
}

function gallery(game: Game, plans: Gallery, games?: number): void {
  for (const [name, plan] of Object.entries(plans))
    row(`“${name}” against hard, %`, versus(game, [plan, 'hard'], games), atMost(45));
}

/** Plays equals against each other, and gives the rows that every game has. */
function table(game: Game, players: number, level: string, watch?: (winners: number) => Watcher): Study {
  const found = study(game, Array(players).fill(level), { watch });
  row(`${players} ${level}: best seat's wins ÷ fair share`, found.bestSeat, atMost(1.25));
  if (players === 2) row(`2 ${level}: the leader at halfway wins, %`, found.halfwayLeaderWins, atMost(80));
  return found;
}

export function revisedStormClouds(): void {
  const storm = heldPosition(STORM);
  heading('Storm Clouds, revised');
  for (const players of [2, 3, 4, 5, 6]) {
    const level = players === 2 ? 'hard' : 'normal';
    let captures = 0;
    const { games, ties, meanActions, endings } = table(STORM_CLOUDS, players, level, () => {
      let seen = false;
      return (action) => {
        if (seen || storm.turn < 0) return;
        const after = structuredClone(storm);
        makeMove(after, action);
        seen = after.stones.some((stones, seat) => seat !== storm.turn && stones < storm.stones[seat]);
        captures += Number(seen);
      };
    });
    row(
      `${players} ${level}: ended by the designer's rules, %`,
      100 - percent(endings.settled ?? 0, games),
      atLeast(90),
    );
    row(`${players} ${level}: a rival's group is captured, %`, percent(captures, games), atLeast(70));
    row(`${players} ${level}: tied, %`, percent(ties, games), atMost(15));
    if (players === 2) row('2 hard: mean turns', meanActions, within(20, 45));
  }
  ladder(STORM_CLOUDS);
  gallery(STORM_CLOUDS, STORM_PLANS, 100);
}

/** The share of games in which the same chits, with other shakes, lead hard to build another park. */
function swayedByShakes(games: number): number {
  const { referee } = SHAKE_PARK;
  const park = heldPosition(PARK);
  const choices = choicesFor(referee, REVISED, 1);
  const parkOf = (deal: number, shakes: number): string => {
    referee.start(choices);
    referee.apply(referee.randomAction({ counter: deal }));
    for (const dice = { counter: shakes }; referee.toAct() !== NOBODY;)
      referee.apply(referee.toAct() === CHANCE ? referee.randomAction(dice) : decide(SHAKE_PARK, Level.Hard, 1, 0));
    return park.parks[0].sites.join();
  };
  return percent(
    range(games).filter((game) => parkOf(game, game * 1000) !== parkOf(game, game * 1000 + 500)).length,
    games,
  );
}

export function revisedShakePark(): void {
  const park = heldPosition(PARK);
  let buying = 0;
  heading('Shake Park, revised');
  const hard = study(SHAKE_PARK, ['hard'], {
    watch() {
      const rounds = new Set<number>();
      return (action) => {
        if (SHAKE_PARK.referee.toAct() < 0 || Park.end.is(action) || rounds.has(park.round)) return;
        rounds.add(park.round);
        buying++;
      };
    },
  });
  row('alone: hard, mean score', hard.meanScores[0]);
  row('alone: turns on which hard buys', buying / hard.games, atLeast(7));
  row('alone: other shakes make hard build another park, % of 50', swayedByShakes(50));
  const [waiting] = match(SHAKE_PARK, [PARK_PLANS['wait for the last turn']], {
    options: REVISED,
    games: 100,
  }).meanScores;
  row('alone: waiting for the last turn, % of hard', percent(waiting, hard.meanScores[0]), atMost(75));
  for (const players of [2, 3, 4]) {
    const { ties, games, meanScores } = table(SHAKE_PARK, players, 'hard');
    row(`${players} hard: tied, %`, percent(ties, games), atMost(10));
    row(`${players} hard: mean score`, meanScores.reduce((sum, mean) => sum + mean) / players);
  }
  ladder(SHAKE_PARK);
  gallery(SHAKE_PARK, PARK_PLANS, 100);
}

/** Brewers do not affect each other and share the dice, so scores made alone from one seed are a game between them. */
export function revisedStout(): void {
  const scoresOf = (player: string | Player): number[] => {
    const scores: number[] = [];
    match(SIX_SIDED_STOUT, [player], { options: REVISED, after: () => scores.push(SIX_SIDED_STOUT.referee.score(0)) });
    return scores;
  };
  const mean = (scores: number[]): number => scores.reduce((sum, score) => sum + score) / scores.length;
  const takes = (ours: number[], theirs: number[]): number =>
    mean(ours.map((score, i) => 50 + 50 * Math.sign(score - theirs[i])));
  const levels = Object.fromEntries(['easy', 'normal', 'hard'].map((level) => [level, scoresOf(level)]));
  heading('Six Sided Stout, revised');
  row('hard, mean score', mean(levels.hard));
  for (const [upper, lower] of LADDER)
    row(`${upper} against ${lower}, %`, takes(levels[upper], levels[lower]), atLeast(60));
  for (const [name, plan] of Object.entries(STOUT_PLANS)) {
    const scores = scoresOf(plan);
    row(`“${name}”, % of hard's score`, percent(mean(scores), mean(levels.hard)), atMost(85));
    row(`“${name}” against hard, %`, takes(scores, levels.hard), atMost(45));
  }
  const led = GOOD_NAMES.map((_, lead) => scoresOf(brewer(lead)));
  for (const [lead, good] of GOOD_NAMES.entries()) {
    const isBest = (score: number, i: number): boolean => led.every((other, j) => j === lead || score > other[i]);
    row(
      `the recipe led by ${good} is best, % of deals`,
      percent(led[lead].filter(isBest).length, led[lead].length),
      atLeast(20),
    );
  }
  for (const players of [2, 3, 4]) table(SIX_SIDED_STOUT, players, 'normal');
}

export function revisedApocalypse(): void {
  const war = heldPosition(WAR);
  heading('Apocalypse, revised');
  for (const players of [2, 3, 4, 5]) {
    let [firstBlood, outEarly] = [0, 0];
    const { games, endings } = table(APOCALYPSE, players, 'hard', (winners) => {
      let [bled, out] = [false, false];
      return (_, through) => {
        const scorer = war.points.findIndex((points) => points > 0);
        if (!bled && scorer >= 0) [bled, firstBlood] = [true, firstBlood + Number(winners === 1 << scorer)];
        if (!out && through <= 0.5 && countBits(war.standing) < players) [out, outEarly] = [true, outEarly + 1];
      };
    });
    row(`${players} hard: first blood wins, %`, percent(firstBlood, games), atMost(70));
    row(`${players} hard: someone is out by halfway, %`, percent(outEarly, games), atMost(10));
    row(`${players} hard: ended by the round limit, %`, percent(endings.limit ?? 0, games));
  }
  for (const [name, opening] of Object.entries(WAR_OPENINGS)) {
    const won = [0, 0];
    let played = 0;
    const after = (): void => {
      const seat = played++ % 2;
      won[seat] += Number(APOCALYPSE.referee.winners() === 1 << seat);
    };
    match(APOCALYPSE, [opening, 'hard'], { options: REVISED, games: GAMES_A_MATCH * 2, after });
    for (const [seat, place] of ['first', 'second'].entries())
      row(`hard opening “${name}” from the ${place} seat, %`, percent(won[seat], GAMES_A_MATCH), atMost(60));
    row(`“${name}” against hard, %`, percent(won[0] + won[1], played), atMost(45));
  }
  ladder(APOCALYPSE);
  gallery(APOCALYPSE, WAR_PLANS);
}

export function revisedSwordAndPlanet(): void {
  const ishmar = heldPosition(SWORD);
  heading('Sword and Planet, revised');
  for (const players of [2, 3, 4, 5, 6]) {
    const turns: number[] = [];
    const { games, endings } = table(SWORD_AND_PLANET, players, 'hard', () => {
      turns.push(ishmar.round + 1);
      return () => {};
    });
    const [[name, most]] = Object.entries(endings).sort(([, a], [, b]) => b - a);
    row(`${players} hard: the commonest ending (${name}), %`, percent(most, games), atMost(60));
    row(`${players} hard: median turns`, median(turns));
  }
  ladder(SWORD_AND_PLANET);
  gallery(SWORD_AND_PLANET, SWORD_PLANS);
}
