// Making a player's face from its parts. Each change is kept at once.
import { CHOICE_NAMES, choiceOf, FIRST_ANIMAL, madeLook, Part, withChoice } from '../../../kit/faces/looks.ts';
import { drawFace, Mood } from '../../../kit/faces/portrait.ts';
import { drawSlab } from '../../../kit/widgets.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { say } from '../../../machine/line.ts';
import { wrap } from '../../../machine/numbers.ts';
import { Colour, rampOf } from '../../../machine/palette.ts';
import { scramble } from '../../../machine/random.ts';
import { fillRect, magnify } from '../../../machine/screen.ts';
import { printCentred } from '../../../machine/text.ts';
import { GOLD, SKY } from '../../../paint/hues.ts';
import { members, noteChange } from '../../household/household.ts';
import { GUEST } from '../../household/members.ts';
import { sayMember } from '../../household/people.ts';
import { endGuard } from '../../ui/guard.ts';
import {
  addChoice,
  addCommand,
  addMenuPrompts,
  beginMenu,
  drawHeading,
  drawHelp,
  drawMenu,
  updateMenu,
} from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';
import { closeOnBack, popScreen, pushScreen, type Screen } from '../../ui/stack.ts';
import { time } from '../../ui/time.ts';

/** The first rows are the Parts. */
export enum Item {
  Surprise = 16,
  Done,
}

const LABELS: readonly string[] = ['Head', 'Skin', 'Hair', 'Colour', 'Eyes', 'Extra', 'Shirt'];
const FRAME = rampOf(GOLD, 4);
const [FACE_X, FACE_Y, FACE_SIZE] = [34, 48, 72];

let whose = GUEST;

/** A person's face. Each number gives its own. */
export function freshFace(number: number): number {
  const look = madeLook(scramble(number + 1));
  return withChoice(look, Part.Head, choiceOf(look, Part.Head) % FIRST_ANIMAL);
}

function layout(sheet: Sheet): void {
  const { face } = members[whose];
  beginMenu(sheet, 134, 42, 164, 16);
  for (const [part, label] of LABELS.entries()) {
    // An animal has its own coat.
    if (choiceOf(face, Part.Head) >= FIRST_ANIMAL && (part === Part.Skin || part === Part.Hair)) continue;
    addChoice(sheet, part, label, CHOICE_NAMES[part][choiceOf(face, part)], '');
  }
  addCommand(sheet, Item.Surprise, 'Surprise me', '');
  addCommand(sheet, Item.Done, 'Done', '');
  addMenuPrompts(sheet, 'Done');
}

function update(): void {
  const step = updateMenu(FACES);
  const [member, row] = [members[whose], FACES.cursor];
  if (closeOnBack() || step === 0) return;
  if (row === Item.Done) {
    popScreen();
    return;
  }
  if (row === Item.Surprise) member.face = madeLook(scramble(member.face ^ time.clock));
  else member.face = withChoice(member.face, row, wrap(choiceOf(member.face, row) + step, CHOICE_NAMES[row].length));
  endGuard();
  noteChange();
}

function draw(canvas: Canvas, sheet: Sheet): void {
  const { face } = members[whose];
  drawHeading(canvas, 'Make a face');
  drawSlab(canvas, FACE_X - 6, FACE_Y - 6, FACE_SIZE + 12, FACE_SIZE + 12, FRAME, Colour.Ink);
  fillRect(canvas, FACE_X, FACE_Y, FACE_SIZE >> 1, FACE_SIZE >> 1, SKY[7]);
  drawFace(canvas, face, FACE_X, FACE_Y, 3);
  magnify(canvas, FACE_X, FACE_Y, FACE_SIZE);
  printCentred(canvas, sayMember(members, whose), FACE_X + (FACE_SIZE >> 1), FACE_Y + FACE_SIZE + 11, Colour.White);
  for (let mood = Mood.Thinking; mood <= Mood.Sad; mood++)
    drawFace(canvas, face, FACE_X - 42 + mood * 26, 148, 2, mood);
  drawMenu(canvas, sheet, FACES);
  const isTaken = members.some((other, place) => place !== whose && other.id > 0 && other.face === face);
  drawHelp(canvas, say`${isTaken ? 'Someone else has this face too.' : 'Left and Right change each part.'}`);
}

const FACES: Screen = { name: 'faces', overlay: false, layout, update, draw, cursor: Part.Head };

export function askForFace(place: number): void {
  whose = place;
  pushScreen(FACES, Part.Head);
}
