// What most occasions say of a match.
import { line, type Line, say } from '../../machine/line.ts';
import { countBits, lowestBit, NONE } from '../../machine/numbers.ts';
import { NOBODY } from '../../rules/rules.ts';
import { ownerOf } from '../archive/matches.ts';
import { members } from '../household/household.ts';
import { placeOf } from '../household/members.ts';
import { sayMember, sayWho } from '../household/people.ts';
import { PERSON, seatsOf, type Setup } from '../household/setup.ts';
import type { Match } from '../session/match.ts';
import { table } from '../session/table.ts';

/** Names these seats, given as bits. */
export function saySeats(setup: Setup, seats: number): Line {
  for (let left = seats; left !== 0; left &= left - 1) {
    if (left !== seats) say`${countBits(left) > 1 ? ',' : ' and'} `;
    sayWho(members, setup, lowestBit(left));
  }
  return line;
}

/** At most two are named. */
export function sayPlayers(game: number, { setup }: Match): void {
  const seats = seatsOf(game, setup);
  if (seats === 1) {
    saySeats(setup, 1);
    say` alone`;
  } else if (seats === 2) saySeats(setup, 3);
  else {
    sayWho(members, setup, Math.max(setup.players.indexOf(PERSON), 0));
    say` and ${seats - 1} others`;
  }
}

/** A match of a player who has been removed is nobody's. */
export function sayOwners(match: Match): Line {
  const place = placeOf(members, ownerOf(match.setup));
  if (place === NONE) return say`A former player's`;
  sayMember(members, place);
  return say`'s`;
}

export function sayUsualVerdict(): void {
  const { game, match } = table;
  const isOver = game.referee.toAct() === NOBODY;
  for (let left = match.resigned; left !== 0; left &= left - 1) say`${game.seatNames[lowestBit(left)]} resigned. `;
  if (isOver && (game.referee.winners() & match.resigned) === 0) game.verdict(line);
  else if (isOver) say`The CPU that played on cannot win.`;
}
