// Horror Vacui against boardgame.io's MCTS bot, which plays on our own rules functions.
import { createRequire } from 'node:module';
import { HORROR_VACUI } from '../src/core/games/horror-vacui/index.ts';
import { RULES, type State } from '../src/core/games/horror-vacui/rules.ts';
import { heldPosition } from '../src/core/kit/game.ts';
import { countBits, lowestBit } from '../src/core/machine/numbers.ts';
import type { Action } from '../src/core/rules/actions.ts';
import { CHANCE, MAX_ACTIONS, NOBODY, randomAction } from '../src/core/rules/rules.ts';
import { Level } from '../src/core/search/task.ts';
import { cpuPlayer, type Player } from '../src/platform/node/simulation.ts';
import { match, share } from '../training/matches.ts';
import { atMost, heading, median, row } from './table.ts';

const GAMES = 100;
/** About as long as the hard CPU takes on a Wii. */
const MILLISECONDS = 300;

interface Context {
  G: { state: State };
  events: { endTurn: (options: { next: string }) => void };
}

interface Branch {
  visits: number;
  value: number;
  children: Branch[];
  parentAction: { payload: { args: [Action] } };
}

/** In milliseconds. Unlike the clock, it does not count the time that other programs take. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const offered = new Int32Array(MAX_ACTIONS);
const luck = { counter: 1 };

/** It returns a new position and draws from our dice, which spares it the cost of its drafts and its own generator. */
function play({ G, events }: Context, action: Action): Context['G'] {
  const state = { ...G.state };
  RULES.apply(state, action);
  while (RULES.toAct(state) === CHANCE) RULES.apply(state, randomAction(RULES, state, luck));
  events.endTurn({ next: `${state.turn}` });
  return { state };
}

function endIf({ G: { state } }: Context): object | undefined {
  if (RULES.toAct(state) !== NOBODY) return undefined;
  return countBits(RULES.winners(state)) > 1 ? { draw: true } : { winner: `${lowestBit(RULES.winners(state))}` };
}

function enumerate({ state }: Context['G']): object[] {
  return Array.from(offered.subarray(0, RULES.list(state, offered, 0)), (action) => ({ move: 'play', args: [action] }));
}

export function boardgameIo(): void {
  process.env.NODE_ENV = 'production';
  const require = createRequire(import.meta.url);
  const { MCTSBot } = require('boardgame.io/ai');
  const { InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
  const position = heldPosition(RULES);
  const game = ProcessGameConfig({
    disableUndo: true,
    setup: () => ({ state: { ...position } }),
    turn: { order: { first: () => position.turn, next: () => 0 } },
    moves: { play },
    endIf,
  });
  const bot = new MCTSBot({ game, enumerate, seed: 1, playoutDepth: 1000 });
  const iterations: number[] = [];
  const times: number[] = [];

  // Its own `play` counts iterations, so this is the same loop against a clock.
  const theirs: Player = () => {
    const root = bot.createNode({ state: InitializeGame({ game, numPlayers: 2 }), playerID: `${position.turn}` });
    for (const end = processorTime() + MILLISECONDS; processorTime() < end;) {
      const child = bot.expand(bot.select(root));
      bot.backpropagate(child, bot.playout(child));
    }
    iterations.push(root.visits);
    return (root as Branch).children.toSorted((a, b) => b.visits - a.visits || b.value - a.value)[0].parentAction
      .payload.args[0];
  };
  const hard = cpuPlayer(HORROR_VACUI, Level.Hard);
  const ours: Player = (seed, count, past) => {
    const start = processorTime();
    const action = hard(seed, count, past);
    times.push(processorTime() - start);
    return action;
  };

  heading(`Horror Vacui against boardgame.io, ${GAMES} games, ${MILLISECONDS} ms a move`);
  row("hard's share, %", share(match(HORROR_VACUI, [ours, theirs], { games: GAMES })));
  row("hard's longest move under Node, ms", Math.max(...times), atMost(MILLISECONDS));
  row("boardgame.io's iterations a move, median", median(iterations));
}
