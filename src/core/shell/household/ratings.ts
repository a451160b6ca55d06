// Ratings, on Elo's scale. Between two people, one gains what the other loses.
import { clamp, hasBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { MAX_SEATS, type Seat } from '../../rules/rules.ts';
import { GUEST, LARGEST_COUNT, levelRating, type Members, placeIn } from './members.ts';
import { compareSeats, type Outcome } from './outcome.ts';
import { PERSON, type Setup } from './setup.ts';

const FIRST_GAMES = 10;
/** The most that one game can move a rating: in a player's first games, and after. */
const FIRST_PACE = 120;
const PACE = 40;
export const LEAST_RATING = 300;
export const MOST_RATING = 2400;

const STEP = 25;
/** In per cent, by the lead in steps. */
const EXPECTED = Int8Array.from(range(33), (steps) => Math.round(100 / (1 + 10 ** ((-steps * STEP) / 400))));

/** By seat. A guest's rating is NONE. */
export interface Ratings {
  readonly points: Int32Array;
  readonly games: Int32Array;
}

export function newRatings(): Ratings {
  return { points: new Int32Array(MAX_SEATS), games: new Int32Array(MAX_SEATS) };
}

/** NONE for a guest. */
export function ratingOf(members: Members, player: number, place: number): number {
  if (player !== PERSON) return levelRating(player);
  return place === GUEST ? NONE : members[place].rating;
}

/** Whether a game at this table would move anybody's rating. */
export function isRatedTable(members: Members, setup: Setup, seats: number): boolean {
  let [named, cpus] = [0, 0];
  for (let seat = 0; seat < seats; seat++) {
    named += Number(placeIn(members, setup, seat) !== GUEST);
    cpus += Number(setup.players[seat] !== PERSON);
  }
  return named > 0 && named + cpus > 1;
}

function expected(lead: number): number {
  const share = EXPECTED[Math.min(Math.floor(Math.abs(lead) / STEP), EXPECTED.length - 1)];
  return lead < 0 ? 100 - share : share;
}

function paceOf({ games }: Frozen<Ratings>, seat: Seat): number {
  return games[seat] < FIRST_GAMES ? FIRST_PACE : PACE;
}

/** As much of a gain or a loss as a rating has room for. */
function within(rating: number, change: number): number {
  return clamp(change, Math.min(LEAST_RATING - rating, 0), Math.max(MOST_RATING - rating, 0));
}

/** The seats, as bits, that this one is rated against. */
function rivalsOf({ points }: Frozen<Ratings>, outcome: Frozen<Outcome>, seat: Seat): number {
  let rivals = 0;
  for (let other = 0; other < outcome.seats; other++) {
    const isPlaced = !outcome.isCutShort || compareSeats(outcome, seat, other) !== 0;
    if (other !== seat && points[seat] !== NONE && points[other] !== NONE && isPlaced) rivals |= 1 << other;
  }
  return rivals;
}

/** Each pair of seats is a game of its own, with a share of the stake. A head start counts as that much rating. */
export function rate(before: Frozen<Ratings>, outcome: Frozen<Outcome>, after: Ratings): void {
  const { seats, players, edges } = outcome;
  let others = -1;
  for (let seat = 0; seat < seats; seat++) {
    [after.points[seat], after.games[seat]] = [before.points[seat], before.games[seat]];
    others += Number(before.points[seat] !== NONE);
  }
  for (let seat = 0; seat < seats; seat++) {
    for (let other = 0; other < seats && players[seat] === PERSON; other++) {
      const isPerson = players[other] === PERSON;
      if (!hasBit(rivalsOf(before, outcome, seat), other) || (isPerson && other < seat)) continue;
      const lead = before.points[seat] + edges[seat] - before.points[other] - edges[other];
      const surprise = 50 + 50 * compareSeats(outcome, seat, other) - expected(lead);
      const paces = paceOf(before, seat) + paceOf(before, isPerson ? other : seat);
      let gain = within(after.points[seat], Math.trunc((surprise * paces) / (200 * others)));
      if (isPerson) gain = -within(after.points[other], -gain);
      after.points[seat] += gain;
      if (isPerson) after.points[other] -= gain;
    }
  }
  for (let seat = 0; seat < seats; seat++) {
    const isVoid = hasBit(outcome.helped | outcome.resigned, seat) && after.points[seat] > before.points[seat];
    if (isVoid) after.points[seat] = before.points[seat];
    else if (rivalsOf(before, outcome, seat) !== 0) after.games[seat] = Math.min(before.games[seat] + 1, LARGEST_COUNT);
  }
}

const [earlier, later] = [newRatings(), newRatings()];

export function rateMembers(members: Members, outcome: Frozen<Outcome>): void {
  const { seats, players, places } = outcome;
  for (let seat = 0; seat < seats; seat++) {
    earlier.points[seat] = ratingOf(members, players[seat], places[seat]);
    earlier.games[seat] = members[places[seat]].rated;
  }
  rate(earlier, outcome, later);
  for (let seat = 0; seat < seats; seat++) {
    const member = members[places[seat]];
    if (places[seat] !== GUEST) [member.rating, member.rated] = [later.points[seat], later.games[seat]];
  }
}
