// The table: takes people's input to the game in hand.
import { BOARD_TAB, isPerson } from '../../../kit/scene.ts';
import { CONFIRM, Device, DIRECTIONS, Key, pads } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { NONE, wrap } from '../../../machine/numbers.ts';
import { leadInto, playMusic } from '../../../machine/synth.ts';
import { MAX_SEATS, NOBODY } from '../../../rules/rules.ts';
import { household } from '../../household/household.ts';
import { Setting } from '../../household/settings.ts';
import { conclude, current } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { undoMove, whyNot } from '../../occasions/wishes.ts';
import { actionAt, choosing } from '../../session/choosing.ts';
import {
  flow,
  isWatching,
  proceed,
  replayFrom,
  requestHint,
  skip,
  skipAnimation,
  Stage,
  updateFlow,
} from '../../session/flow.ts';
import { goes, isAwaited, lanes } from '../../session/lanes.ts';
import { isFreePlay, layOutBoard, scene, table } from '../../session/table.ts';
import { isDrilling, isTutored } from '../../session/vetting.ts';
import { command, currentPad, rumble, wasPressed } from '../../ui/controls.ts';
import { tell } from '../../ui/dialog.ts';
import {
  AFTER_A_CHANGE,
  beginGuard,
  endGuard,
  Firmness,
  guard,
  guardLatePress,
  hideSign,
  isLongPress,
  showSign,
  wasHeldBack,
} from '../../ui/guard.ts';
import { goTo } from '../../ui/navigation.ts';
import { addPrompt } from '../../ui/prompts.ts';
import { isAway, portOf, seatControllers, takeSeat } from '../../ui/seating.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { pointedSpot, type Screen, showOnly, topScreen, translateClick } from '../../ui/stack.ts';
import { beginHands, layOutLanes, updateHands } from './lane-choosing.ts';
import { noticed, race } from './lane-drawing.ts';
import { askToRestart } from './leaving.ts';
import { updateOnlookers } from './onlookers.ts';
import {
  awaitsSecondTap,
  beginTurn,
  canGoBack,
  pointedOnTable,
  refuse,
  resetChoosing,
  updateChoosing,
} from './play-choosing.ts';
import { clearRefusal, drawTable } from './play-drawing.ts';
import { giveNotice, resetNotices } from './play-notices.ts';
import { updateDrillKeys, updateVetting } from './play-vetting.ts';

const DEMO_FRAMES = 3600;
/** Shaking must last this long, and then stop for this long. */
const RATTLE_FRAMES = 12;
const SETTLE_FRAMES = 14;

let age = 0;
let calmFor = 0;
let hurried = false;
/** Confirm was pressed while the game went on by itself, so another press may be on its way. */
let pressedMeanwhile = false;
/** The stage that the cursor was last placed for, and the number of actions then. */
let settledStage = Stage.Over;
let settledCount = 0;

export function openTable(): void {
  age = 0;
  hurried = false;
  pressedMeanwhile = false;
  settledStage = Stage.Showing;
  resetNotices();
  seatControllers(scene.people);
  resetChoosing();
  clearRefusal();
  showOnly(PLAY, NONE);
  playMusic(flow.stage === Stage.SettingOut ? table.game.music : table.game.tune());
}

/** The person whom the table is waiting for, or NONE. */
function mover(): number {
  const personal = flow.stage === Stage.Choosing || flow.stage === Stage.Hinting || flow.stage === Stage.Curtain;
  return topScreen() === PLAY && personal ? table.game.referee.toAct() : NONE;
}

/** The only port that may play now, or NONE. */
export function portInCharge(): number {
  return mover() === NONE ? NONE : portOf(mover());
}

/** Seats a controller that has joined, and pauses if the mover's has gone. */
export function watchControllers(): void {
  if (topScreen() !== PLAY || current.occasion.isShow) return;
  const seat =
    flow.stage === Stage.Together ? goes.findIndex((go) => isAwaited(go) && portOf(go.seat) === NONE) : mover();
  takeSeat(seat);
  if (isAway(seat))
    tell(say`The controller is asleep or disconnected, so the game is paused. Wake it, or go on with another.`);
}

function isEveryoneOut(): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (isPerson(scene, seat) && !table.game.view.isOut(seat)) return false;
  return true;
}

function hasOtherBoards(): boolean {
  return table.game.view.hasBoards && table.game.referee.seats() > 1;
}

function addChoosingPrompts(sheet: Sheet): void {
  if (scene.depth === 0 || !table.game.view.browses(scene.picks[0]))
    addPrompt(sheet, Key.Two, awaitsSecondTap() ? 'Or tap again' : 'Choose');
  if (canGoBack(sheet)) addPrompt(sheet, Key.B, scene.depth > 0 ? 'Back' : 'To the end');
  if (isDrilling()) {
    addPrompt(sheet, Key.Plus, 'Show me');
    addPrompt(sheet, Key.Minus, 'Leave');
  } else if (scene.depth === 0 && isTutored()) addPrompt(sheet, Key.Plus, 'Tutor, menu');
  else if (scene.depth === 0 && current.occasion.sayGoal !== null) addPrompt(sheet, Key.Plus, 'Goal, menu');
  else addPrompt(sheet, Key.Plus, scene.depth === 0 && whyNot(Wish.Hint) === '' ? 'Hint, menu' : 'Menu');
}

