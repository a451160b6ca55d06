// What the master counts for each front in Storm Clouds: its stones and breaths, and the sky that it reaches first.
import { range } from '../../../machine/sections.ts';
import { MAX_SEATS, type Seat } from '../../../rules/rules.ts';
import { add, addShared, empty, type Hexes, hexSet, overlaps, remove, sizeOf, spread } from '../rules/hex-sets.ts';
import { boardOf, type Position } from '../rules/state.ts';
import { assign, shapeOf } from './shapes.ts';

export enum Measure {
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

const measures = new Int32Array(MAX_SEATS * MEASURES);
const totals = new Int32Array(MEASURES);
/** After `survey`: a row for each seat, and with more than two seats their sum. */
export const surveyed = { measures, totals };

/** By seat, the empty hexes that it touches. */
const reaches = range(MAX_SEATS).map(() => hexSet());
/** The hexes that any front holds or touches, those that more than one does, and those at or beside the sky. */
const [touched, crowded, airy] = [hexSet(), hexSet(), hexSet()];
/** The sky that the seat in hand touches along with a rival; that it gets to first; and that a rival has got to. */
const [shared, own, taken] = [hexSet(), hexSet(), hexSet()];
const [open, step, part] = [hexSet(), hexSet(), hexSet()];

function sharedSize(first: Hexes, second: Hexes): number {
  assign(part, first, second);
  return sizeOf(part);
}

/** How many of `within` are in `from` or touch it. */
function nearSize(from: Hexes, within: Hexes): number {
  spread(part, from, within);
  return sizeOf(part);
}

function measureGroups(state: Position, seat: Seat): void {
  const at = seat * MEASURES;
  const { halo, onRim, count, groups } = shapeOf(state, state.fronts[seat]);
  assign(reaches[seat], halo, state.sky);
  addShared(crowded, touched, halo);
  add(touched, halo);
  measures[at + Measure.OnRim] = onRim;
  measures[at + Measure.Groups] = count;
  measures[at + Measure.OneBreath] = measures[at + Measure.TwoBreaths] = measures[at + Measure.ThreeBreaths] = 0;
  for (let i = 0; i < count; i++) {
    const group = groups[i];
    if (state.openEdges && group.isOnRim) continue;
    const breaths = sharedSize(group.halo, state.sky);
    if (breaths < 4) measures[at + Measure.OneBreath + Math.max(breaths - 1, 0)] += group.size;
  }
}

/** Both sides spread at once, a hex at a time, for as long as the seat can. */
function race(state: Position, reach: Hexes): void {
  assign(shared, reach, crowded);
  assign(own, reach, reach);
  remove(own, shared);
  assign(taken, touched, state.sky);
  remove(taken, own);
  assign(open, state.sky, state.sky);
  remove(open, touched);
  while (overlaps(open, open)) {
    spread(step, own, open);
    if (!overlaps(step, step)) return;
    spread(part, taken, open);
    add(taken, part);
    remove(open, part);
    remove(open, step);
    remove(step, part);
    add(own, step);
  }
}

/** Leaves in `own` what no rival can ever reach. A rival can reach any other empty hex that touches it. */
function seal(state: Position): void {
  assign(open, state.sky, state.sky);
  remove(open, own);
  while (overlaps(own, own)) {
    spread(step, open, own);
    if (!overlaps(step, step)) return;
    add(open, step);
    remove(own, step);
  }
}

function measureSky(state: Position, seat: Seat): void {
  const at = seat * MEASURES;
  const front = state.fronts[seat];
  const reach = reaches[seat];
  const buried = state.stones[seat] - sharedSize(front, airy);
  race(state, reach);
  const sharing = sizeOf(shared);
  const clear = sizeOf(reach) - sharing;
  remove(taken, reach);
  measures[at + Measure.Stones] = state.stones[seat];
  measures[at + Measure.Pool] = state.pools[seat];
  measures[at + Measure.Buried] = buried;
  measures[at + Measure.Engaged] = sharedSize(front, crowded);
  measures[at + Measure.Clear] = clear;
  measures[at + Measure.Shared] = sharing;
  measures[at + Measure.Nearer] = sizeOf(own) - clear;
  measures[at + Measure.Leaks] = sharing === 0 ? 0 : nearSize(own, shared);
  measures[at + Measure.Inroads] = sharing === 0 ? 0 : nearSize(taken, shared);
  seal(state);
  const isSealed = overlaps(own, own);
  measures[at + Measure.Sealed] = isSealed ? sizeOf(own) : 0;
  measures[at + Measure.Fringe] = isSealed ? sharedSize(own, reach) : 0;
  measures[at + Measure.Sheltered] = isSealed ? state.stones[seat] - nearSize(open, front) : buried;
}

export function survey(state: Position): void {
  empty(touched);
  empty(crowded);
  spread(airy, state.sky, boardOf(state).all);
  for (let seat = 0; seat < state.players; seat++) if (state.stones[seat] > 0) measureGroups(state, seat);
  for (let seat = 0; seat < state.players; seat++) {
    if (state.stones[seat] > 0) measureSky(state, seat);
    else measures.fill(0, seat * MEASURES, (seat + 1) * MEASURES);
  }
  if (state.players === 2) return;
  for (let i = 0; i < MEASURES; i++) {
    let sum = 0;
    for (let seat = 0; seat < state.players; seat++) sum += measures[seat * MEASURES + i];
    totals[i] = sum;
  }
}
