// Ratings, on Elo's scale, and the head starts that they suggest.
import type { Game } from '../../kit/game.ts';
import { gaugeOf, stepFor } from '../../kit/head-start-worths.ts';
import { clamp, hasBit, NONE } from '../../machine/numbers.ts';
import { range } from '../../machine/sections.ts';
import { headStartOf } from '../../rules/head-starts.ts';
import type { Referee } from '../../rules/referee.ts';
import { MAX_OPTIONS, MAX_SEATS, type Seat } from '../../rules/rules.ts';
import { PERSON, type Setup } from '../table/match.ts';
import { GUEST, LARGEST_COUNT, levelRating, members, placeIn } from './members.ts';

/** A rating suggests nothing until it comes from this many games. */
export const SETTLING_GAMES = 3;
const FIRST_GAMES = 10;
const LEAST_RATING = 300;
const MOST_RATING = 2400;

const STEP = 25;
const WIDEST = 800;
/** In per cent, by the lead in steps, from a deficit of WIDEST. */
const EXPECTED = Int8Array.from(range((WIDEST * 2) / STEP + 1), (i) =>
  Math.round(100 / (1 + 10 ** ((WIDEST - i * STEP) / 400))),
);

/** NONE for a guest. */
function ratingIn(setup: Setup, seat: Seat): number {
  if (setup.players[seat] !== PERSON) return levelRating(setup.players[seat]);
  return placeIn(setup, seat) === GUEST ? NONE : members[placeIn(setup, seat)].rating;
}

function worthsOf(game: Game, setup: Setup): Int16Array | undefined {
  return game.headStartWorths[setup.choices[gaugeOf(game.referee.options)]];
}

/** 1 if the first seat finished ahead of the second in the game that the referee holds, -1 if behind, and otherwise 0. */
export function compareSeats(referee: Referee, first: Seat, second: Seat): number {
  const won = Number(hasBit(referee.winners(), first)) - Number(hasBit(referee.winners(), second));
  if (won !== 0 || hasBit(referee.winners(), first)) return won;
  const lead = referee.score(first) - referee.score(second);
  return Math.sign(lead === 0 ? referee.tiebreak(first) - referee.tiebreak(second) : lead);
}

const strengths = new Int32Array(MAX_SEATS);

/** Each named player is rated against every other seat but a guest's. A head start counts as that much rating. */
export function rateMatch(game: Game, setup: Setup): void {
  const { referee } = game;
  for (let seat = 0; seat < referee.seats(); seat++) {
    const rating = ratingIn(setup, seat);
    strengths[seat] =
      rating === NONE ? NONE : rating + Math.max(worthsOf(game, setup)?.[headStartOf(setup.choices, seat)] ?? 0, 0);
  }
  for (let seat = 0; seat < referee.seats(); seat++) {
    const member = members[placeIn(setup, seat)];
    let [surprise, rivals] = [0, 0];
    for (let other = 0; other < referee.seats() && member.id > 0; other++) {
      if (other === seat || strengths[other] === NONE) continue;
      const lead = clamp(strengths[seat] - strengths[other], -WIDEST, WIDEST);
      surprise += 50 + 50 * compareSeats(referee, seat, other) - EXPECTED[Math.trunc((lead + WIDEST) / STEP)];
      rivals++;
    }
    if (rivals === 0) continue;
    const pace = member.rated < FIRST_GAMES ? 120 : 40;
    member.rating = clamp(member.rating + Math.trunc((surprise * pace) / (100 * rivals)), LEAST_RATING, MOST_RATING);
    member.rated = Math.min(member.rated + 1, LARGEST_COUNT);
  }
}

/** NONE for a guest, or a player who has played too little. */
export function settledRating(setup: Setup, seat: Seat): number {
  return setup.players[seat] === PERSON && members[placeIn(setup, seat)].rated < SETTLING_GAMES
    ? NONE
    : ratingIn(setup, seat);
}

/** The step that would bring a seat level with the strongest at the table. */
export function suggestedStep(game: Game, setup: Setup, seats: number, seat: Seat): number {
  const worths = worthsOf(game, setup);
  const own = settledRating(setup, seat);
  let strongest = own;
  for (let other = 0; other < seats; other++) strongest = Math.max(strongest, settledRating(setup, other));
  return own === NONE || worths === undefined ? 0 : stepFor(worths, strongest - own);
}

export function takeSuggestions(game: Game, setup: Setup, seats: number): void {
  for (let seat = 0; seat < seats; seat++) setup.choices[MAX_OPTIONS + seat] = suggestedStep(game, setup, seats, seat);
}
