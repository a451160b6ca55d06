// What the coach makes of a finished game: the graph, luck against play, the costliest decisions and the best one.
import { addSpot } from '../../../kit/spots.ts';
import { drawBrackets, drawButton } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { between, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { BACK, SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred, printWrapped } from '../../../machine/text.ts';
import { chart, moveAt, skillOf } from '../../../search/chart.ts';
import { BLUNDERS, type Finding, Pass, review } from '../../../search/review.ts';
import { household, members } from '../../household/household.ts';
import { placeOf } from '../../household/members.ts';
import { flow, replayFrom, Stage, takeSlice, updateFlow } from '../../session/flow.ts';
import { table } from '../../session/table.ts';
import { currentPad, wasPressed } from '../../ui/controls.ts';
import { addMenuPrompts, drawHeading, drawHelp } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { front, type Sheet } from '../../ui/sheet.ts';
import { moveCursor, type Screen, showOnly } from '../../ui/stack.ts';
import { sayAmount, sayCost, shownAmount } from '../common/amounts.ts';
import { openCoachBoard } from './coach-board.ts';
import { countAt, drawGraph } from './coach-graph.ts';
import { course, leaveForLessons } from './exercises.ts';
import { beginReviewing, findings, goOnReviewing, keepMistakes } from './findings.ts';
import { openStudy, setStudy, Story } from './study.ts';

/** A mistake's spot is its place in the list. */
export enum Item {
  Graph = BLUNDERS,
  Finest = BLUNDERS + 1,
  Lesson = BLUNDERS + 2,
}

const GRAPH_Y = 36;
const ROWS_Y = 148;
const ROW_PITCH = 15;
const [LEFT, LEFT_WIDTH, RIGHT_WIDTH] = [SAFE_LEFT + 2, 158, 122];

function layout(sheet: Sheet): void {
  const { spots } = sheet;
  const right = LEFT + LEFT_WIDTH + 4;
  addSpot(spots, Item.Graph, LEFT, GRAPH_Y, SAFE_WIDTH - 4, chart.seats > 4 ? 52 : 56);
  for (let i = 0; i < review.blunderCount; i++) addSpot(spots, i, LEFT, ROWS_Y + i * ROW_PITCH, LEFT_WIDTH, 13);
  if (review.finest.at !== NONE) addSpot(spots, Item.Finest, right, ROWS_Y, RIGHT_WIDTH, 13);
  if (findings.lesson !== NONE) addSpot(spots, Item.Lesson, right, ROWS_Y + ROW_PITCH, RIGHT_WIDTH, 13);
  addMenuPrompts(sheet, 'Results');
}

function comeBack(): void {
  replayFrom(table.match.count);
  showOnly(COACH, COACH.cursor);
}

function look({ at, other }: Finding, story: Story): void {
  setStudy(at, other, story, comeBack, comeBack);
  openStudy();
}

function goToLesson(): void {
  household.current = Math.max(placeOf(members, findings.pupil), 0);
  course.lesson = findings.lesson;
  leaveForLessons();
}

function choose(item: number): void {
  playEffect(SELECT);
  if (item === Item.Graph)
    openCoachBoard(currentPad().pointing ? countAt(front.spots.all[0], currentPad().pointerX) : 0);
  else if (item === Item.Finest) look(review.finest, Story.Praise);
  else if (item !== Item.Lesson) look(review.blunders[item], Story.Mistake);
  else {
    keepMistakes();
    goToLesson();
  }
}

/** A press is taken first, since the review may change the list under the cursor. */
function update(): void {
  moveCursor(COACH, true);
  if (wasPressed(Key.B)) {
    playEffect(BACK);
    keepMistakes();
    replayFrom(table.match.count);
    goTo('play');
  } else if (wasPressed(CONFIRM)) choose(COACH.cursor);
  else if (flow.stage === Stage.SettingOut) updateFlow(false);
  else if (takeSlice()) goOnReviewing();
}

function saySigned(value: number): void {
  if (shownAmount(value) > 0) say`+`;
  sayAmount(value);
}

function drawAccounts(canvas: Canvas, y: number): void {
  const columns = chart.seats > 3 ? 2 : 1;
  for (let seat = 0; seat < chart.seats; seat++) {
    const x = SAFE_LEFT + 2 + (seat % columns) * 144;
    const top = y + Math.trunc(seat / columns) * 11;
    fillRounded(canvas, x, top, 7, 7, table.game.seatRamps[seat].mid);
    if (columns === 1) say`${chart.seats === 1 ? 'Your score' : table.game.seatNames[seat]}: `;
    else say`${table.game.briefNames[seat]} `;
    if (columns === 1) {
      say`from `;
      sayAmount(chart.opening[seat]);
      say` to `;
      sayAmount(chart.closing[seat]);
      say`. `;
    }
    say`${columns === 1 ? 'Luck' : 'luck'} *`;
    saySigned(chart.luck[seat]);
    say`*${columns === 1 ? ',' : ''} play *`;
    saySigned(skillOf(seat));
    print(canvas, say`*`, x + 10, top, Colour.White);
  }
}

function drawVerdict(canvas: Canvas, y: number): void {
  let [luck, play] = [0, 0];
  for (let seat = 0; seat < chart.seats; seat++)
    [luck, play] = [luck + Math.abs(chart.luck[seat]), play + Math.abs(skillOf(seat))];
  const share = Math.trunc((luck * 100) / Math.max(luck + play, 1));
  printCentred(canvas, say`This result was ${share}% luck and ${100 - share}% play.`, CENTRE, y, Colour.Sky);
}

function sayLabel(item: number): Line {
  if (item === Item.Finest) return say`*★* Best: move ${moveAt(review.finest.at)}`;
  if (item === Item.Lesson) return say`A lesson`;
  const { at, seat, cost } = review.blunders[item];
  say`${item + 1}. Move ${moveAt(at)} cost ${chart.seats === 1 ? 'you' : table.game.briefNames[seat]} `;
  sayCost(cost);
  return line;
}

function sayHelp(item: number): Line {
  if (item === Item.Lesson)
    return say`*${table.game.lessons[findings.lesson].name}* teaches the habit that would have saved most in this game.`;
  if (item === Item.Finest) {
    say`${chart.seats === 1 ? 'You' : table.game.seatNames[review.finest.seat]} found a move that beat the obvious one by `;
    sayCost(review.finest.cost);
    return say`. See why.`;
  }
  if (item !== Item.Graph) say`Try for a better move, and see why.`;
  else
    say`${chart.seats === 1 ? 'The score to expect' : "Each side's chance of winning"}. Choose it to go back in time.`;
  if (findings.kept > 0) say`\nClear mistakes come back another day, under *Lessons*.`;
  return line;
}

function drawFindings(canvas: Canvas, sheet: Sheet): void {
  for (let i = 1; i < sheet.spots.count; i++) {
    const spot = sheet.spots.all[i];
    drawButton(canvas, sayLabel(spot.id), spot, true, COACH.cursor === spot.id);
  }
  if (review.pass < Pass.Luck || review.blunderCount > 0) return;
  if (findings.isForetold) say`Here you knew what was to come, so the odds cannot judge your moves.`;
  else say`The coach found no move that was clearly better.`;
  printWrapped(canvas, line, LEFT, ROWS_Y + 3, LEFT_WIDTH, 3, Colour.Lime);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const graph = sheet.spots.all[0];
  drawHeading(canvas, 'The coach');
  drawGraph(canvas, graph, NONE);
  if (COACH.cursor === Item.Graph) drawBrackets(canvas, graph, 2, Colour.Yellow);
  if (review.pass === Pass.Done) {
    drawAccounts(canvas, graph.y + graph.height + 6);
    drawVerdict(canvas, ROWS_Y - 13);
  } else {
    const percent = Math.floor(
      (review.pass * 100 + between(0, 100, review.done, Math.max(review.total, 1))) / Pass.Done,
    );
    printCentred(canvas, say`Going over the game… ${percent}%`, CENTRE, graph.y + graph.height + 20, Colour.Mist);
  }
  drawFindings(canvas, sheet);
  drawHelp(canvas, sayHelp(COACH.cursor));
}

const COACH: Screen = { name: 'coach', overlay: false, layout, update, draw, cursor: Item.Graph };

/** For the finished match on the table. */
export function openCoach(): void {
  beginReviewing();
  showOnly(COACH, Item.Graph);
}
