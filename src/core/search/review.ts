// Goes over a game, a slice at a time: the chances, then the decisions that look worst, then the rest, and then the luck.
import { hasBit, NONE } from '../machine/numbers.ts';
import { range } from '../machine/sections.ts';
import { wholeValues } from '../machine/whole-values.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, CHOICES, MAX_ACTIONS, MAX_SEATS, type Seat } from '../rules/rules.ts';
import { beginChart, chart, chartAction, countLuck, isLuckCounted } from './chart.ts';
import { Kept, type Reviewer } from './reviewer.ts';
import { Level } from './task.ts';
import { beginVerdict, beginWeighing, beginWeighingObvious, continueVerdict, verdict } from './verdict.ts';

export const BLUNDERS = 3;
/** Of more decisions than this, those that look worst at a glance are judged. */
const MOST_SUSPECTS = 512;
/** So many are judged in the order of their looks. The rest come in the game's order, which spares replaying it. */
const FIRST_SUSPECTS = 24;
/** The actions that can be replayed in a frame. */
const REPLAY_SLICE = 768;

export enum Pass {
  Chances,
  Decisions,
  Luck,
  Done,
}

/** A mistake; or a move that deserves praise, whose `cost` is what the obvious one would have given up. */
export interface Finding {
  /** The number of actions before it, or NONE. */
  at: number;
  seat: Seat;
  better: Action;
  other: Action;
  cost: number;
  isClear: boolean;
}

interface Review {
  pass: Pass;
  /** How far this pass has come, and how far it goes. */
  done: number;
  total: number;
  /** Costliest first. */
  readonly blunders: readonly Finding[];
  blunderCount: number;
  readonly finest: Finding;
  /** The mistakes found in all. The latest is the `verdict`, until the next frame's work. */
  faults: number;
}

const newFinding = (): Finding => ({ at: NONE, seat: 0, better: NONE, other: NONE, cost: 0, isClear: false });
const { copy: copyFinding } = wholeValues(newFinding());

export const review: Review = {
  pass: Pass.Done,
  done: 0,
  total: 0,
  blunders: range(BLUNDERS + 1).map(newFinding),
  blunderCount: 0,
  finest: newFinding(),
  faults: 0,
};

const choices = new Int32Array(CHOICES);
const offered = new Int32Array(MAX_ACTIONS);
const [before, after] = [new Int32Array(MAX_SEATS), new Int32Array(MAX_SEATS)];
let actions: Int32Array = new Int32Array(0);
/** The seats whose decisions are judged, as bits; and between which actions. */
let judged = 0;
let judgedFrom = 0;
let judgedTo = 0;
/** The decisions still to judge: where each is, and what it seemed to lose at a glance. */
const suspects = new Int32Array(MOST_SUSPECTS);
const drops = new Int32Array(MOST_SUSPECTS);
let suspectCount = 0;
/** The actions before the position that is kept as Walk. */
let walked = 0;
let isJudging = false;

/** Decisions are judged from action `from` up to `to`. `played` must stay as it is until the review is done. */
export function beginReview(
  reviewer: Reviewer,
  setUp: Int32Array,
  played: Int32Array,
  count: number,
  seats: number,
  from: number,
  to: number,
): void {
  [judged, judgedFrom, judgedTo] = [seats, from, to];
  choices.set(setUp);
  actions = played;
  suspectCount = review.faults = review.blunderCount = review.finest.cost = 0;
  review.finest.at = NONE;
  isJudging = false;
  beginPass(Pass.Chances, count);
  startOver(reviewer);
  beginChart(reviewer, count);
}

function beginPass(pass: Pass, total: number): void {
  [review.pass, review.done, review.total] = [pass, 0, total];
}

function startOver(reviewer: Reviewer): void {
  reviewer.start(choices);
  reviewer.keep(Kept.Walk);
  walked = 0;
}

/** The suspect of which `merit` is greatest. */
function suspectBy(merit: (suspect: number) => number): number {
  let best = 0;
  for (let i = 1; i < suspectCount; i++) if (merit(i) > merit(best)) best = i;
  return best;
}

