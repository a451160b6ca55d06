// What a finished game adds to the statistics, and to the named players' records.
import { clamp, hasBit } from '../../machine/numbers.ts';
import type { Frozen } from '../../machine/whole-values.ts';
import { NOBODY, type Seat } from '../../rules/rules.ts';
import { bestIndex, type Household } from './household.ts';
import { countUp, GUEST, LARGEST_COUNT, type Members, Score, winsAmongPeople } from './members.ts';
import { compareSeats, type Outcome, soleWinner } from './outcome.ts';
import { PERSON } from './setup.ts';

function isPersonIn({ players }: Frozen<Outcome>, seat: Seat): boolean {
  return players[seat] === PERSON;
}

/** The strongest CPU at the table, or PERSON. */
function opponentIn({ seats, players }: Frozen<Outcome>): number {
  let opponent = PERSON;
  for (let seat = 0; seat < seats; seat++) opponent = Math.max(opponent, players[seat]);
  return opponent;
}

/** Help or a resignation rules out a seat's best score, and anyone's head start rules out all. */
function mayBeBest(outcome: Frozen<Outcome>, seat: Seat): boolean {
  const { helped, resigned, isCutShort, hasHeadStart } = outcome;
  return isPersonIn(outcome, seat) && !hasBit(helped | resigned, seat) && !isCutShort && !hasHeadStart;
}

function addToRecords(members: Members, outcome: Frozen<Outcome>, seat: Seat): void {
  const { beaten, careers } = members[outcome.places[seat]];
  const { records } = careers[outcome.game];
  const at = outcome.edition * Score.Count;
  const hasWon = outcome.seats > 1 && soleWinner(outcome) === seat;
  for (let other = 0; other < outcome.seats; other++)
    if (outcome.places[other] !== GUEST && compareSeats(outcome, seat, other) > 0)
      countUp(beaten, outcome.places[other]);
  countUp(records, at + Score.Played);
  if (hasWon) countUp(records, at + Score.Won);
  if (hasWon && opponentIn(outcome) === PERSON) countUp(records, at + Score.WonAmongPeople);
}

/** A game between CPUs counts for nothing. The household has won if no CPU shares the win. */
export function countResult({ shelves, members }: Household, outcome: Frozen<Outcome>): void {
  const { played, won } = shelves[outcome.game];
  const opponent = opponentIn(outcome);
  let people = 0;
  for (let seat = 0; seat < outcome.seats; seat++) {
    people |= Number(isPersonIn(outcome, seat)) << seat;
    if (outcome.places[seat] !== GUEST) addToRecords(members, outcome, seat);
  }
  if (people === 0 || played[opponent] === LARGEST_COUNT) return;
  played[opponent]++;
  if ((outcome.winners & ~people) === 0) won[opponent]++;
}

/** A player's best is of any game, and the household's only of wins. Says whether the household has a new one. */
export function countBests({ shelves, members }: Household, outcome: Frozen<Outcome>): boolean {
  const { game, places, scores } = outcome;
  const own = outcome.edition * Score.Count + Score.Best;
  for (let seat = 0; seat < outcome.seats; seat++) {
    const { records } = members[places[seat]].careers[game];
    if (places[seat] !== GUEST && mayBeBest(outcome, seat))
      records[own] = clamp(scores[seat], records[own], LARGEST_COUNT);
  }
  const { best, bests } = shelves[game];
  const [winner, opponent] = [soleWinner(outcome), opponentIn(outcome)];
  const at = bestIndex(outcome.variant, opponent);
  if (winner === NOBODY || !mayBeBest(outcome, winner) || scores[winner] <= bests[at]) return false;
  bests[at] = Math.min(scores[winner], LARGEST_COUNT);
  best[opponent] = Math.max(best[opponent], bests[at]);
  return true;
}

/** Of everyone who has or had a name. */
export function householdWins({ shelves, members }: Household, game: number): number {
  const wins = members.reduce((sum, { careers }) => sum + winsAmongPeople(careers[game]), shelves[game].formerWins);
  return Math.min(wins, LARGEST_COUNT);
}
