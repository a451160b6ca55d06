// Typing a name or a code: on a grid of keys, or on a real keyboard.
import { NAME_WIDTH } from '../../../kit/names.ts';
import { addSpot } from '../../../kit/spots.ts';
import { drawButton, drawPanel } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { ACCENTED } from '../../../machine/font.ts';
import { host } from '../../../machine/host.ts';
import { CONFIRM, Device, Key } from '../../../machine/input.ts';
import { keepLine, line, type Line, newLine, say, sayCount, sayLine, sayUnit } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { Colour, GOLDS, REDS } from '../../../machine/palette.ts';
import { CENTRE, fillRect } from '../../../machine/screen.ts';
import { BACK, REFUSE, TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { printLarge, widthOf } from '../../../machine/text.ts';
import { CODE_LETTERS, digitOf, LONG_CODE, SHORT_CODE } from '../../household/codes.ts';
import { NAME_LENGTH } from '../../household/members.ts';
import { capitalOf, composedOf, PLAIN_LETTERS, plainFormOf } from '../../household/spelling.ts';
import { command, currentPad, wasPressed } from '../../ui/controls.ts';
import { beginGuard, ECHO, endGuard, Firmness } from '../../ui/guard.ts';
import { drawHeading, drawHelp } from '../../ui/menu.ts';
import { addPrompt } from '../../ui/prompts.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, moveCursor, pushScreen, type Screen, topScreen } from '../../ui/stack.ts';
import { isBlinkOn } from '../../ui/time.ts';

/** A letter's spot is its place on the page. */
export enum Item {
  Shift = 100,
  Accents,
  Space,
  Delete,
  Done,
}

const LABELS: readonly string[] = ['Capitals', 'àéñ', 'Space', 'Delete', 'Done'];
const COLUMNS = 13;
const PITCH = 21;
const LEFT = CENTRE - ((COLUMNS * PITCH) >> 1);
const TOP = 76;
const SPACE = ' '.charCodeAt(0);
const HYPHEN = '-'.charCodeAt(0);
const STAND_IN = '?'.charCodeAt(0);
const BOX_WIDTH = 272;
/** The units from here on end a character that takes two. */
const SECOND_HALF = 0xdc00;
const BACKSPACE = 8;
const ENTER = 10;

/** What has been typed. It may hold more than will do, so that nothing is dropped unseen. */
export const typed = newLine(NAME_LENGTH * 2);
const complaint = newLine(128);

let title = '';
let isCode = false;
let isShifted = false;
let showsAccents = false;
/** The last key came from a real keyboard, so Enter means Done. */
let isTyping = false;
let onDone: (() => void) | null = null;

function letters(): string {
  return isCode ? CODE_LETTERS : showsAccents ? ACCENTED : PLAIN_LETTERS;
}

function unitAt(key: number): number {
  return isShifted ? capitalOf(letters().charCodeAt(key)) : letters().charCodeAt(key);
}

function layout(sheet: Sheet): void {
  for (let key = 0; key < letters().length; key++)
    addSpot(sheet.spots, key, LEFT + (key % COLUMNS) * PITCH, TOP + Math.trunc(key / COLUMNS) * 17, PITCH - 2, 15);
  for (let item = isCode ? Item.Delete : Item.Shift; item <= Item.Done; item++)
    addSpot(
      sheet.spots,
      item,
      LEFT + (item - Item.Shift) * 55,
      TOP + Math.ceil(letters().length / COLUMNS) * 17 + 4,
      51,
      15,
    );
  addPrompt(sheet, Key.Two, isTyping ? 'Done' : 'Type');
  addPrompt(sheet, Key.B, 'Cancel');
  if (currentPad().device === Device.Keyboard) return;
  addPrompt(sheet, Key.Minus, 'Delete');
  addPrompt(sheet, Key.Plus, 'Done');
}

/** Says why the text will not do, and leaves the keyboard open. */
export function complain(_reason: Line): void {
  keepLine(complaint);
  playEffect(REFUSE);
}

function isTooLong(): boolean {
  return isCode ? typed.length > LONG_CODE : typed.length > NAME_LENGTH || widthOf(typed) > NAME_WIDTH;
}

/** Says nothing if the text will do so far. */
function sayFlaw(): Line {
  const length = typed.length;
  if (typed.units.some((unit, i) => i < length && unit === STAND_IN))
    return say`A ${isCode ? 'code' : 'name'} cannot have the character that is shown as *?*. Delete back to it.`;
  while (typed.length > 0 && typed.units[typed.length - 1] === SPACE) typed.length--;
  const end = typed.length;
  while (isTooLong()) typed.length--;
  const extra = end - typed.length;
  typed.length = length;
  if (extra === 0) return line;
  if (isCode) return say`A code has ${SHORT_CODE} characters, or ${LONG_CODE}.`;
  say`That is too long to fit on the boards, by `;
  sayCount(extra, 'letter');
  return say`.`;
}

function add(unit: number): void {
  const isAtWordStart = typed.length === 0 || typed.units[typed.length - 1] === SPACE;
  if (unit === SPACE && isAtWordStart) return;
  if (typed.length < typed.units.length) typed.units[typed.length++] = unit;
  isShifted = unit === SPACE || unit === HYPHEN;
  playEffect(sayFlaw().length > 0 ? REFUSE : TICK);
  line.length = 0;
}

function erase(): void {
  playEffect(BACK);
  typed.length = Math.max(typed.length - 1, 0);
  isShifted = typed.length === 0;
}

function finish(): void {
  while (typed.length > 0 && typed.units[typed.length - 1] === SPACE) typed.length--;
  if (sayFlaw().length > 0) complain(line);
  else onDone?.();
}

function pressKey(key: number): void {
  if (key === Item.Done) {
    finish();
    return;
  }
  // Names have double letters, so here a second press is meant.
  endGuard();
  if (key === Item.Shift) isShifted = !isShifted;
  else if (key === Item.Accents) showsAccents = !showsAccents;
  else if (key === Item.Delete) erase();
  else add(key === Item.Space ? SPACE : unitAt(key));
}

function update(): void {
  moveCursor(KEYBOARD, true);
  if (command.pressed === 0) return;
  complaint.length = 0;
  isTyping = false;
  if (closeOnBack()) return;
  if (wasPressed(Key.Minus)) erase();
  else if (wasPressed(Key.Plus)) finish();
  else if (wasPressed(CONFIRM)) pressKey(KEYBOARD.cursor);
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, title);
  const isFlawed = sayFlaw().length > 0;
  line.length = 0;
  drawPanel(canvas, CENTRE - (BOX_WIDTH >> 1), 40, BOX_WIDTH, 26, isFlawed ? Colour.Red : Colour.Yellow);
  for (let i = 0; i < typed.length; i++) {
    if (isCode && i > 0 && i % 3 === 0) say`-`;
    sayUnit(typed.units[i]);
  }
  // The end of a long text is what shows.
  while (widthOf(line) * 2 + line.length > BOX_WIDTH - 16) line.units.copyWithin(0, 1, line.length--);
  const right = CENTRE + widthOf(line) + (line.length >> 1) + 3;
  printLarge(canvas, line, CENTRE, 44, 2, isFlawed ? REDS : GOLDS);
  if (isBlinkOn()) fillRect(canvas, right, 44, 2, 16, Colour.White);
  for (let i = 0; i < sheet.spots.count; i++) {
    const { id } = sheet.spots.all[i];
    if (id < Item.Shift) sayUnit(unitAt(id));
    else say`${id === Item.Accents && showsAccents ? 'abc' : LABELS[id - Item.Shift]}`;
    drawButton(canvas, line, sheet.spots.all[i], true, KEYBOARD.cursor === id);
  }
  if (complaint.length > 0) sayLine(complaint);
  else if (isFlawed) sayFlaw();
  else if (isCode) say`A game's code is on its results.`;
  else say`Choose the letters${host.isBrowser ? ', or type them' : ''}.`;
  drawHelp(canvas, line);
}

