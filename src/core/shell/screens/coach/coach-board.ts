// Moving along the coach's graph while the board follows, and trying again from there.
import { isPerson } from '../../../kit/scene.ts';
import { Shape, type Spot } from '../../../kit/spots.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, DIRECTIONS, Key } from '../../../machine/input.ts';
import { line, type Line, say } from '../../../machine/line.ts';
import { clamp, NONE, wrap } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { SAFE_LEFT, SAFE_WIDTH } from '../../../machine/screen.ts';
import { TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { print, widthOf } from '../../../machine/text.ts';
import { CHANCE, NOBODY } from '../../../rules/rules.ts';
import { chanceAt, chart, moveAt } from '../../../search/chart.ts';
import { review } from '../../../search/review.ts';
import { retryFrom } from '../../occasions/retry.ts';
import { flow, replayFrom, Stage, takeSlice, updateFlow } from '../../session/flow.ts';
import { layOutBoard, scene, showTo, table, updateView } from '../../session/table.ts';
import { command, currentPad, wasPressed } from '../../ui/controls.ts';
import { ask, tell } from '../../ui/dialog.ts';
import { drawFooter } from '../../ui/footer.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen, translateClick } from '../../ui/stack.ts';
import { sayAmount } from '../common/amounts.ts';
import { boardIn, drawBoard } from '../common/board.ts';
import { countAt, drawGraph } from './coach-graph.ts';
import { goOnReviewing } from './findings.ts';

const GRAPH: Spot = {
  id: 0,
  x: SAFE_LEFT,
  y: TABLE_BOTTOM + 2,
  width: SAFE_WIDTH,
  height: 11,
  shape: Shape.Box,
  steered: false,
};

/** The number of actions that the cursor is at. The board may be some frames behind. */
let wanted = 0;
/** Which way to go on if the board comes to a position where chance is to act. */
let heading = 0;
/** A button is held on the graph. */
let isDragging = false;
function layout(sheet: Sheet): void {
  if (flow.stage !== Stage.SettingOut) layOutBoard(sheet.spots, true);
  addPrompt(sheet, Key.Left, '');
  addPrompt(sheet, Key.Right, '');
  addPrompt(sheet, Key.Plus, 'Mistake');
  addPrompt(sheet, Key.Two, 'Try again');
  addPrompt(sheet, Key.B, 'Close');
}

function moveTo(count: number, way: number): void {
  wanted = clamp(count, 0, chart.count);
  heading = wanted === 0 ? 1 : way;
}

/** The first after the cursor, or else the first of all. */
function goToMistake(): void {
  let next = NONE;
  for (let i = 0; i < review.blunderCount; i++) {
    const ahead = wrap(review.blunders[i].at - wanted - 1, chart.count + 1);
    if (next === NONE || ahead < next) next = ahead;
  }
  if (next !== NONE) moveTo(wrap(wanted + 1 + next, chart.count + 1), 0);
}

function followCursor(): void {
  if (flow.stage === Stage.SettingOut) updateFlow(false);
  else if (scene.count !== wanted) replayFrom(wanted);
  else if (takeSlice()) goOnReviewing();
  if (flow.stage === Stage.SettingOut || scene.count !== wanted) return;
  if (table.game.referee.toAct() === CHANCE && heading !== 0) moveTo(wanted + heading, heading);
  else if (table.game.referee.toAct() >= 0) showTo(table.game.referee.toAct());
  updateView();
}

function retry(): void {
  retryFrom(wanted);
}

function askToRetry(): void {
  if (wanted === chart.count) {
    tell(say`The game is over here. Move back to try again.`);
    return;
  }
  say`Play on from here`;
  if (table.game.luck !== undefined) say`, with the same ${table.game.luck}`;
  say`? It goes in no records.`;
  ask(line, 'Try again', retry);
}

function update(): void {
  const { pointing, pointerX, pointerY } = currentPad();
  const isOnGraph = pointing && pointerY >= TABLE_BOTTOM - 4 && pointerY < GRAPH.y + GRAPH.height + 8;
  isDragging = pointing && (command.held & Key.A) !== 0 && (isDragging || isOnGraph);
  if (isDragging) moveTo(countAt(GRAPH, pointerX), 0);
  translateClick(false);
  const leap = Math.max(chart.count >> 4, 2);
  if (wasPressed(DIRECTIONS | Key.Plus)) playEffect(TICK);
  if (wasPressed(Key.Left | Key.Up)) moveTo(wanted - (wasPressed(Key.Up) ? leap : 1), -1);
  else if (wasPressed(Key.Right | Key.Down)) moveTo(wanted + (wasPressed(Key.Down) ? leap : 1), 1);
  else if (wasPressed(Key.Plus)) goToMistake();
  followCursor();
  if (!closeOnBack() && wasPressed(CONFIRM)) askToRetry();
}

function sayChances(): Line {
  const actor = flow.stage === Stage.SettingOut ? NOBODY : table.game.referee.toAct();
  if (wanted === chart.count) say`The end. `;
  else if (wanted <= chart.done) say`Move ${moveAt(wanted)}. `;
  for (let seat = 0; seat < chart.seats && wanted <= chart.done; seat++) {
    if (chart.seats > 3 && seat !== actor && !isPerson(scene, seat)) continue;
    if (widthOf(line) > SAFE_WIDTH - 84) break;
    say` ${chart.seats === 1 ? 'Expect to score' : table.game.seatNames[seat]} *`;
    sayAmount(chanceAt(wanted, seat));
    say`* `;
  }
  return line;
}

function draw(canvas: Canvas, _sheet: Sheet): void {
  // While the board catches up, its last picture stays.
  if (flow.stage !== Stage.SettingOut) drawBoard(boardIn(canvas));
  beginTextLayer();
  drawFooter(canvas, TABLE_BOTTOM, true);
  drawGraph(canvas, GRAPH, wanted);
  print(canvas, sayChances(), SAFE_LEFT, GRAPH.y + GRAPH.height + 2, Colour.White);
}

const COACH_BOARD: Screen = { name: 'coach-board', overlay: false, layout, update, draw, cursor: NONE };

export function openCoachBoard(count: number): void {
  moveTo(count, 0);
  isDragging = false;
  replayFrom(wanted);
  pushScreen(COACH_BOARD, NONE);
}
