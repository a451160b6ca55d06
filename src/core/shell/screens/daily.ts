// Today's deal, and the household's scores at it.
import { spots } from '../../kit/spots.ts';
import { drawPanel } from '../../kit/widgets.ts';
import { host } from '../../machine/host.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { Colour } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { print, printCentred, printRight } from '../../machine/text.ts';
import { dailySeed, sayDay } from '../family/deals.ts';
import { household, members, placeIn } from '../family/members.ts';
import { drawFace, lookOf, sayMember } from '../family/people.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  updateMenu,
} from '../menu.ts';
import { goTo } from '../navigation.ts';
import { closeOnBack, pushScreen, type Screen } from '../stack.ts';
import { sitDown, startMatch } from '../table/flow.ts';
import { newSetup, offerSetup } from '../table/match.ts';
import { Mode, table } from '../table/table.ts';
import { askToReplace, continuingHelp } from './restarting.ts';
import { addWhoseRow, drawWhoseFace, stepWhose } from './whose.ts';

export enum Item {
  Whose,
  Play,
}

const setup = newSetup();

/** NONE for someone who has not played it. */
function scoreOf(place: number): number {
  const { dailies } = members[place];
  return host.day > 0 && dailies[table.index * 2] === host.day ? dailies[table.index * 2 + 1] : NONE;
}

function isUnderWay(): boolean {
  const { match } = table.shelf;
  return match.inProgress && match.day === host.day && placeIn(match.setup, 0) === household.current;
}

function layout(): void {
  const isAgain = scoreOf(household.current) !== NONE;
  beginMenu(CENTRE - 80, 158, 160);
  addWhoseRow(Item.Whose);
  if (host.day === 0) addCommand(Item.Play, 'Play', 'This machine has not said what day it is.');
  else if (isUnderWay()) addCommand(Item.Play, 'Continue', continuingHelp(table.shelf.match));
  else if (isAgain) addCommand(Item.Play, 'Play it again', 'Only the first score of the day goes in the table.');
  else addCommand(Item.Play, 'Play', 'Alone, by the revised rules. A game with hints or undos stays out of the table.');
  if (host.day === 0) disableRow();
  addMenuPrompts('Back');
}

function start(): void {
  offerSetup(setup, table.game.referee.options);
  setup.tags[0] = members[household.current].id;
  startMatch(table.shelf.match, setup, Mode.Play, dailySeed(table.index, host.day));
  table.shelf.match.day = host.day;
  table.shelf.match.helped = scoreOf(household.current) !== NONE;
  goTo('play');
}

function update(): void {
  const step = updateMenu(DAILY);
  if (closeOnBack() || step === 0) return;
  if (DAILY.cursor === Item.Whose) stepWhose(step);
  else if (isUnderWay()) {
    sitDown(table.shelf.match, Mode.Play, table.shelf.match.count);
    goTo('play');
  } else if (table.shelf.match.inProgress) askToReplace("Play today's deal", start);
  else start();
}

function drawScores(): void {
  let isEmpty = true;
  for (const place of members.keys()) {
    if (scoreOf(place) === NONE) continue;
    let [rank, row] = [1, 0];
    for (const other of members.keys()) {
      rank += Number(scoreOf(other) > scoreOf(place));
      row += Number(scoreOf(other) > scoreOf(place) || (scoreOf(other) === scoreOf(place) && other < place));
    }
    const [x, y] = [38 + Math.trunc(row / 7) * 128, 54 + (row % 7) * 14];
    printRight(say`${rank}`, x + 8, y, Colour.Grey);
    drawFace(lookOf(place), x + 13, y - 2);
    print(sayMember(place), x + 28, y, Colour.White);
    printRight(say`${scoreOf(place)}`, x + 113, y, Colour.Yellow);
    isEmpty = false;
  }
  if (isEmpty) printCentred(say`Nobody here has played it yet.`, CENTRE, 94, Colour.Mist);
}

function draw(): void {
  drawHeading("Today's deal");
  say`${table.game.title}  `;
  printCentred(sayDay(host.day), CENTRE, 34, Colour.Sky);
  drawPanel(26, 46, 268, 106, Colour.Slate);
  drawScores();
  drawMenu(DAILY);
  drawWhoseFace(spots[0]);
  drawMenuHelp(DAILY);
}

const DAILY: Screen = { name: 'daily', overlay: false, layout, update, draw, cursor: Item.Play };

export function openDaily(): void {
  pushScreen(DAILY, Item.Play);
}
