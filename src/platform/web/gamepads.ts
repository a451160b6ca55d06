// Gamepads are ports 4 to 7.
import { Device, Key, setButtons } from '../../core/machine/input.ts';
import { isRumbling } from '../../core/shell/console.ts';

const FIRST_GAMEPAD = 4;
const STEERING = [Key.Up, Key.Down, Key.Left, Key.Right];

/** By button number. */
const STANDARD = [Key.A, Key.B, Key.X, Key.Y, Key.Minus, 0, 0, 0, Key.Home, Key.Plus, 0, 0, ...STEERING, Key.Home];
/** Other pads agree on little but that the face buttons come first, and Select and Start soon after the shoulders. None quits. */
const OTHER = [
  Key.A,
  Key.B,
  Key.A,
  Key.B,
  0,
  0,
  Key.Plus,
  Key.Plus,
  Key.Plus,
  Key.Plus,
  Key.Plus,
  Key.Plus,
  ...STEERING,
];
/** A hat is one axis, which goes round from -1 to 1, clockwise from up, and rests beyond 1. */
const HAT = [Key.Up, Key.Up, Key.Right, Key.Down, Key.Down, Key.Down, Key.Left, Key.Up];
const HAT_AXIS = 9;

/** Where each pad's axes were first seen. A trigger rests at one end, and must not be taken for a stick. */
const rests = new Map<string, readonly number[]>();

function steeringOf({ axes, id, index }: Gamepad): { keys: number; x: number; y: number } {
  const name = `${index} ${id}`;
  if (!rests.has(name) || axes.every((axis) => Math.abs(axis) < 0.1)) rests.set(name, [...axes]);
  const rest = rests.get(name) as number[];
  const step = (axes[HAT_AXIS] + 1) * 3.5;
  const keys = Math.abs(step - Math.round(step)) < 0.1 ? (HAT[Math.round(step)] ?? 0) : 0;
  // The D-pad is often the last two axes.
  const pairs = [0, Math.min(axes.length, 8) - 2].filter(
    (at) => at === 0 || (at > 0 && Math.abs(rest[at]) + Math.abs(rest[at + 1]) < 0.5),
  );
  const at = pairs.find((first) => Math.hypot(axes[first], axes[first + 1]) > 0.5) ?? 0;
  return { keys, x: axes[at] ?? 0, y: axes[at + 1] ?? 0 };
}

export function readGamepads(): void {
  // The Gamepad API is missing from pages that are not secure.
  const gamepads = navigator.getGamepads?.() ?? [];
  for (let i = 0; i < 4; i++) {
    const pad = gamepads[i];
    if (!pad) {
      setButtons(FIRST_GAMEPAD + i, Device.None, 0, 0, 0);
      continue;
    }
    const isStandard = pad.mapping === 'standard';
    const { keys, x, y } = isStandard ? { keys: 0, x: pad.axes[0], y: pad.axes[1] } : steeringOf(pad);
    const held = pad.buttons.reduce(
      (all, { pressed }, button) => (pressed ? all | ((isStandard ? STANDARD : OTHER)[button] ?? 0) : all),
      keys,
    );
    setButtons(FIRST_GAMEPAD + i, Device.Gamepad, held, Math.round(x * 100), Math.round(y * -100));
    if (isRumbling(FIRST_GAMEPAD + i))
      pad.vibrationActuator?.playEffect('dual-rumble', { duration: 30, weakMagnitude: 0.4 }).catch(() => {});
  }
}
