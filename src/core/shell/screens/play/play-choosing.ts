// A person's way through the spots of an action: the cursor, picks, questions and refusals.
import { BOARD_TAB } from '../../../kit/scene.ts';
import { findSpot, isButton, isTile, Shape } from '../../../kit/spots.ts';
import { CONFIRM, Device, Key, restPointer } from '../../../machine/input.ts';
import { say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { BACK, REFUSE, SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import type { Action } from '../../../rules/actions.ts';
import { MAX_SEATS } from '../../../rules/rules.ts';
import { actionAt, guideSpot, keepPick, nearestOpen, onlyOpenSpot, pick, unpick } from '../../session/choosing.ts';
import { isFreePlay, scene, table } from '../../session/table.ts';
import { command, currentPad, rumble, sayController, wasPressed } from '../../ui/controls.ts';
import { ask } from '../../ui/dialog.ts';
import { endGuard } from '../../ui/guard.ts';
import { promptPointedAt } from '../../ui/prompts.ts';
import { portOf } from '../../ui/seating.ts';
import { front, type Sheet } from '../../ui/sheet.ts';
import { layOut, moveCursor, pointedSpot, type Screen } from '../../ui/stack.ts';
import { clearRefusal, showRefusal } from './play-drawing.ts';
import { submit } from './play-vetting.ts';

/** Where each seat left its cursor. */
const cursors = new Int32Array(MAX_SEATS);
let questioned = NONE;
let keptPick = NONE;
/** The spot that a first tap has chosen. */
let tapped = NONE;

export function resetChoosing(): void {
  keptPick = NONE;
  cursors.fill(NONE);
}

export function refuse(reason: string): void {
  playEffect(REFUSE);
  showRefusal(say`${reason}`);
}

/** Puts the cursor where a hint points, where the view expects, or on the nearest spot that leads somewhere. */
function settleCursor(screen: Screen, from: number): void {
  const likeliest = table.game.view.likeliest(scene);
  layOut(screen);
  tapped = NONE;
  // A learner steers on the board, but two lit buttons, or the forecast of another move, would leave them in doubt.
  const guided = findSpot(front.spots, guideSpot());
  if (guided !== null && (isFreePlay() || likeliest !== NONE || isButton(guided) || isTile(guided))) {
    screen.cursor = guideSpot();
    restPointer(currentPad());
  } else screen.cursor = findSpot(front.spots, likeliest) === null ? nearestOpen(from) : likeliest;
}

export function beginTurn(screen: Screen): void {
  const seat = table.game.referee.toAct();
  if (scene.actor === seat) keepPick(keptPick);
  keptPick = NONE;
  settleCursor(screen, cursors[seat]);
}

function commit(action: Action): void {
  keptPick = scene.depth > 0 && table.game.view.keepsPick(scene.picks[0]) ? scene.picks[0] : NONE;
  rumble(command.port, 4);
  submit(action);
}

function commitQuestioned(): void {
  commit(questioned);
}

/** The only way on, if there is just one and it need not be asked for. Otherwise NONE. */
function obviousSpot(): number {
  const only = scene.depth > 0 ? onlyOpenSpot() : NONE;
  return only !== NONE && table.game.view.goesWithoutSaying(only, scene) ? only : NONE;
}

function pickAndMoveOn(screen: Screen, spot: number): void {
  playEffect(SELECT);
  pick(spot);
  settleCursor(screen, spot);
  if (obviousSpot() !== NONE) chooseSpot(screen, obviousSpot());
}

function chooseSpot(screen: Screen, spot: number): void {
  const { view } = table.game;
  if (spot >= BOARD_TAB) return;
  if (scene.open[spot] === 0 && scene.depth > 0 && view.amends(spot, scene)) unpick(scene.depth - 1);
  if (scene.open[spot] === 0 && scene.depth > 0 && view.startsAfresh(spot)) unpick(0);
  const action = actionAt(spot);
  if (action !== NONE) cursors[table.game.referee.toAct()] = spot;
  if (scene.depth === 0 && view.browses(spot)) pickAndMoveOn(screen, spot);
  else if (scene.open[spot] === 0) refuse(view.whyNot(spot, scene));
  else if (table.isGuided && spot !== guideSpot()) refuse('That is allowed, but for now please follow the arrow.');
  else if (action === NONE) pickAndMoveOn(screen, spot);
  else if (table.isGuided || view.warning(action) === '') commit(action);
  else {
    questioned = action;
    ask(say`${view.warning(action)}`, 'Do it', commitQuestioned);
  }
}

function goBack(screen: Screen): void {
  playEffect(BACK);
  restPointer(currentPad());
  if (scene.depth === 0) screen.cursor = table.game.view.finish();
  else {
    do {
      screen.cursor = scene.picks[scene.depth - 1];
      unpick(scene.depth - 1);
    } while (obviousSpot() !== NONE);
  }
}

/** Whether Back would do anything. */
export function canGoBack(sheet: Sheet): boolean {
  return scene.depth > 0 || findSpot(sheet.spots, table.game.view.finish()) !== null;
}

/** Buttons lie over the map, and a place with a shape of its own comes before the nearest. */
export function pointedOnTable(): number {
  const { pointing, pointerX, pointerY } = currentPad();
  const spot = pointedSpot();
  const place = pointing ? table.game.view.placeAt(pointerX, pointerY, scene) : NONE;
  return findSpot(front.spots, place) === null || findSpot(front.spots, spot)?.shape === Shape.Box ? spot : place;
}

/** A finger cannot hover, so its first tap on a spot that would make a move only shows what that would do. */
function isFirstTap(spot: number): boolean {
  if (currentPad().device !== Device.Touch || !wasPressed(Key.A) || actionAt(spot) === NONE) return false;
  const seen = spot === tapped;
  tapped = spot;
  return !seen;
}

export function awaitsSecondTap(): boolean {
  return tapped !== NONE && tapped === scene.cursor;
}

export function updateChoosing(screen: Screen): void {
  const from = screen.cursor;
  const pointed = pointedOnTable();
  const strayed = currentPad().pointing && wasPressed(Key.A) && pointed === NONE && promptPointedAt() === 0;
  moveCursor(screen, true, pointed);
  if (screen.cursor !== from) tapped = NONE;
  if (screen.cursor !== from || command.pressed !== 0) clearRefusal();
  if (strayed) refuse('There is nothing to choose there.');
  else if (wasPressed(CONFIRM) && isFirstTap(screen.cursor)) endGuard();
  else if (wasPressed(CONFIRM)) chooseSpot(screen, screen.cursor);
  else if (wasPressed(Key.B) && canGoBack(front)) goBack(screen);
  else if (command.intruded && portOf(table.game.referee.toAct()) !== NONE) {
    say`It is ${table.game.seatNames[table.game.referee.toAct()]}'s turn, on `;
    sayController(portOf(table.game.referee.toAct()));
    showRefusal(say`. Up cheers, and Down groans. To pass one controller round, see Settings.`);
  }
}
