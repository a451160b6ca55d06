// A game's rule pages.
import type { Figure, Page, Picture } from '../../../kit/lessons.ts';
import { type Canvas, display } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { Colour, type Ramp } from '../../../machine/palette.ts';
import { CENTRE, outline, SAFE_LEFT, SAFE_RIGHT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { drawCentred } from '../../../machine/sprites.ts';
import { noteTextFault } from '../../../machine/text-audit.ts';
import { LINE_HEIGHT, printWithin, printWrapped } from '../../../machine/text.ts';
import { table } from '../../session/table.ts';
import { drawHeading } from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { pushScreen, type Screen } from '../../ui/stack.ts';
import { drawExample, layOutExample } from './example.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from './pager.ts';

const TOP = 36;
const TEXT_BOTTOM = 204;

let age = 0;

function update(): void {
  const from = PAGES.cursor;
  turnPages(PAGES, table.game.pages.length);
  age = PAGES.cursor === from ? (age + 1) & 0xffffff : 0;
}

function layout(sheet: Sheet): void {
  addPagerPrompts(sheet);
  layOutExample(PAGES.cursor, age);
}

function drawPicture(canvas: Canvas, { width, height }: Picture, left: number): void {
  outline(canvas, left - 2, TOP - 2, width + 4, height + 4, Colour.Ink);
  outline(canvas, left - 1, TOP - 1, width + 2, height + 2, Colour.Sand);
  drawExample(canvas, PAGES.cursor, left, TOP);
}

/** The cloth is wider on a wide screen. */
function spread(): number {
  return display.wing >> 2;
}

/** A figure that is named after a side has its colours. */
function rampOf(figure: Figure): Ramp {
  const game = table.game;
  return game.seatRamps[Math.max(game.sideNames.indexOf(figure.caption), 0)];
}

/** Returns the height used. */
function drawFigures(canvas: Canvas, { figures }: Page, y: number, width: number): number {
  if (figures.length === 0) return 0;
  const tallest = figures.reduce((most, { sprite }) => Math.max(most, sprite.height), 0);
  const pitch = Math.min(70, Math.floor(width / figures.length));
  for (const [i, figure] of figures.entries()) {
    const x = SAFE_LEFT - spread() + ((width - pitch * figures.length) >> 1) + i * pitch;
    drawCentred(canvas, figure.sprite, x + (pitch >> 1), y + (tallest >> 1), rampOf(figure));
    printWithin(canvas, say`${figure.caption}`, x, y + tallest + 2, pitch - 1, Colour.Sky);
  }
  return tallest + 14;
}

/** A wide picture goes above the text, and a narrow one beside as many paragraphs as begin there. */
function draw(canvas: Canvas): void {
  const page = table.game.pages[PAGES.cursor];
  const { picture } = page;
  const isWide = picture.width > 180;
  const whole = SAFE_WIDTH + spread() * 2;
  const foot = TOP + picture.height + 5;
  const beside = whole - picture.width - 8;
  drawHeading(canvas, page.title);
  drawPicture(canvas, picture, isWide ? CENTRE - (picture.width >> 1) : SAFE_RIGHT + spread() - picture.width);
  let y = isWide ? foot : TOP;
  for (const paragraph of page.paragraphs) {
    if (y + LINE_HEIGHT > foot) y = Math.max(y, foot);
    y +=
      printWrapped(
        canvas,
        say`${paragraph}`,
        SAFE_LEFT - spread(),
        y,
        y < foot ? beside : whole,
        Math.floor((TEXT_BOTTOM - y) / LINE_HEIGHT),
        Colour.White,
      ) + 3;
  }
  const isBeside = y < foot - 20 && page.figures.length * 38 <= beside;
  if (!isBeside) y = Math.max(y, foot);
  if (y + drawFigures(canvas, page, y + 1, isBeside ? beside : whole) > TEXT_BOTTOM + 5) noteTextFault();
  drawPageNumber(canvas, PAGES, table.game.pages.length);
}

const PAGES: Screen = { name: 'rules', overlay: false, layout, update, draw, cursor: 0 };

export function openPages(): void {
  age = 0;
  pushScreen(PAGES, 0);
}
