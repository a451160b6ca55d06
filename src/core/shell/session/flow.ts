// Whose turn it is, and what the table is waiting for.
import { beginAdvice, continueAdvice } from '../../kit/advice.ts';
import type { Step } from '../../kit/lessons.ts';
import { sayReason } from '../../kit/reasons.ts';
import { isAnimating, isPerson } from '../../kit/scene.ts';
import { keepLine, line } from '../../machine/line.ts';
import { countBits, lowestBit, NONE } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import { CHANCE, LEGAL, NOBODY, type Seat } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { verdict } from '../../search/verdict.ts';
import { household } from '../household/household.ts';
import { Setting } from '../household/settings.ts';
import { beginChoosing, choosing, endChoosing, formality, unpick } from './choosing.ts';
import { seatCompany, updateCompany } from './company.ts';
import { goToThinkOn, resetThinking, runSand, thinkOn } from './lane-thinking.ts';
import {
  animateLanes,
  areAllDone,
  beginRound,
  canPlayAtOnce,
  commitRound,
  dealLanes,
  lanes,
  revealSome,
  shareChance,
} from './lanes.ts';
import { hasNewLine, logTotal } from './log.ts';
import { dropMarksAfter } from './marks.ts';
import { peopleLeft, playerAt } from './match.ts';
import {
  isFreePlay,
  nextChance,
  nextPending,
  noteHelp,
  perform,
  replaySome,
  rewind,
  scene,
  showTo,
  table,
  undo,
  updateView,
} from './table.ts';
import { drill, isDrilling } from './vetting.ts';

export enum Stage {
  /** An action is being shown. */
  Showing,
  /** The next action is known, and waits a moment so that it can be followed. */
  Pausing,
  Thinking,
  /** People are to set chance off. */
  Inviting,
  /** A hand is hidden until its owner asks for it. */
  Curtain,
  Choosing,
  Hinting,
  /** The tutorial has something to say. */
  Reading,
  Over,
  /** A long match is being replayed, a part in each frame. */
  SettingOut,
  /** People are having their goes at once; and then what was hidden of those is shown. */
  Together,
  Revealing,
}

interface Flow {
  stage: Stage;
  /** The action that Pausing or Inviting will perform. */
  next: number;
  wait: number;
  /** Animation that is due, in quarters of a frame. */
  pace: number;
  /** The tutorial's place. */
  step: number;
  /** Stirred by the time of each new game. */
  entropy: number;
  /** A frame may hold two ticks, but only one slice of thought or of a replay. */
  mayThink: boolean;
  /** Nothing is shown until a person has something to do. */
  skipping: boolean;
  /** The number of lines that the log had when the skip began, while its summary is due or on screen; otherwise NONE. */
  skippedFrom: number;
  /** An undo is under way, and goes on past any formality, as far back as the limit. The undoer may be NOBODY. */
  undoing: boolean;
  undoLimit: number;
  undoer: Seat;
}

export const flow: Flow = {
  stage: Stage.Over,
  next: NONE,
  wait: 0,
  pace: 0,
  step: 0,
  entropy: 0,
  mayThink: true,
  skipping: false,
  skippedFrom: NONE,
  undoing: false,
  undoLimit: 0,
  undoer: NOBODY,
};

const PACES = Int8Array.of(3, 4, 8, 16);
const HURRY = 5;
const SKIPPED_A_FRAME = 4;
const NEW_TURN_PAUSE = 10;
const SAME_TURN_PAUSE = 2;
const FORMALITY_PAUSE = 20;
const SETTING_OUT_PAUSE = 12;

/** A frame has time for one slice of heavy work. */
export function takeSlice(): boolean {
  const free = flow.mayThink;
  flow.mayThink = false;
  return free;
}

/** Whether the game is going on by itself. */
export function isWatching(): boolean {
  return flow.stage === Stage.Showing || flow.stage === Stage.Pausing || flow.stage === Stage.Thinking;
}

function setStage(stage: Stage): void {
  if (stage !== Stage.Choosing && stage !== Stage.Hinting) endChoosing();
  scene.rattle = 0;
  scene.inviting = stage === Stage.Inviting;
  flow.stage = stage;
  flow.skipping &&= isWatching();
}

export function tutorialStep(): Step {
  return table.game.tutorial.steps[flow.step];
}

function pauseFor(actor: number): number {
  return actor === CHANCE || isAnimating(scene) ? 0 : actor === scene.actor ? SAME_TURN_PAUSE : NEW_TURN_PAUSE;
}

function queue(action: number): void {
  const actor = table.game.referee.toAct();
  const invited =
    actor === CHANCE && scene.people !== 0 && !table.isReplaying && table.game.view.invitation(scene) !== '';
  flow.next = action;
  flow.wait = pauseFor(actor);
  setStage(invited ? Stage.Inviting : Stage.Pausing);
}

function choose(guide: number): void {
  setStage(Stage.Choosing);
  beginChoosing(guide);
}

