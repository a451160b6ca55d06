// Gathers all the controllers into one command for the frame.
import { Device, Key, type Pad, pads, PORTS } from '../../machine/input.ts';
import { say } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { household } from '../household/household.ts';
import { Setting } from '../household/settings.ts';

/** These work from any controller, whoever's turn it is. */
const ANYONE = Key.Plus | Key.Minus | Key.Home;

interface Command {
  pressed: number;
  held: number;
  shaken: boolean;
  /** The controller that has the cursor. */
  port: number;
  /** Someone pressed a button out of turn, and not to cheer, groan or look something up. */
  intruded: boolean;
  /** The controller that had the cursor has gone. */
  lost: boolean;
}

export const command: Command = { pressed: 0, held: 0, shaken: false, port: 0, intruded: false, lost: false };

export function currentPad(): Pad {
  return pads[command.port];
}

/** `owner` is the only port that may play, or NONE. */
export function gatherCommand(owner: number): void {
  command.pressed = 0;
  command.held = 0;
  command.shaken = false;
  command.intruded = false;
  command.lost = currentPad().lost;
  if (owner !== NONE) command.port = owner;
  for (let port = 0; port < PORTS; port++) {
    const pad = pads[port];
    const allowed = owner === NONE || owner === port;
    const idle = !currentPad().inUse && !currentPad().pointing;
    if (allowed && (pad.pressed !== 0 || (idle && (pad.pointing || currentPad().device === Device.None))))
      command.port = port;
    command.pressed |= allowed ? pad.pressed : pad.pressed & ANYONE;
    if (allowed) command.held |= pad.held;
    if (allowed && pad.shaken) command.shaken = true;
    if (!allowed && (pad.pressed & ~(ANYONE | Key.Up | Key.Down | (pad.pointing ? Key.B : 0))) !== 0)
      command.intruded = true;
  }
}

export function wasPressed(keys: number): boolean {
  return (command.pressed & keys) !== 0;
}

export function sayController(port: number): void {
  const device = pads[port].device;
  if (device === Device.Keyboard) say`keyboard`;
  else if (device === Device.Touch) say`screen`;
  else say`${device === Device.GameCube || device === Device.Gamepad ? 'pad' : 'remote'} ${(port & 3) + 1}`;
}

export function rumble(port: number, frames: number): void {
  if (household.settings[Setting.Rumble] !== 0) pads[port].rumbleFor = frames;
}
