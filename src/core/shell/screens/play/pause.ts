// The menu in the middle of a game.
import { shortened } from '../../../kit/names.ts';
import { drawWindow } from '../../../kit/widgets.ts';
import { Key } from '../../../machine/input.ts';
import { line, say } from '../../../machine/line.ts';
import { Colour, GOLDS } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { printCentred, printLarge } from '../../../machine/text.ts';
import { current } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { isRatedNow, undoMove, whyNot } from '../../occasions/wishes.ts';
import { canSave } from '../../saves/storage.ts';
import { requestHint } from '../../session/flow.ts';
import { hasOverflowed, table } from '../../session/table.ts';
import { wasPressed } from '../../ui/controls.ts';
import { tell } from '../../ui/dialog.ts';
import {
  addCommand,
  addMenuPrompts,
  beginMenu,
  disableRow,
  drawMenu,
  drawMenuHelp,
  ROW_PITCH,
  updateMenu,
} from '../../ui/menu.ts';
import { goTo } from '../../ui/navigation.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { openPages } from '../common/pages.ts';
import { openSettings } from '../common/settings.ts';
import { openHistory } from './history.ts';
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
}

function addUnless(reason: string, id: Item, label: string, help: string): void {
  addCommand(id, label, reason === '' ? help : reason);
  if (reason !== '') disableRow();
}

function leavingHelp(): string {
  if (current.occasion.slot === null) return 'Leave this, and go back to the shelf.';
  if (hasOverflowed()) return 'This game is too long to save in full. Continue would lose its latest moves.';
  return canSave()
    ? 'Your game is saved. Continue it whenever you like.'
    : 'Your game cannot be saved, but it is kept until you quit.';
}

function layout(): void {
  const isRated = isRatedNow();
  beginMenu(CENTRE - 60, 50, 120, ROW_PITCH - 1);
  addCommand(Item.Resume, 'Resume', 'Back to the game.');
  if (current.occasion.sayGoal !== null) addCommand(Item.Goal, 'The goal', 'What this challenge asks of you.');
  else
    addUnless(
      whyNot(Wish.Hint),
      Item.Hint,
      'Hint',
      isRated
        ? 'See what the master would do, and why. You then gain no rating and set no best score. A loss still counts.'
        : 'See what the master would do, and why. You then set no best score.',
    );
  addUnless(
    whyNot(Wish.Undo),
    Item.Undo,
    'Undo',
    isRated
      ? 'Take back the last move that a person made. Whoever that helps gains no rating and sets no best score.'
      : 'Take back the last move that a person made. Whoever that helps sets no best score.',
  );
  addCommand(Item.Rules, 'Rules', 'How to play, in a few pages.');
  addCommand(Item.Log, 'What happened', 'The latest moves, in words.');
  addCommand(Item.Settings, 'Settings', 'Sound, speed, screen size and controllers.');
  addUnless(whyNot(Wish.Restart), Item.Restart, 'Restart', 'Begin again with the same players.');
  if (whyNot(Wish.Resign) === '') addCommand(Item.Resign, 'Resign', 'Take last place in this game. It asks first.');
  else if (current.occasion.slot !== null) addCommand(Item.Resign, 'Give up', 'Throw this game away.');
  addCommand(Item.Leave, 'Game shelf', leavingHelp());
  addMenuPrompts('Resume');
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
  else if (PAUSE.cursor === Item.Rules) openPages();
  else if (PAUSE.cursor === Item.Log) openHistory();
  else if (PAUSE.cursor === Item.Settings) openSettings();
  else if (PAUSE.cursor === Item.Restart) askToRestart();
  else if (PAUSE.cursor === Item.Resign) askToResign();
  else if (PAUSE.cursor === Item.Leave) goTo('shelf');
  else {
    popScreen();
    if (PAUSE.cursor === Item.Hint) requestHint();
    else if (PAUSE.cursor === Item.Undo) undoMove();
  }
}

function draw(): void {
  drawWindow(CENTRE - 84, 14, 168, 176, Colour.Grey);
  printLarge(say`Paused`, CENTRE, 19, 2, GOLDS);
  current.occasion.describe(table.index, table.match);
  printCentred(shortened(line, 160), CENTRE, 39, Colour.Sky);
  drawDealCode(CENTRE, 178);
  drawMenu(PAUSE);
  drawMenuHelp(PAUSE);
}

const PAUSE: Screen = { name: 'pause', overlay: true, layout, update, draw, cursor: Item.Resume };

export function openPause(): void {
  pushScreen(PAUSE, Item.Resume);
}
