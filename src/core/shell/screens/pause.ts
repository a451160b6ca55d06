// The menu in the middle of a game.
import { drawWindow } from '../../kit/widgets.ts';
import { Key } from '../../machine/input.ts';
import { say } from '../../machine/line.ts';
import { Colour, GOLDS } from '../../machine/palette.ts';
import { CENTRE } from '../../machine/screen.ts';
import { printLarge } from '../../machine/text.ts';
import { wasPressed } from '../controls.ts';
import { cup } from '../family/cup.ts';
import { addCommand, addMenuPrompts, beginMenu, disableRow, drawMenu, drawMenuHelp, updateMenu } from '../menu.ts';
import { goTo } from '../navigation.ts';
import { canSave } from '../saves/storage.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../stack.ts';
import { requestHint, takeBack, whyNoHint, whyNoUndo } from '../table/flow.ts';
import { scratchMatch } from '../table/match.ts';
import { challengeInHand, hasOverflowed, Mode, table } from '../table/table.ts';
import { sayGoal } from './challenges.ts';
import { tell } from './dialog.ts';
import { openHistory } from './history.ts';
import { openPages } from './pages.ts';
import { drawDealCode } from './play-drawing.ts';
import { askToRestart } from './restarting.ts';
import { openSettings } from './settings.ts';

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
}

function addUnless(reason: string, id: Item, label: string, help: string): void {
  addCommand(id, label, reason === '' ? help : reason);
  if (reason !== '') disableRow();
}

function leavingHelp(): string {
  if (table.mode === Mode.Tutorial) return 'Leave the tutorial.';
  if (table.match === scratchMatch) return 'Leave this puzzle.';
  if (hasOverflowed()) return 'This game is too long to save in full. Continue would lose its latest moves.';
  return canSave()
    ? 'Your game is saved. Continue it whenever you like.'
    : 'Your game cannot be saved, but it is kept until you quit.';
}

function layout(): void {
  beginMenu(CENTRE - 60, 54, 120);
  addCommand(Item.Resume, 'Resume', 'Back to the game.');
  if (table.match.challenge > 0) addCommand(Item.Goal, 'The goal', 'What this challenge asks of you.');
  else
    addUnless(
      whyNoHint(),
      Item.Hint,
      'Hint',
      'See what the master would do, and why. A game with hints sets no best score.',
    );
  addUnless(
    whyNoUndo(),
    Item.Undo,
    'Undo',
    'Take back the last move that a person made. A game with undos sets no best score.',
  );
  addCommand(Item.Rules, 'Rules', 'How to play, in a few pages.');
  addCommand(Item.Log, 'What happened', 'The latest moves, in words.');
  addCommand(Item.Settings, 'Settings', 'Sound, speed, screen size and controllers.');
  addUnless(
    table.match === cup.match ? 'A game in the cup is played once.' : '',
    Item.Restart,
    'Restart',
    'Begin again with the same players.',
  );
  addCommand(Item.Leave, 'Game shelf', leavingHelp());
  addMenuPrompts('Resume');
}

function tellGoal(): void {
  const challenge = challengeInHand();
  if (challenge === undefined) return;
  say`${challenge.story} `;
  tell(sayGoal(challenge));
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
  else if (PAUSE.cursor === Item.Leave) goTo('shelf');
  else {
    popScreen();
    if (PAUSE.cursor === Item.Hint) requestHint();
    else if (PAUSE.cursor === Item.Undo) takeBack();
  }
}

function draw(): void {
  drawWindow(CENTRE - 70, 26, 140, 162, Colour.Grey);
  drawDealCode(CENTRE, 176);
  printLarge(say`Paused`, CENTRE, 33, 2, GOLDS);
  drawMenu(PAUSE);
  drawMenuHelp(PAUSE);
}

const PAUSE: Screen = { name: 'pause', overlay: true, layout, update, draw, cursor: Item.Resume };

export function openPause(): void {
  pushScreen(PAUSE, Item.Resume);
}
