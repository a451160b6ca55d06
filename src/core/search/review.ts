// Goes over a game, a slice at a time: first the chances and the luck of every action, and then each decision.
import { clamp, hasBit, NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import { wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, CHOICES, MAX_ACTIONS, MAX_SEATS, type Seat } from '../rules/rules.ts';
import { indexIn, newAnalysis, valueIn } from './analysis.ts';
import { CERTAIN } from './judge.ts';
import type { Reviewer } from './reviewer.ts';

/** Of a longer game only every so many positions are kept. */
const MOST_POINTS = 4096;
export const BLUNDERS = 3;
/** Chance with more outcomes than this is taken to be as good, on average, as the position before it. */
const MOST_OUTCOMES = 216;
/** The frames that the decisions share, and the least that one may cost to be worth showing. */
const THINKING_FRAMES = 420;
const LEAST_COST = CERTAIN >> 8;

export enum Pass {
  Chances,
  Decisions,
  Done,
}

export interface Blunder {
  /** The number of actions before it. */
  at: number;
  seat: Seat;
  better: Action;
  cost: number;
}

interface Review {
  pass: Pass;
  /** The actions that this pass has been through, of `count`. */
  done: number;
  count: number;
  seats: number;
  stride: number;
  /** By seat: the chance before the first action and after the last, and what chance's actions added in all. */
  readonly opening: Int32Array;
  readonly closing: Int32Array;
  readonly luck: Int32Array;
  /** Costliest first. */
  readonly blunders: readonly Blunder[];
  blunderCount: number;
}

const perSeat = (): Int32Array => new Int32Array(MAX_SEATS);
const newBlunder = (): Blunder => ({ at: 0, seat: 0, better: NONE, cost: 0 });
const { copy: copyBlunder } = wholeValues(newBlunder());

export const review: Review = {
  pass: Pass.Done,
  done: 0,
  count: 0,
  seats: 0,
  stride: 1,
  opening: perSeat(),
  closing: perSeat(),
  luck: perSeat(),
  blunders: range(BLUNDERS + 1).map(newBlunder),
  blunderCount: 0,
};

const points = new Int32Array((MOST_POINTS + 1) * MAX_SEATS);
/** By point, how many of the actions before it were not chance's. */
const moves = new Int32Array(MOST_POINTS + 1);
let movesSoFar = 0;
const choices = new Int32Array(CHOICES);
const outcomes = new Int32Array(MAX_ACTIONS);
const analysis = newAnalysis();
const [chances, expected] = [perSeat(), perSeat()];
let actions: Int32Array = new Int32Array(0);
/** The seats whose decisions are judged, as bits; from which action on; and the number of those decisions. */
let judged = 0;
let judgedFrom = 0;
let decisions = 0;
/** The outcomes of the chance in hand that have been weighed, and their weight. */
let weighed = 0;
let weights = 0;
let isThinking = false;

/** A seat's chance after that many actions, once the first pass has come so far. */
export function chanceAt(count: number, seat: Seat): number {
  return count === review.count ? review.closing[seat] : points[Math.trunc(count / review.stride) * MAX_SEATS + seat];
}

/** The number of the move that is made there, from 1, as a person counts: without the dice and the cards drawn. */
export function moveAt(count: number): number {
  return moves[Math.trunc(count / review.stride)] + 1;
}

/** The number of actions whose chances are known. */
export function chartedCount(): number {
  return review.pass === Pass.Chances ? review.done : review.count;
}

/** What is left of a seat's result when its luck is taken away: its play, against the others'. */
export function skillOf(seat: Seat): number {
  return review.closing[seat] - review.opening[seat] - review.luck[seat];
}

/** `played` must stay as it is until the review is done. */
export function beginReview(
  reviewer: Reviewer,
  setUp: Int32Array,
  played: Int32Array,
  count: number,
  seats: number,
  from = 0,
): void {
  judgedFrom = from;
  choices.set(setUp);
  actions = played;
  judged = seats;
  decisions = weighed = movesSoFar = 0;
  isThinking = false;
  reviewer.start(choices);
  review.pass = Pass.Chances;
  review.done = review.blunderCount = 0;
  review.count = count;
  review.seats = reviewer.seats();
  review.stride = Math.max(Math.ceil(count / MOST_POINTS), 1);
  review.luck.fill(0);
  reviewer.forecast(NONE, review.opening);
  review.closing.set(review.opening);
  points.set(review.opening);
}

function isJudged(seat: Seat): boolean {
  return hasBit(judged, seat) && review.done >= judgedFrom;
}

/** Adds one more outcome to `expected`, as a running mean. */
function weighOutcome(reviewer: Reviewer): number {
  const outcome = outcomes[weighed];
  const work = reviewer.forecast(outcome, chances);
  const weight = reviewer.weight(outcome);
  weights = (weighed++ === 0 ? 0 : weights) + weight;
  for (let seat = 0; seat < review.seats; seat++)
    expected[seat] += Math.trunc(((chances[seat] - expected[seat]) * weight) / weights);
  return work;
}

function chartNext(reviewer: Reviewer): number {
  const actor = reviewer.toAct();
  const listed = actor === CHANCE || isJudged(actor) ? reviewer.list(outcomes) : 0;
  if (weighed === 0) expected.set(review.closing);
  if (actor === CHANCE && listed <= MOST_OUTCOMES && weighed < listed) return weighOutcome(reviewer);
  if (actor !== CHANCE && listed > 1) decisions++;
  weighed = 0;
  reviewer.apply(actions[review.done++]);
  const work = reviewer.forecast(NONE, review.closing);
  movesSoFar += Number(actor !== CHANCE);
  if (review.done % review.stride === 0) {
    const point = Math.trunc(review.done / review.stride);
    points.set(review.closing, point * MAX_SEATS);
    moves[point] = movesSoFar;
  }
  for (let seat = 0; seat < review.seats && actor === CHANCE; seat++)
    review.luck[seat] += review.closing[seat] - expected[seat];
  return work + (actor === CHANCE ? 0 : listed >> 4);
}

/** The search adds a little for a lead, which is no part of a chance. */
function worthIn(index: number, seat: Seat): number {
  const value = valueIn(analysis, index, seat);
  return review.seats === 1 ? value : clamp(value, 0, CERTAIN);
}

function noteDecision(seat: Seat): void {
  const cost = worthIn(0, seat) - worthIn(indexIn(analysis, analysis.asked), seat);
  if (cost < LEAST_COST) return;
  let place = review.blunderCount;
  for (; place > 0 && review.blunders[place - 1].cost < cost; place--)
    copyBlunder(review.blunders[place], review.blunders[place - 1]);
  const blunder = review.blunders[place];
  blunder.at = review.done;
  blunder.seat = seat;
  blunder.better = analysis.actions[0];
  blunder.cost = cost;
  review.blunderCount = Math.min(review.blunderCount + 1, BLUNDERS);
}

function judgeNext(reviewer: Reviewer): number {
  const actor = reviewer.toAct();
  const before = isThinking ? reviewer.work() : 0;
  if (!isThinking && actor !== CHANCE && isJudged(actor) && reviewer.list(outcomes) > 1) {
    const share = Math.trunc((reviewer.slice() * THINKING_FRAMES) / decisions) - (reviewer.slice() >> 1);
    analysis.asked = actions[review.done];
    reviewer.beginThinking(review.done, clamp(share, 0, reviewer.fullWork), analysis);
    isThinking = true;
  }
  if (isThinking && reviewer.think() === NONE) return reviewer.slice();
  const work = isThinking ? reviewer.work() - before : 0;
  if (isThinking) noteDecision(actor);
  isThinking = false;
  reviewer.apply(actions[review.done++]);
  return work + 1;
}

/** One frame's work. */
export function continueReview(reviewer: Reviewer): void {
  // The search takes a whole slice once it is called, so it is called only early in a frame.
  for (let work = 0; review.pass !== Pass.Done && work < reviewer.slice() >> (review.pass === Pass.Chances ? 0 : 3);) {
    if (review.done < review.count) work += review.pass === Pass.Chances ? chartNext(reviewer) : judgeNext(reviewer);
    else if (review.pass++ === Pass.Chances) {
      review.done = 0;
      reviewer.start(choices);
    }
  }
}
