// One playing of a game. Its position is never stored: it is found by applying the actions again.
import { MAX_OPTIONS, MAX_SEATS } from '../../search/rules.ts';
import { Level } from '../../search/task.ts';

export const MAX_HISTORY = 32768;

/** A seat is played by a person, or by the CPU at a Level. */
export const PERSON = 0;
export const PLAYER_NAMES: readonly string[] = ['Person', 'Easy CPU', 'Normal CPU', 'Hard CPU'];

export interface Setup {
  readonly choices: Int32Array;
  readonly players: Int32Array;
}

export interface Match {
  readonly setup: Setup;
  /** With the number of chance actions so far, this decides the next one. */
  seed: number;
  /** A hint or an undo was used, so it cannot set a best score. */
  helped: boolean;
  inProgress: boolean;
  count: number;
  readonly actions: Int32Array;
}

export function newSetup(): Setup {
  return { choices: new Int32Array(MAX_OPTIONS), players: new Int32Array(MAX_SEATS) };
}

export function newMatch(): Match {
  return {
    setup: newSetup(),
    seed: 0,
    helped: false,
    inProgress: false,
    count: 0,
    actions: new Int32Array(MAX_HISTORY),
  };
}

export function resetSetup(setup: Setup): void {
  setup.choices.fill(0);
  setup.players.fill(Level.Normal);
  setup.players[0] = PERSON;
}

export function beginMatch(match: Match, setup: Setup, seed: number): void {
  match.setup.choices.set(setup.choices);
  match.setup.players.set(setup.players);
  match.seed = seed;
  match.helped = false;
  match.inProgress = true;
  match.count = 0;
}
