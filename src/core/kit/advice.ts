// Works out, a frame at a time, what there is to say of a decision: two moves, their lines, and the facts that differ.
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, MAX_ACTIONS } from '../rules/rules.ts';
import { beginVariation, canGoOn, extend, follow, newVariation, type Variation } from '../search/lines.ts';
import { Kept } from '../search/reviewer.ts';
import { Level } from '../search/task.ts';
import {
  beginVerdict,
  beginWeighing,
  beginWeighingObvious,
  beginWeighingRunnerUp,
  continueVerdict,
  verdict,
} from '../search/verdict.ts';
import type { Game } from './game.ts';
import { MOST_FACTS, TOLL } from './teaching.ts';

/** How many moves the coach shows of each line. */
export const SHOWN_MOVES = 4;
/** Facts are counted after this many moves at the latest. */
const MOST_COUNTED = 8;

enum Step {
  Hint,
  Contrast,
  Counting,
  Showing,
  Done,
}

export interface Side {
  readonly line: Variation;
  /** The actions of the line after which the facts were counted, or 0 before that. */
  counted: number;
  readonly counts: Int32Array;
  /** Its first move wins the game. */
  winsAtOnce: boolean;
}

interface Advice {
  readonly better: Side;
  readonly other: Side;
  /** The facts in which the better move gains most and gives up most, or NONE. */
  gain: number;
  loss: number;
  /** The headline, if both moves leave it alike; or NONE. */
  same: number;
}

const newSide = (): Side => ({
  line: newVariation(),
  counted: 0,
  counts: new Int32Array(MOST_FACTS),
  winsAtOnce: false,
});

export const advice: Advice = { better: newSide(), other: newSide(), gain: NONE, loss: NONE, same: NONE };

const offered = new Int32Array(MAX_ACTIONS);
let step = Step.Done;
let level = Level.Master;
let asked: Action = NONE;
let shown = 0;

/**
 * About the position that the game's reviewer holds. The hint is set against `other`, or with NONE against the obvious move.
 * Each line is to have `moves` moves, or with 0 only what the reason needs.
 */
export function beginAdvice(game: Game, hinter: Level, other: Action, moves: number): void {
  [step, level, asked, shown] = [Step.Hint, hinter, other, moves];
  game.witness.begin();
  beginVerdict(game.reviewer, level);
}

/** Sets an action against the hint, while only `ponder` has gone on with that. */
export function askAbout(other: Action): void {
  asked = other;
}

/** Goes on with the hint, and no further. */
export function ponder({ reviewer }: Game): void {
  continueVerdict(reviewer);
}

/** Sets the hint against doing nothing, if that is a third choice. Says whether it is. */
function contrastIdling({ reviewer, witness }: Game): boolean {
  reviewer.recall(Kept.Root);
  const count = reviewer.list(offered);
  const idle = offered.findIndex((action, i) => i >= count || witness.isIdle(action));
  if (idle >= count || witness.isIdle(verdict.better) || witness.isIdle(verdict.other)) return false;
  beginWeighing(reviewer, offered[idle]);
  step = Step.Contrast;
  return true;
}

/** A hint that is the obvious move is set against doing nothing, or else the next best. Says whether there is anything else. */
function contrastAgain(game: Game): boolean {
  if (contrastIdling(game)) return true;
  const isChoice = game.reviewer.list(offered) > 1;
  if (isChoice) beginWeighingRunnerUp(game.reviewer);
  return isChoice;
}

function beginSide({ reviewer, witness }: Game, side: Side, action: Action): void {
  beginVariation(side.line, action);
  follow(reviewer, side.line, 1);
  [side.counted, side.winsAtOnce] = [0, witness.isWon()];
}

function pickFacts({ witness }: Game): void {
  let [most, least] = [0, 0];
  advice.gain = advice.loss = NONE;
  for (const [i, { weight }] of witness.facts.entries()) {
    const [count, against] = [advice.better.counts[i], advice.other.counts[i]];
    const worth = count === NONE || against === NONE ? 0 : (count - against) * weight;
    if (worth > most) [advice.gain, most] = [i, worth];
    if (worth < least) [advice.loss, least] = [i, worth];
  }
  const toll = witness.facts.findIndex(({ weight }, i) => weight === TOLL && advice.better.counts[i] > 0);
  if (toll !== NONE) advice.loss = toll;
  advice.same = witness.facts.findIndex(
    ({ isHeadline }, i) =>
      isHeadline && advice.better.counts[i] !== NONE && advice.better.counts[i] === advice.other.counts[i],
  );
}

function countSome(game: Game): void {
  const { reviewer, witness } = game;
  const side = advice.other.counted === 0 ? advice.other : advice.better;
  follow(reviewer, side.line, side.line.count);
  if (witness.goesOn() && side.line.moves < MOST_COUNTED) {
    extend(reviewer, side.line, advice.other.line, verdict.seat, level);
    return;
  }
  witness.count(side.counts);
  side.counted = side.line.count;
  if (side !== advice.better) return;
  pickFacts(game);
  step = Step.Showing;
  // Where the obvious move comes to the same, there is more to be said for moving at all.
  if (asked === NONE && advice.gain === NONE && advice.loss === NONE && verdict.isClose) contrastIdling(game);
}

/** A hint's line leaves out other seats where their hands are secret, and any line where they cannot touch the mover. */
function wantsMore({ reviewer }: Game, { line }: Side, moves: number): boolean {
  follow(reviewer, line, line.count);
  const isOwn = reviewer.toAct() === verdict.seat || (reviewer.toAct() === CHANCE && !reviewer.hasSecrets);
  const isPrivate = reviewer.isApart() || (reviewer.hasSecrets && shown === 0);
  return line.moves < moves && canGoOn(reviewer, line) && (isOwn || !isPrivate);
}

/** Where no fact speaks for a move that is not a close thing, the reason tells how the line goes on. */
export function needsLine(): boolean {
  return advice.gain === NONE && !verdict.isClose;
}

function showSome(game: Game): void {
  const { better, other } = advice;
  if (wantsMore(game, other, shown)) extend(game.reviewer, other.line, better.line, verdict.seat, level);
  else if (wantsMore(game, better, Math.max(shown, needsLine() ? 2 : 0)))
    extend(game.reviewer, better.line, other.line, verdict.seat, level);
  else step = Step.Done;
}

/** One frame's work. Says whether it is done. */
export function continueAdvice(game: Game): boolean {
  if (step === Step.Counting) countSome(game);
  else if (step === Step.Showing) showSome(game);
  else if (step === Step.Done || !continueVerdict(game.reviewer)) return step === Step.Done;
  else if (step === Step.Hint) {
    step = Step.Contrast;
    if (asked === NONE) beginWeighingObvious(game.reviewer);
    else beginWeighing(game.reviewer, asked);
  } else if (asked !== NONE || verdict.other !== verdict.better || !contrastAgain(game)) {
    beginSide(game, advice.other, verdict.other);
    beginSide(game, advice.better, verdict.better);
    step = Step.Counting;
  }
  return false;
}

/** Whether the two moves have been weighed, though their lines may not be ready. */
export function isWeighed(): boolean {
  return step >= Step.Counting;
}

/** The number of the game's first habit that the better move keeps and the other breaks, or NONE. The reviewer holds their position. */
export function habitBetween({ witness, lessons }: Game, better: Action, other: Action): number {
  return lessons.findIndex((_, habit) => witness.merit(habit, better) > witness.merit(habit, other));
}
