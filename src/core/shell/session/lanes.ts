// Where people play at once, each seat has its go on a board of its own. What it does is pending until all are done, and
// is then made on the table in seat order. So the match is the one that playing in turns would give.
import { type Lane, MOST_LANES } from '../../kit/game.ts';
import { isAnimating, isPerson, type LiveScene, newScene } from '../../kit/scene.ts';
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import type { Action } from '../../rules/actions.ts';
import { CHANCE, LEGAL, NOBODY, type Seat } from '../../rules/rules.ts';
import { haveOwnControllers } from '../ui/seating.ts';
import { keepTime } from '../ui/time.ts';
import { beginPicking, endChoosing, formality, newPicker, type Picker } from './choosing.ts';
import type { Pending } from './match.ts';
import { isFreePlay, nextPending, perform, scene, table } from './table.ts';

/** Neither game offers more at once. */
const MOST_CHOICES = 256;
/** What was hidden is shown an action at a time, for no longer than this each. */
const REVEAL_FRAMES = 16;

export interface Go {
  readonly seat: Seat;
  readonly scene: LiveScene;
  readonly picker: Picker;
  isDone: boolean;
  /** It was over before people began to play at once. */
  isMade: boolean;
  /** While it is revealed: a copy of what was pending, and how much of that its board has had. */
  readonly hidden: Pending;
  shown: number;
}

export const goes: readonly Go[] = range(MOST_LANES).map((seat): Go => {
  const own = Object.assign(newScene(), { isQuarter: true });
  const hidden = { actions: table.match.pending[seat].actions.slice(), count: 0 };
  return { seat, scene: own, picker: newPicker(own, MOST_CHOICES), isDone: true, isMade: true, hidden, shown: 0 };
});

/** The boards are on screen, side by side; how many; and a count of all that has changed in what is pending. */
export const lanes = { isOn: false, seats: 0, changes: 0 };

export function laneOf({ seat }: Go): Lane {
  return table.game.lanes[seat];
}

export function pendingOf({ seat }: Go): Pending {
  return table.match.pending[seat];
}

/** It is a person's, and they are not done. */
export function isAwaited({ seat, isDone }: Go): boolean {
  return !isDone && isPerson(scene, seat);
}

/** The tutor would hold everyone up, so with one the game is played in turns. */
export function canPlayAtOnce(): boolean {
  const { game, match } = table;
  const isSuited = game.lanes.length > 0 && isFreePlay() && match.inProgress && match.setup.tutored === 0;
  return isSuited && game.isApart() && haveOwnControllers();
}

function resetBoard(go: Go): void {
  laneOf(go).deal();
  endChoosing(go.picker);
  [go.scene.frame, go.scene.frames, go.scene.last, go.scene.actor] = [0, 0, NONE, NOBODY];
  [go.scene.looked, go.scene.count] = [go.seat, scene.count];
}

function isHidden(go: Go): boolean {
  const { actions, count } = pendingOf(go);
  return !isPerson(scene, go.seat) || (count > 0 && laneOf(go).view.isHidden(actions[0]));
}

/** Sets its board out from what is pending, and drops any of that which the rules would refuse. */
function replayGo(go: Go): void {
  const { referee } = laneOf(go);
  const pending = pendingOf(go);
  let count = 0;
  resetBoard(go);
  for (
    ;
    count < pending.count && referee.toAct() === go.seat && referee.refusal(pending.actions[count]) === LEGAL;
    count++
  )
    referee.apply(pending.actions[count]);
  pending.count = count;
  go.isDone = go.isMade || referee.toAct() !== go.seat;
  laneOf(go).refocus();
  if (isHidden(go)) resetBoard(go);
}

/** For a table at which a seat is to act. Those before it have had their go. */
export function beginRound(): void {
  [lanes.isOn, lanes.seats] = [true, table.game.referee.seats()];
  lanes.changes++;
  for (const go of goes) {
    go.isMade = go.seat < table.game.referee.toAct() || go.seat >= lanes.seats;
    if (go.isMade || !isPerson(scene, go.seat)) pendingOf(go).count = 0;
    go.scene.people = scene.people;
    go.scene.looks.set(scene.looks);
    if (go.seat < lanes.seats) replayGo(go);
    else go.isDone = true;
  }
}

