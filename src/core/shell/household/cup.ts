// The cup: a run of games for two to six, with heats where a game seats fewer.
import { GAMES } from '../../games/list.ts';
import { NONE } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { MAX_SEATS, type Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { takeSuggestions } from './head-starts.ts';
import { GUEST, type Members, placeIn } from './members.ts';
import { compareSeats, type Outcome, soleWinner } from './outcome.ts';
import { ordinalIn } from './people.ts';
import { newSetup, NUMBERED, offerSetup, PERSON, SEATS, seatsOf, type Setup } from './setup.ts';

/** The games in a short, a medium and a long evening. */
export const EVENINGS = Int8Array.of(3, 4, 6);
export const MOST_ROUNDS = 6;
export const FULL_POINTS = 10;
export const PODIUM = 3;
/** A short evening has no game that takes longer. */
const SHORT_MINUTES = 15;

export interface Cup {
  /** The entrants are its seats. */
  readonly field: Setup;
  size: number;
  evening: number;
  hasHeadStarts: boolean;
  inProgress: boolean;
  /** It is over, on this day, and its podium has not been seen. */
  awaitsPodium: boolean;
  day: number;
  seed: number;
  round: number;
  heat: number;
  /** By round: a game's place in the list, or NONE until it is picked. */
  readonly games: Int32Array;
  /** The entrants, last first, as they stood when the round began. */
  readonly order: Int32Array;
  /** The entrant who is left over in this round, and the last who was, in this cup or an earlier one. Either may be NONE. */
  spare: number;
  lastSpare: number;
  /** By entrant. `gains` is of the latest game that each played. */
  readonly points: Int32Array;
  readonly wins: Int32Array;
  readonly gains: Int32Array;
}

export function newCup(): Cup {
  const field = newSetup();
  field.players[1] = PERSON;
  return {
    field,
    size: 2,
    evening: 0,
    hasHeadStarts: false,
    inProgress: false,
    awaitsPodium: false,
    day: 0,
    seed: 0,
    round: 0,
    heat: 0,
    games: new Int32Array(MOST_ROUNDS),
    order: new Int32Array(MAX_SEATS),
    spare: NONE,
    lastSpare: NONE,
    points: new Int32Array(MAX_SEATS),
    wins: new Int32Array(MAX_SEATS),
    gains: new Int32Array(MAX_SEATS),
  };
}

const MOST_SEATS = SEATS.map((seats) => Math.max(...seats));
const PLAYERS_OPTION = GAMES.map(({ referee }) => referee.options.findIndex(({ key }) => key === 'players'));
const IS_LONG = GAMES.map(({ minutes }) => parseInt(minutes) > SHORT_MINUTES);

export function heatsOf(cup: Cup, game: number): number {
  return Math.ceil(cup.size / MOST_SEATS[game]);
}

/** The heats are as even as can be, with the smaller last. */
function heatStart(cup: Cup, heat: number): number {
  return Math.ceil((cup.size * heat) / heatsOf(cup, cup.games[cup.round]));
}

/** How many entrants the heat in hand has. */
export function heatSize(cup: Cup): number {
  return heatStart(cup, cup.heat + 1) - heatStart(cup, cup.heat);
}

/** Who has a seat of the heat in hand. Heats go by the standings, but whoever is left over plays last. */
export function entrantAt(cup: Cup, seat: Seat): number {
  const at = heatStart(cup, cup.heat) + seat;
  if (cup.spare === NONE || at < cup.order.indexOf(cup.spare)) return cup.order[at];
  return at === cup.size - 1 ? cup.spare : cup.order[at + 1];
}

/** Why a game cannot be the next, or ''. */
export function whyNotPicked(cup: Cup, game: number): string {
  if (cup.games.includes(game)) return 'That has been played in this cup.';
  if (MOST_SEATS[game] === 1) return 'That is a game for one.';
  return cup.evening === 0 && IS_LONG[game] ? 'That is too long for a short evening.' : '';
}

/** Of those left, one that needs the fewest heats, and for choice a short one. */
export function likeliestGame(cup: Cup): number {
  let [best, least] = [NONE, 0];
  for (const game of GAMES.keys()) {
    const cost = (heatsOf(cup, game) * 2 + Number(IS_LONG[game]) * 3) * 64 + (scramble(cup.seed + game) & 63);
    if (whyNotPicked(cup, game) === '' && (best === NONE || cost < least)) [best, least] = [game, cost];
  }
  return best;
}

/** A spare place goes round the entrants from cup to cup, and the first time by lot. */
export function pickGame(cup: Cup, game: number): void {
  cup.games[cup.round] = game;
  if (cup.size >= heatsOf(cup, game) * 2) return;
  cup.spare = cup.lastSpare = (cup.lastSpare === NONE ? scramble(cup.seed) : cup.lastSpare + 1) % cup.size;
}

function meritOf(cup: Cup, entrant: number): number {
  return cup.points[entrant] * (MOST_ROUNDS + 1) + cup.wins[entrant];
}

/** From 0: by points, and then by wins. Equals share a place. */
export function rankOf(cup: Cup, entrant: number): number {
  let rank = 0;
  for (let other = 0; other < cup.size; other++) if (meritOf(cup, other) > meritOf(cup, entrant)) rank++;
  return rank;
}

function lotOf(cup: Cup, entrant: number): number {
  return (scramble(cup.seed + cup.round * 64 + entrant) & ~7) | entrant;
}

/** Lots part equals. */
function rowOf(cup: Cup, entrant: number): number {
  let row = rankOf(cup, entrant);
  for (let other = 0; other < cup.size; other++)
    if (meritOf(cup, other) === meritOf(cup, entrant) && lotOf(cup, other) < lotOf(cup, entrant)) row++;
  return row;
}

/** Who stands in a row of the standings. */
export function entrantInRow(cup: Cup, row: number): number {
  return cup.points.findIndex((_, entrant) => rowOf(cup, entrant) === row);
}

/** Whoever trails picks the game, and has the first seat. A CPU picks at once. */
function beginRound(cup: Cup): void {
  cup.heat = 0;
  cup.spare = NONE;
  for (let i = 0; i < cup.size; i++) cup.order[i] = entrantInRow(cup, cup.size - 1 - i);
  if (cup.field.players[cup.order[0]] !== PERSON) pickGame(cup, likeliestGame(cup));
}

export function beginCup(cup: Cup, members: Members, seed: number): void {
  for (let entrant = cup.size - 1; entrant >= 0; entrant--)
    if (placeIn(members, cup.field, entrant) === GUEST)
      cup.field.tags[entrant] = NUMBERED + ordinalIn(members, cup.field, entrant);
  cup.seed = seed & 0xffffff;
  cup.inProgress = true;
  cup.round = 0;
  cup.games.fill(NONE);
  cup.points.fill(0);
  cup.wins.fill(0);
  cup.gains.fill(NONE);
  beginRound(cup);
}

/** Seats that the heat cannot fill go to normal CPUs from outside the cup. */
export function setUpHeat(cup: Cup, members: Members, setup: Setup): void {
  const game = cup.games[cup.round];
  offerSetup(setup, GAMES[game].referee.options);
  setup.players.fill(Level.Normal);
  setup.tags.fill(NUMBERED + MAX_SEATS - 1);
  while (seatsOf(game, setup) < Math.max(heatSize(cup), 2)) setup.choices[PLAYERS_OPTION[game]]++;
  for (let seat = 0; seat < heatSize(cup); seat++) {
    setup.players[seat] = cup.field.players[entrantAt(cup, seat)];
    setup.tags[seat] = cup.field.tags[entrantAt(cup, seat)];
  }
  if (cup.hasHeadStarts) takeSuggestions(members, game, setup);
}

/** A seat's points are its share of the rivals that it beat, so that heats of any size are worth the same. */
export function settleHeat(cup: Cup, outcome: Frozen<Outcome>, day: number): void {
  const rivals = outcome.seats - 1;
  if (cup.heat === 0) cup.gains.fill(NONE);
  for (let seat = 0; seat < heatSize(cup); seat++) {
    const entrant = entrantAt(cup, seat);
    let halves = rivals;
    for (let other = 0; other <= rivals; other++) halves += compareSeats(outcome, seat, other);
    cup.gains[entrant] = Math.trunc((halves * FULL_POINTS + rivals) / (rivals * 2));
    cup.points[entrant] += cup.gains[entrant];
    cup.wins[entrant] += Number(soleWinner(outcome) === seat);
  }
  if (++cup.heat < heatsOf(cup, cup.games[cup.round])) return;
  cup.inProgress = ++cup.round < EVENINGS[cup.evening];
  if (cup.inProgress) beginRound(cup);
  else [cup.awaitsPodium, cup.day] = [true, day];
}

/** A guest, with a number that no other has, takes the place of a named player. */
export function replaceEntrant({ field: { players, tags } }: Cup, id: number): void {
  let tag = NUMBERED;
  while (tags.some((other, entrant) => players[entrant] === PERSON && other === tag)) tag++;
  if (tags.includes(id)) tags[tags.indexOf(id)] = tag;
}