const KEYBOARD: Screen = { name: 'keyboard', overlay: false, layout, update, draw, cursor: 0 };

/** Starts from the line. `done` finds the text in `typed`, and either closes the screen or complains. */
export function openKeyboard(_text: Line, heading: string, takesCode: boolean, done: () => void): void {
  keepLine(typed);
  title = heading;
  isCode = takesCode;
  onDone = done;
  isShifted = typed.length === 0;
  showsAccents = isTyping = false;
  complaint.length = 0;
  pushScreen(KEYBOARD, 0);
}

/** Whether a platform should pass a real keyboard's characters to `typeUnit`, and not as buttons. */
export function wantsText(): boolean {
  return topScreen() === KEYBOARD;
}

function typeInCode(unit: number): void {
  if (unit !== HYPHEN && unit !== SPACE)
    add(digitOf(unit) === NONE ? STAND_IN : CODE_LETTERS.charCodeAt(digitOf(unit)));
}

function typeInName(unit: number): void {
  const composed = typed.length > 0 ? composedOf(typed.units[typed.length - 1], unit) : 0;
  if (composed !== 0) typed.units[typed.length - 1] = composed;
  else if (unit < SECOND_HALF || unit >= SECOND_HALF + 0x400) add(capitalOf(unit) === 0 ? STAND_IN : unit);
}

/** A UTF-16 unit, with 8 for Backspace and 10 for Enter. False if the key should count as a button after all. */
export function typeUnit(unit: number): boolean {
  if (!wantsText() || (unit === ENTER && !isTyping)) return false;
  complaint.length = 0;
  isTyping = true;
  if (unit === ENTER) {
    finish();
    beginGuard(ECHO, Firmness.Loose);
  } else if (unit === BACKSPACE) erase();
  else if (isCode) typeInCode(plainFormOf(unit));
  else typeInName(plainFormOf(unit));
  return true;
}
