// Adds one household's evening to another household.
import { NONE } from '../../machine/numbers.ts';
import { addTrophy } from './cabinet.ts';
import { beginTry, hasTried, KEPT_DAYS } from './dailies.ts';
import type { Household } from './household.ts';
import { type Career, freePlace, GUEST, LARGEST_COUNT, type Member, Score } from './members.ts';
import { addMember } from './membership.ts';
import { SETTINGS } from './settings.ts';
import { isSameName } from './spelling.ts';

function join(to: Int32Array, at: number, value: number, isBest: boolean): void {
  to[at] = isBest ? Math.max(to[at], value) : Math.min(to[at] + value, LARGEST_COUNT);
}

function joinAll(to: Int32Array, from: Int32Array, isBest: boolean): void {
  for (const [i, value] of from.entries()) join(to, i, value, isBest);
}

/** Someone with the name of a stored player is that player, whose rating stands. NONE if the household is full. */
function placeFor(home: Household, { name, face, rating, rated }: Member): number {
  const same = home.members.findIndex((member) => member.id > 0 && isSameName(member.name, name));
  const place = freePlace(home.members);
  if (same !== NONE || place === NONE) return same;
  const member = home.members[place];
  addMember(home, place);
  [member.face, member.rating, member.rated, member.name.length] = [face, rating, rated, name.length];
  member.name.units.set(name.units);
  return place;
}

function joinCareer(to: Career, { solved, learnt, tries, records }: Career): void {
  to.learnt |= learnt;
  to.solved |= solved;
  for (const [i, value] of records.entries()) join(to.records, i, value, i % Score.Count === Score.Best);
  for (let i = KEPT_DAYS - 1; i >= 0; i--) {
    if (hasTried(to.tries, tries.days[i]) || tries.days[i] === 0) continue;
    beginTry(to.tries, tries.days[i]);
    to.tries.scores[0] = tries.scores[i];
  }
}

/** Writes to `places` where each of the evening's players is at home: NONE where there was no room. */
export function joinHouseholds(home: Household, evening: Household, places: Int32Array): void {
  for (const [i, value] of evening.settings.entries()) if (value !== SETTINGS[i].usual) home.settings[i] = value;
  for (const [place, member] of evening.members.entries())
    places[place] = place === GUEST ? GUEST : member.id === 0 ? NONE : placeFor(home, member);
  for (const [place, { careers, beaten }] of evening.members.entries()) {
    if (places[place] === NONE) continue;
    const member = home.members[places[place]];
    for (const [game, career] of careers.entries()) joinCareer(member.careers[game], career);
    for (const [other, count] of beaten.entries())
      if (places[other] > GUEST) join(member.beaten, places[other], count, false);
  }
  for (const [game, shelf] of home.shelves.entries()) {
    const { tutored, played, won, best, bests, formerWins } = evening.shelves[game];
    shelf.tutored ||= tutored;
    shelf.formerWins = Math.min(shelf.formerWins + formerWins, LARGEST_COUNT);
    joinAll(shelf.played, played, false);
    joinAll(shelf.won, won, false);
    joinAll(shelf.best, best, true);
    joinAll(shelf.bests, bests, true);
  }
  for (let i = evening.cabinet.count - 1; i >= 0; i--) addTrophy(home.cabinet, evening.cabinet.trophies[i]);
}
