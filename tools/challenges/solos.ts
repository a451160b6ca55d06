// Finds puzzles for one: with the dice known, a score that the obvious first move puts out of reach.
import type { Game } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { frozen } from '../../src/core/machine/whole-values.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE, MAX_SEATS, NOBODY } from '../../src/core/rules/rules.ts';
import { POINT } from '../../src/core/search/judge.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { bestBy, Fixed, type Found, OBVIOUS_PUZZLES, type Point } from './found.ts';

const BREADTH = 120;
const RIVALS_A_PLACE = 2;
/** From this puzzle on the target is the best that was found, and not merely more than the obvious move allows. */
const FIRST_EXACT = 10;

export interface Solos<State> {
  readonly game: Game;
  readonly fixed: Fixed<State & object>;
  readonly options: string;
  /** For each puzzle in turn, how many decisions before the end of a normal CPU's game it starts. */
  readonly lengths: readonly number[];
  /** Given chance's actions from there on. */
  readonly story: (chances: readonly number[]) => string;
}

interface Way<State> {
  readonly point: Point<State>;
  readonly played: readonly number[];
  readonly worth: number;
}

const worths = new Int32Array(MAX_SEATS);

/** A beam search, by the master's judgement. Its `worth` is the score. */
function bestWay<State extends object>(
  fixed: Fixed<State>,
  start: Point<State>,
  firsts: readonly number[],
): Way<State> {
  let best: Way<State> = { point: start, played: [], worth: -1 };
  for (let ways = [best]; ways.length > 0;) {
    const next = new Map<number, Way<State>>();
    for (const way of ways) {
      for (const action of way.point === start ? firsts : fixed.legal(way.point)) {
        const played = [...way.played];
        const point = fixed.after(way.point, action, played);
        if (next.has(fixed.key(point))) continue;
        fixed.cpu.judge.assess(frozen(point.state), worths, NONE);
        if (fixed.toAct(point) !== NOBODY) next.set(fixed.key(point), { point, played, worth: worths[0] });
        else if (worths[0] / POINT > best.worth) best = { point, played, worth: worths[0] / POINT };
      }
    }
    ways = [...next.values()].sort((a, b) => b.worth - a.worth).slice(0, BREADTH);
  }
  return best;
}

function tryGame<State extends object>(
  { game, fixed, options, lengths, story }: Solos<State>,
  place: number,
): (Found & { margin: number }) | undefined {
  const choices = readChoices(game.referee, wordsOf(options));
  const normal = cpuPlayer(game, Level.Normal);
  const decisions: number[] = [];
  const actions = playOut(
    game.referee,
    choices,
    [(seed, count, past) => (decisions.push(count), normal(seed, count, past))],
    fixed.seed,
  );
  const opening = actions.slice(0, decisions.at(-lengths[place]));
  const point = fixed.reach(choices, opening);
  const legal = fixed.legal(point);
  if (legal.length < 4) return undefined;
  const isPlain = place < OBVIOUS_PUZZLES;
  const greedy = fixed.greedy(point);
  const obvious = isPlain ? [legal[legal.length - 1]] : [...greedy, fixed.greediest(point), actions[opening.length]];
  const best = bestWay(fixed, point, legal);
  if (obvious.includes(best.played[0]) || (isPlain && !greedy.includes(best.played[0]))) return undefined;
  const margin = best.worth - bestWay(fixed, point, obvious).worth;
  if (margin <= 0) return undefined;
  const target = isPlain || place >= FIRST_EXACT ? best.worth : best.worth - margin + 1;
  const all = [...opening, ...best.played];
  const chances = best.played.filter(
    (_, i) => fixed.toAct(fixed.reach(choices, all.slice(0, opening.length + i))) === CHANCE,
  );
  return {
    story: story(chances),
    options,
    seat: 0,
    target,
    seed: fixed.seed,
    rivals: 'normal',
    opening,
    solution: best.played,
    margin,
  };
}

/** Of a few for each place, it keeps the one where the obvious move loses most. */
export function findSolos<State extends object>(solos: Solos<State>): Found[] {
  return solos.lengths.map((_, place) => {
    const found = [];
    while (found.length < RIVALS_A_PLACE) {
      solos.fixed.seed++;
      const candidate = tryGame(solos, place);
      if (candidate) found.push(candidate);
    }
    return bestBy(found, ({ margin }) => margin)[0];
  });
}