function addPrompts(sheet: Sheet): void {
  if (flow.stage === Stage.SettingOut) return;
  if (current.occasion.isShow) {
    addPrompt(sheet, Key.Two, 'Stop the demo');
    return;
  }
  if (hasOtherBoards() && (flow.stage === Stage.Over || isWatching())) addPrompt(sheet, Key.Right, 'Boards');
  if (flow.stage === Stage.Over) {
    addPrompt(sheet, Key.Two, 'Results');
    addPrompt(sheet, Key.Plus, 'Title');
    if (whyNot(Wish.Restart) === '') addPrompt(sheet, Key.Minus, 'Restart');
    return;
  }
  if (flow.stage === Stage.Choosing) addChoosingPrompts(sheet);
  else if (flow.stage === Stage.Reading || flow.stage === Stage.Inviting) addPrompt(sheet, Key.Two, 'Go on');
  else if (flow.stage === Stage.Curtain) addPrompt(sheet, Key.Two, 'Show my hand');
  else if (flow.stage !== Stage.Hinting) {
    addPrompt(sheet, Key.Two, 'Hold: faster');
    addPrompt(sheet, Key.B, table.isReplaying ? 'Stop' : isEveryoneOut() ? 'Skip to the result' : 'Skip');
  }
  if (table.isReplaying) return;
  if (flow.stage !== Stage.Choosing) addPrompt(sheet, Key.Plus, 'Menu');
  if (!isWatching() && whyNot(Wish.Restart) === '') addPrompt(sheet, Key.Minus, 'Restart');
}

function addLanePrompts(sheet: Sheet): void {
  if (noticed() !== NONE) return;
  if (flow.stage === Stage.Inviting) addPrompt(sheet, Key.Two, 'Go on');
  if (flow.stage === Stage.Together) {
    addPrompt(sheet, Key.Two, 'Choose');
    addPrompt(sheet, Key.B, 'Back');
    addPrompt(sheet, Key.Minus, 'Undo');
  }
  addPrompt(sheet, Key.Plus, flow.stage === Stage.Together ? 'Hint, menu' : 'Menu');
}

function layout(sheet: Sheet): void {
  if (lanes.isOn) {
    layOutLanes();
    addLanePrompts(sheet);
    return;
  }
  const namesCells =
    household.settings[Setting.Names] !== 0 || (isFreePlay() && choosing.guide !== NONE) || isDrilling();
  if (flow.stage !== Stage.SettingOut) layOutBoard(sheet.spots, namesCells);
  addPrompts(sheet);
}

function updateInviting(): void {
  calmFor = command.shaken ? 0 : calmFor + 1;
  for (const [port, pad] of pads.entries()) if (pad.shaken) rumble(port, 3);
  if (command.shaken || (scene.rattle > 0 && calmFor < SETTLE_FRAMES)) scene.rattle++;
  else if (scene.rattle >= RATTLE_FRAMES + SETTLE_FRAMES) proceed();
  else scene.rattle = 0;
}

function isAboutToGoAgain(): boolean {
  const again = isPerson(scene, scene.actor) && table.game.referee.toAct() === scene.actor && isFreePlay();
  return flow.stage === Stage.Showing && again;
}

/** A person who goes again need not wait for their own move to be shown. A click counts if it is aimed at what is still there. */
function cutShort(): void {
  const clicked = guard.wasAimed && wasPressed(Key.A) ? pointedOnTable() : NONE;
  const wasConfirmed = wasPressed(CONFIRM);
  pressedMeanwhile = wasConfirmed && clicked === NONE;
  skipAnimation();
  followStage();
  if (topScreen() !== PLAY || flow.stage !== Stage.Choosing) return;
  if (clicked !== NONE && clicked === pointedOnTable()) command.pressed |= Key.A;
  else if (wasConfirmed) showSign();
}

/** Takes in a new stage, or a new choice in the same one. */
function followStage(): void {
  if (flow.stage === settledStage && scene.count === settledCount) return;
  const isHint = settledStage === Stage.Hinting;
  settledStage = flow.stage;
  settledCount = scene.count;
  if (flow.stage === Stage.Together) beginHands();
  if (isWatching() || flow.stage === Stage.Hinting || flow.stage >= Stage.SettingOut) return;
  const seat = table.game.referee.toAct();
  const goesAgain = flow.stage === Stage.Choosing && scene.actor === seat;
  if (flow.stage === Stage.Curtain) beginGuard(AFTER_A_CHANGE, Firmness.Sealed);
  else if (goesAgain && !pressedMeanwhile) guardLatePress();
  else if (!isHint) beginGuard(AFTER_A_CHANGE, pressedMeanwhile ? Firmness.Firm : Firmness.Loose);
  command.pressed &= ~CONFIRM;
  pressedMeanwhile = false;
  scene.looked = NOBODY;
  if (flow.stage === Stage.Over) finish();
  if (flow.stage !== Stage.Choosing) return;
  beginTurn(PLAY);
  if (!goesAgain && portInCharge() !== NONE) rumble(portInCharge(), 8);
  giveNotice();
}

