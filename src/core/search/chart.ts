// Each seat's chance through a game, and how much of its result was luck. Both are found an action at a time.
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, MAX_ACTIONS, MAX_SEATS, type Seat } from '../rules/rules.ts';
import type { Reviewer } from './reviewer.ts';

/** Of a longer game only every so many positions are kept. */
const MOST_POINTS = 4096;
/** Chance with more outcomes than this is taken to be as good, on average, as the position before it. */
const MOST_OUTCOMES = 216;

interface Chart {
  /** The actions whose chances are known, of `count`. */
  done: number;
  count: number;
  seats: number;
  stride: number;
  /** By seat: the chance before the first action and after the latest, and what chance's actions added in all. */
  readonly opening: Int32Array;
  readonly closing: Int32Array;
  readonly luck: Int32Array;
}

const perSeat = (): Int32Array => new Int32Array(MAX_SEATS);

export const chart: Chart = {
  done: 0,
  count: 0,
  seats: 0,
  stride: 1,
  opening: perSeat(),
  closing: perSeat(),
  luck: perSeat(),
};

const points = new Int32Array((MOST_POINTS + 1) * MAX_SEATS);
/** By point, how many of the actions before it were not chance's. */
const moves = new Int32Array(MOST_POINTS + 1);
let movesSoFar = 0;
const outcomes = new Int32Array(MAX_ACTIONS);
const [chances, expected] = [perSeat(), perSeat()];
/** The outcomes of the chance in hand that have been weighed, and their weight. */
let weighed = 0;
let weights = 0;

/** A seat's chance after that many actions, once the chart has come so far. */
export function chanceAt(count: number, seat: Seat): number {
  return count === chart.count ? chart.closing[seat] : points[Math.trunc(count / chart.stride) * MAX_SEATS + seat];
}

/** The number of the move that is made there, from 1, as a person counts: without the dice and the cards drawn. */
export function moveAt(count: number): number {
  return moves[Math.trunc(count / chart.stride)] + 1;
}

/** What is left of a seat's result when its luck is taken away: its play, against the others'. */
export function skillOf(seat: Seat): number {
  return chart.closing[seat] - chart.opening[seat] - chart.luck[seat];
}

/** The reviewer holds the start of a game of so many actions. */
export function beginChart(reviewer: Reviewer, count: number): void {
  chart.done = weighed = movesSoFar = 0;
  chart.count = count;
  chart.seats = reviewer.seats();
  chart.stride = Math.max(Math.ceil(count / MOST_POINTS), 1);
  chart.luck.fill(0);
  reviewer.forecast(NONE, chart.opening);
  chart.closing.set(chart.opening);
  points.set(chart.opening);
}

/** Seats that play side by side can be compared only when all have come equally far, which is on either side of a roll. */
function isLevel(reviewer: Reviewer, wasChance: boolean): boolean {
  return wasChance || reviewer.toAct() < 0 || chart.seats === 1 || !reviewer.isApart();
}

/** Applies the game's next action. Returns the work done. */
export function chartAction(reviewer: Reviewer, action: Action): number {
  const wasChance = reviewer.toAct() === CHANCE;
  reviewer.apply(action);
  const work = isLevel(reviewer, wasChance) ? reviewer.forecast(NONE, chart.closing) : 1;
  movesSoFar += Number(!wasChance);
  if (++chart.done % chart.stride === 0) {
    const point = Math.trunc(chart.done / chart.stride);
    points.set(chart.closing, point * MAX_SEATS);
    moves[point] = movesSoFar;
  }
  return work;
}

/** Adds one more outcome to `expected`, as a running mean. */
function weighOutcome(reviewer: Reviewer, outcome: Action, weight: number): number {
  const work = reviewer.forecast(outcome, chances);
  weights = (weighed++ === 0 ? 0 : weights) + weight;
  for (let seat = 0; seat < chart.seats; seat++)
    expected[seat] += Math.trunc(((chances[seat] - expected[seat]) * weight) / weights);
  return work;
}

/** Whether the luck of the chance in hand has been counted, or there is none in hand. */
export function isLuckCounted(): boolean {
  return weighed === 0;
}

/** A part of counting the luck of the action that chance took here. Returns the work done. */
export function countLuck(reviewer: Reviewer, action: Action): number {
  const listed = reviewer.list(outcomes);
  const isMany = listed > MOST_OUTCOMES;
  if (weighed < (isMany ? 1 : listed))
    return isMany
      ? weighOutcome(reviewer, NONE, 1)
      : weighOutcome(reviewer, outcomes[weighed], reviewer.weight(outcomes[weighed]));
  const work = reviewer.forecast(action, chances);
  for (let seat = 0; seat < chart.seats; seat++) chart.luck[seat] += chances[seat] - expected[seat];
  weighed = 0;
  return work;
}
