// What simple plans are made of.
import type { Game } from '../src/core/kit/game.ts';
import { scramble } from '../src/core/machine/random.ts';
import { MAX_ACTIONS } from '../src/core/rules/rules.ts';
import { Level } from '../src/core/search/task.ts';
import type { Past, Player } from '../src/platform/node/simulation.ts';
import { nativePlayer } from './players.ts';

const offered = new Int32Array(MAX_ACTIONS);
export const legalIn = ({ referee }: Game): number[] => [...offered.subarray(0, referee.list(offered, 0))];

/** The best-rated action, chosen evenly among equals. */
export function bestOf(actions: number[], rate: (action: number) => number, seed: number, count: number): number {
  const values = actions.map(rate);
  const most = Math.max(...values);
  const best = actions.filter((_, i) => values[i] === most);
  return best[(scramble(seed ^ scramble(count)) >>> 0) % best.length];
}

/** Plays as a CPU does, except where `habit` gives an action instead. It is told what the CPU would do. */
export function withHabit(
  game: Game,
  habit: (usual: number, seed: number, count: number, past: Past) => number | undefined,
  level = Level.Hard,
): Player {
  const cpu = nativePlayer(game, level);
  return (seed, count, past) => {
    const usual = cpu(seed, count, past);
    return habit(usual, seed, count, past) ?? usual;
  };
}

/** By seat, and then by round. */
function actionsBySeat({ referee }: Game, { choices, actions }: Past, round: () => number): number[][][] {
  const found: number[][][] = [];
  referee.start(choices);
  for (const action of actions) {
    if (referee.toAct() >= 0) ((found[referee.toAct()] ??= [])[round()] ??= []).push(action);
    referee.apply(action);
  }
  return found;
}

/** Does what its rival has done in this round, or else in the last, as far as that is legal. For the rest it is a CPU. */
export function copycat(game: Game, round: () => number, level = Level.Hard): Player {
  return withHabit(
    game,
    (_usual, _seed, _count, past) => {
      const played = actionsBySeat(game, past, round);
      const seat = game.referee.toAct();
      const [theirs = [], own = []] = [played[1 - seat], played[seat]];
      const model = theirs[round()] ?? theirs[round() - 1] ?? [];
      const legal = legalIn(game);
      return model.slice(own[round()]?.length ?? 0).find((action) => legal.includes(action));
    },
    level,
  );
}

/** One who knows the rules and no more: it moves as normal does, but every fourth decision at random. */
export function beginner(game: Game): Player {
  const slip = (_usual: number, seed: number, count: number): number | undefined =>
    (scramble(seed + count) & 3) === 0 ? bestOf(legalIn(game), () => 0, seed, count) : undefined;
  return withHabit(game, slip, Level.Normal);
}
