// The Glory and Conclusion phases.
import type { Seat } from '../../../rules/rules.ts';
import { CAST, CHARACTERS, Title, TITLES } from './cast.ts';
import { resourcesInDeck } from './decks.ts';
import { countCities, countStanding, Ending, isCity, isSeat, type Position, soleLeader, termsOf } from './state.ts';
import { CAPITALS, CITIES, FORTRESSES, GUARDIAN, MAP, SPACES } from './world.ts';

export const CITY_GLORY = 5;
export const WINNING_LEAD = 50;
export const FEWEST_CITIES = 18;
const GLORY_FOR_AID = 4;
const GAP_FOR_GLORY = 5;
const AID_FOR_A_CITY = 2;
const MOST_AID = 8;
const MOST_OF_A_REGION = 3;

function countCrowns(state: Position, seat: Seat): number {
  let crowns = 0;
  for (const capital of CAPITALS) {
    let held = 0;
    for (const city of CITIES)
      if (MAP[city].region === MAP[capital].region && isCity(state, city) && state.holders[city] === seat) held++;
    if (isCity(state, capital) && state.holders[capital] === seat && held >= MOST_OF_A_REGION) crowns++;
  }
  return crowns;
}

export function countFortresses(state: Position, seat: Seat): number {
  let count = 0;
  for (const space of FORTRESSES)
    if (state.tracks[space] > 0 && state.holders[space] === seat && state.troops[space] > 0) count++;
  return count;
}

export function countTroops(state: Position, seat: Seat): number {
  let count = 0;
  for (let space = 0; space < SPACES; space++) if (state.holders[space] === seat) count += state.troops[space];
  return count;
}

/** How many times over a seat has a title. */
export function claimTo(state: Position, title: Title, seat: Seat): number {
  if (title === Title.Crown) return countCrowns(state, seat);
  if (title === Title.Hordebreaker) return state.hordebreaker === seat ? 1 : 0;
  return soleLeader(state, (other) =>
    title === Title.Warden ? countFortresses(state, other) : countTroops(state, other),
  ) === seat
    ? 1
    : 0;
}

/** What a seat would gain if the Glory phase came now. */
export function renownOf(state: Position, seat: Seat): number {
  let glory = countCities(state, seat) * CITY_GLORY;
  for (let title = 0; title < TITLES.length; title++) glory += claimTo(state, title, seat) * TITLES[title].glory;
  for (let who = 0; who < CHARACTERS; who++) if (state.masters[who] === seat) glory += CAST[who].glory;
  return Math.max(glory, 0);
}

/** Exiles bring gold to those who trail, so that one lost city does not decide a game. */
export function aidFor(state: Position, seat: Seat): number {
  const { isAidForCities } = termsOf(state);
  const meansOf = (other: Seat): number => (isAidForCities ? countCities(state, other) : state.glory[other]);
  let most = 0;
  for (let other = 0; other < state.players; other++) most = Math.max(most, meansOf(other));
  const gap = most - meansOf(seat);
  return Math.min(isAidForCities ? gap * AID_FOR_A_CITY : Math.trunc(gap / GLORY_FOR_AID), MOST_AID);
}

export function trailerOfTwo(state: Position): Seat {
  return Number(state.glory[1] < state.glory[0]);
}

/** The glory that the one of two who trails makes up. */
export function defianceOf(state: Position): number {
  return termsOf(state).hasDefiance && state.players === 2 ? Math.trunc(lead(state) / GAP_FOR_GLORY) : 0;
}

/** Of the first over the second. */
export function lead(state: Position): number {
  let first = 0;
  let second = 0;
  for (let seat = 0; seat < state.players; seat++) {
    second = Math.max(second, Math.min(first, state.glory[seat]));
    first = Math.max(first, state.glory[seat]);
  }
  return first - second;
}

export function conclude(state: Position): Ending {
  if (isSeat(state.holders[GUARDIAN])) return Ending.Guardian;
  if (lead(state) >= WINNING_LEAD) return Ending.Lead;
  if (countStanding(state) <= FEWEST_CITIES) return Ending.Ruin;
  return resourcesInDeck(state) === 0 ? Ending.Deck : Ending.None;
}
