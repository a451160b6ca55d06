// The row that says which player a screen of challenges or scores is for.
import type { Spot } from '../../kit/spots.ts';
import { household, nextPlace } from '../family/members.ts';
import { drawFace, lookOf, sayMember } from '../family/people.ts';
import { addChoice, revalue } from '../menu.ts';
import { profile } from '../saves/profile.ts';

export function addWhoseRow(id: number): void {
  addChoice(id, 'Player', '', 'Each named player has their own. Add names under Players, on the shelf.');
  revalue(sayMember(household.current));
}

export function stepWhose(step: number): void {
  household.current = nextPlace(household.current, step);
  profile.changed = true;
}

export function drawWhoseFace(row: Spot): void {
  drawFace(lookOf(household.current), row.x + row.width + 3, row.y + 1);
}
