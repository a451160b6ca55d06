// Games played and won, and best scores: a page for each game.
import { GAMES } from '../../../games/list.ts';
import { drawFace } from '../../../kit/faces/portrait.ts';
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { print, printRight, printWrapped } from '../../../machine/text.ts';
import { variantOf } from '../../../rules/rules.ts';
import { bestIndex, household, members, OPPONENTS } from '../../household/household.ts';
import { winsAmongPeople } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { householdWins } from '../../household/results.ts';
import { PERSON, PLAYER_NAMES } from '../../household/setup.ts';
import { table } from '../../session/table.ts';
import { drawHeading } from '../../ui/menu.ts';
import { pushScreen, type Screen } from '../../ui/stack.ts';
import { drawCover } from '../common/cover.ts';
import { addPagerPrompts, drawPageNumber, turnPages } from '../common/pager.ts';

const CHAMPIONS = 3;

function update(): void {
  turnPages(STATISTICS, GAMES.length);
}

function winsOf(place: number): number {
  return winsAmongPeople(members[place].careers[STATISTICS.cursor]);
}

function drawChampions(canvas: Canvas): void {
  print(canvas, say`Wins between people`, 124, 36, Colour.Sky);
  if (members.every((_, place) => winsOf(place) === 0))
    printWrapped(canvas, say`None here. They are counted for players who have names.`, 124, 50, 172, 2, Colour.Grey);
  for (const place of members.keys()) {
    const wins = winsOf(place);
    let row = 0;
    for (const other of members.keys())
      row += Number(winsOf(other) > wins || (winsOf(other) === wins && other < place));
    if (wins === 0 || row >= CHAMPIONS) continue;
    drawFace(canvas, lookOf(members, place), 124, 49 + row * 14);
    print(canvas, sayMember(members, place), 140, 51 + row * 14, Colour.White);
    printRight(canvas, say`${wins}`, 236, 51 + row * 14, Colour.Yellow);
  }
}

function draw(canvas: Canvas): void {
  const shelf = household.shelves[STATISTICS.cursor];
  const { referee } = GAMES[STATISTICS.cursor];
  drawHeading(canvas, GAMES[STATISTICS.cursor].title);
  drawCover(canvas, GAMES[STATISTICS.cursor], 25, 36, Colour.Slate);
  drawChampions(canvas);
  drawPanel(canvas, 24, 98, 272, 80, Colour.Slate);
  print(canvas, say`Against`, 32, 105, Colour.Sky);
  printRight(canvas, say`Played`, 150, 105, Colour.Sky);
  printRight(canvas, say`Won`, 190, 105, Colour.Sky);
  printRight(canvas, say`Best`, 236, 105, Colour.Sky);
  printRight(canvas, say`Any game`, 288, 105, Colour.Sky);
  for (let opponent = 0; opponent < OPPONENTS; opponent++) {
    const y = 118 + opponent * 12;
    const colour = shelf.played[opponent] > 0 ? Colour.White : Colour.Grey;
    print(canvas, say`${opponent === PERSON ? 'People, or solo' : PLAYER_NAMES[opponent]}`, 32, y, colour);
    printRight(canvas, say`${shelf.played[opponent]}`, 150, y, colour);
    if (opponent !== PERSON) printRight(canvas, say`${shelf.won[opponent]}`, 190, y, colour);
    else printRight(canvas, say`${householdWins(household, STATISTICS.cursor)}`, 190, y, colour);
    const best = shelf.bests[bestIndex(variantOf(referee.options, shelf.setup.choices), opponent)];
    printRight(canvas, best === 0 ? say`-` : say`*${best}*`, 236, y, colour);
    printRight(canvas, shelf.best[opponent] === 0 ? say`-` : say`${shelf.best[opponent]}`, 288, y, colour);
  }
  say`Best is of outright wins without help, as the game is now set up`;
  for (const [i, { label, choices }] of referee.options.entries())
    say`${i === 0 ? ':' : ','} ${label} ${choices[shelf.setup.choices[i]].label}`;
  printWrapped(canvas, say`.`, SAFE_LEFT, 182, SAFE_WIDTH, 2, Colour.Grey);
  drawPageNumber(canvas, STATISTICS, GAMES.length);
}

const STATISTICS: Screen = { name: 'statistics', overlay: false, layout: addPagerPrompts, update, draw, cursor: 0 };

export function openStatistics(): void {
  pushScreen(STATISTICS, table.index);
}
