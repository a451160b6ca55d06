import challengesText from '../../../../assets/horror-vacui/challenges.txt';
import headStartsText from '../../../../assets/horror-vacui/head-starts.txt';
import lessonsText from '../../../../assets/horror-vacui/lessons.txt';
import pagesText from '../../../../assets/horror-vacui/pages.txt';
import tutorialText from '../../../../assets/horror-vacui/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { countBits, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { slug } from '../../rules/notation.ts';
import { CPU } from './cpu/index.ts';
import { cardAt, cardsLeft, countCards, EARTH, ownerAt, type Position, RULES, STRIDE, WATER } from './rules.ts';
import { CARD_NAMES, SEAT_RAMPS, sprite } from './view/cards.ts';
import { drawCover } from './view/cover.ts';
import { VIEW } from './view/index.ts';
import { tune } from './view/moments.ts';
import { SEAT_NAMES } from './view/picture.ts';
import { TEACHING } from './view/reasons.ts';

function verdict(text: Line, state: Position): void {
  if (RULES.score(state, WATER) !== RULES.score(state, EARTH))
    add(text, words`The Vacuum is full, and more Normal cards wins.`);
  else if (countCards(state, WATER) !== countCards(state, EARTH))
    add(text, words`Normal cards are equal, so more cards in all wins.`);
  else add(text, words`Normal cards are equal, and so are cards in all.`);
}

function board(state: Position): string[][] {
  const text = (cell: number): string =>
    cardAt(state, cell) === NONE ? '.' : 'WE'[ownerAt(state, cell)] + 'NHC'[cardAt(state, cell)];
  return range(state.size).map((row) => range(state.size).map((column) => text(row * STRIDE + column)));
}

function left(state: Position): [string, number][] {
  return CARD_NAMES.map((name, card) => [slug(name), cardsLeft(state, card)]);
}

export const HORROR_VACUI: Game = defineGame({
  title: 'Horror Vacui',
  designer: 'Shaun Inman',
  blurb: 'Water and Earth fill the Vacuum. Keep your own cards Normal while you scorch and freeze the others.',
  players: '2',
  minutes: '5',
  luck: 'cards',
  seatNames: SEAT_NAMES,
  seatRamps: SEAT_RAMPS,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tune('vacuum'),
  finale: tune('finale'),
  nearsEnd: (state) => countBits(state.empty) <= state.size,
  challenges: parseChallenges(challengesText, RULES),
  headStartWorths: parseWorths(headStartsText),
  pages: parsePages(pagesText, sprite),
  tutorial: parseTutorial(tutorialText, RULES),
  tallies: {
    'Normal cards': RULES.score,
    'Cards in all': countCards,
  },
  verdict,
  teaching: TEACHING,
  lessonsText,
  drawCover,
  fields: (state) => ({
    board: board(state),
    hand: CARD_NAMES[state.hand]?.toLowerCase() ?? null,
    ...(state.deck !== 0 && { deck: Object.fromEntries(left(state)) }),
  }),
  ending: () => 'full',
  diagram: (state) => [
    `   ${[...'abcde'.slice(0, state.size)].join('  ')}`,
    ...board(state).map((row, i) => `${i + 1}  ${row.map((cell) => cell.padEnd(2)).join(' ')}`.trimEnd()),
    ...(state.hand === NONE ? [] : [`In hand: ${CARD_NAMES[state.hand]}`]),
    ...(state.deck === 0
      ? []
      : [
          `In the deck: ${left(state)
            .map(([name, count]) => `${count} ${name}`)
            .join(', ')}`,
        ]),
  ],
});
