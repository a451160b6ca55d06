// Moving along the coach's graph while the board follows, and trying again from there.
import { isPerson, MAX_PICKS } from '../../../kit/scene.ts';
import { findSpot, middleY, Shape, type Spot } from '../../../kit/spots.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, DIRECTIONS, Key } from '../../../machine/input.ts';
import { keepLine, line, type Line, newLine, say, sayLine } from '../../../machine/line.ts';
import { clamp, NONE, wrap } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { SAFE_LEFT, SAFE_TOP, SAFE_WIDTH } from '../../../machine/screen.ts';
import { TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { LINE_HEIGHT, print, printWrapped, rowsOf, widthOf } from '../../../machine/text.ts';
import { CHANCE, NOBODY } from '../../../rules/rules.ts';
import { type Blunder, chanceAt, chartedCount, continueReview, moveAt, Pass, review } from '../../../search/review.ts';
import { retryFrom } from '../../occasions/retry.ts';
import { beginChoosing } from '../../session/choosing.ts';
import { flow, replayFrom, Stage, takeSlice, updateFlow } from '../../session/flow.ts';
import { layOutBoard, sayNextAction, scene, showTo, table, updateView } from '../../session/table.ts';
import { drawGuide } from '../../ui/arrows.ts';
import { command, currentPad, wasPressed } from '../../ui/controls.ts';
import { ask, tell } from '../../ui/dialog.ts';
import { drawFooter } from '../../ui/footer.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, pushScreen, type Screen, translateClick } from '../../ui/stack.ts';
import { boardIn, drawBoard } from '../common/board.ts';
import { countAt, drawGraph, sayAmount, sayCost } from './coach-graph.ts';

const GRAPH: Spot = {
  id: 0,
  x: SAFE_LEFT,
  y: TABLE_BOTTOM + 2,
  width: SAFE_WIDTH,
  height: 11,
  shape: Shape.Box,
  steered: false,
};
const NOTE_WIDTH = SAFE_WIDTH - 10;

/** The number of actions that the cursor is at. The board may be some frames behind. */
let wanted = 0;
/** Which way to go on if the board comes to a position where chance is to act. */
let heading = 0;
/** A button is held on the graph. */
let isDragging = false;
/** What was done at the mistake on show, and where that is. */
const played = newLine(160);
let playedAt = NONE;
/** The note on a mistake covers a part of the board, so it can be put away. */
let isNoteHidden = false;

function blunderHere(): Blunder | undefined {
  return review.blunders.find(({ at }, i) => i < review.blunderCount && at === scene.count);
}

function layout(sheet: Sheet): void {
  if (flow.stage !== Stage.SettingOut) layOutBoard(sheet.spots, true);
  addPrompt(sheet, Key.Left, '');
  addPrompt(sheet, Key.Right, '');
  addPrompt(sheet, Key.Plus, 'Mistake');
  addPrompt(sheet, Key.Minus, 'Note');
  addPrompt(sheet, Key.Two, 'Try again');
  addPrompt(sheet, Key.B, 'Close');
}

function moveTo(count: number, way: number): void {
  wanted = clamp(count, 0, review.count);
  heading = wanted === 0 ? 1 : way;
  isNoteHidden = false;
}

/** The first after the cursor, or else the first of all. */
function goToMistake(): void {
  let next = NONE;
  for (let i = 0; i < review.blunderCount; i++) {
    const ahead = wrap(review.blunders[i].at - wanted - 1, review.count + 1);
    if (next === NONE || ahead < next) next = ahead;
  }
  if (next !== NONE) moveTo(wrap(wanted + 1 + next, review.count + 1), 0);
}

function followCursor(): void {
  if (flow.stage === Stage.SettingOut) updateFlow(false);
  else if (scene.count !== wanted) replayFrom(wanted);
  else if (review.pass !== Pass.Done && takeSlice()) continueReview(table.game.reviewer);
  if (flow.stage === Stage.SettingOut || scene.count !== wanted) return;
  if (table.game.referee.toAct() === CHANCE && heading !== 0) moveTo(wanted + heading, heading);
  else if (table.game.referee.toAct() >= 0) showTo(table.game.referee.toAct());
  if (playedAt !== wanted && blunderHere() !== undefined) {
    sayNextAction();
    keepLine(played);
    playedAt = wanted;
  }
  // The choices are laid out as the player had them, or the better move might have no spot to point at.
  if (blunderHere() !== undefined && !scene.choosing) {
    beginChoosing(NONE);
    scene.cursor = NONE;
  }
  updateView();
}

function retry(): void {
  retryFrom(wanted);
}

function askToRetry(): void {
  if (wanted === review.count) {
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
  const leap = Math.max(review.count >> 4, 2);
  if (wasPressed(DIRECTIONS | Key.Plus | Key.Minus)) playEffect(TICK);
  if (wasPressed(Key.Left | Key.Up)) moveTo(wanted - (wasPressed(Key.Up) ? leap : 1), -1);
  else if (wasPressed(Key.Right | Key.Down)) moveTo(wanted + (wasPressed(Key.Down) ? leap : 1), 1);
  else if (wasPressed(Key.Plus)) goToMistake();
  else if (wasPressed(Key.Minus)) isNoteHidden = !isNoteHidden;
  followCursor();
  if (!closeOnBack() && wasPressed(CONFIRM)) askToRetry();
}

/** The window keeps to the end of the table that is further from any of the better move's arrows. */
function drawBlunder(canvas: Canvas, sheet: Sheet, { better, cost }: Blunder): void {
  const { view } = table.game;
  let [above, below] = [TABLE_BOTTOM, TABLE_BOTTOM];
  for (let step = 0; step < MAX_PICKS && view.spotOf(better, step) !== NONE; step++) {
    const spot = findSpot(sheet.spots, view.spotOf(better, step));
    if (spot === null) continue;
    drawGuide(canvas, sheet, spot);
    above = Math.min(above, middleY(spot) - SAFE_TOP);
    below = Math.min(below, TABLE_BOTTOM - middleY(spot));
  }
  if (isNoteHidden) return;
  sayLine(played);
  say` That cost *`;
  sayCost(cost);
  say`*.\n*Better, at the arrow:* `;
  table.game.explain(line, better);
  const height = rowsOf(line, NOTE_WIDTH) * LINE_HEIGHT + 6;
  const y = above > below ? SAFE_TOP - 2 : TABLE_BOTTOM - height - 3;
  drawWindow(canvas, SAFE_LEFT, y, SAFE_WIDTH, height, Colour.Lime);
  printWrapped(canvas, line, SAFE_LEFT + 5, y + 4, NOTE_WIDTH, 5, Colour.White);
}

function sayChances(): Line {
  const actor = flow.stage === Stage.SettingOut ? NOBODY : table.game.referee.toAct();
  if (wanted === review.count) say`The end. `;
  else if (wanted <= chartedCount()) say`Move ${moveAt(wanted)}. `;
  for (let seat = 0; seat < review.seats && wanted <= chartedCount(); seat++) {
    if (review.seats > 3 && seat !== actor && !isPerson(scene, seat)) continue;
    if (widthOf(line) > SAFE_WIDTH - 84) break;
    say` ${review.seats === 1 ? 'Expect to score' : table.game.seatNames[seat]} *`;
    sayAmount(chanceAt(wanted, seat));
    say`* `;
  }
  return line;
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const blunder = blunderHere();
  // While the board catches up, its last picture stays.
  if (flow.stage !== Stage.SettingOut) {
    const board = boardIn(canvas);
    drawBoard(board);
    if (blunder !== undefined && playedAt === scene.count) drawBlunder(board, sheet, blunder);
  }
  beginTextLayer();
  drawFooter(canvas, TABLE_BOTTOM, true);
  drawGraph(canvas, GRAPH, wanted);
  print(canvas, sayChances(), SAFE_LEFT, GRAPH.y + GRAPH.height + 2, Colour.White);
}

const COACH_BOARD: Screen = { name: 'coach-board', overlay: false, layout, update, draw, cursor: NONE };

export function openCoachBoard(count: number): void {
  moveTo(count, 0);
  isDragging = false;
  playedAt = NONE;
  replayFrom(wanted);
  pushScreen(COACH_BOARD, NONE);
}
