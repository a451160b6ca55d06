// The menu in the middle of a game.
import { shortened } from '../../../kit/names.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { Key } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { hasRetired } from '../../../rules/rules.ts';
import { current } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { isRatedNow, undoMove, whyNot } from '../../occasions/wishes.ts';
import { canSave } from '../../saves/storage.ts';
import { flow, requestHint, Stage } from '../../session/flow.ts';
import { askForHint } from '../../session/lane-thinking.ts';
import { goes, lanes, pendingOf } from '../../session/lanes.ts';
import { hasOverflowed, table } from '../../session/table.ts';
import { isTutored } from '../../session/vetting.ts';
import { wasPressed } from '../../ui/controls.ts';
import { tell } from '../../ui/dialog.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawMenu,
  drawMenuHelp,
  placeCommand,
  ROW_PITCH,
  updateMenu,
} from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { openPages } from '../common/pages.ts';
import { openSettings } from '../common/settings.ts';
import { openHistory } from './history.ts';
import { menu, NO_UNDO, undoIn, whyNoHintIn } from './lane-choosing.ts';
import { askToResign, askToRestart } from './leaving.ts';
import { drawDealCode } from './play-drawing.ts';

export enum Item {
  Resume,
  Hint,
  Undo,
  Rules,
  Log,
  Settings,
  Restart,
  Leave,
  Goal,
  Resign,
  Tutor,
}

/** Where people play at once, a hint and an undo are for whoever opened the menu. */
function isForOne(): boolean {
  return flow.stage === Stage.Together && menu.seat !== NONE;
}

function whyNoHint(): string {
  return isForOne() ? whyNoHintIn(goes[menu.seat]) : whyNot(Wish.Hint);
}

function addUnless(sheet: Sheet, reason: string, id: Item, label: string, help: string): void {
  addCommand(sheet, id, label, reason === '' ? help : reason);
  if (reason !== '') disableRow(sheet);
}

function leavingHelp(): string {
  if (current.occasion.slot === null) return 'Leave this, and go back to the shelf.';
  if (hasOverflowed()) return 'This game is too long to save in full. Continue would lose its latest moves.';
  return canSave()
    ? 'Your game is saved. Continue it whenever you like.'
    : 'Your game cannot be saved, but it is kept until you quit.';
}

function addHelp(sheet: Sheet, isRated: boolean): void {
  addUnless(
    sheet,
    whyNoHint(),
    Item.Hint,
    'Hint',
    isRated
      ? 'See what the master would do, and why. You then gain no rating and set no best score. A loss still counts.'
      : 'See what the master would do, and why. You then set no best score.',
  );
  placeCommand(sheet, 0, 58);
  addUnless(
    sheet,
    lanes.isOn
      ? 'The tutor is for a game in turns. Set Controllers to Shared for that.'
      : whyNot(Wish.Hint) === ''
        ? ''
        : 'The tutor is for when you could have a hint.',
    Item.Tutor,
    isTutored() ? 'Tutor: on' : 'Tutor: off',
    'It asks "Are you sure?" before a large blunder of yours. It counts as help, as a hint does.',
  );
  placeCommand(sheet, 60, 60);
}

function toggleTutor(): void {
  table.match.setup.tutored ^= 1 << table.game.referee.toAct();
  table.match.isChanged = true;
}

function layout(sheet: Sheet): void {
  const isRated = isRatedNow();
  beginMenu(sheet, CENTRE - 60, 50, 120, ROW_PITCH - 1);
  addCommand(sheet, Item.Resume, 'Resume', 'Back to the game.');
  if (current.occasion.sayGoal !== null) addCommand(sheet, Item.Goal, 'The goal', 'What this challenge asks of you.');
  else addHelp(sheet, isRated);
  if (isForOne())
    addUnless(
      sheet,
      pendingOf(goes[menu.seat]).count > 0 ? '' : NO_UNDO,
      Item.Undo,
      'Undo',
      'Take back your last move of this turn. That is no help, and costs nothing.',
    );
  else
    addUnless(
      sheet,
      whyNot(Wish.Undo),
      Item.Undo,
      'Undo',
      isRated
        ? 'Take back the last move that a person made. Whoever that helps gains no rating and sets no best score.'
        : 'Take back the last move that a person made. Whoever that helps sets no best score.',
    );
  addCommand(
    sheet,
    Item.Rules,
    'Rules',
    hasRetired(table.game.referee.options, table.match.setup.choices)
      ? 'How to play. This game keeps the earlier revised rules that it began with, so some of that will differ.'
      : 'How to play, in a few pages.',
  );
  addCommand(sheet, Item.Log, 'What happened', 'The latest moves, in words.');
  addCommand(sheet, Item.Settings, 'Settings', 'Sound, speed, screen size and controllers.');
  addUnless(sheet, whyNot(Wish.Restart), Item.Restart, 'Restart', 'Begin again with the same players.');
  if (whyNot(Wish.Resign) === '')
    addCommand(sheet, Item.Resign, 'Resign', 'Take last place in this game. It asks first.');
  else if (current.occasion.slot !== null) addCommand(sheet, Item.Resign, 'Give up', 'Throw this game away.');
  addCommand(sheet, Item.Leave, 'Game shelf', leavingHelp());
  addMenuPrompts(sheet, 'Resume');
}

function tellGoal(): void {
  current.occasion.sayGoal?.();
  tell(line);
}

function update(): void {
  const chosen = updateMenu(PAUSE) !== 0;
  if (closeOnBack()) return;
  if (wasPressed(Key.Plus)) popScreen();
  else if (!chosen) return;
  else if (PAUSE.cursor === Item.Goal) tellGoal();
  else if (PAUSE.cursor === Item.Tutor) toggleTutor();
  else if (PAUSE.cursor === Item.Rules) openPages();
  else if (PAUSE.cursor === Item.Log) openHistory();
  else if (PAUSE.cursor === Item.Settings) openSettings();
  else if (PAUSE.cursor === Item.Restart) askToRestart();
  else if (PAUSE.cursor === Item.Resign) askToResign();
  else if (PAUSE.cursor === Item.Leave) goTo('shelf');
  else {
    popScreen();
    if (isForOne() && PAUSE.cursor === Item.Hint) askForHint(goes[menu.seat]);
    else if (isForOne() && PAUSE.cursor === Item.Undo) undoIn(goes[menu.seat]);
    else if (PAUSE.cursor === Item.Hint) requestHint();
    else if (PAUSE.cursor === Item.Undo) undoMove();
  }
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawWindow(canvas, CENTRE - 84, 14, 168, 176, Colour.Grey);
  printLarge(canvas, say`Paused`, CENTRE, 19, 2, GOLDS);
  current.occasion.describe(table.index, table.match);
  printCentred(canvas, shortened(line, 160), CENTRE, 39, Colour.Sky);
  drawDealCode(canvas, CENTRE, 178);
  drawMenu(canvas, sheet, PAUSE);
  drawMenuHelp(canvas, sheet, PAUSE);
}

const PAUSE: Screen = { name: 'pause', overlay: true, layout, update, draw, cursor: Item.Resume };

export function openPause(): void {
  pushScreen(PAUSE, Item.Resume);
}
