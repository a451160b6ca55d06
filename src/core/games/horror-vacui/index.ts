import challengesText from '../../../../assets/horror-vacui/challenges.txt';
import headStartsText from '../../../../assets/horror-vacui/head-starts.txt';
import pagesText from '../../../../assets/horror-vacui/pages.txt';
import tutorialText from '../../../../assets/horror-vacui/tutorial.txt';
import { parseChallenges } from '../../kit/challenges.ts';
import { COVER_HEIGHT, COVER_WIDTH, defineGame, type Game } from '../../kit/game.ts';
import { parseWorths } from '../../kit/head-start-worths.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import type { Canvas } from '../../machine/canvas.ts';
import { add, type Line, words } from '../../machine/line.ts';
import { countBits, NONE, wave } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { scatter } from '../../machine/random.ts';
import { fillRect, plot } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { slug } from '../../rules/notation.ts';
import { CPU } from './cpu/index.ts';
import { Card, cardAt, cardsLeft, countCards, EARTH, ownerAt, type Position, RULES, STRIDE, WATER } from './rules.ts';
import { CARD_NAMES, drawCard, SEAT_RAMPS, sprite } from './view/art.ts';
import { SEAT_NAMES, tune, VIEW } from './view/index.ts';
import { explain } from './view/reasons.ts';

function verdict(text: Line, state: Position): void {
  if (RULES.score(state, WATER) !== RULES.score(state, EARTH))
    add(text, words`The Vacuum is full, and more Normal cards wins.`);
  else if (countCards(state, WATER) !== countCards(state, EARTH))
    add(text, words`Normal cards are equal, so more cards in all wins.`);
  else add(text, words`Normal cards are equal, and so are cards in all.`);
}

function drawCover(canvas: Canvas, x: number, y: number, clock: number): void {
  fillRect(canvas, x, y, COVER_WIDTH, COVER_HEIGHT, Colour.Plum);
  for (let star = 0; star < 14; star++)
    plot(canvas, x + scatter(star, 0, COVER_WIDTH), y + scatter(star, 1, COVER_HEIGHT), Colour.Lilac);
  drawCard(canvas, EARTH, Card.Hot, x + 17, y + 31 + wave(clock + 20, 2), 29, 29, clock);
  drawCard(canvas, WATER, Card.Cold, x + 70, y + 31 + wave(clock + 40, 2), 29, 29, clock);
  drawCard(canvas, WATER, Card.Normal, x + 44, y + 26 + wave(clock, 2), 33, 33, clock);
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
  explain,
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
