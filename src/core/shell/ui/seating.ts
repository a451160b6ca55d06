// Which controller plays for which person. A seat keeps its own, even while it sleeps.
import { Device, pads, PORTS } from '../../machine/input.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { MAX_SEATS } from '../../rules/rules.ts';
import { household } from '../household/household.ts';
import { Setting } from '../household/settings.ts';
import { command } from './controls.ts';

const ports = new Int8Array(MAX_SEATS).fill(NONE);
/** By seat, the controller that has joined it in the set-up, or NONE. */
const claims = new Int8Array(MAX_SEATS).fill(NONE);
/** The same by entrant, for the cup; and the seats of its next game, as they are worked out. */
const cupClaims = claims.slice();
const heatClaims = claims.slice();
/** The seats that were dealt to, as bits. */
let people = 0;
/** Seats whose controller is away, and that have been told so. */
let excused = 0;

function countInUse(): number {
  let count = 0;
  for (const pad of pads) if (pad.inUse) count++;
  return count;
}

function isShared(seats: number): boolean {
  return countBits(seats) < 2 || household.settings[Setting.Controllers] !== 0;
}

function hasClaim(seat: number): boolean {
  return claims[seat] !== NONE && pads[claims[seat]].inUse;
}

/** A seat that was joined has that controller. The others in use go round the other people in order; or if there are none, all do. */
function dealtPort(seat: number, seats: number): number {
  if (hasClaim(seat)) return claims[seat];
  let free = pads.reduce((bits, pad, port) => bits | (Number(pad.inUse) << port), 0);
  const all = free;
  let skip = 0;
  for (let other = 0; other < MAX_SEATS; other++) {
    if (hasBit(seats, other) && hasClaim(other)) free &= ~(1 << claims[other]);
    else if (hasBit(seats, other) && other < seat) skip++;
  }
  if (free === 0) free = all;
  if (free === 0) return NONE;
  for (skip %= countBits(free); skip > 0; skip--) free &= free - 1;
  return lowestBit(free);
}

/** The seat that a controller has joined, or NONE. */
export function claimOf(port: number): number {
  return claims.indexOf(port);
}

export function isClaimed(seat: number): boolean {
  return claims[seat] !== NONE;
}

export function claim(seat: number, port: number): void {
  claims[seat] = port;
}

export function dropClaims(): void {
  claims.fill(NONE);
}

export function keepCupClaims(): void {
  cupClaims.set(claims);
}

/** Entrants change seats from game to game, and keep the controller that they joined with. If there are enough, so do the other `entrants`. */
export function claimForHeat(entrants: number, seats: number, entrantAt: (seat: number) => number): void {
  claims.set(cupClaims);
  heatClaims.fill(NONE);
  for (let seat = 0; seat < seats; seat++) {
    const entrant = entrantAt(seat);
    if (hasBit(entrants, entrant) && (hasClaim(entrant) || countInUse() >= countBits(entrants)))
      heatClaims[seat] = dealtPort(entrant, entrants);
  }
  claims.set(heatClaims);
  forgetControllers();
}

/** The port that a new game would give the person in `seat`, or NONE if any would do. */
export function portToDeal(seat: number, seats: number): number {
  return isShared(seats) || countInUse() < 2 ? NONE : dealtPort(seat, seats);
}

/** For a table that is newly set up. */
export function forgetControllers(): void {
  seatControllers(0);
}

/** The same seats keep what they had, as in a rematch. */
export function seatControllers(seats: number): void {
  if (seats === people) return;
  people = seats;
  excused = 0;
  for (let seat = 0; seat < MAX_SEATS; seat++) ports[seat] = hasBit(seats, seat) ? dealtPort(seat, seats) : NONE;
}

function firstSeatOf(port: number): number {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (ports[seat] === port) return seat;
  return NONE;
}

/** People have controllers of their own, rather than one for all. */
function isDealt(): boolean {
  let dealt = 0;
  for (const port of ports) if (port !== NONE) dealt |= 1 << port;
  return countBits(dealt) > 1 && !isShared(people);
}

function hasController(seat: number): boolean {
  return ports[seat] !== NONE && pads[ports[seat]].device !== Device.None;
}

/** The only port that may play for `seat`, or NONE if any will do. */
export function portOf(seat: number): number {
  return isDealt() && hasController(seat) ? ports[seat] : NONE;
}

/** Whether two people or more have a controller of their own in hand. A touch screen is too small to share. */
export function haveOwnControllers(): boolean {
  let live = 0;
  for (let seat = 0; seat < MAX_SEATS; seat++) if (portOf(seat) !== NONE) live |= 1 << portOf(seat);
  return countBits(live) > 1 && !pads.some((pad, port) => pad.device === Device.Touch && hasBit(live, port));
}

/** The first seat that a controller plays for, where people have their own; otherwise NONE. */
export function seatOfPort(port: number): number {
  return isDealt() ? firstSeatOf(port) : NONE;
}

/** The mover's, if its controller is away; or else the first that has to share one. */
function seatInNeed(mover: number): number {
  if (mover !== NONE && !hasController(mover)) return mover;
  for (let seat = 0; seat < MAX_SEATS; seat++) if (ports[seat] !== NONE && firstSeatOf(ports[seat]) < seat) return seat;
  return NONE;
}

/** Gives a seat to any controller that is pressed and has none. `mover` may be NONE. */
export function takeSeat(mover: number): void {
  for (let port = 0; port < PORTS; port++) {
    const seat = pads[port].pressed !== 0 && firstSeatOf(port) === NONE ? seatInNeed(mover) : NONE;
    if (seat !== NONE) ports[seat] = port;
  }
}

/** True once for each absence of the mover's controller. `mover` may be NONE. */
export function isAway(mover: number): boolean {
  for (let seat = 0; seat < MAX_SEATS; seat++) if (hasController(seat)) excused &= ~(1 << seat);
  // Where any controller may play, one that goes may be a waiting player's.
  if (!isDealt()) return command.lost && (countBits(people) < 2 || countInUse() === 0);
  if (mover === NONE || hasController(mover) || hasBit(excused, mover)) return false;
  excused |= 1 << mover;
  return true;
}
