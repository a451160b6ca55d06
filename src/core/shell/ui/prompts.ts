// The row of buttons that work now, at the foot of every screen. Pointing at one and clicking presses it.
import { type Canvas, HEIGHT } from '../../machine/canvas.ts';
import { Device, isSideways, Key } from '../../machine/input.ts';
import { say } from '../../machine/line.ts';
import { Colour, DARK } from '../../machine/palette.ts';
import { CENTRE, fillRounded, shadeRows } from '../../machine/screen.ts';
import { beginTextLayer } from '../../machine/text-audit.ts';
import { print, widthOfString } from '../../machine/text.ts';
import { currentPad } from './controls.ts';
import { front, type Prompt, type Sheet } from './sheet.ts';

export const PROMPTS_TOP = 216;
const TEXT_Y = 219;
const GAP = 7;

/** What is printed on the button, on the controller in use. Key.Two stands for all that confirm, Key.Up for the D-pad. */
export function keyName(key: Key): string {
  const device = currentPad().device;
  const keyboard = device === Device.Keyboard;
  if (device === Device.Touch && key === Key.Two) return 'OK';
  if (key === Key.Two) return keyboard ? 'Enter' : isSideways(currentPad()) || device === Device.None ? '2' : 'A';
  if (key === Key.B) return keyboard ? 'Esc' : 'B';
  if (key === Key.Plus) return keyboard ? 'M' : device === Device.GameCube || device === Device.Gamepad ? 'Start' : '+';
  if (key === Key.Minus) return keyboard ? 'N' : device === Device.GameCube || device === Device.Gamepad ? 'L' : '-';
  if (key === Key.Home) return keyboard ? 'X' : device === Device.GameCube ? 'Z' : '⌂';
  return key === Key.Left ? '◀' : key === Key.Right ? '▶' : '✚';
}

export function addPrompt(sheet: Sheet, key: Key, label: string): void {
  const { prompts } = sheet;
  const count = ++sheet.promptCount;
  const prompt = prompts[count - 1];
  prompt.key = key;
  prompt.label = label;
  prompt.width = widthOfString(keyName(key)) + 8 + widthOfString(label);
  let total = -GAP;
  for (let i = 0; i < count; i++) total += prompts[i].width + GAP;
  let x = CENTRE - (total >> 1);
  for (let i = 0; i < count; i++) {
    prompts[i].x = x;
    x += prompts[i].width + GAP;
  }
}

function isUnderPointer(prompt: Prompt): boolean {
  const pad = currentPad();
  const x = pad.pointerX - prompt.x;
  return pad.pointing && prompt.key !== Key.Up && pad.pointerY >= PROMPTS_TOP - 1 && x >= -3 && x < prompt.width + 3;
}

/** The key of the prompt under the pointer, or 0. */
export function promptPointedAt(): number {
  const { prompts, promptCount } = front;
  for (let i = 0; i < promptCount; i++) if (isUnderPointer(prompts[i])) return prompts[i].key;
  return 0;
}

export function drawPrompts(canvas: Canvas, { prompts, promptCount }: Sheet): void {
  beginTextLayer();
  if (promptCount > 0) shadeRows(canvas, PROMPTS_TOP, HEIGHT - PROMPTS_TOP, DARK);
  for (let i = 0; i < promptCount; i++) {
    const prompt = prompts[i];
    const cap = widthOfString(keyName(prompt.key)) + 5;
    const colour = isUnderPointer(prompt) ? Colour.Yellow : Colour.Mist;
    fillRounded(canvas, prompt.x, TEXT_Y - 1, cap + 1, 9, colour);
    print(canvas, say`${keyName(prompt.key)}`, prompt.x + 3, TEXT_Y, Colour.Ink);
    print(
      canvas,
      say`${prompt.label}`,
      prompt.x + cap + 3,
      TEXT_Y,
      isUnderPointer(prompt) ? Colour.Yellow : Colour.Mist,
    );
  }
}
