// How long the master keeps a Wii's player waiting. It does one slice a frame, so that is known from any machine.
import { APOCALYPSE } from '../src/core/games/apocalypse/index.ts';
import { RULES } from '../src/core/games/apocalypse/rules/index.ts';
import { type Game, heldPosition } from '../src/core/kit/game.ts';
import { verbOf } from '../src/core/rules/actions.ts';
import { Level } from '../src/core/search/task.ts';
import type { Player } from '../src/platform/node/simulation.ts';
import { framesTaken, nativePlayer } from '../training/players.ts';

interface Span {
  readonly name: string;
  /** In seconds. */
  readonly limit: number;
  /** Whether an action begins a new span. */
  readonly starts: (verb: string, isNewTurn: boolean) => boolean;
}

const SPANS: Record<string, Span> = {
  apocalypse: { name: 'turn', limit: 4, starts: (_, isNewTurn) => isNewTurn },
  'sword-and-planet': { name: 'card', limit: 1, starts: (verb) => !/^(march|attack|halt)$/.test(verb) },
};
const MOVE: Span = { name: 'move', limit: 1.5, starts: () => true };

export class TimedMaster {
  readonly span: Span;
  readonly play: Player;
  /** In frames. */
  longest = 0;

  /** `work` replaces what the master is allowed for a decision. */
  constructor(game: Game, work?: number) {
    const { referee } = game;
    const master = nativePlayer(game, Level.Master, work);
    let [frames, turn] = [0, ''];
    this.span = SPANS[referee.id] ?? MOVE;
    this.play = (seed, count, past) => {
      const action = master(seed, count, past);
      const now = game === APOCALYPSE ? `${seed} ${referee.turn()} ${heldPosition(RULES).round}` : '';
      frames = (this.span.starts(referee.forms[verbOf(action)].verb, now !== turn) ? 0 : frames) + framesTaken(game);
      turn = now;
      this.longest = Math.max(this.longest, frames);
      return action;
    };
  }
}
