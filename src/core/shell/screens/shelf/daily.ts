// Today's deal, and the household's scores at it.
import { drawFace } from '../../../kit/faces/portrait.ts';
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { host } from '../../../machine/host.ts';
import { say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { print, printCentred, printRight } from '../../../machine/text.ts';
import { LARGEST_NUMBER } from '../../archive/stream.ts';
import { hasTried, sayDay, scoreOn, type Tries } from '../../household/dailies.ts';
import { household, members } from '../../household/household.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { resume } from '../../occasions/current.ts';
import { DAILY, dailyUnderWay, startDaily } from '../../occasions/daily.ts';
import { table } from '../../session/table.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginColumn,
  beginMenu,
  disableRow,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  relabel,
  revalue,
  updateMenu,
} from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { addWhoseRow, drawWhoseFace, stepWhose } from './whose.ts';

export enum Item {
  Whose,
  Play,
  Day,
}

/** The day whose table is on show. */
let shown = 0;

function triesAt(place: number): Tries {
  return members[place].careers[table.index].tries;
}

function scoreOf(place: number): number {
  return scoreOn(triesAt(place), shown);
}

/** The nearest day after this one, or before it, that is today or has a score. NONE if there is none. */
function nextDay(from: number, step: number): number {
  let next = (host.day - from) * step > 0 ? host.day : NONE;
  for (const place of members.keys()) {
    const { days, scores } = triesAt(place);
    for (const [i, day] of days.entries())
      if (scores[i] !== NONE && (day - from) * step > 0 && (next === NONE || (next - day) * step > 0)) next = day;
  }
  return next;
}

function hasOtherDays(): boolean {
  return nextDay(shown, -1) !== NONE || nextDay(shown, 1) !== NONE;
}

function addPlayRow(sheet: Sheet): void {
  const going = dailyUnderWay(members[household.current].id, host.day);
  const isAgain = going === null ? hasTried(triesAt(household.current), host.day) : going !== DAILY;
  if (host.day === 0) addCommand(sheet, Item.Play, '', 'This machine has not said what day it is.');
  else if (isAgain) addCommand(sheet, Item.Play, '', 'Only the first try that you begin goes in the table.');
  else
    addCommand(
      sheet,
      Item.Play,
      '',
      'Only this try goes in the table, and only if you finish it with no hint or undo.',
    );
  say`${going === null ? 'Begin' : 'Continue'} `;
  sayMember(members, household.current);
  relabel(sheet, say`'s ${isAgain ? 'practice' : 'first try'}`);
  if (host.day === 0) disableRow(sheet);
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 90, 162, 180);
  addWhoseRow(sheet, Item.Whose);
  addPlayRow(sheet);
  beginColumn(sheet, CENTRE - 90, 34);
  if (hasOtherDays()) {
    addChoice(sheet, Item.Day, shown === host.day ? 'Today' : 'Scores of', '', 'The scores of other days.');
    revalue(sheet, shown === 0 ? say`-` : sayDay(shown));
  }
  addMenuPrompts(sheet, 'Back');
}

function play(): void {
  const { id } = members[household.current];
  const going = dailyUnderWay(id, host.day);
  if (going === null) startDaily(household.current, host.day);
  else resume(going, id);
}

function update(): void {
  const step = updateMenu(SCREEN);
  if (closeOnBack() || step === 0) return;
  if (SCREEN.cursor === Item.Whose) stepWhose(step);
  else if (SCREEN.cursor === Item.Play) play();
  else shown = nextDay(nextDay(shown, step) !== NONE ? shown : step > 0 ? NONE : LARGEST_NUMBER, step);
}

function drawScores(canvas: Canvas): void {
  let isEmpty = true;
  for (const place of members.keys()) {
    if (scoreOf(place) === NONE) continue;
    let [rank, row] = [1, 0];
    for (const other of members.keys()) {
      rank += Number(scoreOf(other) > scoreOf(place));
      row += Number(scoreOf(other) > scoreOf(place) || (scoreOf(other) === scoreOf(place) && other < place));
    }
    const [x, y] = [38 + Math.trunc(row / 7) * 128, 58 + (row % 7) * 14];
    printRight(canvas, say`${rank}`, x + 8, y, Colour.Grey);
    drawFace(canvas, lookOf(members, place), x + 13, y - 2);
    print(canvas, sayMember(members, place), x + 28, y, Colour.White);
    printRight(canvas, say`${scoreOf(place)}`, x + 113, y, Colour.Yellow);
    isEmpty = false;
  }
  if (isEmpty) printCentred(canvas, say`Nobody here has played it yet.`, CENTRE, 94, Colour.Mist);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, "Today's deal");
  if (!hasOtherDays()) {
    say`${table.game.title}  `;
    printCentred(canvas, sayDay(host.day), CENTRE, 36, Colour.Sky);
  }
  drawPanel(canvas, 26, 50, 268, 106, Colour.Slate);
  drawScores(canvas);
  drawMenu(canvas, sheet, SCREEN);
  drawWhoseFace(canvas, sheet.spots.all[0]);
  drawMenuHelp(canvas, sheet, SCREEN);
}

const SCREEN: Screen = { name: 'daily', overlay: false, layout, update, draw, cursor: Item.Play };

/** Until today has a score, the latest day that has one is on show. */
export function openDaily(): void {
  shown = host.day;
  if (members.every((_, place) => scoreOf(place) === NONE) && nextDay(shown, -1) !== NONE) shown = nextDay(shown, -1);
  pushScreen(SCREEN, Item.Play);
}
