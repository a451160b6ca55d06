// The Resources phase: the faces of resource cards, and what gold buys.
import { bitsOf, hasBit, NONE } from '../../../machine/numbers.ts';
import { type Action, verbOf } from '../../../rules/actions.ts';
import { LEGAL, type Seat } from '../../../rules/rules.ts';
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
  headquartersOf,
  HIGHEST_WALL,
  isCity,
  LARGEST_ARMY,
  mostGlorious,
  type Position,
  richness,
  type State,
  termsOf,
} from './state.ts';
import { Act, cardOf, isPurchase, spaceOf } from './verbs.ts';
import { CITIES, GUARDIAN, Kind, MAP, REGIONS, SPACES } from './world.ts';

export const TROOP_PRICE = 2;
const WALL_PRICE = 3;
const FIRST_TROOPS = 4;

/** The gold for drawing on a city. */
export function yieldOf(state: Position, city: number): number {
  return state.tracks[city] * richness(state);
}

export function richestRegion(state: Position): number {
  let richest = 0;
  let most = 0;
  for (let region = 0; region < REGIONS; region++) {
    let wealth = 0;
    for (const city of CITIES) if (MAP[city].region === region) wealth += state.tracks[city] * richness(state);
    if (wealth > most) richest = region;
    most = Math.max(most, wealth);
  }
  return richest;
}

/** The city that a revolt would free, or NONE. */
export function restlessCity(state: Position): number {
  const leader = mostGlorious(state);
  let weakest = NONE;
  for (const city of CITIES) {
    if (
      !isCity(state, city) ||
      state.holders[city] !== leader ||
      MAP[city].kind === Kind.Capital ||
      commanderAt(state, city) !== NONE
    )
      continue;
    if (weakest === NONE || state.troops[city] < state.troops[weakest]) weakest = city;
  }
  return weakest;
}

function revolt(state: State, garrison: number): void {
  const city = restlessCity(state);
  if (city === NONE) return;
  state.holders[city] = FREE;
  state.troops[city] = garrison;
  state.marks[city] = 0;
}

function quake(state: State): void {
  let highest = 1;
  for (const city of CITIES) highest = Math.max(highest, state.walls[city]);
  for (const city of CITIES) if (state.walls[city] === highest) state.walls[city]--;
}

function playEvent(state: State, card: Card, amount: number): void {
  state.eventPlayed = true;
  if (card === Card.Warlord) state.led = true;
  if (card === Card.Muster || card === Card.Warlord) gather(state, amount);
  else if (card === Card.Revolt) revolt(state, amount);
  else if (card === Card.Quake) quake(state);
  else if (card === Card.Drought) {
    const region = richestRegion(state);
    for (const city of CITIES) if (MAP[city].region === region) dropTrack(state, city);
  } else {
    for (let space = 0; space < SPACES; space++)
      if (state.troops[space] >= amount && space !== GUARDIAN) state.troops[space] -= (state.troops[space] / 3) | 0;
  }
}

function playFace(state: State, card: number): void {
  const face = FACES[card];
  giveUp(state, card, state.spent);
  if (face.sort === Sort.Value) state.gold[state.turn] += face.amount * richness(state);
  else if (face.sort === Sort.Event) playEvent(state, card, face.amount);
  else
    for (const city of CITIES)
      if (MAP[city].region === face.amount && isCity(state, city)) state.tracks[city] = MAP[city].track;
}

/** The troops that come with resource cards, as far as their city has room. */
export function escortsFor(state: Position, cards: number): number {
  const city = termsOf(state).hasEscorts ? headquartersOf(state, state.turn) : NONE;
  return city === NONE ? 0 : Math.min(cards, LARGEST_ARMY - state.troops[city]);
}

export function escort(state: State, cards: number): void {
  const troops = escortsFor(state, cards);
  if (troops > 0) addTroops(state, headquartersOf(state, state.turn), troops);
}

export function appoint(state: State, who: number, seat: Seat): void {
  state.masters[who] = seat;
  if (CAST[who].role !== Role.Courtier) state.posts[who] = headquartersOf(state, seat);
}

export function foundKingdom(state: State, capital: number): void {
  state.holders[capital] = state.turn;
  state.troops[capital] = FIRST_TROOPS;
}

/** A player who comes back without a leader gets the first general who is free. */
function comeBack(state: State, capital: number): void {
  let free = NONE;
  foundKingdom(state, capital);
  for (let who = CHARACTERS - 1; who >= 0; who--) {
    if (state.masters[who] === state.turn && state.posts[who] !== NONE) return;
    if (state.masters[who] === NONE && CAST[who].role === Role.General) free = who;
  }
  if (free !== NONE) appoint(state, free, state.turn);
}

