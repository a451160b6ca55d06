import challengesText from '../../../../assets/storm-clouds/challenges.txt';
import lessonsText from '../../../../assets/storm-clouds/lessons.txt';
import retiredText from '../../../../assets/storm-clouds/retired-challenges.txt';
import headStartsText from '../../../../assets/storm-clouds/head-starts.txt';
import pagesText from '../../../../assets/storm-clouds/pages.txt';
import tutorialText from '../../../../assets/storm-clouds/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { countBits, hasBit, NONE } from '../../machine/numbers.ts';
import { SEAT_RAMPS } from '../../machine/palette.ts';
import { range } from '../../machine/sections.ts';
import { bestSeats } from '../../rules/rules.ts';
import { CPU } from './cpu/index.ts';
import { STRIDE } from './rules/board.ts';
import { sizeOf } from './rules/hex-sets.ts';
import { RULES } from './rules/index.ts';
import {
  boardOf,
  clearSky,
  EMPTY,
  Ending,
  isSpent,
  ownerOf,
  type Position,
  termsOf,
  turnsUntilSettled,
} from './rules/state.ts';
import { drawCover } from './view/cover.ts';
import { sprite } from './view/fronts.ts';
import { VIEW } from './view/index.ts';
import { tune } from './view/moments.ts';
import { SEAT_NAMES } from './view/places.ts';
import { TEACHING } from './view/reasons.ts';

const ENDING_NAMES = ['', 'last-standing', 'stalemate', 'settled'];

function sayFates(text: Line, state: Position): void {
  let told = 0;
  for (let seat = 0; seat < state.players; seat++) {
    if (hasBit(state.standing, seat)) continue;
    add(text, words`${told++ > 0 ? ' ' : ''}${SEAT_NAMES[seat]} was `);
    if (hasBit(state.smothered, seat)) add(text, words`surrounded by its own move.`);
    else add(text, words`${hasBit(state.blocked, seat) ? 'blocked in' : 'captured'}.`);
  }
}

function sayCounting(text: Line, state: Position): void {
  const level = bestSeats(state.players, (seat) => state.stones[seat]);
  if (countBits(level) === 1) add(text, words`The sky has settled, and most clouds wins.`);
  else if (countBits(level & state.favoured) === 1)
    add(text, words`The sky has settled with clouds level, so the head start wins.`);
  else if (countBits(RULES.winners(state)) > 1)
    add(text, words`The sky has settled with clouds level, and clear sky too.`);
  else
    add(
      text,
      words`The sky has settled with clouds level, so clear sky counts: empty hexes that touch only one front.`,
    );
}

function verdict(text: Line, state: Position): void {
  if (state.ending === Ending.Settled) sayCounting(text, state);
  else if (state.ending === Ending.Stalemate) add(text, words`Nobody can move, so all who are still in tie.`);
  else sayFates(text, state);
}

function rows(state: Position): string[] {
  return range(boardOf(state).size * 2 - 1).map((row) =>
    [...boardOf(state).hexes]
      .filter((hex) => Math.floor(hex / STRIDE) === row)
      .map((hex) => (isSpent(state, hex) ? 'x' : ownerOf(state, hex) === EMPTY ? '.' : ownerOf(state, hex)))
      .join(''),
  );
}

const pools = (state: Position): number[] => range(state.players).map((seat) => state.pools[seat]);

export const STORM_CLOUDS: Game = defineGame({
  title: 'Storm Clouds',
  designer: 'the Game a Week blog',
  blurb: 'Storm fronts jostle for the sky. Surround a rival group, and lightning takes it.',
  players: '2-6',
  minutes: '5',
  luck: 'sky',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('squall'),
  finale: tune('finale'),
  nearsEnd: (state) =>
    termsOf(state).spendsHexes ? sizeOf(state.sky) <= 12 : turnsUntilSettled(state) <= state.players * 8,
  challenges: parseChallenges(challengesText, RULES),
  retiredChallenges: parseChallenges(retiredText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    'Clouds up': RULES.score,
    Outlasted: (state, seat) => (state.players > 2 ? state.outlasted[seat] : NONE),
    'Clear sky': (state, seat) => (termsOf(state).spendsHexes ? NONE : clearSky(state, seat)),
  },
  verdict,
  teaching: TEACHING,
  lessonsText,
  drawCover,
  fields: (state) => ({
    board: rows(state),
    pools: pools(state),
    settlesIn: termsOf(state).spendsHexes ? null : turnsUntilSettled(state),
  }),
  ending: (state) => ENDING_NAMES[state.ending],
  diagram: (state) => [
    ...rows(state).map(
      (row, i) => `${'abcdefghi'[i]} ${' '.repeat(boardOf(state).size * 2 - row.length)}${[...row].join(' ')}`,
    ),
    `Pools: ${pools(state).join(', ')}. ${termsOf(state).spendsHexes ? 'An x is spent' : `The sky settles in ${turnsUntilSettled(state)} quiet turns`}.`,
  ],
});
