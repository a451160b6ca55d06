// Plays on from a decision, as the hints would, to show where an action leads.
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE, MAX_ACTIONS, MAX_SEATS, NOBODY, type Seat } from '../rules/rules.ts';
import { Kept, type Reviewer } from './reviewer.ts';
import type { Level } from './task.ts';

const LONGEST = 24;
/** Among no more outcomes than this, chance takes a likely one that tells against the mover. Among more, the likeliest. */
const FEW_OUTCOMES = 8;

export interface Variation {
  readonly actions: Int32Array;
  count: number;
  /** Those that were not chance's. */
  moves: number;
}

export function newVariation(): Variation {
  return { actions: new Int32Array(LONGEST), count: 0, moves: 0 };
}

const outcomes = new Int32Array(MAX_ACTIONS);
const chances = new Int32Array(MAX_SEATS);
let isThinking = false;

export function beginVariation(variation: Variation, action: Action): void {
  [variation.actions[0], variation.count, variation.moves] = [action, 1, 1];
  isThinking = false;
}

/** Has the reviewer hold the position after so many of a variation's actions. */
export function follow(reviewer: Reviewer, { actions }: Variation, count: number): void {
  reviewer.recall(Kept.Root);
  for (let i = 0; i < count; i++) reviewer.apply(actions[i]);
}

function tellingOutcome(reviewer: Reviewer, seat: Seat): Action {
  const count = reviewer.list(outcomes);
  let likeliest = outcomes[0];
  for (let i = 1; i < count; i++)
    if (reviewer.weight(outcomes[i]) > reviewer.weight(likeliest)) likeliest = outcomes[i];
  let [worst, least] = [likeliest, NONE];
  for (let i = 0; i < count && count <= FEW_OUTCOMES; i++) {
    if (reviewer.weight(outcomes[i]) * 2 < reviewer.weight(likeliest)) continue;
    reviewer.forecast(outcomes[i], chances);
    if (least === NONE || chances[seat] < least) [worst, least] = [outcomes[i], chances[seat]];
  }
  return worst;
}

/** What chance did at the same place in another variation, if it can do so here. Otherwise NONE. */
function sameOutcome(reviewer: Reviewer, { actions, count }: Variation, at: number): Action {
  const listed = at < count ? reviewer.list(outcomes) : 0;
  for (let i = 0; i < listed; i++) if (outcomes[i] === actions[at]) return actions[at];
  return NONE;
}

/** Whether anything could be added. The reviewer holds its end. */
export function canGoOn(reviewer: Reviewer, variation: Variation): boolean {
  return variation.count < LONGEST && reviewer.toAct() !== NOBODY;
}

/** One frame's work towards one more action. Chance does as it did in `beside`, where it can. The reviewer holds the end. */
export function extend(reviewer: Reviewer, variation: Variation, beside: Variation, seat: Seat, level: Level): void {
  const isChance = reviewer.toAct() === CHANCE;
  if (!isChance && !isThinking) reviewer.beginHint(level);
  let action = isChance ? sameOutcome(reviewer, beside, variation.count) : reviewer.think();
  if (isChance && action === NONE) action = tellingOutcome(reviewer, seat);
  isThinking = action === NONE;
  if (isThinking) return;
  variation.actions[variation.count++] = action;
  variation.moves += Number(!isChance);
}
