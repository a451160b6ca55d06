// The cup: a run of games for two to six, with heats where a game seats fewer.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import { MAX_SEATS } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import {
  clearMatch,
  type Match,
  newMatch,
  newSetup,
  NUMBERED,
  offerSetup,
  PERSON,
  resetSetup,
  type Setup,
} from '../table/match.ts';
import { GUEST, placeIn } from './members.ts';
import { ordinalIn } from './people.ts';
import { compareSeats, takeSuggestions } from './ratings.ts';

/** The games in a short, a medium and a long evening. */
export const EVENINGS = Int8Array.of(3, 4, 6);
export const MOST_ROUNDS = 6;
export const FULL_POINTS = 10;
export const PODIUM = 3;
/** A short evening has no game that takes longer. */
const SHORT_MINUTES = 15;

interface Cup {
  /** The entrants are its seats. */
  readonly field: Setup;
  size: number;
  evening: number;
  hasHeadStarts: boolean;
  inProgress: boolean;
  seed: number;
  round: number;
  heat: number;
  /** By round: a game's place in the list, or NONE until it is picked. */
  readonly games: Int32Array;
  /** The entrants, last first, as they stood when the round began. */
  readonly order: Int32Array;
  /** By entrant. `gains` is of the latest game that each played. */
  readonly points: Int32Array;
  readonly wins: Int32Array;
  readonly gains: Int32Array;
  readonly match: Match;
}

export const cup: Cup = {
  field: newSetup(),
  size: 2,
  evening: 0,
  hasHeadStarts: false,
  inProgress: false,
  seed: 0,
  round: 0,
  heat: 0,
  games: new Int32Array(MOST_ROUNDS),
  order: new Int32Array(MAX_SEATS),
  points: new Int32Array(MAX_SEATS),
  wins: new Int32Array(MAX_SEATS),
  gains: new Int32Array(MAX_SEATS),
  match: newMatch(2),
};

const SEATINGS = GAMES.map(({ referee }) => {
  const option = referee.options.findIndex(({ key }) => key === 'players');
  const counts = referee.options[option]?.choices.map(({ value }) => Number(value)) ?? [2];
  return { option, least: counts[0], most: counts[counts.length - 1] };
});
const IS_LONG = GAMES.map(({ minutes }) => parseInt(minutes) > SHORT_MINUTES);

export function resetCup(): void {
  resetSetup(cup.field);
  cup.field.players[1] = PERSON;
  cup.size = 2;
  cup.evening = 0;
  cup.hasHeadStarts = cup.inProgress = false;
  clearMatch(cup.match);
}

export function heatsOf(game: number): number {
  return Math.ceil(cup.size / SEATINGS[game].most);
}

/** Where a heat starts in `order`. The heats are as even as can be. */
export function heatStart(game: number, heat: number): number {
  return Math.ceil((cup.size * heat) / heatsOf(game));
}

/** Why a game cannot be the next, or ''. */
export function whyNotPicked(game: number): string {
  if (cup.games.includes(game)) return 'That has been played in this cup.';
  return cup.evening === 0 && IS_LONG[game] ? 'That is too long for a short evening.' : '';
}

/** Of those left, one that needs the fewest heats, and for choice a short one. */
export function likeliestGame(): number {
  let [best, least] = [NONE, 0];
  for (const game of GAMES.keys()) {
    const cost = (heatsOf(game) * 2 + Number(IS_LONG[game]) * 3) * 64 + (scramble(cup.seed + game) & 63);
    if (whyNotPicked(game) === '' && (best === NONE || cost < least)) [best, least] = [game, cost];
  }
  return best;
}

function meritOf(entrant: number): number {
  return cup.points[entrant] * (MOST_ROUNDS + 1) + cup.wins[entrant];
}

/** From 0: by points, and then by wins. Equals share a place. */
export function rankOf(entrant: number): number {
  let rank = 0;
  for (let other = 0; other < cup.size; other++) if (meritOf(other) > meritOf(entrant)) rank++;
  return rank;
}

/** Who stands in a row of the standings. Lots part equals. */
export function entrantInRow(row: number): number {
  for (let entrant = 0; entrant < cup.size; entrant++) {
    let above = rankOf(entrant);
    for (let other = 0; other < cup.size; other++)
      if (meritOf(other) === meritOf(entrant) && lotOf(other) < lotOf(entrant)) above++;
    if (above === row) return entrant;
  }
  return 0;
}

function lotOf(entrant: number): number {
  return (scramble(cup.seed + cup.round * 64 + entrant) & ~7) | entrant;
}

/** Whoever trails picks the game, and has the first seat. A CPU picks at once. */
function beginRound(): void {
  cup.heat = 0;
  for (let i = 0; i < cup.size; i++) cup.order[i] = entrantInRow(cup.size - 1 - i);
  if (cup.field.players[cup.order[0]] !== PERSON) cup.games[cup.round] = likeliestGame();
}

export function beginCup(seed: number): void {
  for (let entrant = cup.size - 1; entrant >= 0; entrant--)
    if (placeIn(cup.field, entrant) === GUEST) cup.field.tags[entrant] = NUMBERED + ordinalIn(cup.field, entrant);
  cup.seed = seed & 0xffffff;
  cup.inProgress = true;
  cup.round = 0;
  cup.games.fill(NONE);
  cup.points.fill(0);
  cup.wins.fill(0);
  cup.gains.fill(NONE);
  clearMatch(cup.match);
  beginRound();
}

/** Someone who is left over in a game for two plays a normal CPU from outside the cup. */
export function setUpHeat(setup: Setup): void {
  const game = cup.games[cup.round];
  const first = heatStart(game, cup.heat);
  const size = heatStart(game, cup.heat + 1) - first;
  const { option, least } = SEATINGS[game];
  offerSetup(setup, GAMES[game].referee.options);
  setup.players.fill(Level.Normal);
  setup.tags.fill(NUMBERED + MAX_SEATS - 1);
  if (option !== NONE) setup.choices[option] = Math.max(size, 2) - least;
  for (let seat = 0; seat < size; seat++) {
    setup.players[seat] = cup.field.players[cup.order[first + seat]];
    setup.tags[seat] = cup.field.tags[cup.order[first + seat]];
  }
  if (cup.hasHeadStarts) takeSuggestions(GAMES[game], setup, Math.max(size, 2));
}

/** A seat's points are its share of the rivals that it beat, so that heats of any size are worth the same. */
export function settleHeat(): void {
  const game = cup.games[cup.round];
  const { referee } = GAMES[game];
  const first = heatStart(game, cup.heat);
  const rivals = referee.seats() - 1;
  if (cup.heat === 0) cup.gains.fill(NONE);
  for (let seat = 0; seat < heatStart(game, cup.heat + 1) - first; seat++) {
    const entrant = cup.order[first + seat];
    let halves = rivals;
    for (let other = 0; other <= rivals; other++) halves += compareSeats(referee, seat, other);
    cup.gains[entrant] = Math.trunc((halves * FULL_POINTS + rivals) / (rivals * 2));
    cup.points[entrant] += cup.gains[entrant];
    cup.wins[entrant] += Number(referee.winners() === 1 << seat);
  }
  if (++cup.heat < heatsOf(game)) return;
  cup.inProgress = ++cup.round < EVENINGS[cup.evening];
  if (cup.inProgress) beginRound();
}

/** For an entrant who has lost their name. */
export function spareGuestNumber(): number {
  let number = 0;
  while (
    cup.field.tags.some(
      (tag, entrant) => entrant < cup.size && cup.field.players[entrant] === PERSON && tag === NUMBERED + number,
    )
  )
    number++;
  return number;
}
