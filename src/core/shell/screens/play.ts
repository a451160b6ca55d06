// The table: takes people's input to the game in hand.
import { isPerson, scene } from '../../kit/scene.ts';
import { CONFIRM, DIRECTIONS, Key } from '../../machine/input.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { BACK, REFUSE, SELECT } from '../../machine/sounds.ts';
import { playEffect, playMusic } from '../../machine/synth.ts';
import { CHANCE, MAX_SEATS } from '../../rules/rules.ts';
import { command, currentPad, rumble, sayController, wasPressed } from '../controls.ts';
import { goTo } from '../navigation.ts';
import { addPrompt } from '../prompts.ts';
import { profile } from '../saves/profile.ts';
import { isAway, portOf, seatControllers, takeSeat } from '../seating.ts';
import { layOut, moveCursor, showOnly, topScreen, translateClick, type Screen } from '../stack.ts';
import { actionAt, guideSpot, keepPick, nearestOpen, pick, unpick } from '../table/choosing.ts';
import {
  flow,
  play,
  proceed,
  requestHint,
  sitDown,
  skipAnimation,
  Stage,
  takeBack,
  updateFlow,
  whyNoHint,
  whyNoUndo,
} from '../table/flow.ts';
import { MAX_HISTORY } from '../table/match.ts';
import { Mode, table } from '../table/table.ts';
import { ask, tell } from './dialog.ts';
import { clearRefusal, drawTable, showRefusal } from './play-drawing.ts';
import { askToRestart } from './restarting.ts';

const DEMO_FRAMES = 3600;
/** Shaking must last this long, and then stop for this long. */
const RATTLE_FRAMES = 12;
const SETTLE_FRAMES = 14;
/** Notice that a match is growing too long comes this many actions ahead. */
const NOTICE = 2000;

/** Where each seat left its cursor. */
const cursors = new Int32Array(MAX_SEATS);
let age = 0;
let calmFor = 0;
let hurried = false;
/** Skip was pressed, and holds for the run of dice that follows. */
let skipping = false;
let questioned = NONE;
let keptPick = NONE;
/** The stage that the cursor was last placed for. */
let settledStage = Stage.Over;
/** The number of actions at which that notice was last given. */
let noticedAt = 0;

export function openTable(): void {
  age = 0;
  hurried = false;
  skipping = false;
  settledStage = Stage.Showing;
  keptPick = NONE;
  noticedAt = 0;
  seatControllers(scene.people, false);
  cursors.fill(NONE);
  clearRefusal();
  showOnly(PLAY, NONE);
  playMusic(table.game.music);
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
  if (topScreen() !== PLAY || table.mode === Mode.Demo) return;
  takeSeat(mover());
  if (isAway(mover()))
    tell(say`The controller is asleep or disconnected, so the game is paused. Wake it, or go on with another.`);
}

function addPrompts(): void {
  if (flow.stage === Stage.SettingOut) return;
  if (table.mode === Mode.Demo) {
    addPrompt(Key.Two, 'Stop the demo');
    return;
  }
  if (flow.stage === Stage.Over) {
    addPrompt(Key.Two, 'Results');
    addPrompt(Key.Plus, 'Title');
    addPrompt(Key.Minus, 'Rematch');
    return;
  }
  if (flow.stage === Stage.Choosing) {
    if (scene.depth === 0 || !table.game.view.browses(scene.picks[0])) addPrompt(Key.Two, 'Choose');
    if (scene.depth > 0) addPrompt(Key.B, 'Back');
  } else if (flow.stage === Stage.Reading || flow.stage === Stage.Inviting) addPrompt(Key.Two, 'Go on');
  else if (flow.stage === Stage.Curtain) addPrompt(Key.Two, 'Show my hand');
  else if (flow.stage !== Stage.Hinting) {
    addPrompt(Key.Two, 'Hold: faster');
    addPrompt(Key.B, table.mode === Mode.Review ? 'Stop' : 'Skip');
  }
  if (table.mode === Mode.Review) return;
  addPrompt(Key.Plus, flow.stage === Stage.Choosing && scene.depth === 0 ? 'Hint, undo, rules' : 'Menu');
  addPrompt(Key.Minus, 'Restart');
}

function layout(): void {
  if (flow.stage !== Stage.SettingOut) table.game.view.layout();
  addPrompts();
}

function refuse(reason: string): void {
  playEffect(REFUSE);
  showRefusal(say`${reason}`);
}

/** Puts the cursor where a hint points, or on the nearest spot that leads somewhere. */
function settleCursor(from: number): void {
  layOut(PLAY);
  PLAY.cursor = table.mode === Mode.Play && guideSpot() !== NONE ? guideSpot() : nearestOpen(from);
}

function commit(action: number): void {
  cursors[table.game.referee.toAct()] = PLAY.cursor;
  keptPick = table.game.view.keepsPick && scene.depth > 0 ? scene.picks[0] : NONE;
  rumble(command.port, 4);
  play(action);
  settledStage = Stage.Showing;
}

function commitQuestioned(): void {
  commit(questioned);
}

function pickAndMoveOn(spot: number): void {
  playEffect(SELECT);
  pick(spot);
  settleCursor(spot);
}

function chooseSpot(spot: number): void {
  if (scene.open[spot] === 0 && scene.depth > 0 && table.game.view.startsAfresh(spot)) unpick(0);
  const action = actionAt(spot);
  if (scene.depth === 0 && table.game.view.browses(spot)) pickAndMoveOn(spot);
  else if (scene.open[spot] === 0) refuse(table.game.view.whyNot(spot));
  else if (table.mode === Mode.Tutorial && spot !== guideSpot())
    refuse('That is allowed, but for now please follow the arrow.');
  else if (action === NONE) pickAndMoveOn(spot);
  else if (table.mode === Mode.Tutorial || table.game.view.warning(action) === '') commit(action);
  else {
    questioned = action;
    ask(say`${table.game.view.warning(action)}`, 'Do it', commitQuestioned);
  }
}

