// Games played and won, and best scores: a page for each game.
import { GAMES } from '../../games/list.ts';
import { COVER_WIDTH } from '../../kit/game.ts';
import { drawPanel } from '../../kit/widgets.ts';
import { say } from '../../machine/line.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { print, printCentred, printRight } from '../../machine/text.ts';
import { drawHeading } from '../menu.ts';
import { OPPONENTS, profile } from '../saves/profile.ts';
import { pushScreen, type Screen } from '../stack.ts';
import { PERSON, PLAYER_NAMES } from '../table/match.ts';
import { table } from '../table/table.ts';
import { drawCover } from './cover.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from './pager.ts';

function update(): void {
  turnPages(STATISTICS, GAMES.length);
}

function draw(): void {
  const shelf = profile.shelves[STATISTICS.cursor];
  drawHeading(GAMES[STATISTICS.cursor].title);
  drawCover(GAMES[STATISTICS.cursor], CENTRE - (COVER_WIDTH >> 1), 38, Colour.Slate);
  drawPanel(40, 102, 240, 80, Colour.Slate);
  print(say`Against`, 50, 109, Colour.Sky);
  printRight(say`Played`, 170, 109, Colour.Sky);
  printRight(say`Won`, 215, 109, Colour.Sky);
  printRight(say`Best`, 268, 109, Colour.Sky);
  for (let opponent = 0; opponent < OPPONENTS; opponent++) {
    const y = 125 + opponent * 14;
    const colour = shelf.played[opponent] > 0 ? Colour.White : Colour.Grey;
    print(say`${opponent === PERSON ? 'People, or solo' : PLAYER_NAMES[opponent]}`, 50, y, colour);
    printRight(say`${shelf.played[opponent]}`, 170, y, colour);
    printRight(opponent === PERSON ? say`-` : say`${shelf.won[opponent]}`, 215, y, colour);
    printRight(shelf.best[opponent] === 0 ? say`-` : say`*${shelf.best[opponent]}*`, 268, y, colour);
  }
  printCentred(say`Best scores are from games without hints or undos.`, CENTRE, 188, Colour.Grey);
  drawPageNumber(STATISTICS, GAMES.length);
}

const STATISTICS: Screen = { name: 'statistics', overlay: false, layout: addPagerPrompts, update, draw, cursor: 0 };

export function openStatistics(): void {
  pushScreen(STATISTICS, table.index);
}
