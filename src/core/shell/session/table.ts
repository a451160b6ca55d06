// The match on the table: applying its actions, taking them back, and keeping its score.
import { GAMES } from '../../games/list.ts';
import type { Game } from '../../kit/game.ts';
import { nameSeat } from '../../kit/names.ts';
import { isPerson, newScene } from '../../kit/scene.ts';
import { addSpots, type Spots } from '../../kit/spots.ts';
import { clearTraces, dismissTraces } from '../../kit/traces.ts';
import { display } from '../../machine/canvas.ts';
import { line } from '../../machine/line.ts';
import { clamp, countBits, lowestBit, NONE } from '../../machine/numbers.ts';
import { type Random, reseed } from '../../machine/random.ts';
import { CHANCE, MAX_SEATS, NOBODY, type Seat } from '../../rules/rules.ts';
import { members } from '../household/household.ts';
import { GUEST, placeIn } from '../household/members.ts';
import { lookIn, sayWho } from '../household/people.ts';
import { NUMBERED, peopleIn, PERSON, PLAYER_NAMES } from '../household/setup.ts';
import { addToLog, clearLog, Weight } from './log.ts';
import { advance, dropMarksAfter, goBack, MARK_INTERVAL, newProgress, type Progress } from './marks.ts';
import { dropPending, type Match, MAX_HISTORY, newMatch, peopleLeft, playerAt } from './match.ts';

/** The latest actions are shown to the view, for the log. */
const REVIEWED = 96;
/** One frame's share of a replay: enough to come from a mark; or of those that need not be shown, many more. */
const REPLAY_SLICE = REVIEWED + MARK_INTERVAL;
const UNSEEN_SLICE = 1024;

interface Table {
  index: number;
  game: Game;
  readonly match: Match;
  /** The match is in play or on show. */
  isLaid: boolean;
  /** Its actions are the tutorial's. */
  isGuided: boolean;
  /** It is over, and is being watched again. */
  isReplaying: boolean;
  readonly progress: Progress;
  /** The number of actions that a replay is on its way to. */
  goal: number;
  /** Since this many actions, one person has acted alone and nothing new has been seen. */
  seenTo: number;
}

export const table: Table = {
  index: 0,
  game: GAMES[0],
  match: newMatch(),
  isLaid: false,
  isGuided: false,
  isReplaying: false,
  progress: newProgress(),
  goal: 0,
  seenTo: 0,
};

/** What the game's view is told of the table. */
export const scene = newScene();

const dice: Random = { counter: 0 };

/** Whether people choose what they like. */
export function isFreePlay(): boolean {
  return !table.isGuided && !table.isReplaying;
}

export function selectGame(index: number): void {
  table.index = index;
  table.game = GAMES[index];
  for (let seat = 0; seat < MAX_SEATS; seat++) nameSeat(seat, line);
}

/** Whose secrets the view is given from now on. The viewer may be NOBODY. */
export function showTo(viewer: Seat): void {
  scene.viewer = viewer;
  table.game.view.look(viewer);
}

/** `reviewed` has the view take the action in, which only the latest ones need. */
function applyAction(action: number, reviewed: boolean): void {
  const referee = table.game.referee;
  scene.actor = referee.toAct();
  if (reviewed) table.game.view.remember();
  advance(table.progress, referee, table.match, action);
  scene.count = table.progress.count;
  if (!reviewed) return;
  table.game.view.look(scene.viewer);
  table.game.beginHindsight();
  scene.last = action;
  if (scene.actor !== CHANCE) scene.lastChoice = action;
  scene.touched = table.game.view.touches(action, scene);
  if (isPerson(scene, scene.actor)) dismissTraces(scene.traces, scene.actor);
  table.game.view.trace(action, scene);
  table.game.view.describe(line, action, scene);
  if ((scene.touched & scene.people) === 0 || isPerson(scene, scene.actor)) addToLog(Weight.None);
  else addToLog((table.game.view.harms() & scene.people) !== 0 ? Weight.Loss : Weight.News);
}

/** Plays the view's sounds, and gives a finished game's hindsight its slice. */
export function updateView(): void {
  table.game.view.update(scene);
  table.game.resumeHindsight(scene.clock);
}

