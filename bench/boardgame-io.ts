// Horror Vacui for boardgame.io, on our own rules functions, and the speed of its MCTS bot.
import { createRequire } from 'node:module';
import {
  applyTo,
  Card,
  CELLS,
  countNormal,
  RULES,
  state,
  Verb,
  type State,
} from '../src/core/games/horror-vacui/rules.ts';
import { hasBit, NONE } from '../src/core/machine/numbers.ts';
import { range } from '../src/core/machine/sections.ts';
import { actionOf } from '../src/core/search/notation.ts';

interface Context {
  G: State;
  random: { Die: (sides: number) => number };
  events: { endTurn: (options: { next: string }) => void };
}

const ITERATIONS = 1000;

/** Draws until someone has a card to play. */
function draw({ G, random }: Context): void {
  while (G.hand === NONE && G.empty !== 0) {
    const roll = random.Die(32) - 1;
    applyTo(G, actionOf(Verb.Draw, roll < 30 ? Math.floor(roll / 10) : Card.IceAge + roll - 30, 0, 0));
  }
}

function enumerate(G: State): { move: string; args: number[] }[] {
  const targets = G.hand === Card.Normal ? 0 : G.hand === Card.Hot ? G.cold : G.hot;
  return range(CELLS)
    .filter((cell) => hasBit(G.empty | targets, cell))
    .map((cell) => ({
      move: 'play',
      args: [actionOf(hasBit(G.empty, cell) ? Verb.Place : Verb.Sacrifice, cell, 0, 0)],
    }));
}

const game = {
  seed: 1,
  setup: (): State => {
    RULES.start(new Int32Array(1));
    return { ...state, hand: Card.Normal };
  },
  moves: {
    play: (context: Context, action: number): void => {
      applyTo(context.G, action);
      draw(context);
      context.events.endTurn({ next: `${context.G.turn}` });
    },
  },
  endIf: ({ G }: Context): object | undefined => {
    const lead = countNormal(G, 0) - countNormal(G, 1);
    return G.empty !== 0 ? undefined : lead === 0 ? { draw: true } : { winner: lead > 0 ? '0' : '1' };
  },
};

/** From the first move, with playouts to the end of the game. */
export async function iterationsASecond(): Promise<number> {
  process.env.NODE_ENV = 'production';
  const require = createRequire(import.meta.url);
  const { MCTSBot } = require('boardgame.io/ai');
  const { InitializeGame } = require('boardgame.io/internal');
  const bot = new MCTSBot({ game, enumerate, seed: 1, iterations: ITERATIONS, playoutDepth: 1000 });
  let best = 0;
  for (let heat = 0; heat < 3; heat++) {
    const start = performance.now();
    await bot.play(InitializeGame({ game, numPlayers: 2 }), '0');
    best = Math.max(best, (ITERATIONS * 1000) / (performance.now() - start));
  }
  return best;
}
