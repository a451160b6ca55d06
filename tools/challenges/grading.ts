// Grades puzzles by how often weaker CPUs fail them, and picks a set that varies.
import { gradeOf, GRADES } from '../../src/core/kit/challenges.ts';
import { decide, type Game } from '../../src/core/kit/game.ts';
import { range } from '../../src/core/machine/sections.ts';
import { readChoices, wordsOf } from '../../src/core/rules/reading.ts';
import { Level } from '../../src/core/search/task.ts';
import { LEVELS, type Player, playOut } from '../../src/platform/node/simulation.ts';
import { bestBy, type Found } from './found.ts';

export interface Puzzle extends Found {
  /** The kind of move that it turns on. */
  readonly theme: string;
  readonly fails: number;
}

const TRIERS = [Level.Easy, Level.Normal].flatMap((level) => Array<Level>(10).fill(level));
const EACH_GRADE = 5;
/** Fewer failures than this make no puzzle. */
const LEAST_FAILS = 15;

/** In per cent. */
export function failsOf(game: Game, { options, opening, seat, seed, rivals, target }: Found): number {
  const { referee } = game;
  const failed = TRIERS.filter((level, whim) => {
    const player: Player = (_, count) =>
      opening[count] ??
      (referee.toAct() === seat ? decide(game, level, whim, count) : decide(game, LEVELS[rivals], seed, count));
    playOut(referee, readChoices(referee, wordsOf(options)), [player, player], seed);
    return target === 'win' ? referee.winners() !== 1 << seat : referee.score(seat) < target;
  });
  return Math.round((100 * failed.length) / TRIERS.length);
}

const ofGrade = (puzzles: readonly Puzzle[], grade: number): Puzzle[] =>
  puzzles.filter(({ fails }) => fails >= LEAST_FAILS && gradeOf(fails) === grade);

/** Whether every grade has `choice` times as many as it needs. */
export function areEnough(puzzles: readonly Puzzle[], choice: number): boolean {
  return GRADES.every((_, grade) => ofGrade(puzzles, grade).length >= EACH_GRADE * choice);
}

export function inOrder(puzzles: readonly Puzzle[]): Puzzle[] {
  return [...puzzles].sort((a, b) => a.fails - b.fails || a.solution.length - b.solution.length);
}

/** Each has the theme, and then the length, that has been used least. */
export function pickVaried(puzzles: readonly Puzzle[]): Puzzle[] {
  const picked: Puzzle[] = [];
  const uses = (test: (other: Puzzle) => boolean): number => picked.filter(test).length;
  for (const turn of range(EACH_GRADE * GRADES.length)) {
    const left = ofGrade(puzzles, turn % GRADES.length).filter((puzzle) => !picked.includes(puzzle));
    const rarity = ({ theme, solution }: Puzzle): number =>
      -uses((other) => other.theme === theme) * 100 - uses((other) => other.solution.length === solution.length);
    picked.push(bestBy(left, rarity)[0]);
  }
  return inOrder(picked);
}
