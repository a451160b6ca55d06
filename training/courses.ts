// How each game's networks are trained.
import { Level } from '../src/core/search/task.ts';

export interface Course {
  readonly games: number;
  /** For the newest rules alone, with NEWEST=1. */
  readonly newestGames?: number;
  /** The level that plays at first, and the part of the course over which the master takes its place. */
  readonly teacher: Level;
  readonly taught: number;
  /** How often an action is some lower level's, so that the networks see mistakes too. */
  readonly straying: number;
  /** The λ of temporal differences: how much of a later position's news reaches the one before. */
  readonly memory: number;
  /** How often each position is learnt from. */
  readonly reviews: number;
  /** About the spread of the final scores, in sixteens; or 1 where only winning counts. */
  readonly gain: number;
  /** What the master may think in the last tenth of the course. Before that it looks one action ahead. */
  readonly work: number;
  /** How far one batch moves a weight at first. */
  readonly rate: number;
  /** With more than two seats, the share of them that the teacher keeps, so that the master learns no private understandings. */
  readonly company: number;
  /** Each game is played with one of these sets of options, at random. */
  readonly tables: readonly string[];
}

/** Each of the first with each of the second. */
function crossed(first: readonly string[], second: readonly string[]): string[] {
  return first.flatMap((one) => second.map((other) => `${one} ${other}`));
}

const EDITIONS = ['edition=classic', 'edition=revised'];
const SECOND = 'edition=revised revision=2';
const players = (...counts: number[]): string[] => counts.map((count) => `players=${count}`);
const USUAL = {
  teacher: Level.Normal,
  taught: 0.05,
  straying: 0.04,
  memory: 0.7,
  reviews: 2,
  gain: 1,
  work: 0,
  rate: 0.001,
  company: 0,
};

export const COURSES: Readonly<Record<string, Course>> = {
  'horror-vacui': {
    ...USUAL,
    games: 1000000,
    teacher: Level.Easy,
    memory: 0.4,
    reviews: 1,
    tables: ['size=4', 'size=4', 'size=5'],
  },
  'storm-clouds': {
    ...USUAL,
    games: 160000,
    newestGames: 120000,
    teacher: Level.Normal,
    taught: 0.1,
    tables: [
      ...crossed(
        ['edition=classic'],
        [...players(2, 2, 2, 3, 4, 4), 'players=2 size=5', 'players=2 edges=open', 'players=5 size=5 edges=open'],
      ),
      ...crossed(['edition=revised'], players(2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6)),
      ...crossed(['edition=revised'], crossed(players(2, 4, 6), ['size=5', 'edges=open'])),
      ...crossed([SECOND], players(2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6)),
      ...crossed([SECOND], ['players=2 size=5', 'players=5 size=5', 'players=2 edges=open', 'players=4 edges=open']),
    ],
  },
  'shake-park': {
    ...USUAL,
    games: 200000,
    newestGames: 200000,
    teacher: Level.Easy,
    memory: 0.8,
    reviews: 3,
    tables: [
      ...crossed(['edition=classic'], crossed(players(1, 2), ['variant=plain', 'variant=tight'])),
      ...crossed(
        ['edition=revised', SECOND],
        [...players(1, 2, 2, 2, 2, 3, 4), ...crossed(players(1, 2, 4), ['variant=tight'])],
      ),
    ],
  },
  'six-sided-stout': {
    ...USUAL,
    games: 200000,
    newestGames: 200000,
    memory: 0.8,
    gain: 4,
    reviews: 4,
    straying: 0.02,
    tables: crossed(
      [
        'edition=classic',
        'edition=classic',
        'edition=revised',
        'edition=revised',
        'edition=revised',
        SECOND,
        SECOND,
        SECOND,
      ],
      players(1, 1, 2),
    ),
  },
  apocalypse: {
    ...USUAL,
    games: 48000,
    newestGames: 80000,
    company: 0.65,
    teacher: Level.Hard,
    taught: 0.3,
    straying: 0.01,
    memory: 0.95,
    tables: [
      ...crossed(EDITIONS, players(2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 5)),
      ...crossed([SECOND], players(2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5)),
      `players=2 goal=conquest ${SECOND}`,
      'players=2 goal=conquest',
      'players=3 goal=conquest edition=revised',
    ],
  },
  'sword-and-planet': {
    ...USUAL,
    games: 16000,
    newestGames: 30000,
    company: 0.65,
    teacher: Level.Hard,
    taught: 0.3,
    straying: 0.01,
    memory: 0.95,
    reviews: 2,
    tables: crossed(
      [...EDITIONS, `${SECOND} length=long`, `${SECOND} length=short`, `${SECOND} length=short`],
      [...players(2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 6), 'players=2 initiative=action'],
    ),
  },
};
