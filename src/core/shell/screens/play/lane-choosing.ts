// Each person's way through their own go, while the others have theirs: a cursor, picks, undo and hints for each.
import { MOST_LANES } from '../../../kit/game.ts';
import { isAnimating, isPerson } from '../../../kit/scene.ts';
import { findSpot, spotAt, spotRoundTo } from '../../../kit/spots.ts';
import { CONFIRM, DIRECTIONS, Key, type Pad, pads, PORTS, restPointer } from '../../../machine/input.ts';
import { keepLine, type Line, newLine, say, sayLine } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { BACK, REFUSE, SELECT, TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import type { Action } from '../../../rules/actions.ts';
import { current } from '../../occasions/current.ts';
import { Wish } from '../../occasions/occasion.ts';
import { actionAt, formality, guideSpot, keepPick, nearestOpen, pick, unpick } from '../../session/choosing.ts';
import { askForHint, dropHint, thinking } from '../../session/lane-thinking.ts';
import { beginPickingIn, type Go, goes, isAwaited, laneOf, lanes, makeIn, takeBackIn } from '../../session/lanes.ts';
import { scene } from '../../session/table.ts';
import { command, rumble } from '../../ui/controls.ts';
import { AFTER_A_CHANGE, ECHO } from '../../ui/guard.ts';
import { promptPointedAt } from '../../ui/prompts.ts';
import { portOf, seatOfPort } from '../../ui/seating.ts';
import { laneX, laneY } from './lane-places.ts';

/** In frames: how long a notice stays, and a formality waits. */
const NOTICE_FRAMES = 300;
const FORMALITY_FRAMES = 20;
/** A pointer that has gone this far since a press is aimed at something new. */
const AIMED = 8;

export interface Hand {
  /** Where the cursor was before its last move. */
  previous: number;
  keptPick: number;
  /** The action that has been warned of, and that another press will make; or NONE. */
  questioned: Action;
  /** The hint that the cursor has been taken to. */
  guide: Action;
  /** Frames for which Confirm is taken to be an echo, unless the cursor is steered; and where the pointer was then. */
  guard: number;
  aimX: number;
  aimY: number;
  /** Frames since the cursor moved, or the choice began. */
  rested: number;
  /** Frames since this choice began. */
  age: number;
  readonly notice: Line;
  noticeLeft: number;
  isGoodNews: boolean;
}

/** By seat. */
export const hands: readonly Hand[] = range(MOST_LANES).map(() => ({
  previous: NONE,
  keptPick: NONE,
  questioned: NONE,
  guide: NONE,
  guard: 0,
  aimX: 0,
  aimY: 0,
  rested: 0,
  age: 0,
  notice: newLine(240),
  noticeLeft: 0,
  isGoodNews: false,
}));

/** The seat whose person opened the menu, or NONE. */
export const menu = { seat: NONE };

function notify({ seat }: Go, _text: Line, isGoodNews: boolean): void {
  keepLine(hands[seat].notice);
  [hands[seat].noticeLeft, hands[seat].isGoodNews] = [NOTICE_FRAMES, isGoodNews];
}

function refuse(go: Go, reason: string): void {
  playEffect(REFUSE);
  notify(go, say`${reason}`, false);
}

function guardFor({ seat }: Go, frames: number): void {
  const { pointerX, pointerY } = pads[Math.max(portOf(seat), 0)];
  [hands[seat].guard, hands[seat].aimX, hands[seat].aimY] = [frames, pointerX, pointerY];
}

export function beginHands(): void {
  for (const go of goes) {
    [hands[go.seat].keptPick, hands[go.seat].noticeLeft] = [NONE, 0];
    guardFor(go, AFTER_A_CHANGE);
    if (!go.isDone && portOf(go.seat) !== NONE) rumble(portOf(go.seat), 8);
  }
}

/** The go that a controller plays now: the first of its own that is not done, or one whose controller is away, or else its last. */
export function goOf(port: number): number {
  const isWaiting = (go: Go, owner: number): boolean => isAwaited(go) && portOf(go.seat) === owner;
  const own = goes.findIndex((go) => isWaiting(go, port));
  if (own !== NONE || seatOfPort(port) === NONE) return own;
  const orphan = goes.findIndex((go) => isWaiting(go, NONE));
  return orphan === NONE
    ? goes.findLastIndex((go) => !go.isMade && isPerson(scene, go.seat) && portOf(go.seat) === port)
    : orphan;
}

function settleCursor(go: Go): void {
  const { view } = laneOf(go);
  view.layout(go.scene);
  hands[go.seat].rested = 0;
  const [guided, likeliest] = [guideSpot(go.picker), view.likeliest(go.scene)];
  if (guided !== NONE) go.scene.cursor = guided;
  else
    go.scene.cursor =
      findSpot(go.scene.spots, likeliest) === null ? nearestOpen(go.scene.cursor, go.picker) : likeliest;
}

function beginChoice(go: Go): void {
  const hand = hands[go.seat];
  beginPickingIn(go);
  keepPick(hand.keptPick, go.picker);
  [hand.keptPick, hand.questioned, hand.age] = [NONE, NONE, 0];
  settleCursor(go);
}

function make(go: Go, action: Action): void {
  const { picks, depth } = go.scene;
  hands[go.seat].keptPick = depth > 0 && laneOf(go).view.keepsPick(picks[0]) ? picks[0] : NONE;
  dropHint(go);
  makeIn(go, action);
  // Someone who shares the controller is next, and a second press is not theirs.
  for (const other of goes) if (go.isDone && portOf(other.seat) === portOf(go.seat)) guardFor(other, ECHO);
}

function chooseSpot(go: Go, port: number): void {
  const { view } = laneOf(go);
  const { cursor, open } = go.scene;
  const hand = hands[go.seat];
  guardFor(go, ECHO);
  if (open[cursor] === 0 && go.scene.depth > 0 && view.startsAfresh(cursor)) unpick(0, go.picker);
  const action = actionAt(cursor, go.picker);
  if (open[cursor] === 0) refuse(go, view.whyNot(cursor, go.scene));
  else if (action === NONE) {
    playEffect(SELECT);
    pick(cursor, go.picker);
    settleCursor(go);
  } else if (view.warning(action) !== '' && hand.questioned !== action) {
    hand.questioned = action;
    playEffect(REFUSE);
    notify(go, say`${view.warning(action)} *Choose it again to do it.*`, false);
  } else {
    rumble(port, 4);
    make(go, action);
  }
}

export const NO_UNDO = 'You have nothing to take back in this turn.';

export function undoIn(go: Go): void {
  dropHint(go);
  hands[go.seat].keptPick = NONE;
  if (takeBackIn(go)) playEffect(BACK);
  else refuse(go, NO_UNDO);
}

export function whyNoHintIn(go: Go): string {
  const reason = current.occasion.whyNot(Wish.Hint);
  return reason === '' && go.isDone ? 'You are done. Take that back, if you want a hint.' : reason;
}

function goBack(go: Go, pad: Pad): void {
  const { depth, picks, spots } = go.scene;
  const finish = laneOf(go).view.finish();
  playEffect(BACK);
  restPointer(pad);
  if (depth > 0) {
    go.scene.cursor = picks[depth - 1];
    unpick(depth - 1, go.picker);
  } else if (findSpot(spots, finish) !== null) go.scene.cursor = finish;
}

/** Returns whether the cursor is on what the controller means. */
function steer(go: Go, pad: Pad, keys: number): boolean {
  const hand = hands[go.seat];
  const { spots, cursor } = go.scene;
  const direction = keys & DIRECTIONS & -(keys & DIRECTIONS);
  const pointed = pad.pointing ? spotAt(spots, pad.pointerX - laneX(go.seat), pad.pointerY - laneY(go.seat)) : NONE;
  if (direction !== 0) go.scene.cursor = spotRoundTo(spots, cursor, hand.previous, direction);
  if (pointed !== NONE) go.scene.cursor = pointed;
  if (go.scene.cursor !== cursor) {
    [hand.previous, hand.questioned, hand.rested] = [cursor, NONE, 0];
    if (!hand.isGoodNews) hand.noticeLeft = 0;
    if (direction !== 0) playEffect(TICK);
  }
  return go.scene.cursor !== NONE && (pointed !== NONE || !pad.pointing || (keys & Key.A) === 0);
}

function takeKeys(go: Go, port: number, keys: number): void {
  const [hand, pad] = [hands[go.seat], pads[port]];
  const isAimed = pad.pointing && Math.abs(pad.pointerX - hand.aimX) + Math.abs(pad.pointerY - hand.aimY) > AIMED;
  if (isAimed || (keys & ~CONFIRM) !== 0) hand.guard = 0;
  if ((keys & (Key.Minus | Key.Y)) !== 0 || (go.isDone && (keys & Key.B) !== 0)) undoIn(go);
  else if ((keys & Key.X) !== 0 && whyNoHintIn(go) !== '') refuse(go, whyNoHintIn(go));
  else if ((keys & Key.X) !== 0) askForHint(go);
  else if (!go.isDone) {
    // A press does not wait for the last move to be shown.
    if (!go.scene.choosing && keys !== 0) beginChoice(go);
    if (!go.scene.choosing) return;
    const isOnSpot = steer(go, pad, keys);
    if ((keys & Key.B) !== 0) goBack(go, pad);
    else if ((keys & CONFIRM) !== 0 && isOnSpot && hand.guard === 0) chooseSpot(go, port);
  }
}

function goOn(go: Go): void {
  const hand = hands[go.seat];
  [hand.guard, hand.noticeLeft] = [Math.max(hand.guard - 1, 0), Math.max(hand.noticeLeft - 1, 0)];
  if (!isAwaited(go)) return;
  hand.rested = Math.min(hand.rested + 1, NOTICE_FRAMES);
  if (!go.scene.choosing && !isAnimating(go.scene)) beginChoice(go);
  if (go.picker.guide !== hand.guide) {
    hand.guide = go.picker.guide;
    hand.noticeLeft = 0;
    if (hand.guide !== NONE) notify(go, sayLine(go.picker.reason), true);
    if (hand.guide !== NONE) settleCursor(go);
  }
  const only = go.scene.choosing ? formality(go.picker) : NONE;
  if (only !== NONE && ++hand.age >= FORMALITY_FRAMES) make(go, only);
}

/** A click on a prompt presses its button. */
function keysOf(port: number): number {
  const { pressed } = pads[port];
  return port === command.port && (pressed & Key.A) !== 0 && promptPointedAt() !== 0 ? promptPointedAt() : pressed;
}

export function updateHands(): void {
  for (const go of goes) goOn(go);
  for (let port = 0; port < PORTS; port++) {
    const seat = goOf(port);
    if ((keysOf(port) & Key.Plus) !== 0) menu.seat = seat;
    else if (seat !== NONE && thinking.sand !== 0) takeKeys(goes[seat], port, keysOf(port));
  }
}

export function layOutLanes(): void {
  for (let seat = 0; seat < lanes.seats; seat++) {
    const go = goes[seat];
    go.scene.preview = go.scene.choosing ? actionAt(go.scene.cursor, go.picker) : NONE;
    go.scene.namesCells = go.picker.guide !== NONE;
    laneOf(go).view.layout(go.scene);
  }
}
