// Turns what each controller reports into presses, whichever way it is held.
import { display } from './canvas.ts';
import { range } from './sections.ts';

export enum Device {
  None,
  Remote,
  Nunchuk,
  Classic,
  GameCube,
  Keyboard,
  Gamepad,
  /** A touch screen. It points where the finger is, and presses A as that lifts. */
  Touch,
}

/** A remote's D-pad is reported as it is when upright. */
export enum Key {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
  A = 16,
  B = 32,
  One = 64,
  Two = 128,
  Plus = 256,
  Minus = 512,
  Home = 1024,
  X = 2048,
  Y = 4096,
}

export const DIRECTIONS = Key.Up | Key.Down | Key.Left | Key.Right;
export const CONFIRM = Key.A | Key.One | Key.Two;

/** Four remotes, then four GameCube pads or gamepads. */
export const PORTS = 8;

const REPEAT_DELAY = 18;
const REPEAT_INTERVAL = 5;
const STICK_PUSHED = 56;
const STICK_RELEASED = 36;
/** A remote counts as upright for this many frames after it last saw the sensor bar. */
const UPRIGHT_FRAMES = 60;
/** A hand's tremor moves the pointer less than this, so it does not take the cursor from the D-pad. */
const POINTER_SLACK = 6;
/** Change of acceleration in a frame, in hundredths of gravity. */
const SHAKE_FORCE = 70;
/** A GameCube pad is reported missing for as long as its transfers fail. It has gone only after this many reports. */
const MISSES_ALLOWED = 10;

/** The `pointerX` of a pad that points elsewhere. */
const AWAY = -1000;

export interface Pad {
  device: Device;
  misses: number;
  reported: number;
  stick: number;
  /** On the stage, as a spot is. */
  pointerX: number;
  pointerY: number;
  motion: number;
  held: number;
  pressed: number;
  repeatIn: number;
  uprightFor: number;
  restX: number;
  restY: number;
  /** The pointer, not the D-pad, has the cursor. */
  pointing: boolean;
  shaken: boolean;
  /** Someone has pressed a button on it since it connected. */
  inUse: boolean;
  /** It was in use, and went in this frame. */
  lost: boolean;
  rumbleFor: number;
}

export const pads: readonly Pad[] = range(PORTS).map(() => ({
  device: Device.None,
  misses: 0,
  reported: 0,
  stick: 0,
  pointerX: AWAY,
  pointerY: 0,
  motion: 0,
  held: 0,
  pressed: 0,
  repeatIn: 0,
  uprightFor: 0,
  restX: 0,
  restY: 0,
  pointing: false,
  shaken: false,
  inUse: false,
  lost: false,
  rumbleFor: 0,
}));

/** `keys` is a set of Key bits. The stick runs from -100 to 100, with right and up positive. */
export function setButtons(port: number, device: Device, keys: number, stickX: number, stickY: number): void {
  const pad = pads[port];
  if (device === Device.None && pad.device === Device.GameCube && ++pad.misses <= MISSES_ALLOWED) return;
  pad.misses = 0;
  pad.device = device;
  pad.reported = device === Device.None ? 0 : keys;
  const reach = Math.max(Math.abs(stickX), Math.abs(stickY));
  if (device === Device.None || reach < STICK_RELEASED) pad.stick = 0;
  else if (reach >= STICK_PUSHED && Math.abs(stickX) === reach) pad.stick = stickX < 0 ? Key.Left : Key.Right;
  else if (reach >= STICK_PUSHED) pad.stick = stickY < 0 ? Key.Down : Key.Up;
}

/** In the frame buffer's pixels; a negative `x` when it points elsewhere. */
export function setPointer(port: number, x: number, y: number): void {
  pads[port].pointerX = x < 0 ? AWAY : x - display.wing;
  pads[port].pointerY = y;
}

/** How much the acceleration has changed since the last frame, in hundredths of gravity. */
export function setMotion(port: number, change: number): void {
  pads[port].motion = change;
}

export function isSideways(pad: Pad): boolean {
  return pad.device === Device.Remote && pad.uprightFor === 0;
}

/** Held sideways, the remote's D-pad is under the left thumb and its top points left. */
function turned(keys: number): number {
  let result = keys & ~DIRECTIONS;
  if ((keys & Key.Up) !== 0) result |= Key.Left;
  if ((keys & Key.Down) !== 0) result |= Key.Right;
  if ((keys & Key.Left) !== 0) result |= Key.Down;
  if ((keys & Key.Right) !== 0) result |= Key.Up;
  return result;
}

/** A mouse or a finger is exact, so a click means that place even if the pointer has not moved. */
export function isExact(pad: Pad): boolean {
  return pad.device === Device.Keyboard || pad.device === Device.Touch;
}

/** The pointer gives up the cursor until it is moved. */
export function restPointer(pad: Pad): void {
  pad.pointing = false;
  pad.restX = pad.pointerX;
  pad.restY = pad.pointerY;
}

export function hasPointerMoved(pad: Pad): boolean {
  return Math.abs(pad.pointerX - pad.restX) + Math.abs(pad.pointerY - pad.restY) > POINTER_SLACK;
}

function readPointer(pad: Pad): void {
  const seen = pad.device !== Device.None && pad.pointerX !== AWAY;
  if (pad.device === Device.None) pad.uprightFor = 0;
  else pad.uprightFor = seen ? UPRIGHT_FRAMES : Math.max(pad.uprightFor - 1, 0);
  if (!seen || (pad.pressed & ~(Key.A | Key.B)) !== 0) restPointer(pad);
  else if (hasPointerMoved(pad)) pad.pointing = true;
  else if (isExact(pad) && (pad.pressed & Key.A) !== 0) pad.pointing = true;
}

function readPad(pad: Pad): void {
  const held = (isSideways(pad) ? turned(pad.reported) : pad.reported) | pad.stick;
  pad.pressed = held & ~pad.held;
  pad.held = held;
  if ((pad.pressed & DIRECTIONS) !== 0 || (held & DIRECTIONS) === 0) pad.repeatIn = REPEAT_DELAY;
  else if (--pad.repeatIn === 0) {
    pad.pressed |= held & DIRECTIONS;
    pad.repeatIn = REPEAT_INTERVAL;
  }
  readPointer(pad);
  pad.shaken = pad.device !== Device.None && pad.motion >= SHAKE_FORCE;
  pad.lost = pad.inUse && pad.device === Device.None;
  pad.inUse = pad.device !== Device.None && (pad.inUse || pad.pressed !== 0);
  pad.rumbleFor = Math.max(pad.rumbleFor - 1, 0);
}

export function readPads(): void {
  for (let port = 0; port < PORTS; port++) readPad(pads[port]);
}
