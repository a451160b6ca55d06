// Reads how a match came out.
import { GAMES } from '../../games/list.ts';
import { hasBit } from '../../machine/numbers.ts';
import { hasHeadStart, headStartOf } from '../../rules/head-starts.ts';
import type { Referee } from '../../rules/referee.ts';
import { editionIndex, type Seat, variantOf } from '../../rules/rules.ts';
import { worthsOf } from '../household/head-starts.ts';
import { members } from '../household/household.ts';
import { placeIn } from '../household/members.ts';
import type { Outcome } from '../household/outcome.ts';
import { seatsOf } from '../household/setup.ts';
import type { Match } from './match.ts';

/** Positive if the first seat finished ahead. Those who resigned come last, whatever became of their seats. */
function leadOf(referee: Referee, { resigned, isCutShort }: Outcome, first: Seat, second: Seat): number {
  const stayed = Number(hasBit(resigned, second)) - Number(hasBit(resigned, first));
  if (isCutShort || hasBit(resigned, first) || stayed !== 0) return stayed;
  const won = Number(hasBit(referee.winners(), first)) - Number(hasBit(referee.winners(), second));
  if (won !== 0 || hasBit(referee.winners(), first)) return won;
  const lead = referee.score(first) - referee.score(second);
  return lead === 0 ? referee.tiebreak(first) - referee.tiebreak(second) : lead;
}

/** Unless the match is cut short, the game's referee holds its last position. */
export function readOutcome(outcome: Outcome, game: number, match: Match, isCutShort: boolean): void {
  const { referee } = GAMES[game];
  const { setup } = match;
  outcome.game = game;
  outcome.variant = variantOf(referee.options, setup.choices);
  outcome.edition = setup.choices[editionIndex(referee.options)] ?? 0;
  outcome.seats = seatsOf(game, setup);
  outcome.hasHeadStart = hasHeadStart(setup.choices);
  [outcome.helped, outcome.resigned, outcome.isCutShort] = [match.helped, match.resigned, isCutShort];
  outcome.winners = 0;
  for (let seat = 0; seat < outcome.seats; seat++) {
    outcome.players[seat] = setup.players[seat];
    outcome.places[seat] = placeIn(members, setup, seat);
    outcome.scores[seat] = isCutShort ? 0 : referee.score(seat);
    outcome.edges[seat] = worthsOf(game, setup)?.[headStartOf(setup.choices, seat)] ?? 0;
    outcome.ranks[seat] = 0;
    for (let other = 0; other < outcome.seats; other++)
      if (leadOf(referee, outcome, other, seat) > 0) outcome.ranks[seat]++;
    if (outcome.ranks[seat] === 0) outcome.winners |= 1 << seat;
  }
}
