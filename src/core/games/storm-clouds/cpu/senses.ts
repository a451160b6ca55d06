// What the master's networks are shown of Storm Clouds: each front's stones and breaths, and the sky that it reaches first.
import networkText from '../../../../../assets/storm-clouds/network.txt';
import tempersText from '../../../../../assets/storm-clouds/tempers.txt';
import { countBits, hasBit } from '../../../machine/numbers.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { Inputs, see, seeOneOf, seeRow } from '../../../search/inputs.ts';
import { HOPELESS, type Senses, winOrLose } from '../../../search/judge.ts';
import { readNetworks, readTempers, STAGES } from '../../../search/network.ts';
import {
  add,
  addShared,
  covers,
  empty,
  type Hexes,
  hexSet,
  type HexSet,
  overlaps,
  remove,
  sizeOf,
  spread,
} from '../rules/hex-sets.ts';
import { RULES } from '../rules/index.ts';
import {
  boardOf,
  contested,
  type Position,
  skyBeside,
  type State,
  surveySky,
  turnsUntilSettled,
} from '../rules/state.ts';

enum Measure {
  Stones,
  Pool,
  OnRim,
  /** Stones with no empty hex beside them, and stones that touch a rival's. */
  Buried,
  Engaged,
  Groups,
  /** The stones in groups with one breath, two and three. */
  OneBreath,
  TwoBreaths,
  ThreeBreaths,
  /** Empty hexes: those that only this front touches, those that it shares, and the rest that it is nearest to. */
  Clear,
  Shared,
  Nearer,
  /** Of all that, what no rival can ever reach. */
  Sealed,
  /** The shared hexes that open on to a rival's sky, and on to its own. */
  Inroads,
  Leaks,
  /** Stones that no rival can come near, and the sealed hexes that it touches. */
  Sheltered,
  Fringe,
  Count,
}

const MEASURES = Measure.Count;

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

const measures = new Int32Array(MAX_SEATS * MEASURES);
const beside = hexSet();
const everyone = hexSet();
const others = hexSet();
const open = hexSet();
const own = hexSet();
const taken = hexSet();
const group = hexSet();
const part = hexSet();

function assign(set: HexSet, first: Hexes, second: Hexes): void {
  empty(set);
  addShared(set, first, second);
}

function sharedSize(first: Hexes, second: Hexes): number {
  assign(part, first, second);
  return sizeOf(part);
}

function flood(set: HexSet, within: Hexes): void {
  for (spread(part, set, within); !covers(set, part); spread(part, set, within)) add(set, part);
}

function measureGroups(state: Position, front: Hexes, at: number): void {
  assign(open, front, front);
  while (overlaps(open, open)) {
    group.north = open.north & -open.north;
    group.middle = open.north === 0 ? open.middle & -open.middle : 0;
    group.south = (open.north | open.middle) === 0 ? open.south & -open.south : 0;
    flood(group, front);
    remove(open, group);
    measures[at + Measure.Groups]++;
    if (state.openEdges && overlaps(group, boardOf(state).rim)) continue;
    spread(part, group, state.sky);
    const breaths = sizeOf(part);
    if (breaths < 4) measures[at + Measure.OneBreath + Math.max(breaths - 1, 0)] += sizeOf(group);
  }
}

/** Both sides spread at once, a hex at a time. Leaves in `own` what the seat gets to first. */
function race(state: Position, seat: Seat): void {
  assign(own, skyBeside[seat], skyBeside[seat]);
  spread(taken, others, state.sky);
  assign(open, state.sky, state.sky);
  remove(open, own);
  remove(open, taken);
  remove(own, taken);
  for (spread(group, own, open); overlaps(group, group); spread(group, own, open)) {
    spread(part, taken, open);
    add(taken, part);
    remove(open, part);
    remove(open, group);
    remove(group, part);
    add(own, group);
  }
}

