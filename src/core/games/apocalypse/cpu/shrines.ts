// What the master counts for each side about the shrines.
import { NONE } from '../../../machine/numbers.ts';
import type { Seat } from '../../../rules/rules.ts';
import { twentieths } from '../../../search/inputs.ts';
import { supportOf } from '../rules/combat.ts';
import { MOST_PLAYERS, type Position, troopsOf } from '../rules/state.ts';
import { distance, SHRINES } from '../rules/world.ts';
import { battleOdds } from './odds.ts';

/** Odds are counted in twentieths. */
export enum Hold {
  /** The odds of holding each when this turn is over, and the troops on them. */
  Held,
  Garrisons,
  /** The odds that a rival takes one of those in its next turn. */
  Peril,
  /** The odds of taking one that lies next to its troops: an empty one, and a rival's. */
  Empty,
  Rival,
  /** Those that it does not hold, with its nearest troops or portal two zones away, and three. */
  TwoAway,
  ThreeAway,
  Count,
}

export const holds = new Int32Array(MOST_PLAYERS * Hold.Count);
/** By seat, for the shrine in hand: the troops next to it, and the distance of the nearest. */
const forces = new Int16Array(MOST_PLAYERS);
const nearest = new Int8Array(MOST_PLAYERS);

function tally(seat: Seat, hold: Hold, amount: number): void {
  holds[seat * Hold.Count + hold] += amount;
}

function measureClaims(state: Position, shrine: number, holder: Seat, guards: number): void {
  let worst = 0;
  for (let seat = 0; seat < state.players; seat++) {
    if (seat === holder || nearest[seat] > 3) continue;
    if (nearest[seat] > 1) tally(seat, nearest[seat] === 2 ? Hold.TwoAway : Hold.ThreeAway, 1);
    else if (holder === NONE) tally(seat, Hold.Empty, 20);
    else {
      const force = forces[seat] + Math.min(state.souls[seat], 2);
      const odds = twentieths(battleOdds(force, 0, guards, supportOf(state, holder, shrine)));
      tally(seat, Hold.Rival, odds);
      worst = Math.max(worst, odds);
    }
  }
  if (holder !== NONE) tally(holder, Hold.Peril, worst);
}

/** The arrays are by zone: who has troops there that outlast the turn, how many, and who could attack from there. */
export function measureShrines(
  state: Position,
  bases: Int8Array,
  count: number,
  holders: Int8Array,
  armies: Int16Array,
  raiders: Int8Array,
): void {
  holds.fill(0);
  for (const shrine of SHRINES) {
    const holder = holders[shrine];
    const attackers = troopsOf(state, state.turn, shrine);
    forces.fill(0);
    nearest.fill(4);
    for (let i = 0; i < count; i++) {
      const [zone, steps] = [bases[i], distance(shrine, bases[i])];
      if (raiders[zone] === NONE || steps === 0 || steps > 3) continue;
      nearest[raiders[zone]] = Math.min(nearest[raiders[zone]], steps);
      if (steps === 1) forces[raiders[zone]] += armies[zone] + Number(state.portals[zone] === raiders[zone]);
    }
    measureClaims(state, shrine, holder, armies[shrine]);
    if (holder === NONE) continue;
    const isBattle = holder !== state.turn && attackers > 0;
    const support = supportOf(state, state.turn, shrine);
    const lost = isBattle
      ? twentieths(battleOdds(attackers, support, armies[shrine], supportOf(state, holder, shrine)))
      : 0;
    tally(holder, Hold.Held, 20 - lost);
    tally(holder, Hold.Garrisons, Math.min(armies[shrine], 5));
    if (attackers > state.summoned[shrine]) tally(state.turn, Hold.Held, lost);
  }
}
