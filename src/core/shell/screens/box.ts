// One game, taken off the shelf: continue, begin, or learn.
import { COVER_WIDTH } from '../../kit/game.ts';
import { say } from '../../machine/line.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { printWrapped } from '../../machine/text.ts';
import { HAS_DAILY } from '../family/deals.ts';
import {
  addCommand,
  addMenuPrompts,
  beginColumn,
  beginMenu,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  updateMenu,
} from '../menu.ts';
import { goTo } from '../navigation.ts';
import { fetchFinished, hasFinished } from '../saves/matches.ts';
import { OPPONENTS } from '../saves/profile.ts';
import { closeOnBack, pushScreen, type Screen } from '../stack.ts';
import { isScenario, sitDown, startTutorial } from '../table/flow.ts';
import { scratchMatch } from '../table/match.ts';
import { Mode, table } from '../table/table.ts';
import { drawCover } from './cover.ts';
import { openDaily } from './daily.ts';
import { openPages } from './pages.ts';
import { continuingHelp } from './restarting.ts';

export enum Item {
  Continue,
  New,
  Learn,
  Rules,
  Last,
  Challenges,
  Daily,
}

function layout(): void {
  const finished = hasFinished(table.game.referee);
  beginMenu(
    table.game.challenges.length > 0 ? CENTRE - 124 : CENTRE - 60,
    finished && table.shelf.match.inProgress ? 115 : 120,
    120,
  );
  if (table.shelf.match.inProgress) addCommand(Item.Continue, 'Continue', continuingHelp(table.shelf.match));
  addCommand(Item.New, 'New game', 'Choose who plays, and begin.');
  addCommand(Item.Learn, 'Learn to play', 'A short game with a guide. Start here if you are new.');
  addCommand(Item.Rules, 'Rules', 'How to play, in a few pages.');
  if (finished)
    addCommand(Item.Last, 'Last result', 'See how the last game ended, watch it again, or save its record.');
  beginColumn(CENTRE + 4, finished && table.shelf.match.inProgress ? 115 : 120);
  if (table.game.challenges.length > 0) {
    const isWar = isScenario(table.game.challenges[0]);
    addCommand(
      Item.Challenges,
      isWar ? 'Scenarios' : 'Puzzles',
      isWar
        ? 'Take over a war at its turning point.'
        : 'Find the way to win, or to a score. They go from easy to fiendish.',
    );
  }
  if (HAS_DAILY[table.index])
    addCommand(Item.Daily, "Today's deal", 'The same deal for everyone, everywhere, until midnight.');
  addMenuPrompts('Back');
}

function update(): void {
  const chosen = updateMenu(BOX) !== 0;
  if (closeOnBack() || !chosen) return;
  if (BOX.cursor === Item.New) goTo('setup');
  else if (BOX.cursor === Item.Rules) openPages();
  else if (BOX.cursor === Item.Challenges) goTo('challenges');
  else if (BOX.cursor === Item.Daily) openDaily();
  else {
    if (BOX.cursor === Item.Learn) startTutorial();
    else if (BOX.cursor === Item.Last && fetchFinished(table.game.referee, scratchMatch))
      sitDown(scratchMatch, Mode.Review, scratchMatch.count);
    else sitDown(table.shelf.match, Mode.Play, table.shelf.match.count);
    goTo('play');
  }
}

function draw(): void {
  drawHeading(table.game.title);
  drawCover(table.game, 26, 46, Colour.Slate);
  const height = printWrapped(say`${table.game.blurb}`, 36 + COVER_WIDTH, 44, 176, 4, Colour.White);
  printWrapped(say`Designed by ${table.game.designer}.`, 36 + COVER_WIDTH, 49 + height, 176, 2, Colour.Sky);
  drawMenu(BOX);
  drawMenuHelp(BOX);
}

const BOX: Screen = { name: 'box', overlay: false, layout, update, draw, cursor: Item.New };

export function openBox(): void {
  let known = table.shelf.tutored;
  for (let opponent = 0; opponent < OPPONENTS; opponent++) if (table.shelf.played[opponent] > 0) known = true;
  pushScreen(BOX, table.shelf.match.inProgress ? Item.Continue : known ? Item.New : Item.Learn);
}
