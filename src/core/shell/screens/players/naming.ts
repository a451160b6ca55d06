// Giving a player a name and a face.
import { addSpot } from '../../../kit/spots.ts';
import { drawBrackets, drawButtonFace } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { CONFIRM } from '../../../machine/input.ts';
import { keepLine, say, sayLine } from '../../../machine/line.ts';
import { Colour } from '../../../machine/palette.ts';
import { CENTRE } from '../../../machine/screen.ts';
import { SELECT } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { GUEST, isNamed } from '../../household/members.ts';
import { addMember } from '../../household/membership.ts';
import { FACE_COUNT, sayMember, whyReserved } from '../../household/people.ts';
import { isSameName } from '../../household/spelling.ts';
import { wasPressed } from '../../ui/controls.ts';
import { ask } from '../../ui/dialog.ts';
import { drawFace } from '../../ui/faces.ts';
import { addMenuPrompts, drawHeading, drawHelp } from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, moveCursor, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { complain, openKeyboard, typed } from '../common/keyboard.ts';

const COLUMNS = 8;
const PITCH = 25;

let named = GUEST;

function takenFace(look: number): boolean {
  return members.some((member, place) => place !== named && member.id > 0 && member.face === look);
}

function rename(): void {
  sayLine(typed);
  keepLine(members[named].name);
  noteChange();
  popScreen();
}

function takeName(): void {
  const member = members[named];
  if (typed.length === 0) complain(say`A name needs a letter at least.`);
  else if (members.some((other) => other !== member && other.id > 0 && isSameName(other.name, typed)))
    complain(say`Someone has that name already.`);
  else if (whyReserved(typed) !== '' && !isSameName(member.name, typed)) complain(say`${whyReserved(typed)}`);
  else if (member.id === 0) {
    addMember(household, named);
    for (member.face = (member.id * 5) % FACE_COUNT; takenFace(member.face);)
      member.face = (member.face + 1) % FACE_COUNT;
    household.current = named;
    rename();
    askForFace(named);
  } else {
    say`Change the name of `;
    sayMember(members, named);
    say` to `;
    sayLine(typed);
    ask(say`? The records stay.`, 'Rename', rename);
  }
}

/** A place that is free gets a new player. */
export function askForName(place: number): void {
  named = place;
  openKeyboard(sayLine(members[place].name), isNamed(members, place) ? 'A new name' : 'Your name', false, takeName);
}

function layout(sheet: Sheet): void {
  for (let look = 0; look < FACE_COUNT; look++)
    addSpot(
      sheet.spots,
      look,
      CENTRE - ((COLUMNS * PITCH) >> 1) + (look % COLUMNS) * PITCH,
      38 + Math.trunc(look / COLUMNS) * PITCH,
      PITCH - 1,
      PITCH - 1,
    );
  addMenuPrompts(sheet, 'Back');
}

function update(): void {
  moveCursor(FACES, false);
  if (closeOnBack() || !wasPressed(CONFIRM)) return;
  playEffect(SELECT);
  members[named].face = FACES.cursor;
  noteChange();
  popScreen();
}

function draw(canvas: Canvas, sheet: Sheet): void {
  drawHeading(canvas, 'Choose a face');
  for (let look = 0; look < FACE_COUNT; look++) {
    drawButtonFace(canvas, sheet.spots.all[look], true, look === FACES.cursor);
    drawFace(canvas, look, sheet.spots.all[look].x + 1, sheet.spots.all[look].y + 1, 2);
  }
  drawBrackets(canvas, sheet.spots.all[FACES.cursor], 1, Colour.Yellow);
  say`For `;
  sayMember(members, named);
  drawHelp(canvas, say`.${takenFace(FACES.cursor) ? ' Someone else has this one too.' : ''}`);
}

const FACES: Screen = { name: 'faces', overlay: false, layout, update, draw, cursor: 0 };

export function askForFace(place: number): void {
  named = place;
  pushScreen(FACES, members[place].face);
}
