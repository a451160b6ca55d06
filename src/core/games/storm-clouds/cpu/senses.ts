// What the master's networks are shown of Storm Clouds: each front's stones and breaths, and the sky that it reaches first.
import curvesText from '../../../../../assets/storm-clouds/curves.txt';
import networkText from '../../../../../assets/storm-clouds/network.txt';
import tempersText from '../../../../../assets/storm-clouds/tempers.txt';
import { countBits, hasBit } from '../../../machine/numbers.ts';
import { range } from '../../../machine/sections.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { readCurves } from '../../../search/curves.ts';
import { Inputs, see, seeOneOf, seeRow } from '../../../search/inputs.ts';
import { HOPELESS, type Senses, winOrLose } from '../../../search/judge.ts';
import { readNetworks, readTempers, STAGES } from '../../../search/network.ts';
import { type Hexes, sizeOf } from '../rules/hex-sets.ts';
import { RULES } from '../rules/index.ts';
import { isSettingOut, placeOf } from '../rules/setting-out.ts';
import { type Position, type State, termsOf, turnsUntilSettled } from '../rules/state.ts';
import { Measure, survey, surveyed } from './measures.ts';

const MEASURES = Measure.Count;
const { measures, totals } = surveyed;

const inputs = new Inputs();
const OWN = inputs.add(MEASURES);
const RIVAL = inputs.add(MEASURES);
const TABLE = inputs.add(4);
const STANDING = inputs.add(MAX_SEATS + 1);
const WAIT = inputs.add(MAX_SEATS);
const SKY = inputs.add(16);
const CALM = inputs.add(12);
const MATERIAL = inputs.add(9);
const ROOM = inputs.add(21);
const SHARED = inputs.add(8);

const BREATHS = inputs.add(16);
const RESERVE = inputs.add(12);
/** While edges are being chosen: its place in the order of play, and whether it has still to choose. */
const PLACE = inputs.add(MAX_SEATS * 2);

/** By the number of rivals, two divided by that, in 65,536ths and rounded up. */
const SHARES = Int32Array.from(range(MAX_SEATS), (rivals) => Math.ceil(2 ** 17 / Math.max(rivals, 1)));
const rivalry = new Int32Array(MEASURES);

function roomOf(seat: Seat): number {
  return measures[seat * MEASURES + Measure.Clear] + measures[seat * MEASURES + Measure.Nearer];
}

/** The others on average, in halves, and how many of them move first. */
function seeCrowd(state: Position, seat: Seat): void {
  const rivals = countBits(state.standing) - 1;
  let wait = 0;
  for (let other = isSettingOut(state) ? state.first : state.turn; other !== seat; other = (other + 1) % state.players)
    wait += Number(hasBit(state.standing, other));
  see(WAIT + wait);
  // The product is the quotient, which a Wii is slow to find, for any sum that a board has room for.
  const share = SHARES[rivals];
  for (let i = 0; i < MEASURES; i++) rivalry[i] = Math.imul(totals[i] - measures[seat * MEASURES + i], share) >> 16;
  seeRow(RIVAL, rivalry, 0, MEASURES);
  seeOneOf(
    BREATHS + Number(wait === 0) * 8,
    8,
    measures[seat * MEASURES + Measure.Clear] + measures[seat * MEASURES + Measure.Shared],
  );
  seeOneOf(RESERVE, 12, roomOf(seat));
}

function describe(state: Position, seat: Seat): number {
  if (!hasBit(state.standing, seat)) return HOPELESS;
  let material = 0;
  let room = 0;
  for (let other = 0; other < state.players; other++) {
    if (other === seat || !hasBit(state.standing, other)) continue;
    material = Math.max(material, state.stones[other] + state.pools[other]);
    room = Math.max(room, roomOf(other));
  }
  seeRow(OWN, measures, seat, MEASURES);
  if (state.players === 2) seeRow(RIVAL, measures, 1 - seat, MEASURES);
  else {
    see(STANDING + countBits(state.standing));
    seeCrowd(state, seat);
  }
  if (state.choosers !== 0) see(PLACE + placeOf(state, seat) * 2 + Number(hasBit(state.choosers, seat)));
  see(TABLE + state.board * 2 + Number(state.openEdges));
  seeOneOf(SKY, 16, sizeOf(state.sky) >> 1);
  if (!termsOf(state).spendsHexes)
    seeOneOf(CALM, 12, Math.min(turnsUntilSettled(state) - 1, 7 + (turnsUntilSettled(state) >> 3)));
  seeOneOf(MATERIAL, 9, state.stones[seat] + state.pools[seat] - material + 4);
  seeOneOf(ROOM, 21, roomOf(seat) - room + 10);
  seeOneOf(SHARED, 8, measures[seat * MEASURES + Measure.Shared]);
  return 0;
}

function writeSet(key: Int32Array, at: number, { north, middle, south }: Hexes): void {
  key[at] = north;
  key[at + 1] = middle;
  key[at + 2] = south;
}

/** No pool has 32 stones. */
export function writeKey(state: Position, key: Int32Array): number {
  let pools = 0;
  for (let seat = 0; seat < state.players; seat++) {
    pools = (pools << 5) | state.pools[seat];
    writeSet(key, 5 + seat * 3, state.fronts[seat]);
  }
  key[0] = pools;
  key[1] = (state.choosers << 24) | (state.quiet << 16) | (state.standing << 8) | (state.turn & 255);
  writeSet(key, 2, state.sky);
  return 5 + state.players * 3;
}

/** The races are longest on the large board, where the sky is in holes. */
function cycles(state: Position): number {
  if (state.players > 2) return 3000 + countBits(state.standing) * 4800;
  return termsOf(state).spendsHexes && state.board === 1 ? 7200 : 6500;
}

export const SENSES: Senses<State> = {
  networks: readNetworks(
    networkText,
    ['classic duel', 'classic crowd', 'revised duel', 'revised crowd', 'revision 2 duel', 'revision 2 crowd'],
    inputs.count,
    32,
  ),
  networkOf: (state) => state.edition * 2 + Number(state.players > 2),
  tempers: readTempers(tempersText),
  curves: readCurves(curvesText),
  variantOf: (state) => state.edition,
  survey,
  describe,
  cycles,
  naming: { write: writeKey, cycles: (state) => (state.players === 2 ? 1600 : 3500) },
  outcome: winOrLose(RULES),
  stageOf: (state) => Math.min(termsOf(state).spendsHexes ? sizeOf(state.sky) >> 1 : state.quiet >> 2, STAGES - 1),
  isTally: false,
};
