import musicText from '../../../../assets/four-in-a-row/music.txt';
import pagesText from '../../../../assets/four-in-a-row/pages.txt';
import tutorialText from '../../../../assets/four-in-a-row/tutorial.txt';
import { COVER_HEIGHT, COVER_WIDTH, defineGame, type Game } from '../../kit/game.ts';
import { parsePages, parseTutorial } from '../../kit/lessons.ts';
import { ONCE } from '../../kit/teaching.ts';
import { add, words } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { fillRect } from '../../machine/screen.ts';
import { range } from '../../machine/sections.ts';
import { spriteSheet } from '../../machine/sprites.ts';
import { tuneBook } from '../../machine/tunes.ts';
import { CPU } from './cpu.ts';
import { Act, COLUMN, COLUMNS, type Position, ROWS, RULES } from './rules.ts';
import { drawDisc, SEAT_NAMES, VIEW } from './view.ts';

const rows = ({ cells }: Position): string[] =>
  range(ROWS).map((row) =>
    range(COLUMNS)
      .map((column) => '.01'[cells[row * COLUMNS + column] + 1])
      .join(''),
  );

export const FOUR_IN_A_ROW: Game = defineGame({
  title: 'Four in a Row',
  designer: 'Howard Wexler and Ned Strongin',
  blurb: 'Drop discs into the rack, and be the first to line up four.',
  players: '2',
  minutes: '5',
  seatNames: SEAT_NAMES,
  rules: RULES,
  cpu: CPU,
  view: VIEW,
  music: tuneBook(musicText)('rack'),
  pages: parsePages(pagesText, spriteSheet('')),
  tutorial: parseTutorial(tutorialText, RULES),
  verdict(text, state) {
    add(text, words`${state.winner === NONE ? 'The rack is full.' : 'Four in a row wins.'}`);
  },
  teaching: {
    sayMove(text, _state, action) {
      add(text, words`column ${COLUMN.words[Act.drop.column(action)]}`);
    },
    measures: [
      {
        says: 'you have # disc(s) in the middle, not $',
        weight: 1,
        subjects: ONCE,
        of: ({ cells }, seat) =>
          cells.reduce((count, owner, cell) => count + Number(owner === seat && cell % COLUMNS === 3), 0),
      },
    ],
  },
  drawCover(canvas, x, y) {
    fillRect(canvas, x, y, COVER_WIDTH, COVER_HEIGHT, Colour.Dusk);
    for (let i = 0; i < 4; i++) drawDisc(canvas, i & 1, x + 14 + i * 20, y + 43 - i * 10);
  },
  fields: (state) => ({ board: rows(state) }),
  ending: (state) => (state.winner === NONE ? 'full' : 'row'),
  diagram: (state) => ['abcdefg', ...rows(state)],
});
