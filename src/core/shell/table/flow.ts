// Whose turn it is, and what the table is waiting for.
import type { Challenge } from '../../kit/challenges.ts';
import type { Step } from '../../kit/lessons.ts';
import { isAnimating, isPerson, scene } from '../../kit/scene.ts';
import { keepLine } from '../../machine/line.ts';
import { countBits, NONE } from '../../machine/numbers.ts';
import { scramble } from '../../machine/random.ts';
import { CHANCE, NOBODY } from '../../rules/rules.ts';
import { Level } from '../../search/task.ts';
import { members } from '../family/members.ts';
import { profile, Setting } from '../saves/profile.ts';
import { beginChoosing, choosing, endChoosing, onlyAction, unpick } from './choosing.ts';
import { hasNewLine, logTotal } from './log.ts';
import { beginMatch, type Match, newSetup, offerSetup, PERSON, resetSetup, scratchMatch, type Setup } from './match.ts';
import { settleMatch } from './settling.ts';
import { challengeInHand, Mode, nextChance, noteHelp, perform, replaySome, rewind, table, undo } from './table.ts';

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
  /** An undo is under way, and goes on past any formality. */
  undoing: boolean;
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
};

const PACES = Int8Array.of(3, 4, 8, 16);
const HURRY = 5;
/** For what passes between CPUs. */
const ASIDE = 3;
const SKIPPED_A_FRAME = 4;
const NEW_TURN_PAUSE = 10;
const SAME_TURN_PAUSE = 2;
const FORMALITY_PAUSE = 20;
const SETTING_OUT_PAUSE = 12;

const PUZZLE_ACTIONS = 60;

const scratchSetup = newSetup();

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
  return actor === CHANCE ? 0 : actor === scene.actor ? SAME_TURN_PAUSE : NEW_TURN_PAUSE;
}

