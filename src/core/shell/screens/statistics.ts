// Games played and won, and best scores: a page for each game.
import { GAMES } from '../../games/list.ts';
import { drawPanel } from '../../kit/widgets.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { SAFE_LEFT, SAFE_WIDTH } from '../../machine/screen.ts';
import { print, printRight, printWrapped } from '../../machine/text.ts';
import { EDITIONS, LARGEST_COUNT, members, recordAt, Score } from '../family/members.ts';
import { drawFace, lookOf, sayMember } from '../family/people.ts';
import { drawHeading } from '../menu.ts';
import { bestIndex, OPPONENTS, profile } from '../saves/profile.ts';
import { pushScreen, type Screen } from '../stack.ts';
import { PERSON, PLAYER_NAMES } from '../table/match.ts';
import { table } from '../table/table.ts';
import { drawCover } from './cover.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from './pager.ts';

const CHAMPIONS = 3;

function update(): void {
  turnPages(STATISTICS, GAMES.length);
}

/** By one player, or with NONE by all who have names. */
function winsAmongPeople(place: number): number {
  let wins = 0;
  for (const [other, { records }] of members.entries())
    for (let edition = 0; edition < EDITIONS && (place === NONE || place === other); edition++)
      wins += records[recordAt(STATISTICS.cursor, edition) + Score.WonAmongPeople];
  return Math.min(wins, LARGEST_COUNT);
}

function drawChampions(): void {
  print(say`Wins between people`, 124, 36, Colour.Sky);
  if (winsAmongPeople(NONE) === 0)
    printWrapped(say`None yet. They are counted for players who have names.`, 124, 50, 172, 2, Colour.Grey);
  for (const place of members.keys()) {
    const wins = winsAmongPeople(place);
    let row = 0;
    for (const other of members.keys())
      row += Number(winsAmongPeople(other) > wins || (winsAmongPeople(other) === wins && other < place));
    if (wins === 0 || row >= CHAMPIONS) continue;
    drawFace(lookOf(place), 124, 49 + row * 14);
    print(sayMember(place), 140, 51 + row * 14, Colour.White);
    printRight(say`${wins}`, 236, 51 + row * 14, Colour.Yellow);
  }
}

function draw(): void {
  const shelf = profile.shelves[STATISTICS.cursor];
  const { referee } = GAMES[STATISTICS.cursor];
  drawHeading(GAMES[STATISTICS.cursor].title);
  drawCover(GAMES[STATISTICS.cursor], 25, 36, Colour.Slate);
  drawChampions();
  drawPanel(24, 98, 272, 80, Colour.Slate);
  print(say`Against`, 32, 105, Colour.Sky);
  printRight(say`Played`, 150, 105, Colour.Sky);
  printRight(say`Won`, 190, 105, Colour.Sky);
  printRight(say`Best`, 236, 105, Colour.Sky);
  printRight(say`Any game`, 288, 105, Colour.Sky);
  for (let opponent = 0; opponent < OPPONENTS; opponent++) {
    const y = 118 + opponent * 12;
    const colour = shelf.played[opponent] > 0 ? Colour.White : Colour.Grey;
    print(say`${opponent === PERSON ? 'People, or solo' : PLAYER_NAMES[opponent]}`, 32, y, colour);
    printRight(say`${shelf.played[opponent]}`, 150, y, colour);
    if (opponent !== PERSON) printRight(say`${shelf.won[opponent]}`, 190, y, colour);
    else printRight(say`${winsAmongPeople(NONE)}`, 190, y, colour);
    const best = shelf.bests[bestIndex(referee, shelf.setup.choices, opponent)];
    printRight(best === 0 ? say`-` : say`*${best}*`, 236, y, colour);
    printRight(shelf.best[opponent] === 0 ? say`-` : say`${shelf.best[opponent]}`, 288, y, colour);
  }
  say`Best is of wins without hints or undos, as the game is now set up`;
  for (const [i, { label, choices }] of referee.options.entries())
    say`${i === 0 ? ':' : ','} ${label} ${choices[shelf.setup.choices[i]].label}`;
  printWrapped(say`.`, SAFE_LEFT, 182, SAFE_WIDTH, 2, Colour.Grey);
  drawPageNumber(STATISTICS, GAMES.length);
}

const STATISTICS: Screen = { name: 'statistics', overlay: false, layout: addPagerPrompts, update, draw, cursor: 0 };

export function openStatistics(): void {
  pushScreen(STATISTICS, table.index);
}