function finish(): void {
  conclude();
  if (current.occasion.hasResults) goTo('results');
  else current.occasion.next();
}

/** While nobody is choosing, Left and Right go round the boards, and so does pointing at the scores. */
function lookRound(): void {
  const seats = table.game.referee.seats();
  const from = scene.looked === NOBODY ? table.game.referee.turn() : scene.looked;
  if (pointedSpot() >= BOARD_TAB) scene.looked = pointedSpot() - BOARD_TAB;
  else if (wasPressed(Key.Left | Key.Right)) scene.looked = wrap(from + (wasPressed(Key.Left) ? -1 : 1), seats);
}

function updateStage(): void {
  if (flow.stage === Stage.Together) {
    // Each person has a guard of their own.
    endGuard();
    hideSign();
    translateClick(true);
    updateHands();
    return;
  }
  if (isWatching() && (command.held & CONFIRM) !== 0 && (wasPressed(CONFIRM) || !isPerson(scene, scene.actor)))
    pressedMeanwhile = true;
  if (isAboutToGoAgain() && wasPressed(DIRECTIONS | CONFIRM)) cutShort();
  if (!isWatching() && flow.stage !== Stage.Curtain && command.pressed !== 0) flow.skippedFrom = NONE;
  if (flow.stage === Stage.Choosing) {
    if (updateVetting()) updateChoosing(PLAY);
    return;
  }
  translateClick(pointedSpot() < BOARD_TAB);
  if (hasOtherBoards() && !lanes.isOn) lookRound();
  const waiting = flow.stage === Stage.Inviting || flow.stage === Stage.Curtain || flow.stage === Stage.Reading;
  if (waiting && wasPressed(CONFIRM)) proceed();
  else if (flow.stage === Stage.Inviting) updateInviting();
  else if (flow.stage === Stage.Over && wasPressed(CONFIRM | Key.B)) goTo('results');
  else if (table.isReplaying && wasPressed(Key.B)) replayFrom(table.match.count);
  else if (isWatching() && !flow.skipping && !lanes.isOn && wasPressed(Key.B)) skip();
  else if (wasPressed(CONFIRM) || (isWatching() && isLongPress())) hurried = true;
  else if (isWatching() && wasHeldBack() && !isAboutToGoAgain()) {
    hurried = true;
    hideSign();
  }
}

function updateShortcuts(): void {
  if (flow.stage === Stage.SettingOut || topScreen() !== PLAY || choosing.vetted !== NONE) return;
  if (isDrilling()) updateDrillKeys();
  if (table.isReplaying) return;
  if (wasPressed(Key.Plus)) {
    if (flow.stage === Stage.Over) goTo('title');
    else goTo('pause');
  } else if (lanes.isOn) return;
  else if (wasPressed(Key.Minus)) askToRestart();
  else if (wasPressed(Key.X)) {
    if (whyNot(Wish.Hint) === '') requestHint();
    else refuse(whyNot(Wish.Hint));
  } else if (wasPressed(Key.Y)) {
    if (whyNot(Wish.Undo) === '') undoMove();
    else refuse(whyNot(Wish.Undo));
  }
}

function update(): void {
  if (!table.isLaid) goTo('shelf');
  else if (current.occasion.isShow && (command.pressed !== 0 || ++age > DEMO_FRAMES)) current.occasion.next();
  if (topScreen() !== PLAY) return;
  followStage();
  if (topScreen() === PLAY && flow.stage !== Stage.SettingOut) updateStage();
  updateOnlookers();
  updateShortcuts();
  if ((command.held & CONFIRM) === 0) hurried = false;
  if (topScreen() !== PLAY) return;
  followStage();
  shareCursor();
  updateFlow(hurried);
  race();
  if (flow.stage !== Stage.SettingOut && flow.stage !== Stage.Over) {
    const tune = table.game.tune();
    if (tune !== table.game.music) leadInto(tune);
  }
  followStage();
  shareCursor();
}

function shareCursor(): void {
  scene.cursor = PLAY.cursor;
  scene.preview = flow.stage === Stage.Choosing ? actionAt(PLAY.cursor) : NONE;
  if (flow.stage === Stage.Choosing) {
    const tab = PLAY.cursor - BOARD_TAB;
    scene.looked = tab >= 0 && tab !== table.game.referee.toAct() ? tab : NOBODY;
  }
  const { device } = currentPad();
  scene.canShake = device === Device.Remote || device === Device.Nunchuk;
}

export const PLAY: Screen = { name: 'play', overlay: false, layout, update, draw: drawTable, cursor: NONE };