function queue(action: number): void {
  const actor = table.game.referee.toAct();
  const invited =
    actor === CHANCE && scene.people !== 0 && table.mode !== Mode.Review && table.game.view.invitation() !== '';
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

function startThinking(level: Level): void {
  table.game.beginThinking(level, table.match.seed, scene.count, null);
}

function isSecretive(): boolean {
  return table.game.referee.hasSecrets && countBits(scene.people) > 1;
}

function hideHands(): void {
  if (isSecretive()) scene.viewer = NOBODY;
}

function nextTurn(): void {
  const referee = table.game.referee;
  const actor = referee.toAct();
  if (table.mode === Mode.Tutorial) followTutorial();
  else if (table.mode === Mode.Review && scene.count < table.match.count) queue(table.match.actions[scene.count]);
  else if (actor === NOBODY || table.mode === Mode.Review) {
    if (table.mode === Mode.Play && table.match.inProgress) settleMatch();
    setStage(Stage.Over);
  } else if (actor === CHANCE) queue(nextChance());
  else if (!isPerson(actor)) {
    startThinking(table.match.setup.players[actor]);
    flow.wait = pauseFor(actor);
    setStage(Stage.Thinking);
  } else if (isSecretive() && scene.viewer !== actor) setStage(Stage.Curtain);
  else chooseFreely();
}

function chooseFreely(): void {
  const { skipping, undoing } = flow;
  choose(NONE);
  flow.undoing = false;
  const only = onlyAction();
  if (only === NONE || !table.game.view.isFormality(only)) return;
  if (undoing) {
    if (whyNoUndo() === '') takeBack();
    return;
  }
  queue(only);
  flow.wait = FORMALITY_PAUSE;
  flow.skipping = skipping;
}

export function play(action: number): void {
  setStage(Stage.Showing);
  perform(action);
  // The others look back as soon as a go is over, and not only once it has been shown.
  const next = table.game.referee.toAct();
  if (table.game.view.isSpectacle() || (next !== CHANCE && next !== scene.viewer)) hideHands();
  if (table.mode === Mode.Tutorial) flow.step++;
}

/** Goes on from Inviting, Curtain or Reading. */
export function proceed(): void {
  if (flow.stage === Stage.Inviting) {
    play(flow.next);
    return;
  }
  if (flow.stage === Stage.Curtain) scene.viewer = table.game.referee.toAct();
  else flow.step++;
  nextTurn();
}

export function skipAnimation(): void {
  scene.frame = scene.frames;
  nextTurn();
}

export function requestHint(): void {
  unpick(0);
  noteHelp();
  startThinking(Level.Master);
  setStage(Stage.Hinting);
}

function goOnSettingOut(): void {
  if (!takeSlice()) return;
  if (replaySome()) setStage(Stage.Showing);
}

function setOut(count: number): void {
  rewind(count);
  setStage(Stage.SettingOut);
  flow.wait = SETTING_OUT_PAUSE;
  if (count === 0) setStage(Stage.Showing);
  else goOnSettingOut();
}

/** For a moment the last picture stays, so that a short replay shows no flicker. */
export function holdsPicture(): boolean {
  return flow.stage === Stage.SettingOut && flow.wait > 0;
}

export function takeBack(): void {
  flow.undoing = true;
  undo();
  setOut(table.match.count);
}

function stepAnimation(): void {
  table.game.view.update();
  if (isAnimating()) scene.frame++;
  else flow.wait = Math.max(flow.wait - 1, 0);
}

function thinkOnce(): number {
  return takeSlice() ? table.game.think() : NONE;
}

/** Goes straight to a person's next decision, or to the end. */
export function skip(): void {
  flow.skipping = true;
  flow.skippedFrom = table.mode === Mode.Play && scene.people !== 0 ? logTotal() - Number(hasNewLine()) : NONE;
}

/** Returns false when the frame has no time for more. */
function skipOne(): boolean {
  if (flow.stage === Stage.Showing) skipAnimation();
  if (flow.stage === Stage.Pausing) play(flow.next);
  else if (flow.stage === Stage.Thinking) {
    const isQuick = table.game.thinksAtOnce && table.match.setup.players[table.game.referee.toAct()] !== Level.Master;
    const action = isQuick ? table.game.think() : thinkOnce();
    if (action === NONE) return false;
    play(action);
  }
  return flow.skipping;
}

function speed(hurried: boolean): number {
  const aside = scene.people !== 0 && !isPerson(scene.actor) && (scene.touched & scene.people) === 0;
  return PACES[profile.settings[Setting.Speed]] * (hurried ? HURRY : aside && table.mode === Mode.Play ? ASIDE : 1);
}

export function updateFlow(hurried: boolean): void {
  if (flow.stage === Stage.SettingOut) {
    flow.wait = Math.max(flow.wait - 1, 0);
    goOnSettingOut();
    return;
  }
  if (flow.skipping) {
    for (let done = 0; done < SKIPPED_A_FRAME && flow.mayThink && skipOne();) done++;
    flow.mayThink = false;
    return;
  }
  if (isWatching()) {
    flow.pace += speed(hurried);
    // Once the action has been shown, one more step is enough for the view to keep its camera moving.
    for (; flow.pace >= 4; flow.pace = isAnimating() || flow.wait > 0 ? flow.pace - 4 : 0) stepAnimation();
  } else table.game.view.update();

  if (flow.stage === Stage.Showing && !isAnimating()) nextTurn();
  else if (flow.stage === Stage.Thinking) {
    const action = thinkOnce();
    if (action !== NONE && flow.wait === 0) play(action);
  } else if (flow.stage === Stage.Hinting) {
    choosing.guide = thinkOnce();
    if (choosing.guide === NONE) return;
    table.game.explain(choosing.guide);
    keepLine(choosing.reason);
    setStage(Stage.Choosing);
  }
  if (flow.stage === Stage.Pausing && flow.wait === 0) play(flow.next);
}

/** Sits down to a match after `count` of its actions. */
export function sitDown(match: Match, mode: Mode, count: number): void {
  table.match = match;
  table.mode = mode;
  table.isLaid = true;
  flow.step = 0;
  flow.undoing = false;
  flow.skippedFrom = NONE;
  table.newBest = table.newBest && mode === Mode.Review && match !== scratchMatch;
  setOut(count);
}

export function clearTable(): void {
  table.isLaid = false;
  setStage(Stage.Over);
}

export function freshSeed(): number {
  flow.entropy = scramble(flow.entropy ^ scene.clock);
  return flow.entropy;
}

export function startMatch(match: Match, setup: Setup, mode: Mode, seed = freshSeed()): void {
  beginMatch(match, setup, seed);
  if (mode === Mode.Play) profile.changed = true;
  sitDown(match, mode, 0);
}

export function startTutorial(): void {
  resetSetup(scratchSetup);
  scratchSetup.choices.set(table.game.tutorial.choices);
  startMatch(scratchMatch, scratchSetup, Mode.Tutorial);
}

/** A puzzle leaves the game in progress alone. A scenario is as long as a game, and is saved in its place. */
export function isScenario({ solution, start }: Challenge): boolean {
  return solution.length - start > PUZZLE_ACTIONS;
}

export function startChallenge(number: number, place: number): void {
  const challenge = table.game.challenges[number];
  const match = isScenario(challenge) ? table.shelf.match : scratchMatch;
  scratchSetup.choices.set(challenge.choices);
  scratchSetup.players.fill(challenge.rivals);
  scratchSetup.tags.fill(0);
  scratchSetup.players[challenge.seat] = PERSON;
  scratchSetup.tags[challenge.seat] = members[place].id;
  beginMatch(match, scratchSetup, challenge.seed);
  for (; match.count < challenge.start; match.count++) match.actions[match.count] = challenge.solution[match.count];
  match.challenge = number + 1;
  profile.changed = true;
  sitDown(match, Mode.Play, match.count);
}

export function startDemo(): void {
  offerSetup(scratchSetup, table.game.referee.options);
  scratchSetup.players.fill(Level.Normal);
  startMatch(scratchMatch, scratchSetup, Mode.Demo);
}

/** Why there can be no hint now, or ''. */
export function whyNoHint(): string {
  if (table.mode === Mode.Tutorial) return 'In the tutorial, the arrow shows the way.';
  if (table.match.challenge > 0) return 'A challenge has no hints, but you can undo, or start it again.';
  return flow.stage === Stage.Choosing ? '' : 'Hints are for when it is your turn to choose.';
}

export function whyNoUndo(): string {
  if (table.mode === Mode.Tutorial) return 'The tutorial cannot be undone, but it can be started again.';
  if (table.progress.undoPoint >= (challengeInHand()?.start ?? 0) && table.match.inProgress) return '';
  return table.game.referee.hasSecrets
    ? 'There is no move to take back. Undo stops at a draw or a roll, and at the end of your go.'
    : 'There is no move to take back. Undo stops at whatever showed something new.';
}
