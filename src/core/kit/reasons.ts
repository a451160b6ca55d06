// Puts the advice that has been worked out into words. Every number in them was counted on one of its two lines.
import { add, addUnit, type Line, words } from '../machine/line.ts';
import { NONE } from '../machine/numbers.ts';
import type { Action } from '../rules/actions.ts';
import { CHANCE } from '../rules/rules.ts';
import { follow } from '../search/lines.ts';
import { Kept } from '../search/reviewer.ts';
import { Fate } from '../search/solver.ts';
import { verdict } from '../search/verdict.ts';
import { advice, needsLine, type Side } from './advice.ts';
import type { Game } from './game.ts';

const [COUNT, AGAINST, SUBJECT, OPEN, CLOSE, COMMA] = [...'#$@(),'].map((mark) => mark.charCodeAt(0));

/** Where the two counts are the same, it stops at the comma. */
function sayFact(text: Line, { witness }: Game, fact: number, side: Side, against: Side): void {
  const { says, subject } = witness.facts[fact];
  let isSkipping = false;
  for (let i = 0; i < says.length; i++) {
    const unit = says.charCodeAt(i);
    if (unit === COMMA && side.counts[fact] === against.counts[fact]) return;
    if (unit === OPEN || unit === CLOSE) isSkipping = unit === OPEN && side.counts[fact] === 1;
    else if (unit === COUNT) add(text, words`*${side.counts[fact]}*`);
    else if (unit === AGAINST) add(text, words`${against.counts[fact]}`);
    else if (unit === SUBJECT) add(text, words`${subject}`);
    else if (!isSkipping) addUnit(text, unit);
  }
}

/** Names a move that could be made where the advice begins. */
export function sayMove(text: Line, { reviewer, witness }: Game, action: Action): void {
  reviewer.recall(Kept.Root);
  witness.sayMove(text, action);
}

function comparisonOf({ reviewer }: Game): string {
  const { exactBetter, exactOther, cost, isClose } = verdict;
  const isFated = exactBetter !== NONE && !reviewer.solvesForScore;
  if (advice.better.winsAtOnce && !advice.other.winsAtOnce) return 'Wins at once, unlike';
  if (isFated && exactBetter === Fate.Win)
    return exactOther === Fate.Win ? 'Wins by force, as does' : 'Wins by force, unlike';
  if (isFated && exactBetter === Fate.Loss) return 'Loses to the best play, as does';
  return cost > 0 ? 'Better than' : isClose ? 'About as good as' : 'Chosen over';
}

function sayNextMove(text: Line, game: Game): void {
  const { reviewer, witness, briefNames } = game;
  const { line } = advice.better;
  for (let at = 1; at < line.count; at++) {
    follow(reviewer, line, at);
    if (reviewer.toAct() === CHANCE) continue;
    add(
      text,
      reviewer.toAct() === verdict.seat
        ? words` Next may come `
        : words` ${briefNames[reviewer.toAct()]} may answer with `,
    );
    witness.sayMove(text, line.actions[at]);
    add(text, words`.`);
    return;
  }
}

/** Why the better move, and not the other. */
export function sayReason(text: Line, game: Game): void {
  const { better, other, gain, loss, same } = advice;
  if (verdict.other === verdict.better) {
    add(text, words`It is the only move.`);
    return;
  }
  add(text, words`${comparisonOf(game)} `);
  sayMove(text, game, verdict.other);
  if (gain !== NONE) {
    add(text, words`: `);
    sayFact(text, game, gain, better, other);
  } else if (needsLine()) add(text, words`, for no simple cause`);
  add(text, words`.`);
  if (needsLine()) sayNextMove(text, game);
  if (loss === NONE && (same === NONE || needsLine())) return;
  add(text, loss === NONE ? words` Either way ` : words` But `);
  sayFact(text, game, loss === NONE ? same : loss, better, other);
  add(text, words`.`);
}

/** What is wrong with the other move, without giving the better one away. It may say nothing. */
export function sayFault(text: Line, game: Game): void {
  if (advice.better.winsAtOnce) add(text, words` You can win at once.`);
  else if (verdict.exactBetter === Fate.Win && !game.reviewer.solvesForScore) add(text, words` It lets a sure win go.`);
  else if (advice.gain !== NONE) {
    add(text, words` That way `);
    sayFact(text, game, advice.gain, advice.other, advice.better);
    add(text, words`.`);
  }
}
