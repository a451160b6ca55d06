// The Resources phase: the faces of resource cards, and what gold buys.
import { NONE } from '../../machine/numbers.ts';
import { firstOf, secondOf, verbOf } from '../../search/notation.ts';
import { LEGAL } from '../../search/rules.ts';
import { Card, FACES, FIRST_ACTION, Sort } from './cards.ts';
import { CAST, CHARACTERS, Role } from './cast.ts';
import { giveUp, holdsEvent, inHand, resourceCardsOf } from './decks.ts';
import { gather } from './horde.ts';
import {
  addTroops,
  commanderAt,
  countCities,
  dropTrack,
  FREE,
  gloryOf,
  headquartersOf,
  HIGHEST_WALL,
  isCity,
  LARGEST_ARMY,
  soleLeader,
  state,
  Verb,
} from './state.ts';
import { CITIES, GUARDIAN, Kind, MAP, REGIONS, SPACES } from './world.ts';

export const TROOP_PRICE = 2;
const WALL_PRICE = 3;
const FIRST_TROOPS = 4;
export const LARGEST_RECRUITMENT = 10;

export function richestRegion(): number {
  let richest = 0;
  let most = 0;
  for (let region = 0; region < REGIONS; region++) {
    let wealth = 0;
    for (const city of CITIES) if (MAP[city].region === region) wealth += state.tracks[city];
    if (wealth > most) richest = region;
    most = Math.max(most, wealth);
  }
  return richest;
}

/** The city that a revolt would free, or NONE. */
export function restlessCity(): number {
  const leader = soleLeader(gloryOf);
  let weakest = NONE;
  for (const city of CITIES) {
    if (
      !isCity(city) ||
      state.holders[city] !== leader ||
      MAP[city].kind === Kind.Capital ||
      commanderAt(city) !== NONE
    )
      continue;
    if (weakest === NONE || state.troops[city] < state.troops[weakest]) weakest = city;
  }
  return weakest;
}

function revolt(garrison: number): void {
  const city = restlessCity();
  if (city === NONE) return;
  state.holders[city] = FREE;
  state.troops[city] = garrison;
  state.marks[city] = 0;
}

function quake(): void {
  let highest = 1;
  for (const city of CITIES) highest = Math.max(highest, state.walls[city]);
  for (const city of CITIES) if (state.walls[city] === highest) state.walls[city]--;
}

function playEvent(card: Card, amount: number): void {
  state.eventPlayed = true;
  if (card === Card.Warlord) state.led = true;
  if (card === Card.Muster || card === Card.Warlord) gather(amount);
  else if (card === Card.Revolt) revolt(amount);
  else if (card === Card.Quake) quake();
  else if (card === Card.Drought) {
    const region = richestRegion();
    for (const city of CITIES) if (MAP[city].region === region) dropTrack(city);
  } else {
    for (let space = 0; space < SPACES; space++)
      if (state.troops[space] >= amount && space !== GUARDIAN) state.troops[space] -= (state.troops[space] / 3) | 0;
  }
}

function playFace(card: number): void {
  const face = FACES[card];
  giveUp(card, state.spent);
  if (face.sort === Sort.Value) state.gold[state.turn] += face.amount;
  else if (face.sort === Sort.Event) playEvent(card, face.amount);
  else
    for (const city of CITIES)
      if (MAP[city].region === face.amount && isCity(city)) state.tracks[city] = MAP[city].track;
}

export function appoint(who: number, seat: number): void {
  state.masters[who] = seat;
  if (CAST[who].role !== Role.Courtier) state.posts[who] = headquartersOf(seat);
}

export function foundKingdom(capital: number): void {
  state.holders[capital] = state.turn;
  state.troops[capital] = FIRST_TROOPS;
}

/** A player who comes back without a leader gets the first general who is free. */
function comeBack(capital: number): void {
  let free = NONE;
  foundKingdom(capital);
  for (let who = CHARACTERS - 1; who >= 0; who--) {
    if (state.masters[who] === state.turn && state.posts[who] !== NONE) return;
    if (state.masters[who] === NONE && CAST[who].role === Role.General) free = who;
  }
  if (free !== NONE) appoint(free, state.turn);
}

