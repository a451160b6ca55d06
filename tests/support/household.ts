// Households and outcomes made to order.
import { line, type Line, takeLine } from '../../src/core/machine/line.ts';
import { range } from '../../src/core/machine/sections.ts';
import { freePlace } from '../../src/core/shell/household/members.ts';
import { addMember } from '../../src/core/shell/household/membership.ts';
import { newOutcome } from '../../src/core/shell/household/outcome.ts';
import { newSetup, PERSON, PLAYER_KEYS } from '../../src/core/shell/household/setup.ts';

export const [VACUI, STORM, PARK, STOUT, APOCALYPSE_AT, SWORD] = range(6);

export function setName({ name }, text: string) {
  name.length = text.length;
  name.units.set([...text].map((letter) => letter.charCodeAt(0)));
}

/** Their places and their ids are both 1, 2, … */
export function withMembers(home, ...names: string[]) {
  for (const name of names) {
    const place = freePlace(home.members);
    addMember(home, place);
    setName(home.members[place], name);
  }
  return home;
}

/** A seat is a named player's place, 0 for a guest, or a CPU's level as a word. */
export function setupOf(seats: (number | string)[], choices: number[] = []) {
  const setup = newSetup();
  setup.choices.set(choices);
  setup.players.set(seats.map((who) => (typeof who === 'string' ? PLAYER_KEYS.indexOf(who) : PERSON)));
  setup.tags.set(seats.map((who) => (typeof who === 'string' ? 0 : who)));
  return setup;
}

/** Ranks go by the scores. */
export function outcomeOf(seats: (number | string)[], scores: number[], more = {}) {
  const [made, { players, tags }] = [newOutcome(), setupOf(seats)];
  made.seats = seats.length;
  made.players.set(players);
  made.places.set(tags);
  made.scores.set(scores);
  made.ranks.set(scores.map((score) => scores.filter((other) => other > score).length));
  made.winners = scores.reduce((bits, _, seat) => (made.ranks[seat] === 0 ? bits | (1 << seat) : bits), 0);
  return Object.assign(made, more);
}

/** What a function says. */
export const said = (speak: (text: Line) => unknown) => (speak(line), takeLine());
