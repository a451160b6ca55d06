// What the shell tells a game's view. None of it is part of the position.
import { hasBit, NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import type { Frozen } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../rules/rules.ts';
import { newTimeline, type Timeline } from './timeline.ts';
import { stockLook } from './faces/looks.ts';
import { newSpots, type Spots } from './spots.ts';
import { newTraces, type Traces } from './traces.ts';

export const MAX_PICKS = 4;
/** Where each seat has a board, resting the cursor on the spot `BOARD_TAB + seat` shows that one. */
export const BOARD_TAB = 1000;

/** A scene as its owner has it. Each board that is on show has one. */
export interface LiveScene {
  /** Frames since the start, for idle animation. */
  clock: number;
  /** Nothing is to flash or shake. */
  calm: boolean;
  /** Cells are to show their names. */
  namesCells: boolean;
  /** How far pieces and text may go beyond each side of a 4:3 screen's safe area. */
  room: number;
  /** The board is one seat's, in a quarter of the screen (`QUARTER_WIDTH`, `QUARTER_HEIGHT`), as people play at once. */
  isQuarter: boolean;
  /** How many actions the game has had. */
  count: number;
  /** Who plays each seat: "Person", "Easy CPU", … */
  readonly players: string[];
  /** By seat, a face and its Mood. */
  readonly looks: Int32Array;
  readonly moods: Int8Array;
  /** The seats that people play, as bits. */
  people: number;
  /** The seat whose secrets may be shown, or NOBODY. */
  viewer: Seat;

  /** A person is choosing an action. */
  choosing: boolean;
  cursor: number;
  /** The seat whose board someone has asked to see, or NOBODY. */
  looked: Seat;
  readonly picks: Int32Array;
  depth: number;
  /** For each spot, whether choosing it leads to a legal action. */
  readonly open: Uint8Array;
  /** The action that choosing the spot under the cursor would complete, or NONE. */
  preview: Action;
  /** People are being asked to set chance off, with a controller that can be shaken or one that cannot. */
  inviting: boolean;
  canShake: boolean;
  /** Frames for which the remote has been shaken in answer to an invitation. */
  rattle: number;

  /** The latest action, and who made it. */
  last: Action;
  actor: Seat;
  /** The latest action that was not chance's. */
  lastChoice: Action;
  /** The seats that the latest action touched, as bits. */
  touched: number;
  /** It is being shown while `frame` is below `frames`. */
  frame: number;
  frames: number;
  readonly timeline: Timeline;
  readonly traces: Traces;

  /** As the view last laid them out, in the board's own coordinates. */
  readonly spots: Spots;
}

export type Scene = Frozen<LiveScene>;

/** Build time only. */
export function newScene(): LiveScene {
  return {
    clock: 0,
    calm: false,
    namesCells: false,
    room: 0,
    isQuarter: false,
    count: 0,
    players: range(MAX_SEATS).map(() => ''),
    looks: Int32Array.from(range(MAX_SEATS), (seat) => stockLook(0, seat)),
    moods: new Int8Array(MAX_SEATS),
    people: 0,
    viewer: NOBODY,
    choosing: false,
    cursor: NONE,
    looked: NOBODY,
    picks: new Int32Array(MAX_PICKS),
    depth: 0,
    open: new Uint8Array(1024),
    preview: NONE,
    inviting: false,
    canShake: false,
    rattle: 0,
    last: NONE,
    actor: NOBODY,
    lastChoice: NONE,
    touched: 0,
    frame: 0,
    frames: 0,
    timeline: newTimeline(),
    traces: newTraces(),
    spots: newSpots(),
  };
}

export function isAnimating(scene: Scene): boolean {
  return scene.frame < scene.frames;
}

/** The score is being counted, at the end of the game. */
export function isEnding(scene: Scene): boolean {
  return isAnimating(scene) && scene.last === NONE;
}

/** An action is on show. */
export function isActing(scene: Scene): boolean {
  return isAnimating(scene) && scene.last !== NONE;
}

/** True once in an animation, at that frame. */
export function isCue(scene: Scene, frame: number): boolean {
  return isAnimating(scene) && scene.frame === frame;
}

export function isOpen(scene: Scene, spot: number): boolean {
  return scene.choosing && scene.open[spot] !== 0;
}

export function isFocused(scene: Scene, spot: number): boolean {
  return scene.choosing && scene.cursor === spot;
}

export function isPicked(scene: Scene, spot: number): boolean {
  for (let step = 0; step < scene.depth; step++) if (scene.picks[step] === spot) return true;
  return false;
}

export function isPerson(scene: Scene, seat: Seat): boolean {
  return seat >= 0 && hasBit(scene.people, seat);
}

/** On for half of every 32 frames, or always if things are to be calm. */
export function isLit(clock: number, calm: boolean): boolean {
  return calm || (clock & 16) === 0;
}

/** The clock that scenery and idle pieces move by. It stands still if things are to be calm. */
export function idle(scene: Scene): number {
  return scene.calm ? 0 : scene.clock;
}

export function blink(scene: Scene): boolean {
  return isLit(scene.clock, scene.calm);
}

/** Whether what happens to these seats, given as bits, is a person's affair. With nobody at the table, everything is. */
export function concernsPerson(scene: Scene, seats: number): boolean {
  return scene.people === 0 || (scene.people & seats) !== 0;
}
