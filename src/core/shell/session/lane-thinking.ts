// The thought that goes on while people play at once: their hints, the CPUs' goes, and a go whose sand has run out.
import { beginAdvice, continueAdvice } from '../../kit/advice.ts';
import { sayReason } from '../../kit/reasons.ts';
import { isPerson } from '../../kit/scene.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { Level } from '../../search/task.ts';
import { verdict } from '../../search/verdict.ts';
import { household } from '../household/household.ts';
import { SAND_SECONDS, Setting } from '../household/settings.ts';
import { unpick } from './choosing.ts';
import { beginPickingIn, type Go, goes, isAwaited, laneOf, lanes, makeIn, pendingOf } from './lanes.ts';
import { playerAt } from './match.ts';
import { noteHelp, scene, table } from './table.ts';

export const thinking = {
  /** The seats that await a hint, as bits. */
  askers: 0,
  /** Frames until the last person's go is ended for them, or NONE while no sand runs. */
  sand: NONE,
  /** The seat that the search is at work for, or NONE; and `lanes.changes` as it began, or NONE for a hint. */
  seat: NONE,
  progress: 0,
};

export function resetThinking(): void {
  [thinking.askers, thinking.sand, thinking.seat] = [0, NONE, NONE];
}

export function askForHint(go: Go): void {
  thinking.askers |= 1 << go.seat;
  noteHelp(go.seat);
}

/** A hint is of the choice for which it was asked. */
export function dropHint({ seat }: Go): void {
  thinking.askers &= ~(1 << seat);
  if (thinking.seat === seat) thinking.seat = NONE;
}

/** Says whether the search has yet to be begun for this seat. */
function takeUpFor({ seat }: Go, progress: number): boolean {
  const isNew = thinking.seat !== seat || thinking.progress !== progress;
  [thinking.seat, thinking.progress] = [seat, progress];
  return isNew;
}

function hintSome(go: Go): void {
  if (takeUpFor(go, NONE)) {
    laneOf(go).consult();
    beginAdvice(table.game, Level.Master, NONE, 0);
  }
  if (!continueAdvice(table.game)) return;
  dropHint(go);
  if (!go.scene.choosing) beginPickingIn(go);
  go.picker.guide = verdict.better;
  go.picker.reason.length = 0;
  sayReason(go.picker.reason, table.game);
  unpick(0, go.picker);
}

/** A CPU thinks in the position that it would have in turns, so it must wait for the seats before it, and for no others. */
function thinkForCpu(go: Go): void {
  const { game, match } = table;
  const pending = pendingOf(go);
  if (takeUpFor(go, lanes.changes)) {
    let count = scene.count;
    game.consult(false);
    for (let seat = 0; seat <= go.seat; seat++)
      for (let i = 0; i < match.pending[seat].count; i++, count++) game.reviewer.apply(match.pending[seat].actions[i]);
    game.reviewer.beginThinking(playerAt(match, go.seat), match.seed, count);
  }
  const action = game.reviewer.think();
  if (action === NONE) return;
  pending.actions[pending.count++] = action;
  game.reviewer.apply(action);
  [go.isDone, thinking.seat] = [game.reviewer.toAct() !== go.seat, NONE];
}

/** It does nothing more, if it may; and otherwise the obvious. */
function hurryAlong(go: Go): void {
  const { reviewer, witness } = table.game;
  if (takeUpFor(go, lanes.changes)) {
    beginPickingIn(go);
    laneOf(go).consult();
    reviewer.beginObvious();
  }
  const idle = go.picker.legal.findIndex((action, i) => i < go.picker.count && witness.isIdle(action));
  const action = idle === NONE ? reviewer.think() : go.picker.legal[idle];
  if (action !== NONE) makeIn(go, action);
}

/** As bits. */
export function stillThinking(): number {
  return goes.reduce((seats, go) => seats | (Number(isAwaited(go)) << go.seat), 0);
}

export function runSand(): void {
  const [left, seconds] = [stillThinking(), SAND_SECONDS[household.settings[Setting.SandGlass]]];
  if (seconds === 0 || countBits(left) !== 1) thinking.sand = NONE;
  else thinking.sand = thinking.sand === NONE ? seconds * 60 : Math.max(thinking.sand - 1, 0);
}

/** The go that the next slice of thought is for, or null. */
export function goToThinkOn(): Go | null {
  if (thinking.sand === 0) return goes[lowestBit(stillThinking())];
  if (thinking.askers !== 0)
    return goes[
      thinking.seat !== NONE && hasBit(thinking.askers, thinking.seat) ? thinking.seat : lowestBit(thinking.askers)
    ];
  const first = goes.findIndex(({ isDone }) => !isDone);
  return first === NONE || isPerson(scene, first) ? null : goes[first];
}

export function thinkOn(go: Go): void {
  if (!isPerson(scene, go.seat)) thinkForCpu(go);
  else if (thinking.sand === 0) {
    thinking.askers = 0;
    hurryAlong(go);
  } else hintSome(go);
}