export function applyResource(state: State, action: Action): void {
  const city = spaceOf(action);
  if (Act.play.is(action)) playFace(state, cardOf(action));
  else if (Act.tap.is(action)) {
    giveUp(state, cardOf(action), state.hold);
    state.gold[state.turn] += yieldOf(state, city);
    dropTrack(state, city);
  } else if (Act.raise.is(action)) {
    giveUp(state, cardOf(action), state.hold);
    state.tracks[city]++;
  } else if (Act.recruit.is(action)) {
    state.gold[state.turn] -= Act.recruit.troops(action) * TROOP_PRICE;
    addTroops(state, city, Act.recruit.troops(action));
  } else if (Act.wall.is(action)) {
    state.gold[state.turn] -= WALL_PRICE;
    state.walls[city]++;
  } else if (Act.hire.is(action)) {
    state.gold[state.turn] -= CAST[Act.hire.who(action)].price;
    appoint(state, Act.hire.who(action), state.turn);
  } else comeBack(state, city);
}

export function ownCityRefusal(state: Position, space: number): string {
  return isCity(state, space) && state.holders[space] === state.turn
    ? LEGAL
    : 'That takes a standing city of your own.';
}

function hireRefusal(state: Position, who: number): string {
  if (CAST[who].role !== Role.General && CAST[who].role !== Role.Courtier)
    return 'Only generals and courtiers are for hire.';
  if (state.masters[who] !== NONE) return 'That character serves someone already.';
  if (state.gold[state.turn] < CAST[who].price) return 'You have too little gold for that character.';
  return headquartersOf(state, state.turn) === NONE ? 'Hiring takes a city of your own.' : LEGAL;
}

function purchaseRefusal(state: Position, action: Action): string {
  const city = spaceOf(action);
  if (ownCityRefusal(state, city) !== LEGAL) return ownCityRefusal(state, city);
  if (Act.wall.is(action)) {
    if (state.gold[state.turn] < WALL_PRICE) return 'A wall level costs 3 gold.';
    return state.walls[city] < HIGHEST_WALL ? LEGAL : 'Walls go no higher than 3.';
  }
  if (Act.recruit.troops(action) === 0) return 'Recruit one troop at least.';
  if (state.gold[state.turn] < Act.recruit.troops(action) * TROOP_PRICE) return 'A troop costs 2 gold.';
  return state.troops[city] + Act.recruit.troops(action) <= LARGEST_ARMY ? LEGAL : 'A space holds 30 troops at most.';
}

const RESOURCE_VERBS = bitsOf(
  ...[Act.play, Act.tap, Act.raise, Act.recruit, Act.wall, Act.hire, Act.return, Act.pass].map(({ verb }) => verb),
);

export function resourceRefusal(state: Position, action: Action): string {
  const verb = verbOf(action);
  const city = spaceOf(action);
  if (!hasBit(RESOURCE_VERBS, verb)) return 'This is the Resources phase: use a resource card, buy or pass.';
  if (Act.pass.is(action)) {
    if (Act.pass.kept(action) !== NONE) return 'A card to keep is named only in the Actions phase.';
    const mayKeep = resourceCardsOf(state, state.turn) <= 1 && !holdsEvent(state, state.turn);
    return mayKeep ? LEGAL : 'You may pass only with no resource card left, or just one that is not an event.';
  }
  if (Act.hire.is(action)) return hireRefusal(state, Act.hire.who(action));
  if (Act.return.is(action)) {
    if (countCities(state, state.turn) > 0) return 'Only a player with no city may return.';
    return MAP[city].kind === Kind.Capital && isCity(state, city) && state.holders[city] === FREE
      ? LEGAL
      : 'A kingdom is rebuilt from a free capital.';
  }
  if (isPurchase(action)) return purchaseRefusal(state, action);
  if (cardOf(action) >= FIRST_ACTION) return 'Action cards wait for the Actions phase.';
  if (inHand(state, state.turn, cardOf(action)) === 0) return 'You do not hold that card.';
  if (Act.play.is(action)) return Act.play.target(action) === NONE ? LEGAL : 'That card is not aimed at anything.';
  if (ownCityRefusal(state, city) !== LEGAL || Act.tap.is(action)) return ownCityRefusal(state, city);
  return state.tracks[city] < MAP[city].track ? LEGAL : 'That city is at the top of its track.';
}
