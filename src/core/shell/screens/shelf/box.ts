// One game, taken off the shelf: continue, begin, or learn.
import { COVER_WIDTH } from '../../../kit/game.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { printWrapped } from '../../../machine/text.ts';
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
  updateMenu,
} from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { drawCover } from '../common/cover.ts';
import { openPages } from '../common/pages.ts';
import { openDaily } from './daily.ts';
import { continueGame, sayContinueHelp } from './in-progress.ts';

export enum Item {
  Continue,
  New,
  Learn,
  Rules,
  Last,
  Challenges,
  Daily,
}

function layout(sheet: Sheet): void {
  const finished = hasMatch(table.game.referee, FINISHED, 0);
  const isGoing = nthInProgress(table.index, 0) !== null;
  const top = finished && isGoing ? 115 : 120;
  beginMenu(sheet, table.game.challenges.length > 0 || HAS_DAILY[table.index] ? CENTRE - 124 : CENTRE - 60, top, 120);
  if (isGoing) addCommand(sheet, Item.Continue, 'Continue', '');
  addCommand(sheet, Item.New, 'New game', 'Choose who plays, and begin.');
  addCommand(sheet, Item.Learn, 'Learn to play', 'A short game with a guide. Start here if you are new.');
  addCommand(sheet, Item.Rules, 'Rules', 'How to play, in a few pages.');
  if (finished)
    addCommand(sheet, Item.Last, 'Last result', 'See how the last game ended, watch it again, or save its record.');
  beginColumn(sheet, CENTRE + 4, top);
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
  const chosen = updateMenu(BOX) !== 0;
  if (closeOnBack() || !chosen) return;
  if (BOX.cursor === Item.New) goTo('setup');
  else if (BOX.cursor === Item.Rules) openPages();
  else if (BOX.cursor === Item.Challenges) goTo('challenges');
  else if (BOX.cursor === Item.Daily) openDaily();
  else if (BOX.cursor === Item.Learn) startTutorial();
  else if (BOX.cursor === Item.Last) showLastResult();
  else continueGame();
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, table.game.title);
  drawCover(canvas, table.game, 26, 46, Colour.Slate);
  const height = printWrapped(canvas, say`${table.game.blurb}`, 36 + COVER_WIDTH, 44, 176, 4, Colour.White);
  printWrapped(canvas, say`Designed by ${table.game.designer}.`, 36 + COVER_WIDTH, 49 + height, 176, 2, Colour.Sky);
  drawMenu(canvas, sheet, BOX);
  if (BOX.cursor === Item.Continue) drawHelp(canvas, sayContinueHelp());
  else drawMenuHelp(canvas, sheet, BOX);
}

const BOX: Screen = { name: 'box', overlay: false, layout, update, draw, cursor: Item.New };

export function openBox(): void {
  const { tutored, played } = household.shelves[table.index];
  const isKnown = tutored || played.some((count) => count > 0);
  pushScreen(BOX, nthInProgress(table.index, 0) !== null ? Item.Continue : isKnown ? Item.New : Item.Learn);
}
