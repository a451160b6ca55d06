// Usage: lessons.ts [GAME]  Measures what each habit is worth, finds positions to drill it in, and writes assets/GAME/lessons.txt.
import { writeFileSync } from 'node:fs';
import { decide, type Game } from '../src/core/kit/game.ts';
import { scramble } from '../src/core/machine/random.ts';
import { actionText } from '../src/core/rules/reading.ts';
import { Level } from '../src/core/search/task.ts';
import { beginVerdict, beginWeighing, continueVerdict, verdict } from '../src/core/search/verdict.ts';
import { choicesFor, type Player, playOut } from '../src/platform/node/simulation.ts';
import { bestOf, legalIn } from '../training/habits.ts';
import { match, offeredOf, sharedWins } from '../training/matches.ts';
import { nativePlayer } from '../training/players.ts';
import { gamesMeant } from './games-meant.ts';

const GAMES = Number(process.env.GAMES ?? 2000);
/** Over three errors above even, in 2,000 games. */
const LEAST_WINS = 54;
/** A habit that helps a novice may still be bad advice, so the master must mostly keep it too. */
const LEAST_KEPT = 60;
const MASTER_GAMES = 40;
const DRILLS = 3;
const CANDIDATES = 15;
/** Of the moves that keep a habit, and of those that break it, so many are tried on the coach. */
const SAMPLE = 8;
/** A drill is stored with all the actions before it. */
const LONGEST = 260;

function keepersOf(game: Game, habit: number): number[] {
  const legal = legalIn(game);
  game.consult(false);
  const merits = legal.map((action) => game.witness.merit(habit, action));
  const most = Math.max(...merits);
  return legal.filter((_, i) => merits[i] === most);
}

/** It moves as easy does, but every other decision at random. Where that would break its habit, it takes any move that keeps it. */
function novice(game: Game, habit?: number): Player {
  return (seed, count) => {
    const any = (actions: number[]): number => bestOf(actions, () => 0, seed, count);
    const wish = (scramble(seed + count) & 1) === 0 ? any(legalIn(game)) : decide(game, Level.Easy, seed, count);
    const keepers = habit === undefined ? [wish] : keepersOf(game, habit);
    return keepers.includes(wish) ? wish : any(keepers);
  };
}

/** By habit: of the master's decisions in which it rules out a move, the per cent that keep it. */
function keptByMaster(game: Game, options: string): number[] {
  const tallies = game.lessons.map(() => ({ kept: 0, of: 0 }));
  const master = nativePlayer(game, Level.Master);
  const watched: Player = (seed, count, past) => {
    const action = master(seed, count, past);
    for (const [habit, tally] of tallies.entries()) {
      const keepers = keepersOf(game, habit);
      if (keepers.length === legalIn(game).length) continue;
      tally.of++;
      tally.kept += Number(keepers.includes(action));
    }
    return action;
  };
  match(game, [watched, watched], { options: [options], games: MASTER_GAMES });
  return tallies.map(({ kept, of }) => Math.round((100 * kept) / of));
}

function settle({ reviewer }: Game): void {
  while (!continueVerdict(reviewer));
}

/** Once the hint is known. */
function shareAccepted(game: Game, actions: readonly number[]): number {
  const sample = actions.filter((_, i) => i % Math.ceil(actions.length / SAMPLE) === 0);
  const accepted = sample.filter((action) => {
    beginWeighing(game.reviewer, action);
    settle(game);
    return verdict.cost === 0;
  });
  return accepted.length / sample.length;
}

/** How surely the habit, and nothing else, solves the position: from -1 to 1. Undefined if `slip` is no clear mistake against it. */
function aptness(game: Game, habit: number, slip: number): number | undefined {
  const [legal, keepers] = [legalIn(game), keepersOf(game, habit)];
  if (keepers.includes(slip) || legal.length < 3) return undefined;
  beginVerdict(game.reviewer, Level.Master);
  settle(game);
  if (!keepers.includes(verdict.better)) return undefined;
  beginWeighing(game.reviewer, slip);
  settle(game);
  if (!verdict.isClear) return undefined;
  const breakers = legal.filter((action) => !keepers.includes(action));
  return shareAccepted(game, keepers) - shareAccepted(game, breakers);
}

/** The aptest of several novices' slips, each from another game, with the easiest first. */
function findDrills(game: Game, habit: number, options: string): number[][] {
  const choices = choicesFor(game.referee, [options], 2);
  const usual = novice(game);
  const found: { actions: number[]; aptness: number }[] = [];
  for (let seed = 1; found.length < CANDIDATES && (seed < GAMES || found.length < DRILLS); seed++) {
    const before = found.length;
    const player: Player = (_, count, past) => {
      const action = usual(seed, count, past);
      const fit = found.length === before && count < LONGEST ? aptness(game, habit, action) : undefined;
      if (fit !== undefined) found.push({ actions: [...past.actions, action], aptness: fit });
      return action;
    };
    playOut(game.referee, choices, [player, player], seed);
  }
  return found
    .sort((a, b) => b.aptness - a.aptness)
    .slice(0, DRILLS)
    .map(({ actions }) => actions);
}

for (const game of gamesMeant(process.argv[2])) {
  const { referee } = game;
  const options = [referee.options.some(({ key }) => key === 'players') ? 'players=2' : 'size=4', offeredOf(game)]
    .join(' ')
    .trim();
  const kept = keptByMaster(game, options);
  const sections = game.lessons.flatMap(({ name }, habit) => {
    const wins = Math.round(
      sharedWins(game, [novice(game, habit), novice(game)], { options: [options], games: GAMES }),
    );
    const isSound = wins >= LEAST_WINS && kept[habit] >= LEAST_KEPT;
    console.log(
      `${game.title}, ${name}: wins ${wins}%, and the master keeps it in ${kept[habit]}%${isSound ? '' : '. Do not teach it.'}`,
    );
    if (!isSound) process.exitCode = 1;
    if (!isSound) return [];
    const drills = findDrills(game, habit, options).map((actions) =>
      actions.map((action) => actionText(referee, action)).join('; '),
    );
    return [`[${name}]`, wins, options, ...drills].join('\n');
  });
  writeFileSync(`assets/${referee.id}/lessons.txt`, `// Written by \`make lessons\`.\n${sections.join('\n\n')}\n`);
}
