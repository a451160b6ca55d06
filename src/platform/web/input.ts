// The keyboard, mouse and touch screen are port 0.
import { typeUnit, wantsText } from '../../core/index.ts';
import { Device, Key, setButtons, setPointer } from '../../core/machine/input.ts';
import { readGamepads } from './gamepads.ts';
import { keyOf } from './keys.ts';

const MOUSE_KEYS: Record<number, Key> = { 0: Key.A, 2: Key.B };

const CONTROL_UNITS: Record<string, string> = { Backspace: '\b', Enter: '\n' };

/** Says whether the core took the key as text. An accent that waits for its letter is no shortcut either. */
function typeKey(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const text = CONTROL_UNITS[event.key] ?? event.key.normalize();
  if (isShortcut || /^[A-Z]\w+$/.test(text)) return event.key === 'Dead';
  return text.split('').every((unit) => typeUnit(unit.charCodeAt(0)));
}

export function startInput(canvas: HTMLCanvasElement): {
  readInput: () => void;
  tapAt: (x: number, y: number) => void;
} {
  let device = matchMedia('(pointer: coarse)').matches ? Device.Touch : Device.Keyboard;
  /** By what holds each: a key's place, a button of the page, or the mouse. */
  const held = new Map<unknown, Key>();
  /** Each change is shown to the core for a frame, so that no quick tap is lost. */
  const changes: number[] = [];
  const allHeld = (): number => [...held.values()].reduce((all, key) => all | key, 0);

  function press(holder: unknown, key: Key): void {
    if (held.has(holder)) return;
    held.set(holder, key);
    changes.push(allHeld());
  }

  function release(...holders: unknown[]): void {
    if (holders.filter((holder) => held.delete(holder)).length > 0) changes.push(allHeld());
  }

  function point(event: PointerEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    device = event.pointerType === 'touch' ? Device.Touch : Device.Keyboard;
    setPointer(
      0,
      Math.floor(((event.clientX - left) * canvas.width) / width),
      Math.floor(((event.clientY - top) * canvas.height) / height),
    );
  }

  addEventListener('keydown', (event) => {
    if (wantsText() && typeKey(event)) {
      event.preventDefault();
      device = Device.Keyboard;
      return;
    }
    const key = keyOf(event);
    const isForButton = event.target instanceof HTMLButtonElement && key === Key.Two;
    if (key === undefined || isForButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    device = Device.Keyboard;
    press(event.code, key);
  });
  addEventListener('keyup', ({ code }) => release(code));
  // On a Mac, a key that is let go under Command is never reported.
  for (const type of ['keydown', 'keyup'] as const)
    addEventListener(type, ({ key }) => key === 'Meta' && release(...held.keys()));
  addEventListener('blur', () => release(...held.keys()));

  canvas.addEventListener('pointermove', point);
  canvas.addEventListener('pointerdown', (event) => {
    point(event);
    if (device !== Device.Touch && event.button in MOUSE_KEYS) press(canvas, MOUSE_KEYS[event.button]);
  });
  // A finger chooses as it lifts, so that it can slide about and see what each place would do.
  canvas.addEventListener('pointerup', (event) => {
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const isInside = event.clientX >= left && event.clientX < right && event.clientY >= top && event.clientY < bottom;
    if (event.pointerType === 'touch' && isInside) press(canvas, Key.A);
  });
  canvas.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && setPointer(0, -1, -1));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => release(canvas));

  for (const button of document.querySelectorAll<HTMLButtonElement>('button[data-key]')) {
    const key = Key[button.dataset.key as keyof typeof Key];
    button.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      device = Device.Touch;
      press(button, key);
    });
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
      button.addEventListener(type, () => release(button));
    button.addEventListener('contextmenu', (event) => event.preventDefault());
    // A screen reader or a keyboard clicks without a pointer.
    button.addEventListener('click', ({ detail }) => {
      if (detail > 0) return;
      press(button, key);
      release(button);
    });
  }

  return {
    readInput() {
      setButtons(0, device, changes.shift() ?? allHeld(), 0, 0);
      readGamepads();
    },
    tapAt(x, y) {
      device = Device.Touch;
      setPointer(0, x, y);
      press(canvas, Key.A);
      release(canvas);
    },
  };
}
