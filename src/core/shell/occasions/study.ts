// A position that is set out to be studied, and not played on: a lesson's, or one in which a player once went wrong.
import type { Lesson } from '../../kit/strategy.ts';
import { Level } from '../../search/task.ts';
import { fetchMatch, type Slot } from '../archive/matches.ts';
import { newSetup, PERSON } from '../household/setup.ts';
import { beginMatch } from '../session/match.ts';
import { table } from '../session/table.ts';
import { leaveTable, takeUp } from './current.ts';
import { defineOccasion } from './occasion.ts';

/** Its match ends with a poor move, and its `start` is the number of actions before that. */
export const STUDY = defineOccasion({ key: 'study', hasResults: false });

const setup = newSetup();

function setOut(): void {
  table.match.inProgress = false;
  takeUp(STUDY);
}

export function studyDrill({ choices, drills }: Lesson, number: number, owner: number): void {
  const { match, game } = table;
  const actions = drills[number];
  leaveTable();
  game.referee.start(choices);
  for (let i = 0; i < actions.length - 1; i++) game.referee.apply(actions[i]);
  setup.choices.set(choices);
  setup.players.fill(Level.Normal);
  setup.tags.fill(0);
  [setup.players[game.referee.toAct()], setup.tags[game.referee.toAct()]] = [PERSON, owner];
  beginMatch(match, setup, 0);
  match.actions.set(actions);
  [match.start, match.count] = [actions.length - 1, actions.length];
  setOut();
}

export function studyMistake(slot: Slot, owner: number): void {
  leaveTable();
  fetchMatch(table.game.referee, slot, owner, table.match);
  setOut();
}
