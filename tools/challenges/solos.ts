// Finds puzzles for one: with the dice known, the best score that can be had.
import type { Game } from '../../src/core/kit/game.ts';
import { NONE } from '../../src/core/machine/numbers.ts';
import { frozen } from '../../src/core/machine/whole-values.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { CHANCE, MAX_SEATS, NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { type Fixed, type Found, type Point } from './found.ts';
import { areEnough, failsOf, inOrder, pickVaried, type Puzzle } from './grading.ts';

/** The ways that are kept at each step: while looking for puzzles, and to settle the target of one that is picked. */
const BREADTH = 120;
const FULL_BREADTH = 30000;
/** How many times over to find what is needed, to choose among. */
const CHOICE = 2;

export interface Solos<State> {
  readonly game: Game;
  readonly fixed: Fixed<State & object>;
  readonly options: string;
  /** How many decisions before the end of a normal CPU's game a puzzle may start. */
  readonly lengths: readonly number[];
  /** Given whether chance has yet to act. */
  readonly story: (hasChance: boolean) => string;
  readonly sayChance: (action: number) => string;
  readonly themeOf: (action: number) => string;
}

interface Way<State> {
  readonly point: Point<State>;
  readonly played: readonly number[];
}

const worths = new Int32Array(MAX_SEATS);

/** It tries every way, until there are more than `breadth` at one step. Then it keeps those that the master likes best. */
function bestWay<State extends object>(
  fixed: Fixed<State>,
  start: Point<State>,
  breadth: number,
): { played: readonly number[]; score: number; isExact: boolean } {
  const best = { played: [] as readonly number[], score: -1, isExact: true };
  const worthOf = ({ point }: Way<State>): number => (
    fixed.cpu.judge.assess(frozen(point.state), worths, NONE),
    worths[0]
  );
  for (let ways: Way<State>[] = [{ point: start, played: [] }]; ways.length > 0;) {
    const next = new Map<number, Way<State>[]>();
    for (const way of ways) {
      for (const action of fixed.legal(way.point)) {
        const played = [...way.played];
        const point = fixed.after(way.point, action, played);
        const [key, score] = [fixed.key(point), fixed.rules.score(frozen(point.state), 0)];
        const alike = next.get(key) ?? [];
        if (fixed.toAct(point) === NOBODY && score > best.score) Object.assign(best, { played, score });
        else if (!alike.some((other) => fixed.isSame(other.point, point))) next.set(key, [...alike, { point, played }]);
      }
    }
    ways = [...next.values()].flat();
    if (ways.length <= breadth) continue;
    best.isExact = false;
    const rated = ways.map((way) => ({ way, worth: worthOf(way) }));
    ways = rated
      .sort((a, b) => b.worth - a.worth)
      .slice(0, breadth)
      .map(({ way }) => way);
  }
  return best;
}

function puzzleAt<State extends object>(solos: Solos<State>, opening: readonly number[], breadth: number): Puzzle {
  const { game, fixed, options, story, sayChance, themeOf } = solos;
  const choices = readChoices(game.referee, wordsOf(options));
  const { played, score, isExact } = bestWay(fixed, fixed.reach(choices, opening), breadth);
  const chances = played.filter(
    (_, i) => fixed.toAct(fixed.reach(choices, [...opening, ...played.slice(0, i)])) === CHANCE,
  );
  const found: Found = {
    story: story(chances.length > 0),
    options,
    seat: 0,
    target: score,
    seed: fixed.seed,
    rivals: 'normal',
    opening,
    solution: played,
    isProvedBest: isExact,
    ahead: chances.map(sayChance),
  };
  return { ...found, theme: themeOf(played[0]), fails: failsOf(game, found) };
}

export function findSolos<State extends object>(solos: Solos<State>): Puzzle[] {
  const { game, fixed, options, lengths } = solos;
  const choices = readChoices(game.referee, wordsOf(options));
  const normal = cpuPlayer(game, Level.Normal);
  const found: Puzzle[] = [];
  for (fixed.seed = 1; !areEnough(found, CHOICE); fixed.seed++) {
    const decisions: number[] = [];
    const actions = playOut(
      game.referee,
      choices,
      [(seed, count, past) => (decisions.push(count), normal(seed, count, past))],
      fixed.seed,
    );
    const opening = actions.slice(0, decisions.at(-lengths[fixed.seed % lengths.length]));
    if (fixed.legal(fixed.reach(choices, opening)).length >= 3) found.push(puzzleAt(solos, opening, BREADTH));
  }
  const settled = pickVaried(found).map(({ seed, opening }) => {
    fixed.seed = seed;
    return puzzleAt(solos, opening, FULL_BREADTH);
  });
  return inOrder(settled);
}