function measure(state: Position, seat: Seat): void {
  const at = seat * MEASURES;
  const front = state.fronts[seat];
  const { rim, all } = boardOf(state);
  assign(others, everyone, everyone);
  remove(others, front);
  measures[at + Measure.Stones] = state.stones[seat];
  measures[at + Measure.Pool] = state.pools[seat];
  measures[at + Measure.OnRim] = sharedSize(front, rim);
  measures[at + Measure.Buried] = state.stones[seat] - sharedSize(front, beside);
  spread(part, others, front);
  measures[at + Measure.Engaged] = sizeOf(part);
  measureGroups(state, front, at);
  race(state, seat);
  const shared = sharedSize(skyBeside[seat], contested);
  const clear = sizeOf(skyBeside[seat]) - shared;
  measures[at + Measure.Clear] = clear;
  measures[at + Measure.Shared] = shared;
  measures[at + Measure.Nearer] = sizeOf(own) - clear;
  assign(open, skyBeside[seat], contested);
  spread(part, own, open);
  measures[at + Measure.Leaks] = sizeOf(part);
  remove(taken, skyBeside[seat]);
  spread(part, taken, open);
  measures[at + Measure.Inroads] = sizeOf(part);
  spread(taken, others, state.sky);
  flood(taken, state.sky);
  remove(own, taken);
  measures[at + Measure.Sealed] = sizeOf(own);
  spread(part, taken, front);
  measures[at + Measure.Sheltered] = state.stones[seat] - sizeOf(part);
  spread(group, front, all);
  measures[at + Measure.Fringe] = sharedSize(own, group);
}

function survey(state: Position): void {
  measures.fill(0, 0, state.players * MEASURES);
  surveySky(state);
  spread(beside, state.sky, boardOf(state).all);
  empty(everyone);
  for (let seat = 0; seat < state.players; seat++) add(everyone, state.fronts[seat]);
  for (let seat = 0; seat < state.players; seat++) if (state.stones[seat] > 0) measure(state, seat);
}

function roomOf(seat: Seat): number {
  return measures[seat * MEASURES + Measure.Clear] + measures[seat * MEASURES + Measure.Nearer];
}

/** The others on average, in halves, and how many of them move first. */
function seeCrowd(state: Position, seat: Seat): void {
  const rivals = countBits(state.standing) - 1;
  let wait = 0;
  for (let other = Math.max(state.turn, 0); other !== seat; other = (other + 1) % state.players)
    wait += Number(hasBit(state.standing, other));
  see(WAIT + wait);
  for (let i = 0; i < MEASURES; i++) {
    let sum = -measures[seat * MEASURES + i];
    for (let other = 0; other < state.players; other++) sum += measures[other * MEASURES + i];
    see(RIVAL + i, Math.trunc((sum * 2) / rivals));
  }
  seeOneOf(
    BREATHS + Number(wait === 0) * 8,
    8,
    measures[seat * MEASURES + Measure.Clear] + measures[seat * MEASURES + Measure.Shared],
  );
  seeOneOf(RESERVE, 12, roomOf(seat));
}

function describe(state: Position, seat: Seat): number {
  if (!hasBit(state.standing, seat)) return HOPELESS;
  let [material, room] = [0, 0];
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
  see(TABLE + state.board * 2 + Number(state.openEdges));
  seeOneOf(SKY, 16, sizeOf(state.sky) >> 1);
  if (!state.revised) seeOneOf(CALM, 12, Math.min(turnsUntilSettled(state) - 1, 7 + (turnsUntilSettled(state) >> 3)));
  seeOneOf(MATERIAL, 9, state.stones[seat] + state.pools[seat] - material + 4);
  seeOneOf(ROOM, 21, roomOf(seat) - room + 10);
  seeOneOf(SHARED, 8, measures[seat * MEASURES + Measure.Shared]);
  return 0;
}

export const SENSES: Senses<State> = {
  networks: readNetworks(
    networkText,
    ['classic duel', 'classic crowd', 'revised duel', 'revised crowd'],
    inputs.count,
    32,
  ),
  networkOf: (state) => Number(state.revised) * 2 + Number(state.players > 2),
  tempers: readTempers(tempersText),
  variantOf: (state) => Number(state.revised),
  survey,
  describe,
  outcome: winOrLose(RULES),
  stageOf: (state) => Math.min(state.revised ? sizeOf(state.sky) >> 1 : state.quiet >> 2, STAGES - 1),
  isTally: false,
};
