// Joining a game or a cup that is being set up: a press of + takes a seat, and each further one goes on to the next face.
import { Key, pads } from '../../../machine/input.ts';
import { NONE } from '../../../machine/numbers.ts';
import { TICK } from '../../../machine/sounds.ts';
import { playEffect } from '../../../machine/synth.ts';
import { MAX_SEATS, NOBODY, type Seat } from '../../../rules/rules.ts';
import { members, noteChange } from '../../household/household.ts';
import { stepSeat } from '../../household/people.ts';
import { PERSON, type Setup } from '../../household/setup.ts';
import { command, rumble } from '../../ui/controls.ts';
import { claim, claimOf, dropClaims, isClaimed } from '../../ui/seating.ts';

/** The controller that opened the set-up. */
let host = 0;

export function openToJoiners(): void {
  dropClaims();
  host = command.port;
}

/** The first that has not been joined: a person's if there is one, and otherwise a CPU's. */
function freeSeat({ players }: Setup, seats: number): Seat {
  const person = players.findIndex((player, seat) => seat < seats && player === PERSON && !isClaimed(seat));
  return person === NONE ? players.findIndex((_, seat) => seat < seats && !isClaimed(seat)) : person;
}

function join(port: number, setup: Setup, seats: number, mayGrow: boolean): Seat {
  const hosts = setup.players.indexOf(PERSON);
  // Whoever opened the set-up sits already.
  if (port !== host && claimOf(host) === NONE && hosts !== NONE && hosts < seats && !isClaimed(hosts))
    claim(hosts, host);
  const free = freeSeat(setup, seats);
  const seat = free === NONE && mayGrow ? seats : free;
  if (seat === NOBODY) return NOBODY;
  claim(seat, port);
  if (setup.players[seat] !== PERSON || seat >= seats) [setup.players[seat], setup.tags[seat]] = [PERSON, 0];
  return seat;
}

/** Returns the seat that was taken or changed its face, or NOBODY. If that is one beyond `seats`, the table must grow. */
export function updateJoining(setup: Setup, seats: number, mayGrow: boolean): Seat {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (seat >= seats || setup.players[seat] !== PERSON) claim(seat, NONE);
  const port = pads.findIndex(({ pressed }) => (pressed & Key.Plus) !== 0);
  if (port === NONE) return NOBODY;
  rumble(port, 8);
  playEffect(TICK);
  noteChange();
  const seat = claimOf(port);
  if (seat === NONE) return join(port, setup, seats, mayGrow);
  do stepSeat(members, setup, seats, seat, 1);
  while (setup.players[seat] !== PERSON);
  return seat;
}
