// What the shell adds to a game's picture: the cursor, the guiding arrow, the curtain and two rows of messages.
import { drawFace, FACE_SIZE } from '../../../kit/faces/portrait.ts';
import { BOARD_TAB, isPerson } from '../../../kit/scene.ts';
import { findSpot } from '../../../kit/spots.ts';
import { TABLE_BOTTOM } from '../../../kit/view.ts';
import { drawBrackets, drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { keepLine, line, type Line, newLine, say, sayLine } from '../../../machine/line.ts';
import { between, clamp, NONE } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import {
  CENTRE,
  clear,
  fillRect,
  fillRounded,
  outline,
  SAFE_LEFT,
  SAFE_TOP,
  SAFE_WIDTH,
} from '../../../machine/screen.ts';
import { beginTextLayer } from '../../../machine/text-audit.ts';
import {
  LINE_HEIGHT,
  print,
  printCentred,
  printLarge,
  printWrapped,
  rowsOf,
  widthOfString,
} from '../../../machine/text.ts';
import { CHANCE } from '../../../rules/rules.ts';
import { sayCode } from '../../household/codes.ts';
import { current } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { whyNot } from '../../occasions/wishes.ts';
import { choosing, guideSpot } from '../../session/choosing.ts';
import { hasRemark, remark } from '../../session/company.ts';
import { flow, Stage, tutorialStep } from '../../session/flow.ts';
import { lanes } from '../../session/lanes.ts';
import { hasNewLine, LOG_LENGTH, logCount, logLine, logTotal, Weight, weightOf } from '../../session/log.ts';
import { isFreePlay, scene, table } from '../../session/table.ts';
import { drill, isDrilling } from '../../session/vetting.ts';
import { drawGuide } from '../../ui/arrows.ts';
import { drawFooter, footerLeft, footerTop, footerWidth, footerY, MOST_ROWS } from '../../ui/footer.ts';
import { isGuarding } from '../../ui/guard.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { baseScreen, topScreen } from '../../ui/stack.ts';
import { isBlinkOn } from '../../ui/time.ts';
import { boardIn, drawBoard } from '../common/board.ts';
import { drawMove } from '../common/move-marks.ts';
import { drawLanes } from './lane-drawing.ts';
import { drawLookups } from './onlookers.ts';

const REFUSAL_FRAMES = 240;
const SUMMARY_ROWS = 8;

export const CURTAIN_TEXT = 'It is your turn. Others, look away!';

export const refusal = newLine(240);
let refusedAt = 0;

export function showRefusal(_reason: Line): void {
  keepLine(refusal);
  refusedAt = scene.clock;
}

export function clearRefusal(): void {
  refusal.length = 0;
}

function drawCursor(canvas: Canvas, sheet: Sheet): void {
  const spot = findSpot(sheet.spots, scene.cursor);
  const live = spot !== null && scene.open[spot.id] !== 0 && !isGuarding();
  if (isDrilling() && drill.crossed !== NONE && scene.depth === 0) drawMove(canvas, drill.crossed, false);
  if (spot !== null) drawBrackets(canvas, spot, isBlinkOn() ? 2 : 1, live ? Colour.Yellow : Colour.Mist);
  const target = findSpot(sheet.spots, guideSpot());
  if (target !== null) drawGuide(canvas, sheet, target);
}

function drawCurtain(canvas: Canvas): void {
  const seat = table.game.referee.toAct();
  const ramp = table.game.seatRamps[seat];
  clear(canvas, ramp.dark);
  for (let x = canvas.left - (canvas.left & 15); x < canvas.right; x += 16)
    fillRect(canvas, x + 5, 0, 7, canvas.height, ramp.mid);
  drawWindow(canvas, CENTRE - 100, 66, 200, 56, ramp.light);
  printLarge(canvas, say`${table.game.seatNames[seat]}`, CENTRE, 76, 2, ramp);
  printCentred(canvas, say`${CURTAIN_TEXT}`, CENTRE, 102, Colour.White);
}

/** Says what matters most now, and returns its colour. */
export function sayMessage(): Colour {
  if (refusal.length > 0 && (scene.clock - refusedAt < REFUSAL_FRAMES || isDrilling())) {
    sayLine(refusal);
    return Colour.Pink;
  }
  if (choosing.vetted !== NONE) say`The ${isDrilling() ? 'coach' : 'tutor'} is looking…`;
  else if (flow.stage === Stage.Choosing && scene.cursor >= BOARD_TAB)
    say`This is *${table.game.seatNames[scene.cursor - BOARD_TAB]}'s* board. It is ${table.game.seatNames[table.game.referee.toAct()]}'s turn.`;
  else if (flow.stage === Stage.Reading || (flow.stage === Stage.Choosing && table.isGuided))
    say`${tutorialStep().text}`;
  else if (flow.stage === Stage.Choosing && guideSpot() === scene.cursor && scene.cursor !== NONE) {
    sayLine(choosing.reason);
    return Colour.Lime;
  } else if (flow.stage === Stage.Choosing) table.game.view.prompt(line, scene);
  else if (flow.stage === Stage.Inviting) say`${table.game.view.invitation(scene)}`;
  else if (flow.stage === Stage.Hinting) say`Looking for a good move…`;
  else if (flow.skipping) say`Skipping…`;
  else if (flow.stage === Stage.Thinking && flow.wait === 0)
    say`${table.game.seatNames[table.game.referee.toAct()]} is thinking…`;
  return Colour.White;
}

/** The log must not tell what the dice say while they are still rolling. */
function latestTold(): number {
  return scene.actor === CHANCE && scene.frame * 2 < scene.frames && hasNewLine() ? 1 : 0;
}

/** The latest lines of the log, upwards from the lowest of `free` rows that begin at `y`. */
function drawLog(canvas: Canvas, y: number, free: number, isNews: boolean): void {
  for (let age = latestTold(); age < logCount(); age++) {
    free -= rowsOf(logLine(age), footerWidth());
    if (free < 0) break;
    const colour = isNews && age === latestTold() ? Colour.White : Colour.Grey;
    printWrapped(canvas, sayLine(logLine(age)), footerLeft(), y + free * LINE_HEIGHT, footerWidth(), 2, colour);
  }
}

/** In a bubble beside the speaker's face, at the right above so many rows of the footer. */
function drawRemark(canvas: Canvas, rows: number): void {
  const width = widthOfString(remark.text) + 8;
  const [right, y] = [footerLeft() + footerWidth() - FACE_SIZE - 3, footerY(rows + 1) - 2];
  fillRounded(canvas, right - width - 1, y - 1, width + 2, 13, Colour.Ink);
  fillRounded(canvas, right - width, y, width, 11, Colour.White);
  fillRect(canvas, right, y + 5, 2, 2, Colour.White);
  print(canvas, say`${remark.text}`, right - width + 4, y + 2, Colour.Ink);
  fillRounded(canvas, right + 2, y - 1, FACE_SIZE + 2, FACE_SIZE + 1, Colour.White);
  drawFace(
    canvas,
    scene.looks[remark.seat],
    right + 3,
    y - 1,
    1,
    scene.moods[remark.seat],
    table.game.seatRamps[remark.seat].mid,
  );
}

/** Where moves overlap, a rival's last one may have had no time to be read. */
function isNewsDue(): boolean {
  return (
    flow.stage === Stage.Choosing &&
    scene.timeline.lead !== NONE &&
    isFreePlay() &&
    !isPerson(scene, scene.actor) &&
    !hasRemark()
  );
}

/** What a person is to keep in mind while they choose. It may say nothing. */
export function sayReminder(): Line {
  if (flow.stage !== Stage.Choosing) return line;
  if (isDrilling()) return sayLine(drill.task);
  current.occasion.sayAhead();
  return line;
}

/** The message takes the rows that it needs, and the log any that are left. Over scenery one row is the rule. */
function drawMessages(canvas: Canvas): void {
  const { fillsScreen } = table.game.view;
  const hasReminder = sayReminder().length > 0;
  line.length = 0;
  const colour = sayMessage();
  const needed = Math.min(rowsOf(line, footerWidth()), MOST_ROWS);
  const told = latestTold() < logCount() ? rowsOf(logLine(latestTold()), footerWidth()) : 1;
  const usual = fillsScreen && !isNewsDue() && !hasReminder ? clamp(needed > 0 ? needed : told, 1, 2) : 2;
  const rows = Math.max(usual, needed);
  beginTextLayer();
  drawFooter(canvas, fillsScreen || rows > 2 ? footerTop(rows) : TABLE_BOTTOM, !fillsScreen);
  printWrapped(canvas, line, footerLeft(), footerY(needed), footerWidth(), MOST_ROWS, colour);
  if (fillsScreen && hasRemark() && (rows === 1 || isPerson(scene, remark.seat))) drawRemark(canvas, rows);
  if (needed < rows && hasReminder) print(canvas, sayReminder(), footerLeft(), footerY(2), Colour.Sky);
  else if (needed < rows && isFreePlay() && choosing.guide !== NONE)
    print(canvas, say`Hint: the arrow shows what the master would do.`, footerLeft(), footerY(2), Colour.Yellow);
  else if (flow.stage !== Stage.Reading) drawLog(canvas, footerY(rows), rows - needed, needed === 0);
}

/** By age, whether a line of the log is in the summary. */
const summed = new Uint8Array(LOG_LENGTH);

/** What a skip passed over that touched a person: their losses first, and then the latest that fit. Any press puts it away. */
function drawSummary(canvas: Canvas): void {
  const width = SAFE_WIDTH - 12;
  const skipped = Math.min(logTotal() - flow.skippedFrom, logCount());
  let rows = 0;
  let more = logTotal() - flow.skippedFrom > skipped;
  summed.fill(0);
  for (let weight = Weight.Loss; weight >= Weight.News; weight--) {
    for (let age = 0; age < skipped; age++) {
      if (weightOf(age) !== weight) continue;
      const needed = rowsOf(logLine(age), width);
      summed[age] = Number(rows + needed <= SUMMARY_ROWS);
      if (summed[age] !== 0) rows += needed;
      else more = true;
    }
  }
  drawWindow(canvas, SAFE_LEFT, SAFE_TOP, SAFE_WIDTH, (rows + 1) * LINE_HEIGHT + 8, Colour.Sky);
  if (rows === 0 && !more) say`Meanwhile, nothing happened to you.`;
  else say`Meanwhile${more ? ' (the menu has more, under What happened)' : ''}:`;
  print(canvas, line, SAFE_LEFT + 6, SAFE_TOP + 5, Colour.Sky);
  let y = SAFE_TOP + 5 + LINE_HEIGHT;
  for (let age = skipped - 1; age >= 0; age--)
    if (summed[age] !== 0) y += printWrapped(canvas, sayLine(logLine(age)), SAFE_LEFT + 6, y, width, 3, Colour.White);
}

function drawDemoBadge(canvas: Canvas): void {
  drawWindow(canvas, CENTRE - 24, SAFE_TOP - 2, 48, 11, Colour.Yellow);
  printCentred(canvas, say`DEMO`, CENTRE, SAFE_TOP, Colour.Yellow);
}

function drawSettingOut(canvas: Canvas): void {
  clear(canvas, Colour.Ink);
  printCentred(canvas, say`Setting out the game…`, CENTRE, 96, Colour.Mist);
  outline(canvas, CENTRE - 62, 110, 124, 10, Colour.Slate);
  fillRect(canvas, CENTRE - 60, 112, between(0, 120, scene.count, table.goal), 6, Colour.Yellow);
}

export function drawTable(canvas: Canvas, sheet: Sheet): void {
  if (flow.stage === Stage.SettingOut) {
    drawSettingOut(canvas);
    return;
  }
  if (lanes.isOn) {
    drawLanes(canvas, topScreen() === baseScreen());
    return;
  }
  const board = boardIn(canvas);
  if (flow.stage === Stage.Curtain) drawCurtain(board);
  else drawBoard(board);
  if (flow.stage === Stage.Choosing) drawCursor(board, sheet);
  if (topScreen() !== baseScreen()) {
    if (!table.game.view.fillsScreen) drawFooter(canvas, TABLE_BOTTOM, true);
    return;
  }
  drawMessages(canvas);
  drawLookups(canvas);
  if (flow.skippedFrom !== NONE && (flow.stage === Stage.Choosing || flow.stage === Stage.Inviting))
    drawSummary(canvas);
  if (current.occasion.isShow && isBlinkOn()) drawDemoBadge(canvas);
}

/** Centred. */
export function drawDealCode(canvas: Canvas, x: number, y: number): void {
  if (whyNot(Wish.Code) !== '') return;
  say`Deal `;
  printCentred(canvas, sayCode(table.index, table.match.setup.choices, table.match.seed), x, y, Colour.Grey);
}
