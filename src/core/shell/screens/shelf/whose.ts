// The row that says which player a screen of challenges or scores is for.
import type { Spot } from '../../../kit/spots.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { nextPlace } from '../../household/members.ts';
import { lookOf, sayMember } from '../../household/people.ts';
import { drawFace } from '../../ui/faces.ts';
import { addChoice, revalue } from '../../ui/menu.ts';

export function addWhoseRow(id: number): void {
  addChoice(id, 'Player', '', 'Each named player has their own. Add names under Players, on the shelf.');
  revalue(sayMember(members, household.current));
}

export function stepWhose(step: number): void {
  household.current = nextPlace(members, household.current, step);
  noteChange();
}

export function drawWhoseFace(row: Spot): void {
  drawFace(lookOf(members, household.current), row.x + row.width + 3, row.y + 1);
}
