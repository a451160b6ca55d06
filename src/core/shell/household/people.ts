// What anyone at a table is called and looks like: a named player, a guest or a CPU.
import { stockLook } from '../../kit/faces/looks.ts';
import { type Line, say, sayLine } from '../../machine/line.ts';
import { wrap } from '../../machine/numbers.ts';
import { MAX_SEATS, type Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { GUEST, isNamed, type Members, MOST_MEMBERS, placeIn } from './members.ts';
import { NUMBERED, PERSON, PLAYER_KEYS, type Setup } from './setup.ts';
import { isSameName } from './spelling.ts';

export const LEVEL_NAMES: readonly string[] = ['Guest', 'Easy', 'Normal', 'Hard', 'Master'];
const CPU_NAMES: readonly (readonly string[])[] = [
  'Pip Dot Nib Bud Fizz Wisp',
  'Cog Bolt Rivet Dial Coil Gear',
  'Flint Onyx Slate Iron Steel Jet',
  'Sage Orion Vega Lyra Nova Atlas',
].map((names) => names.split(' '));

/** Why nobody may take a name that guests or a CPU go by; otherwise ''. */
export function whyReserved(name: Line): string {
  const isSaid = (text: Line): boolean => {
    const isSame = isSameName(text, name);
    text.length = 0;
    return isSame;
  };
  let isGuest = isSaid(say`Guest`);
  for (let number = 1; number <= MAX_SEATS; number++) isGuest ||= isSaid(say`Guest ${number}`);
  if (isGuest) return 'That is what people with no name are called here.';
  return CPU_NAMES.some((names) => names.some((other) => isSaid(say`${other}`)))
    ? 'A CPU player has that name. Add an initial, so that the two can be told apart.'
    : '';
}

/** From 0: which of the guests, or of the CPUs of its level, a seat is. */
export function ordinalIn(members: Members, setup: Setup, seat: Seat): number {
  if (setup.tags[seat] >= NUMBERED) return (setup.tags[seat] - NUMBERED) % MAX_SEATS;
  let ordinal = 0;
  for (let other = 0; other < seat; other++)
    if (setup.players[other] === setup.players[seat] && placeIn(members, setup, other) === GUEST) ordinal++;
  return ordinal;
}

export function sayMember(members: Members, place: number): Line {
  return place === GUEST ? say`Guest` : sayLine(members[place].name);
}

export function sayWho(members: Members, setup: Setup, seat: Seat): Line {
  const level = setup.players[seat];
  if (level !== PERSON) return say`${CPU_NAMES[level - Level.Easy][ordinalIn(members, setup, seat)]}`;
  return setup.tags[seat] >= NUMBERED
    ? say`Guest ${ordinalIn(members, setup, seat) + 1}`
    : sayMember(members, placeIn(members, setup, seat));
}

/** With a CPU's level. */
export function sayWhoFully(members: Members, setup: Setup, seat: Seat): Line {
  if (setup.players[seat] !== PERSON) say`${LEVEL_NAMES[setup.players[seat]]}: `;
  return sayWho(members, setup, seat);
}

export function lookOf(members: Members, place: number): number {
  return place === GUEST ? stockLook(PERSON, 0) : members[place].face;
}

export function lookIn(members: Members, setup: Setup, seat: Seat): number {
  const place = placeIn(members, setup, seat);
  return place === GUEST ? stockLook(setup.players[seat], ordinalIn(members, setup, seat)) : members[place].face;
}

function isSeated(members: Members, setup: Setup, seats: number, place: number, except: Seat): boolean {
  for (let seat = 0; seat < seats; seat++)
    if (seat !== except && place !== GUEST && placeIn(members, setup, seat) === place) return true;
  return false;
}

/** Goes round the guest, the named players who have no other seat, and the CPU levels. */
export function stepSeat(members: Members, setup: Setup, seats: number, seat: Seat, step: number): void {
  let at = setup.players[seat] === PERSON ? placeIn(members, setup, seat) : MOST_MEMBERS + setup.players[seat];
  do at = wrap(at + step, MOST_MEMBERS + PLAYER_KEYS.length);
  while (at !== GUEST && at <= MOST_MEMBERS && (!isNamed(members, at) || isSeated(members, setup, seats, at, seat)));
  setup.players[seat] = at > MOST_MEMBERS ? at - MOST_MEMBERS : PERSON;
  setup.tags[seat] = at > MOST_MEMBERS ? 0 : members[at].id;
}

/** A seat that comes back into a larger game may hold a player who has sat down elsewhere since. */
export function unseatDoubles(members: Members, setup: Setup, seats: number): void {
  for (let seat = 1; seat < seats; seat++)
    if (isSeated(members, setup, seat, placeIn(members, setup, seat), seat)) setup.tags[seat] = 0;
}
