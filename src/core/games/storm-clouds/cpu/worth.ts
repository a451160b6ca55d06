// What a position in Storm Clouds is worth, by rule of thumb.
import { hasBit } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { add, empty, hexSet, remove, sizeOf, spread } from '../rules/hex-sets.ts';
import { RULES } from '../rules/index.ts';
import { contested, Ending, type Position, skyBeside, surveySky, termsOf } from '../rules/state.ts';

export const WIN = 5000;
export const ON_BOARD = 100;
export const IN_POOL = 88;
/** For an empty hex that touches nobody else, which breaks ties; and for one that is shared. */
export const OWN_HEX = 8;
const SHARED_HEX = 3;
/** Where hexes are spent, room counts for more than stones. */
export const NEAR_ROOM = 30;
export const FAR_ROOM = 24;
export const SPARE_STONE = 20;

const reach = hexSet();

/** After `surveySky`. */
function worthOf(state: Position, seat: Seat): number {
  const beside = sizeOf(skyBeside[seat]);
  remove(skyBeside[seat], contested);
  const material = state.stones[seat] * ON_BOARD + state.pools[seat] * IN_POOL;
  return material + beside * SHARED_HEX + sizeOf(skyBeside[seat]) * (OWN_HEX - SHARED_HEX);
}

/** With two players a shared hex counts for both, so only the number that each touches matters. */
function duelWorth(state: Position, seat: Seat): number {
  spread(reach, state.fronts[seat], state.sky);
  return state.stones[seat] * ON_BOARD + state.pools[seat] * IN_POOL + sizeOf(reach) * OWN_HEX;
}

const own = hexSet();
const others = hexSet();
const unclaimed = hexSet();

/** The sky that a seat touches and that lies one hex further, against its rivals'. Every turn spends some. */
function roomOf(state: Position, seat: Seat): number {
  const rivals = state.players - 1;
  let worth = 0;
  empty(others);
  for (let other = 0; other < state.players; other++) {
    if (other !== seat) add(others, state.fronts[other]);
    worth += (state.stones[other] + state.pools[other]) * SPARE_STONE * (other === seat ? rivals : -1);
  }
  spread(own, state.fronts[seat], state.sky);
  spread(others, others, state.sky);
  worth += (sizeOf(own) * rivals - sizeOf(others)) * NEAR_ROOM;
  empty(unclaimed);
  add(unclaimed, state.sky);
  remove(unclaimed, own);
  remove(unclaimed, others);
  spread(own, own, unclaimed);
  spread(others, others, unclaimed);
  return Math.trunc((worth + (sizeOf(own) * rivals - sizeOf(others)) * FAR_ROOM) / rivals);
}

export function evaluate(state: Position, seat: Seat): number {
  if (state.ending !== Ending.None) {
    const winners = RULES.winners(state);
    return hasBit(winners, seat) ? (winners === 1 << seat ? WIN : 0) : -WIN;
  }
  if (termsOf(state).spendsHexes) return hasBit(state.standing, seat) ? roomOf(state, seat) : -WIN;
  if (state.players === 2) return duelWorth(state, seat) - duelWorth(state, 1 - seat);
  if (!hasBit(state.standing, seat)) return -WIN;
  surveySky(state);
  let rivals = 0;
  let strongest = 0;
  for (let other = 0; other < state.players; other++) {
    if (other === seat || !hasBit(state.standing, other)) continue;
    const worth = worthOf(state, other);
    rivals += worth;
    strongest = Math.max(strongest, worth);
  }
  return worthOf(state, seat) - ((strongest + ((rivals / (state.players - 1)) | 0)) >> 1);
}
