// One decision, gone through a page at a time: the move, the better one, why, and how each might have gone on.
import { advice, beginAdvice, continueAdvice, type Side, SHOWN_MOVES } from '../../../kit/advice.ts';
import { sayMove, sayReason } from '../../../kit/reasons.ts';
import { isAnimating } from '../../../kit/scene.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { keepLine, line, newLine, say, sayLine } from '../../../machine/line.ts';
import { clamp, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { jolt } from '../../../machine/screen.ts';
import { BACK, TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import { printWrapped, rowsOf } from '../../../machine/text.ts';
import type { Action } from '../../../rules/actions.ts';
import { CHANCE, type Seat } from '../../../rules/rules.ts';
import { interruptReview } from '../../../search/review.ts';
import { Level } from '../../../search/task.ts';
import { verdict } from '../../../search/verdict.ts';
import { beginChoosing } from '../../session/choosing.ts';
import { animate, flow, play, replayFrom, Stage, takeSlice, updateFlow } from '../../session/flow.ts';
import { hasNewLine, logLine } from '../../session/log.ts';
import { dropMarksAfter } from '../../session/marks.ts';
import { layOutBoard, scene, showTo, table } from '../../session/table.ts';
import { drill, Effort } from '../../session/vetting.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawFooter, footerLeft, footerTop, footerWidth, footerY, MOST_ROWS } from '../../ui/footer.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { type Screen, showOnly, translateClick } from '../../ui/stack.ts';
import { sayCost } from '../common/amounts.ts';
import { boardIn, drawBoard } from '../common/board.ts';
import { drawMove, footOf } from '../common/move-marks.ts';

export enum Page {
  /** Only the move that was played, before a try for a better. */
  Played,
  Both,
  Why,
  Refutation,
  Better,
}

/** What the two moves are to the player. */
export enum Story {
  Mistake,
  /** A lesson's tempting move, which nobody has played. */
  Temptation,
  /** The better move was played, and the other was the obvious one. */
  Praise,
}

interface Study {
  at: number;
  seat: Seat;
  other: Action;
  story: Story;
  page: Page;
  /** What the player has found in a drill, or NONE. */
  found: Action;
  /** The lines and the reason have been worked out. */
  isReady: boolean;
  isBegun: boolean;
  /** The actions of a line that have been shown, and the frames until the next. */
  shown: number;
  wait: number;
  /** After the last page, and on Back. */
  next: () => void;
  leave: () => void;
}

export const study: Study = {
  at: 0,
  seat: 0,
  other: NONE,
  story: Story.Mistake,
  page: Page.Played,
  found: NONE,
  isReady: false,
  isBegun: false,
  shown: 0,
  wait: 0,
  next() {},
  leave() {},
};

/** Frames for reading the start of a line, a move, and what chance did. */
const [OPENING_PAUSE, MOVE_PAUSE, CHANCE_PAUSE] = [70, 45, 12];
/** Drawing changes nothing, so the page's words are put together beforehand. */
const note = newLine(280);

function isLine(): boolean {
  return study.page >= Page.Refutation;
}

function sideOnShow(): Side {
  return study.page === Page.Better ? advice.better : advice.other;
}

function layout(sheet: Sheet): void {
  if (flow.stage !== Stage.SettingOut) layOutBoard(sheet.spots, true);
  if (study.page === Page.Played) {
    addPrompt(sheet, Key.Two, 'Find a better move');
    addPrompt(sheet, Key.Plus, 'Show me');
  } else {
    if (study.page > Page.Both) addPrompt(sheet, Key.Left, 'Previous');
    addPrompt(sheet, Key.Two, study.page === Page.Both ? 'Why?' : study.page === Page.Better ? 'Done' : 'Next');
    if (study.page < Page.Better) addPrompt(sheet, Key.Plus, 'Done');
  }
  addPrompt(sheet, Key.B, 'Close');
}

function sayNamed(action: Action): void {
  say`*`;
  sayMove(line, table.game, action);
  say`*`;
}

function sayBoth(): void {
  if (study.found === verdict.better) say`Yes! `;
  else if (study.found !== NONE) say`Yes, yours is as good as the coach's. `;
  say`${study.story === Story.Praise ? 'Well played' : 'At the tick'}: `;
  sayNamed(verdict.better);
  say`. At the cross: `;
  sayNamed(study.other);
  say`, which ${study.story === Story.Mistake ? 'cost' : 'would cost'} `;
  sayCost(verdict.cost);
  say`.`;
}

function sayPage(): void {
  if (study.page === Page.Played) {
    say`${table.game.seatNames[study.seat]} chose `;
    sayNamed(study.other);
    say`, at the cross. There was better.`;
  } else if (!study.isReady) say`The coach is looking…`;
  else if (study.page === Page.Both) sayBoth();
  else if (study.page === Page.Why) sayReason(line, table.game);
  else {
    say`How it might go after `;
    sayNamed(sideOnShow().line.actions[0]);
    say`:`;
  }
}

function turnTo(page: Page): void {
  [study.page, study.wait] = [page, OPENING_PAUSE];
  if (study.shown > 0) replayFrom(study.at);
  study.shown = 0;
}

/** A line's marks on the table are not the match's, so none may stay. */
function showLine(): void {
  const { actions, count } = sideOnShow().line;
  if (isAnimating(scene) || --study.wait > 0 || study.shown === count) return;
  study.wait = table.game.referee.toAct() === CHANCE ? CHANCE_PAUSE : MOVE_PAUSE;
  play(actions[study.shown++]);
  dropMarksAfter(study.at);
  showTo(study.seat);
  if (!hasNewLine()) return;
  say`${study.page === Page.Better ? 'Better' : 'Worse'} line: `;
  sayLine(logLine(0));
  keepLine(note);
}

/** The choices are laid out as the player had them, or a move might have no spot to mark. */
function sitAtChoice(): void {
  if (!study.isBegun) {
    study.seat = table.game.referee.toAct();
    table.game.consult(false);
    beginAdvice(table.game, Level.Master, study.other, SHOWN_MOVES);
    study.isBegun = true;
  } else if (!study.isReady && takeSlice()) study.isReady = continueAdvice(table.game);
  showTo(study.seat);
  if (!scene.choosing) beginChoosing(NONE);
  scene.cursor = NONE;
  sayPage();
  keepLine(note);
}

export function endTry(effort: Effort): void {
  if (effort === Effort.Left) study.leave();
  else reveal(effort === Effort.Found ? drill.found : NONE);
}

/** Has the player look for a good move, in the position that is being studied. What the task is has been said. */
export function beginTry(end: (effort: Effort) => void): void {
  keepLine(drill.task);
  [drill.at, drill.misses, drill.end] = [study.at, 0, end];
  drill.crossed = study.story === Story.Mistake ? study.other : NONE;
  replayFrom(study.at);
  goTo('play');
}

function takePress(): void {
  const isFirst = study.page === Page.Played;
  if (wasPressed(CONFIRM | Key.B | Key.Plus | Key.Left | Key.Right)) playEffect(wasPressed(Key.B) ? BACK : TICK);
  if (wasPressed(Key.B)) study.leave();
  else if (isFirst && wasPressed(CONFIRM)) {
    say`Find a better move than the one at the cross.`;
    beginTry(endTry);
  } else if (isFirst && wasPressed(Key.Plus | Key.Right)) turnTo(Page.Both);
  else if (wasPressed(Key.Plus) || (study.page === Page.Better && wasPressed(CONFIRM))) study.next();
  else if (!study.isReady || isFirst) return;
  else if (wasPressed(CONFIRM | Key.Left | Key.Right))
    turnTo(clamp(study.page + (wasPressed(Key.Left) ? -1 : 1), Page.Both, Page.Better));
}

function update(): void {
  if (flow.stage === Stage.SettingOut) updateFlow(false);
  if (flow.stage !== Stage.SettingOut) {
    animate(false);
    if (study.shown === 0) sitAtChoice();
    if (isLine()) showLine();
  }
  translateClick(true);
  takePress();
}

function drawMoves(canvas: Canvas): void {
  if (study.page !== Page.Better) drawMove(canvas, study.other, false);
  if (study.isReady && study.page !== Page.Played && study.page !== Page.Refutation)
    drawMove(canvas, verdict.better, true);
}

/** Where the note would lie over either move, the board is lifted clear of it. */
function draw(canvas: Canvas, _sheet: Sheet): void {
  if (flow.stage === Stage.SettingOut || !study.isBegun) return;
  const rows = clamp(rowsOf(note, footerWidth()), 1, MOST_ROWS);
  const board = boardIn(canvas);
  drawBoard(board);
  if (study.shown === 0 && scene.choosing) {
    drawMoves(board);
    const foot = Math.max(footOf(study.other), study.isReady ? footOf(verdict.better) : 0);
    jolt(canvas, Math.min(footerTop(rows) - foot, 0));
  }
  beginTextLayer();
  drawFooter(canvas, footerTop(rows), true);
  const colour = study.page === Page.Refutation ? Colour.Pink : study.page === Page.Better ? Colour.Lime : Colour.White;
  printWrapped(canvas, sayLine(note), footerLeft(), footerY(rows), footerWidth(), MOST_ROWS, colour);
}

const STUDY: Screen = { name: 'study', overlay: false, layout, update, draw, cursor: NONE };

function open(page: Page): void {
  interruptReview();
  [study.isBegun, study.isReady, study.shown] = [false, false, 0];
  turnTo(page);
  replayFrom(study.at);
  showOnly(STUDY, NONE);
}

/** Shows both moves. `found` is the good one that the player came to, or NONE. */
export function reveal(found: Action): void {
  study.found = found;
  open(Page.Both);
}

/** Says which decision of the match on the table is to be studied, and what follows. */
export function setStudy(at: number, other: Action, story: Story, next: () => void, leave: () => void): void {
  [study.at, study.other, study.story, study.found] = [at, other, story, NONE];
  [study.next, study.leave] = [next, leave];
}

export function openStudy(): void {
  open(study.story === Story.Mistake ? Page.Played : Page.Both);
}
