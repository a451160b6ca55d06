// The row that says which player a screen of challenges or scores is for.
import { drawFace } from '../../../kit/faces/portrait.ts';
import type { Spot } from '../../../kit/spots.ts';
import type { Canvas } from '../../../machine/canvas.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { nextPlace } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { addChoice, revalue } from '../../ui/menu.ts';
import type { Sheet } from '../../ui/sheet.ts';

export function addWhoseRow(sheet: Sheet, id: number): void {
  addChoice(sheet, id, 'Player', '', 'Each named player has their own. Add names under Players, on the shelf.');
  revalue(sheet, sayMember(members, household.current));
}

export function stepWhose(step: number): void {
  household.current = nextPlace(members, household.current, step);
  noteChange();
}

export function drawWhoseFace(canvas: Canvas, row: Spot): void {
  drawFace(canvas, lookOf(members, household.current), row.x + row.width + 3, row.y + 1);
}
