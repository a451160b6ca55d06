// The keyboard, mouse and touch screen are port 0. Gamepads are ports 4 to 7.
import { Device, HEIGHT, isRumbling, Key, setButtons, setPointer, WIDTH } from '../../core/index.ts';

const KEYS: Record<string, Key> = {
  arrowup: Key.Up,
  arrowdown: Key.Down,
  arrowleft: Key.Left,
  arrowright: Key.Right,
  w: Key.Up,
  s: Key.Down,
  a: Key.Left,
  d: Key.Right,
  enter: Key.Two,
  ' ': Key.Two,
  2: Key.Two,
  1: Key.One,
  escape: Key.B,
  backspace: Key.B,
  m: Key.Plus,
  '+': Key.Plus,
  '=': Key.Plus,
  r: Key.Minus,
  '-': Key.Minus,
  q: Key.Home,
  home: Key.Home,
  h: Key.X,
  u: Key.Y,
};

/** By the button numbers of the standard gamepad layout. */
const GAMEPAD_KEYS = [
  Key.A,
  Key.B,
  Key.X,
  Key.Y,
  Key.Minus,
  0,
  0,
  0,
  Key.Home,
  Key.Plus,
  0,
  0,
  Key.Up,
  Key.Down,
  Key.Left,
  Key.Right,
  Key.Home,
];
const FIRST_GAMEPAD = 4;

function readGamepads(): void {
  // The Gamepad API is missing from pages that are not secure.
  const gamepads = navigator.getGamepads?.() ?? [];
  for (let i = 0; i < 4; i++) {
    const pad = gamepads[i];
    const keys = pad?.buttons.reduce(
      (all, { pressed }, button) => (pressed ? all | (GAMEPAD_KEYS[button] ?? 0) : all),
      0,
    );
    const [x = 0, y = 0] = pad?.axes ?? [];
    setButtons(
      FIRST_GAMEPAD + i,
      pad ? Device.Gamepad : Device.None,
      keys ?? 0,
      Math.round(x * 100),
      Math.round(y * -100),
    );
    if (isRumbling(FIRST_GAMEPAD + i))
      pad?.vibrationActuator?.playEffect('dual-rumble', { duration: 30, weakMagnitude: 0.4 }).catch(() => {});
  }
}

export function startInput(canvas: HTMLCanvasElement): () => void {
  let held = 0;
  /** Each change is shown to the core for a frame, so that no quick tap is lost. */
  const changes: number[] = [];

  function change(key: Key, down: boolean): void {
    const next = down ? held | key : held & ~key;
    if (next !== held) changes.push((held = next));
  }

  function onKey(event: KeyboardEvent): void {
    const name = event.key.toLowerCase();
    const down = event.type === 'keydown';
    if (!Object.hasOwn(KEYS, name) || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;
    if (!(event.target instanceof HTMLButtonElement)) event.preventDefault();
    change(KEYS[name], down);
  }

  function onPointer(event: PointerEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    setPointer(
      0,
      Math.floor(((event.clientX - left) * WIDTH) / width),
      Math.floor(((event.clientY - top) * HEIGHT) / height),
    );
    if (event.type === 'pointerdown') change(event.button === 2 ? Key.B : Key.A, true);
  }

  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
  addEventListener('blur', () => change(held, false));
  canvas.addEventListener('pointermove', onPointer);
  canvas.addEventListener('pointerdown', onPointer);
  canvas.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && setPointer(0, -1, -1));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => change(Key.A | Key.B, false));

  return () => {
    setButtons(0, Device.Keyboard, changes.shift() ?? held, 0, 0);
    readGamepads();
  };
}
