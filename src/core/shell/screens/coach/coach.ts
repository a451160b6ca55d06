// What the coach makes of a finished game: the graph, luck against play, and the costliest decisions.
import { addSpot } from '../../../kit/spots.ts';
import { EVERYONE } from '../../../kit/view.ts';
import { drawBrackets, drawButton } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { between, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE, fillRounded, SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { BACK, SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { print, printCentred } from '../../../machine/text.ts';
import { CERTAIN, SOLO_POINT } from '../../../search/judge.ts';
import { beginReview, BLUNDERS, continueReview, moveAt, Pass, review, skillOf } from '../../../search/review.ts';
import { flow, replayFrom, Stage, takeSlice, updateFlow } from '../../session/flow.ts';
import { scene, table } from '../../session/table.ts';
import { currentPad, wasPressed } from '../../ui/controls.ts';
import { addMenuPrompts, drawHeading, drawHelp } from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { front, type Sheet } from '../../ui/sheet.ts';
import { moveCursor, type Screen, showOnly } from '../../ui/stack.ts';
import { openCoachBoard } from './coach-board.ts';
import { countAt, drawGraph, sayAmount, sayCost } from './coach-graph.ts';

export enum Item {
  Graph = BLUNDERS,
}

const GRAPH_Y = 36;
const BLUNDERS_Y = 148;

function layout(sheet: Sheet): void {
  addSpot(sheet.spots, Item.Graph, SAFE_LEFT + 2, GRAPH_Y, SAFE_WIDTH - 4, review.seats > 4 ? 52 : 56);
  for (let i = 0; i < review.blunderCount; i++)
    addSpot(sheet.spots, i, SAFE_LEFT + 2, BLUNDERS_Y + i * 15, SAFE_WIDTH - 4, 13);
  addMenuPrompts(sheet, 'Results');
}

function update(): void {
  if (flow.stage === Stage.SettingOut) updateFlow(false);
  else if (review.pass !== Pass.Done && takeSlice()) continueReview(table.game.reviewer);
  moveCursor(COACH, true);
  if (wasPressed(Key.B)) {
    playEffect(BACK);
    replayFrom(table.match.count);
    goTo('play');
  } else if (wasPressed(CONFIRM)) {
    playEffect(SELECT);
    if (COACH.cursor !== Item.Graph) openCoachBoard(review.blunders[COACH.cursor].at);
    else openCoachBoard(currentPad().pointing ? countAt(front.spots.all[0], currentPad().pointerX) : 0);
  }
}

function saySigned(value: number): void {
  const half = review.seats > 1 ? Math.ceil(CERTAIN / 200) : SOLO_POINT >> 1;
  if (value >= half) say`+`;
  sayAmount(value);
}

function drawAccounts(canvas: Canvas, y: number): void {
  const columns = review.seats > 3 ? 2 : 1;
  for (let seat = 0; seat < review.seats; seat++) {
    const x = SAFE_LEFT + 2 + (seat % columns) * 144;
    const top = y + Math.trunc(seat / columns) * 11;
    fillRounded(canvas, x, top, 7, 7, table.game.seatRamps[seat].mid);
    if (columns === 1) say`${review.seats === 1 ? 'Your score' : table.game.seatNames[seat]}: `;
    else say`${table.game.briefNames[seat]} `;
    if (columns === 1) {
      say`from `;
      sayAmount(review.opening[seat]);
      say` to `;
      sayAmount(review.closing[seat]);
      say`. `;
    }
    say`${columns === 1 ? 'Luck' : 'luck'} *`;
    saySigned(review.luck[seat]);
    say`*${columns === 1 ? ',' : ''} play *`;
    saySigned(skillOf(seat));
    print(canvas, say`*`, x + 10, top, Colour.White);
  }
}

function drawVerdict(canvas: Canvas, y: number): void {
  let [luck, play] = [0, 0];
  for (let seat = 0; seat < review.seats; seat++)
    [luck, play] = [luck + Math.abs(review.luck[seat]), play + Math.abs(skillOf(seat))];
  const share = Math.trunc((luck * 100) / Math.max(luck + play, 1));
  printCentred(canvas, say`This result was ${share}% luck and ${100 - share}% play.`, CENTRE, y, Colour.Sky);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const graph = sheet.spots.all[0];
  drawHeading(canvas, 'The coach');
  drawGraph(canvas, graph, NONE);
  if (COACH.cursor === Item.Graph) drawBrackets(canvas, graph, 2, Colour.Yellow);
  if (review.pass !== Pass.Chances) {
    drawAccounts(canvas, graph.y + graph.height + 6);
    drawVerdict(canvas, BLUNDERS_Y - 13);
  }
  for (let i = 0; i < review.blunderCount; i++) {
    const { at, seat, cost } = review.blunders[i];
    say`${i + 1}. Move ${moveAt(at)} cost ${review.seats === 1 ? 'you' : table.game.seatNames[seat]} *`;
    sayCost(cost);
    drawButton(canvas, say`*`, sheet.spots.all[i + 1], true, COACH.cursor === i);
  }
  if (review.pass === Pass.Done && review.blunderCount === 0)
    printCentred(canvas, say`The coach would have played no better.`, CENTRE, BLUNDERS_Y + 16, Colour.Lime);
  if (review.pass !== Pass.Done)
    say`Going over the game… ${between(0, 50, review.done, review.count) + review.pass * 50}%`;
  else if (COACH.cursor !== Item.Graph) say`See the position, and the better move.`;
  else
    say`${review.seats === 1 ? 'The score to expect' : "Each side's chance of winning"}, from start to finish. Choose it to move along it, and to try again.`;
  drawHelp(canvas, line);
}

const COACH: Screen = { name: 'coach', overlay: false, layout, update, draw, cursor: Item.Graph };

/** For the finished match on the table. It judges people's decisions, or everyone's where only CPUs played. */
export function openCoach(): void {
  const { match } = table;
  beginReview(
    table.game.reviewer,
    match.setup.choices,
    match.actions,
    match.count,
    scene.people === 0 ? EVERYONE : scene.people,
    match.start,
  );
  showOnly(COACH, Item.Graph);
}