/** True if it was a card, which ends the seat's go. Purchases do not. */
export function applyResource(action: number): boolean {
  const verb = verbOf(action);
  const first = firstOf(action);
  if (verb === Verb.Play) playFace(first);
  else if (verb === Verb.Tap) {
    giveUp(first, state.hold);
    state.gold[state.turn] += state.tracks[secondOf(action)];
    dropTrack(secondOf(action));
  } else if (verb === Verb.Raise) {
    giveUp(first, state.hold);
    state.tracks[secondOf(action)]++;
  } else if (verb === Verb.Recruit) {
    state.gold[state.turn] -= secondOf(action) * TROOP_PRICE;
    addTroops(first, secondOf(action));
  } else if (verb === Verb.Wall) {
    state.gold[state.turn] -= WALL_PRICE;
    state.walls[first]++;
  } else if (verb === Verb.Hire) {
    state.gold[state.turn] -= CAST[first].price;
    appoint(first, state.turn);
  } else comeBack(first);
  return verb <= Verb.Raise;
}

export function ownCityRefusal(space: number): string {
  return isCity(space) && state.holders[space] === state.turn ? LEGAL : 'That takes a standing city of your own.';
}

function hireRefusal(who: number): string {
  if (CAST[who].role !== Role.General && CAST[who].role !== Role.Courtier)
    return 'Only generals and courtiers are for hire.';
  if (state.masters[who] !== NONE) return 'That character serves someone already.';
  if (state.gold[state.turn] < CAST[who].price) return 'You have too little gold for that character.';
  return headquartersOf(state.turn) === NONE ? 'Hiring takes a city of your own.' : LEGAL;
}

function purchaseRefusal(action: number): string {
  const city = firstOf(action);
  if (ownCityRefusal(city) !== LEGAL) return ownCityRefusal(city);
  if (verbOf(action) === Verb.Wall) {
    if (state.gold[state.turn] < WALL_PRICE) return 'A wall level costs 3 gold.';
    return state.walls[city] < HIGHEST_WALL ? LEGAL : 'Walls go no higher than 3.';
  }
  if (secondOf(action) === 0) return 'Recruit one troop at least.';
  if (state.gold[state.turn] < secondOf(action) * TROOP_PRICE) return 'A troop costs 2 gold.';
  return state.troops[city] + secondOf(action) <= LARGEST_ARMY ? LEGAL : 'A space holds 30 troops at most.';
}

export function resourceRefusal(action: number): string {
  const verb = verbOf(action);
  const first = firstOf(action);
  if (verb < Verb.Play || verb > Verb.Pass) return 'This is the Resources phase: use a resource card, buy or pass.';
  if (verb === Verb.Pass) {
    if (first !== 0) return 'A card to keep is named only in the Actions phase.';
    const mayKeep = resourceCardsOf(state.turn) <= 1 && !holdsEvent(state.turn);
    return mayKeep ? LEGAL : 'You may pass only with no resource card left, or just one that is not an event.';
  }
  if (verb === Verb.Hire) return hireRefusal(first);
  if (verb === Verb.Return) {
    if (countCities(state.turn) > 0) return 'Only a player with no city may return.';
    return MAP[first].kind === Kind.Capital && isCity(first) && state.holders[first] === FREE
      ? LEGAL
      : 'A kingdom is rebuilt from a free capital.';
  }
  if (verb > Verb.Raise) return purchaseRefusal(action);
  if (first >= FIRST_ACTION) return 'Action cards wait for the Actions phase.';
  if (inHand(state.turn, first) === 0) return 'You do not hold that card.';
  if (verb === Verb.Play) return secondOf(action) === 0 ? LEGAL : 'That card is not aimed at anything.';
  const city = secondOf(action);
  if (ownCityRefusal(city) !== LEGAL || verb === Verb.Tap) return ownCityRefusal(city);
  return state.tracks[city] < MAP[city].track ? LEGAL : 'That city is at the top of its track.';
}
