import { expect, test } from 'vitest';
import { Key } from '../../src/core/machine/input.ts';
import { keyOf } from '../../src/platform/web/keys.ts';

test.each([
  ['Russian', 'ф', 'KeyA', Key.Left],
  ['Russian', 'ь', 'KeyM', Key.Plus],
  ['AZERTY', 'q', 'KeyA', Key.Left],
  ['AZERTY', 'a', 'KeyQ', Key.Left],
  ['AZERTY', 'm', 'Semicolon', Key.Plus],
  ['AZERTY', 'x', 'KeyX', Key.Home],
  ['Colemak', 'r', 'KeyS', Key.Down],
  ['Colemak', 'n', 'KeyJ', Key.Minus],
  ['Workman', 'h', 'KeyD', Key.X],
])('on a %s keyboard, %s is read', (_, key, code, meant) => expect(keyOf({ key, code })).toBe(meant));
