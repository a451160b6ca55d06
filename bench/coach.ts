// The coach: whether it agrees with the master, finds what is planted, answers in time, and says what is true.
import { GAMES } from '../src/core/games/list.ts';
import type { Game } from '../src/core/kit/game.ts';
import { EVERYONE } from '../src/core/kit/view.ts';
import { range } from '../src/core/machine/sections.ts';
import { CERTAIN } from '../src/core/search/judge.ts';
import { beginReview, continueReview, Pass, review } from '../src/core/search/review.ts';
import { Level } from '../src/core/search/task.ts';
import { advise } from '../src/platform/node/advice.ts';
import { choicesFor, type Player, playOut } from '../src/platform/node/simulation.ts';
import { beginner, legalIn } from '../training/habits.ts';
import { offeredOf } from '../training/matches.ts';
import { nativePlayer } from '../training/players.ts';
import { atLeast, atMost, below, heading, percent, row } from './table.ts';

interface Checks {
  checkReason(game: Game, reason: string): { faults: string[] };
  fitsWorst(game: Game, level: Level, reason: string): boolean | undefined;
  plantedGame(
    game: Game,
    choices: Int32Array,
    seed: number,
    player: Player,
  ): { actions: number[]; at?: number; seat: number };
}

// The tests have the same checks, and no types.
const modules = await Promise.all(['claims', 'planting'].map((name) => import(`../tests/support/${name}.ts`)));
const { checkReason, fitsWorst, plantedGame }: Checks = Object.assign({}, ...modules);

const GAMES_EACH = Number(process.env.GAMES ?? 12);
const HINTS = Number(process.env.HINTS ?? 1000);

/** Two, and the most that can play. */
function tablesOf(game: Game): Int32Array[] {
  const most = Number(game.referee.options.find(({ key }) => key === 'players')?.choices.at(-1)?.value ?? 2);
  return [...new Set([2, most])].map((seats) =>
    choicesFor(game.referee, offeredOf(game) ? [offeredOf(game)] : [], seats),
  );
}

/** Goes as far as the luck. Returns the frame of the first mistake, or of the end. */
function judge({ reviewer }: Game, choices: Int32Array, actions: readonly number[], seats: number): number {
  let frames = 0;
  beginReview(reviewer, choices, Int32Array.from(actions), actions.length, seats, 0, actions.length);
  for (; review.pass < Pass.Luck; frames += Number(review.blunderCount === 0)) continueReview(reviewer);
  return frames;
}

function agreement(game: Game, choices: Int32Array, name: string): void {
  const everyone = (player: Player): Player[] => Array<Player>(6).fill(player);
  const costs = range(GAMES_EACH).map((seed) => {
    judge(
      game,
      choices,
      playOut(game.referee, choices, everyone(nativePlayer(game, Level.Master)), seed + 1),
      EVERYONE,
    );
    return review.blunderCount > 0 ? percent(review.blunders[0].cost, CERTAIN) : 0;
  });
  row(`${name} the largest cost between masters, %`, Math.max(...costs), atMost(3));
  const found = range(GAMES_EACH).flatMap((seed) => {
    const { actions, at, seat } = plantedGame(game, choices, seed + 1, nativePlayer(game, Level.Master));
    if (at !== undefined) judge(game, choices, actions, 1 << seat);
    return at === undefined ? [] : [review.blunderCount > 0 && review.blunders[0].at === at];
  });
  row(
    `${name} of ${found.length} planted blunders, found first, %`,
    percent(found.filter(Boolean).length, found.length),
    atLeast(100),
  );
  const waits = range(GAMES_EACH).flatMap((seed) => {
    const frames = judge(game, choices, playOut(game.referee, choices, everyone(beginner(game)), seed + 1), 1);
    return review.blunderCount > 0 ? [frames / 60] : [];
  });
  row(`${name} the longest wait for a beginner's first mistake, s`, Math.max(...waits), atMost(5));
}

function reasons(game: Game, tables: Int32Array[]): void {
  const usual = beginner(game);
  const tally = { hints: 0, faults: 0, tried: 0, fitting: 0 };
  const player: Player = (seed, count, past) => {
    if (tally.hints < HINTS && legalIn(game).length > 1 && (seed + count) % 3 === 0) {
      const reason = advise(game, Level.Master);
      const { faults } = checkReason(game, reason);
      const fits = fitsWorst(game, Level.Master, reason);
      for (const fault of faults) console.error(fault);
      tally.hints++;
      tally.faults += Number(faults.length > 0);
      tally.tried += Number(fits !== undefined);
      tally.fitting += Number(fits === true);
    }
    return usual(seed, count, past);
  };
  for (let seed = 1; tally.hints < HINTS; seed++)
    playOut(game.referee, tables[seed % tables.length], Array<Player>(6).fill(player), seed);
  row(`false reasons, of ${tally.hints} hints`, tally.faults, atMost(0));
  row('reasons that also fit the worst move, %', percent(tally.fitting, tally.tried), below(10));
}

function examine(game: Game): void {
  heading(`${game.title}: the coach, over ${GAMES_EACH} games a row`);
  for (const choices of GAMES_EACH > 0 ? tablesOf(game) : []) {
    game.referee.start(choices);
    agreement(game, choices, `${game.referee.seats()} players:`);
  }
  if (HINTS > 0) reasons(game, tablesOf(game));
}

export const COACH_PARTS = Object.fromEntries(GAMES.map((game) => [`coach-${game.referee.id}`, () => examine(game)]));
