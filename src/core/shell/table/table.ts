// The match on the table: applying its actions, taking them back, and keeping its score.
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/list.ts';
import { isPerson, scene } from '../../games/scene.ts';
import { countBits, hasBit, lowestBit, NONE } from '../../machine/numbers.ts';
import { reseed, type Random } from '../../machine/random.ts';
import { CHANCE, NOBODY, randomAction } from '../../search/rules.ts';
import { LARGEST_COUNT } from '../saves/contents.ts';
import { profile, type Shelf } from '../saves/profile.ts';
import { addToLog, clearLog, LOG_LENGTH } from './log.ts';
import { MAX_HISTORY, newMatch, PERSON, PLAYER_NAMES, type Match } from './match.ts';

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
  chances: number;
  /** How many actions would be left after an undo, or NONE if there can be none. */
  undoPoint: number;
  newBest: boolean;
}

/** Tutorials and demos use this, and leave the saved match alone. */
export const scratchMatch = newMatch();

export const table: Table = {
  index: 0,
  game: GAMES[0],
  shelf: profile.shelves[0],
  match: scratchMatch,
  mode: Mode.Demo,
  chances: 0,
  undoPoint: NONE,
  newBest: false,
};

const dice: Random = { counter: 0 };

export function selectGame(index: number): void {
  table.index = index;
  table.game = GAMES[index];
  table.shelf = profile.shelves[index];
}

/** `reviewed` has the view take the action in, which only the latest ones need. */
function applyAction(action: number, reviewed: boolean): void {
  const rules = table.game.rules;
  scene.actor = rules.toAct();
  if (scene.actor === CHANCE) table.chances++;
  if (isPerson(scene.actor)) table.undoPoint = scene.count;
  if (reviewed) rules.save(scene.before, 0);
  rules.apply(action);
  // With secret hands, a move taken back after another seat's answer would be made again with a look at its cards.
  const told = rules.disguise !== null && rules.toAct() !== scene.actor;
  if (told || rules.reveals(action) || scene.count >= MAX_HISTORY) table.undoPoint = NONE;
  scene.count++;
  if (!reviewed) return;
  scene.last = action;
  scene.frame = 0;
  scene.frames = table.game.view.review(action);
  table.game.view.describe(action);
  addToLog();
}

/** Sets out the position after the match's first `count` actions. */
export function rewind(count: number): void {
  const rules = table.game.rules;
  const match = table.match;
  rules.start(match.setup.choices);
  scene.people = 0;
  for (let seat = 0; seat < rules.seats(); seat++) {
    if (match.setup.players[seat] === PERSON) scene.people |= 1 << seat;
    scene.players[seat] = PLAYER_NAMES[match.setup.players[seat]];
  }
  scene.viewer = countBits(scene.people) === 1 ? lowestBit(scene.people) : NOBODY;
  scene.count = 0;
  scene.last = NONE;
  scene.actor = NOBODY;
  table.chances = 0;
  table.undoPoint = NONE;
  clearLog();
  for (let i = 0; i < count; i++) applyAction(match.actions[i], i >= count - LOG_LENGTH * 2);
  scene.frame = 0;
  scene.frames = 0;
}

function noteChange(): void {
  if (table.mode === Mode.Play) profile.changed = true;
}

export function perform(action: number): void {
  const match = table.match;
  if (table.mode !== Mode.Review && match.count < MAX_HISTORY) match.actions[match.count++] = action;
  applyAction(action, true);
  noteChange();
}

/** Each chance action has a stream of its own, so neither an undo nor a restart of the console changes it. */
export function nextChance(): number {
  reseed(dice, table.match.seed, table.chances);
  return randomAction(table.game.rules, dice);
}

export function noteHelp(): void {
  table.match.helped = true;
  noteChange();
}

export function undo(): void {
  table.match.count = table.undoPoint;
  noteHelp();
  rewind(table.match.count);
}

/** Adds a finished match to the statistics. */
export function settleMatch(): void {
  const rules = table.game.rules;
  const shelf = table.shelf;
  let opponent = PERSON;
  let score = 0;
  for (let seat = 0; seat < rules.seats(); seat++) {
    opponent = Math.max(opponent, table.match.setup.players[seat]);
    if (hasBit(scene.people, seat)) score = Math.max(score, rules.score(seat));
  }
  table.match.inProgress = false;
  table.newBest = scene.people !== 0 && !table.match.helped && score > shelf.best[opponent];
  noteChange();
  if (table.newBest) shelf.best[opponent] = Math.min(score, LARGEST_COUNT);
  if (scene.people === 0 || shelf.played[opponent] === LARGEST_COUNT) return;
  shelf.played[opponent]++;
  if ((rules.winners() & ~scene.people) === 0) shelf.won[opponent]++;
}