export function beginPickingIn(go: Go): void {
  const { referee, view } = laneOf(go);
  go.scene.frame = go.scene.frames;
  go.scene.looked = NOBODY;
  beginPicking(go.picker, referee, view, NONE);
}

/** Says whether it ended the go. */
function show(go: Go, action: Action): boolean {
  const { referee, view } = laneOf(go);
  endChoosing(go.picker);
  view.remember();
  referee.apply(action);
  const isOver = referee.toAct() !== go.seat;
  laneOf(go).refocus();
  [go.scene.last, go.scene.lastChoice, go.scene.actor, go.scene.looked] = [action, action, go.seat, go.seat];
  go.scene.count++;
  view.present(action, go.scene);
  return isOver;
}

/** The CPUs that come after a seat have thought about what it did. */
function noteChangeAt(seat: Seat): void {
  lanes.changes++;
  table.match.isChanged = true;
  for (const go of goes)
    if (go.seat > seat && !go.isMade && !isPerson(scene, go.seat)) [pendingOf(go).count, go.isDone] = [0, false];
}

/** For a person's legal action. */
export function makeIn(go: Go, action: Action): void {
  const pending = pendingOf(go);
  pending.actions[pending.count++] = action;
  go.isDone = show(go, action);
  if (isHidden(go)) resetBoard(go);
  noteChangeAt(go.seat);
}

/** Takes back a person's last action, and any formality that followed it. Says whether there was one. */
export function takeBackIn(go: Go): boolean {
  const pending = pendingOf(go);
  if (pending.count === 0) return false;
  do {
    pending.count--;
    replayGo(go);
    beginPickingIn(go);
  } while (pending.count > 0 && formality(go.picker) !== NONE);
  endChoosing(go.picker);
  noteChangeAt(go.seat);
  return true;
}

export function areAllDone(): boolean {
  return goes.every(({ isDone }) => isDone);
}

/** Makes all that is pending on the table, unseen. The boards then show what they had hidden. */
export function commitRound(): void {
  for (const go of goes) {
    go.hidden.actions.set(pendingOf(go).actions);
    [go.hidden.count, go.shown] = [go.seat < lanes.seats && isHidden(go) ? pendingOf(go).count : 0, 0];
    while (nextPending(go.seat) !== NONE) perform(nextPending(go.seat));
  }
  scene.frame = scene.frames = Math.max(scene.frames, 1);
}

/** One frame of every board. */
export function animateLanes(): void {
  for (let seat = 0; seat < lanes.seats; seat++) {
    const own = goes[seat].scene;
    keepTime(own);
    own.moods.set(scene.moods);
    [own.inviting, own.rattle, own.canShake] = [scene.inviting, scene.rattle, scene.canShake];
    // What chance does is the table's to time, and to sound.
    if (own.actor === CHANCE) own.frame = isAnimating(scene) ? Math.min(scene.frame, own.frames) : own.frames;
    else if (isAnimating(own)) {
      table.game.lanes[seat].view.update(own);
      own.frame++;
    }
  }
}

/** One frame. Says whether all has been shown. */
export function revealSome(): boolean {
  let isOver = true;
  for (let seat = 0; seat < lanes.seats; seat++) {
    const go = goes[seat];
    const isLeft = go.shown < go.hidden.count;
    if (isLeft && (!isAnimating(go.scene) || go.scene.frame >= REVEAL_FRAMES)) show(go, go.hidden.actions[go.shown++]);
    isOver &&= !isLeft && !isAnimating(go.scene);
  }
  return isOver;
}

/** Gives every board the table's position, between rounds. */
export function dealLanes(): void {
  for (let seat = 0; seat < lanes.seats; seat++) {
    resetBoard(goes[seat]);
    table.game.lanes[seat].view.remember();
  }
}

/** Shows on every board what chance has just done on the table. They were dealt before it did. */
export function shareChance(action: Action): void {
  for (let seat = 0; seat < lanes.seats; seat++) {
    const own = goes[seat].scene;
    table.game.lanes[seat].deal();
    [own.last, own.actor, own.count] = [action, CHANCE, scene.count];
    table.game.lanes[seat].view.present(action, own);
  }
}
