// Joining the household, and leaving it.
import { NONE } from '../../machine/numbers.ts';
import { MAX_OPTIONS } from '../../rules/rules.ts';
import { replaceEntrant } from './cup.ts';
import type { Household } from './household.ts';
import { copyMember, GUEST, LARGEST_COUNT, newMember, winsAmongPeople } from './members.ts';

const NOBODY_YET = newMember();

/** Gives a free place an id. A newcomer has no past with anybody. */
export function addMember(home: Household, place: number): void {
  home.members[place].id = ++home.lastId;
  for (const other of home.members) other.beaten[place] = 0;
}

/** Nobody else's figures change, nor the household's. In a cup a guest takes the place. */
export function removeMember(home: Household, place: number): void {
  const { id, careers } = home.members[place];
  for (const [game, shelf] of home.shelves.entries()) {
    shelf.formerWins = Math.min(shelf.formerWins + winsAmongPeople(careers[game]), LARGEST_COUNT);
    const seat = shelf.setup.tags.indexOf(id);
    if (seat !== NONE) shelf.setup.tags[seat] = shelf.setup.choices[MAX_OPTIONS + seat] = 0;
  }
  replaceEntrant(home.cup, id);
  copyMember(home.members[place], NOBODY_YET);
  if (home.current === place) home.current = GUEST;
}
