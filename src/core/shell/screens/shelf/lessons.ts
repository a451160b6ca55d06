// A game's lessons in strategy, and a player's own mistakes that have come back as puzzles.
import { drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { host } from '../../../machine/host.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { hasBit, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { printWrapped } from '../../../machine/text.ts';
import { countDue, countMistakes, MISTAKES } from '../../archive/mistakes.ts';
import { household, members } from '../../household/household.ts';
import { table } from '../../session/table.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawHeading,
  drawMenu,
  drawMenuHelp,
  relabel,
  updateMenu,
} from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen } from '../../ui/stack.ts';
import { course, startLesson, startMistakes } from '../coach/exercises.ts';
import { addWhoseRow, drawWhoseFace, stepWhose } from './whose.ts';

/** A lesson's spot is its number. */
export enum Item {
  Mistakes = 100,
  Whose,
}

const PANEL_Y = 145;

/** Of the player whose stars are on show. */
export function mistakesDue(): number {
  return countDue(table.game.referee, members[household.current].id, host.day);
}

function isLearnt(lesson: number): boolean {
  return hasBit(members[household.current].careers[table.index].learnt, lesson);
}

function layout(sheet: Sheet): void {
  beginMenu(sheet, CENTRE - 80, 36, 160);
  addWhoseRow(sheet, Item.Whose);
  for (const [number, { name }] of table.game.lessons.entries()) {
    addCommand(
      sheet,
      number,
      '',
      'Find a good move in each of a few positions. Any that is as good as the best will do.',
    );
    relabel(sheet, say`${isLearnt(number) ? '*★* ' : ''}${name}`);
  }
  addCommand(sheet, Item.Mistakes, '', 'Find a good move at the first try, and that one is done with.');
  const due = mistakesDue();
  relabel(sheet, due > 0 ? say`Your mistakes: *${due}* to solve` : say`Your mistakes`);
  if (due === 0) disableRow(sheet);
  addMenuPrompts(sheet, 'Back');
}

function update(): void {
  const step = updateMenu(LESSONS);
  if (closeOnBack() || step === 0) return;
  if (LESSONS.cursor === Item.Whose) stepWhose(step);
  else if (LESSONS.cursor === Item.Mistakes) startMistakes();
  else startLesson(LESSONS.cursor);
}

function sayMistakes(): Line {
  const count = countMistakes(table.game.referee, members[household.current].id);
  say`The coach keeps your clear mistakes, ${MISTAKES.length} at most, and sets them on later days until you solve them. `;
  if (count === 0) return say`It has none now.`;
  const later = count - mistakesDue();
  return later > 0 ? say`*${later}* will come back on another day.` : line;
}

function sayLesson(number: number): Line {
  const { advice, wins } = table.game.lessons[number];
  return say`${advice}\nA CPU novice with this habit beat one without it in *${wins}%* of games.`;
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'Lessons');
  drawMenu(canvas, sheet, LESSONS);
  drawWhoseFace(canvas, sheet.spots.all[0]);
  drawMenuHelp(canvas, sheet, LESSONS);
  if (LESSONS.cursor === Item.Whose) return;
  drawPanel(canvas, SAFE_LEFT, PANEL_Y, SAFE_WIDTH, 47, Colour.Slate);
  const text = LESSONS.cursor === Item.Mistakes ? sayMistakes() : sayLesson(LESSONS.cursor);
  printWrapped(canvas, text, SAFE_LEFT + 6, PANEL_Y + 4, SAFE_WIDTH - 12, 4, Colour.White);
}

const LESSONS: Screen = { name: 'lessons', overlay: false, layout, update, draw, cursor: 0 };

/** The cursor is on the lesson in hand; or else on mistakes that are due, or the first lesson that is not learnt. */
export function openLessons(): void {
  const unlearnt = table.game.lessons.findIndex((_, number) => !isLearnt(number));
  const usual = mistakesDue() > 0 || unlearnt === NONE ? Item.Mistakes : unlearnt;
  pushScreen(LESSONS, course.lesson === NONE || isLearnt(course.lesson) ? usual : course.lesson);
  course.lesson = NONE;
}
