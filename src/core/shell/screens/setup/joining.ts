// Joining a game that is being set up: a press of + takes a seat, and each further one goes on to the next face.
import { Key, pads } from '../../../machine/input.ts';
import { NONE } from '../../../machine/numbers.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../../rules/rules.ts';
import { members } from '../../household/household.ts';
import { stepSeat } from '../../household/people.ts';
import { PERSON, seatsOf, type Setup } from '../../household/setup.ts';
import { table } from '../../session/table.ts';
import { command, rumble } from '../../ui/controls.ts';
import { claim, claimOf, isClaimed } from '../../ui/seating.ts';

/** The controller that opened the set-up. */
let host = 0;

export function openToJoiners(): void {
  host = command.port;
}

/** The first that has not been joined: a person's if there is one, and otherwise a CPU's. */
function freeSeat({ players }: Setup, seats: number): Seat {
  const person = players.findIndex((player, seat) => seat < seats && player === PERSON && !isClaimed(seat));
  return person === NONE ? players.findIndex((_, seat) => seat < seats && !isClaimed(seat)) : person;
}

/** The table grows, if it may and must. */
function seatFor(setup: Setup, shown: Setup, mayGrow: boolean): Seat {
  const [{ key, choices }] = table.game.referee.options;
  const seats = seatsOf(table.index, shown);
  if (freeSeat(setup, seats) !== NONE) return freeSeat(setup, seats);
  if (!mayGrow || key !== 'players' || setup.choices[0] === choices.length - 1) return NOBODY;
  setup.choices[0]++;
  return seats;
}

function join(port: number, setup: Setup, shown: Setup, mayGrow: boolean): Seat {
  const seats = seatsOf(table.index, shown);
  const hosts = setup.players.indexOf(PERSON);
  // Whoever opened the set-up sits already.
  if (port !== host && claimOf(host) === NONE && hosts !== NONE && hosts < seats && !isClaimed(hosts))
    claim(hosts, host);
  const seat = seatFor(setup, shown, mayGrow);
  if (seat === NOBODY) return NOBODY;
  claim(seat, port);
  if (setup.players[seat] !== PERSON || seat >= seats) [setup.players[seat], setup.tags[seat]] = [PERSON, 0];
  return seat;
}

/** Changes `setup`, of which `shown` is what is on screen. Returns the seat that was taken or changed its face, or NOBODY. */
export function updateJoining(setup: Setup, shown: Setup, mayGrow: boolean): Seat {
  const seats = seatsOf(table.index, shown);
  for (let seat = 0; seat < MAX_SEATS; seat++) if (seat >= seats || setup.players[seat] !== PERSON) claim(seat, NONE);
  const port = pads.findIndex(({ pressed }) => (pressed & Key.Plus) !== 0);
  if (port === NONE) return NOBODY;
  rumble(port, 8);
  const seat = claimOf(port);
  if (seat === NONE) return join(port, setup, shown, mayGrow);
  do stepSeat(members, setup, seats, seat, 1);
  while (setup.players[seat] !== PERSON);
  return seat;
}
