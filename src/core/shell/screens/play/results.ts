// The end of a game: the score is counted on the board, the winner has a moment, and the table is a press away.
import { isAnimating } from '../../../kit/scene.ts';
import { addSpot } from '../../../kit/spots.ts';
import { drawButton } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM, Key } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { lowestBit } from '../../../machine/numbers.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { BACK, FANFARE, SELECT, sound } from '../../../machine/sounds.ts';
import { playEffect, playMusic } from '../../../machine/synth.ts';
import { printCentred, widthOf } from '../../../machine/text.ts';
import { NOBODY } from '../../../rules/rules.ts';
import { current, outcome } from '../../occasions/current.ts';
import { requestRecord } from '../../saves/storage.ts';
import { updateCompany } from '../../session/company.ts';
import { replayFrom } from '../../session/flow.ts';
import { hasOverflowed, scene, table, updateView } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { drawFooter, footerWidth } from '../../ui/footer.ts';
import { interrupt, showSign } from '../../ui/guard.ts';
import { goTo } from '../../ui/navigation.ts';
import { keyName } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, moveCursor, pushScreen, type Screen } from '../../ui/stack.ts';
import { showToast } from '../../ui/toast.ts';
import { askToRestart } from './leaving.ts';
import { BANNER_FRAMES, drawOvation, OVATION_FRAMES, sayLastWord } from './ovation.ts';
import { drawScoreSheet, sayHeadline, sayVerdict } from './score-sheet.ts';

export enum Item {
  Rematch,
  Watch,
  /** Once the score sheet is open, it has the place of Scores. */
  Record,
  Shelf,
  Coach,
  Scores,
}

const LABELS: readonly string[] = ['', 'Watch again', 'Save record', 'Shelf', 'Coach', 'Scores'];
const ORDER: readonly Item[] = [Item.Rematch, Item.Scores, Item.Coach, Item.Watch, Item.Shelf];
const WIDTHS = Int8Array.of(56, 66, 66, 38, 44, 66);
const GAME_OVER = sound('game-over');
const BAND_TOP = 202;
const BUTTONS_Y = 215;
/** With a board each, they are shown in turn for this long. */
const BOARD_FRAMES = 240;
/** Back and the shortcuts wait this many frames, in case someone was still pressing to skip the last move. */
const GRACE_FRAMES = 30;
const [NEWLINE, SPACE, FULL_STOP] = [...'\n .'].map((mark) => mark.charCodeAt(0));

let age = 0;
/** Frames since the score was counted. */
let applauded = 0;
let looking = 0;
let isSheetOpen = false;

/** A challenge's verdict is all that matters, and a game that was given up has no score to count. */
function isScene(): boolean {
  return current.occasion.isMet === null && !outcome.isCutShort;
}

/** The buttons have the prompts' row, so that the whole board stays in sight. */
function layout(sheet: Sheet): void {
  let x = CENTRE - 139;
  for (const item of ORDER)
    x +=
      addSpot(sheet.spots, item === Item.Scores && isSheetOpen ? Item.Record : item, x, BUTTONS_Y, WIDTHS[item], 14)
        .width + 2;
}

function endScene(): void {
  [scene.frame, scene.frames, applauded] = [0, 0, OVATION_FRAMES];
  playMusic(GAME_OVER);
}

function choose(item: Item): void {
  playEffect(SELECT);
  endScene();
  if (item === Item.Rematch) current.occasion.next();
  else if (item === Item.Shelf) goTo('shelf');
  else if (item === Item.Scores) [isSheetOpen, RESULTS.cursor] = [true, Item.Record];
  else if (hasOverflowed()) showToast(say`This game was too long to keep, so it cannot be gone over or written.`);
  else if (item === Item.Record) requestRecord(table.game.referee, table.match);
  else if (item === Item.Coach) goTo('coach');
  else {
    replayFrom(0);
    goTo('play');
  }
}

function playScene(): void {
  updateView();
  updateCompany();
  if (isAnimating(scene)) scene.frame++;
  else if (applauded < OVATION_FRAMES && applauded++ === 0) playEffect(FANFARE);
  if (table.game.view.hasBoards && applauded >= BANNER_FRAMES && ++looking % BOARD_FRAMES === 0) {
    looking = 0;
    scene.looked = ((scene.looked === NOBODY ? lowestBit(outcome.winners) : scene.looked) + 1) % outcome.seats;
  }
  if (applauded === BANNER_FRAMES >> 1) playMusic(GAME_OVER);
}

function update(): void {
  moveCursor(RESULTS, false);
  playScene();
  age = Math.min(age + 1, GRACE_FRAMES);
  if (age < GRACE_FRAMES && wasPressed(Key.B | Key.Plus | Key.Minus)) showSign();
  else if (isAnimating(scene) && wasPressed(Key.B)) {
    playEffect(BACK);
    scene.frame = scene.frames;
  } else if (isSheetOpen && isScene() && wasPressed(Key.B)) {
    playEffect(BACK);
    [isSheetOpen, RESULTS.cursor] = [false, Item.Scores];
  } else if (closeOnBack()) endScene();
  else if (wasPressed(Key.Plus)) goTo('title');
  else if (wasPressed(Key.Minus)) askToRestart();
  else if (wasPressed(CONFIRM)) choose(RESULTS.cursor);
}

/** The headline, unless the ribbon has it, and as many of the verdict's first sentences as fit beside that. */
function saySummary(): void {
  if (applauded >= BANNER_FRAMES) {
    say`*`;
    sayHeadline();
    say`*  `;
  }
  if (current.isNewBest) say`★ A new best score!  `;
  const { length } = line;
  sayVerdict();
  for (let end = line.length - 1; end >= length; end--) {
    const isBreak = line.units[end] === SPACE && line.units[end - 1] === FULL_STOP;
    if (line.units[end] === NEWLINE || ((isBreak || end === length) && widthOf(line) > footerWidth()))
      line.length = end;
  }
}

function draw(canvas: Canvas, sheet: Sheet): void {
  if (!isSheetOpen && !isAnimating(scene)) drawOvation(canvas, applauded, BAND_TOP);
  drawFooter(canvas, BAND_TOP, true);
  if (isSheetOpen) {
    drawScoreSheet(canvas, BAND_TOP);
    printCentred(canvas, say`*${keyName(Key.B)}* shows the board again.`, CENTRE, BAND_TOP + 3, Colour.Mist);
  } else {
    if (isAnimating(scene)) say`The game is over…`;
    else if (applauded < BANNER_FRAMES) sayLastWord();
    if (line.length === 0) saySummary();
    printCentred(canvas, line, CENTRE, BAND_TOP + 3, Colour.White);
  }
  for (let i = 0; i < ORDER.length; i++) {
    const spot = sheet.spots.all[i];
    drawButton(
      canvas,
      say`${spot.id === Item.Rematch ? current.occasion.nextLabel() : LABELS[spot.id]}`,
      spot,
      true,
      RESULTS.cursor === spot.id,
    );
  }
}

const RESULTS: Screen = {
  name: 'results',
  overlay: true,
  isClear: () => !isSheetOpen,
  layout,
  update,
  draw,
  cursor: Item.Rematch,
};

/** It is counted and applauded only if its last action has just been shown. */
export function openResults(): void {
  [age, applauded, looking, isSheetOpen] = [0, 0, 0, !isScene()];
  interrupt();
  if (scene.frames > 0 && isScene()) {
    playMusic(null);
    table.game.view.conclude(scene);
  } else endScene();
  pushScreen(RESULTS, Item.Rematch);
}
