// Finds puzzles for two: with the dice known, one move, or very few, wins against any defence.
import { decide, type Game } from '../../src/core/kit/game.ts';
import { range } from '../../src/core/machine/sections.ts';
import { frozen } from '../../src/core/machine/whole-values.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { type Fixed, type Found, type Point } from './found.ts';
import { areEnough, failsOf, pickVaried, type Puzzle } from './grading.ts';

const MOST_NODES = 30000;
/** A move that does not win in time is taken to fail only if it would not win with this many more. */
const GRACE = 2;
const MOST_MOVES = 4;
/** What is to come must fit one row, and the winning lines the file. */
const MOST_AHEAD = 7;
const MOST_LINES = 8;
/** How many times over to find what is needed, to choose among. */
const CHOICE = 2;

class TooDeep extends Error {}

class Prover<State extends object> {
  private readonly known = new Map<number, boolean>();
  /** The furthest place in the dice that any line has come to. */
  furthest = 0;

  constructor(
    private readonly game: Fixed<State>,
    private readonly seat: number,
  ) {}

  /** Whether the seat can force a win with this many more moves of its own. */
  wins(point: Point<State>, moves: number): boolean {
    const { game, seat } = this;
    const actor = game.toAct(point);
    this.furthest = Math.max(this.furthest, point.chances);
    if (actor === NOBODY) return game.rules.winners(frozen(point.state)) === 1 << seat;
    if (actor === seat && moves === 0) return false;
    const key = game.key(point) * 16 + moves;
    if (this.known.size > MOST_NODES) throw new TooDeep();
    if (!this.known.has(key)) {
      const legal = game.legal(point);
      const isWon = (action: number): boolean => this.wins(game.after(point, action), moves - Number(actor === seat));
      this.known.set(key, actor === seat ? legal.some(isWon) : legal.every(isWon));
    }
    return this.known.get(key) as boolean;
  }

  winners(point: Point<State>, moves: number): number[] {
    return this.game.legal(point).filter((action) => this.wins(this.game.after(point, action), moves - 1));
  }
}

export interface Duels<State> {
  readonly game: Game;
  readonly fixed: Fixed<State & object>;
  readonly options: string;
  /** The most first moves that may win. */
  readonly answers: number;
  /** Whether a position is small enough to try. */
  readonly isSmall: (state: State) => boolean;
  readonly story: (moves: number) => string;
  /** The words for so many of chance's actions, from a place in the dice on. */
  readonly ahead: (from: number, count: number, seed: number) => string[];
  readonly themeOf: (state: State, after: State, action: number) => string;
}

/** Every way to win in time against the hard CPU, as the actions that follow `played`. */
function winningLines<State extends object>(
  duels: Duels<State>,
  prover: Prover<State>,
  played: number[],
  moves: number,
  seat: number,
): number[][] {
  const { game, fixed, options } = duels;
  const choices = readChoices(game.referee, wordsOf(options));
  const point = fixed.reach(choices, played);
  const actor = fixed.toAct(point);
  if (actor === NOBODY) return [[]];
  game.referee.start(choices);
  played.forEach(game.referee.apply);
  const actions = actor === seat ? prover.winners(point, moves) : [decide(game, Level.Hard, fixed.seed, played.length)];
  const lines: number[][] = [];
  for (const action of actions) {
    const more: number[] = [];
    fixed.after(point, action, more);
    const rests =
      lines.length > MOST_LINES
        ? []
        : winningLines(duels, prover, [...played, ...more], moves - Number(actor === seat), seat);
    lines.push(...rests.map((rest) => [...more, ...rest]));
  }
  return lines;
}

function tryPosition<State extends object>(duels: Duels<State>, opening: number[], least: number): Puzzle | undefined {
  const { game, fixed, options, isSmall, story, themeOf } = duels;
  const point = fixed.reach(readChoices(game.referee, wordsOf(options)), opening);
  const seat = fixed.toAct(point);
  const legal = fixed.legal(point);
  if (seat < 0 || !isSmall(point.state) || legal.length < 4) return undefined;
  const prover = new Prover(fixed, seat);
  const moves = range(MOST_MOVES + 1).find((count) => count > 0 && prover.wins(point, count));
  if (moves === undefined || moves < least) return undefined;
  const lines = winningLines(duels, prover, opening, moves, seat);
  const told = prover.furthest - point.chances;
  const answers = prover.winners(point, moves + GRACE);
  if (answers.length > duels.answers || answers.length * 3 > legal.length) return undefined;
  if (told > MOST_AHEAD || lines.length > MOST_LINES) return undefined;
  const [solution, ...otherWins] = lines;
  const after = structuredClone(point.state);
  fixed.rules.apply(after, solution[0]);
  const found: Found = {
    story: story(moves),
    options,
    seat,
    target: 'win',
    seed: fixed.seed,
    rivals: 'hard',
    opening,
    solution,
    otherWins,
    ahead: duels.ahead(point.chances, told, fixed.seed),
  };
  return { ...found, theme: themeOf(point.state, after, solution[0]), fails: failsOf(game, found) };
}

/** Looks at the ends of games between normal CPUs, for one puzzle in each. */
export function findDuels<State extends object>(duels: Duels<State>): Puzzle[] {
  const { game, fixed, options } = duels;
  const normal = cpuPlayer(game, Level.Normal);
  const found: Puzzle[] = [];
  for (fixed.seed = 1; !areEnough(found, CHOICE); fixed.seed++) {
    const actions = playOut(game.referee, readChoices(game.referee, wordsOf(options)), [normal, normal], fixed.seed);
    try {
      for (let count = actions.length - 1; count > 0; count--) {
        const puzzle = tryPosition(duels, actions.slice(0, count), 1 + (fixed.seed % MOST_MOVES));
        if (puzzle && found.push(puzzle)) break;
      }
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
    }
  }
  return pickVaried(found);
}