function suspect(at: number, drop: number): void {
  const place = suspectCount < MOST_SUSPECTS ? suspectCount : suspectBy((i) => 0 - drops[i]);
  if (place < suspectCount && drop <= drops[place]) return;
  [suspects[place], drops[place]] = [at, drop];
  suspectCount = Math.max(suspectCount, place + 1);
}

function chartNext(reviewer: Reviewer): number {
  const actor = reviewer.toAct();
  const listed =
    actor !== CHANCE && hasBit(judged, actor) && walked >= judgedFrom && walked < judgedTo ? reviewer.list(offered) : 0;
  let work = listed >> 4;
  if (listed > 1 && reviewer.isApart()) {
    work += reviewer.forecast(NONE, before) + reviewer.forecast(actions[walked], after);
  } else before.set(chart.closing);
  work += chartAction(reviewer, actions[walked]);
  if (listed > 1) suspect(walked, before[actor] - (reviewer.isApart() ? after[actor] : chart.closing[actor]));
  review.done = ++walked;
  return work;
}

function luckNext(reviewer: Reviewer): number {
  const work = reviewer.toAct() === CHANCE ? countLuck(reviewer, actions[walked]) : 1;
  if (!isLuckCounted()) return work;
  reviewer.apply(actions[walked]);
  review.done = ++walked;
  return work;
}

function walkOn(reviewer: Reviewer): void {
  reviewer.recall(Kept.Walk);
  for (let work = 0; walked < chart.count && work < reviewer.slice();)
    work += review.pass === Pass.Chances ? chartNext(reviewer) : luckNext(reviewer);
  reviewer.keep(Kept.Walk);
  if (walked === chart.count) beginPass(review.pass + 1, suspectCount);
}

/** One frame's part of the way to the position after so many actions. Says whether the reviewer now holds it. */
function walkTo(reviewer: Reviewer, count: number): boolean {
  if (count < walked) startOver(reviewer);
  reviewer.recall(Kept.Walk);
  const stop = Math.min(count, walked + REPLAY_SLICE);
  while (walked < stop) reviewer.apply(actions[walked++]);
  reviewer.keep(Kept.Walk);
  return walked === count;
}

function note(finding: Finding): void {
  [finding.at, finding.seat, finding.better] = [walked, verdict.seat, verdict.better];
  [finding.other, finding.cost, finding.isClear] = [verdict.other, verdict.cost, verdict.isClear];
}

function noteBlunder(): void {
  let place = review.blunderCount;
  for (; place > 0 && review.blunders[place - 1].cost < verdict.cost; place--)
    copyFinding(review.blunders[place], review.blunders[place - 1]);
  note(review.blunders[place]);
  review.faults++;
  review.blunderCount = Math.min(review.blunderCount + 1, BLUNDERS);
}

function nextSuspect(): number {
  return review.done < FIRST_SUSPECTS ? suspectBy((i) => drops[i]) : suspectBy((i) => 0 - suspects[i]);
}

function endJudging(): void {
  if (verdict.other === actions[walked] && verdict.cost > 0) noteBlunder();
  else if (verdict.cost > review.finest.cost) note(review.finest);
  const place = nextSuspect();
  suspectCount--;
  [suspects[place], drops[place]] = [suspects[suspectCount], drops[suspectCount]];
  review.done++;
  isJudging = false;
}

function judgeSome(reviewer: Reviewer): void {
  if (suspectCount === 0) {
    beginPass(Pass.Luck, chart.count);
    startOver(reviewer);
  } else if (!isJudging) {
    isJudging = walkTo(reviewer, suspects[nextSuspect()]);
    if (isJudging) beginVerdict(reviewer, Level.Master);
  } else if (!continueVerdict(reviewer)) return;
  else if (verdict.other !== NONE) endJudging();
  else if (verdict.better === actions[walked]) beginWeighingObvious(reviewer);
  else beginWeighing(reviewer, actions[walked]);
}

/** One frame's work. */
export function continueReview(reviewer: Reviewer): void {
  if (review.pass === Pass.Decisions) judgeSome(reviewer);
  else if (review.pass !== Pass.Done) walkOn(reviewer);
}

/** Call it before using the reviewer for anything else. The decision in hand will be begun again. */
export function interruptReview(): void {
  isJudging = false;
}
