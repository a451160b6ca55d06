// The keyboard. Steering goes by where a key is, and a shortcut by its letter, so that both work in any layout.
// R and Q steer on some layouts, so the screen names N and X, which steer on none.
import { Key } from '../../core/machine/input.ts';

const BY_PLACE: Record<string, Key> = {
  ArrowUp: Key.Up,
  ArrowDown: Key.Down,
  ArrowLeft: Key.Left,
  ArrowRight: Key.Right,
  KeyW: Key.Up,
  KeyS: Key.Down,
  KeyA: Key.Left,
  KeyD: Key.Right,
  Space: Key.Two,
  Digit2: Key.Two,
  Digit1: Key.One,
};

const BY_NAME: Record<string, Key> = {
  arrowup: Key.Up,
  arrowdown: Key.Down,
  arrowleft: Key.Left,
  arrowright: Key.Right,
  w: Key.Up,
  s: Key.Down,
  a: Key.Left,
  d: Key.Right,
  enter: Key.Two,
  2: Key.Two,
  1: Key.One,
  escape: Key.B,
  backspace: Key.B,
  m: Key.Plus,
  '+': Key.Plus,
  '=': Key.Plus,
  n: Key.Minus,
  r: Key.Minus,
  '-': Key.Minus,
  x: Key.Home,
  q: Key.Home,
  home: Key.Home,
  h: Key.X,
  u: Key.Y,
};

/** These always do what the page says that they do. */
const SHOWN = ['m', 'h', 'u', 'n', 'x'];

/** A key with a letter of another alphabet counts as the Latin one in its place. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): Key | undefined {
  const name = /^[^\p{ASCII}]$/u.test(key) && code.startsWith('Key') ? code.slice(3).toLowerCase() : key.toLowerCase();
  if (Object.hasOwn(BY_PLACE, code) && !SHOWN.includes(name)) return BY_PLACE[code];
  return Object.hasOwn(BY_NAME, name) ? BY_NAME[name] : undefined;
}
