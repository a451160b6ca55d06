// Finds puzzles for two: with the dice known, one move, or very few, wins against any defence.
import { decide, type Game } from '../../src/core/kit/game.ts';
import { range } from '../../src/core/machine/sections.ts';
import { frozen } from '../../src/core/machine/whole-values.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { NOBODY } from '../../src/core/rules/rules.ts';
import { Level } from '../../src/core/search/task.ts';
import { cpuPlayer, playOut } from '../../src/platform/node/simulation.ts';
import { bestBy, Fixed, type Found, OBVIOUS_PUZZLES, type Point } from './found.ts';

const MOST_NODES = 30000;
/** A move that does not win in time is taken to fail only if it would not win with this many more. */
const GRACE = 2;

class TooDeep extends Error {}

class Prover<State extends object> {
  private readonly known = new Map<number, boolean>();

  constructor(
    private readonly game: Fixed<State>,
    private readonly seat: number,
  ) {}

  /** Whether the seat can force a win with this many more moves of its own. */
  wins(point: Point<State>, moves: number): boolean {
    const { game, seat } = this;
    const actor = game.toAct(point);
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
  /** For each puzzle in turn, the moves that its win takes. */
  readonly lengths: readonly number[];
  /** How many to find for each place, to choose among. */
  readonly candidates: number;
  /** The most first moves that may win. */
  readonly answers: number;
  /** Whether a position is small enough to try. */
  readonly isSmall: (state: State) => boolean;
  readonly story: (point: Point<State>, moves: number, seed: number) => string;
}

interface Candidate extends Found {
  readonly moves: number;
  /** The share of the other moves that look better at a glance, or 0 if the answer is the obvious move. */
  readonly surprise: number;
}

/** Plays on against the hard CPU. */
function playOn<State extends object>(
  { game, fixed, options }: Duels<State>,
  opening: number[],
  choose: (point: Point<State>) => number,
): number[] {
  const choices = readChoices(game.referee, wordsOf(options));
  const played = [...opening];
  let point = fixed.reach(choices, opening);
  for (const seat = fixed.toAct(point); fixed.toAct(point) !== NOBODY;) {
    game.referee.start(choices);
    played.forEach(game.referee.apply);
    const action = fixed.toAct(point) === seat ? choose(point) : decide(game, Level.Hard, fixed.seed, played.length);
    point = fixed.after(point, action, played);
  }
  return played.slice(opening.length);
}

function tryPosition<State extends object>(
  duels: Duels<State>,
  opening: number[],
  isWanted: (moves: number) => boolean,
): Candidate | undefined {
  const { game, fixed, options, lengths, isSmall, story } = duels;
  const choices = readChoices(game.referee, wordsOf(options));
  const point = fixed.reach(choices, opening);
  const seat = fixed.toAct(point);
  const legal = fixed.legal(point);
  if (seat < 0 || !isSmall(point.state) || legal.length < 4) return undefined;
  const prover = new Prover(fixed, seat);
  const moves = range(Math.max(...lengths) + 1).find((count) => count > 0 && prover.wins(point, count));
  if (moves === undefined || !isWanted(moves)) return undefined;
  const answers = prover.winners(point, moves + GRACE);
  if (answers.length > duels.answers || answers.length * 3 > legal.length) return undefined;
  const looks = (action: number): number => fixed.cpu.evaluate(frozen(fixed.after(point, action).state), seat);
  const better = legal.filter((action) => looks(action) > Math.max(...answers.map(looks))).length;
  const surprise = fixed.greedy(point).some((action) => answers.includes(action))
    ? 0
    : (better / (legal.length - 1)) * Math.min(legal.length, 8);
  const greed = fixed.reach(choices, [...opening, ...playOn(duels, opening, (now) => fixed.greediest(now))]);
  if (surprise > 0 && fixed.rules.winners(frozen(greed.state)) === 1 << seat) return undefined;
  let left = moves;
  const solution = playOn(duels, opening, (now) => prover.winners(now, left--)[0]);
  return {
    story: story(point, moves, fixed.seed),
    options,
    seat,
    target: 'win',
    seed: fixed.seed,
    rivals: 'hard',
    opening,
    solution,
    moves,
    surprise,
  };
}

/** Looks at the ends of games between normal CPUs, and keeps the most surprising of several for each place. */
export function findDuels<State extends object>(duels: Duels<State>): Found[] {
  const { game, fixed, options, lengths } = duels;
  const normal = cpuPlayer(game, Level.Normal);
  const found: Candidate[] = [];
  const fitting = (moves: number, isPlain: boolean): Candidate[] =>
    found.filter((candidate) => candidate.moves === moves && (candidate.surprise === 0) === isPlain);
  const places = (moves: number, isPlain: boolean): number =>
    lengths.filter((length, i) => length === moves && i < OBVIOUS_PUZZLES === isPlain).length;
  const isWanted = (moves: number): boolean =>
    fitting(moves, true).length < places(moves, true) ||
    fitting(moves, false).length < places(moves, false) * duels.candidates;
  for (fixed.seed = 1; lengths.some(isWanted); fixed.seed++) {
    const actions = playOut(game.referee, readChoices(game.referee, wordsOf(options)), [normal, normal], fixed.seed);
    try {
      for (let count = actions.length - 1; count > 0; count--) {
        const candidate = tryPosition(duels, actions.slice(0, count), isWanted);
        if (candidate && found.push(candidate)) break;
      }
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
    }
  }
  return lengths.map((moves, i) => {
    const [best] = bestBy(fitting(moves, i < OBVIOUS_PUZZLES), ({ surprise }) => surprise);
    return found.splice(found.indexOf(best), 1)[0];
  });
}