function updateChoosing(): void {
  const from = PLAY.cursor;
  moveCursor(PLAY, false);
  if (PLAY.cursor !== from || command.pressed !== 0) clearRefusal();
  if (wasPressed(CONFIRM)) chooseSpot(PLAY.cursor);
  else if (wasPressed(Key.B) && scene.depth > 0) {
    playEffect(BACK);
    PLAY.cursor = scene.picks[scene.depth - 1];
    unpick(scene.depth - 1);
  } else if (command.intruded && portInCharge() !== NONE) {
    say`It is ${table.game.seatNames[table.game.referee.toAct()]}'s turn, on `;
    sayController(portInCharge());
    showRefusal(say`. To pass one controller round, set Controllers to Shared in Settings.`);
  }
}

function updateInviting(): void {
  calmFor = command.shaken ? 0 : calmFor + 1;
  if (command.shaken) rumble(command.port, 3);
  if (command.shaken || (scene.rattle > 0 && calmFor < SETTLE_FRAMES)) scene.rattle++;
  else if (scene.rattle >= RATTLE_FRAMES + SETTLE_FRAMES) proceed();
  else scene.rattle = 0;
}

/** A person who goes again need not wait for their own move to be shown. */
function isImpatient(): boolean {
  const again = isPerson(scene.actor) && table.game.referee.toAct() === scene.actor && table.mode === Mode.Play;
  return flow.stage === Stage.Showing && again && wasPressed(DIRECTIONS | CONFIRM);
}

function giveNotice(): void {
  const left = MAX_HISTORY - scene.count;
  if (left > NOTICE || (noticedAt > 0 && (left > 0 || noticedAt >= MAX_HISTORY))) return;
  noticedAt = scene.count;
  if (left > 0) tell(say`This game is nearly too long to save. Only its next ${left} moves and rolls will be kept.`);
  else tell(say`This game is too long to save any more of. You can play on, but Continue would come back to here.`);
}

function followStage(): void {
  if (flow.stage === settledStage) return;
  if (flow.stage === Stage.Choosing) {
    const seat = table.game.referee.toAct();
    if (scene.actor === seat) keepPick(keptPick);
    keptPick = NONE;
    settleCursor(cursors[seat]);
    if (scene.actor !== seat && portInCharge() !== NONE) rumble(portInCharge(), 8);
  }
  settledStage = flow.stage;
  if (flow.stage === Stage.Choosing) giveNotice();
  if (flow.stage === Stage.Over) finish();
}

function finish(): void {
  if (table.mode === Mode.Demo) goTo('title');
  else if (table.mode === Mode.Tutorial) {
    table.shelf.tutored = true;
    profile.changed = true;
    goTo('shelf');
    goTo('setup');
  } else {
    table.mode = Mode.Play;
    goTo('results');
  }
}

function updateStage(): void {
  if (isImpatient()) {
    skipAnimation();
    followStage();
  }
  if (flow.stage === Stage.Choosing) {
    updateChoosing();
    return;
  }
  translateClick(true);
  const waiting = flow.stage === Stage.Inviting || flow.stage === Stage.Curtain || flow.stage === Stage.Reading;
  if (waiting) skipping = false;
  if (waiting && wasPressed(CONFIRM)) proceed();
  else if (flow.stage === Stage.Inviting) updateInviting();
  else if (flow.stage === Stage.Over && wasPressed(CONFIRM | Key.B)) goTo('results');
  else if (table.mode === Mode.Review && wasPressed(Key.B)) sitDown(table.match, Mode.Review, table.match.count);
  else if (flow.stage === Stage.Showing && (skipping || wasPressed(Key.B))) {
    skipping = table.game.referee.toAct() === CHANCE;
    skipAnimation();
  } else if (wasPressed(CONFIRM)) hurried = true;
}

function updateShortcuts(): void {
  if (table.mode === Mode.Review || flow.stage === Stage.SettingOut || topScreen() !== PLAY) return;
  if (wasPressed(Key.Plus)) {
    if (flow.stage === Stage.Over) goTo('title');
    else goTo('pause');
  } else if (wasPressed(Key.Minus)) askToRestart();
  else if (wasPressed(Key.X)) {
    if (whyNoHint() === '') requestHint();
    else refuse(whyNoHint());
  } else if (wasPressed(Key.Y)) {
    if (whyNoUndo() === '') takeBack();
    else refuse(whyNoUndo());
  }
}

function update(): void {
  if (table.mode === Mode.Demo && (command.pressed !== 0 || ++age > DEMO_FRAMES)) {
    goTo('title');
    return;
  }
  followStage();
  if (topScreen() === PLAY && flow.stage !== Stage.SettingOut) updateStage();
  updateShortcuts();
  if ((command.held & CONFIRM) === 0) hurried = false;
  if (topScreen() !== PLAY) return;
  followStage();
  shareCursor();
  updateFlow(hurried);
  followStage();
  shareCursor();
}

function shareCursor(): void {
  scene.cursor = PLAY.cursor;
  scene.preview = flow.stage === Stage.Choosing ? actionAt(PLAY.cursor) : NONE;
  scene.pointing = currentPad().pointing;
  scene.pointerX = currentPad().pointerX;
  scene.pointerY = currentPad().pointerY;
}

export const PLAY: Screen = { name: 'play', overlay: false, layout, update, draw: drawTable, cursor: NONE };