function followTutorial(): void {
  if (flow.step === table.game.tutorial.steps.length) setStage(Stage.Over);
  else if (tutorialStep().action === NONE) setStage(Stage.Reading);
  else if (tutorialStep().text === '') queue(tutorialStep().action);
  else choose(tutorialStep().action);
}

function isSecretive(): boolean {
  return table.game.referee.hasSecrets && countBits(scene.people) > 1;
}

function hideHands(): void {
  if (isSecretive()) showTo(NOBODY);
}

function nextTurn(): void {
  const referee = table.game.referee;
  const actor = referee.toAct();
  lanes.isOn &&= actor !== NOBODY && canPlayAtOnce();
  if (lanes.isOn) dealLanes();
  if (table.isGuided) followTutorial();
  else if (isDrilling()) {
    showTo(actor);
    choose(NONE);
  } else if (table.isReplaying && scene.count < table.match.count) queue(table.match.actions[scene.count]);
  else if (actor === NOBODY || !table.match.inProgress) setStage(Stage.Over);
  else if (actor === CHANCE) queue(nextChance());
  else if (canPlayAtOnce()) playAtOnce();
  else if (!isPerson(scene, actor)) {
    table.game.beginThinking(playerAt(table.match, actor), table.match.seed, scene.count, null);
    flow.wait = pauseFor(actor);
    setStage(Stage.Thinking);
  } else if (isSecretive() && scene.viewer !== actor) setStage(Stage.Curtain);
  else if (nextPending(actor) !== NONE && referee.refusal(nextPending(actor)) === LEGAL) queue(nextPending(actor));
  else {
    if (nextPending(actor) !== NONE) table.match.pending[actor].count = 0;
    chooseFreely();
  }
}

function playAtOnce(): void {
  setStage(Stage.Together);
  flow.undoing = false;
  resetThinking();
  beginRound();
}

function updateTogether(): void {
  runSand();
  const go = goToThinkOn();
  if (go !== null && takeSlice()) thinkOn(go);
  if (!areAllDone() || !takeSlice()) return;
  commitRound();
  setStage(Stage.Revealing);
}

function chooseFreely(): void {
  const { skipping, undoing } = flow;
  choose(NONE);
  flow.undoing = false;
  // Taking back another's move helps nobody, unless they then play otherwise.
  if (undoing && table.game.referee.toAct() === flow.undoer) noteHelp(flow.undoer);
  const only = formality();
  if (only === NONE) return;
  if (undoing) {
    if (canUndo() && table.progress.undoPoint >= flow.undoLimit) stepBack();
    return;
  }
  queue(only);
  flow.wait = FORMALITY_PAUSE;
  flow.skipping = skipping;
}

export function play(action: number): void {
  setStage(Stage.Showing);
  perform(action);
  if (lanes.isOn) shareChance(action);
  // The others look back as soon as a go is over, and not only once it has been shown.
  const next = table.game.referee.toAct();
  if (table.game.view.isSpectacle(scene) || (next !== CHANCE && next !== scene.viewer)) hideHands();
  if (table.isGuided) flow.step++;
}

/** Goes on from Inviting, Curtain or Reading. */
export function proceed(): void {
  if (flow.stage === Stage.Inviting) {
    play(flow.next);
    return;
  }
  if (flow.stage === Stage.Curtain) showTo(table.game.referee.toAct());
  else flow.step++;
  nextTurn();
}

export function skipAnimation(): void {
  scene.frame = scene.frames;
  nextTurn();
}

export function requestHint(): void {
  unpick(0);
  noteHelp(table.game.referee.toAct());
  table.game.consult(true);
  beginAdvice(table.game, Level.Master, NONE, 0);
  choosing.isPondered = false;
  setStage(Stage.Hinting);
}

function arrive(): void {
  seatCompany();
  setStage(Stage.Showing);
}

function goOnSettingOut(): void {
  if (!takeSlice()) return;
  if (replaySome()) arrive();
}

function setOut(count: number): void {
  rewind(count);
  lanes.isOn = false;
  setStage(Stage.SettingOut);
  flow.wait = SETTING_OUT_PAUSE;
  if (count === 0) arrive();
  else goOnSettingOut();
}

/** For a moment the last picture stays, so that a short replay shows no flicker. */
export function holdsPicture(): boolean {
  return flow.stage === Stage.SettingOut && flow.wait > 0;
}

export function canUndo(): boolean {
  return table.match.inProgress && table.progress.undoPoint >= table.match.start;
}

/** Whether an undo would take back only a slip: a move since which nothing new has been seen. */
export function isSlip(): boolean {
  return table.progress.undoPoint >= table.seenTo;
}

function stepBack(): void {
  flow.undoing = true;
  undo();
  setOut(table.match.count);
}

