// One game, taken off the shelf: continue, begin, or learn.
import { GAMES } from '../../../games/list.ts';
import { COVER_HEIGHT, COVER_WIDTH } from '../../../kit/game.ts';
import { drawSlab } from '../../../kit/widgets.ts';
import { type Canvas, display } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { arc, eased } from '../../../machine/numbers.ts';
import { Colour, rampOf, SHADOW } from '../../../machine/palette.ts';
import { CENTRE, fillRect, SAFE_LEFT, shadeRect } from '../../../machine/screen.ts';
import { drawCentred, type Sprite } from '../../../machine/sprites.ts';
import { printCentred, printWrapped } from '../../../machine/text.ts';
import { SAND } from '../../../paint/hues.ts';
import { FINISHED, hasMatch } from '../../archive/matches.ts';
import { HAS_DAILY } from '../../household/dailies.ts';
import { household } from '../../household/household.ts';
import { isScenario } from '../../occasions/challenge.ts';
import { nthInProgress } from '../../occasions/list.ts';
import { showLastResult } from '../../occasions/past.ts';
import { startTutorial } from '../../occasions/tutorial.ts';
import { table } from '../../session/table.ts';
import {
  addCommand,
  addMenuPrompts,
  beginColumn,
  beginMenu,
  drawHeading,
  drawHelp,
  drawMenu,
  drawMenuHelp,
  relabel,
  updateMenu,
} from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { time } from '../../ui/time.ts';
import { drawBox } from '../common/cover.ts';
import { openPages } from '../common/pages.ts';
import { openDaily } from './daily.ts';
import { continueGame, sayContinueHelp } from './in-progress.ts';
import { mistakesDue, openLessons } from './lessons.ts';

export enum Item {
  Continue,
  New,
  Learn,
  Rules,
  Last,
  Challenges,
  Daily,
  Lessons,
}

const BOX_Y = 40;
const OPENING_FRAMES = 22;
const CARDBOARD = rampOf(SAND, 4);

let age = 0;

function layout(sheet: Sheet): void {
  const finished = hasMatch(table.game.referee, FINISHED, 0);
  const isGoing = nthInProgress(table.index, 0) !== null;
  const top = finished && isGoing ? 118 : 124;
  beginMenu(sheet, CENTRE - 124, top, 120);
  if (isGoing) addCommand(sheet, Item.Continue, 'Continue', '');
  addCommand(sheet, Item.New, 'New game', 'Choose who plays, and begin.');
  addCommand(sheet, Item.Learn, 'Learn to play', 'A short game with a guide. Start here if you are new.');
  addCommand(sheet, Item.Rules, 'Rules', 'How to play, in a few pages.');
  if (finished)
    addCommand(sheet, Item.Last, 'Last result', 'See how the last game ended, watch it again, or save its record.');
  beginColumn(sheet, CENTRE + 4, top);
  addCommand(sheet, Item.Lessons, 'Lessons', 'Learn to play well, and solve your own mistakes.');
  const due = mistakesDue();
  if (due > 0) relabel(sheet, say`Lessons: *${due}* to solve`);
  if (table.game.challenges.length > 0) {
    const isWar = isScenario(table.game.challenges[0]);
    addCommand(
      sheet,
      Item.Challenges,
      isWar ? 'Scenarios' : 'Puzzles',
      isWar
        ? 'Take over a war at its turning point.'
        : 'Find the way to win, or to a score. They go from easy to fiendish.',
    );
  }
  if (HAS_DAILY[table.index])
    addCommand(sheet, Item.Daily, "Today's deal", 'The same deal for everyone, everywhere, until midnight.');
  addMenuPrompts(sheet, 'Back');
}

function update(): void {
  age = Math.min(age + 1, OPENING_FRAMES);
  const chosen = updateMenu(BOX) !== 0;
  if (closeOnBack() || !chosen) return;
  if (BOX.cursor === Item.New) goTo('setup');
  else if (BOX.cursor === Item.Rules) openPages();
  else if (BOX.cursor === Item.Challenges) goTo('challenges');
  else if (BOX.cursor === Item.Lessons) openLessons();
  else if (BOX.cursor === Item.Daily) openDaily();
  else if (BOX.cursor === Item.Learn) startTutorial();
  else if (BOX.cursor === Item.Last) showLastResult();
  else continueGame();
}

const WELLS = 6;
/** By game, the figures of its rule pages that fit a well. */
const PIECES: readonly (readonly Sprite[])[] = GAMES.map(({ pages }) => {
  const sprites = pages.flatMap(({ figures }) => figures.map(({ sprite }) => sprite));
  const small = [...new Set(sprites)].filter(({ width, height }) => Math.max(width, height) <= 28);
  return [...small, ...small].slice(0, WELLS);
});

function drawPieces(canvas: Canvas, left: number): void {
  for (let well = 0; well < WELLS; well++) {
    const [x, y] = [left + (well % 3) * 30, BOX_Y + Math.floor(well / 3) * 29];
    fillRect(canvas, x, y, 28, 27, SAND[2]);
    shadeRect(canvas, x, y, 28, 3, SHADOW);
  }
  for (const [well, sprite] of PIECES[table.index].entries())
    drawCentred(
      canvas,
      sprite,
      left + 14 + (well % 3) * 30,
      BOX_Y + 14 + Math.floor(well / 3) * 29,
      table.game.seatRamps[well % table.game.seatRamps.length],
    );
}

/** The lid slides off, and there in the tray are the pieces. */
function drawOpening(canvas: Canvas, left: number): void {
  const tray = left + COVER_WIDTH + 10;
  const frames = time.calm ? OPENING_FRAMES : age;
  drawSlab(canvas, tray - 4, BOX_Y - 4, COVER_WIDTH + 8, COVER_HEIGHT + 9, CARDBOARD, Colour.Ink);
  drawPieces(canvas, tray);
  drawBox(
    canvas,
    table.game,
    eased(tray, left, frames, OPENING_FRAMES),
    BOX_Y + 2 - arc(12, frames, OPENING_FRAMES),
    Colour.Ink,
  );
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const spread = display.wing >> 2;
  const left = SAFE_LEFT + 1 - spread;
  drawHeading(canvas, table.game.title);
  drawOpening(canvas, left);
  printWrapped(canvas, say`${table.game.blurb}`, left + 196, BOX_Y - 5, 91 + spread * 2, 7, Colour.White);
  printCentred(canvas, say`Designed by ${table.game.designer}.`, CENTRE, 106, Colour.Sand);
  drawMenu(canvas, sheet, BOX);
  if (BOX.cursor === Item.Continue) drawHelp(canvas, sayContinueHelp());
  else drawMenuHelp(canvas, sheet, BOX);
}

const BOX: Screen = { name: 'box', overlay: false, layout, update, draw, cursor: Item.New };

export function openBox(): void {
  const { tutored, played } = household.shelves[table.index];
  const isKnown = tutored || played.some((count) => count > 0);
  age = 0;
  pushScreen(BOX, nthInProgress(table.index, 0) !== null ? Item.Continue : isKnown ? Item.New : Item.Learn);
}
