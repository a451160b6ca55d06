// Joins an evening that began with no save to the save, once that can be read after all.
import { GAMES } from '../../games/list.ts';
import { keepLine, sayLine } from '../../machine/line.ts';
import { NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { wholeValues } from '../../machine/whole-values.ts';
import { addTrophy, cabinet, newTrophy } from '../family/cabinet.ts';
import {
  freePlace,
  GUEST,
  household,
  LARGEST_COUNT,
  type Member,
  members,
  newMember,
  Score,
} from '../family/members.ts';
import { isSameName } from '../family/spelling.ts';
import { applySettings, profile, SETTINGS } from './profile.ts';

const MOST_CUPS = 8;

const { copy: copyMember } = wholeValues(newMember());
const { copy: copyTrophy } = wholeValues(newTrophy());

/** What the evening had, while the save is loaded in its place. */
const evening = {
  isHeld: false,
  settings: new Int32Array(SETTINGS.length),
  shelves: profile.shelves.map(({ played, won, best, bests }) => ({
    tutored: false,
    played: played.slice(),
    won: won.slice(),
    best: best.slice(),
    bests: bests.slice(),
  })),
  members: members.map(newMember),
  cups: 0,
  trophies: range(MOST_CUPS).map(newTrophy),
};
/** For each of the evening's places, the place in the save; GUEST where the household is full. */
const places = new Int32Array(members.length);

export function holdEvening(): void {
  evening.isHeld = true;
  evening.settings.set(profile.settings);
  for (const [game, shelf] of profile.shelves.entries()) {
    const held = evening.shelves[game];
    shelf.isHeld = shelf.match.inProgress;
    held.tutored = shelf.tutored;
    held.played.set(shelf.played);
    held.won.set(shelf.won);
    held.best.set(shelf.best);
    held.bests.set(shelf.bests);
  }
  for (const [place, member] of members.entries()) copyMember(evening.members[place], member);
  evening.cups = Math.min(cabinet.count, MOST_CUPS);
  for (let i = 0; i < evening.cups; i++) copyTrophy(evening.trophies[i], cabinet.trophies[i]);
}

function join(to: Int32Array, at: number, value: number, isBest: boolean): void {
  to[at] = isBest ? Math.max(to[at], value) : Math.min(to[at] + value, LARGEST_COUNT);
}

function joinAll(to: Int32Array, from: Int32Array, isBest: boolean): void {
  for (const [i, value] of from.entries()) join(to, i, value, isBest);
}

/** Someone with the name of a stored player is that player, whose rating stands. */
function placeFor({ name, face, rating, rated }: Member): number {
  const same = members.findIndex((member) => member.id > 0 && isSameName(member.name, name));
  const place = freePlace();
  if (same !== NONE || place === NONE) return Math.max(same, GUEST);
  const member = members[place];
  [member.id, member.face, member.rating, member.rated] = [++household.lastId, face, rating, rated];
  sayLine(name);
  keepLine(member.name);
  return place;
}

function joinMember(to: Member, from: Member): void {
  for (const game of GAMES.keys()) {
    to.solved[game] |= from.solved[game];
    if (from.dailies[game * 2] <= to.dailies[game * 2]) continue;
    [to.dailies[game * 2], to.dailies[game * 2 + 1]] = [from.dailies[game * 2], from.dailies[game * 2 + 1]];
  }
  if (to.id === 0) return;
  for (const [i, value] of from.records.entries()) join(to.records, i, value, i % Score.Count === Score.Best);
  for (const [other, count] of from.beaten.entries())
    if (places[other] !== GUEST) join(to.beaten, places[other], count, false);
}

function reseat(tags: Int32Array): void {
  for (const [seat, tag] of tags.entries()) {
    const place = evening.members.findIndex(({ id }) => id === tag);
    if (place !== NONE) tags[seat] = members[places[place]].id;
  }
}

/** Does nothing unless an evening is held. */
export function joinEvening(): void {
  if (!evening.isHeld) return;
  evening.isHeld = false;
  for (const [i, value] of evening.settings.entries()) if (value !== SETTINGS[i].usual) profile.settings[i] = value;
  for (const [place, member] of evening.members.entries()) places[place] = member.id === 0 ? GUEST : placeFor(member);
  for (const [place, member] of evening.members.entries()) joinMember(members[places[place]], member);
  for (const [game, shelf] of profile.shelves.entries()) {
    const held = evening.shelves[game];
    if (shelf.isHeld) reseat(shelf.match.setup.tags);
    shelf.isHeld = false;
    shelf.tutored ||= held.tutored;
    joinAll(shelf.played, held.played, false);
    joinAll(shelf.won, held.won, false);
    joinAll(shelf.best, held.best, true);
    joinAll(shelf.bests, held.bests, true);
  }
  for (let i = evening.cups - 1; i >= 0; i--) addTrophy(evening.trophies[i]);
  applySettings();
  profile.changed = true;
}