/** With `onlySlips`, it goes past formalities no further than `isSlip` allows. */
export function takeBack(onlySlips: boolean): void {
  const actor = table.game.referee.toAct();
  flow.undoLimit = onlySlips ? table.seenTo : 0;
  flow.undoer = isPerson(scene, actor) ? actor : countBits(scene.people) === 1 ? lowestBit(scene.people) : NOBODY;
  stepBack();
}

function stepAnimation(): void {
  updateView();
  if (isAnimating(scene)) scene.frame++;
  else flow.wait = Math.max(flow.wait - 1, 0);
}

function thinkOnce(): number {
  return takeSlice() ? table.game.think() : NONE;
}

/** Goes straight to a person's next decision, or to the end. */
export function skip(): void {
  flow.skipping = true;
  scene.frame = scene.frames;
  flow.skippedFrom = isFreePlay() && scene.people !== 0 ? logTotal() - Number(hasNewLine()) : NONE;
}

/** Returns false when the frame has no time for more. */
function skipOne(): boolean {
  if (flow.stage === Stage.Showing) skipAnimation();
  if (flow.stage === Stage.Pausing) play(flow.next);
  else if (flow.stage === Stage.Thinking) {
    const isQuick = table.game.thinksAtOnce && playerAt(table.match, table.game.referee.toAct()) !== Level.Master;
    const action = isQuick ? table.game.think() : thinkOnce();
    if (action === NONE) return false;
    play(action);
  }
  return flow.skipping;
}

/** What is left of an action may play on while the next is chosen, unless a curtain or a lesson would cut it off. */
function isShown(): boolean {
  const { lead } = scene.timeline;
  const mayOverlap = lead !== NONE && !table.isGuided && !isSecretive() && table.game.referee.toAct() !== NOBODY;
  return !isAnimating(scene) || (mayOverlap && scene.frame >= lead);
}

/** One frame of what is on show, at the speed that has been set. */
export function animate(hurried: boolean): void {
  if (isWatching() || isAnimating(scene)) {
    flow.pace += PACES[household.settings[Setting.Speed]] * (hurried ? HURRY : 1);
    // Once the action has been shown, one more step is enough for the view to keep its camera moving.
    for (; flow.pace >= 4; flow.pace = isAnimating(scene) || flow.wait > 0 ? flow.pace - 4 : 0) stepAnimation();
  } else updateView();
}

export function updateFlow(hurried: boolean): void {
  if (flow.stage === Stage.SettingOut) {
    flow.wait = Math.max(flow.wait - 1, 0);
    goOnSettingOut();
    return;
  }
  updateCompany();
  if (flow.skipping) {
    for (let done = 0; done < SKIPPED_A_FRAME && flow.mayThink && skipOne();) done++;
    flow.mayThink = false;
    return;
  }
  animate(hurried);
  if (lanes.isOn) animateLanes();
  if (flow.stage === Stage.Together) updateTogether();
  else if (flow.stage === Stage.Choosing && canPlayAtOnce()) playAtOnce();
  else if (flow.stage === Stage.Revealing ? revealSome() : flow.stage === Stage.Showing && isShown()) nextTurn();
  else if (flow.stage === Stage.Thinking) {
    const action = thinkOnce();
    if (action !== NONE && flow.wait === 0) play(action);
  } else if (flow.stage === Stage.Hinting && takeSlice() && continueAdvice(table.game)) {
    choosing.guide = verdict.better;
    sayReason(line, table.game);
    keepLine(choosing.reason);
    setStage(Stage.Choosing);
  }
  if (flow.stage === Stage.Pausing && flow.wait === 0) play(flow.next);
}

function sitDown(count: number): void {
  table.isLaid = true;
  flow.step = 0;
  flow.undoing = false;
  flow.skippedFrom = NONE;
  setOut(count);
}

/** For a match that has just been put in `table.match`. It is set out as far as it has come. */
export function layTable(isGuided: boolean): void {
  table.isGuided = isGuided;
  drill.at = NONE;
  table.isReplaying = !table.match.inProgress;
  table.seenTo = table.match.count;
  dropMarksAfter(0);
  sitDown(table.match.count);
}

/** Goes back in a finished match, to watch it from there. */
export function replayFrom(count: number): void {
  table.isReplaying = true;
  sitDown(count);
}

export function clearTable(): void {
  table.isLaid = lanes.isOn = false;
  setStage(Stage.Over);
}

/** Whether the game would still have a person, and a rival for them. */
export function goesOnWithout(seat: Seat): boolean {
  const { match, index, game } = table;
  return peopleLeft(index, match) !== 1 << seat && game.referee.seats() - countBits(match.resigned) > 2;
}

export function resign(seat: Seat): void {
  const goesOn = goesOnWithout(seat);
  table.match.resigned |= 1 << seat;
  table.match.isChanged = true;
  if (goesOn) layTable(false);
  else {
    scene.frame = scene.frames;
    lanes.isOn = false;
    setStage(Stage.Over);
  }
}

export function freshSeed(): number {
  flow.entropy = scramble(flow.entropy ^ scene.clock);
  return flow.entropy;
}
