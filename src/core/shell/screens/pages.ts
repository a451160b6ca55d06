// A game's rule pages.
import type { Figure, Page } from '../../kit/lessons.ts';
import { say } from '../../machine/line.ts';
import { Colour, type Ramp } from '../../machine/palette.ts';
import { SAFE_LEFT, SAFE_WIDTH } from '../../machine/screen.ts';
import { drawEnlarged } from '../../machine/sprites.ts';
import { LINE_HEIGHT, printWithin, printWrapped } from '../../machine/text.ts';
import { drawHeading } from '../menu.ts';
import { pushScreen, type Screen } from '../stack.ts';
import { table } from '../table/table.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from './pager.ts';

const TEXT_BOTTOM = 203;

function update(): void {
  turnPages(PAGES, table.game.pages.length);
}

/** A figure that is named after a seat has its colours. */
function rampOf(figure: Figure): Ramp {
  const game = table.game;
  for (let seat = 0; seat < game.seatNames.length; seat++)
    if (game.seatNames[seat] === figure.caption) return game.seatRamps[seat];
  return game.seatRamps[0];
}

/** Doubled in size where the page has room. Returns the height used. */
function drawFigures(page: Page, y: number): number {
  if (page.figures.length === 0) return 0;
  let tallest = 0;
  for (const figure of page.figures) tallest = Math.max(tallest, figure.sprite.height);
  let length = 0;
  for (const paragraph of page.paragraphs) length += paragraph.length;
  const scale = length < 480 && tallest <= 24 && page.figures.length <= 4 ? 2 : 1;
  tallest *= scale;
  const pitch = Math.min(80, (SAFE_WIDTH / page.figures.length) | 0);
  let x = SAFE_LEFT + ((SAFE_WIDTH - pitch * page.figures.length) >> 1);
  for (const figure of page.figures) {
    drawEnlarged(figure.sprite, x + (pitch >> 1), y + (tallest >> 1), scale, rampOf(figure));
    printWithin(say`${figure.caption}`, x, y + tallest + 3, pitch - 2, Colour.Sky);
    x += pitch;
  }
  return tallest + 18;
}

function draw(): void {
  const page = table.game.pages[PAGES.cursor];
  drawHeading(page.title);
  let y = 38;
  y += drawFigures(page, y);
  for (const paragraph of page.paragraphs) {
    y +=
      printWrapped(
        say`${paragraph}`,
        SAFE_LEFT + 4,
        y,
        SAFE_WIDTH - 8,
        ((TEXT_BOTTOM - y) / LINE_HEIGHT) | 0,
        Colour.White,
      ) + 4;
  }
  drawPageNumber(PAGES, table.game.pages.length);
}

const PAGES: Screen = { name: 'rules', overlay: false, layout: addPagerPrompts, update, draw, cursor: 0 };

export function openPages(): void {
  pushScreen(PAGES, 0);
}