/** Adds the board's spots to a screen's. */
export function layOutBoard(spots: Spots, namesCells: boolean): void {
  [scene.room, scene.namesCells] = [display.room, namesCells];
  table.game.view.layout(scene);
  addSpots(spots, scene.spots);
}

/** A guest goes by the name of the side, and so does everyone in a tutorial, which speaks of the sides. */
function introduce(seat: Seat): void {
  const { setup } = table.match;
  const isCpu = setup.players[seat] !== PERSON;
  const player = playerAt(table.match, seat);
  const hasName = !table.isGuided && (isCpu || setup.tags[seat] >= NUMBERED || placeIn(members, setup, seat) !== GUEST);
  scene.looks[seat] = lookIn(members, setup, seat);
  nameSeat(seat, hasName ? sayWho(members, setup, seat) : line);
  scene.players[seat] = hasName && player === PERSON ? table.game.sideNames[seat] : PLAYER_NAMES[player];
}

/** Starts to set out the position after the match's first `count` actions. `replaySome` goes on with it. */
export function rewind(count: number): void {
  const referee = table.game.referee;
  const match = table.match;
  goBack(table.progress, referee, match, count - REVIEWED);
  scene.people = match.inProgress ? peopleLeft(table.index, match) : peopleIn(table.index, match.setup);
  for (let seat = 0; seat < referee.seats(); seat++) introduce(seat);
  showTo(countBits(scene.people) === 1 ? lowestBit(scene.people) : NOBODY);
  scene.count = table.progress.count;
  scene.last = NONE;
  scene.lastChoice = NONE;
  scene.looked = NOBODY;
  scene.actor = NOBODY;
  scene.frame = 0;
  scene.frames = 0;
  table.goal = count;
  clearTraces(scene.traces);
  clearLog();
}

/** Says whether it has arrived. */
export function replaySome(): boolean {
  const unseen = table.goal - REVIEWED - scene.count;
  const stop = Math.min(scene.count + clamp(unseen, REPLAY_SLICE, UNSEEN_SLICE), table.goal);
  for (let i = scene.count; i < stop; i++) applyAction(table.match.actions[i], i >= table.goal - REVIEWED);
  scene.frame = 0;
  scene.frames = 0;
  return stop === table.goal;
}

/** The game has gone on past what a match can hold, so a save has only its start. */
export function hasOverflowed(): boolean {
  return scene.count > MAX_HISTORY;
}

/** What a seat has chosen to do next while people played at once, or NONE. */
export function nextPending(seat: Seat): number {
  const { pending } = table.match;
  return seat >= 0 && seat < pending.length && pending[seat].count > 0 ? pending[seat].actions[0] : NONE;
}

/** Whoever first plays otherwise than before an undo has been helped by it. */
function record(action: number, actor: Seat): void {
  const { match } = table;
  if (match.count < match.undoneTo && action !== match.actions[match.count] && isPerson(scene, actor)) {
    noteHelp(actor);
    match.undoneTo = 0;
  }
  if (!isPerson(scene, actor)) table.seenTo = match.count + 1;
  else if (actor !== scene.actor) table.seenTo = Math.max(table.seenTo, match.count);
  if (match.count < MAX_HISTORY) match.actions[match.count++] = action;
  if (nextPending(actor) === action) match.pending[actor].actions.copyWithin(0, 1, match.pending[actor].count--);
  match.hasFaulted = false;
  match.isChanged = true;
}

export function perform(action: number): void {
  if (!table.isReplaying) record(action, table.game.referee.toAct());
  applyAction(action, true);
  table.game.view.present(action, scene);
}

/** Each chance action has a stream of its own, so neither an undo nor a restart of the console changes it. */
export function nextChance(): number {
  reseed(dice, table.match.seed, table.progress.chances);
  return table.game.referee.randomAction(dice);
}

export function noteHelp(seat: Seat): void {
  table.match.helped |= 1 << seat;
  table.match.isChanged = true;
}

/** Drops the actions that an undo takes back. The table must then be rewound. */
export function undo(): void {
  const { match, progress } = table;
  match.undoneTo = Math.max(match.undoneTo, match.count);
  match.count = progress.undoPoint;
  dropPending(match);
  match.isChanged = true;
  dropMarksAfter(match.count);
}
