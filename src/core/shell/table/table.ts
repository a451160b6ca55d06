// The match on the table: applying its actions, taking them back, and keeping its score.
import { GAMES } from '../../games/list.ts';
import type { Challenge } from '../../kit/challenges.ts';
import type { Game } from '../../kit/game.ts';
import { nameSeat } from '../../kit/names.ts';
import { isPerson, scene } from '../../kit/scene.ts';
import { type Line, line, say } from '../../machine/line.ts';
import { countBits, lowestBit, NONE } from '../../machine/numbers.ts';
import { type Random, reseed } from '../../machine/random.ts';
import { SPARE_SLOT } from '../../rules/referee.ts';
import { CHANCE, MAX_SEATS, NOBODY, type Seat } from '../../rules/rules.ts';
import { GUEST, placeIn } from '../family/members.ts';
import { sayWho } from '../family/people.ts';
import { profile, type Shelf } from '../saves/profile.ts';
import { addToLog, clearLog, Weight } from './log.ts';
import { advance, goBack, MARK_INTERVAL } from './marks.ts';
import {
  type Match,
  MAX_HISTORY,
  newProgress,
  NUMBERED,
  PERSON,
  PLAYER_NAMES,
  type Progress,
  scratchMatch,
  shorten,
} from './match.ts';

/** The latest actions are shown to the view, for the log. */
const REVIEWED = 96;
/** One frame's share of a replay is enough to come from a mark. */
const REPLAY_SLICE = REVIEWED + MARK_INTERVAL;

export enum Mode {
  Play,
  Tutorial,
  Demo,
  /** Watching a finished match again. */
  Review,
}

interface Table {
  index: number;
  game: Game;
  shelf: Shelf;
  match: Match;
  mode: Mode;
  /** The match is in play or on show. */
  isLaid: boolean;
  readonly progress: Progress;
  /** The number of actions that a replay is on its way to. */
  goal: number;
  newBest: boolean;
}

export const table: Table = {
  index: 0,
  game: GAMES[0],
  shelf: profile.shelves[0],
  match: scratchMatch,
  mode: Mode.Demo,
  isLaid: false,
  progress: newProgress(),
  goal: 0,
  newBest: false,
};

const dice: Random = { counter: 0 };

export function selectGame(index: number): void {
  table.index = index;
  table.game = GAMES[index];
  table.shelf = profile.shelves[index];
  for (let seat = 0; seat < MAX_SEATS; seat++) nameSeat(seat, line);
}

/** `reviewed` has the view take the action in, which only the latest ones need. */
function applyAction(action: number, reviewed: boolean): void {
  const referee = table.game.referee;
  scene.actor = referee.toAct();
  if (reviewed) table.game.view.remember();
  advance(table.progress, referee, table.match, action);
  scene.count = table.progress.count;
  if (!reviewed) return;
  scene.last = action;
  if (scene.actor !== CHANCE) scene.lastChoice = action;
  scene.touched = table.game.view.touches(action);
  scene.frame = 0;
  scene.frames = table.game.view.review(action);
  table.game.view.describe(action);
  if ((scene.touched & scene.people) === 0 || isPerson(scene.actor)) addToLog(Weight.None);
  else addToLog((table.game.view.harms() & scene.people) !== 0 ? Weight.Loss : Weight.News);
}

/** Says what the log will say of the match's next action. */
export function sayNextAction(): Line {
  const { referee, view } = table.game;
  const action = table.match.actions[scene.count];
  const { last, actor } = scene;
  referee.keep(SPARE_SLOT);
  view.remember();
  [scene.last, scene.actor] = [action, referee.toAct()];
  referee.apply(action);
  view.review(action);
  view.describe(action);
  referee.recall(SPARE_SLOT);
  if (line.length === 0) say`${table.game.seatNames[scene.actor]} ends it here.`;
  [scene.last, scene.actor] = [last, actor];
  return line;
}

/** A guest goes by the name of the side, and so does everyone in a tutorial, which speaks of the sides. */
function introduce(seat: Seat): void {
  const { setup } = table.match;
  const isCpu = setup.players[seat] !== PERSON;
  const hasName =
    table.mode !== Mode.Tutorial && (isCpu || setup.tags[seat] >= NUMBERED || placeIn(setup, seat) !== GUEST);
  nameSeat(seat, hasName ? sayWho(setup, seat) : line);
  scene.players[seat] = hasName && !isCpu ? table.game.sideNames[seat] : PLAYER_NAMES[setup.players[seat]];
}

/** The challenge that the match on the table is. */
export function challengeInHand(): Challenge | undefined {
  return table.game.challenges[table.match.challenge - 1];
}

/** Starts to set out the position after the match's first `count` actions. `replaySome` goes on with it. */
export function rewind(count: number): void {
  const referee = table.game.referee;
  const match = table.match;
  goBack(table.progress, referee, match, count - REVIEWED);
  scene.people = 0;
  for (let seat = 0; seat < referee.seats(); seat++) {
    if (match.setup.players[seat] === PERSON) scene.people |= 1 << seat;
    introduce(seat);
  }
  scene.viewer = countBits(scene.people) === 1 ? lowestBit(scene.people) : NOBODY;
  scene.count = table.progress.count;
  scene.last = NONE;
  scene.lastChoice = NONE;
  scene.looked = NOBODY;
  scene.actor = NOBODY;
  scene.frame = 0;
  scene.frames = 0;
  table.goal = count;
  clearLog();
}

/** Says whether it has arrived. */
export function replaySome(): boolean {
  const stop = Math.min(scene.count + REPLAY_SLICE, table.goal);
  for (let i = scene.count; i < stop; i++) applyAction(table.match.actions[i], i >= table.goal - REVIEWED);
  scene.frame = 0;
  scene.frames = 0;
  return stop === table.goal;
}

/** The game has gone on past what a match can hold, so a save has only its start. */
export function hasOverflowed(): boolean {
  return scene.count > MAX_HISTORY;
}

export function noteChange(): void {
  if (table.mode === Mode.Play) profile.changed = true;
}

export function perform(action: number): void {
  const match = table.match;
  if (table.mode !== Mode.Review && match.count < MAX_HISTORY) match.actions[match.count++] = action;
  match.hasFaulted = false;
  applyAction(action, true);
  noteChange();
}

/** Each chance action has a stream of its own, so neither an undo nor a restart of the console changes it. */
export function nextChance(): number {
  reseed(dice, table.match.seed, table.progress.chances);
  return table.game.referee.randomAction(dice);
}

export function noteHelp(): void {
  table.match.helped = true;
  noteChange();
}

/** Drops the actions that an undo takes back. The table must then be rewound. */
export function undo(): void {
  shorten(table.match, table.progress.undoPoint);
  noteHelp();
}
